//! `amazons play`.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use amazons_app::{App, Request, Session, View};
use amazons_coach::{REVIEW_NODES, Review};
use amazons_engine::{Engine, Level, Player};
use amazons_records::{ReadOptions, write_sgf};
use amazons_words::{Language, say};

use super::review;
use crate::{
    args::{Board, seconds},
    context::{Context, Failure, Result, warn},
    files,
    saves::{self, Keeper},
    terminal::{Entry, Keyboard, Screen},
};

#[derive(clap::Args, Default)]
#[command(
    after_help = "Examples:\n  amazons play --black best\n  amazons play --board standard --white 4 --black human\n  \
                        amazons play --resume"
)]
pub struct Arguments {
    /// Who plays White: human, a level from 1 to 8, or best [default: human]
    #[arg(long, value_name = "WHO")]
    white: Option<Player>,
    /// Who plays Black [default: 1]
    #[arg(long, value_name = "WHO")]
    black: Option<Player>,
    /// Continue the last unfinished game, or the one in FILE
    #[arg(long, value_name = "FILE")]
    resume: Option<Option<PathBuf>>,
    /// How long `best` thinks where it has no proof [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    board: Board,
}

struct Table {
    app: App,
    session: Session,
    keeper: Keeper,
    screen: Screen,
    language: Language,
    options: ReadOptions,
    thinking: Duration,
    /// The offer to finish has been made, and is not repeated while the game stays decided.
    offered: bool,
    named_files: HashSet<PathBuf>,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let options = ReadOptions { start: args.board.given(language)?, turn: args.board.turn };
    let usual = [Player::Human, Player::Level(Level::FIRST)];
    let (mut session, keeper) = match &args.resume {
        None => (Session::new(args.board.start(language)?, usual, context.seed), Keeper::default()),
        Some(None) if options.start.is_some() => return Err(Failure::Usage(say!(language, "resume-has-board"))),
        Some(file) => {
            let folder = saves::folder().unwrap_or_default().display().to_string();
            let missing = || Failure::Input(say!(language, "nothing-to-resume", path = folder));
            let path = file.clone().or_else(|| saves::latest_unfinished(language)).ok_or_else(missing)?;
            let keeper = Keeper::continuing(&path);
            let record = files::first(files::read_file(&path, &options, language)?, language);
            (Session::open(record, usual, context.seed), keeper)
        }
    };
    session.players = [args.white.unwrap_or(session.players[0]), args.black.unwrap_or(session.players[1])];

    let app = App::new(Engine::new(context.threads(), Engine::DEFAULT_MEMORY));
    let (screen, thinking) = (Screen::new(language), args.time.unwrap_or(Duration::from_secs(2)));
    let mut table = Table {
        app,
        session,
        keeper,
        screen,
        language,
        options,
        thinking,
        offered: false,
        named_files: HashSet::new(),
    };
    let result = table.play();
    if let Some(path) = table.keeper.path().filter(|_| table.session.winner().is_none()) {
        warn(&say!(language, "kept", path = path.display().to_string()));
    }
    result
}

