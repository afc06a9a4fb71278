//! A tournament, which is kept in a journal and can be taken up again.

mod error;
mod history;
mod journal;
mod own_files;
mod sketches;
mod snapshot;
mod standings;

use std::{
    collections::{BTreeSet, HashSet},
    io::{self, Write},
    path::Path,
};

use amazons_coach::Sketch;
use amazons_records::write_sgf;
use amazons_rules::Line;
use amazons_words::Language;

use crate::{
    contest::{BegunPairs, Contest, Event},
    contestant::Contestant,
    game::GameReport,
    schedule::{Format, Meeting, Schedule},
};
pub use error::Error;
use history::{History, Version};
pub use journal::{Conditions, JOURNAL_FILE};
use journal::{Entry, Journal, VERSION};
use own_files::After;
use snapshot::{Snapshot, digest_of};
pub use standings::{Row, Standings};

/// The most games that are sketched and shown in the report. A browser could not open many more.
pub const MAX_SHOWN_GAMES: usize = 20_000;

/// How a tournament is to be held.
pub struct Plan {
    /// Who meets whom.
    pub format: Format,
    /// How many games two players have when they meet.
    pub games: usize,
    /// What may not change once the tournament has begun.
    pub conditions: Conditions,
    /// The seed that serves a new tournament. One that is taken up has its own.
    pub seed: u64,
    /// Whether that must be the same.
    pub insists_on_seed: bool,
}

/// A tournament as its journal has it, for the contestants that are now in it.
pub struct Tournament {
    journal: Journal,
    history: History,
    field: Vec<Version>,
    /// Each contestant's files, before any program has run.
    snapshots: Vec<Snapshot>,
    conditions: Conditions,
    schedule: Schedule,
    /// The index in the history of each game of the schedule.
    counted: Vec<usize>,
    seed: u64,
}

impl Tournament {
    /// Takes up the tournament in `folder`, if it has these conditions. A new one writes nothing yet.
    pub fn open(folder: &Path, field: &[Contestant], plan: Plan) -> Result<Tournament, Error> {
        let mut history = History::default();
        let mut journal = Journal::open(folder, |place, entry| history.take(place, entry))?;
        let Plan { format, games, conditions, mut seed, insists_on_seed } = plan;
        if let Some((first_seed, first)) = &history.beginning {
            if let Some(option) = conditions.keys().find(|&option| first.get(option) != conditions.get(option)) {
                return Err(Error::Differs(option.clone(), first.get(option).cloned().unwrap_or_default()));
            }
            if insists_on_seed && seed != *first_seed {
                return Err(Error::Differs("--seed".to_owned(), (*first_seed).into()));
            }
            seed = *first_seed;
        }
        let snapshot = |contestant: &Contestant| own_files::snapshot(contestant, &history.outputs(&contestant.name));
        let snapshots: Vec<Snapshot> = field.iter().map(snapshot).collect();
        for (contestant, now) in field.iter().zip(&snapshots) {
            if let Some(entry) = outputs_of_killed_run(&history, contestant, now) {
                history.take(journal.add(&entry)?, &entry);
            }
        }
        let version = |(contestant, snapshot): (&Contestant, &Snapshot)| Version {
            name: contestant.name.clone(),
            command: contestant.command.clone(),
            fingerprint: Some(snapshot.fingerprint(&history.outputs(&contestant.name))),
        };
        let field: Vec<Version> = field.iter().zip(&snapshots).map(version).collect();
        let mut schedule = Schedule::new(format, field.len(), games);
        let counted = history.count(&field, &mut schedule);
        Ok(Tournament { journal, history, field, snapshots, conditions, schedule, counted, seed })
    }

    /// The names of those whose games are set aside, because they are left out this time, or have changed.
    pub fn left_out_and_changed(&self) -> [BTreeSet<&str>; 2] {
        self.history.left_out_and_changed(&self.field)
    }

