//! Says in the user's language what is wrong with the arguments.

use std::{error::Error as _, ffi::OsString, num::ParseIntError};

use amazons_words::{Language, say};
use clap::{
    Arg, Command, Error,
    error::{ContextKind, ErrorKind},
};

use crate::failure::Failure;

/// The fault, what the argument at fault is for, and the way to the help.
pub fn explain(error: &Error, root: &Command, arguments: &[OsString], language: Language) -> Failure {
    let command = arguments.iter().skip(1).find_map(|word| root.find_subcommand(word)).unwrap_or(root);
    let at_fault = detail(error, ContextKind::InvalidArg);
    let argument = command.get_arguments().find(|argument| argument.to_string() == at_fault);

    let mut lines = vec![fault(error, argument, language)];
    for kind in [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue] {
        lines.extend(error.get(kind).map(|near| say!(language, "help-suggestion", suggestion = near.to_string())));
    }
    lines.extend(argument.and_then(Arg::get_help).map(|meaning| format!("  {at_fault}  {meaning}")));
    let is_half_quoted = |word: &OsString| word.to_string_lossy().starts_with('\'');
    lines.extend(arguments.iter().any(is_half_quoted).then(|| say!(language, "help-single-quotes")));
    let name = command.get_bin_name().unwrap_or(command.get_name());
    lines.push(say!(language, "help-more", command = format!("{name} --help")));
    Failure::Usage(lines.join("\n"))
}

fn detail(error: &Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}

fn fault(error: &Error, at_fault: Option<&Arg>, language: Language) -> String {
    let argument = detail(error, ContextKind::InvalidArg);
    let value = detail(error, ContextKind::InvalidValue);
    let others = detail(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!(language, "help-no-value", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => match expectation(error, at_fault, language) {
            Some(reason) => {
                say!(language, "help-bad-value-because", value = value, argument = argument, reason = reason)
            }
            None => say!(language, "help-bad-value", value = value, argument = argument),
        },
        ErrorKind::TooManyValues | ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => {
            say!(language, "help-value-count", argument = argument)
        }
        ErrorKind::UnknownArgument => say!(language, "help-unknown-argument", argument = argument),
        ErrorKind::InvalidSubcommand => {
            say!(language, "help-unknown-command", command = detail(error, ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => say!(language, "help-missing", arguments = argument),
        ErrorKind::ArgumentConflict if others == argument => say!(language, "help-repeated", argument = argument),
        ErrorKind::ArgumentConflict => say!(language, "help-conflict", argument = argument, others = others),
        _ => say!(language, "help-unreadable"),
    }
}

/// What the value should have been, where the argument's own text does not say.
fn expectation(error: &Error, argument: Option<&Arg>, language: Language) -> Option<String> {
    let cause = error.source()?;
    if cause.is::<ParseIntError>() {
        return Some(say!(language, "help-expected-whole"));
    }
    // clap gives a range only in its sentence, as in "0 is not in 1..=256".
    if let Some((_, range)) = cause.to_string().split_once(" is not in ") {
        let (least, most) = range.split_once("..")?;
        return Some(match most.strip_prefix('=') {
            Some(most) => say!(language, "help-expected-between", least = least, most = most),
            None => say!(language, "help-expected-from", least = least),
        });
    }
    let name = argument?.get_value_names()?.first()?.as_str();
    let expectations = [
        (say!(language, "help-value-seconds"), say!(language, "help-expected-seconds")),
        (say!(language, "help-value-address"), say!(language, "help-expected-address")),
        ("URL".to_owned(), say!(language, "help-expected-url")),
    ];
    expectations.into_iter().find(|(kind, _)| kind == name).map(|(_, expectation)| expectation)
}
