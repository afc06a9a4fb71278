//! Queen moves for whole sets of squares, by Kogge-Stone fill.
//!
//! A slide doubles its length with each shift. Eastward from `Q`, with an arrow on `*`:
//!
//! ```text
//!              Q . . . . . . * .
//! first step   . x . . . . . . .
//! shift by 1   . x x . . . . . .
//! shift by 2   . x x x x . . . .
//! shift by 4   . x x x x x x . .
//! ```

use amazons_rules::Direction;

use super::lanes::Boards;

/// Repeats a block for each direction. Unlike a loop it is sure to be unrolled, so every shift is by a constant.
macro_rules! for_each_direction {
    (|$direction:ident| $body:block) => {
        $crate::eval::for_each_direction!(@ $direction, $body, East West North South NorthEast SouthWest NorthWest SouthEast)
    };
    (@ $direction:ident, $body:block, $($name:ident)*) => {
        $({ let $direction = Direction::$name; $body })*
    };
}

pub(crate) use for_each_direction;

/// The longest slide that the first step and the shifts by 1, 2 and 4 make.
const DOUBLED_SLIDE: i32 = 8;

/// The squares on which a slide in one direction can end, after so many steps over empty squares.
#[derive(Clone, Copy)]
struct Propagators<B> {
    one_step: B,
    two_steps: B,
    four_steps: B,
}

/// The propagators of some empty squares, for each direction. They serve every fill on the same boards.
pub struct QueenFill<B>([Propagators<B>; Direction::ALL.len()]);

impl<B: Boards> QueenFill<B> {
    #[inline(always)]
    pub fn new(empty: B) -> QueenFill<B> {
        let unset = Propagators { one_step: empty, two_steps: empty, four_steps: empty };
        let mut propagators = [unset; Direction::ALL.len()];
        for_each_direction!(|direction| {
            let step = B::step(direction);
            let one_step = empty & B::landings(empty.simd(), direction);
            let two_steps = one_step & one_step.shift(step);
            let four_steps = two_steps & two_steps.shift(2 * step);
            propagators[direction as usize] = Propagators { one_step, two_steps, four_steps };
        });
        QueenFill(propagators)
    }

    /// The empty squares one queen move from any of `from`.
    #[inline(always)]
    pub fn reach(&self, from: B) -> B {
        let longest_slide = B::STRIDE - 1;
        let is_large = longest_slide > DOUBLED_SLIDE;
        let mut reach = B::none(from.simd());
        for_each_direction!(|direction| {
            let step = B::step(direction);
            let Propagators { one_step, two_steps, four_steps } = self.0[direction as usize];
            let mut slide = from.shift(step) & one_step;
            slide = slide | (slide.shift(step) & one_step);
            slide = slide | (slide.shift(2 * step) & two_steps);
            slide = slide | (slide.shift(4 * step) & four_steps);
            if is_large {
                slide = slide | (slide.shift(2 * step) & two_steps);
            }
            reach = reach | slide;
        });
        reach
    }

    /// The empty squares with exactly one neighbour in `open`.
    #[inline(always)]
    pub fn dead_ends(&self, open: B) -> B {
        let mut one_or_more = B::none(open.simd());
        let mut two_or_more = B::none(open.simd());
        for_each_direction!(|direction| {
            let has_neighbour = open.shift(B::step(direction)) & self.0[direction as usize].one_step;
            two_or_more = two_or_more | (one_or_more & has_neighbour);
            one_or_more = one_or_more | has_neighbour;
        });
        one_or_more & !two_or_more
    }
}
