//! The end of a game, and what can follow it.

use amazons_app::{Game, Occupant, Seat, Session, is_usual_start};
use amazons_rules::{BySide, Side};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    players::{Player, stronger},
    terms::Terms,
};

/// How a game has ended for those at this device.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Finale {
    headline: String,
    /// A person here has won.
    won: bool,
    /// The code of the character that was beaten, if the game counts for the ladder.
    beaten: Option<String>,
    /// The same game with the colours swapped.
    rematch: Terms,
    /// After a win, the game against the next character.
    next: Option<Terms>,
}

impl Finale {
    /// There is one while the end of a game that is being played is on the board.
    pub fn new(session: &Session, language: Language) -> Option<Finale> {
        let game = session.game();
        let winner = game.outcome().filter(|_| session.is_playing() && session.is_at_end())?.winner;
        let seats = game.seats.clone();
        let won = game.is_here(winner);
        let beaten = game.engine_at(!winner).filter(|_| won && is_usual_start(game.line().start()));
        // The person takes White, since on the paper board Black cannot beat the top of the ladder.
        let next_seats = |strength| BySide::new(seats[winner].clone(), Seat::from(Occupant::Engine(strength)));
        Some(Finale {
            headline: headline(game, winner, language),
            won,
            beaten: beaten.map(|strength| Occupant::Engine(strength).code()),
            next: beaten.and_then(stronger).map(|strength| Terms::like(game, next_seats(strength))),
            rematch: Terms::like(game, BySide::new(seats.black, seats.white)),
        })
    }
}

fn headline(game: &Game, winner: Side, language: Language) -> String {
    let seat = &game.seats[winner];
    if game.lone_side() == Some(winner) {
        say!(language, "finale-you")
    } else if *seat == Seat::HERE {
        say!(language, "finale-side", side = winner)
    } else {
        say!(language, "finale-name", name = Player::new(game, winner, language).name)
    }
}
