//! The solver, the engine and the coach. Their answers are dicts, of which the Python half makes its classes.

use std::sync::Mutex;

use amazons_coach::{Assessment, Idea, Phase, REVIEW_NODES, Review, Selection, Theme, why_best};
use amazons_engine::{Engine, Level, Question, Solver, Stop, Strength, Weights, training::TrainingGame};
use amazons_rules::{Position, Preset, Side};
use amazons_words::{Language, WhySummary};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{self, LANGUAGE, count, value_error},
    game::PyGame,
    position::{PyMove, PyPosition, moves, to_move, to_position},
    waiting::{Budget, wait_for},
};

const MAX_THREADS: usize = 256;
const MAX_LINES: usize = 256;
/// A review hears Ctrl-C only between moves, so one move must not take long.
const MAX_REVIEW_NODES: usize = 10 * REVIEW_NODES as usize;
/// For the solver's tables, as on the command line.
const SOLVER_MEMORY: usize = 800 << 20;

type Dict<'py> = Bound<'py, PyDict>;

macro_rules! dict {
    ($py:expr, $($key:ident = $value:expr),* $(,)?) => {{
        let dict = PyDict::new($py);
        $(dict.set_item(stringify!($key), $value)?;)*
        PyResult::Ok(dict)
    }};
}

fn name(side: Option<Side>) -> Option<String> {
    side.map(|side| side.to_string())
}

fn weights(bytes: Option<&[u8]>) -> PyResult<Weights> {
    bytes.map_or(Ok(Weights::default()), |bytes| Weights::from_bytes(bytes).map_err(value_error))
}

#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    #[pyo3(from_py_with = to_position)] position: Position,
    all_moves: bool,
    time: Option<f64>,
    nodes: Option<u64>,
    threads: i64,
) -> PyResult<Dict<'py>> {
    let threads = count("threads", threads, MAX_THREADS)?;
    let mut question = Question::default();
    question.every_move = all_moves;
    let budget = Budget { threads, time: arguments::time(time)?, nodes };
    let solution = wait_for(py, budget, |stop| Solver::new(threads, SOLVER_MEMORY).solve(&position, &question, stop))?;
    let winning_moves = solution.every_move_proven.then(|| moves(solution.winning_moves));
    dict!(
        py,
        winner = name(solution.winner),
        best = solution.best.map(PyMove),
        winning_moves = winning_moves,
        nodes = solution.nodes
    )
}

/// Threads that share it take turns.
#[pyclass(name = "Engine", module = "amazons._native", frozen)]
pub struct PyEngine(Mutex<Engine>);

#[pymethods]
impl PyEngine {
    #[new]
    #[pyo3(signature = (threads, weights_file))]
    fn new(threads: i64, weights_file: Option<&[u8]>) -> PyResult<PyEngine> {
        let engine = Engine::new(count("threads", threads, MAX_THREADS)?, Engine::DEFAULT_MEMORY);
        Ok(PyEngine(Mutex::new(engine.with_weights(weights(weights_file)?))))
    }

    fn play(
        &self,
        py: Python,
        #[pyo3(from_py_with = to_position)] position: Position,
        level: Option<i64>,
        time: Option<f64>,
        nodes: Option<u64>,
        seed: u64,
    ) -> PyResult<PyMove> {
        let level = level.map(|level| count("level", level, Level::all().count())).transpose()?;
        let strength = level.and_then(|level| Level::new(level as u8)).map_or(Strength::Best, Strength::Level);
        let mv = self.think(py, time, nodes, |engine, stop| engine.choose_move(&position, strength, seed, stop))?;
        mv.map(PyMove).ok_or_else(|| value_error("the game is over"))
    }

    fn visits(
        &self,
        py: Python,
        #[pyo3(from_py_with = to_position)] position: Position,
        nodes: u64,
    ) -> PyResult<Vec<(PyMove, u32)>> {
        let visits = self.think(py, None, Some(nodes), |engine, stop| engine.visits(&position, stop))?;
        Ok(visits.into_iter().map(|(mv, count)| (PyMove(mv), count)).collect())
    }

    fn analyse<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = to_position)] position: Position,
        lines: i64,
        time: Option<f64>,
        nodes: Option<u64>,
    ) -> PyResult<Dict<'py>> {
        let lines = count("lines", lines, MAX_LINES)?;
        let found = self.think(py, time, nodes, |engine, stop| Assessment::new(engine, &position, lines, stop))?;
        let lines = found.lines.into_iter().map(|line| {
            let white_chance = line.outlook.chance(Side::White);
            let winner = name(line.outlook.winner());
            dict!(
                py,
                moves = moves(line.moves),
                winner = winner,
                white_chance = white_chance,
                white_lead = line.white_lead
            )
        });
        let ownership: Vec<_> = found.ownership.iter().map(|(square, owner)| (square.to_string(), *owner)).collect();
        dict!(py, lines = lines.collect::<PyResult<Vec<_>>>()?, ownership = ownership, nodes = found.nodes)
    }
}

impl PyEngine {
    fn think<T: Send>(
        &self,
        py: Python,
        time: Option<f64>,
        nodes: Option<u64>,
        work: impl FnOnce(&mut Engine, Stop) -> T + Send,
    ) -> PyResult<T> {
        let budget = Budget { threads: 1, time: arguments::time(time)?, nodes };
        wait_for(py, budget, |stop| work(&mut self.0.lock().expect("the engine does not panic"), stop))
    }
}

