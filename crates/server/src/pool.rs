//! Runs blocking work on tokio's threads, a few at a time, with a bounded queue before them.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use amazons_api::Error;
use amazons_app::{App, MAX_CALL_TIME};
use amazons_engine::{Engine, Stop};
use tokio::sync::{Semaphore, oneshot};

use crate::failure::Failure;

/// The requests that may wait for their turn.
const MAX_WAITING: usize = 64;
/// Each controller's search tree.
const TREE_BYTES: usize = 64 << 20;

pub struct Pool {
    /// A permit for each request that is running or waiting.
    admitted: Semaphore,
    /// A permit for each request that is running.
    running: Arc<Semaphore>,
    /// Controllers that are not in use, with the tables that they have built.
    idle: Arc<Mutex<Vec<App>>>,
}

impl Pool {
    /// A pool in which `width` requests run at once.
    pub fn new(width: usize) -> Pool {
        Pool {
            admitted: Semaphore::new(width + MAX_WAITING),
            running: Arc::new(Semaphore::new(width)),
            idle: Arc::default(),
        }
    }

    /// Runs `work` in its turn. When a client goes away this future is dropped, and that raises the signal of the stop.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, Stop) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Failure> {
        let _admitted = self.admitted.try_acquire().map_err(|_| Failure::Busy { waiting: MAX_WAITING })?;
        let running = Arc::clone(&self.running).acquire_owned().await.expect("the semaphore is never closed");
        let idle = Arc::clone(&self.idle);
        let (client, _while_waited_for) = oneshot::channel::<()>();
        let task = tokio::task::spawn_blocking(move || {
            let _running = running;
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            // A controller whose work panics is not put back, since it may be left half changed.
            let mut app = idle().pop().unwrap_or_else(|| App::new(Engine::new(1, TREE_BYTES)));
            let started = Instant::now();
            let has_left = || client.is_closed();
            let result = work(&mut app, Stop::after_time(MAX_CALL_TIME, &started).with_signal(&has_left));
            idle().push(app);
            result
        });
        Ok(task.await.map_err(|_| Failure::Crashed)??)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_as_one_and_costs_no_worker() {
        let pool = Pool::new(1);
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            assert_eq!(pool.run::<()>(|_, _| panic!("a bug")).await, Err(Failure::Crashed));
            assert_eq!(pool.run(|_, stop| Ok(stop.is_interrupted())).await, Ok(false));
        });
    }
}
