//! `amazons print`.

use std::{path::PathBuf, time::Duration};

use amazons_app::{
    Error, Puzzles, USUAL_PUZZLES,
    print::{Kind, Options, pdf, unprintable},
    read_names,
};
use amazons_engine::Stop;
use amazons_records::Record;
use amazons_rules::{Preset, Side};
use amazons_words::say;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{mistakes::Mistakes, practise::Selection};
use crate::{
    context::Context,
    failure::{Failure, Result},
    files, input,
    options::{Board, Choice},
    output::{progress, warn},
};

const KINDS: [&str; 11] =
    ["rules", "strategy", "board", "boards", "sheet", "puzzles", "key", "game", "kit", "course", "tournament"];

#[derive(clap::Args)]
#[command(after_help = "amazons print kit --lang ru -o lesson.pdf\n  \
                        amazons print puzzles --seed 7 --count 6 --grade 2 -o puzzles.pdf\n  \
                        amazons print course --meeting 1 --no-answers -o handouts.pdf\n  \
                        amazons print tournament --names class.txt --rounds 3 -o tournament.pdf\n  \
                        amazons print game game.sgf --review -o game.pdf")]
pub struct Arguments {
    #[arg(value_parser = PossibleValuesParser::new(KINDS).try_map(|name| serde_json::from_value::<Kind>(name.into())))]
    kind: Kind,
    input: Option<PathBuf>,
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    #[arg(long, default_value = "a4", value_parser = ["a4", "letter"], ignore_case = true)]
    paper: String,
    #[arg(long)]
    review: bool,
    #[arg(long)]
    no_answers: bool,
    #[arg(long, value_name = "N")]
    meeting: Option<usize>,
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "names")]
    rounds: Option<usize>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "grade", "theme", "phase", "code", "from"])]
    positions: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS")]
    url: Option<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    mistakes: Mistakes,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    board: Board,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let record = match &args.input {
        Some(input) => input::first(input::read_chosen(input, &args.choice, &args.board, context)?, language),
        None if args.kind == Kind::Game => return Err(Failure::Usage(say!(language, "print-needs-game"))),
        None => Record::new(args.board.start(language)?),
    };
    let names = match (&args.names, args.kind) {
        (Some(file), Kind::Tournament) => files::read_text(file, context)?,
        (None, Kind::Tournament) => return Err(Failure::Usage(say!(language, "print-needs-names"))),
        _ => String::new(),
    };
    let options = Options {
        letter: args.paper.eq_ignore_ascii_case("letter"),
        puzzles: Some(puzzles(context, args)?),
        no_answers: args.no_answers,
        meeting: args.meeting,
        address: args.url.clone(),
        notes: args.review,
        names,
        rounds: args.rounds,
    };
    let bar = progress(None);
    bar.enable_steady_tick(Duration::from_millis(100));
    let bytes = pdf(args.kind, &record, &options, language, Stop::NEVER);
    bar.finish_and_clear();
    let bytes = bytes.map_err(|error| match error {
        Error::Unfit { .. } => Failure::Input(error.text(language)),
        Error::NameCount | Error::NotAName { .. } | Error::SameName { .. } => {
            Failure::Input(format!("{}: {}", args.names.clone().unwrap_or_default().display(), error.text(language)))
        }
        _ => Failure::Usage(error.text(language)),
    })?;
    let players = Side::BOTH.into_iter().filter(|_| args.kind == Kind::Game).filter_map(|side| record.player(side));
    let printed: Vec<String> = players.chain(read_names(&options.names).unwrap_or_default()).collect();
    if let Some(note) = unprintable(printed.iter().map(String::as_str), language) {
        warn(&note);
    }
    let source = [&args.names, &args.positions, &args.input].into_iter().find_map(Option::as_deref);
    files::write_result(&args.output, &bytes, source, language)
}

fn puzzles(context: &Context, args: &Arguments) -> Result<Puzzles> {
    if let Some(missed) = args.mistakes.found(&args.board, context)? {
        return Ok(Puzzles::Own(
            missed.iter().take(args.selection.most()).map(|found| found.win.exercise.position).collect(),
        ));
    }
    let Some(file) = &args.positions else {
        if args.kind == Kind::Key && args.selection.code.is_none() && !context.is_seed_given {
            return Err(Failure::Usage(say!(context.language, "print-needs-code")));
        }
        // A kit may be for a board that has no puzzles of its own.
        let board = args.selection.board_from(&args.board).preset(context.language);
        let board =
            if matches!(args.kind, Kind::Puzzles | Kind::Key) { board? } else { board.unwrap_or(Preset::Paper) };
        return Ok(Puzzles::Code(args.selection.chosen(context, board, USUAL_PUZZLES)?.code()));
    };
    let records = input::read_all(file, &args.board, context)?;
    Ok(Puzzles::Own(records.iter().map(|record| *record.main_line().position()).collect()))
}
