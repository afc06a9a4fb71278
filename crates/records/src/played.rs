//! A played game as a record holds it: its identity, players, date, clocks and result.

use std::time::Duration;

use amazons_rules::{BySide, Clock, GameId, PlayedGame, Side, TimeControl, from_seconds, seconds};
use chrono::NaiveDate;

use crate::record::{NodeId, Record};

// Properties of the root. Those that start with X are our own.
pub(crate) const ID: &str = "XI";
const PLAYER: BySide<&str> = BySide::new("PW", "PB");
const DATE: &str = "DT";
const CLOCKS: &str = "XC";
/// The number of first moves that a match gave to its players.
const OPENING: &str = "XO";
/// The time control for other programs: the seconds at the start, and how more are gained.
const TIME_LIMIT: &str = "TM";
const OVERTIME: &str = "OT";
/// A property of a move: the seconds that its player has left.
const TIME_LEFT: BySide<&str> = BySide::new("WL", "BL");

impl Record {
    /// The game's identity, if the record has one.
    pub fn id(&self) -> Option<GameId> {
        self.property(NodeId::ROOT, ID)?.parse().ok()
    }

    /// A player's name.
    pub fn player(&self, side: Side) -> Option<String> {
        self.property(NodeId::ROOT, PLAYER[side]).filter(|name| !name.is_empty())
    }

    /// Names a player, or nobody.
    pub fn set_player(&mut self, side: Side, name: Option<&str>) {
        self.set_property(NodeId::ROOT, PLAYER[side], name);
    }

    /// The day on which the game began, if the record names one whole day.
    pub fn date(&self) -> Option<NaiveDate> {
        self.property(NodeId::ROOT, DATE)?.parse().ok()
    }

    /// How many of the first moves were given to the players, who did not choose them.
    pub fn given_opening(&self) -> usize {
        self.property(NodeId::ROOT, OPENING).and_then(|count| count.parse().ok()).unwrap_or_default()
    }

    /// Marks so many first moves as given.
    pub fn set_given_opening(&mut self, moves: usize) {
        self.set_property(NodeId::ROOT, OPENING, (moves > 0).then(|| moves.to_string()).as_deref());
    }

    /// The main line as a game with this identity.
    pub fn played_game(&self, id: GameId) -> PlayedGame {
        let line = self.main_line();
        let clocks = self.property(NodeId::ROOT, CLOCKS).and_then(|text| read_clocks(&text));
        let nodes = self.path(self.end(NodeId::ROOT));
        let times = nodes.iter().enumerate().map(|(ply, &node)| self.time_left(node, line.mover_at(ply))).collect();
        PlayedGame::restore(id, line, clocks, times, self.outcome())
    }

    /// States a game's identity, players, date, clocks and result. The main line must begin with its moves.
    ///
    /// What the record says rightly already keeps its spelling, such as the margin in `W+3`.
    pub fn set_game(&mut self, game: &PlayedGame, players: BySide<Option<&str>>, date: Option<NaiveDate>) {
        for side in Side::BOTH {
            if self.player(side).as_deref() != players[side] {
                self.set_player(side, players[side]);
            }
        }
        if let Some(day) = date.filter(|&day| self.date() != Some(day)) {
            self.set_property(NodeId::ROOT, DATE, Some(&day.to_string()));
        }
        if !self.states_outcome_of(game) {
            self.set_outcome(game.outcome());
        }
        self.set_clocks(game);
        self.set_property(NodeId::ROOT, ID, Some(&game.id.to_string()));
    }

    fn set_clocks(&mut self, game: &PlayedGame) {
        if let Some(TimeControl { initial, increment }) = game.control() {
            let overtime = (!increment.is_zero()).then(|| format!("{} fischer", seconds(increment)));
            self.set_property(NodeId::ROOT, TIME_LIMIT, Some(&seconds(initial).to_string()));
            self.set_property(NodeId::ROOT, OVERTIME, overtime.as_deref());
        }
        self.set_property(NodeId::ROOT, CLOCKS, game.clocks().map(write_clocks).as_deref());
        let nodes = self.path(self.end(NodeId::ROOT));
        for (ply, (node, &time)) in nodes.into_iter().zip(game.times()).enumerate() {
            let mover = game.line().mover_at(ply);
            if let Some(time) = time.filter(|&time| self.time_left(node, mover) != Some(time)) {
                self.set_property(node, TIME_LEFT[mover], Some(&seconds(time).to_string()));
            }
        }
    }

    fn time_left(&self, node: NodeId, side: Side) -> Option<Duration> {
        from_seconds(self.property(node, TIME_LEFT[side])?.trim().parse().ok()?)
    }
}

/// Both clocks as text: the initial time, the increment, White's time and Black's, in milliseconds.
pub fn write_clocks(BySide { white, black }: BySide<Clock>) -> String {
    let times = [white.control.initial, white.control.increment, white.left, black.left];
    times.map(|time| time.as_millis().to_string()).join(" ")
}

/// The clocks that [`write_clocks`] has written.
pub fn read_clocks(text: &str) -> Option<BySide<Clock>> {
    let times: Option<Vec<Duration>> =
        text.split(' ').map(|number| number.parse().ok().map(Duration::from_millis)).collect();
    let [initial, increment, white, black] = times?[..] else { return None };
    Some(BySide::new(white, black).map(|left| Clock { control: TimeControl { initial, increment }, left }))
}
