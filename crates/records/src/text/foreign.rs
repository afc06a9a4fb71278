//! Takes the lines in other programs' notations into a draft.

use amazons_rules::{Move, Position, Side};

use super::{
    blocks::{Blocks, Done},
    draft::{Item, Start, Turn},
    heading::{self, FenLine},
    remark::{Claim, Remark, stated_result},
    sentence::{Moves, Part},
};
use crate::{
    botzone,
    characters::trim,
    error::{Note, Problem},
    link::Link,
    tokens::has_square,
    word::Word,
};

/// Takes a line that is no part of a diagram.
pub fn line<'a>(blocks: &mut Blocks<'a, '_>, line: usize, row: &'a str) -> Done {
    let text = trim(row);
    let given = |position| Start::given(line, position);
    if let Some((fields, moves)) = heading::championship(text) {
        blocks.begin_with(given(blocks.games.options.start.unwrap_or(Position::standard())))?;
        blocks.draft.expects_moves = true;
        for (name, value) in heading::CHAMPIONSHIP_FIELDS.into_iter().zip(fields) {
            property(blocks, line, name, value)?;
        }
        blocks.line(line, moves)?;
    } else if let Some(link) = Link::find(text) {
        let Link { game, id, .. } = link.map_err(|error| Problem::Link(error).at(line))?;
        blocks.begin_with(given(*game.start()))?;
        blocks.draft.id = id;
        game.moves().iter().try_for_each(|&mv| blocks.push(line, Item::Word(word_of(mv, text))))?;
    } else if is_marked_as_comment(text) {
        blocks.wait(Remark {
            is_line: true,
            is_apart: blocks.after_gap,
            is_marked: true,
            ..Remark::beside(line, text)
        })?;
    } else if heading::is_ludii_trial(text) {
        return Err(Problem::LudiiTrial.at(line));
    } else if let Some((name, value)) = heading::tag(text) {
        tag(blocks, line, text, name, value)?;
    } else if let Some((position, moves)) = heading::uci(text) {
        blocks.begin_with(given(position.map_err(|error| Problem::Fen(error).at(line))?))?;
        blocks.line(line, moves)?;
    } else if let Some(numbers) = botzone::numbers(text) {
        botzone_move(blocks, line, text, numbers)?;
    } else if let Some(found) = heading::fen(text) {
        fen(blocks, line, text, found)?;
    } else {
        return blocks.line(line, row);
    }
    blocks.after_gap = false;
    Ok(())
}

fn word_of(mv: Move, text: &str) -> Word<'_> {
    Word::of_squares(&[mv.from, mv.to, mv.arrow], text)
}

fn fen<'a>(blocks: &mut Blocks<'a, '_>, line: usize, text: &str, fen: FenLine<'a>) -> Done {
    let position = fen.position.map_err(|error| Problem::Fen(error).at(line))?;
    blocks.begin_with(Start {
        turn: if fen.has_turn { Turn::Given } else { Turn::Usual },
        ..Start::given(line, position)
    })?;
    for text in fen.beside.into_iter().filter(|text| text.contains(char::is_alphanumeric) && *text != "FEN") {
        blocks.keep(Remark::beside(line, text))?;
    }
    if let Some(operations) = fen.operations {
        blocks.push(line, Item::Comment(operations))?;
        blocks.games.reading.notes.extend(has_square(operations).then_some(Note::KeptAsComment { line }));
    }
    if text.contains('½') {
        blocks.note(Note::HalfMove { line });
    }
    Ok(())
}

fn tag<'a>(blocks: &mut Blocks<'a, '_>, line: usize, text: &'a str, name: &str, value: &'a str) -> Done {
    blocks.settle_lists()?;
    let known = heading::tag_property(name);
    let draft = &blocks.draft;
    let is_repeated =
        draft.properties.iter().any(|&(had, _)| Some(had) == known) || (name == "FEN" && draft.start.is_some());
    if blocks.has_moves() || is_repeated {
        blocks.begin()?;
    }
    match known {
        Some(name) => property(blocks, line, name, value),
        None if name == "FEN" => {
            let position = value.parse().map_err(|error| Problem::Fen(error).at(line))?;
            blocks.draft.start = Some(Start::given(line, position));
            Ok(())
        }
        None => blocks.push(line, Item::Comment(text)),
    }
}

fn property<'a>(blocks: &mut Blocks<'a, '_>, line: usize, name: &'static str, value: &'a str) -> Done {
    let claim = match (name, value) {
        // In a championship record, the first or the second player has won.
        ("RE", "先手胜") => Some(Claim::of(Side::White)),
        ("RE", "后手胜") => Some(Claim::of(Side::Black)),
        ("RE", _) => stated_result(value).map(|stated| stated.fact),
        _ => {
            blocks.draft.properties.push((name, value));
            None
        }
    };
    claim.map_or(Ok(()), |claim| blocks.push(line, Item::Claim(claim)))
}

fn botzone_move<'a>(blocks: &mut Blocks<'a, '_>, line: usize, text: &'a str, numbers: botzone::Numbers) -> Done {
    blocks.settle_lists()?;
    // The number of the bot's turn stands above its history.
    let has_count = blocks.remarks.pop_if(|remark| remark.text.parse::<usize>().is_ok()).is_some();
    if has_count || numbers == botzone::NO_MOVE || !blocks.has_content() {
        blocks.begin_with(Start::given(line, Position::botzone()))?;
    }
    let part = match botzone::to_move(numbers) {
        Some(mv) => Part::Word(word_of(mv, text)),
        None if numbers == botzone::NO_MOVE => return Ok(()),
        None => Part::Garbled(text),
    };
    blocks.moves(line, text, Moves { parts: vec![part], ..Moves::default() })
}

/// `#1` and `#.` are more likely move numbers.
fn is_marked_as_comment(text: &str) -> bool {
    let hashed =
        text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || ".)".contains(c)));
    hashed || text.starts_with("//")
}