    /// The places in the field of those who have games to play.
    pub fn players_due(&self) -> BTreeSet<usize> {
        match self.schedule.undrawn_games() {
            0 => self.schedule.due().iter().flat_map(Meeting::pair).collect(),
            _ => (0..self.schedule.size).collect(),
        }
    }

    /// The games that count so far.
    pub fn games_played(&self) -> usize {
        self.counted.len()
    }

    /// The games that are still to be played.
    pub fn games_left(&self) -> usize {
        let due = self.schedule.due().len();
        if due == 0 && self.schedule.draw().is_none() { 0 } else { due + self.schedule.undrawn_games() }
    }

    /// The number of Swiss rounds, if no more can be drawn though more are wanted.
    pub fn exhausted_after(&self) -> Option<usize> {
        (self.schedule.undrawn_games() > 0 && self.games_left() == 0).then_some(self.schedule.rounds.len())
    }

    /// The seed that it was begun with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who leads.
    pub fn standings(&self) -> Standings {
        Standings::new(&self.schedule, &self.field.iter().map(|version| version.name.as_str()).collect::<Vec<_>>())
    }

    /// Plays the games that are left, and tells of each once it is safely written down.
    pub fn play(&mut self, contest: &Contest, tell: &mut dyn FnMut(Event)) -> Result<(), Error> {
        self.begin()?;
        self.note_outputs(contest.field, After::Trials)?;
        for (contestant, snapshot) in contest.field.iter().zip(self.snapshots.clone()) {
            if contestant.working_folder().is_some() {
                self.add(&Entry::Running { name: contestant.name.clone(), snapshot })?;
            }
        }
        while !contest.is_stopped() {
            let begun = self.begun_pairs()?;
            let Tournament { journal, history, schedule, seed, .. } = self;
            let played = contest.play::<Error>(schedule, *seed, &begun, &mut |meeting, finished| {
                let number = history.games.last().map_or(0, |game| game.number) + 1;
                let entry =
                    Entry::Game { index: meeting.index, played: Box::new(contest.report(number, meeting, finished)) };
                history.take(journal.add(&entry)?, &entry);
                if let Entry::Game { played, .. } = &entry {
                    tell(Event { game: played, log: finished.log.as_deref() });
                }
                Ok(())
            });
            self.count();
            if !played? && !self.draw()? {
                break;
            }
        }
        Ok(())
    }

    /// Another release may draw other openings from the seed, so a pair's second game takes that of its first.
    fn begun_pairs(&self) -> io::Result<BegunPairs> {
        let due: HashSet<_> = self.schedule.due().iter().map(Meeting::pair_of_games).collect();
        let mut begun = BegunPairs::new();
        for (played, &index) in self.schedule.played.iter().zip(&self.counted) {
            let pair = played.meeting.pair_of_games();
            if due.contains(&pair) {
                let game = self.journal.game(self.history.games[index].place)?;
                begun.extend(Line::replay(game.start, &game.moves[..game.opening()]).ok().map(|line| (pair, line)));
            }
        }
        Ok(begun)
    }

    /// Ends a run, after its results are written. Until then, new files beside a contestant are no change in it.
    pub fn close(mut self, field: &[Contestant]) -> Result<(), Error> {
        Ok(self.note_outputs(field, After::Games)?)
    }

    /// Writes down the files that the programs have written.
    fn note_outputs(&mut self, field: &[Contestant], after: After) -> io::Result<()> {
        for (player, contestant) in field.iter().enumerate() {
            let snapshot = &self.snapshots[player];
            let known = self.history.outputs(&contestant.name);
            let files = &own_files::written(contestant, snapshot, after) - &known;
            let has_begun = self.history.latest(&contestant.name) == Some(&self.field[player]);
            if has_begun && (!files.is_empty() || self.history.running.contains_key(&contestant.name)) {
                let fingerprint = snapshot.fingerprint(&(&known | &files));
                self.field[player].fingerprint = Some(fingerprint.clone());
                self.add(&Entry::Outputs { name: contestant.name.clone(), files, fingerprint })?;
            }
        }
        Ok(())
    }

