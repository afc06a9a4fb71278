//! `amazons solve`.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Limits, order_for_proof};
use amazons_rules::{Move, Position, Side};
use amazons_solver::{Guide, Oracle, Proof, Prover};
use amazons_words::{Language, say};
use indicatif::ProgressBar;
use serde_json::json;

use crate::{
    args::{Board, seconds},
    context::{Context, Failure, Result, catch_interrupt, print, progress},
    files,
};

/// The work behind a guess, and behind a losing side's move.
const GUESS_NODES: u64 = 100_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  amazons solve --all\n  amazons solve '5/3q*/5/1Q3/1*3 w' --json\n  \
                        amazons solve --board 4x5 --amazons 4 --line\n  amazons solve game.sgf --time 10")]
pub struct Arguments {
    /// A file in any format, - for standard input, or a FEN. A game gives its last position
    input: Option<PathBuf>,
    /// List every winning move
    #[arg(long)]
    all: bool,
    /// Play the result out: proven moves for the winner, the engine's for the loser
    #[arg(long)]
    line: bool,
    /// Give up on a position after this long, with a guess
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// The memory for tables
    #[arg(long, value_name = "MiB", default_value_t = 800, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Search without dense tables or bounds on areas, as a check on them
    #[arg(long)]
    no_bounds: bool,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: Board,
}

#[derive(Default)]
struct Answer {
    winner: Option<Side>,
    best: Option<Move>,
    winning_moves: Option<Vec<Move>>,
    line: Vec<Move>,
    /// Without a proof: who seems ahead, with what chance, and the move to try.
    guess: Option<(Side, f32, Move)>,
}

/// The tables for one position, then the search for the rest, under one clock.
struct Solver<'a> {
    oracle: Oracle,
    prover: Prover,
    args: &'a Arguments,
    language: Language,
    interrupted: &'a AtomicBool,
    started: Instant,
    bar: ProgressBar,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let positions = match &args.input {
        Some(input) => files::read_input(input, &args.board, language)?
            .iter()
            .map(|record| *record.main_line().position())
            .collect(),
        None => vec![args.board.start(language)?],
    };
    let memory = (args.memory as usize).saturating_mul(1 << 20);
    let (mut oracle, interrupted) = (Oracle::with_memory(memory), catch_interrupt());
    for (index, position) in positions.iter().enumerate() {
        if !oracle.knows(position) {
            // The last table would otherwise share the memory limit with the search.
            oracle = Oracle::with_memory(memory);
        }
        let prover = Prover::new(context.threads(), memory);
        let prover = if args.no_bounds { prover.without_bounds() } else { prover };
        let mut solver =
            Solver { oracle, prover, args, language, interrupted, started: Instant::now(), bar: progress(None) };
        let answer = solver.answer(position);
        solver.bar.finish_and_clear();
        if args.json {
            print(to_json(position, &answer, args, solver.prover.work()))?;
        } else {
            print(format!("{}{}", if index > 0 { "\n" } else { "" }, to_text(position, &answer, args, language)))?;
        }
        oracle = solver.oracle;
        if interrupted.load(Relaxed) {
            return Err(Failure::Interrupted);
        }
    }
    Ok(())
}

