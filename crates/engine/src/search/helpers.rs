//! The threads that search beside the caller's own.
//!
//! They live as long as the engine, and work through a whole search without a pause: a system may take milliseconds to
//! wake a core.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// The default is none at all.
#[derive(Default)]
pub struct Helpers {
    pool: Option<ThreadPool>,
}

/// Raises its flag when it is dropped, so that even a panic ends the helpers' work.
struct Dismissal<'a>(&'a AtomicBool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Helpers {
    /// The threads that make up `threads` with the caller's. Where the system has none to give, the caller works alone.
    pub fn new(threads: usize) -> Helpers {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build().ok());
        Helpers { pool: pool.flatten() }
    }

    /// Their number, and one for the caller.
    pub fn threads(&self) -> usize {
        1 + self.pool.as_ref().map_or(0, ThreadPool::current_num_threads)
    }

    /// Runs `lead` here, and meanwhile `help` on each of them, with its number from 1 and a flag that dismisses it.
    pub fn run<T>(&self, help: impl Fn(usize, &AtomicBool) + Sync, lead: impl FnOnce() -> T) -> T {
        let Some(pool) = &self.pool else { return lead() };
        let dismissed = AtomicBool::new(false);
        pool.in_place_scope(|scope| {
            let _dismissal = Dismissal(&dismissed);
            scope.spawn_broadcast(|_, helper| help(helper.index() + 1, &dismissed));
            lead()
        })
    }
}
