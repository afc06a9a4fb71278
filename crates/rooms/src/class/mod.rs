//! A class: its pupils, its contests, and the tasks that they were set.

mod contest;
mod report;
mod view;

use amazons_rules::Position;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    code::Code,
    game::{Seat, Terms, open_position},
    limits::{MAX_POSITIONS_IN_TASK, MAX_PUPILS, MAX_PUPILS_EVER, MAX_TASKS},
    name::{is_same_name, nickname},
    refusal::Refusal,
    token::{Token, TokenHash},
};
pub use contest::{Contest, Round, System, Table};
pub use report::Report;
pub use view::{BoardView, ClassView};

pub type PupilId = u32;

/// A class, as it is stored. Fields may be added, with defaults; any other change needs a migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub code: Code,
    teacher: TokenHash,
    pub is_open: bool,
    pub pupils: Vec<Pupil>,
    pub contest: Contest,
    /// The contests before it, the first first.
    pub earlier: Vec<Contest>,
    pub tasks: Vec<Task>,
    /// The last number that was given to a pupil or a task.
    last_id: u32,
    pub revision: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    pub key: Option<TokenHash>,
    pub away: bool,
    /// The seat may be claimed even through a closed door.
    pub released: bool,
    pub removed: bool,
}

/// Positions to solve.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    pub id: u32,
    positions: Vec<Position>,
    /// Each pupil with the index of each position that they have solved.
    solved: Vec<(PupilId, usize)>,
}

/// Who is asking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Teacher,
    Pupil(PupilId),
    Visitor,
}

impl Pupil {
    pub fn seat(&self) -> Seat {
        Seat { name: self.name.clone(), key: self.key.clone() }
    }
}

impl Class {
    /// It begins with free play on the notebook's board.
    pub fn new(code: Code, teacher: &Token, today: NaiveDate) -> Class {
        Class {
            code,
            teacher: teacher.hash(),
            is_open: true,
            pupils: Vec::new(),
            contest: Contest::new(System::Free, Terms { start: Position::paper(), clock: None }, today),
            earlier: Vec::new(),
            tasks: Vec::new(),
            last_id: 0,
            revision: 0,
        }
    }

    pub fn role_of(&self, token: Option<&Token>) -> Result<Role, Refusal> {
        let Some(key) = token.map(Token::hash) else { return Ok(Role::Visitor) };
        if key == self.teacher {
            return Ok(Role::Teacher);
        }
        let pupil = self.members().find(|pupil| pupil.key.as_ref() == Some(&key));
        pupil.map(|pupil| Role::Pupil(pupil.id)).ok_or(Refusal::WrongToken)
    }

    pub fn members(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.removed)
    }

    pub fn contests(&self) -> impl Iterator<Item = &Contest> {
        self.earlier.iter().chain([&self.contest])
    }

    /// A member, or someone who was one.
    pub fn pupil(&self, id: PupilId) -> Result<&Pupil, Refusal> {
        self.pupils.iter().find(|pupil| pupil.id == id).ok_or(Refusal::NotInClass)
    }

    pub fn member_mut(&mut self, id: PupilId) -> Result<&mut Pupil, Refusal> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id && !pupil.removed).ok_or(Refusal::NotInClass)
    }

    fn may_be_claimed(&self, pupil: &Pupil) -> bool {
        pupil.key.is_none() && (self.is_open || pupil.released)
    }

    /// Seats a device: in the seat of that name if no device holds it, and otherwise in a new one.
    pub fn join(&mut self, name: &str, token: &Token) -> Result<PupilId, Refusal> {
        let name = nickname(name)?;
        let waiting = self.members().find(|pupil| is_same_name(&pupil.name, &name) && self.may_be_claimed(pupil));
        let id = match waiting {
            Some(pupil) => pupil.id,
            None if self.is_open => self.add(&name)?,
            None => return Err(Refusal::DoorClosed),
        };
        let pupil = self.member_mut(id)?;
        pupil.key = Some(token.hash());
        pupil.released = false;
        pupil.away = false;
        Ok(id)
    }

    pub fn add(&mut self, name: &str) -> Result<PupilId, Refusal> {
        let name = self.free_name(name, None)?;
        if self.members().count() >= MAX_PUPILS || self.pupils.len() >= MAX_PUPILS_EVER {
            return Err(Refusal::ClassFull);
        }
        self.last_id += 1;
        self.pupils.push(Pupil { id: self.last_id, name, key: None, away: false, released: false, removed: false });
        Ok(self.last_id)
    }

    pub fn rename(&mut self, id: PupilId, name: &str) -> Result<(), Refusal> {
        self.member_mut(id)?.name = self.free_name(name, Some(id))?;
        Ok(())
    }

    /// Nothing is kept of a pupil who has played no game. One who has stays in the standings.
    pub fn remove(&mut self, id: PupilId) -> Result<(), Refusal> {
        let pupil = self.member_mut(id)?;
        pupil.removed = true;
        pupil.key = None;
        if !self.contests().any(|contest| contest.tables_of(id).next().is_some()) {
            self.pupils.retain(|pupil| pupil.id != id);
        }
        for task in &mut self.tasks {
            task.solved.retain(|&(pupil, _)| pupil != id);
        }
        Ok(())
    }

    fn free_name(&self, typed: &str, owner: Option<PupilId>) -> Result<String, Refusal> {
        let name = nickname(typed)?;
        let is_taken = self.members().any(|pupil| Some(pupil.id) != owner && is_same_name(&pupil.name, &name));
        if is_taken { Err(Refusal::NameTaken) } else { Ok(name) }
    }

    pub fn assign(&mut self, fens: &[String]) -> Result<(), Refusal> {
        if fens.is_empty() {
            return Err(Refusal::BadPosition);
        }
        if self.tasks.len() >= MAX_TASKS || fens.len() > MAX_POSITIONS_IN_TASK {
            return Err(Refusal::ClassCrowded);
        }
        let positions = fens.iter().map(|fen| open_position(fen)).collect::<Result<_, _>>()?;
        self.last_id += 1;
        self.tasks.push(Task { id: self.last_id, positions, solved: Vec::new() });
        Ok(())
    }

    /// The pupil's own device has judged the solution.
    pub fn mark_solved(&mut self, pupil: PupilId, task: u32, index: usize) -> Result<(), Refusal> {
        let task = self.tasks.iter_mut().find(|each| each.id == task && index < each.positions.len());
        let solved = &mut task.ok_or(Refusal::NotInClass)?.solved;
        if !solved.contains(&(pupil, index)) {
            solved.push((pupil, index));
        }
        Ok(())
    }
}
