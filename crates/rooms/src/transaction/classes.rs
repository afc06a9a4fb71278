//! Requests about a class, and who may make them.

use super::Transaction;
use crate::{
    class::{Class, LESSON, Marks, PupilId, Role},
    code::Code,
    network::Network,
    refusal::{Refusal, Trouble},
    reply::{Key, Reply, Topic},
    request::{ClassAction, Knock, OwnerAction},
    token::Token,
};

impl Transaction<'_> {
    pub(super) fn new_class(&mut self, from: Network) -> Result<Reply, Refusal> {
        let key = Key { code: self.store.unused_code()?, token: Token::random() };
        let mut class = Class::new(key.code, &key.token, self.today);
        class.door.open(self.now);
        self.save_class(&mut class)?;
        self.store.charge_class(key.code, self.store.bucket_of(from)?)?;
        Ok(Reply::Key(key))
    }

    pub(super) fn act_in_class(
        &mut self,
        code: Code,
        token: Option<&Token>,
        action: &ClassAction,
    ) -> Result<Reply, Refusal> {
        let mut class = self.store.class(code)?;
        match (class.role_of(token)?, action) {
            (Role::Visitor, _) => Err(Refusal::NoToken),
            (Role::Pupil(pupil), &ClassAction::Task { task }) => self.task(&class, task, Some(pupil)),
            (Role::Pupil(pupil), &ClassAction::Missed { task, index }) => {
                self.mark(class, (task, pupil), Marks { solved: 0, missed: bit(index)? })
            }
            (Role::Pupil(pupil), &ClassAction::Homework { task, marks }) if class.task(task)?.is_for_home => {
                self.mark(class, (task, pupil), marks)
            }
            (Role::Pupil(pupil), &ClassAction::OwnGames { after }) => self.own_games(&class, pupil, after),
            (Role::Teacher, &ClassAction::Task { task }) => self.task(&class, task, None),
            (Role::Teacher, ClassAction::Register {}) => self.register(&class),
            (Role::Teacher, ClassAction::Past {}) => self.past(&class),
            (Role::Teacher, &ClassAction::Standings { contest }) => self.standings(&class, contest),
            (Role::Teacher, ClassAction::Games {}) => self.archive(class),
            (Role::Teacher, ClassAction::Delete {}) => self.delete_class(code),
            (Role::Teacher, ClassAction::Instruct(instruction)) => {
                self.instruct(&mut class, instruction)?;
                self.class_reply(&mut class, Role::Teacher)
            }
            (Role::Teacher, &ClassAction::Pass { pupil }) => {
                let token = class.issue_pass(pupil, self.now)?;
                self.save_for_teacher(&mut class)?;
                Ok(Reply::Key(Key { code, token }))
            }
            (Role::Teacher, ClassAction::Rekey { token }) => {
                let token = Token::chosen_or_random(token.as_ref())?;
                class.replace_teacher_keys(&token);
                self.save_for_teacher(&mut class)?;
                self.announce_games(code)?;
                Ok(Reply::Key(Key { code, token }))
            }
            _ => Err(Refusal::WrongToken),
        }
    }

    /// Asking again with the same token changes nothing.
    pub(super) fn knock(&mut self, code: Code, knock: &Knock) -> Result<Reply, Refusal> {
        let mut class = self.store.class(code)?;
        let token = Token::chosen_or_random(knock.token.as_ref())?;
        match &knock.pass {
            _ if class.role_of(Some(&token)).is_ok() => {}
            Some(pass) => {
                class.use_pass(pass, &token, self.now)?;
                self.save_class(&mut class)?;
                self.announce_games(code)?;
            }
            None => {
                class.knock(&knock.name, &token, self.store.bucket_of(knock.from)?)?;
                self.save_for_teacher(&mut class)?;
            }
        }
        Ok(Reply::Key(Key { code, token }))
    }

    pub(super) fn mark_solved(&mut self, code: Code, token: &Token, task: u32, index: usize) -> Result<Reply, Refusal> {
        let class = self.store.class(code)?;
        let Role::Pupil(pupil) = class.role_of(Some(token))? else { return Err(Refusal::WrongToken) };
        self.mark(class, (task, pupil), Marks { solved: bit(index)?, missed: 0 })
    }

    /// Whoever works on a task that is not for home has come to the lesson.
    fn mark(&mut self, mut class: Class, (task, pupil): (u32, PupilId), marks: Marks) -> Result<Reply, Refusal> {
        let set = class.task(task)?;
        if self.store.add_marks(class.code, task, pupil, set.check(marks)?)? {
            self.note_presence(&class, (!set.is_for_home).then_some(pupil))?;
            self.save_for_teacher(&mut class)?;
        }
        self.class_reply(&mut class, Role::Pupil(pupil))
    }

    pub(super) fn act_as_owner(&mut self, action: OwnerAction) -> Result<Reply, Refusal> {
        match action {
            OwnerAction::List => {
                let classes = self.store.class_codes()?.into_iter().filter_map(|code| self.store.class(code).ok());
                Ok(Reply::Classes(classes.map(|class| class.summary()).collect()))
            }
            OwnerAction::NewKey(code) => {
                let mut class = self.store.class(code)?;
                let token = Token::random();
                class.add_teacher_key(&token);
                self.save_for_teacher(&mut class)?;
                Ok(Reply::Key(Key { code, token }))
            }
            OwnerAction::Delete(code) => match self.store.class(code) {
                Ok(_) | Err(Refusal::Unreadable) => self.delete_class(code),
                Err(refusal) => Err(refusal),
            },
        }
    }

    /// Has those who watch the class's games under way look again, since who holds which seat may have changed.
    pub(super) fn announce_games(&mut self, class: Code) -> Result<(), Trouble> {
        self.changed.extend(self.store.unfinished_tables(class)?.iter().map(|table| Topic::Room(table.game)));
        Ok(())
    }

    fn delete_class(&mut self, code: Code) -> Result<Reply, Refusal> {
        self.changed.extend(self.store.all_tables(code)?.iter().map(|table| Topic::Room(table.game)));
        self.changed.extend([Topic::Room(code), Topic::Teaching(code)]);
        self.store.delete_class(code)?;
        self.has_erased = true;
        Ok(Reply::Deleted)
    }

    /// Closes the doors of the lessons that are over.
    pub fn close_doors(&mut self) -> Result<(), Trouble> {
        // A clock that is only set right by a little must not close a door.
        for code in self.store.doors_to_close(self.now, self.now + 2 * LESSON)? {
            let closed = self.store.class(code).and_then(|mut class| {
                class.door.close();
                self.save_class(&mut class)
            });
            match closed {
                Err(Refusal::Storage(trouble)) => return Err(trouble),
                Err(_) => self.store.forget_door(code)?,
                Ok(()) => self.has_erased = true,
            }
        }
        Ok(())
    }
}

/// The mark of the position with this index.
fn bit(index: usize) -> Result<u32, Refusal> {
    u32::try_from(index).ok().and_then(|index| 1u32.checked_shl(index)).ok_or(Refusal::NotInClass)
}
