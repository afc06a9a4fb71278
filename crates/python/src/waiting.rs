//! Long work, during which other Python threads run and Ctrl-C is heard.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use amazons_engine::Stop;
use pyo3::{exceptions::PyOSError, prelude::*};

/// How often Python is asked for signals.
const POLL: Duration = Duration::from_millis(20);

/// What work may take.
#[derive(Clone, Copy)]
pub struct Budget {
    pub threads: usize,
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

impl Budget {
    pub const UNLIMITED: Budget = Budget { threads: 1, time: None, nodes: None };
}

/// Runs `work` on other threads, since only the main one hears signals.
///
/// The threads are new each time. A lasting pool would be dead in a process that `multiprocessing` has forked.
pub fn wait_for<T: Send>(py: Python, budget: Budget, work: impl FnOnce(Stop) -> T + Send) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(budget.threads).build();
    let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
    let interrupted = &AtomicBool::new(false);
    py.detach(|| {
        let (sender, results) = mpsc::channel();
        let waited = pool.in_place_scope(|scope| {
            scope.spawn(move |_| {
                let started = Instant::now();
                let is_interrupted = || interrupted.load(Relaxed);
                let stop = budget.time.map_or(Stop::NEVER, |time| Stop::after_time(time, &started));
                sender
                    .send(work(stop.or_after_work(budget.nodes.unwrap_or(u64::MAX)).with_signal(&is_interrupted)))
                    .ok();
            });
            loop {
                match results.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| interrupted.store(true, Relaxed))?
                    }
                    result => return PyResult::Ok(result.ok()),
                }
            }
        })?;
        Ok(waited.expect("the scope passes a panic on"))
    })
}
