//! Checks a contestant's moves in awkward positions, to find the rule that it gets wrong.
//!
//! The positions come from seeded random games, so they exist on any board and can be sent as moves from the start.

use amazons_engine::{Random, Stop};
use amazons_rules::{BySide, Direction, Line, Move, Position, Side, Square, Squares};

use crate::{
    contestant::Contestant,
    deadlines::Control,
    referee::{End, Fixture, Forfeit, Opponent, Referee, Unfit},
};

/// The positions for each topic.
const POSITIONS: usize = 5;
/// The most games that are searched for them.
const GAMES_SEARCHED: usize = 2000;
/// A position tempts a bot if ignoring some obstacles gives it this many times as many moves.
const TEMPTATION: usize = 3;
/// The moves before a position that shows whether a bot follows a game.
const HISTORY: usize = 4;

/// What some positions turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The first move of each side.
    Start,
    /// Following the moves that were made.
    History,
    /// Most moves would be legal but for arrows in the way.
    Arrows,
    /// Most moves would be legal but for amazons in the way.
    Amazons,
    /// Every legal move shoots at the square just left.
    ShootingBack,
    /// Every legal move steps diagonally between two closed squares.
    Diagonal,
    /// Only one of several amazons can move.
    Trapped,
    /// Every legal move touches the top row.
    TopRow,
    /// A whole game with each colour.
    Games,
}

/// How a contestant did on a topic.
#[derive(Clone, Debug)]
pub enum Grade {
    /// All its moves were legal.
    Passed,
    /// The contestant failed at the end of this game.
    Failed(Box<Line>, Forfeit),
    /// The contestant is a long-running bot that cannot begin in the middle of a game, which Botzone never asks of it.
    Skipped,
}

impl Topic {
    /// All but [`Topic::Games`], the plainest first.
    const OF_POSITIONS: [Topic; 8] = {
        use Topic::*;
        [Start, History, Arrows, Amazons, ShootingBack, Diagonal, Trapped, TopRow]
    };

    fn is_shown_by(self, game: &Line) -> bool {
        let position = game.position();
        let own = position.amazons(position.turn());
        let amazons = own | position.amazons(!position.turn());
        let tempts = |obstacles| count_through(position, obstacles) >= TEMPTATION * position.move_count();
        let is_on_top = |square: Square| square.row() + 1 == position.size().height();
        match self {
            Topic::Start => game.moves().len() < Side::BOTH.len(),
            Topic::History => game.moves().len() >= HISTORY,
            Topic::Arrows => tempts(position.arrows()),
            Topic::Amazons => tempts(amazons),
            Topic::ShootingBack => position.moves().all(|mv| mv.arrow == mv.from),
            Topic::Diagonal => position.moves().all(|mv| is_squeeze(position, mv)),
            Topic::Trapped => own.len() > 1 && own.iter().filter(|&from| !position.steps(from).is_empty()).count() == 1,
            Topic::TopRow => position.moves().all(|mv| is_on_top(mv.from) || is_on_top(mv.to)),
            Topic::Games => false,
        }
    }

    /// Whether a position has nothing else in it that could be what a bot fails at.
    fn is_shown_alone_by(self, game: &Line) -> bool {
        let is_mixed_with = |other: Topic| other != self && other.is_shown_by(game);
        self.is_shown_by(game) && !is_mixed_with(Topic::ShootingBack) && !is_mixed_with(Topic::Diagonal)
    }
}

/// The moves that there would be if `obstacles` could be crossed.
fn count_through(position: &Position, obstacles: Squares) -> usize {
    let open = position.empty() | obstacles;
    let reach = |from: Square, free: Squares| Squares::from(from).queen_reach(open | free) & (position.empty() | free);
    let moves_from = |from: Square| -> usize {
        reach(from, Squares::EMPTY).iter().map(|to| (reach(to, from.into()) - Squares::from(to)).len()).sum()
    };
    position.amazons(position.turn()).iter().map(moves_from).sum()
}

/// Whether the step begins by passing between two squares that are not free.
fn is_squeeze(position: &Position, Move { from, to, .. }: Move) -> bool {
    let Some((right, up)) = Direction::between(from, to).map(Direction::offset) else { return false };
    let beside = [
        Square::new(from.column().wrapping_add_signed(right), from.row()),
        Square::new(from.column(), from.row().wrapping_add_signed(up)),
    ];
    right != 0 && up != 0 && beside.into_iter().flatten().all(|square| !position.empty().contains(square))
}

/// Up to [`POSITIONS`] for a topic, each from a game of its own.
fn positions(topic: Topic, start: &Position) -> Vec<Line> {
    let find_in_game = |seed: usize| {
        let mut random = Random::new(seed as u64);
        let mut game = Line::new(*start);
        // Every other position has the other side to move.
        let side = if seed.is_multiple_of(2) { start.turn() } else { !start.turn() };
        while let Some(mv) = random.pick(&game.position().moves().collect::<Vec<_>>()) {
            if game.position().turn() == side && topic.is_shown_alone_by(&game) {
                return Some(game);
            }
            game.play(mv).expect("a listed move is legal");
        }
        None
    };
    (0..GAMES_SEARCHED).filter_map(find_in_game).take(POSITIONS).collect()
}

/// Grades a contestant on each topic that the board has positions for. It ends early if even the start fails.
pub fn check_bot(
    contestant: &Contestant,
    control: Control,
    start: &Position,
    report: &mut dyn FnMut(Topic, Grade),
) -> Result<(), Unfit> {
    let mut needs_whole_games = false;
    for topic in Topic::OF_POSITIONS {
        let games = positions(topic, start);
        if games.is_empty() {
            continue;
        }
        let grade = if needs_whole_games { Grade::Skipped } else { grade_positions(contestant, control, games)? };
        let has_failed = matches!(grade, Grade::Failed(..));
        needs_whole_games |= has_failed && topic == Topic::History && contestant.is_long_running();
        report(topic, if needs_whole_games { Grade::Skipped } else { grade });
        if has_failed && topic == Topic::Start {
            return Ok(());
        }
    }
    report(Topic::Games, grade_games(contestant, control, start)?);
    Ok(())
}

fn grade_positions(contestant: &Contestant, control: Control, games: Vec<Line>) -> Result<Grade, Unfit> {
    for game in games {
        if let Some(forfeit) = Opponent::trial(contestant, control, &game, Stop::NEVER)? {
            return Ok(Grade::Failed(Box::new(game), forfeit));
        }
    }
    Ok(Grade::Passed)
}

fn grade_games(contestant: &Contestant, control: Control, start: &Position) -> Result<Grade, Unfit> {
    let random: Contestant = "random".parse().expect("that is a contestant");
    for side in Side::BOTH {
        let fixture = Fixture {
            contestants: BySide::from_fn(|each| if each == side { contestant } else { &random }),
            controls: BySide::new(control, control),
            seeds: BySide::default(),
            opening: Line::new(*start),
        };
        let finished = Referee { parallel: 1, adjudicates: false, keeps_logs: false }.play(fixture, Stop::NEVER)?;
        if let End::Forfeit(forfeit) = finished.end {
            return Ok(Grade::Failed(Box::new(finished.game), forfeit));
        }
    }
    Ok(Grade::Passed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_large_boards_have_positions_for_every_topic() {
        for start in [Position::botzone(), Position::standard()] {
            for topic in Topic::OF_POSITIONS {
                assert_eq!(positions(topic, &start).len(), POSITIONS, "{topic:?}");
            }
        }
    }
}
