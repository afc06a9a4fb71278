//! What all routes share.

use std::{sync::Arc, thread::JoinHandle};

use amazons_rooms::Rooms;
use amazons_words::Language;
use tokio::sync::Semaphore;

use crate::{actor::RoomsActor, hub::Hub, limits::Limits, log::Log, pool::Pool, public_url::PublicUrl};

/// A tap takes about a millisecond, so a few threads serve a whole school.
const MAX_TAP_THREADS: usize = 4;
/// The large calls that may be in memory at once.
pub const MAX_UPLOADS: usize = 8;

/// How to serve.
pub struct Settings {
    /// Whether other devices may name this one by its address.
    pub lan: bool,
    /// Where a reverse proxy offers the server.
    pub public_url: Option<PublicUrl>,
    /// The address that other devices on this network can use, if there is one.
    pub lan_address: Option<String>,
    /// The threads for searches.
    pub cores: usize,
    /// The language of the log.
    pub language: Language,
}

pub struct Shared {
    pub settings: Settings,
    pub searches: Pool,
    /// Live analysis takes what it is given, so its deep searches have a pool of their own, and no game waits for them.
    pub analyses: Pool,
    /// Taps have a pool of their own, so that they never wait behind a search.
    pub taps: Pool,
    pub uploads: Semaphore,
    pub rooms: RoomsActor,
    pub hub: Arc<Hub>,
    pub limits: Limits,
    pub log: Log,
}

impl Shared {
    pub fn start(settings: Settings, rooms: Rooms) -> (Shared, JoinHandle<()>) {
        let hub = Arc::new(Hub::default());
        let log = Log::start();
        let (rooms, thread) = RoomsActor::start(rooms, Arc::clone(&hub), log.clone(), settings.language);
        let shared = Shared {
            searches: Pool::new(settings.cores),
            analyses: Pool::new(settings.cores.div_ceil(2)),
            taps: Pool::new(settings.cores.min(MAX_TAP_THREADS)),
            uploads: Semaphore::new(MAX_UPLOADS),
            limits: Limits::default(),
            settings,
            rooms,
            hub,
            log,
        };
        (shared, thread)
    }
}
