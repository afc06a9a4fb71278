use std::ops::{Index, IndexMut};

use crate::Side;

/// One value for each side.
///
/// ```
/// use amazons_rules::{BySide, Position, Side};
///
/// let amazons = BySide::from_fn(|side| Position::standard().amazons(side).len());
/// assert_eq!(amazons[Side::Black], 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BySide<T> {
    /// White's value.
    pub white: T,
    /// Black's value.
    pub black: T,
}

impl<T> BySide<T> {
    /// White's value and Black's.
    #[inline]
    pub const fn new(white: T, black: T) -> BySide<T> {
        BySide { white, black }
    }

    /// The value that `make` gives for each side, White first.
    #[inline]
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { white: make(Side::White), black: make(Side::Black) }
    }

    /// Both values, changed.
    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { white: change(self.white), black: change(self.black) }
    }
}

/// The array holds White's value first, as [`Side::BOTH`] does.
impl<T> From<[T; 2]> for BySide<T> {
    #[inline]
    fn from([white, black]: [T; 2]) -> BySide<T> {
        BySide { white, black }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }
}
