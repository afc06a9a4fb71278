//! Who gets White.

use amazons_rules::Side;

/// How far apart a player's Whites and Blacks may be.
const MAX_DIFFERENCE: i32 = 2;
/// How often in a row a player may have one colour.
const MAX_STREAK: i32 = 2;

/// The colours that one player has had. White counts up and Black counts down.
#[derive(Clone, Copy, Default)]
pub(crate) struct Colours {
    /// Whites less Blacks.
    difference: i32,
    /// The latest run of one colour.
    streak: i32,
}

impl Colours {
    pub fn after(self, side: Side) -> Colours {
        match side {
            Side::White => Colours { difference: self.difference + 1, streak: self.streak.max(0) + 1 },
            Side::Black => Colours { difference: self.difference - 1, streak: self.streak.min(0) - 1 },
        }
    }

    /// Lower for a player with a stronger claim to White.
    fn surplus_of_white(self) -> (i32, i32) {
        (self.difference, self.streak)
    }

    fn due(self) -> Option<Side> {
        let surplus = if self.difference == 0 { self.streak } else { self.difference };
        match surplus {
            ..0 => Some(Side::White),
            0 => None,
            1.. => Some(Side::Black),
        }
    }

    fn faults(self, side: Side) -> Faults {
        let next = self.after(side);
        let widens = next.difference.abs() > self.difference.abs();
        Faults {
            unbalanced: usize::from(widens && next.difference.abs() > MAX_DIFFERENCE),
            streaks: usize::from(next.streak.abs() > MAX_STREAK),
            not_due: usize::from(self.due() == Some(!side)),
        }
    }
}

/// How many players of a game are wronged by its colours, the gravest wrong first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Faults {
    pub unbalanced: usize,
    pub streaks: usize,
    pub not_due: usize,
}

impl Faults {
    fn of_game(white: Colours, black: Colours) -> Faults {
        let white = white.faults(Side::White);
        let black = black.faults(Side::Black);
        Faults {
            unbalanced: white.unbalanced + black.unbalanced,
            streaks: white.streaks + black.streaks,
            not_due: white.not_due + black.not_due,
        }
    }

    /// The faults of the better of the two ways to give out the colours.
    pub fn unavoidable(a: Colours, b: Colours) -> Faults {
        Faults::of_game(a, b).min(Faults::of_game(b, a))
    }
}

/// Whether it is at least as fair that `a` has White as that `b` has.
pub(crate) fn takes_white(a: Colours, b: Colours) -> bool {
    (Faults::of_game(a, b), a.surplus_of_white()) <= (Faults::of_game(b, a), b.surplus_of_white())
}