#[pyfunction]
pub fn review<'py>(py: Python<'py>, game: &Bound<PyGame>, nodes: Option<i64>) -> PyResult<Vec<Dict<'py>>> {
    let nodes = nodes.map_or(Ok(REVIEW_NODES as usize), |nodes| count("nodes", nodes, MAX_REVIEW_NODES))?;
    let (line, opening) = (game.borrow().0.main_line(), game.borrow().0.given_opening());
    let review = wait_for(py, Budget::UNLIMITED, |stop| {
        let mut review = Review::new(None).after_opening(opening);
        review.advance(&mut Engine::default(), &line, nodes as u64, stop);
        review
    })?;
    // These have the names that they have in JSON.
    let word = |value: serde_json::Value| value.as_str().map(str::to_owned);
    let judgements = review.moves.iter().enumerate().map(|(index, judged)| {
        dict!(
            py,
            played = PyMove(judged.played),
            side = judged.side.to_string(),
            verdict = word(serde_json::json!(judged.verdict)),
            proven = judged.proven,
            fault = word(serde_json::json!(judged.fault)),
            idea = judged.idea.map(|point| point.idea().name()),
            better = judged.better.map(PyMove),
            refutation = moves(judged.refutation.iter().copied()),
            white_chance = review.white_chance(index).0,
            explanation = LANGUAGE.explanation(judged).join(" "),
        )
    });
    judgements.collect()
}

#[pyfunction]
pub fn why<'py>(
    py: Python<'py>,
    position: &Bound<PyAny>,
    played: Option<&Bound<PyAny>>,
    lang: &str,
) -> PyResult<Option<Dict<'py>>> {
    let position = to_position(position)?;
    let language: Language = lang.parse().map_err(|_| value_error(format!("{lang:?} is neither 'en' nor 'ru'")))?;
    let played = played.map(to_move).transpose()?;
    if let Some(mv) = played {
        position.play(mv).map_err(|why| arguments::illegal(mv, &why))?;
    }
    let found = wait_for(py, Budget::UNLIMITED, |_| match played {
        Some(mv) => amazons_coach::why(&mut Engine::default(), &position, mv, REVIEW_NODES),
        None => why_best(&mut Engine::default(), &position, REVIEW_NODES),
    })?;
    let summary = found.map(|why| language.why_summary(&why));
    let as_dict = |summary: WhySummary| {
        dict!(
            py,
            move = PyMove(summary.played),
            wins = summary.wins,
            idea = summary.idea.map(Idea::name),
            squares = summary.squares.iter().map(|square| square.to_string()).collect::<Vec<_>>(),
            line = moves(summary.line.iter().copied()),
            sentence = summary.sentence,
            tempting = summary.tempting.map(|each| (PyMove(each.played), PyMove(each.answer))),
        )
    };
    summary.map(as_dict).transpose()
}

#[pyfunction]
pub fn puzzles<'py>(
    py: Python<'py>,
    number: i64,
    board: &str,
    phase: &str,
    grade: Option<i64>,
    theme: Option<&str>,
    seed: u64,
) -> PyResult<Vec<Dict<'py>>> {
    let board =
        Preset::from_name(board).ok_or_else(|| value_error(amazons_words::say!(LANGUAGE, "no-puzzles-on-board")))?;
    let phase = Phase::from_name(phase).ok_or_else(|| value_error("the phase is 'opening', 'middle' or 'ending'"))?;
    let any = Selection { board, phase, ..Selection::new(seed, 1) };
    let themes = || any.themes().into_iter().map(Theme::name).collect::<Vec<_>>().join(", ");
    let unknown = |name| value_error(format!("{name:?} is none of the themes {}", themes()));
    let theme = theme
        .map(|name| any.themes().into_iter().find(|theme| theme.name() == name).ok_or_else(|| unknown(name)))
        .transpose()?;
    let grade = grade.map(|grade| count("grade", grade, (*amazons_coach::GRADES.end()).into())).transpose()?;
    let kind = Selection { grade: grade.map(|grade| grade as u8), theme, ..any };
    if !kind.exists() {
        return Err(value_error("this board has no puzzles of this phase, grade and theme"));
    }
    let selection = Selection { count: count("count", number, kind.most())?, ..kind };
    let made: Vec<_> =
        wait_for(py, Budget::UNLIMITED, |stop| selection.puzzles().take_while(|_| !stop.is_interrupted()).collect())?;
    let as_dict = |puzzle: amazons_coach::Puzzle| {
        dict!(
            py,
            position = PyPosition(puzzle.position),
            proven = puzzle.is_proven(),
            solutions = moves(puzzle.solutions),
            grade = puzzle.grade,
            theme = puzzle.theme.name()
        )
    };
    made.into_iter().map(as_dict).collect()
}

/// What the networks see in each of these lines of `amazons selfplay`, and answer with these weights. For `training/`.
#[pyfunction]
pub fn training_samples(
    py: Python,
    lines: Vec<String>,
    first_line: usize,
    weights_file: Option<&[u8]>,
) -> PyResult<Vec<u8>> {
    let weights = weights(weights_file)?;
    py.detach(|| {
        let mut samples = Vec::new();
        for (line, number) in lines.iter().zip(first_line..).filter(|(line, _)| !line.trim().is_empty()) {
            let game: TrainingGame = line.parse().map_err(|error| value_error(format!("line {number}: {error}")))?;
            samples.extend(game.samples(&weights));
        }
        Ok(samples)
    })
}
