//! `amazons learn` and `amazons puzzles`.

use amazons_app::{App, Request, Session, View};
use amazons_coach::{GENERATOR_VERSION, MAX_PUZZLES, lessons};
use amazons_words::{Language, say};
use clap::value_parser;

use crate::{
    context::Context,
    failure::Result,
    output::print,
    terminal::{Entry, Keyboard, Screen},
};

const USUAL_PUZZLES: u16 = 10;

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
    let count = args.selection.count.unwrap_or(USUAL_PUZZLES).into();
    let mut puzzles = amazons_coach::puzzles(context.seed, count, args.selection.grade);
    if args.json {
        return puzzles.try_for_each(|puzzle| print(serde_json::json!(puzzle)));
    }
    print(say!(context.language, "puzzle-seed", seed = context.seed, version = GENERATOR_VERSION))?;
    practise(context.language, count, puzzles.map(|puzzle| Session::puzzle(&puzzle)))
}

fn practise(language: Language, count: usize, sessions: impl Iterator<Item = Session>) -> Result {
    let mut desk = Desk { app: App::default(), keyboard: Keyboard::new(), screen: Screen::new(language), language };
    desk.screen.say(&say!(language, "task-help"))?;
    let mut done: usize = 0;
    for session in sessions {
        match desk.work_on(session)? {
            End::Done => done += 1,
            End::Skipped => {}
            End::Quit => break,
        }
    }
    desk.screen.heading(&say!(language, "tasks-done", done = done, count = count))
}

/// How the work on one task ended.
enum End {
    Done,
    Skipped,
    Quit,
}

struct Desk {
    app: App,
    keyboard: Keyboard,
    screen: Screen,
    language: Language,
}

impl Desk {
    fn work_on(&mut self, mut session: Session) -> Result<End> {
        let mut view = self.present(&mut session)?;
        while view.assignment.is_some_and(|assignment| !assignment.done) {
            match self.keyboard.entry(">")? {
                Entry::Request(Request::Resign) | Entry::Skip => return Ok(End::Skipped),
                Entry::Request(request) => view = self.request(&mut session, request)?,
                Entry::Board => view = self.present(&mut session)?,
                Entry::Rules => self.screen.rules()?,
                Entry::Moves => self.screen.moves(&view.position)?,
                Entry::Reach => self.screen.reach(&view.position)?,
                Entry::Quit => return Ok(End::Quit),
                _ => self.screen.say(&say!(self.language, "task-help"))?,
            }
        }
        Ok(End::Done)
    }

    /// Shows the task's title, the board, and what is asked.
    fn present(&mut self, session: &mut Session) -> Result<View> {
        let view = self.app.handle(session, Request::Look, Default::default());
        let assignment = view.assignment.expect("the session is a lesson or a puzzle");
        self.screen.heading(&assignment.title(self.language).unwrap_or_default())?;
        self.screen.redraw();
        self.screen.show(&view)?;
        self.screen.say(&assignment.text(self.language))?;
        Ok(view)
    }

    fn request(&mut self, session: &mut Session, request: Request) -> Result<View> {
        let mut view = self.app.handle(session, request, Default::default());
        if view.owed.is_some() {
            view = self.app.handle(session, Request::Reply, Default::default());
        }
        self.screen.show(&view)?;
        Ok(view)
    }
}
