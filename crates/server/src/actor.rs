//! The one thread that holds the rooms. Requests that arrive while it waits for the disk make its next batch.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use amazons_rooms::{Moment, Notice, Refusal, Reply, Request, Rooms, Trouble};
use amazons_words::Language;
use tokio::sync::{oneshot, watch};

use crate::{failure::Failure, hub::Hub, log::Log, quota::Permit};

/// A clock is seen to have run out within this time.
const TICK: Duration = Duration::from_millis(100);

enum Message {
    /// With its turn, which lasts until it is served even if its client has left.
    Ask(Request, oneshot::Sender<Result<Reply, Refusal>>, Permit),
    Stop,
}

pub struct RoomsActor {
    inbox: Sender<Message>,
    trouble: watch::Receiver<Option<Trouble>>,
}

impl RoomsActor {
    pub fn start(mut rooms: Rooms, hub: Arc<Hub>, log: Log, language: Language) -> (RoomsActor, JoinHandle<()>) {
        let (inbox, messages) = channel();
        let (health, trouble) = watch::channel(rooms.trouble());
        let thread = thread::spawn(move || {
            let started = Instant::now();
            let mut logged = None;
            while let Some(notices) = serve_batch(&mut rooms, &messages, &hub, &health, started) {
                notices.iter().for_each(|notice| log.write(&notice.text(language)));
                let before = std::mem::replace(&mut logged, rooms.trouble());
                if let Some(trouble) = logged.filter(|&now| Some(now) != before) {
                    log.write(&trouble.text(language));
                }
            }
            // All that was acknowledged is stored already, so a failure here loses nothing.
            rooms.close().ok();
        });
        (RoomsActor { inbox, trouble }, thread)
    }

    pub async fn ask(&self, request: Request, turn: Permit) -> Result<Reply, Failure> {
        let (sender, reply) = oneshot::channel();
        self.inbox.send(Message::Ask(request, sender, turn)).map_err(|_| Failure::Crashed)?;
        Ok(reply.await.map_err(|_| Failure::Crashed)??)
    }

    pub fn check_health(&self) -> Result<(), Failure> {
        self.trouble.has_changed().map_err(|_| Failure::Crashed)?;
        self.trouble.borrow().map_or(Ok(()), |trouble| Err(Refusal::Storage(trouble).into()))
    }

    /// The thread ends once it has served what was asked before.
    pub fn stop(&self) {
        self.inbox.send(Message::Stop).ok();
    }
}

/// Returns what there is for the log, unless it is time to stop.
fn serve_batch(
    rooms: &mut Rooms,
    messages: &Receiver<Message>,
    hub: &Hub,
    health: &watch::Sender<Option<Trouble>>,
    started: Instant,
) -> Option<Vec<Notice>> {
    let mut goes_on = true;
    let mut requests = Vec::new();
    let mut askers = Vec::new();
    for message in messages.recv_timeout(TICK).into_iter().chain(messages.try_iter()) {
        match message {
            Message::Ask(request, asker, turn) => {
                requests.push(request);
                askers.push((asker, turn));
            }
            Message::Stop => goes_on = false,
        }
    }
    let now = chrono::Local::now();
    let served =
        rooms.serve(&requests, Moment { elapsed: started.elapsed(), unix: now.timestamp(), today: now.date_naive() });
    // Whoever is told of trouble must find health bad already.
    health.send_replace(rooms.trouble());
    if served.is_all_stale {
        hub.announce_all()
    } else {
        hub.announce(&served.changed)
    }
    for ((asker, _turn), reply) in askers.into_iter().zip(served.replies) {
        // A client that has left learns the outcome when it comes back.
        asker.send(reply).ok();
    }
    goes_on.then_some(served.notices)
}
