//! When work must stop. The libraries read no clock and catch no signal: both come in from their caller, here.

use std::time::{Duration, Instant};

/// Tells how long some work has been going on. An [`Instant`] is one, counting from itself.
pub trait Stopwatch: Sync {
    /// The time since the work began.
    fn elapsed(&self) -> Duration;
}

impl Stopwatch for Instant {
    fn elapsed(&self) -> Duration {
        Instant::elapsed(self)
    }
}

/// When work must stop: after so many positions, after so much time, or on a signal, whichever comes first.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use amazons_solver::Stop;
///
/// let started = Instant::now();
/// let stop = Stop::after_time(Duration::from_secs(60), &started).or_after_work(1000);
/// assert!(!stop.is_due(999) && stop.is_due(1000));
/// ```
#[derive(Clone, Copy)]
pub struct Stop<'a> {
    work: u64,
    deadline: Option<(Duration, &'a dyn Stopwatch)>,
    signal: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl<'a> Stop<'a> {
    /// The work goes on until it is done.
    pub const NEVER: Stop<'static> = Stop { work: u64::MAX, deadline: None, signal: None };

    /// Stops soon after this many positions have been looked at.
    pub fn after_work(positions: u64) -> Stop<'a> {
        Stop::NEVER.or_after_work(positions)
    }

    /// Stops once `stopwatch` shows `time`.
    pub fn after_time(time: Duration, stopwatch: &'a dyn Stopwatch) -> Stop<'a> {
        Stop { deadline: Some((time, stopwatch)), ..Stop::NEVER }
    }

    /// Also stops after this many positions.
    #[must_use]
    pub fn or_after_work(self, positions: u64) -> Stop<'a> {
        Stop { work: self.work.min(positions), ..self }
    }

    /// What is left of this stop for the next part of a job, once earlier parts have looked at `positions`.
    #[must_use]
    pub fn less_work(self, positions: u64) -> Stop<'a> {
        Stop { work: self.work.saturating_sub(positions), ..self }
    }

    /// Brings the deadline forward to `time`. A stop with no deadline has no stopwatch, and stays as it is.
    #[must_use]
    pub fn no_later_than(self, time: Duration) -> Stop<'a> {
        let deadline = self.deadline.map(|(allowed, stopwatch)| (allowed.min(time), stopwatch));
        Stop { deadline, ..self }
    }

    /// Also stops once `is_raised` says so: for Ctrl-C, or a client that has left. It replaces any earlier signal.
    #[must_use]
    pub fn with_signal(self, is_raised: &'a (dyn Fn() -> bool + Sync)) -> Stop<'a> {
        Stop { signal: Some(is_raised), ..self }
    }

    /// What its stopwatch shows, if it has one.
    pub fn elapsed(&self) -> Option<Duration> {
        self.deadline.map(|(_, stopwatch)| stopwatch.elapsed())
    }

    /// Whether work that has looked at this many positions must stop now.
    pub fn is_due(&self, positions: u64) -> bool {
        positions >= self.work || self.is_interrupted()
    }

    /// Whether the time is up or the signal is raised, however little work is done.
    pub fn is_interrupted(&self) -> bool {
        let signalled = self.signal.is_some_and(|is_raised| is_raised());
        signalled || self.deadline.is_some_and(|(allowed, stopwatch)| stopwatch.elapsed() >= allowed)
    }
}
