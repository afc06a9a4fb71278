//! Who can play in a match.

use std::{
    io,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Limits, Random, Stop, Strength};
use amazons_rules::Move;

use crate::{
    botzone,
    deadlines::thinking_time,
    log::Log,
    process::Launch,
    program::Program,
    seat::{Fault, Reply, Seat, Turn},
    uci,
};

/// Botzone gives bots in these languages so many times the time. Each is known by its program's name or its files.
const SLOW_LANGUAGES: [(&str, &str, f64); 2] = [("python", ".py", 6.0), ("java", ".jar", 3.0)];

/// A contestant, as it is named on the command line: `random`, `1` to `9`, `best`, `uci:COMMAND`,
/// `botzone:COMMAND` or `botzone-json:COMMAND`. A command is split into words as a shell would, and run directly.
#[derive(Clone, Debug)]
pub struct Contestant {
    /// What it is called: at first the text that it was read from.
    pub name: String,
    /// That text.
    pub command: String,
    /// The folder of its program is its own, and not just where it runs.
    has_own_folder: bool,
    /// The names and values of UCI options.
    pub options: Vec<(String, String)>,
    /// The contestant gets this many times the time.
    pub time_factor: f64,
    /// If its program cannot be started, it loses the game, instead of stopping all play.
    pub may_be_absent: bool,
    kind: Kind,
    /// What a Botzone bot keeps from game to game.
    memory: Arc<botzone::Memory>,
}

#[derive(Clone, Debug)]
enum Kind {
    Random,
    Own(Strength),
    Uci(Program),
    Botzone(botzone::Format, Program),
}

/// The text names no contestant.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("expected random, 1 to 9, best, uci:COMMAND, botzone:COMMAND or botzone-json:COMMAND")]
pub struct ContestantError;

impl FromStr for Contestant {
    type Err = ContestantError;

    fn from_str(text: &str) -> Result<Contestant, ContestantError> {
        let program = |command| Program::parse(command).ok_or(ContestantError);
        let kind = match text.split_once(':') {
            Some(("uci", command)) => Kind::Uci(program(command)?),
            Some(("botzone", command)) => Kind::Botzone(botzone::Format::Simple, program(command)?),
            Some(("botzone-json", command)) => Kind::Botzone(botzone::Format::Json, program(command)?),
            None if text == "random" => Kind::Random,
            _ => Kind::Own(text.parse().map_err(|_| ContestantError)?),
        };
        let time_factor = if let Kind::Botzone(_, program) = &kind { botzone_time_factor(&program.words) } else { 1.0 };
        let name = text.to_owned();
        Ok(Contestant {
            name,
            command: text.to_owned(),
            has_own_folder: false,
            options: Vec::new(),
            time_factor,
            may_be_absent: false,
            kind,
            memory: Arc::default(),
        })
    }
}

fn botzone_time_factor(command: &[String]) -> f64 {
    let file_names = || command.iter().filter_map(|word| Path::new(word).file_stem()?.to_str());
    let is_in = |program: &str, extension: &str| {
        let is_program = |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit()) == program;
        file_names().any(is_program) || command.iter().any(|word| word.ends_with(extension))
    };
    let language = SLOW_LANGUAGES.into_iter().find(|(program, extension, _)| is_in(program, extension));
    language.map_or(1.0, |(_, _, factor)| factor)
}

impl Contestant {
    /// Whether the contestant is a Botzone bot, which plays only on that site's board.
    pub fn is_botzone(&self) -> bool {
        matches!(self.kind, Kind::Botzone(..))
    }

    /// Whether it is a UCI program, and so can take options.
    pub fn is_uci(&self) -> bool {
        matches!(self.kind, Kind::Uci(_))
    }

    /// Whether it has shown itself to be a Botzone bot that keeps running between its turns.
    pub(crate) fn is_long_running(&self) -> bool {
        self.memory.is_long_running()
    }

    pub(crate) fn forget_global_data(&self) {
        self.memory.lock().global_data = None;
    }

    /// Has its program run in `folder`, or in a folder of its `own` that is found from there. The files in that are
    /// a part of it.
    pub fn run_in(&mut self, folder: &Path, own: Option<&Path>) {
        if let Some(own) = own {
            self.command = format!("{} ({})", self.command, own.display());
            self.has_own_folder = true;
        }
        if let Some(program) = self.program_mut() {
            program.folder = Some(own.map_or(folder.to_owned(), |own| folder.join(own)));
        }
    }

