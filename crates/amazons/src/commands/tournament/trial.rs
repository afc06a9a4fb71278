//! Tries each contestant once, so that a mistyped path costs seconds.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use amazons_arena::{Contestant, Control, Fault, Opponent, Unfitness, explain_forfeit};
use amazons_engine::Stop;
use amazons_rules::Line;
use amazons_words::{Language, say};
use rayon::prelude::*;

use crate::{
    arena::explain_unfit,
    failure::{Failure, Result},
    output::{progress, report, warn},
};

/// Reports all that fail. One that answers, however badly, may play; one that does not, only if `keeps_broken`.
pub fn try_all(
    contestants: &[&Contestant],
    control: Control,
    game: &Line,
    keeps_broken: bool,
    interrupted: &AtomicBool,
    language: Language,
) -> Result {
    let is_interrupted = || interrupted.load(Relaxed);
    let stop = Stop::NEVER.with_signal(&is_interrupted);
    let bar = progress(Some(contestants.len())).with_message(say!(language, "trial-running"));
    let trials =
        contestants.par_iter().with_max_len(1).map(|contestant| Opponent::trial(contestant, control, game, stop));
    let results: Vec<_> = trials.inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    if is_interrupted() {
        return Err(Failure::Interrupted);
    }

    let mut unfit_count = 0;
    let mut broken = Vec::new();
    for (contestant, result) in contestants.iter().zip(results) {
        match result {
            Ok(None) => {}
            Ok(Some(forfeit)) => {
                if matches!(forfeit.fault, Fault::Crash(_) | Fault::CrashAfterMove(_) | Fault::NotReady(_)) {
                    broken.push(contestant.name.as_str());
                }
                let heading = say!(language, "trial-failed", name = contestant.name);
                warn(&format!("{heading} {}", explain_forfeit(&forfeit, language)));
            }
            Err(unfit) => {
                match unfit.why {
                    Unfitness::Start(..) => broken.push(contestant.name.as_str()),
                    _ => unfit_count += 1,
                }
                report(&explain_unfit(unfit, language));
            }
        }
    }
    if unfit_count > 0 {
        Err(Failure::Input(say!(language, "trial-unfit")))
    } else if !broken.is_empty() && !keeps_broken {
        Err(Failure::Input(say!(language, "trial-broken", names = broken.join(", "))))
    } else {
        Ok(())
    }
}
