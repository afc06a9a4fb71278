//! `amazons why`.

use std::path::PathBuf;

use amazons_coach::{REVIEW_NODES, why, why_best};
use amazons_engine::Engine;
use amazons_rules::{IllegalMove, Line};
use amazons_words::say;

use crate::{
    context::Context,
    failure::{Failure, Result},
    input,
    options::{Board, Choice},
    output::print,
    terminal::{Screen, explanation},
};

#[derive(clap::Args)]
#[command(after_help = "amazons why\n  amazons why '5/3q*/5/1Q3/1*3 w' b2-a1/b2 --proof\n  \
                        echo 'a1-b2/b1 e5-d4/e4 b2-a1/b2' | amazons why - --json")]
pub struct Arguments {
    input: Option<PathBuf>,
    #[arg(value_name = "MOVE")]
    played: Option<String>,
    #[arg(long, conflicts_with = "json")]
    proof: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    board: Board,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let game = match &args.input {
        Some(input) => {
            input::first(input::read_chosen(input, &args.choice, &args.board, context)?, language).main_line()
        }
        None => Line::new(args.board.start(language)?),
    };
    let (engine, position) = (&mut Engine::default(), game.position());
    let found = match (&args.played, game.turns().last()) {
        (Some(text), _) => {
            let named = explanation::named_move(position, text, language).map_err(Failure::Input)?;
            why(engine, position, named.played, REVIEW_NODES)
        }
        (None, Some((before, played))) => why(engine, &before, played, REVIEW_NODES),
        (None, None) if position.winner().is_some() => {
            return Err(Failure::Input(language.illegal(&IllegalMove::GameOver)));
        }
        (None, None) => why_best(engine, position, REVIEW_NODES),
    };
    let why = found.ok_or_else(|| Failure::Input(say!(language, "why-unproven")))?;
    if args.json {
        return print(serde_json::json!(language.why_summary(&why)));
    }
    let screen = Screen::new(language);
    explanation::show_slides(&screen, &why, language)?;
    if args.proof || why.point().is_none() {
        explanation::show_proof(&screen, &why, language)
    } else if why.has_proof_to_show() {
        screen.say(&say!(language, "why-proof-flag"))
    } else {
        Ok(())
    }
}
