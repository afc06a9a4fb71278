//! `--from GAMES`: puzzles out of the wins that someone missed.

use std::{collections::HashSet, path::PathBuf};

use amazons_app::Session;
use amazons_coach::{Exercise, MissedWin, missed_wins};
use amazons_engine::Engine;
use amazons_records::Record;
use amazons_rules::{BySide, Side};
use amazons_words::say;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::{
    context::Context,
    failure::{Failure, Result},
    input,
    options::Board,
    output::{progress, warn},
};

#[derive(clap::Args)]
pub struct Mistakes {
    #[arg(long, value_name = "GAMES", conflicts_with_all = ["grade", "theme", "phase", "code"])]
    from: Option<PathBuf>,
    #[arg(long, value_name = "NAME", requires = "from")]
    player: Option<String>,
}

/// A missed win, and the place of its game in the file, from 1.
pub struct Found {
    game: usize,
    pub win: MissedWin,
}

impl Found {
    pub fn to_json(&self) -> Value {
        let Exercise { position, solutions, grade, theme, is_proven } = &self.win.exercise;
        json!({
            "position": position,
            "solutions": solutions,
            "grade": grade,
            "theme": theme,
            "proven": is_proven,
            "game": self.game,
            "number": self.win.number,
            "played": self.win.played,
        })
    }
}

impl Mistakes {
    /// The missed wins, each position once, if they were asked for.
    pub fn found(&self, board: &Board, context: &Context) -> Result<Option<Vec<Found>>> {
        let Some(file) = &self.from else { return Ok(None) };
        let records = input::read_all(file, board, context)?;
        let sides: Vec<BySide<bool>> = records.iter().map(|record| self.own_sides(record)).collect();
        if let Some(name) = &self.player
            && sides.iter().all(|own| !own.white && !own.black)
        {
            return Err(Failure::Input(say!(context.language, "no-such-player", name = name)));
        }

        let bar = progress(Some(records.len()));
        let in_game = |engine: &mut Engine, (index, record): (usize, &Record)| {
            let missed = missed_wins(engine, &record.main_line(), record.given_opening(), sides[index]);
            bar.inc(1);
            missed.into_iter().map(move |win| Found { game: index + 1, win })
        };
        let by_game = records.par_iter().enumerate().map_init(Engine::default, in_game);
        let mut found: Vec<Found> = by_game.flatten_iter().collect();
        bar.finish_and_clear();

        let mut seen = HashSet::new();
        found.retain(|each| seen.insert(each.win.exercise.position));
        if found.is_empty() {
            warn(&say!(context.language, "no-missed-wins"));
        }
        Ok(Some(found))
    }

    fn own_sides(&self, record: &Record) -> BySide<bool> {
        let plain = |name: &str| name.trim().to_lowercase();
        let is_named = |side: Side, name: &str| record.player(side).is_some_and(|player| plain(&player) == plain(name));
        match &self.player {
            Some(name) => BySide::from_fn(|side| is_named(side, name)),
            None => Session::open_as_recorded(record.clone()).own_sides(),
        }
    }
}
