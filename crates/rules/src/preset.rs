use crate::Position;

/// A start that has a name.
///
/// ```
/// use amazons_rules::{Position, Preset};
///
/// assert_eq!(Preset::from_name("standard").map(Preset::position), Some(Position::standard()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Preset {
    /// [`Position::paper`].
    Paper,
    /// [`Position::standard`].
    Standard,
    /// [`Position::botzone`].
    Botzone,
}

impl Preset {
    /// Every preset, in the order in which they are offered.
    pub const ALL: &[Preset] = &[Preset::Paper, Preset::Standard, Preset::Botzone];

    /// The preset with this [name](Preset::name).
    pub fn from_name(name: &str) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.name() == name)
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Preset::Paper => "paper",
            Preset::Standard => "standard",
            Preset::Botzone => "botzone",
        }
    }

    /// The position before the first move.
    pub fn position(self) -> Position {
        match self {
            Preset::Paper => Position::paper(),
            Preset::Standard => Position::standard(),
            Preset::Botzone => Position::botzone(),
        }
    }
}
