//! The ways into a class. Its code lets a device knock, and only the teacher gives a seat: by letting a knock in, or by
//! showing a pass.

use serde::{Deserialize, Serialize};

use super::{Class, Pupil, PupilId};
use crate::{
    calendar::HOUR,
    limits::MAX_KNOCKS,
    name::{Likeness, nickname, words_of},
    network::Bucket,
    refusal::Refusal,
    token::{Token, TokenHash},
};

/// The seconds for which a door stays open after the teacher's last instruction, and for which a pass is good.
pub const LESSON: i64 = HOUR;

/// Its times are by the [`Calendar`](crate::calendar::Calendar).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Door {
    /// The door is open until then.
    pub closes: Option<i64>,
    knocks: Vec<Knock>,
    passes: Vec<Pass>,
}

/// A device that waits to be let in.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Knock {
    id: u32,
    /// The device shows it, so that the teacher can tell two with one name apart.
    number: u32,
    name: String,
    key: TokenHash,
    from: Option<Bucket>,
}

/// A secret that gives one pupil's seat, once.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pass {
    pupil: PupilId,
    key: TokenHash,
    expires: i64,
}

/// The teacher's word on one knock.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Admission {
    knock: u32,
    seat: Place,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "SeatToGive"))]
#[serde(rename_all = "lowercase")]
enum Place {
    /// The seat that this pupil has, or had before being removed. Any other device loses it.
    Of(PupilId),
    /// A new one, under this name.
    New(String),
}

/// A knock as the teacher sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct KnockView {
    id: u32,
    number: u32,
    name: String,
    /// The pupil whose name it looks like.
    pupil: Option<PupilId>,
    was_removed: bool,
    /// Another device waits under that name too.
    has_rival: bool,
    /// Unless it can mean just that pupil, or nobody: the names of all whom it may mean.
    may_mean: Vec<String>,
}

impl Door {
    pub fn is_open(&self) -> bool {
        self.closes.is_some()
    }

    pub fn open(&mut self, now: i64) {
        self.closes = Some(now + LESSON);
    }

    /// Closes the door, and turns away whoever waits.
    pub fn close(&mut self) {
        self.closes = None;
        self.knocks.clear();
    }

    pub fn turn_away(&mut self, knocks: &[u32]) {
        self.knocks.retain(|knock| !knocks.contains(&knock.id));
    }

    pub fn cancel_pass(&mut self, pupil: PupilId) {
        self.passes.retain(|pass| pass.pupil != pupil);
    }

    pub(super) fn number_of(&self, key: &TokenHash) -> Option<u32> {
        self.knocks.iter().find(|knock| knock.key == *key).map(|knock| knock.number)
    }

    /// At a crowded door, the network with the most knocks gives up its latest to one that has fewer.
    fn make_room_for(&mut self, newcomer: Option<Bucket>) -> Result<(), Refusal> {
        if self.knocks.len() < MAX_KNOCKS {
            return Ok(());
        }
        let crowd = |from| self.knocks.iter().filter(|knock| knock.from == from).count();
        let latest_of_most = (0..self.knocks.len()).max_by_key(|&index| crowd(self.knocks[index].from));
        let index = latest_of_most.filter(|&index| crowd(self.knocks[index].from) > crowd(newcomer) + 1);
        self.knocks.remove(index.ok_or(Refusal::DoorCrowded)?);
        Ok(())
    }
}

impl Class {
    /// The answer never depends on the names in the class.
    pub fn knock(&mut self, name: &str, token: &Token, from: Option<Bucket>) -> Result<(), Refusal> {
        let name = nickname(name)?;
        if !self.door.is_open() {
            return Err(Refusal::DoorClosed);
        }
        self.door.make_room_for(from)?;
        let is_free = |number: &u32| self.door.knocks.iter().all(|knock| knock.number != *number);
        let number = (1..).find(is_free).expect("there are more numbers than knocks");
        let knock = Knock { id: self.new_id(), number, name, key: token.hash(), from };
        self.door.knocks.push(knock);
        Ok(())
    }

