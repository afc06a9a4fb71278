//! Who is watching what, and who is there. None of it is stored.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use amazons_rooms::{RoomView, Topic};
use serde::Serialize;
use tokio::sync::watch;

#[derive(Default)]
pub struct Hub {
    topics: Mutex<HashMap<Topic, Audience>>,
}

#[derive(Default)]
struct Audience {
    bell: watch::Sender<()>,
    watchers: usize,
    /// The seat of each connection that has one.
    seats: Vec<u32>,
}

/// A view, with the seats whose holders are connected.
#[derive(Serialize)]
pub struct Attended {
    #[serde(flatten)]
    view: RoomView,
    present: Vec<u32>,
}

/// One connection's interest in a topic. It ends when it is dropped.
pub struct Watch {
    hub: Arc<Hub>,
    topic: Topic,
    seat: Option<u32>,
    bell: watch::Receiver<()>,
}

impl Hub {
    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, Audience>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn announce(&self, changed: &[Topic]) {
        let topics = self.topics();
        for audience in changed.iter().filter_map(|topic| topics.get(topic)) {
            audience.bell.send_replace(());
        }
    }

    pub fn announce_all(&self) {
        for audience in self.topics().values() {
            audience.bell.send_replace(());
        }
    }

    /// With a seat, the topic's other watchers learn that its holder is there.
    pub fn watch(self: &Arc<Hub>, topic: Topic, seat: Option<u32>) -> Watch {
        let mut topics = self.topics();
        let audience = topics.entry(topic).or_default();
        audience.watchers += 1;
        if let Some(seat) = seat {
            audience.seats.push(seat);
            audience.bell.send_replace(());
        }
        Watch { hub: Arc::clone(self), topic, seat, bell: audience.bell.subscribe() }
    }

    pub fn attended(&self, view: RoomView) -> Attended {
        let mut present = self.topics().get(&view.topic()).map(|audience| audience.seats.clone()).unwrap_or_default();
        present.sort_unstable();
        present.dedup();
        Attended { view, present }
    }
}

impl Watch {
    /// What has changed so far is about to be looked at.
    pub fn mark_seen(&mut self) {
        self.bell.mark_unchanged();
    }

    /// Waits until the topic has changed since the last wait.
    pub async fn changed(&mut self) {
        self.bell.changed().await.expect("the audience lasts as long as its watchers");
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut topics = self.hub.topics();
        let Some(audience) = topics.get_mut(&self.topic) else { return };
        if let Some(index) = audience.seats.iter().position(|&seat| Some(seat) == self.seat) {
            audience.seats.swap_remove(index);
            audience.bell.send_replace(());
        }
        audience.watchers -= 1;
        if audience.watchers == 0 {
            topics.remove(&self.topic);
        }
    }
}
