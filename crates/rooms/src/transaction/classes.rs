//! Requests about a class, and who may make them.

use amazons_records::{NodeId, write_sgf};
use amazons_rules::{Ending, Outcome};

use super::Transaction;
use crate::{
    class::{Class, Contest, PupilId, Role},
    code::Code,
    refusal::Refusal,
    request::{ClassAction, Key, Reply, Topic},
    token::Token,
};

impl Transaction<'_> {
    pub(super) fn new_class(&mut self) -> Result<Reply, Refusal> {
        self.store.check_room_for_class()?;
        let key = Key { code: self.store.unused_code()?, token: Token::random() };
        self.save_class(&mut Class::new(key.code, &key.token, self.now.today))?;
        Ok(Reply::Key(key))
    }

    pub(super) fn act_in_class(
        &mut self,
        code: Code,
        token: Option<&Token>,
        action: &ClassAction,
    ) -> Result<Reply, Refusal> {
        let mut class = self.store.class(code)?;
        if let ClassAction::Join { name, token } = action {
            return self.join_class(&mut class, name, token.as_ref());
        }
        let role = class.role_of(token)?;
        match (role, action) {
            (Role::Visitor, _) => return Err(Refusal::NoToken),
            (Role::Pupil(pupil), &ClassAction::Solved { task, index }) => class.mark_solved(pupil, task, index)?,
            (Role::Teacher, ClassAction::Instruct(instruction)) => self.instruct(&mut class, instruction)?,
            (Role::Teacher, &ClassAction::Standings { contest }) => return class.report(contest).map(Reply::Standings),
            (Role::Teacher, ClassAction::Games {}) => return self.class_sgf(&class).map(Reply::Sgf),
            (Role::Teacher, ClassAction::Delete {}) => return self.delete_class(&class),
            _ => return Err(Refusal::WrongToken),
        }
        self.save_class(&mut class)?;
        Ok(self.class_reply(&class, role))
    }

    fn join_class(&mut self, class: &mut Class, name: &str, chosen: Option<&Token>) -> Result<Reply, Refusal> {
        let token = Token::chosen_or_random(chosen)?;
        if class.role_of(Some(&token)).is_err() {
            let pupil = class.join(name, &token)?;
            self.reseat(class, pupil)?;
            self.save_class(class)?;
        }
        Ok(Reply::Key(Key { code: class.code, token }))
    }

    /// Brings a pupil's name and key in all their games up to date.
    pub(super) fn reseat(&mut self, class: &Class, pupil: PupilId) -> Result<(), Refusal> {
        for table in class.contests().flat_map(Contest::tables) {
            let Some(side) = table.side_of(pupil) else { continue };
            let mut game = self.store.game(table.game)?;
            game.seats[side] = Some(class.pupil(pupil)?.seat());
            self.save_game(&mut game)?;
        }
        Ok(())
    }

    fn delete_class(&mut self, class: &Class) -> Result<Reply, Refusal> {
        self.store.delete_class(class.code)?;
        self.changed.extend(class.contests().flat_map(Contest::tables).map(|table| Topic::Room(table.game)));
        self.changed.extend([Topic::Room(class.code), Topic::Teaching(class.code)]);
        Ok(Reply::Deleted)
    }

    fn class_sgf(&self, class: &Class) -> Result<String, Refusal> {
        let mut text = String::new();
        for (round, number) in class.contests().flat_map(|contest| contest.rounds.iter().zip(1_usize..)) {
            for table in &round.tables {
                let mut record = self.store.game(table.game)?.record();
                if let Some(winner) = table.winner.filter(|&side| record.outcome().is_none_or(|end| end.winner != side))
                {
                    record.set_outcome(Some(Outcome::new(winner, Ending::Unstated)));
                }
                record.set_property(NodeId::ROOT, "RO", Some(&number.to_string()));
                text += &write_sgf(&record);
            }
        }
        Ok(text)
    }
}
