//! The options that say how contestants play.

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
    time::Duration,
};

use amazons_arena::{Conditions, Contest, Contestant, Control, Event, Openings, Referee, shut_in};
use amazons_rules::{Line, Position, Preset, TimeControl};
use amazons_words::{Language, one_line, say};
use clap::value_parser;
use serde_json::json;

use super::faults::explain_no_sandbox;
use crate::{
    backup,
    context::{Context, catch_interrupt},
    failure::{Failure, Result},
    files, input,
    options::{Board, seconds},
    output::warn,
};

const USUAL_TIME: Duration = Duration::from_secs(1);
/// With a limit on nodes, the time only catches a program that hangs.
const DEADLINE_WITH_NODES: Duration = Duration::from_secs(60);
/// Where speed is not the point, a program may be this late.
const LENIENT_MARGIN: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Sandbox {
    #[arg(long)]
    sandbox: bool,
}

impl Sandbox {
    pub fn apply(&self, field: &mut [Contestant], language: Language) -> Result {
        if self.sandbox { shut_in(field).map_err(|why| explain_no_sandbox(why, language)) } else { Ok(()) }
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Times {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[arg(long, value_name = "SECONDS[+INCREMENT]", value_parser = clock)]
    pub clock: Option<TimeControl>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Terms of play")]
pub struct Terms {
    #[command(flatten)]
    pub times: Times,
    #[arg(long, value_name = "SECONDS", default_value = "0.5", value_parser = seconds)]
    margin: Duration,
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    startup: Duration,
    #[arg(long, value_name = "MOVES")]
    opening: Option<usize>,
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    openings: Option<PathBuf>,
    #[arg(long)]
    adjudicate: bool,
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    #[command(flatten)]
    pub sandbox: Sandbox,
    #[command(flatten)]
    board: Board,
}

/// `SECONDS` or `SECONDS+INCREMENT`.
pub fn clock(text: &str) -> std::result::Result<TimeControl, &'static str> {
    let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
    let increment = if increment.trim().parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(increment.trim()) };
    match (seconds(initial.trim()), increment) {
        (Ok(initial), Ok(increment)) => Ok(TimeControl { initial, increment }),
        _ => Err("not a clock"),
    }
}

pub fn usual_board<'a>(contestants: impl IntoIterator<Item = &'a Contestant>) -> Preset {
    if contestants.into_iter().any(Contestant::is_botzone) { Preset::Botzone } else { Preset::Paper }
}

/// So much time for a move, which only a program that hangs will overstep.
pub fn lenient_control(time: Duration) -> Control {
    Control { move_time: Some(time), clock: None, nodes: None, margin: LENIENT_MARGIN, startup: LENIENT_MARGIN }
}

impl Terms {
    pub fn control(&self, Times { time, clock, nodes }: Times) -> Control {
        let usual_time = if nodes.is_some() { DEADLINE_WITH_NODES } else { USUAL_TIME };
        let move_time = time.or(clock.is_none().then_some(usual_time));
        Control { move_time, clock, nodes, margin: self.margin, startup: self.startup }
    }