    /// Writes down the conditions if they are new, and each contestant that is.
    fn begin(&mut self) -> io::Result<()> {
        if self.history.beginning.is_none() {
            self.add(&Entry::Tournament { version: VERSION, seed: self.seed, conditions: self.conditions.clone() })?;
        }
        for version in self.field.clone() {
            if self.history.latest(&version.name) != Some(&version) {
                let Version { name, command, fingerprint } = version;
                self.add(&Entry::Contestant { name, command, fingerprint })?;
            }
        }
        Ok(())
    }

    /// Draws a Swiss round. Returns whether there is another.
    fn draw(&mut self) -> io::Result<bool> {
        let Some(round) = self.schedule.draw() else { return Ok(false) };
        let name = |player: usize| self.field[player].name.clone();
        let pairs = round.pairs.iter().map(|players| players.map(name)).collect();
        self.add(&Entry::Round { pairs, byes: round.byes.iter().copied().map(name).collect() })?;
        self.count();
        Ok(true)
    }

    fn add(&mut self, entry: &Entry) -> io::Result<()> {
        self.history.take(self.journal.add(entry)?, entry);
        Ok(())
    }

    fn count(&mut self) {
        self.counted = self.history.count(&self.field, &mut self.schedule);
    }

    /// Writes all games that count as SGF.
    pub fn write_games(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        self.counted.iter().try_for_each(|&index| {
            let game = self.journal.game(self.history.games[index].place)?;
            out.write_all(write_sgf(&game.record(language)).as_bytes())
        })
    }

    /// The indices in the history of the games for the report: if there are too many, the first ones of each pair.
    fn shown(&self) -> Vec<usize> {
        let mut shown = self.counted.clone();
        shown.sort_by_key(|&index| self.history.games[index].played.meeting.index);
        shown.truncate(MAX_SHOWN_GAMES);
        shown.sort_unstable();
        shown
    }

    /// The games for the report, each with its sketch if it has one.
    pub(crate) fn shown_games(&self) -> impl Iterator<Item = io::Result<(GameReport, Option<Sketch>)>> {
        self.shown().into_iter().map(|index| {
            let game = self.history.games[index];
            Ok((self.journal.game(game.place)?, game.sketch.map(|place| self.journal.sketch(place)).transpose()?))
        })
    }

    /// Whether nothing would be lost with this file: it is as it was written, and all its results still count.
    pub fn may_replace(&self, path: &Path) -> bool {
        digest_of(path).is_ok_and(|digest| self.history.may_replace(&file_name(path), &digest, &self.field))
    }

    /// Notes that the results are now in these files.
    pub fn note_published(&mut self, paths: &[impl AsRef<Path>]) -> Result<(), Error> {
        let with_digest = |path: &Path| Some((file_name(path), digest_of(path).ok()?));
        let files = paths.iter().filter_map(|path| with_digest(path.as_ref())).collect();
        let field = self.field.iter().map(|version| version.name.clone()).collect();
        Ok(self.add(&Entry::Published { files, field })?)
    }
}

/// What a run that was killed had no time to note, if the contestant is the same apart from that.
fn outputs_of_killed_run(history: &History, contestant: &Contestant, now: &Snapshot) -> Option<Entry> {
    let before = history.running.get(&contestant.name)?;
    let known = history.outputs(&contestant.name);
    let files = &own_files::written(contestant, before, After::Games) - &known;
    let outputs = &known | &files;
    let fingerprint = before.fingerprint(&outputs);
    (fingerprint == now.fingerprint(&outputs)).then(|| Entry::Outputs {
        name: contestant.name.clone(),
        files,
        fingerprint,
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
