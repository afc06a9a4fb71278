//! Games that the engine has won, with a note on each move, for a player to guess the winner's moves.
//!
//! `examples/model_games.rs` plays them. A line of their file has the start, the winner, and the moves up to where the
//! game is decided. Each move has White's chance after it, in percent, and if it is a bad one, a better one.

use std::sync::LazyLock;

use amazons_rules::{Line, Move, Position, Side};

use crate::{
    effect::Effect,
    ideas::{Point, fault, merit},
    why::merit_of_choice,
};

/// One of those games.
#[derive(Clone, Debug)]
pub struct ModelGame {
    /// Its moves. The last is the winner's.
    pub line: Line,
    /// The side whose moves are to be guessed.
    pub winner: Side,
    /// For each move, White's chance and any better move.
    findings: Vec<(u8, Option<Move>)>,
}

/// What there is to say of one move. All of it is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// Who played it.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// White's chance after it, in percent.
    pub white_percent: u8,
    /// If it is a bad move, a better one.
    pub better: Option<Move>,
    /// What the board shows of its merit or its fault. It never gives the next move away.
    pub point: Option<Point>,
    /// For a move that has no point and is not bad: what it plainly does.
    pub effect: Option<Effect>,
}

/// The games, on the smallest board first. Stored progress knows a game by its place here, so new ones go last.
pub fn model_games() -> &'static [ModelGame] {
    static GAMES: LazyLock<Vec<ModelGame>> = LazyLock::new(|| {
        include_str!("../data/games.tsv").lines().map(|line| ModelGame::read(line).expect("a model game")).collect()
    });
    &GAMES
}

impl ModelGame {
    fn read(text: &str) -> Option<ModelGame> {
        let mut fields = text.split('\t');
        let mut line = Line::new(fields.next()?.parse().ok()?);
        let name = fields.next()?;
        let winner = Side::BOTH.into_iter().find(|side| side.to_string() == name)?;
        let mut findings = Vec::new();
        for field in fields {
            let mut parts = field.split(' ');
            line.play(parts.next()?.parse().ok()?).ok()?;
            findings.push((parts.next()?.parse().ok()?, parts.next().and_then(|better| better.parse().ok())));
        }
        Some(ModelGame { line, winner, findings })
    }

    /// How many of the winner's moves are among the first so many.
    pub fn guesses_within(&self, plies: usize) -> usize {
        self.line.turns().take(plies).filter(|(position, _)| position.turn() == self.winner).count()
    }

    /// How many moves there are to guess.
    pub fn guesses(&self) -> usize {
        self.guesses_within(self.findings.len())
    }

    /// The note on the move with so many before it.
    pub fn annotation(&self, ply: usize) -> Option<Annotation> {
        let (position, played) = self.line.turns().nth(ply)?;
        let (white_percent, better) = self.findings[ply];
        let side = position.turn();
        let point = match better {
            Some(better) => fault(&position, played, &[better], &[]).map(|(point, _)| point).filter(is_on_the_board),
            None if side == self.winner => plain_merit(&position, played),
            None => None,
        };
        let effect = (point.is_none() && better.is_none()).then(|| Effect::of(&position, played, None)).flatten();
        Some(Annotation { side, played, white_percent, better, point, effect })
    }
}

/// What the natural move would not have done, or else whatever the move does.
fn plain_merit(position: &Position, played: Move) -> Option<Point> {
    let contrast = merit_of_choice(position, played).filter(is_on_the_board);
    contrast.or_else(|| merit(position, played, None, None).filter(is_on_the_board))
}

fn is_on_the_board(point: &Point) -> bool {
    point.reply.is_none()
}
