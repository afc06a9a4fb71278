//! `amazons check`.

use std::time::Duration;

use amazons_arena::{Contestant, Grade, Topic, check_bot, explain_forfeit};
use amazons_records::{DiagramStyle, write_diagram};
use amazons_rules::{Line, Move, Preset};
use amazons_words::{Language, say};

use crate::{
    arena::{Sandbox, explain_unfit, lenient_control},
    context::Context,
    failure::{Failure, Result},
    options::{Board, seconds},
    output::{TICK, print, progress},
};

/// So many of the legal moves are shown where a program fails.
const SHOWN_MOVES: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "amazons check \"uci:java bots/UciStarter.java\"\n  amazons check botzone:./bot")]
pub struct Arguments {
    contestant: Contestant,
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    sandbox: Sandbox,
    #[command(flatten)]
    board: Board,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let usual = if args.contestant.is_botzone() { Preset::Botzone } else { Preset::Standard };
    let start = args.board.start_or(usual, language)?;
    let mut field = [args.contestant.clone()];
    args.sandbox.apply(&mut field, language)?;
    let mut failures = 0;
    let mut printed = Ok(());
    let spinner = progress(None).with_message(say!(language, "check-waiting"));
    spinner.enable_steady_tick(TICK);
    let examined = check_bot(&field[0], lenient_control(args.time), &start, &mut |topic, grade| {
        failures += usize::from(matches!(grade, Grade::Failed(..)));
        if printed.is_ok() {
            printed = spinner.suspend(|| print(describe(topic, &grade, language)));
        }
    });
    spinner.finish_and_clear();
    examined.map_err(|unfit| explain_unfit(unfit, language))?;
    printed?;
    match failures {
        0 => print(say!(language, "check-all-passed", size = start.size())),
        _ => Err(Failure::Input(say!(language, "check-failures", count = failures))),
    }
}

fn describe(topic: Topic, grade: &Grade, language: Language) -> String {
    let rule = say!(language, "check-topic", topic = format!("{topic:?}").to_lowercase());
    match grade {
        Grade::Passed => say!(language, "check-passed", rule = rule),
        Grade::Skipped => say!(language, "check-skipped", rule = rule),
        Grade::Failed(game, forfeit) => {
            let evidence = format!("{}\n{}", explain_forfeit(forfeit, language), show(game, language));
            format!("{}\n{}", say!(language, "check-failed", rule = rule), textwrap::indent(&evidence, "    "))
        }
    }
}

fn show(game: &Line, language: Language) -> String {
    let position = game.position();
    let legal: Vec<Move> = position.moves().take(SHOWN_MOVES).collect();
    let diagram = write_diagram(position, DiagramStyle::Plain, language.letters());
    let turn = say!(language, "turn", side = position.turn());
    // A diagram names the side to move only where the number of arrows would mislead.
    let board = diagram.trim_end().trim_end_matches(&turn).trim_end().to_owned();
    let mut lines = vec![board, turn, format!("FEN: {position}")];
    if !game.moves().is_empty() {
        lines.push(say!(language, "check-history", moves = game.moves().to_vec()));
    }
    lines.push(say!(language, "check-legal", count = position.move_count(), moves = legal));
    lines.join("\n")
}
