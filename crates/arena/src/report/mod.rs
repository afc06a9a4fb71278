//! The report: one HTML file with the standings, each contestant's games and errors, and a board to replay them.

use std::io::{self, Write};

use amazons_coach::{Sketch, is_small};
use amazons_records::write_sgf;
use amazons_rules::{Position, Side};
use amazons_words::{Language, one_line, say};
use serde_json::{Value, json};

use crate::{game::GameReport, tournament::Tournament};

const STYLE: &str = include_str!("report.css");
const SCRIPT: &str = include_str!("report.js");

/// Writes the report of a tournament, with these notes on its front page.
///
/// Its script builds the page from JSON, and puts names and messages into it only as text.
pub fn write_report(
    out: &mut dyn Write,
    tournament: &Tournament,
    notes: &[String],
    language: Language,
) -> io::Result<()> {
    // Nothing in the data may end its element.
    let embedded = |data: Value| data.to_string().replace('<', "\\u003c");
    let standings = tournament.standings();
    let data = embedded(json!({
        "words": words(language),
        "notes": notes,
        "cells": standings.cells(language),
        "rows": standings.rows,
    }));
    let code = language.code();
    let title = say!(language, "report-title");
    write!(
        out,
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>{STYLE}</style>
<main></main>
<script type="application/json" id="data">{data}</script>
<script type="application/json" id="games">["#
    )?;
    for (index, shown) in tournament.shown_games().enumerate() {
        let (played, sketch) = shown?;
        let separator = if index == 0 { "" } else { "," };
        writeln!(out, "{separator}{}", embedded(game(&played, sketch.as_ref(), language)))?;
    }
    writeln!(out, "]</script>\n<script type=\"module\">{SCRIPT}</script>\n</html>")
}

/// What lost a game, in a few words.
fn kind_of_error(played: &GameReport, sketch: Option<&Sketch>, language: Language) -> Option<String> {
    if let Some(penalty) = &played.forfeit {
        return Some(say!(language, "report-fault", kind = format!("{:?}", penalty.kind).to_lowercase()));
    }
    let (_, judgement) = sketch?.deciding.as_ref()?;
    let by_idea = judgement.idea.map(|point| say!(language, "report-missed", idea = language.idea(point.idea())));
    by_idea.or_else(|| judgement.fault.map(|part| say!(language, "report-part", part = part)))
}

fn sketched(played: &GameReport, sketch: &Sketch, language: Language) -> Value {
    if played.forfeit.is_some() {
        return json!({ "chances": sketch.white_chances });
    }
    let leader = if sketch.white_lead > 0.0 { Side::White } else { Side::Black };
    let moves = language.decimal(sketch.white_lead.abs());
    let margin = say!(language, "report-margin", name = played.names()[leader], moves = moves);
    let deciding = sketch.deciding.as_ref().map(|(index, judgement)| {
        let name = played.names()[judgement.side];
        let heading = say!(
            language,
            "report-deciding",
            proven = judgement.proven,
            number = index + 1,
            played = judgement.played,
            name = name
        );
        let text: Vec<String> = [heading].into_iter().chain(language.explanation(judgement)).collect();
        let is_small_board = is_small(played.start.size());
        let advice = judgement.idea.map(|point| language.idea_hint(point.idea(), is_small_board));
        json!({ "index": index, "better": judgement.better, "text": text.join(" "), "advice": advice })
    });
    json!({ "chances": sketch.white_chances, "margin": margin, "deciding": deciding })
}

fn game(played: &GameReport, sketch: Option<&Sketch>, language: Language) -> Value {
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
        "stderr": played.forfeit.as_ref().map(|penalty| penalty.stderr.lines().map(one_line).collect::<Vec<_>>().join("\n")),
        "start": pieces(&played.start),
        "moves": played.moves,
        "times": played.times,
        "scores": played.scores,
        "sketch": sketch.map(|sketch| sketched(played, sketch, language)),
        "error": kind_of_error(played, sketch, language),
        "sgf": write_sgf(&played.record(language)),
    })
}

fn pieces(position: &Position) -> Value {
    json!({
        "width": position.size().width(),
        "height": position.size().height(),
        "white": position.amazons(Side::White),
        "black": position.amazons(Side::Black),
        "arrow": position.arrows(),
        "turn": position.turn(),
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
        "usualError": say!(language, "report-usual-error"),
        "errors": say!(language, "report-errors"),
        "errorsHow": say!(language, "report-errors-how"),
        "error": say!(language, "report-error"),
        "chance": say!(language, "report-chance"),
        "chanceColumn": say!(language, "report-chance-column"),
        "unsketched": say!(language, "report-unsketched"),
        "noDeciding": say!(language, "report-no-deciding"),
        "showPlayed": say!(language, "report-show-played"),
        "showBetter": say!(language, "report-show-better"),
        "copy": say!(language, "report-copy"),
        "copied": say!(language, "report-copied"),
        "save": say!(language, "report-save"),
        "first": say!(language, "report-first"),
        "previous": say!(language, "report-previous"),
        "next": say!(language, "report-next"),
        "last": say!(language, "report-last"),
    })
}