impl Table {
    fn play(&mut self) -> Result {
        let (language, mut keyboard) = (self.language, Keyboard::new());
        self.begin()?;
        while self.session.players.contains(&Player::Human) {
            let position = self.session.position();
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
                Entry::Review => {
                    let review = self.review();
                    review::lines(&review, language).iter().try_for_each(|line| self.screen.say(line))?;
                    if review.worst().is_some() {
                        self.screen.say(&say!(language, "retry-offer"))?;
                    }
                }
                Entry::Retry(number) => {
                    let number = number.or_else(|| Some(self.own_worst_move()? + 1));
                    self.request(Request::Retry { number: number.unwrap_or(0) })?;
                }
                Entry::Save(name) | Entry::Load(name) if name.is_empty() => {
                    self.screen.say(&say!(language, "needs-file"))?
                }
                Entry::Save(name) => self.save(&name)?,
                Entry::Load(name) => match files::read_file(Path::new(&name), &self.options, language) {
                    Ok(records) => {
                        let (players, seed) = (self.session.players, self.session.seed);
                        let mut session = Session::open(files::first(records, language), players, seed);
                        session.players = players;
                        self.switch_to(session)?;
                    }
                    Err(failure) => failure.report(),
                },
                Entry::New => {
                    let (start, seed) = (*self.session.game().start(), self.session.seed.wrapping_add(1));
                    self.switch_to(Session::new(start, self.session.players, seed))?;
                }
                Entry::Unknown(text) => self.screen.say(&say!(language, "unknown-command", text = text))?,
                Entry::Quit => break,
            }
        }
        Ok(())
    }

    /// A file that was there before is replaced only when it is named a second time.
    fn save(&mut self, name: &str) -> Result {
        let (path, language) = (Path::new(name), self.language);
        if self.named_files.insert(path.to_owned()) && path.is_file() {
            return self.screen.say(&say!(language, "file-exists", path = name));
        }
        match files::write_file(path, write_sgf(&self.session.to_record()).as_bytes(), language) {
            Ok(()) => self.screen.say(&say!(language, "saved", path = name)),
            Err(failure) => {
                failure.report();
                Ok(())
            }
        }
    }

    /// The game left behind stays in its own file.
    fn switch_to(&mut self, session: Session) -> Result {
        (self.session, self.keeper) = (session, Keeper::default());
        self.screen.redraw();
        self.begin()
    }

    fn begin(&mut self) -> Result {
        let (language, position) = (self.language, self.session.position());
        let [white, black] = self.session.players.map(|player| language.player(player));
        self.screen.say(&say!(language, "welcome", size = position.size(), white = white, black = black))?;
        let turn = if self.session.players[position.turn() as usize] == Player::Human {
            position.turn()
        } else {
            !position.turn()
        };
        let example = position.with_turn(turn).moves().find(|mv| mv.to.distance(mv.from) == 1 && mv.arrow != mv.from);
        if let Some(example) = example.filter(|_| self.session.players.contains(&Player::Human)) {
            self.screen.say(&say!(language, "welcome-move", example = example))?;
        }
        self.request(Request::Look)
    }

    /// Carries out a request, and then any moves that the computer owes.
    fn request(&mut self, mut request: Request) -> Result {
        loop {
            let was_over = self.session.winner().is_some() && request != Request::Look;
            let announce = matches!(request, Request::Retry { .. });
            let deadline = Instant::now() + self.thinking;
            let view = self.app.handle(&mut self.session, request, self.language, &|| Instant::now() >= deadline);
            self.keeper.keep(&self.session, self.language);
            self.screen.show(&view)?;
            if let Some(task) = view.task.as_ref().filter(|_| announce) {
                self.screen.say(&task.text)?;
            }
            if !view.computer_to_move {
                return self.advise(&view, was_over);
            }
            request = Request::Reply;
        }
    }

    fn advise(&mut self, view: &View, was_over: bool) -> Result {
        let offered = std::mem::replace(&mut self.offered, view.decided.is_some());
        match &view.decided {
            Some(why) if !offered => self.screen.say(&format!("{why}\n{}", say!(self.language, "finish-offer"))),
            _ if view.winner.is_some() && !was_over && self.session.players.contains(&Player::Human) => {
                self.screen.say(&say!(self.language, "after-game"))
            }
            _ => Ok(()),
        }
    }

    fn review(&mut self) -> Review {
        review::with_progress(self.app.engine(), &self.session.game(), REVIEW_NODES)
    }

    /// The review's worst move, or the person's last bad one if that was the computer's.
    fn own_worst_move(&mut self) -> Option<usize> {
        let review = self.review();
        let own = |&index: &usize| {
            review.moves[index].is_bad() && self.session.players[review.moves[index].side as usize] == Player::Human
        };
        review.worst().filter(own).or_else(|| (0..review.moves.len()).rfind(own))
    }
}
