//! Carries out a teacher's instructions.

use amazons_rules::{Ending, Outcome, Side};
use chrono::Days;

use super::Transaction;
use crate::{
    class::{Class, Contest, PupilId, System},
    code::Code,
    game::Terms,
    refusal::Refusal,
    request::Instruction,
};

/// The register can be corrected so far back.
const SCHOOL_YEAR: Days = Days::new(366);

impl Transaction<'_> {
    pub(super) fn instruct(&mut self, class: &mut Class, instruction: &Instruction) -> Result<(), Refusal> {
        match *instruction {
            Instruction::Admit { ref admissions } => {
                for admission in admissions {
                    let admitted = class.admit(admission)?;
                    self.note_presence(class, admitted)?;
                }
            }
            Instruction::TurnAway { ref knocks } => class.door.turn_away(knocks),
            Instruction::Door { open: true } => class.door.open(self.now),
            Instruction::Door { open: false } => class.door.close(),
            Instruction::Add { ref name } => {
                let added = class.add(name)?;
                self.note_presence(class, [added])?;
            }
            Instruction::Rename { pupil, ref name } => class.rename(pupil, name)?,
            Instruction::Remove { ref pupils } => pupils.iter().try_for_each(|&pupil| self.remove(class, pupil))?,
            Instruction::Release { pupil } => self.release(class, pupil)?,
            Instruction::Away { pupil, away } => {
                class.member_mut(pupil)?.away = away;
                self.store.put_attendance(class.code, self.today, pupil, !away)?;
            }
            Instruction::Attend { pupil, day, came } => {
                if !(self.today - SCHOOL_YEAR..=self.today).contains(&day) {
                    return Err(Refusal::NotInClass);
                }
                self.store.put_attendance(class.code, day, class.member_mut(pupil)?.id, came)?;
            }
            Instruction::Begin { system, ref position, clock, is_double } => {
                let contest = Contest::new(system, Terms::new(position, clock)?, self.today);
                self.begin(class, Contest { is_double, ..contest })?;
            }
            Instruction::Round => self.pair_round(class)?,
            Instruction::Pair { pupils } => self.pair_two(class, pupils)?,
            Instruction::Result { game, winner } => self.take_result(class, game, winner)?,
            Instruction::Resume { game } => self.resume(class, &self.table_of_contest(class, game)?)?,
            Instruction::Assign(ref assignment) => {
                if let Some((task, contents)) = class.assign(assignment)? {
                    self.store.add_task(class.code, task, &contents)?;
                }
            }
            Instruction::Mark { task, pupil, marks } => {
                let marks = class.task(task)?.check(marks)?;
                self.store.add_marks(class.code, task, class.member_mut(pupil)?.id, marks)?;
            }
            Instruction::Grade { task, pupil, marks } => {
                let marks = class.task(task)?.check(marks)?;
                self.store.replace_marks(class.code, task, class.member_mut(pupil)?.id, marks)?;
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

    /// Enters in the register that these pupils have come today, unless the teacher has marked them absent.
    pub(super) fn note_presence(
        &self,
        class: &Class,
        pupils: impl IntoIterator<Item = PupilId>,
    ) -> Result<(), Refusal> {
        for pupil in pupils.into_iter().filter(|&pupil| class.present().any(|id| id == pupil)) {
            self.store.put_attendance(class.code, self.today, pupil, true)?;
        }
        Ok(())
    }

    fn take_result(&mut self, class: &mut Class, game: Code, winner: Option<Side>) -> Result<(), Refusal> {
        let table = self.table_of_contest(class, game)?;
        let Some(winner) = winner else { return self.call_off(class, &table) };
        // With phones the loser may simply not be there. A correction may come days later.
        let game = self.game_at(class, &table)?;
        if table.winner.is_none() && game.date == self.today && (game.is_on_paper() || game.have_both_moved()) {
            self.note_presence(class, [table.white, table.black])?;
        }
        self.enter_result(class, &table, Outcome::new(winner, Ending::Unstated))
    }

    /// The pupil goes on on paper.
    fn release(&mut self, class: &mut Class, pupil: PupilId) -> Result<(), Refusal> {
        class.member_mut(pupil)?.key = None;
        class.door.cancel_pass(pupil);
        for table in self.store.unfinished_tables(class.code)?.iter().filter(|table| table.side_of(pupil).is_some()) {
            let mut game = self.game_at(class, table)?;
            game.drop_clock_if_on_paper();
            self.save_game(&mut game)?;
        }
        Ok(())
    }

    /// In a tournament the pupil forfeits a game under way. In free play it is called off.
    fn remove(&mut self, class: &mut Class, pupil: PupilId) -> Result<(), Refusal> {
        for table in self.store.unfinished_tables(class.code)? {
            match table.side_of(pupil) {
                Some(_) if class.contest.system == System::Free => self.delete_table(class, table.game)?,
                Some(side) => self.enter_result(class, &table, Outcome::new(!side, Ending::Forfeit))?,
                None => {}
            }
        }
        let has_taken_part = self.store.has_taken_part(class.code, pupil)?;
        if !has_taken_part {
            self.store.strike_off(class.code, pupil)?;
        }
        class.remove(pupil, has_taken_part)
    }
}
