//! Carries out a teacher's instructions.

use amazons_pairing::Round;
use amazons_rules::{BySide, Ending, Outcome};

use super::Transaction;
use crate::{
    class::{Class, Contest, PupilId, System, Table},
    code::Code,
    game::{Game, Terms},
    limits::MAX_GAMES_IN_CLASS,
    refusal::Refusal,
    reply::Topic,
    request::Instruction,
};

impl Transaction<'_> {
    pub(super) fn instruct(&mut self, class: &mut Class, instruction: &Instruction) -> Result<(), Refusal> {
        match *instruction {
            Instruction::Admit { ref admissions } => admissions.iter().try_for_each(|each| class.admit(each))?,
            Instruction::TurnAway { ref knocks } => class.door.turn_away(knocks),
            Instruction::Door { open: true } => class.door.open(self.now),
            Instruction::Door { open: false } => class.door.close(),
            Instruction::Add { ref name } => drop(class.add(name)?),
            Instruction::Rename { pupil, ref name } => class.rename(pupil, name)?,
            Instruction::Remove { ref pupils } => pupils.iter().try_for_each(|&pupil| self.remove(class, pupil))?,
            Instruction::Release { pupil } => {
                class.member_mut(pupil)?.key = None;
                class.door.cancel_pass(pupil);
            }
            Instruction::Away { pupil, away } => class.member_mut(pupil)?.away = away,
            Instruction::Begin { system, ref position, clock } => {
                self.begin(class, system, Terms::new(position, clock)?)?
            }
            Instruction::Round => self.pair_round(class)?,
            Instruction::Pair { pupils } => {
                for pupil in pupils {
                    class.member_mut(pupil)?.away = false;
                }
                let round = class.contest.pair(pupils, &self.store.history(class.code, &class.contest)?)?;
                self.seat_round(class, round)?;
            }
            Instruction::Result { game, winner } => {
                let table = self.table_of_contest(class, game)?;
                match winner {
                    Some(winner) => self.enter_result(&table, Outcome::new(winner, Ending::Unstated))?,
                    None => self.call_off(class, game)?,
                }
            }
            Instruction::Assign { ref positions } => {
                let (task, positions) = class.assign(positions)?;
                self.store.add_task(class.code, task, &positions)?;
            }
            Instruction::Withdraw { task } => {
                class.tasks.retain(|each| each.id != task);
                self.store.delete_task(class.code, task)?;
            }
        }
        if instruction.concerns_people() {
            self.announce_games(class.code)?;
            self.has_erased = true;
        }
        // The lesson goes on.
        if class.door.is_open() {
            class.door.open(self.now);
        }
        self.save_class(class)
    }

    fn table_of_contest(&self, class: &Class, game: Code) -> Result<Table, Refusal> {
        let table = self.store.table(class.code, game)?;
        if table.contest == class.contest.number { Ok(table) } else { Err(Refusal::NotInClass) }
    }

    /// In a tournament the pupil forfeits a game under way. In free play it is called off.
    fn remove(&mut self, class: &mut Class, pupil: PupilId) -> Result<(), Refusal> {
        for table in self.store.unfinished_tables(class.code)? {
            match table.side_of(pupil) {
                Some(_) if class.contest.system == System::Free => self.call_off(class, table.game)?,
                Some(side) => self.enter_result(&table, Outcome::new(!side, Ending::Forfeit))?,
                None => {}
            }
        }
        self.store.delete_marks_of_pupil(class.code, pupil)?;
        class.remove(pupil, self.store.last_table_of(class.code, pupil)?.is_some())
    }

    fn begin(&mut self, class: &mut Class, system: System, terms: Terms) -> Result<(), Refusal> {
        for table in self.store.unfinished_tables(class.code)? {
            self.call_off(class, table.game)?;
        }
        let mut number = class.contest.number;
        if class.contest.rounds > 0 {
            self.store.add_earlier_contest(class.code, &class.contest)?;
            number += 1;
        }
        class.contest = Contest::new(number, system, terms, self.today);
        if system == System::Free { Ok(()) } else { self.pair_round(class) }
    }

    fn pair_round(&mut self, class: &mut Class) -> Result<(), Refusal> {
        let history = self.store.history(class.code, &class.contest)?;
        if class.contest.system != System::Free {
            return self.seat_round(class, class.contest.next_round(class.present(), &history)?);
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
        match round {
            Some(round) => self.seat_round(class, round),
            None => self.seat_round(class, class.contest.next_round(class.present(), &history)?),
        }
    }

    /// Every pair gets a game, even if it will play on paper.
    fn seat_round(&mut self, class: &mut Class, round: Round) -> Result<(), Refusal> {
        if self.store.count_tables(class.code)? + round.pairings.len() > MAX_GAMES_IN_CLASS {
            return Err(Refusal::ClassCrowded);
        }
        class.contest.rounds += 1;
        for pairing in round.pairings {
            let mut game = Game::new(self.store.unused_code()?, class.contest.terms, BySide::default(), self.today);
            game.class = Some(class.code);
            self.save_game(&mut game)?;
            self.store.add_table(class.code, &class.contest, pairing, game.code)?;
        }
        for pupil in round.byes {
            self.store.add_bye(class.code, &class.contest, pupil)?;
        }
        Ok(())
    }

    fn enter_result(&mut self, table: &Table, outcome: Outcome) -> Result<(), Refusal> {
        self.store.put_winner(table.game, outcome.winner)?;
        let mut game = self.store.game(table.game)?;
        // What the board shows stays true of the game, whatever is counted for it.
        if game.played().outcome().is_none_or(|old| old.reason != Ending::NoMove && old.winner != outcome.winner) {
            game.end(outcome, self.uptime);
            self.save_game(&mut game)?;
        }
        Ok(())
    }

    /// Takes a game out, as if it had not been paired. A round that is left with no game goes too.
    fn call_off(&mut self, class: &mut Class, game: Code) -> Result<(), Refusal> {
        let Table { contest, round, .. } = self.store.table(class.code, game)?;
        self.store.delete_game(game)?;
        if self.store.drop_round_if_empty(class.code, contest, round)? {
            class.contest.rounds -= 1;
        }
        self.changed.push(Topic::Room(game));
        Ok(())
    }
}
