//! A fixed number of threads that each own a controller, and a bounded queue before them.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, mpsc},
    time::Instant,
};

use amazons_app::App;
use amazons_engine::Engine;
use tokio::sync::{Semaphore, oneshot};

/// The requests that may wait for a free worker.
pub const MAX_WAITING: usize = 64;
/// Each worker's search tree.
const TREE_BYTES: usize = 64 << 20;

type Job = Box<dyn FnOnce(&mut App) + Send>;

pub struct Workers {
    queue: mpsc::Sender<Job>,
    places: Arc<Semaphore>,
}

impl Workers {
    pub fn new(count: usize) -> Workers {
        let (queue, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        for jobs in vec![jobs; count] {
            let fresh = || App::new(Engine::new(1, TREE_BYTES));
            let next = move || jobs.lock().ok()?.recv().ok();
            std::thread::spawn(move || {
                let mut app = fresh();
                while let Some(job) = next() {
                    // A bug in one request must not take the worker from all the others.
                    if catch_unwind(AssertUnwindSafe(|| job(&mut app))).is_err() {
                        app = fresh();
                    }
                }
            });
        }
        Workers { queue, places: Arc::new(Semaphore::new(count + MAX_WAITING)) }
    }

    /// Runs `work` with a clock of seconds, or returns `None` at once if the queue is full.
    /// When a client goes away this future is dropped, and then the clock jumps to infinity.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, &(dyn Fn() -> f64 + Sync)) -> T + Send + 'static,
    ) -> Option<T> {
        let place = Arc::clone(&self.places).try_acquire_owned().ok()?;
        let (answer, answered) = oneshot::channel();
        let job = move |app: &mut App| {
            let (_place, started) = (place, Instant::now());
            if !answer.is_closed() {
                let result =
                    work(app, &|| if answer.is_closed() { f64::INFINITY } else { started.elapsed().as_secs_f64() });
                answer.send(result).ok();
            }
        };
        self.queue.send(Box::new(job)).ok()?;
        answered.await.ok()
    }
}
