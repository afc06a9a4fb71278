//! One thing that is true of one move.

use amazons_rules::{BySide, Move, Position, Side, Squares};
use serde::{Deserialize, Serialize};

use super::{Idea, Shading};

/// What is said of a move. Each has one sentence. "Moves" and "squares" are what [`Point::counts`] then holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// The opponent has no move. It points at the trapped.
    Traps,
    /// The move finishes a wall, and has more moves behind it. It points at the arrow.
    Walls,
    /// The same, by closing the gap between the two crosses that it points at.
    ClosesGap,
    /// The same, with a shot at the square just left.
    ShootsBack,
    /// The move finishes a wall with equal moves behind it.
    Outlasts,
    /// Behind a wall, it leaves enough moves.
    Saves,
    /// On a large board it closes the room that it points at, with so many moves.
    ClosesRoom,
    /// The move leaves open the way that it points at. The moves are those behind the wall that it does not build.
    Waits,
    /// The opponent cannot get past the amazon to the squares that it points at.
    HoldsDoor,
    /// The opponent was about to win with the arrow that it points at, and now cannot win at once.
    Parries,
    /// An arrow on any square that it points at would win next, and after any answer some move does.
    Threatens,
    /// The amazon stands in the centre, with more squares.
    TakesCentre,
    /// The arrow is in the centre, where the opponent could have stepped.
    BlocksCentre,
    /// The move has more squares than the opponent.
    TakesSpace,
    /// No answer makes the count of squares worse than its reply does, and that leaves the player no fewer.
    KeepsSpace,
    /// After the hardest answer, which is its reply, a follow-up that wins leaves the player no fewer squares.
    RegainsSpace,
    /// The opponent's amazon that it points at has only so many steps.
    Cramps,

    /// The move could have trapped. It points at the ways out.
    MissesTrap,
    /// The move could have built a wall that wins. It points at the way that is still open.
    MissesWall,
    /// The same, where that way is between the two crosses that it points at.
    LeavesGap,
    /// Behind a wall, it leaves too few moves. It points at any squares that it cuts off.
    Wastes,
    /// On a large board it throws away so many moves of a room.
    SpoilsRoom,
    /// The move finishes a wall, and has fewer moves behind it.
    WallsHastily,
    /// Its reply traps.
    AllowsTrap,
    /// Its reply finishes a wall that wins.
    AllowsWall,
    /// After its reply, nothing stops a trap or a wall that wins.
    AllowsThreat,
    /// The move leaves free the door that it points at, and its reply steps into it or through it.
    LeavesDoor,
    /// Its reply takes the centre.
    LeavesCentre,
    /// The move takes fewer squares than it could have.
    GivesSpace,
    /// After its reply it has fewer squares than the opponent, and than it need have had.
    LosesSpace,
    /// After its reply even the greediest move, its follow-up, has a worse count than there need have been.
    CannotRegainSpace,
    /// The player's amazon that it points at is left with only so many steps, after any reply.
    GetsCramped,
    /// By estimate, it should have left the opponent's amazon that it points at with only so many steps.
    MissesCramping,
    /// After its reply the opponent is first to the part of the board that it points at.
    LosesRace,
}

/// A claim about a move, with all that is needed to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// What is said.
    pub claim: Claim,
    /// Whose move it is about.
    pub side: Side,
    /// The opponent's move that must be on the board too.
    pub reply: Option<Move>,
    /// The player's own next move, if that must be there as well.
    pub follow_up: Option<Move>,
    /// The squares to point at.
    pub squares: Squares,
    /// Each side's moves or squares, or one side's steps.
    pub counts: BySide<usize>,
}

impl Claim {
    /// The idea that it is a case of.
    pub fn idea(self) -> Idea {
        use Claim::*;
        match self {
            Traps | MissesTrap => Idea::Trap,
            Walls | ClosesRoom | MissesWall => Idea::Wall,
            ClosesGap | LeavesGap => Idea::Gap,
            ShootsBack => Idea::ShootBack,
            Outlasts => Idea::LastMove,
            Saves | Wastes | SpoilsRoom => Idea::Waste,
            Waits | WallsHastily => Idea::HastyWall,
            HoldsDoor | LeavesDoor => Idea::Door,
            Parries | AllowsTrap | AllowsWall => Idea::Danger,
            Threatens | AllowsThreat => Idea::Threat,
            TakesCentre | BlocksCentre | LeavesCentre => Idea::Centre,
            TakesSpace | GivesSpace => Idea::Space,
            KeepsSpace | RegainsSpace | LosesSpace | CannotRegainSpace => Idea::LookAhead,
            Cramps | GetsCramped | MissesCramping => Idea::ShutIn,
            LosesRace => Idea::Race,
        }
    }

    /// Whether its counts are of the squares that each side reaches first, or of the moves that they give.
    pub fn counts_rooms(self) -> bool {
        use Claim::*;
        let of_moves =
            matches!(self, Walls | ClosesGap | ShootsBack | Outlasts | Saves | Wastes | WallsHastily | AllowsWall);
        of_moves || matches!(self.idea(), Idea::Centre | Idea::Space | Idea::LookAhead)
    }
}

impl Point {
    /// The idea that it is a case of.
    pub fn idea(&self) -> Idea {
        self.claim.idea()
    }

    /// The moves after the one that it is about.
    pub fn sequel(&self) -> impl Iterator<Item = Move> + use<> {
        self.reply.into_iter().chain(self.follow_up)
    }

    /// What to shade and to frame, given the position with the move and all that follows it made.
    pub fn shading(&self, shown: &Position) -> Shading {
        let rooms = match self.claim {
            claim if claim.counts_rooms() => Shading::of_space(shown),
            Claim::HoldsDoor | Claim::ClosesRoom => Shading::of_room(self.side, self.squares),
            Claim::LosesRace => Shading::of_room(!self.side, self.squares),
            _ => Shading::default(),
        };
        Shading { counts: self.counts, framed: self.framed(), ..rooms }
    }

    /// The squares to frame: those that it points at, unless they are shaded.
    pub fn framed(&self) -> Squares {
        let is_a_room = matches!(self.claim, Claim::HoldsDoor | Claim::ClosesRoom | Claim::LosesRace);
        let is_space = matches!(self.idea(), Idea::Space | Idea::LookAhead);
        if is_a_room || is_space { Squares::EMPTY } else { self.squares }
    }
}
