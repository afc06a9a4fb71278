//! What every command takes from the world: the common options, the date, and Ctrl-C.

use std::{
    hash::{BuildHasher, RandomState},
    sync::atomic::{AtomicBool, Ordering},
};

use amazons_records::Encoding;
use amazons_rules::GameId;
use amazons_words::Language;
use chrono::NaiveDate;
use clap::Args;

use crate::failure::Failure;

/// A seed that nobody chose has six digits, which are easy to copy from a printed sheet.
const SEEDS: u64 = 1_000_000;

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    #[arg(long, global = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

#[derive(Clone, Copy)]
pub struct Context {
    pub language: Language,
    pub encoding: Option<Encoding>,
    pub seed: u64,
    /// Whether that was asked for.
    pub is_seed_given: bool,
    /// The number that was asked for.
    pub given_threads: Option<usize>,
}

impl Context {
    pub fn new(common: Common) -> Context {
        let seed = common.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
        let language = common.lang.unwrap_or_else(locale_language);
        let given_threads = common.threads.map(usize::from);
        if let Some(threads) = given_threads {
            // If the system refuses that many, the default pool serves.
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().ok();
        }
        Context { language, encoding: common.encoding, seed, is_seed_given: common.seed.is_some(), given_threads }
    }

    pub fn threads(&self) -> usize {
        self.given_threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}

pub fn locale_language() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    Language::for_locale(&locale.unwrap_or_default())
}

pub fn today() -> NaiveDate {
    chrono::Local::now().date_naive()
}

/// An identity for a game that begins now. It is new whatever `--seed` says.
pub fn new_game_id() -> GameId {
    GameId(RandomState::new().hash_one(()))
}

/// From now on, Ctrl-C sets the flag instead of ending the program. A second one ends it.
pub fn catch_interrupt() -> &'static AtomicBool {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(Failure::Interrupted.exit_code().into());
        }
    };
    // Without a handler, Ctrl-C still ends the program.
    keeping_nohup(|| ctrlc::set_handler(handler).ok());
    &INTERRUPTED
}

/// Runs `install`, which also takes over the signal of a closed terminal. If `nohup` had that ignored, it stays so.
#[cfg(unix)]
fn keeping_nohup<T>(install: impl FnOnce() -> T) {
    // SAFETY: ignoring a signal installs no handler, so no code can run where it must not.
    let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore_hangup() == libc::SIG_IGN;
    install();
    if was_ignored {
        ignore_hangup();
    }
}

#[cfg(not(unix))]
fn keeping_nohup<T>(install: impl FnOnce() -> T) {
    install();
}
