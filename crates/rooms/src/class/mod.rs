//! A class: who is in it, and what it is doing now. Its past games and its marks are rows of their own in the store.

mod contest;
mod door;
mod register;
mod report;
mod task;
mod view;

use amazons_rules::{BySide, Position};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    code::Code,
    game::{Seat, Terms},
    limits::{MAX_PUPILS, MAX_PUPILS_EVER, MAX_TEACHER_KEYS},
    name::{Likeness, nickname},
    refusal::Refusal,
    token::{Token, TokenHash},
};
pub use contest::{Contest, System, Table, Tally};
pub use door::{Admission, Door, LESSON};
pub use register::{Register, RegisterView, TaskFacts};
pub use report::Report;
pub use task::{Assignment, Contents, Marks, Task, TaskDetail};
pub use view::{BoardView, ClassSummary, ClassView, Past, PupilFacts, TeacherFacts};

pub type PupilId = u32;

/// A class, as it is stored. Fields may be added, with defaults; any other change needs a migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub code: Code,
    /// The earliest first.
    teachers: Vec<TokenHash>,
    #[serde(default)]
    pub door: Door,
    pub pupils: Vec<Pupil>,
    pub contest: Contest,
    /// What the contest's games add up to. A class that was stored without it gets it at its next change.
    pub tally: Option<Tally>,
    pub tasks: Vec<Task>,
    /// The last number that was given to a pupil, a knock or a task.
    last_id: u32,
    pub revision: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    pub key: Option<TokenHash>,
    pub away: bool,
    pub removed: bool,
    /// How often a result has changed among the games that their device may have fetched.
    #[serde(default)]
    pub corrections: u32,
}

/// Who is asking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Teacher,
    Pupil(PupilId),
    /// A device that waits to be let in, with the number that it shows.
    Waiting(u32),
    Visitor,
}

impl Class {
    /// A new class, which begins with free play on the notebook's board.
    pub fn new(code: Code, teacher: &Token, today: NaiveDate) -> Class {
        Class {
            code,
            teachers: vec![teacher.hash()],
            door: Door::default(),
            pupils: Vec::new(),
            contest: Contest::new(System::Free, Terms { start: Position::paper(), clock: None }, today),
            tally: None,
            tasks: Vec::new(),
            last_id: 0,
            revision: 0,
        }
    }

    pub fn role_of(&self, token: Option<&Token>) -> Result<Role, Refusal> {
        let Some(key) = token.map(Token::hash) else { return Ok(Role::Visitor) };
        if self.teachers.contains(&key) {
            return Ok(Role::Teacher);
        }
        let pupil = self.members().find(|pupil| pupil.key.as_ref() == Some(&key));
        let seated = pupil.map(|pupil| Role::Pupil(pupil.id));
        seated.or_else(|| self.door.number_of(&key).map(Role::Waiting)).ok_or(Refusal::WrongToken)
    }

    pub fn add_teacher_key(&mut self, token: &Token) {
        self.teachers.push(token.hash());
        if self.teachers.len() > MAX_TEACHER_KEYS {
            self.teachers.remove(0);
        }
    }

    /// No other key opens the class as its teacher any more.
    pub fn replace_teacher_keys(&mut self, token: &Token) {
        self.teachers = vec![token.hash()];
    }

    pub fn members(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.removed)
    }

    /// The pupils who may be paired.
    pub fn present(&self) -> impl Iterator<Item = PupilId> {
        self.members().filter(|pupil| !pupil.away).map(|pupil| pupil.id)
    }

    /// A member, or someone who was one.
    pub fn pupil(&self, id: PupilId) -> Result<&Pupil, Refusal> {
        self.pupils.iter().find(|pupil| pupil.id == id).ok_or(Refusal::NotInClass)
    }

    pub fn seats_at(&self, table: &Table) -> Result<BySide<Option<Seat>>, Refusal> {
        let seat = |id| self.pupil(id).map(|pupil| Some(Seat { name: pupil.name.clone(), key: pupil.key.clone() }));
        Ok(BySide::new(seat(table.white)?, seat(table.black)?))
    }

    pub fn member_mut(&mut self, id: PupilId) -> Result<&mut Pupil, Refusal> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id && !pupil.removed).ok_or(Refusal::NotInClass)
    }

    pub fn add(&mut self, name: &str) -> Result<PupilId, Refusal> {
        let name = self.free_name(name, None)?;
        self.check_room()?;
        if self.pupils.len() >= MAX_PUPILS_EVER {
            return Err(Refusal::ClassFull);
        }
        let id = self.new_id();
        self.pupils.push(Pupil { id, name, key: None, away: false, removed: false, corrections: 0 });
        Ok(id)
    }

    pub fn rename(&mut self, id: PupilId, name: &str) -> Result<(), Refusal> {
        self.member_mut(id)?.name = self.free_name(name, Some(id))?;
        Ok(())
    }

    /// Nothing is kept of a pupil who has had no game and no bye. Any other stays in the standings.
    pub fn remove(&mut self, id: PupilId, has_taken_part: bool) -> Result<(), Refusal> {
        let pupil = self.member_mut(id)?;
        pupil.removed = true;
        pupil.key = None;
        self.door.cancel_pass(id);
        self.pupils.retain(|pupil| pupil.id != id || has_taken_part);
        Ok(())
    }

    /// Makes someone a member again, if they were removed.
    fn restore(&mut self, id: PupilId) -> Result<(), Refusal> {
        let pupil = self.pupil(id)?;
        if pupil.removed {
            self.free_name(&pupil.name, None)?;
            self.check_room()?;
            self.pupils.iter_mut().filter(|pupil| pupil.id == id).for_each(|pupil| pupil.removed = false);
        }
        Ok(())
    }

    fn check_room(&self) -> Result<(), Refusal> {
        if self.members().count() < MAX_PUPILS { Ok(()) } else { Err(Refusal::ClassFull) }
    }

    fn free_name(&self, typed: &str, owner: Option<PupilId>) -> Result<String, Refusal> {
        let name = nickname(typed)?;
        let likeness = Likeness::of(&name);
        let mut others = self.members().filter(|pupil| Some(pupil.id) != owner);
        if others.any(|pupil| Likeness::of(&pupil.name).matches(&likeness)) {
            Err(Refusal::NameTaken)
        } else {
            Ok(name)
        }
    }

    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}
