//! The terms on which a field plays, and the playing of a schedule's games on them.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use amazons_engine::Random;
use amazons_rules::{BySide, Line};
use amazons_words::Language;

use crate::{
    contestant::Contestant,
    deadlines::Control,
    game::GameReport,
    openings::Openings,
    referee::{Finished, Fixture, Referee, Unfit},
    schedule::{Format, MAX_GAMES, Meeting, Schedule},
};

/// A field, and how its games are played.
pub struct Contest<'a> {
    /// Who plays.
    pub field: &'a [Contestant],
    /// What each of them may spend.
    pub controls: Vec<Control>,
    /// Where the games begin.
    pub openings: &'a Openings,
    /// Whether Botzone bots get an opening too. They may count on seeing their game from its first turn.
    pub opens_for_botzone: bool,
    /// How the games are run.
    pub referee: Referee,
    /// The language of the reasons for forfeits.
    pub language: Language,
    /// Once it is set, the games under way are dropped.
    pub stop: &'a AtomicBool,
}

/// The opening of each pair of games of which one is played, by [`Meeting::pair_of_games`].
pub(crate) type BegunPairs = HashMap<([usize; 2], usize), Line>;

/// A game that has just ended.
pub struct Event<'a> {
    /// The game.
    pub game: &'a GameReport,
    /// All that its programs were told and wrote, if the referee keeps that.
    pub log: Option<&'a str>,
}

impl<'a> Contest<'a> {
    /// Plays the games that are due, and hands each to `enter`, until that fails. Returns whether there were any.
    pub(crate) fn play<Error: From<Unfit>>(
        &self,
        schedule: &Schedule,
        seed: u64,
        begun: &BegunPairs,
        enter: &mut dyn FnMut(Meeting, &Finished) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let due = schedule.due();
        let fixture =
            |index: usize| self.fixture(due[index], schedule.format, seed, begun.get(&due[index].pair_of_games()));
        let mut entered = Ok(());
        self.referee.run(due.len(), &fixture, self.stop, &mut |index, finished| {
            if entered.is_ok() {
                entered = enter(due[index], &finished);
                self.stop.fetch_or(entered.is_err(), Relaxed);
            }
        })?;
        entered.map(|()| !due.is_empty())
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub(crate) fn report(&self, number: usize, meeting: Meeting, finished: &Finished) -> GameReport {
        let names = meeting.players.map(|player| self.field[player].name.as_str());
        GameReport::new(number, names, finished, self.language)
    }

    /// A tournament's game depends on its players' names and not on their places, so a newcomer changes no other game.
    /// A match's depends only on the seed, so that one bot can be tried against several on the same openings.
    fn fixture(&self, meeting: Meeting, format: Format, seed: u64, opening: Option<&Line>) -> Fixture<'a> {
        let contestants = meeting.players.map(|player| &self.field[player]);
        let key_of =
            |name: &str| name.bytes().fold(Random::new(seed), |random, byte| random.branch(byte.into())).bits();
        let names_key = key_of(&contestants.white.name) ^ key_of(&contestants.black.name);
        let (key, first_opening) = match format {
            Format::Match(_) => (seed, 0),
            _ => (names_key, Random::new(names_key).below(MAX_GAMES)),
        };
        let is_spared = !self.opens_for_botzone && (contestants.white.is_botzone() || contestants.black.is_botzone());
        let opening = match opening {
            Some(opening) => opening.clone(),
            None if is_spared => Line::new(self.openings.start()),
            None => self.openings.get(first_opening + meeting.index / 2, key),
        };
        // The openings draw on the key itself, so the contestants get other numbers.
        let mut random = Random::new(!key).branch(meeting.index as u64);
        let controls = meeting.players.map(|player| self.controls[player]);
        Fixture { contestants, controls, seeds: BySide::from_fn(|_| random.bits()), opening }
    }
}
