//! The choice of a pairing system.

/// How a tournament is paired and ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Any number of rounds, whatever the results.
    ///
    /// A round has as few repeated pairs as possible, and those the least often met. Within that, the bye goes to
    /// whoever has gone longest without one.
    Free,
    /// Everyone meets everyone once.
    ///
    /// A fixed field of `n` takes `n - 1` rounds, or `n` rounds with one bye each if `n` is odd, and everyone's
    /// Whites and Blacks end at most one apart. When the field changes, those with the most games left are paired
    /// first, and a round may have several byes.
    RoundRobin,
    /// Players meet others with the same score, and never twice.
    ///
    /// Of all the ways to pair the whole field, a round is the best by these aims, the most important first:
    ///
    /// 1. The bye goes to a player with the fewest byes.
    /// 2. Nobody's Whites and Blacks are more than two apart.
    /// 3. Nobody has the same colour three times in a row.
    /// 4. The bye goes to the lowest player, by score and then by seeding.
    /// 5. The sum of the squared score differences is least.
    /// 6. Players get the colour that they are due.
    /// 7. The top half of a score group meets its bottom half, in order.
    ///
    /// The tournament is over when the whole field cannot be paired without a repeat. That can happen before
    /// everyone has met everyone.
    Swiss,
}
