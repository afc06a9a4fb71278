//! The time by which things expire. It follows the computer's clock, but believes no leap of more than a week.
//!
//! A leap forward and the leap back cancel out. A server that is off for long therefore keeps things longer.

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;
const LONGEST_LEAP: i64 = 7 * DAY;

/// Both are in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// What the clock said when it was last read.
    pub clock: i64,
    pub believed: i64,
}

impl Calendar {
    pub fn at(self, clock: i64) -> Calendar {
        let leap = (clock - self.clock).clamp(-LONGEST_LEAP, LONGEST_LEAP);
        Calendar { clock, believed: self.believed + leap }
    }

    /// The whole days by which the clock has leapt since an earlier reading, if that was not believed.
    pub fn doubted_days(self, earlier: Calendar) -> Option<i64> {
        let leap = self.clock - earlier.clock;
        (leap.abs() >= LONGEST_LEAP + DAY).then_some(leap / DAY)
    }
}
