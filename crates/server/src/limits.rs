//! What one visitor may spend. docs/hosting.md repeats the main numbers; a class of forty stays far inside all of them.

use std::time::Duration;

use amazons_api::MAX_ANSWER_BYTES;

use crate::{quota::Quota, rate::Rate};

const KIBIBYTE: usize = 1 << 10;
const MEBIBYTE: usize = 1 << 20;
/// A body of this size is part of the cost of its connection.
const TINY_BODY: usize = 2 * KIBIBYTE;
const SMALL_BODY: usize = 64 * KIBIBYTE;
/// The largest view of a class is half of this.
const SMALL_ANSWER: usize = 256 * KIBIBYTE;

pub struct Limits {
    pub requests: Rate,
    /// The page's own files, of which a visit takes a couple of hundred.
    pub files: Rate,
    /// New games and classes. Rematches and pairings are limited by the store alone.
    pub creating: Rate,
    /// Unknown codes and wrong tokens.
    pub guessing: Rate,
    /// Lines in the log, so that a flood of refusals cannot fill the disk.
    pub logging: Rate,
    pub connections: Quota,
    /// Requests that have no answer yet.
    pub unanswered: Quota,
    /// WebSockets that have yet to say whose they are.
    pub greetings: Quota,
    /// The others, each by the weight of its view.
    pub sockets: Quota,
    /// The requests that are with the rooms. They make one batch, which everyone's next move waits for.
    pub light_work: Quota,
    pub heavy_work: Quota,
    /// Classes whose games are all being written out.
    pub archives: Quota,
    /// The bytes of requests and of answers that are in memory. Large ones have their own, so as to hold up no tap.
    small_bodies: Quota,
    /// These are apart, since an upload can be held up at will, and a change that is made must get its answer.
    small_answers: Quota,
    large_bodies: Quota,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            requests: Rate::new(3000, Duration::from_millis(1)),
            files: Rate::new(20_000, Duration::from_millis(1)),
            creating: Rate::new(200, Duration::from_secs(10)),
            guessing: Rate::new(200, Duration::from_secs(3)),
            logging: Rate::new(500, Duration::from_secs(1)),
            connections: Quota::new(600, 1200, 6000),
            unanswered: Quota::new(200, 800, 1200),
            greetings: Quota::new(200, 400, 1000),
            sockets: Quota::new(100, 1000, 6000),
            light_work: Quota::new(4, 8, 200),
            heavy_work: Quota::new(1, 1, 4),
            archives: Quota::new(1, 1, 2),
            small_bodies: Quota::new(MEBIBYTE, 4 * MEBIBYTE, 8 * MEBIBYTE),
            small_answers: Quota::new(2 * MEBIBYTE, 8 * MEBIBYTE, 12 * MEBIBYTE),
            large_bodies: Quota::new(MAX_ANSWER_BYTES, 24 * MEBIBYTE, 44 * MEBIBYTE),
        }
    }
}

impl Limits {
    /// The quota that a body of so many bytes is taken from, if any.
    pub fn for_body(&self, bytes: usize) -> Option<&Quota> {
        (bytes > TINY_BODY).then_some(if bytes > SMALL_BODY { &self.large_bodies } else { &self.small_bodies })
    }

    /// The same for an answer.
    pub fn for_answer(&self, bytes: usize) -> Option<&Quota> {
        (bytes > TINY_BODY).then_some(if bytes > SMALL_ANSWER { &self.large_bodies } else { &self.small_answers })
    }
}
