//! `amazons play`.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use amazons_app::{App, Explicable, Game, Occupant, Request, Seat, Session, Status, THINKING_TIME, View};
use amazons_coach::REVIEW_NODES;
use amazons_engine::{Engine, Level, Stop, Strength};
use amazons_records::{ReadOptions, write_sgf};
use amazons_rules::{BySide, Position};
use amazons_words::{Language, say};

use super::review;
use crate::{
    arena::{Bots, Who, usual_board},
    context::{Context, new_game_id, today},
    failure::{Failure, Result},
    files, input,
    options::{Board, seconds},
    output::{report, warn},
    saves::{self, Autosave},
    terminal::{Entry, Keyboard, Screen, explanation},
};

const USUAL_OCCUPANTS: BySide<Occupant> = BySide::new(Occupant::Here, Occupant::Engine(Strength::Level(Level::FIRST)));

#[derive(clap::Args, Default)]
#[command(after_help = "amazons play --black best\n  amazons play --board standard --white 4 --black human\n  \
                        amazons play --black \"uci:python3 bots/uci_starter.py\"\n  amazons play --resume")]
pub struct Arguments {
    #[arg(long, value_name = "WHO")]
    white: Option<Who>,
    #[arg(long, value_name = "WHO")]
    black: Option<Who>,
    #[arg(long, value_name = "FILE")]
    resume: Option<Option<PathBuf>>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    board: Board,
}

impl Arguments {
    fn chosen(&self) -> BySide<Option<&Who>> {
        BySide::new(self.white.as_ref(), self.black.as_ref())
    }
}

struct TerminalGame {
    app: App,
    session: Session,
    autosave: Autosave,
    bots: Bots,
    screen: Screen,
    context: Context,
    language: Language,
    options: ReadOptions,
    thinking: Duration,
    /// The offer to finish has been made, and is not repeated while the game stays decided.
    offered: bool,
    named_files: HashSet<PathBuf>,
    /// The move that `why` explains.
    explicable: Option<Explicable>,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let options = args.board.read_options(language)?;
    saves::remove_dead_locks();
    let (session, autosave) = first_game(context, args, &options)?;
    let thinking = args.time.unwrap_or(THINKING_TIME);
    let bots = args.chosen().map(|who| who?.bot().cloned());
    let mut game = TerminalGame {
        app: App::new(Engine::new(context.threads(), Engine::DEFAULT_MEMORY)),
        session,
        autosave,
        bots: Bots::new(bots, thinking, language),
        screen: Screen::new(language),
        context: *context,
        language,
        options,
        thinking,
        offered: false,
        named_files: HashSet::new(),
        explicable: None,
    };
    let result = game.play();
    if let Some(path) = game.autosave.path().filter(|_| game.session.game().outcome().is_none()) {
        warn(&say!(language, "kept", path = path.display().to_string()));
    }
    result
}

fn first_game(context: &Context, args: &Arguments, options: &ReadOptions) -> Result<(Session, Autosave)> {
    let language = context.language;
    let chosen = args.chosen();
    let occupant = |side, recorded: Option<Occupant>| {
        chosen[side].map(|who| who.seat().occupant).or(recorded).unwrap_or(USUAL_OCCUPANTS[side])
    };
    let path = match &args.resume {
        None => {
            let seats = BySide::from_fn(|side| chosen[side].map_or(Seat::from(USUAL_OCCUPANTS[side]), Who::seat));
            let usual = usual_board(args.white.iter().chain(&args.black).filter_map(Who::bot));
            return Ok((new_game(args.board.start_or(usual, language)?, seats, context.seed), Autosave::default()));
        }
        Some(Some(path)) => path.clone(),
        Some(None) if options.start.is_some() => return Err(Failure::Usage(say!(language, "resume-has-board"))),
        Some(None) => saves::latest_unfinished(context).ok_or_else(|| {
            let folder = saves::folder().unwrap_or_default().display().to_string();
            Failure::Input(say!(language, "nothing-to-resume", path = folder))
        })?,
    };
    let records = files::read_file(&path, options, context)?;
    let is_collection = records.len() > 1;
    let session = Session::open(input::first(records, language), occupant, context.seed).untimed();
    // Writing one game back would cost a collection all the others.
    let autosave = if is_collection { Autosave::copying(&session) } else { Autosave::continuing(&path, &session) };
    Ok((session, autosave))
}

