//! `amazons learn` and `amazons puzzles`.

use amazons_app::{App, Explicable, Puzzles, Request, Session, View, read_code};
use amazons_coach::{MAX_PUZZLES, Phase, Puzzle, Theme, lessons};
use amazons_rules::Preset;
use amazons_words::{Language, say};
use clap::{
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use serde_json::json;

use super::mistakes::{Found, Mistakes};
use crate::{
    context::Context,
    failure::{Failure, Result},
    options::Board,
    output::print,
    terminal::{Entry, Keyboard, Screen, explanation},
};

const USUAL_PUZZLES: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "amazons learn\n  amazons learn --lang ru --from 10")]
pub struct LearnArguments {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=lessons().len() as i64))]
    from: u8,
}

/// Which puzzles, beside the seed.
#[derive(clap::Args)]
pub struct Selection {
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_PUZZLES as i64))]
    count: Option<u16>,
    #[arg(long, value_parser = value_parser!(u8).range(1..=5))]
    grade: Option<u8>,
    #[arg(long, value_parser = PossibleValuesParser::new(Theme::ALL.map(Theme::name)).try_map(|name| serde_json::from_value::<Theme>(name.into())))]
    theme: Option<Theme>,
    #[arg(long, value_parser = PossibleValuesParser::new(Phase::ALL.map(Phase::name)).try_map(|name| serde_json::from_value::<Phase>(name.into())))]
    phase: Option<Phase>,
    #[arg(long, conflicts_with_all = ["count", "grade", "theme", "phase", "seed"])]
    pub code: Option<String>,
}

impl Selection {
    /// The count, if one was asked for.
    pub fn most(&self) -> usize {
        self.count.map_or(MAX_PUZZLES, usize::from)
    }

    /// Only 10×10 has puzzles before the ending, so for those it need not be named.
    pub fn board_from(&self, options: &Board) -> Board {
        options.or(if self.phase.unwrap_or_default() == Phase::Ending { Preset::Paper } else { Preset::Standard })
    }

    pub fn chosen(&self, context: &Context, board: Preset, usual_count: usize) -> Result<amazons_coach::Selection> {
        let count = self.count.map_or(usual_count, usize::from);
        let phase = self.phase.unwrap_or_default();
        let selection =
            amazons_coach::Selection { seed: context.seed, count, grade: self.grade, theme: self.theme, board, phase };
        let checked = match &self.code {
            Some(code) => read_code(code),
            None => Puzzles::of(selection).map(|_| selection),
        };
        checked.map_err(|error| Failure::Usage(error.text(context.language)))
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "amazons puzzles --grade 2\n  amazons puzzles --theme wall\n  amazons puzzles --board standard --theme door\n  amazons puzzles --board standard --phase opening\n  amazons puzzles --from games.sgf --player Anna\n  amazons puzzles --count 100 --seed 7 --json"
)]
pub struct PuzzleArguments {
    #[command(flatten)]
    selection: Selection,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    mistakes: Mistakes,
    #[command(flatten)]
    board: Board,
}

pub fn learn(context: &Context, args: &LearnArguments) -> Result {
    let rest = &lessons()[usize::from(args.from) - 1..];
    practise(context.language, rest.len(), rest.iter().filter_map(|lesson| Session::lesson(lesson.key)))
}

pub fn puzzles(context: &Context, args: &PuzzleArguments) -> Result {
    if let Some(missed) = args.mistakes.found(&args.board, context)? {
        return own_puzzles(context.language, &missed[..missed.len().min(args.selection.most())], args.json);
    }
    let board = args.selection.board_from(&args.board).preset(context.language)?;
    let selection = args.selection.chosen(context, board, USUAL_PUZZLES)?;
    let mut puzzles = selection.puzzles();
    if args.json {
        return puzzles.try_for_each(|puzzle| print(to_json(&puzzle)));
    }
    print(say!(context.language, "print-code", code = selection.code()))?;
    practise(context.language, selection.count, puzzles.map(|puzzle| Session::puzzle(&puzzle.into())))
}

fn to_json(puzzle: &Puzzle) -> serde_json::Value {
    let Puzzle { position, solutions, grade, theme, tempting } = puzzle;
    let mut object = json!({"position": position, "solutions": solutions, "grade": grade, "theme": theme, "proven": puzzle.is_proven()});
    if let Some([natural, answer]) = tempting {
        object["idea"] = json!(theme.idea());
        object["tempting"] = json!({"move": natural, "answer": answer});
    }
    object
}

fn own_puzzles(language: Language, missed: &[Found], as_json: bool) -> Result {
    if as_json {
        return missed.iter().try_for_each(|found| print(found.to_json()));
    }
    if missed.is_empty() {
        return Ok(());
    }
    practise(language, missed.len(), missed.iter().map(|found| Session::puzzle(&found.win.exercise)))
}

fn practise(language: Language, count: usize, sessions: impl Iterator<Item = Session>) -> Result {
    let mut practice = Practice {
        app: App::default(),
        keyboard: Keyboard::new(),
        screen: Screen::new(language),
        language,
        explicable: None,
    };
    practice.screen.say(&say!(language, "task-help"))?;
    let mut done: usize = 0;
    for session in sessions {
        match practice.work_on(session)? {
            End::Done => done += 1,
            End::Skipped => {}
            End::Quit => break,
        }
    }
    practice.screen.heading(&say!(language, "tasks-done", done = done, count = count))
}

/// How the work on one task ended.
enum End {
    Done,
    Skipped,
    Quit,
}

struct Practice {
    app: App,
    keyboard: Keyboard,
    screen: Screen,
    language: Language,
    /// The last answer, which `why` explains even once the next task has come.
    explicable: Option<Explicable>,
}

impl Practice {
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
                Entry::Why(named) => {
                    let asked = (&view.position, named.as_str());
                    explanation::answer(&self.screen, self.app.engine(), asked, self.explicable, self.language)?;
                    view = self.present(&mut session)?;
                }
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
        let view = self.app.handle(session, request, Default::default());
        let view = explanation::with_verdict(view, || self.app.handle(session, Request::Reply, Default::default()));
        self.explicable = view.explicable.or(self.explicable);
        self.screen.show(&view)?;
        let is_missed = view.assignment.is_some_and(|assignment| assignment.missed);
        if is_missed { self.request(session, Request::Cancel) } else { Ok(view) }
    }
}
