//! What all routes share.

use std::{net::SocketAddr, sync::Arc, thread::JoinHandle};

use amazons_rooms::Rooms;
use amazons_words::Language;

use crate::{
    actor::RoomsActor, contact::Contact, hub::Hub, limits::Limits, log::Log, owner::Owner, pool::Pool,
    public_url::PublicUrl, visitor::KnownSeats,
};

/// A tap takes about a millisecond, so a few threads serve a whole school.
const MAX_TAP_THREADS: usize = 4;

/// How to serve.
pub struct Settings {
    /// Where a reverse proxy offers the server.
    pub public_url: Option<PublicUrl>,
    /// The person at this computer, if the server has one.
    pub owner: Option<Owner>,
    /// The searches that one visitor may run at once.
    pub cores: usize,
    /// The language of the log.
    pub language: Language,
    /// Where the server notes invitations, and the devices that connect.
    pub contact: Arc<Contact>,
}

pub struct Shared {
    pub settings: Settings,
    /// Where it listens.
    pub bound: SocketAddr,
    pub searches: Pool,
    /// Searches that take what they are given have a pool of their own, so that no game waits for them.
    pub analyses: Pool,
    /// So do taps, which must never wait behind a search.
    pub taps: Pool,
    /// Calls that need much memory.
    pub bulk: Pool,
    pub rooms: RoomsActor,
    pub hub: Arc<Hub>,
    pub seats: KnownSeats,
    pub limits: Limits,
    pub log: Log,
}

impl Shared {
    pub fn start(settings: Settings, bound: SocketAddr, rooms: Rooms) -> (Shared, JoinHandle<()>) {
        let hub = Arc::new(Hub::default());
        let log = Log::start();
        let (rooms, thread) = RoomsActor::start(rooms, Arc::clone(&hub), log.clone(), settings.language);
        let shared = Shared {
            searches: Pool::with_spares(settings.cores),
            analyses: Pool::with_spares(settings.cores.div_ceil(2)),
            taps: Pool::with_spares(settings.cores.min(MAX_TAP_THREADS)),
            bulk: Pool::single(),
            seats: KnownSeats::default(),
            limits: Limits::default(),
            settings,
            bound,
            rooms,
            hub,
            log,
        };
        (shared, thread)
    }
}
