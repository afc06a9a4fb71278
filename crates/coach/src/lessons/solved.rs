//! A problem with its answer on the board, as the key and the screen both show it.

use amazons_rules::{BySide, IllegalMove, Move, Position, Square, Squares};

use super::{
    Goal, Lesson,
    answer::{Choice, Region, with_cross},
};
use crate::{
    ideas::{Idea, PlainEnd, Point, Shading, achievement, closed_gap, fault, hastiest_wall, point_for},
    why::{Role, Slide},
};

/// Why an answer is right. Each has one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Finding {
    /// The shaded squares are those that were to be marked.
    Marked(Region),
    /// A cross on `square` closes the gap between the `crosses`.
    Gap {
        square: Square,
        crosses: Squares,
    },
    /// No way gets round these.
    Doors(Squares),
    /// The moves are counted, perhaps with one more cross.
    Counted {
        cross: Option<Square>,
        end: PlainEnd,
    },
    Illegal(Move, IllegalMove),
    /// A move does what was asked.
    Played(Move, Option<Point>),
}

/// An answer, and what the board shows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// The position with the answer made.
    pub shown: Position,
    /// What to shade and to frame there.
    pub shading: Shading,
    /// What to say.
    pub finding: Finding,
}

impl Lesson {
    /// The move that a key gives: of the right ones, the first that shows the lesson's idea.
    pub fn model_move(&self) -> Option<Move> {
        if let (Goal::Best(moves), Some(index)) = (self.goal, self.right_choice()) {
            return Some(moves[index]);
        }
        let solutions = self.solutions();
        let shows_idea = |&mv: &Move| self.idea.is_some_and(|idea| point_for(idea, &self.position, mv).is_some());
        solutions.iter().copied().find(shows_idea).or(solutions.first().copied())
    }

    /// What a right answer shows: the move that was `played`, or the square that was `pointed` at. With neither, the
    /// model answer. A lesson that only tries the rules out has nothing to show.
    pub fn solved(&self, played: Option<Move>, pointed: Option<Square>) -> Option<Solved> {
        let position = self.position;
        let pointed = || pointed.or(self.answers()?.first());
        let framing = |framed: Squares| Shading { framed, ..Shading::default() };
        let (shown, shading, finding) = match self.goal {
            Goal::Mark(Region::Own) => (position, Shading::of_space(&position), Finding::Marked(Region::Own)),
            Goal::Mark(region) => {
                (position, Shading::of_room(position.turn(), region.of(&position)), Finding::Marked(region))
            }
            Goal::Gap => {
                let square = pointed()?;
                let closed = with_cross(&position, square);
                let finding = Finding::Gap { square, crosses: closed_gap(&closed, square)? };
                (closed, Shading { framed: square.into(), ..Shading::of_space(&closed) }, finding)
            }
            Goal::Door => {
                let rooms = Shading::of_space(&with_cross(&position, pointed()?));
                (position, Shading { framed: self.answers()?, ..rooms }, Finding::Doors(self.answers()?))
            }
            Goal::Winner | Goal::RunsOut | Goal::Count => return counted(position, None),
            Goal::Cross => return counted(with_cross(&position, pointed()?), pointed()),
            Goal::Illegal(_) => {
                let Choice::Move(mv) = self.choices()[self.right_choice()?] else { return None };
                let illegal = position.play(mv).err()?;
                (position, framing(illegal.culprit().into_iter().collect()), Finding::Illegal(mv, illegal))
            }
            _ => {
                let mv = played.or_else(|| self.model_move())?;
                let shown = position.play_unchecked(mv);
                let point = self.idea.and_then(|idea| point_for(idea, &position, mv)).or(achievement(&position, mv));
                (shown, point.map(|point| point.shading(&shown)).unwrap_or_default(), Finding::Played(mv, point))
            }
        };
        Some(Solved { shown, shading, finding })
    }

    /// The wall that a lesson on patience warns of.
    pub fn warning(&self) -> Option<Slide> {
        let wall = hastiest_wall(&self.position).filter(|_| self.idea == Some(Idea::HastyWall))?;
        let (point, _) = fault(&self.position, wall, &[self.model_move()?], &[])?;
        Some(Slide::new(Role::Tempting, wall, Some(point)))
    }
}

fn counted(shown: Position, cross: Option<Square>) -> Option<Solved> {
    let end @ PlainEnd::Wall { moves, .. } = PlainEnd::of(&shown)? else { return None };
    let counts: BySide<usize> = moves.map(|count| count.at_least);
    let shading = Shading { counts, framed: cross.into_iter().collect(), ..Shading::of_space(&shown) };
    Some(Solved { shown, shading, finding: Finding::Counted { cross, end } })
}