    /// Returns who has come in. A knock that has gone meanwhile is passed over.
    pub fn admit(&mut self, admission: &Admission) -> Result<Option<PupilId>, Refusal> {
        let Some(index) = self.door.knocks.iter().position(|knock| knock.id == admission.knock) else {
            return Ok(None);
        };
        let pupil = match admission.seat {
            Place::Of(pupil) => self.restore(pupil).map(|()| pupil)?,
            Place::New(ref name) => self.add(name)?,
        };
        let knock = self.door.knocks.remove(index);
        self.give_seat(pupil, knock.key).map(|()| Some(pupil))
    }

    /// Any earlier pass for this pupil stops working.
    pub fn issue_pass(&mut self, pupil: PupilId, now: i64) -> Result<Token, Refusal> {
        self.member_mut(pupil)?;
        self.door.cancel_pass(pupil);
        let pass = Token::random();
        self.door.passes.push(Pass { pupil, key: pass.hash(), expires: now + LESSON });
        Ok(pass)
    }

    pub fn use_pass(&mut self, pass: &Token, token: &Token, now: i64) -> Result<(), Refusal> {
        let key = pass.hash();
        let is_good = |pass: &&Pass| pass.key == key && (now..=now + LESSON).contains(&pass.expires);
        let pupil = self.door.passes.iter().find(is_good).ok_or(Refusal::PassUsed)?.pupil;
        self.give_seat(pupil, token.hash())
    }

    fn give_seat(&mut self, id: PupilId, key: TokenHash) -> Result<(), Refusal> {
        self.door.cancel_pass(id);
        let pupil = self.member_mut(id)?;
        pupil.key = Some(key);
        pupil.away = false;
        Ok(())
    }

    /// A child who is listed as "Masha B." may well type "Masha", and "Ian" is not "Lan" for looking like it.
    fn may_mean(&self, asked: &str, lookalike: Option<&Pupil>) -> Vec<String> {
        let asked = words_of(asked);
        let is_listed = lookalike.is_some_and(|pupil| words_of(&pupil.name) == asked);
        let is_meant = |pupil: &&Pupil| {
            let name = words_of(&pupil.name);
            let is_lookalike = lookalike.is_some_and(|other| other.id == pupil.id);
            is_lookalike || name.starts_with(&asked) || (!is_listed && asked.starts_with(&name))
        };
        let names: Vec<String> = self.members().filter(is_meant).map(|pupil| pupil.name.clone()).collect();
        if is_listed && names.len() <= 1 { Vec::new() } else { names }
    }

    pub(super) fn knock_views(&self) -> Vec<KnockView> {
        let knocks = &self.door.knocks;
        if knocks.is_empty() {
            return Vec::new();
        }
        let asked: Vec<Likeness> = knocks.iter().map(|knock| Likeness::of(&knock.name)).collect();
        let known: Vec<(&Pupil, Likeness)> = self.pupils.iter().map(|each| (each, Likeness::of(&each.name))).collect();
        let view = |(knock, likeness): (&Knock, &Likeness)| {
            let namesakes = known.iter().filter(|(_, other)| other.matches(likeness)).map(|&(pupil, _)| pupil);
            let pupil = namesakes.min_by_key(|pupil| (pupil.removed, pupil.name != knock.name));
            KnockView {
                id: knock.id,
                number: knock.number,
                name: knock.name.clone(),
                pupil: pupil.map(|pupil| pupil.id),
                was_removed: pupil.is_some_and(|pupil| pupil.removed),
                has_rival: asked.iter().filter(|other| other.matches(likeness)).count() > 1,
                may_mean: self.may_mean(&knock.name, pupil),
            }
        };
        knocks.iter().zip(&asked).map(view).collect()
    }
}
