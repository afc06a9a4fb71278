//! A match: a schedule of two, which a sequential test may stop.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use amazons_rules::Side;

use crate::{
    contest::{BegunPairs, Contest, Event},
    referee::Unfit,
    schedule::{Format, Schedule},
    score::{Score, Sprt, Verdict},
    tally::Tally,
};

/// A match as it stands. Each pair has the first contestant's figure, and then the second's.
#[derive(Default)]
pub struct Match {
    /// From the first contestant's side.
    pub score: Score,
    /// The longest that each has taken over a move.
    pub slowest: [Duration; 2],
    /// The test that may end it early.
    pub sprt: Option<Sprt>,
    tally: Tally,
}

impl Match {
    /// One that is yet to be played.
    pub fn new(sprt: Option<Sprt>) -> Match {
        Match { sprt, ..Match::default() }
    }

    /// Plays up to so many games between the two of `contest`, and tells of each. A decision sets the contest's stop.
    pub fn play(
        &mut self,
        contest: &Contest,
        games: usize,
        seed: u64,
        tell: &mut dyn FnMut(&Match, Event),
    ) -> Result<(), Unfit> {
        let mut schedule = Schedule::new(Format::Match(contest.openings.start().turn()), 2, games);
        while !contest.is_stopped() && schedule.played.len() < games {
            let mut ended = Vec::new();
            contest.play::<Unfit>(&schedule, seed, &BegunPairs::new(), &mut |meeting, finished| {
                if self.is_decided() {
                    return Ok(());
                }
                let game = contest.report(meeting.index + 1, meeting, finished);
                let played = game.played(meeting);
                ended.push(played);
                self.tally.add(&played);
                self.score.add(meeting.index, meeting.players[game.winner] == 0);
                self.score.repeats = self.tally.repeats;
                for side in Side::BOTH {
                    let slowest = &mut self.slowest[meeting.players[side]];
                    *slowest = finished.slowest[side].max(*slowest);
                }
                tell(self, Event { game: &game, log: finished.log.as_deref() });
                contest.stop.fetch_or(self.is_decided(), Relaxed);
                Ok(())
            })?;
            schedule.played.extend(ended);
        }
        Ok(())
    }

    /// Whether its sequential test has come to an end.
    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|test| test.verdict(&self.score) != Verdict::Inconclusive)
    }

    /// The games that each has lost by a fault.
    pub fn forfeits(&self) -> [usize; 2] {
        [0, 1].map(|player| self.tally.forfeits(player))
    }
}
