//! What every command needs: the common options, the two outputs, and the ways to fail.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use amazons_words::Language;
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::Common;

pub enum Failure {
    /// Bad input, or a file that cannot be read or written.
    Input(String),
    /// Options that make no sense.
    Usage(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
    Interrupted,
}

impl Failure {
    /// Says on standard error what went wrong, if there is anything to say.
    pub fn report(&self) {
        if let Failure::Input(message) | Failure::Usage(message) = self {
            warn(message);
        }
    }
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == io::ErrorKind::BrokenPipe { Failure::ClosedPipe } else { Failure::Input(error.to_string()) }
    }
}

pub struct Context {
    pub language: Language,
    pub seed: u64,
    /// The number that was asked for.
    pub given_threads: Option<usize>,
}

impl Context {
    pub fn new(common: Common) -> Context {
        // Six digits are easy to copy from a printed sheet.
        let seed = common.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let language = common.lang.unwrap_or_else(locale_language);
        let given_threads = common.threads.map(usize::from);
        if let Some(threads) = given_threads {
            // If the system refuses that many, the default pool serves.
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().ok();
        }
        Context { language, seed, given_threads }
    }

    pub fn threads(&self) -> usize {
        self.given_threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}

fn locale_language() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    Language::for_locale(&locale.unwrap_or_default())
}

/// A text without the control characters that a name or a comment may have brought in.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// Writes a line of results.
pub fn print(text: impl ToString) -> Result {
    write_out((printable(&text.to_string()) + "\n").as_bytes())
}

pub fn write_out(bytes: &[u8]) -> Result {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}

/// Writes a line to standard error. If even that fails, there is nobody to tell.
pub fn warn(text: &str) {
    writeln!(io::stderr(), "{}", printable(text)).ok();
}

/// A bar on standard error, which shows only on a terminal and vanishes when dropped.
pub fn progress(length: Option<usize>) -> ProgressBar {
    let template = if length.is_some() { "{bar:30} {pos}/{len} {elapsed} {msg}" } else { "{spinner} {elapsed} {msg}" };
    let bar = length.map_or_else(ProgressBar::new_spinner, |length| ProgressBar::new(length as u64));
    bar.with_style(ProgressStyle::with_template(template).expect("a valid template"))
}

/// From now on, Ctrl-C sets the flag instead of ending the program. A second one ends it.
pub fn catch_interrupt() -> &'static AtomicBool {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    };
    // Without a handler, Ctrl-C still ends the program.
    ctrlc::set_handler(handler).ok();
    &INTERRUPTED
}
