//! Carries out a teacher's instructions.

use amazons_pairing as pairing;
use amazons_rules::{BySide, Ending, Outcome};

use super::Transaction;
use crate::{
    class::{Class, Contest, PupilId, Round, System, Table},
    code::Code,
    game::{Game, Terms},
    limits::MAX_GAMES_IN_CLASS,
    refusal::Refusal,
    request::{Instruction, Topic},
};

impl Transaction<'_> {
    /// The caller saves the class.
    pub(super) fn instruct(&mut self, class: &mut Class, instruction: &Instruction) -> Result<(), Refusal> {
        match *instruction {
            Instruction::Add { ref name } => drop(class.add(name)?),
            Instruction::Rename { pupil, ref name } => {
                class.rename(pupil, name)?;
                self.reseat(class, pupil)?;
            }
            Instruction::Remove { pupil } => self.remove(class, pupil)?,
            Instruction::Release { pupil } => {
                let member = class.member_mut(pupil)?;
                member.key = None;
                member.released = true;
                self.reseat(class, pupil)?;
            }
            Instruction::Away { pupil, away } => class.member_mut(pupil)?.away = away,
            Instruction::Door { open } => class.is_open = open,
            Instruction::Begin { system, ref position, clock } => {
                self.begin(class, Contest::new(system, Terms::new(position, clock)?, self.now.today))?;
            }
            Instruction::Round => self.pair_round(class)?,
            Instruction::Pair { pupils } => {
                for pupil in pupils {
                    class.member_mut(pupil)?.away = false;
                }
                self.seat_round(class, class.contest.pair(pupils)?)?;
            }
            Instruction::Result { game, winner: Some(winner) } => {
                self.enter_result(class, game, Outcome::new(winner, Ending::Unstated))?;
            }
            Instruction::Result { game, winner: None } => self.call_off(class, game)?,
            Instruction::Assign { ref positions } => class.assign(positions)?,
            Instruction::Withdraw { task } => class.tasks.retain(|each| each.id != task),
        }
        Ok(())
    }

    /// In a tournament the pupil forfeits a game under way. In free play it is called off.
    fn remove(&mut self, class: &mut Class, pupil: PupilId) -> Result<(), Refusal> {
        let unfinished = class.contest.tables_of(pupil).find(|table| table.winner.is_none()).copied();
        match unfinished.and_then(|table| Some((table.game, table.side_of(pupil)?))) {
            Some((game, _)) if class.contest.system == System::Free => self.call_off(class, game)?,
            Some((game, side)) => self.enter_result(class, game, Outcome::new(!side, Ending::Forfeit))?,
            None => {}
        }
        class.remove(pupil)?;
        self.reseat(class, pupil)
    }

    fn begin(&mut self, class: &mut Class, contest: Contest) -> Result<(), Refusal> {
        let unfinished = class.contest.tables().filter(|table| table.winner.is_none());
        for game in unfinished.map(|table| table.game).collect::<Vec<_>>() {
            self.call_off(class, game)?;
        }
        let ended = std::mem::replace(&mut class.contest, contest);
        if !ended.rounds.is_empty() {
            class.earlier.push(ended);
        }
        if class.contest.system == System::Free { Ok(()) } else { self.pair_round(class) }
    }

    fn pair_round(&mut self, class: &mut Class) -> Result<(), Refusal> {
        if class.contest.system != System::Free {
            return self.seat_round(class, class.contest.next_round(class.present())?);
        }
        // In free play nobody need be left with a partner who cannot answer: phones meet phones, and paper paper.
        let has_device = |&id: &PupilId| class.pupil(id).is_ok_and(|pupil| pupil.key.is_some());
        let (online, on_paper): (Vec<PupilId>, Vec<PupilId>) = class.present().partition(has_device);
        let groups = [on_paper, online].map(|group| class.contest.next_round(group.into_iter()).ok());
        let round = groups.into_iter().flatten().reduce(|mut round, other| {
            round.pairings.extend(other.pairings);
            round.byes.extend(other.byes);
            round
        });
        match round {
            Some(round) => self.seat_round(class, round),
            None => self.seat_round(class, class.contest.next_round(class.present())?),
        }
    }

    /// Every pair gets a game, even if it will play on paper.
    fn seat_round(&mut self, class: &mut Class, round: pairing::Round) -> Result<(), Refusal> {
        if class.contests().flat_map(Contest::tables).count() + round.pairings.len() > MAX_GAMES_IN_CLASS {
            return Err(Refusal::ClassCrowded);
        }
        self.store.check_room_for_games()?;
        let mut tables = Vec::new();
        for pairing::Pairing { white, black, .. } in round.pairings {
            let seats = BySide::new(Some(class.pupil(white)?.seat()), Some(class.pupil(black)?.seat()));
            let mut game = Game::new(self.store.unused_code()?, class.contest.terms, seats, self.now.today);
            game.class = Some(class.code);
            self.save_game(&mut game)?;
            tables.push(Table { white, black, game: game.code, winner: None });
        }
        class.contest.rounds.push(Round { tables, byes: round.byes });
        Ok(())
    }

    fn enter_result(&mut self, class: &mut Class, code: Code, outcome: Outcome) -> Result<(), Refusal> {
        class.contest.table_mut(code).ok_or(Refusal::NotInClass)?.winner = Some(outcome.winner);
        let mut game = self.store.game(code)?;
        // What the board shows stays true of the game, whatever is counted for it.
        if game.played().outcome().is_none_or(|old| old.reason != Ending::NoMove && old.winner != outcome.winner) {
            game.end(outcome, self.uptime);
            self.save_game(&mut game)?;
        }
        Ok(())
    }

    fn call_off(&mut self, class: &mut Class, code: Code) -> Result<(), Refusal> {
        class.contest.table_mut(code).ok_or(Refusal::NotInClass)?;
        class.contest.call_off(code);
        self.store.delete_game(code)?;
        self.changed.push(Topic::Room(code));
        Ok(())
    }
}
