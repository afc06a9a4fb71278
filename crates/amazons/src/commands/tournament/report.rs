//! The report: one HTML file with the standings, each contestant's games and forfeits, and a board to replay them.

use amazons_rules::{Position, Side};
use amazons_words::{Language, say};
use serde_json::{Value, json};

use super::{standings::Standings, state::State};
use crate::arena::GameReport;

const STYLE: &str = include_str!("report.css");
const SCRIPT: &str = include_str!("report.js");

/// The script builds the page from JSON, and puts names and messages into it only as text.
pub fn html(state: &State, standings: &Standings, notes: &[String], language: Language) -> String {
    let data = json!({
        "words": words(language),
        "notes": notes,
        "cells": standings.cells(language),
        "rows": standings.rows,
        "games": state.games().map(|(_, played)| game(played, language)).collect::<Value>(),
    });
    // Nothing in it may end its element.
    let data = data.to_string().replace('<', "\\u003c");
    let code = language.code();
    let title = say!(language, "report-title");
    format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>{STYLE}</style>
<main></main>
<script type="application/json" id="data">{data}</script>
<script type="module">{SCRIPT}</script>
</html>
"#
    )
}

fn game(played: &GameReport, language: Language) -> Value {
    let ending = match &played.forfeit {
        Some(penalty) => {
            say!(language, "report-forfeit", name = played.names()[!played.winner], reason = penalty.reason)
        }
        None if played.adjudicated => say!(language, "adjudicated"),
        None => say!(language, "report-no-move", name = played.names()[!played.winner]),
    };
    json!({
        "number": played.game,
        "white": played.white,
        "black": played.black,
        "winner": played.names()[played.winner],
        "ending": ending,
        "stderr": played.forfeit.as_ref().map(|penalty| &penalty.stderr),
        "start": pieces(&played.start),
        "moves": played.moves,
        "times": played.times,
        "scores": played.scores,
    })
}

fn pieces(position: &Position) -> Value {
    json!({
        "width": position.size().width(),
        "height": position.size().height(),
        "white": position.amazons(Side::White),
        "black": position.amazons(Side::Black),
        "arrow": position.arrows(),
    })
}

fn words(language: Language) -> Value {
    json!({
        "title": say!(language, "report-title"),
        "standings": say!(language, "report-standings"),
        "standingsHow": say!(language, "standings-how"),
        "crosstable": say!(language, "report-crosstable"),
        "crosstableHow": say!(language, "crosstable-how"),
        "forfeits": say!(language, "column-forfeits"),
        "games": say!(language, "report-games"),
        "game": say!(language, "report-game"),
        "white": say!(language, "side", side = Side::White),
        "black": say!(language, "side", side = Side::Black),
        "winner": say!(language, "report-winner"),
        "moves": say!(language, "report-moves"),
        "move": say!(language, "report-move"),
        "time": say!(language, "report-time"),
        "score": say!(language, "report-score"),
        "stderr": say!(language, "match-stderr"),
        "first": say!(language, "report-first"),
        "previous": say!(language, "report-previous"),
        "next": say!(language, "report-next"),
        "last": say!(language, "report-last"),
    })
}