fn new_game(start: Position, seats: BySide<Seat>, seed: u64) -> Session {
    Session::new(Game::new(start, seats, seed, Some(today())).with_id(Some(new_game_id())))
}

fn request_context(stop: Stop) -> amazons_app::Context {
    amazons_app::Context { new_id: Some(new_game_id()), ..amazons_app::Context::new(stop, Some(today())) }
}

impl TerminalGame {
    fn play(&mut self) -> Result {
        let language = self.language;
        let mut keyboard = Keyboard::new();
        self.begin()?;
        while self.session.game().is_anyone_here() {
            let position = *self.session.position();
            match keyboard.entry(&say!(language, "prompt", side = position.turn()))? {
                Entry::Request(request) => self.request(request)?,
                Entry::Help | Entry::Skip => self.screen.say(&say!(language, "help"))?,
                Entry::Rules => self.screen.rules()?,
                Entry::Moves => self.screen.moves(&position)?,
                Entry::Reach => self.screen.reach(&position)?,
                Entry::Board => {
                    self.screen.redraw();
                    self.request(Request::Look)?;
                }
                Entry::Review => self.review()?,
                Entry::Why(named) => explanation::answer(
                    &self.screen,
                    self.app.engine(),
                    (&position, &named),
                    self.explicable,
                    language,
                )?,
                Entry::Save(name) | Entry::Load(name) if name.is_empty() => {
                    self.screen.say(&say!(language, "needs-file"))?
                }
                Entry::Save(name) => self.save(&name)?,
                Entry::Load(name) => self.load(&name)?,
                Entry::New => self.play_again()?,
                Entry::Unknown(text) => self.screen.say(&say!(language, "unknown-command", text = text))?,
                Entry::Quit => break,
            }
        }
        Ok(())
    }

    /// A file that was there before is replaced only when it is named a second time.
    fn save(&mut self, name: &str) -> Result {
        let language = self.language;
        let path = Path::new(name);
        if self.named_files.insert(path.to_owned()) && path.is_file() {
            return self.screen.say(&say!(language, "file-exists", path = name));
        }
        match files::write_file(path, write_sgf(&self.session.to_record_with_place()).as_bytes(), language) {
            Ok(()) => self.screen.say(&say!(language, "saved", path = name))?,
            Err(failure) => report(&failure),
        }
        Ok(())
    }

    /// The players stay at the table, whoever the file names.
    fn load(&mut self, name: &str) -> Result {
        let record = match files::read_file(Path::new(name), &self.options, &self.context) {
            Ok(records) => input::first(records, self.language),
            Err(failure) => {
                report(&failure);
                return Ok(());
            }
        };
        let game = self.session.game();
        self.switch_to(Session::open(record, |side, _| game.seats[side].occupant, game.seed).untimed())
    }

    fn play_again(&mut self) -> Result {
        let game = self.session.game();
        let seats = BySide::from_fn(|side| Seat::from(game.seats[side].occupant));
        self.switch_to(new_game(*game.line().start(), seats, game.seed.wrapping_add(1)))
    }

    /// The game left behind stays in its own file.
    fn switch_to(&mut self, session: Session) -> Result {
        self.leave_files();
        self.autosave = Autosave::copying(&session);
        self.session = session;
        self.screen.redraw();
        self.begin()
    }

    /// Another game has begun, which must not take the place of the last in any file.
    fn leave_files(&mut self) {
        self.autosave = Autosave::default();
        self.named_files.clear();
    }

