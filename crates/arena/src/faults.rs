//! Says what a contestant did wrong.

use std::process::ExitStatus;

use amazons_rules::IllegalMove;
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

use crate::{program::SANDBOX_MEBIBYTES, referee::Forfeit, seat::Fault};

/// What is kept of a [`Fault`] besides its description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum FaultKind {
    Illegal,
    Crash,
    Timeout,
    Flood,
    Memory,
}

/// A fault's kind, and its description.
pub fn describe(fault: &Fault, language: Language) -> (FaultKind, String) {
    match fault {
        Fault::Illegal(mv, written, why) => {
            let mut reason = language.illegal(why);
            if let IllegalMove::OffBoard(_) = why {
                reason = format!("{reason} {}", say!(language, "fault-other-board"));
            }
            (FaultKind::Illegal, say!(language, "fault-illegal", played = mv, written = written, reason = reason))
        }
        Fault::Unreadable(text) => (FaultKind::Illegal, say!(language, "fault-unreadable", text = text)),
        Fault::Crash(Some(status)) => (FaultKind::Crash, describe_exit(*status, language)),
        Fault::Crash(None) => (FaultKind::Crash, say!(language, "fault-silent")),
        Fault::CrashAfterMove(status) => {
            (FaultKind::Crash, format!("{} {}", describe_exit(*status, language), say!(language, "fault-after-move")))
        }
        Fault::Restart(kind) => {
            (FaultKind::Crash, say!(language, "fault-restart", reason = language.io_reason(&(*kind).into())))
        }
        Fault::NotReady(word) => (FaultKind::Timeout, say!(language, "fault-not-ready", word = word)),
        Fault::Timeout => (FaultKind::Timeout, say!(language, "fault-timeout")),
        Fault::Mute(None) => (FaultKind::Timeout, say!(language, "fault-mute")),
        Fault::Mute(Some(line)) => (FaultKind::Timeout, say!(language, "fault-unheeded", line = line)),
        Fault::Flood => (FaultKind::Flood, say!(language, "fault-flood")),
        Fault::Memory => (FaultKind::Memory, say!(language, "fault-memory", limit = SANDBOX_MEBIBYTES)),
    }
}

fn describe_exit(status: ExitStatus, language: Language) -> String {
    match status.code() {
        Some(code) => say!(language, "fault-exit", code = code.to_string()),
        None => say!(language, "fault-signal", signal = status.to_string().trim_start_matches("signal: ")),
    }
}

/// The fault, and the end of the program's standard error.
pub fn explain_forfeit(forfeit: &Forfeit, language: Language) -> String {
    let (_, reason) = describe(&forfeit.fault, language);
    with_stderr(reason, &forfeit.stderr, language)
}

pub fn with_stderr(report: String, stderr: &str, language: Language) -> String {
    match stderr.trim_end() {
        "" => report,
        stderr => format!("{report}\n{}\n{stderr}", say!(language, "match-stderr")),
    }
}
