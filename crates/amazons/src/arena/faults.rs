//! Says why a contestant cannot play.

use amazons_arena::{NoSandbox, Unfit, Unfitness};
use amazons_words::{Language, say};

use crate::failure::Failure;

pub fn explain_unfit(Unfit { name, why }: Unfit, language: Language) -> Failure {
    Failure::Input(match why {
        Unfitness::NotBotzone => return Failure::Usage(say!(language, "match-wrong-board")),
        Unfitness::Start(program, error) => {
            let reason = language.io_reason(&error);
            let refusal = say!(language, "match-cannot-start", name = name, program = program, reason = reason);
            let is_denied = error.kind() == std::io::ErrorKind::PermissionDenied;
            if is_denied { format!("{refusal}\n{}", say!(language, "match-not-executable")) } else { refusal }
        }
        Unfitness::NoVariant => say!(language, "unfit-variant", name = name),
        Unfitness::Board(start, shown) => {
            say!(language, "unfit-board", name = name, size = start.size(), position = *start, shown = shown)
        }
        Unfitness::UnknownOption(option) => say!(language, "unfit-option", name = name, option = option),
    })
}

pub fn explain_no_sandbox(why: NoSandbox, language: Language) -> Failure {
    Failure::Input(match why {
        NoSandbox::Unsupported => say!(language, "sandbox-unsupported"),
        NoSandbox::Missing => say!(language, "sandbox-missing"),
        NoSandbox::Refused(reason) => say!(language, "sandbox-refused", reason = reason),
    })
}