    fn begin(&mut self) -> Result {
        let language = self.language;
        let game = self.session.game();
        self.bots.seat(game)?;
        let position = self.session.position();
        let players = BySide::from_fn(|side| match &game.seats[side] {
            Seat { occupant: Occupant::Program, name: Some(name), .. } => name.clone(),
            seat => seat.occupant.text(language),
        });
        self.screen.say(&say!(
            language,
            "welcome",
            size = position.size(),
            white = players.white,
            black = players.black
        ))?;

        let users_turn = game.is_here(position.turn());
        let user = if users_turn { position.turn() } else { !position.turn() };
        let example = position.with_turn(user).moves().find(|mv| mv.to.distance(mv.from) == 1 && mv.arrow != mv.from);
        if let Some(example) = example.filter(|_| game.is_anyone_here()) {
            self.screen.say(&say!(language, "welcome-move", example = example))?;
        }
        let later = game.line().moves().len() - self.session.moves().len().min(game.line().moves().len());
        if users_turn && later > 0 {
            self.screen.say(&say!(language, "later-moves", count = later))?;
        }
        // The computer moves only at the game's end, so an earlier place is of use only on the user's turn.
        self.request(if users_turn { Request::Look } else { Request::Go { moves: game.line().moves().to_vec() } })
    }

    /// Carries out a request, and then whatever the computer owes.
    fn request(&mut self, request: Request) -> Result {
        let was_over = self.session.outcome_here().is_some() && request != Request::Look;
        let starts_retry = matches!(request, Request::Retry { .. } | Request::RetryWorst);
        let mut view = self.handle(request);
        view = explanation::with_verdict(view, || self.handle(Request::Reply));
        self.explicable = view.explicable;
        self.screen.show(&view)?;
        if view.assignment.is_some_and(|assignment| assignment.missed) {
            view = self.handle(Request::Cancel);
            self.screen.show(&view)?;
        }
        while view.owed.is_some() || self.session.awaited_program().is_some() {
            view = if view.owed.is_some() { self.handle(Request::Reply) } else { self.hear_program()? };
            self.screen.show(&view)?;
        }
        if let Some(assignment) = view.assignment.filter(|_| starts_retry) {
            self.screen.say(&assignment.text(self.language))?;
        }
        self.advise(&view, was_over)
    }

    fn hear_program(&mut self) -> Result<View> {
        let answer = self.bots.answer(self.session.game())?;
        let view = self.app.hear_program(&mut self.session, answer, request_context(Stop::NEVER));
        self.autosave.keep(&self.session, self.language);
        Ok(view)
    }

    fn handle(&mut self, request: Request) -> View {
        let started = Instant::now();
        let is_engines_move = request == Request::Reply;
        let stop = if is_engines_move { Stop::after_time(self.thinking, &started) } else { Stop::NEVER };
        let view = self.app.handle(&mut self.session, request, request_context(stop));
        if view.events.iter().any(|event| matches!(event, amazons_app::Event::NewGame)) {
            self.leave_files();
        }
        self.autosave.keep(&self.session, self.language);
        view
    }

    /// Says what can be done with a game that has just been decided, or has just ended.
    fn advise(&mut self, view: &View, was_over: bool) -> Result {
        let language = self.language;
        let offered = std::mem::replace(&mut self.offered, view.decided.is_some());
        let has_ended = matches!(view.status, Status::Over(_)) && !was_over;
        match view.decided {
            Some(why) if !offered && !self.session.game().is_anyone_away() => {
                self.screen.say(&format!("{}\n{}", why.text(language), say!(language, "finish-offer")))
            }
            _ if has_ended && self.session.game().is_anyone_here() => self.screen.say(&say!(language, "after-game")),
            _ => Ok(()),
        }
    }

    fn review(&mut self) -> Result {
        let session = &self.session;
        let game = session.main_line();
        let review = review::with_progress(self.app.engine(), &game, session.review(), REVIEW_NODES);
        for line in review::lines(&game, &review, session.own_sides(), false, self.language) {
            self.screen.say(&line)?;
        }
        if review.move_to_retry(session.own_sides()).is_some() {
            self.screen.say(&say!(self.language, "retry-offer"))?;
        }
        Ok(())
    }
}
