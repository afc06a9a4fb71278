//! Who plays a side.

use amazons_engine::Strength;

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this device.
    Here,
    /// A person at another device.
    Elsewhere,
    /// Our own engine.
    Engine(Strength),
    /// Another program.
    Program,
}

impl Occupant {
    /// The occupant with this [code](Occupant::code).
    pub fn from_code(code: &str) -> Option<Occupant> {
        match code {
            "human" => Some(Occupant::Here),
            "elsewhere" => Some(Occupant::Elsewhere),
            "program" => Some(Occupant::Program),
            _ => code.parse().ok().map(Occupant::Engine),
        }
    }

    /// How it is stored: `human`, `elsewhere`, `1` to `9`, `best` or `program`.
    pub fn code(self) -> String {
        match self {
            Occupant::Here => "human".to_owned(),
            Occupant::Elsewhere => "elsewhere".to_owned(),
            Occupant::Engine(strength) => strength.to_string(),
            Occupant::Program => "program".to_owned(),
        }
    }
}

/// One side's place at a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Who sits there.
    pub occupant: Occupant,
    /// What they are called, if that is known.
    pub name: Option<String>,
}

impl Seat {
    /// A nameless person at this device.
    pub const HERE: Seat = Seat { occupant: Occupant::Here, name: None };
}

impl From<Occupant> for Seat {
    fn from(occupant: Occupant) -> Seat {
        Seat { occupant, name: None }
    }
}