    fn program(&self) -> Option<&Program> {
        if let Kind::Uci(program) | Kind::Botzone(_, program) = &self.kind { Some(program) } else { None }
    }

    pub(crate) fn program_mut(&mut self) -> Option<&mut Program> {
        if let Kind::Uci(program) | Kind::Botzone(_, program) = &mut self.kind { Some(program) } else { None }
    }

    pub(crate) fn has_own_folder(&self) -> bool {
        self.has_own_folder
    }

    pub(crate) fn working_folder(&self) -> Option<PathBuf> {
        self.program()?.working_folder().ok()
    }

    /// Whether it is a program in a sandbox.
    pub fn is_shut_in(&self) -> bool {
        self.program().is_some_and(|program| program.sandbox.is_some())
    }

    /// The first word of its command. If that is a path, it is given from the current folder.
    pub(crate) fn program_path(&self) -> String {
        self.program().map_or(self.name.clone(), |program| program.path().display().to_string())
    }

    /// The files and folders that its command and its settings name.
    pub(crate) fn own_paths(&self) -> Vec<PathBuf> {
        let Some(program) = self.program() else { return Vec::new() };
        let named = program.named_paths(self.options.iter().map(|(_, value)| value));
        let own_file = program.locate().filter(|_| program.is_own_file(&named));
        let own_folder = program.working_folder().ok().filter(|_| self.has_own_folder);
        own_file.into_iter().chain(named).chain(own_folder).collect()
    }

    /// Seats the contestant for one game, which starts its program if it has one.
    pub(crate) fn seat(&self, seed: u64, log: Option<Log>) -> io::Result<Box<dyn Seat>> {
        match self.start(seed, log) {
            Err(error) if self.may_be_absent => Ok(Box::new(Absent(error.kind()))),
            started => started,
        }
    }

    fn start(&self, seed: u64, log: Option<Log>) -> io::Result<Box<dyn Seat>> {
        let launch = |program: &Program| Launch { program: program.clone(), log };
        Ok(match &self.kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Own(strength) => Box::new(Own { engine: Engine::default(), strength: *strength, seed }),
            Kind::Uci(program) => Box::new(uci::Client::start(&launch(program), &self.options)?),
            Kind::Botzone(format, program) => {
                Box::new(botzone::Client::new(*format, launch(program), self.memory.clone())?)
            }
        })
    }
}

/// Stands for a program that could not be started, for this reason.
struct Absent(io::ErrorKind);

impl Seat for Absent {
    fn choose(&mut self, _: Turn) -> Result<Reply, Fault> {
        Err(Fault::Restart(self.0))
    }
}

fn own_reply(mv: Option<Move>, time: Duration, score: Option<i32>) -> Reply {
    let mv = mv.expect("the game goes on");
    Reply { mv, time, score, written: mv.to_string() }
}

impl Seat for Random {
    fn choose(&mut self, turn: Turn) -> Result<Reply, Fault> {
        let moves: Vec<Move> = turn.game.position().moves().collect();
        Ok(own_reply(self.pick(&moves), Duration::ZERO, None))
    }
}

/// This project's own engine, in the referee's process.
struct Own {
    engine: Engine,
    strength: Strength,
    seed: u64,
}

impl Seat for Own {
    fn choose(&mut self, turn: Turn) -> Result<Reply, Fault> {
        let started = Instant::now();
        let position = turn.game.position();
        let is_called_off = || turn.stop.is_interrupted();
        let stop = Stop::after_time(thinking_time(turn.time.planned(position)), &started)
            .or_after_work(turn.time.control.nodes.unwrap_or(u64::MAX))
            .with_signal(&is_called_off);
        if self.strength == Strength::Best && !self.engine.oracle().knows(position) {
            let analysis = self.engine.analyse(position, &Limits::new(stop));
            let score = uci::score(analysis.outlook(), position.turn());
            return Ok(own_reply(analysis.best(), started.elapsed(), Some(score)));
        }
        let mv = self.engine.choose_move(position, self.strength, self.seed, stop);
        Ok(own_reply(mv, started.elapsed(), None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn botzone_bots_in_slow_languages_get_more_time() {
        for (text, factor) in [
            ("botzone:/usr/bin/python3.11 bot", 6.0),
            ("botzone-json:./bot.py", 6.0),
            ("botzone:bwrap --unshare-all java Main", 3.0),
            ("botzone:./javanese", 1.0),
            ("uci:python3 bot.py", 1.0),
        ] {
            assert_eq!(text.parse::<Contestant>().unwrap().time_factor, factor, "{text}");
        }
    }
}