impl Solver<'_> {
    fn answer(&mut self, position: &Position) -> Answer {
        let Some((winner, best)) = self.best(position) else {
            let analysis = Engine::default().analyse_afresh(position, &Limits::nodes(GUESS_NODES));
            let ahead = if analysis.outlook().chance(Side::White) >= 0.5 { Side::White } else { Side::Black };
            let guess = analysis.best().map(|mv| (ahead, analysis.outlook().chance(ahead).min(0.99), mv));
            return Answer { guess, ..Answer::default() };
        };
        let mut answer =
            Answer { winner: Some(winner), best: best.filter(|_| winner == position.turn()), ..Answer::default() };
        if self.args.all {
            answer.winning_moves = self.winning_moves(position, winner);
        }
        let (mut at, mut next) = (*position, best);
        while let Some(mv) = next.filter(|_| self.args.line) {
            answer.line.push(mv);
            at = at.play_unchecked(mv);
            next = self.best(&at).and_then(|(_, best)| best);
        }
        answer
    }

    fn is_over(&self) -> bool {
        self.interrupted.load(Relaxed) || self.args.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// The winner, and a winning move; for the loser, a move only if a line is wanted.
    fn best(&mut self, position: &Position) -> Option<(Side, Option<Move>)> {
        let (winner, best) = if self.uses_tables(position) {
            let mut oracle = std::mem::take(&mut self.oracle);
            let ready = oracle.prepare(position, |done, all| {
                if done.is_multiple_of(4096) {
                    self.bar.set_message(format!("{}%", 100 * done / all));
                }
                self.is_over()
            });
            self.oracle = oracle;
            let winner = self.oracle.winner(ready.then_some(position)?)?;
            (winner, (winner == position.turn()).then(|| self.oracle.best_moves(position)?.first().copied()).flatten())
        } else {
            let Proof { winner, best, .. } = self.search(position)?;
            (winner, best)
        };
        let resistance = || Engine::analyse_among(position, &position.moves().collect::<Vec<_>>(), GUESS_NODES);
        Some((winner, best.or_else(|| Some(self.args.line.then(resistance)??.moves[0]))))
    }

    fn uses_tables(&self, position: &Position) -> bool {
        !self.args.no_bounds && self.oracle.knows(position)
    }

    fn winning_moves(&mut self, position: &Position, winner: Side) -> Option<Vec<Move>> {
        if self.uses_tables(position) {
            return self.oracle.winning_moves(position);
        }
        let mut winning = Vec::new();
        for mv in position.moves().filter(|_| winner == position.turn()) {
            if self.is_over() {
                return None;
            }
            winning.extend((self.search(&position.play_unchecked(mv))?.winner == winner).then_some(mv));
        }
        Some(winning)
    }

    fn search(&mut self, position: &Position) -> Option<Proof> {
        let mut prover = std::mem::replace(&mut self.prover, Prover::new(1, 0));
        let (before, shown) = (prover.work(), AtomicU64::new(0));
        let stop = |work: u64| {
            if shown.fetch_max(work >> 20, Relaxed) < work >> 20 {
                self.bar.set_message(say!(self.language, "solve-progress", nodes = before + work));
            }
            self.is_over()
        };
        let proof = prover.prove(position, &Guide { order: &order_for_proof, stop: &stop });
        self.prover = prover;
        proof
    }
}

fn to_json(position: &Position, answer: &Answer, args: &Arguments, nodes: u64) -> serde_json::Value {
    let mut object = json!({"position": position, "winner": answer.winner, "best": answer.best, "nodes": nodes});
    if args.all {
        object["winning_moves"] = json!(answer.winning_moves);
    }
    if args.line {
        object["line"] = json!(answer.line);
    }
    if let Some((side, chance, best)) = answer.guess {
        object["guess"] = json!({"winner": side, "chance": (f64::from(chance) * 100.0).round() / 100.0, "best": best});
    }
    object
}

fn to_text(position: &Position, answer: &Answer, args: &Arguments, language: Language) -> String {
    let mut lines = vec![position.to_string()];
    lines
        .push(answer.winner.map_or_else(|| say!(language, "not-proven"), |side| say!(language, "solved", side = side)));
    lines.extend(answer.guess.map(|(side, chance, best)| {
        say!(language, "not-proven-guess", side = side, percent = (100.0 * chance).round() as usize, best = best)
    }));
    lines.extend(answer.best.map(|best| say!(language, "solved-best", best = best)));
    lines.extend((!answer.line.is_empty()).then(|| say!(language, "solved-line", line = answer.line)));
    if let Some(winning) = &answer.winning_moves {
        lines.push(say!(language, "solved-all", count = winning.len(), legal = position.move_count()));
        lines.extend(winning.chunks(8).map(|row| row.iter().map(|mv| format!("  {mv:#}")).collect()));
    } else if args.all && answer.winner.is_some() {
        lines.push(say!(language, "solved-all-unknown"));
    }
    lines.join("\n")
}
