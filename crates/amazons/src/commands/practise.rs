//! `amazons learn` and `amazons puzzles`.

use amazons_app::{App, Request, Session};
use amazons_coach::{GENERATOR_VERSION, MAX_PUZZLES, lessons};
use amazons_words::{Language, say};
use clap::value_parser;

use crate::{
    context::{Context, Result, print},
    terminal::{Entry, Keyboard, Screen},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  amazons learn\n  amazons learn --lang ru --from 10")]
pub struct LearnArguments {
    /// The lesson to start with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=lessons().len() as i64))]
    from: u8,
}

/// Which puzzles, beside the seed.
#[derive(clap::Args)]
pub struct Selection {
    /// How many puzzles [default: 10; on paper, 12]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_PUZZLES as i64))]
    pub count: Option<u16>,
    /// Only this grade, from 1 to 5 [default: all, rising]
    #[arg(long, value_parser = value_parser!(u8).range(1..=5))]
    pub grade: Option<u8>,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  amazons puzzles --grade 2\n  amazons puzzles --count 100 --seed 7 --json")]
pub struct PuzzleArguments {
    #[command(flatten)]
    selection: Selection,
    /// List the puzzles and their solutions, one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn learn(context: &Context, args: &LearnArguments) -> Result {
    let indices = usize::from(args.from) - 1..lessons().len();
    practise(context.language, indices.len(), indices.filter_map(Session::lesson))
}

pub fn puzzles(context: &Context, args: &PuzzleArguments) -> Result {
    let count = args.selection.count.unwrap_or(10).into();
    let mut puzzles = amazons_coach::puzzles(context.seed, count, args.selection.grade);
    if args.json {
        return puzzles.try_for_each(|puzzle| print(serde_json::json!(puzzle)));
    }
    print(say!(context.language, "puzzle-seed", seed = context.seed, version = GENERATOR_VERSION))?;
    practise(context.language, count, puzzles.map(|puzzle| Session::puzzle(&puzzle)))
}

fn practise(language: Language, count: usize, sessions: impl Iterator<Item = Session>) -> Result {
    let (mut app, mut keyboard, mut screen, mut done) = (App::default(), Keyboard::new(), Screen::new(language), 0);
    screen.say(&say!(language, "task-help"))?;
    'tasks: for mut session in sessions {
        let mut request = Request::Look;
        loop {
            let afresh = request == Request::Look;
            let view = app.handle(&mut session, request, language, &|| true);
            let Some(task) = &view.task else { continue 'tasks };
            if afresh {
                screen.heading(&task.title)?;
                screen.redraw();
            }
            screen.show(&view)?;
            if afresh {
                screen.say(&task.text)?;
            }
            if task.done {
                done += 1;
                continue 'tasks;
            }
            request = loop {
                match keyboard.entry(">")? {
                    Entry::Request(Request::Resign) | Entry::Skip => continue 'tasks,
                    Entry::Request(request) => break request,
                    Entry::Board => break Request::Look,
                    Entry::Rules => screen.rules()?,
                    Entry::Moves => screen.moves(&view.position)?,
                    Entry::Reach => screen.reach(&view.position)?,
                    Entry::Quit => break 'tasks,
                    _ => screen.say(&say!(language, "task-help"))?,
                }
            };
        }
    }
    screen.heading(&say!(language, "tasks-done", done = done as usize, count = count))
}