    /// These terms for a field. From now on Ctrl-C stops its play.
    pub fn contest<'a>(
        &self,
        field: &'a [Contestant],
        openings: &'a Openings,
        context: &Context,
    ) -> Result<Contest<'a>> {
        let language = context.language;
        if let Some(folder) = &self.log {
            fs::create_dir_all(folder)
                .map_err(|error| Failure::Input(files::cannot_write(folder, &error, language)))?;
        }
        Ok(Contest {
            field,
            controls: vec![self.control(self.times); field.len()],
            openings,
            opens_for_botzone: self.opening.is_some() || self.openings.is_some(),
            referee: Referee {
                parallel: context.threads(),
                adjudicates: self.adjudicate,
                keeps_logs: self.log.is_some(),
            },
            language,
            stop: catch_interrupt(),
        })
    }

    /// Keeps the log of a game, beside any of an earlier run.
    pub fn write_log(&self, Event { game, log }: &Event, language: Language) -> Result {
        let Some((folder, log)) = self.log.as_ref().zip(*log) else { return Ok(()) };
        let path = folder.join(format!("game-{}.log", game.game));
        let [white, black] = [&game.white, &game.black].map(|name| one_line(name));
        let created = File::create_new(&path).or_else(|_| backup::create_beside(&path, "new").map(|(file, _)| file));
        let written =
            created.and_then(|mut file| file.write_all(format!("white: {white}\nblack: {black}\n{log}").as_bytes()));
        written.map_err(|error| Failure::Input(files::cannot_write(&path, &error, language)))
    }

    /// The board, the time and the openings, in a sentence each.
    pub fn describe(&self, contest: &Contest) -> String {
        let language = contest.language;
        let start = contest.openings.start();
        let Control { move_time, clock, nodes, .. } = contest.controls[0];
        let seconds = |time: Duration| time.as_secs_f64().to_string();
        let openings = match contest.openings {
            Openings::Listed(games) => say!(language, "terms-listed", count = games.len()),
            Openings::Random(..) if !contest.opens_for_botzone && contest.field.iter().any(Contestant::is_botzone) => {
                say!(language, "terms-botzone")
            }
            Openings::Random(_, length) => say!(language, "terms-random", count = length),
        };
        let sentences = [
            Some(say!(language, "terms-board", size = start.size(), position = start)),
            move_time.filter(|_| nodes.is_none()).map(|time| say!(language, "terms-time", seconds = seconds(time))),
            clock.map(|clock| {
                say!(language, "terms-clock", initial = seconds(clock.initial), increment = seconds(clock.increment))
            }),
            nodes.map(|nodes| say!(language, "terms-nodes", nodes = nodes)),
            Some(openings),
            contest.field.iter().any(Contestant::is_shut_in).then(|| say!(language, "terms-sandbox")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The openings for these contestants.
    pub fn openings(&self, contestants: &[Contestant], context: &Context) -> Result<Openings> {
        let language = context.language;
        let usual = usual_board(contestants);
        let openings = match &self.openings {
            Some(path) => Openings::Listed(self.read_openings(path, usual, context)?),
            None => {
                let start = self.board.start_or(usual, language)?;
                self.opening.map_or(Openings::usual(start), |length| Openings::Random(start, length))
            }
        };
        let starts: Vec<Position> = match &openings {
            Openings::Listed(games) => games.iter().map(|game| *game.start()).collect(),
            Openings::Random(start, _) => vec![*start],
        };
        if usual == Preset::Botzone {
            if starts.iter().any(|&start| start != Position::botzone()) {
                return Err(Failure::Usage(say!(language, "match-wrong-board")));
            }
            if self.openings.is_some() || self.opening.is_some_and(|length| length > 0) {
                warn(&say!(language, "botzone-opening"));
            }
        }
        if self.adjudicate && Referee::would_adjudicate(&starts[0]) {
            return Err(Failure::Usage(say!(language, "adjudicate-at-once")));
        }
        Ok(openings)
    }

    fn read_openings(&self, path: &std::path::Path, usual: Preset, context: &Context) -> Result<Vec<Line>> {
        let records = input::read_all(path, &self.board.or(usual), context)?;
        let games: Vec<Line> = records.iter().map(|record| record.main_line()).collect();
        match games.iter().position(|game| game.position().winner().is_some()) {
            Some(index) => {
                let path = path.display().to_string();
                Err(Failure::Input(say!(context.language, "opening-over", path = path, number = index + 1)))
            }
            None => Ok(games),
        }
    }

    /// What must be the same in all games of one tournament, by the option that sets it.
    pub fn conditions(&self, openings: &Openings) -> Conditions {
        let Control { move_time, clock, nodes, .. } = self.control(self.times);
        let clock = clock.map(|clock| format!("{}+{}", clock.initial.as_secs_f64(), clock.increment.as_secs_f64()));
        let (start, listed) = match openings {
            Openings::Random(start, _) => (Some(start), None),
            Openings::Listed(games) => (None, Some(games.iter().map(Line::position).collect::<Vec<_>>())),
        };
        let conditions = [
            ("--openings", json!(listed)),
            ("--board", json!(start)),
            ("--nodes", json!(nodes)),
            ("--clock", json!(clock)),
            ("--time", json!(move_time.map(|time| time.as_secs_f64().to_string()))),
            ("--opening", json!(self.opening)),
            ("--adjudicate", json!(self.adjudicate)),
        ];
        conditions.into_iter().map(|(option, value)| (option.to_owned(), value)).collect()
    }
}
