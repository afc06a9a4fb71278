//! Threads for blocking work, each with a controller of its own. Visitors take turns at them.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::Instant,
};

use amazons_api::Error;
use amazons_app::{App, MAX_CALL_TIME};
use amazons_engine::{Engine, Stop};
use tokio::sync::oneshot;

use crate::{failure::Failure, quota::Quota, visitor::Visitor};

/// The requests of one visitor that may be running or waiting. The limit on unanswered ones bounds the rest.
const MAX_ADMITTED: usize = 64;
const UNLIMITED: usize = u32::MAX as usize >> 4;
/// Each controller's search tree.
const TREE_BYTES: usize = 64 << 20;

type Job = Box<dyn FnOnce(&mut App, &dyn Fn()) + Send>;
type Idle = Mutex<Vec<mpsc::Sender<Job>>>;

pub struct Pool {
    admitted: Quota,
    running: Quota,
    /// The threads that have nothing to do. The one that worked last is taken first, so that few ever need memory.
    idle: Arc<Idle>,
}

impl Pool {
    /// One visitor may run `width` requests at once. One more thread is kept for the others of his network, and one
    /// for other networks, so that nobody waits for another's long search.
    pub fn with_spares(width: usize) -> Pool {
        Pool::new(Quota::new(width, width + 1, width + 2))
    }

    /// One request runs at a time.
    pub fn single() -> Pool {
        Pool::new(Quota::new(1, 1, 1))
    }

    fn new(running: Quota) -> Pool {
        Pool { admitted: Quota::new(MAX_ADMITTED, UNLIMITED, UNLIMITED), running, idle: Arc::default() }
    }

    /// Runs `work` in its turn. When a client goes away this future is dropped, and that raises the signal of the stop.
    pub async fn run<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        work: impl FnOnce(&mut App, Stop) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Failure> {
        let _admitted = self.admitted.take(visitor, 1).ok_or(Failure::TooMany)?;
        let running = self.running.wait(visitor, 1).await;
        let (client, result) = oneshot::channel();
        let job: Job = Box::new(move |app, become_idle| {
            let started = Instant::now();
            let has_left = || client.is_closed();
            let result = work(app, Stop::after_time(MAX_CALL_TIME, &started).with_signal(&has_left));
            // Whoever gets the turn next must find this thread free.
            become_idle();
            drop(running);
            client.send(result).ok();
        });
        self.thread()?.send(job).map_err(|_| Failure::Crashed)?;
        Ok(result.await.map_err(|_| Failure::Crashed)??)
    }

    fn thread(&self) -> Result<mpsc::Sender<Job>, Failure> {
        if let Some(free) = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop() {
            return Ok(free);
        }
        let (sender, jobs) = mpsc::channel::<Job>();
        let (own, idle) = (sender.clone(), Arc::clone(&self.idle));
        let become_idle = move || idle.lock().unwrap_or_else(PoisonError::into_inner).push(own.clone());
        // A thread whose work panics ends, since its controller may be left half changed.
        let work = move || {
            let mut app = App::new(Engine::new(1, TREE_BYTES));
            jobs.into_iter().for_each(|job| job(&mut app, &become_idle));
        };
        thread::Builder::new().spawn(work).map_err(|_| Failure::Busy)?;
        Ok(sender)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_as_one_and_costs_no_worker() {
        let pool = Pool::single();
        let visitor = Visitor::at([10, 0, 0, 1].into());
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            assert_eq!(pool.run::<()>(&visitor, |_, _| panic!("a bug")).await, Err(Failure::Crashed));
            assert_eq!(pool.run(&visitor, |_, stop| Ok(stop.is_interrupted())).await, Ok(false));
        });
    }
}
