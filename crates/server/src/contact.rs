//! Whether other devices get through to this computer.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// What has happened on the network that the computer is now on.
#[derive(Default)]
pub struct Contact(Mutex<Progress>);

#[derive(Default)]
enum Progress {
    #[default]
    Idle,
    InvitedAt(Instant),
    Reached,
}

impl Contact {
    /// How long it is since an invitation was shown, if no other device has connected.
    pub fn waited_in_vain(&self) -> Option<Duration> {
        let Progress::InvitedAt(moment) = *self.progress() else { return None };
        Some(moment.elapsed())
    }

    /// Starts again, as on another network.
    pub fn forget(&self) {
        *self.progress() = Progress::Idle;
    }

    pub(crate) fn note_invitation(&self) {
        let mut progress = self.progress();
        if matches!(*progress, Progress::Idle) {
            *progress = Progress::InvitedAt(Instant::now());
        }
    }

    pub(crate) fn note_device(&self) {
        *self.progress() = Progress::Reached;
    }

    pub(crate) fn is_made(&self) -> bool {
        matches!(*self.progress(), Progress::Reached)
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_lasts_from_an_invitation_to_the_first_device_on_each_network() {
        let contact = Contact::default();
        for _network in 0..2 {
            assert!(contact.waited_in_vain().is_none() && !contact.is_made());
            contact.note_invitation();
            assert!(contact.waited_in_vain().is_some());
            contact.note_device();
            contact.note_invitation();
            assert!(contact.waited_in_vain().is_none() && contact.is_made());
            contact.forget();
        }
    }
}
