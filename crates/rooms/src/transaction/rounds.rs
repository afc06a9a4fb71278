//! Seats a class at its tables, and keeps their results.

use amazons_pairing::{Pairing, Round};
use amazons_rules::{BySide, Ending, Outcome, Side};

use super::Transaction;
use crate::{
    class::{Class, Contest, PupilId, System, Table},
    code::Code,
    game::Game,
    limits::MAX_GAMES_IN_CLASS,
    refusal::Refusal,
    reply::Topic,
};

impl Transaction<'_> {
    /// Goes over to another contest. Its number is given here.
    pub(super) fn begin(&mut self, class: &mut Class, contest: Contest) -> Result<(), Refusal> {
        for table in self.store.unfinished_tables(class.code)? {
            self.delete_table(class, table.game)?;
        }
        let mut number = class.contest.number;
        if class.contest.rounds > 0 {
            self.store.add_earlier_contest(class.code, &class.contest)?;
            number += 1;
        }
        class.contest = Contest { number, ..contest };
        if class.contest.system == System::Free { Ok(()) } else { self.pair_round(class) }
    }

    pub(super) fn pair_round(&mut self, class: &mut Class) -> Result<(), Refusal> {
        let history = self.store.history(class.code, &class.contest)?;
        if class.contest.system != System::Free {
            return self.seat_round(class, class.next_round(&history)?);
        }
        // In free play nobody need be left with a partner who cannot answer: phones meet phones, and paper paper.
        let has_device = |&id: &PupilId| class.pupil(id).is_ok_and(|pupil| pupil.key.is_some());
        let (online, on_paper): (Vec<PupilId>, Vec<PupilId>) = class.present().partition(has_device);
        let groups = [on_paper, online].map(|group| class.contest.next_round(group.into_iter(), &history).ok());
        let round = groups.into_iter().flatten().reduce(|mut round, other| {
            round.pairings.extend(other.pairings);
            round.byes.extend(other.byes);
            round
        });
        self.seat_round(class, round.map_or_else(|| class.next_round(&history), Ok)?)
    }

    /// In free play the two make a round of their own. In a tournament they join the one that is being played.
    pub(super) fn pair_two(&mut self, class: &mut Class, pupils: [PupilId; 2]) -> Result<(), Refusal> {
        for pupil in pupils {
            class.member_mut(pupil)?.away = false;
        }
        let games = class.contest.games_between(pupils, &self.store.history(class.code, &class.contest)?)?;
        if class.contest.system == System::Free || class.contest.rounds == 0 {
            class.contest.rounds += 1;
        }
        for pupil in pupils {
            self.store.delete_bye(class.code, &class.contest, pupil)?;
        }
        self.seat(class, &games)
    }

    fn seat_round(&mut self, class: &mut Class, round: Round) -> Result<(), Refusal> {
        class.contest.rounds += 1;
        for pairing in round.pairings {
            self.seat(class, &class.contest.games_of(pairing))?;
        }
        for pupil in round.byes {
            self.store.add_bye(class.code, &class.contest, pupil)?;
        }
        Ok(())
    }

    /// The games of one pair, in the last round and at one table. They get them even if they will play on paper.
    fn seat(&mut self, class: &Class, games: &[Pairing]) -> Result<(), Refusal> {
        if self.store.count_tables(class.code)? + games.len() > MAX_GAMES_IN_CLASS {
            return Err(Refusal::ClassCrowded);
        }
        let mut taken = self.store.tables_of_last_round(class.code, &class.contest)?;
        let own = taken.iter().find(|table| table.side_of(games[0].white).is_some()).map(|table| table.number);
        taken.extend(self.store.unfinished_tables(class.code)?);
        let is_free = |number: &u32| taken.iter().all(|table| table.number != *number);
        let number = own.or((1..).find(is_free)).expect("there are more numbers than tables");
        for &pairing in games {
            let mut game = Game::new(self.store.unused_code()?, class.contest.terms, BySide::default(), self.today);
            game.class = Some(class.code);
            self.save_game(&mut game)?;
            self.store.add_table(class.code, &class.contest, (pairing, number), game.code)?;
        }
        Ok(())
    }

    pub(super) fn table_of_contest(&self, class: &Class, game: Code) -> Result<Table, Refusal> {
        let table = self.store.table(class.code, game)?;
        if table.contest == class.contest.number { Ok(table) } else { Err(Refusal::NotInClass) }
    }

    pub(super) fn enter_result(&mut self, class: &mut Class, table: &Table, outcome: Outcome) -> Result<(), Refusal> {
        self.count_result(class, table, Some(outcome.winner))?;
        let mut game = self.store.game(table.game)?;
        // What the board shows stays true of the game, whatever is counted for it.
        if game.played().outcome().is_none_or(|old| old.reason != Ending::NoMove && old.winner != outcome.winner) {
            game.end(outcome, self.uptime);
            self.save_game(&mut game)?;
        }
        Ok(())
    }

    /// A pupil's device fetches finished games in order. Where one changes behind it, it is told to start again.
    pub(super) fn count_result(&self, class: &mut Class, table: &Table, winner: Option<Side>) -> Result<(), Refusal> {
        for pupil in class.pupils.iter_mut().filter(|pupil| table.side_of(pupil.id).is_some()) {
            pupil.corrections += u32::from(self.store.last_table_of(class.code, pupil.id)? >= Some(table.id));
        }
        Ok(self.store.put_winner(table.game, winner)?)
    }

    /// Takes back a result that the teacher has entered, so that the game goes on.
    pub(super) fn resume(&mut self, class: &mut Class, table: &Table) -> Result<(), Refusal> {
        let mut game = self.store.game(table.game)?;
        let is_latest = class.contest.system == System::Free || table.round == class.contest.rounds;
        if !game.is_ended_by_teacher() || !is_latest {
            return Err(Refusal::CannotResume);
        }
        // The pair's other game may wait, unless it has begun and a clock may be running in it.
        for other in self.store.unfinished_tables(class.code)?.iter().filter(|other| other.shares_a_pupil_with(table)) {
            let has_begun = !self.store.game(other.game)?.played().line().moves().is_empty();
            if has_begun || !other.has_the_pair_of(table) {
                return Err(Refusal::CannotResume);
            }
        }
        for pupil in [table.white, table.black] {
            class.member_mut(pupil)?;
        }
        self.count_result(class, table, None)?;
        game.resume(self.uptime);
        self.save_game(&mut game)
    }

    /// Takes a game out, as if it had not been paired, and with it any return game that is not over.
    pub(super) fn call_off(&mut self, class: &mut Class, table: &Table) -> Result<(), Refusal> {
        let unfinished = self.store.unfinished_tables(class.code)?;
        let is_its_return =
            |other: &&Table| other.id > table.id && other.round == table.round && other.has_the_pair_of(table);
        self.count_result(class, table, None)?;
        for each in unfinished.iter().filter(is_its_return).chain([table]) {
            self.delete_table(class, each.game)?;
        }
        Ok(())
    }

    /// A round that is left with no game goes too.
    pub(super) fn delete_table(&mut self, class: &mut Class, game: Code) -> Result<(), Refusal> {
        let Table { contest, round, .. } = self.store.table(class.code, game)?;
        self.store.delete_game(game)?;
        if self.store.drop_round_if_empty(class.code, contest, round)? {
            class.contest.rounds -= 1;
        }
        self.changed.push(Topic::Room(game));
        Ok(())
    }
}
