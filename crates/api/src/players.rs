//! The players as the page shows them. Each strength of the engine is a character.

use amazons_app::{Game, Occupant, Session};
use amazons_coach::Reaction;
use amazons_engine::{Engine, Level, Strength};
use amazons_rules::{BySide, Side};
use amazons_words::{Language, say};
use serde::Serialize;

/// The characters of levels 1 to 9, and then of the strongest engine. Their words and pictures go by these names.
const FACES: [&str; 10] = ["chick", "hare", "hedgehog", "beaver", "cat", "fox", "wolf", "owl", "bear", "dragon"];
const PROGRAM_FACE: &str = "robot";

/// Every strength with its face, the gentlest first.
fn rungs() -> impl Iterator<Item = (Strength, &'static str)> {
    Level::all().map(Strength::Level).chain([Strength::Best]).zip(FACES)
}

/// The strength one rung up the ladder.
pub fn stronger(than: Strength) -> Option<Strength> {
    rungs().map(|(strength, _)| strength).skip_while(|&strength| strength != than).nth(1)
}

/// One of the computer's players.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Character {
    /// Its code as an occupant.
    code: String,
    face: &'static str,
    name: String,
    /// How it plays.
    manner: String,
    /// The label of a button that starts a game against it.
    challenge: String,
    /// What it says to someone who has beaten it.
    concession: String,
    /// Its level, in words.
    rank: String,
}

impl Character {
    pub fn ladder(language: Language) -> Vec<Character> {
        rungs().map(|(strength, _)| Character::new(strength, language)).collect()
    }

    pub fn new(strength: Strength, language: Language) -> Character {
        let (_, face) = rungs().find(|&(rung, _)| rung == strength).expect("every strength has a face");
        let occupant = Occupant::Engine(strength);
        Character {
            code: occupant.code(),
            face,
            name: say!(language, "character-name", who = face),
            manner: say!(language, "character-manner", who = face),
            challenge: say!(language, "character-challenge", who = face),
            concession: line(face, Reaction::Loss, language),
            rank: occupant.text(language),
        }
    }
}

/// What the character that one person is playing says of the game as it stands, if anything.
pub fn reaction(engine: &mut Engine, session: &Session, language: Language) -> Option<String> {
    let game = session.game();
    let person = game.lone_side().filter(|_| session.is_playing() && session.is_at_end())?;
    let face = Character::new(game.engine_at(!person)?, language).face;
    let line_of_play = game.line();
    let reaction = match game.outcome() {
        Some(outcome) if outcome.winner == person => Reaction::Loss,
        Some(_) => Reaction::Win,
        None if line_of_play.turns().all(|(position, _)| position.turn() != person) => Reaction::Start,
        // Even silence must tell nothing in a fair game, so there it is kept throughout.
        None if game.is_fair || line_of_play.position().turn() != person => return None,
        None => Reaction::to_play(engine, line_of_play)?,
    };
    Some(line(face, reaction, language))
}

fn line(face: &str, reaction: Reaction, language: Language) -> String {
    match reaction {
        Reaction::Start => say!(language, "character-start", who = face),
        Reaction::Trap => say!(language, "character-trap", who = face),
        Reaction::GoodMove => say!(language, "character-good-move", who = face),
        Reaction::Win => say!(language, "character-win", who = face),
        Reaction::Loss => say!(language, "character-loss", who = face),
    }
}

/// Whoever plays a side.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Player {
    pub name: String,
    /// A person has none.
    face: Option<&'static str>,
    /// The level of a character, in words.
    rank: Option<String>,
}

impl Player {
    pub fn both(game: &Game, language: Language) -> BySide<Player> {
        BySide::from_fn(|side| Player::new(game, side, language))
    }

    pub fn new(game: &Game, side: Side, language: Language) -> Player {
        let seat = &game.seats[side];
        let person = |name| Player { name, face: None, rank: None };
        let nameless = match seat.occupant {
            Occupant::Engine(strength) => {
                let Character { name, face, rank, .. } = Character::new(strength, language);
                Player { name, face: Some(face), rank: Some(rank) }
            }
            Occupant::Program => Player { name: say!(language, "name-program"), face: Some(PROGRAM_FACE), rank: None },
            Occupant::Elsewhere => person(say!(language, "name-friend")),
            Occupant::Here if game.lone_side() == Some(side) => person(say!(language, "name-you")),
            Occupant::Here => person(say!(language, "side", side = side)),
        };
        Player { name: seat.name.clone().unwrap_or(nameless.name), ..nameless }
    }
}

/// The board, the players and the length of a game, in one line.
pub fn title(game: &Game, language: Language) -> String {
    let players = Player::both(game, language);
    say!(
        language,
        "game-title",
        size = game.line().start().size(),
        white = players.white.name,
        black = players.black.name,
        moves = game.line().moves().len(),
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_strength_is_a_character_of_its_own_in_every_language() {
        for &language in Language::ALL {
            let ladder = Character::ladder(language);
            let texts: BTreeSet<&String> = ladder.iter().flat_map(|each| [&each.name, &each.manner]).collect();
            assert_eq!(texts.len(), 2 * (Level::all().count() + 1));
            let lines = FACES.iter().flat_map(|face| Reaction::ALL.map(|reaction| line(face, reaction, language)));
            let short: BTreeSet<String> = lines.filter(|line| line.chars().count() <= 32).collect();
            assert_eq!(short.len(), FACES.len() * Reaction::ALL.len());
        }
    }
}
