//! The shipped puzzles. An ending is offered in all its turned and mirrored forms, and any other in its mirror image.
//!
//! A printed sheet's code names puzzles by their places here, so a released file never changes.

use std::sync::LazyLock;

use amazons_engine::Random;
use amazons_rules::{Move, Position, Preset, Setup, Symmetry};

use crate::puzzles::{phase::Phase, puzzle::Puzzle, theme::Theme};

static STANDARD: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../../../data/standard.tsv")));
static BOTZONE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../../../data/botzone.tsv")));
static OPENING: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../../../data/opening.tsv")));
static MIDDLE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../../../data/middle.tsv")));

/// A puzzle as a line of such a file: its position, theme, grade, solutions and any tempting line, with tabs between.
pub fn library_line(puzzle: &Puzzle) -> String {
    let spelt = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    let Puzzle { position, theme, grade, solutions, tempting } = puzzle;
    let tempting = tempting.map(|line| format!("\t{}", spelt(&line))).unwrap_or_default();
    format!("{position}\t{}\t{grade}\t{}{tempting}", theme.name(), spelt(solutions))
}

fn read(text: &str) -> Vec<Puzzle> {
    let moves = |field: &str| field.split(' ').map(|mv| mv.parse().ok()).collect::<Option<Vec<Move>>>();
    let puzzle = |line: &str| {
        let mut fields = line.split('\t');
        Some(Puzzle {
            position: fields.next()?.parse().ok()?,
            theme: Theme::from_name(fields.next()?)?,
            grade: fields.next()?.parse().ok()?,
            solutions: moves(fields.next()?)?,
            tempting: fields.next().and_then(|field| moves(field)?.try_into().ok()),
        })
    };
    text.lines().map(|line| puzzle(line).expect("a line of the library")).collect()
}

/// All the puzzles of a board and a phase, each in one form.
pub fn all(board: Preset, phase: Phase) -> &'static [Puzzle] {
    match (board, phase) {
        (Preset::Standard, Phase::Opening) => &OPENING,
        (Preset::Standard, Phase::Middle) => &MIDDLE,
        (Preset::Standard, Phase::Ending) => &STANDARD,
        (Preset::Botzone, Phase::Ending) => &BOTZONE,
        _ => &[],
    }
}

/// Early in a game the start still shows, so a board is only mirrored in a way that keeps that.
fn symmetries(board: Preset, phase: Phase) -> Vec<Symmetry> {
    let start = board.position();
    let keeps_start = |symmetry: &Symmetry| turned(&start, *symmetry) == start;
    start.size().symmetries().filter(|symmetry| phase == Phase::Ending || keeps_start(symmetry)).collect()
}

/// The puzzles of one grade, in an order of the seed's. All come once before any comes in another form.
pub fn series(
    board: Preset,
    phase: Phase,
    seed: u64,
    grade: u8,
    theme: Option<Theme>,
) -> impl ExactSizeIterator<Item = Puzzle> {
    let mut random = Random::new(seed).branch(grade.into());
    let suits = |puzzle: &&Puzzle| puzzle.grade == grade && theme.is_none_or(|only| only == puzzle.theme);
    let mut puzzles: Vec<(u64, &Puzzle)> =
        all(board, phase).iter().filter(suits).map(|each| (random.bits(), each)).collect();
    puzzles.sort_by_key(|&(lot, _)| lot);

    let symmetries = symmetries(board, phase);
    (0..puzzles.len() * symmetries.len()).map(move |index| {
        let (lot, puzzle) = puzzles[index % puzzles.len()];
        let first_form = (lot % symmetries.len() as u64) as usize;
        let round = index / puzzles.len();
        image(puzzle, symmetries[(first_form + round) % symmetries.len()])
    })
}

/// The puzzle that starts from this position, if it is one of ours.
pub fn find(position: &Position) -> Option<Puzzle> {
    let board = Preset::ALL.iter().find(|board| board.position().size() == position.size())?;
    let known = Phase::ALL.into_iter().flat_map(|phase| all(*board, phase));
    let alike = known.filter(|puzzle| puzzle.position.empty().len() == position.empty().len());
    let mut forms = alike.flat_map(|puzzle| position.size().symmetries().map(|symmetry| image(puzzle, symmetry)));
    forms.find(|form| form.position == *position)
}

fn turned(position: &Position, symmetry: Symmetry) -> Position {
    let setup = position.setup();
    let [white, black, arrows] = [setup.white, setup.black, setup.arrows].map(|squares| symmetry.squares(squares));
    Position::new(Setup { white, black, arrows, ..setup }).expect("a symmetry keeps a position legal")
}

fn image(puzzle: &Puzzle, symmetry: Symmetry) -> Puzzle {
    let turned_move = |mv: Move| {
        let [from, to, arrow] = [mv.from, mv.to, mv.arrow].map(|square| symmetry.square(square));
        Move { from, to, arrow }
    };
    Puzzle {
        position: turned(&puzzle.position, symmetry),
        solutions: puzzle.solutions.iter().copied().map(turned_move).collect(),
        tempting: puzzle.tempting.map(|line| line.map(turned_move)),
        ..*puzzle
    }
}
