//! The `INPUT` of a command: a file, `-` for standard input, or a FEN.

use std::{collections::HashSet, io, path::Path};

use amazons_records::{NodeId, Record};
use amazons_words::{Language, say};

use crate::{
    context::Context,
    failure::{Failure, Result},
    files,
    options::{Board, Choice},
    output::warn,
};

/// All the records of an input.
pub fn read_all(input: &Path, board: &Board, context: &Context) -> Result<Vec<Record>> {
    let language = context.language;
    let options = board.read_options(language)?;
    let text = input.to_string_lossy();
    if text == files::STANDARD_INPUT {
        return files::read(io::stdin(), files::STANDARD_INPUT, &options, context);
    }
    if input.exists() {
        return files::read_file(input, &options, context);
    }
    match text.parse() {
        // Through the reader, so that it can say what it left out.
        Ok(position) => files::read(text.as_bytes(), "FEN", &options, context).or(Ok(vec![Record::new(position)])),
        Err(error) if is_meant_as_fen(&text) => Err(Failure::Input(language.fen_error(&error))),
        Err(_) => files::read_file(input, &options, context),
    }
}

/// Whether a text that is neither a FEN nor a file is more like a FEN with a slip than like a path.
fn is_meant_as_fen(text: &str) -> bool {
    let board = text.split_whitespace().next().unwrap_or_default();
    let is_row = |part: &str| part.chars().all(|c| c.is_ascii_digit() || "Qq*".contains(c));
    let is_path = board.contains('.') || board.starts_with('/');
    !is_path && board.contains('/') && board.split('/').any(is_row)
}

/// The record that `--game` names, or all of them.
pub fn read_chosen(input: &Path, choice: &Choice, board: &Board, context: &Context) -> Result<Vec<Record>> {
    let language = context.language;
    let mut records = read_all(input, board, context)?;
    let Some(number) = choice.game else { return Ok(records) };
    match game_numbers(&records).iter().position(|&each| each == number) {
        Some(index) => Ok(vec![records.swap_remove(index)]),
        None => Err(Failure::Input(say!(language, "no-such-game", number = number, count = records.len()))),
    }
}

/// A match writes its games as they end, each with its number as the round. Other games are numbered by their places.
fn game_numbers(records: &[Record]) -> Vec<usize> {
    let round = |record: &Record| record.property(NodeId::ROOT, "RO")?.parse().ok();
    let rounds: Vec<usize> = records.iter().filter_map(round).collect();
    let each_has_its_own = rounds.iter().collect::<HashSet<_>>().len() == records.len();
    if each_has_its_own { rounds } else { (1..=records.len()).collect() }
}

/// The first of the records, with a word if there are more.
pub fn first(mut records: Vec<Record>, language: Language) -> Record {
    if records.len() > 1 {
        warn(&say!(language, "first-of-several", count = records.len()));
    }
    records.swap_remove(0)
}
