//! Makes a record of a draft whose moves are legal: its names, comments and result, and the notes on them.

use amazons_rules::{Ending, Outcome, Side};

use super::{
    draft::{Draft, Item, Turn},
    remark::{Claim, Remark, Stated, hints_at_result, is_code, stated_names, stated_result},
    replay::Replayed,
};
use crate::{
    characters::Normalised,
    error::{Note, Problem, ReadError, excerpt},
    played::ID,
    reading::ReadOptions,
    record::{NodeId, Record},
    tokens::looks_like_move,
    word::Columns,
};

pub fn make(
    draft: &Draft,
    replayed: &Replayed,
    source: &Normalised,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Record, ReadError> {
    let mut record = Record::new(replayed.start);
    for &(name, value) in &draft.properties {
        record.set_property(NodeId::ROOT, name, Some(source.written(value)));
    }
    record.set_property(NodeId::ROOT, ID, draft.id.map(|id| id.to_string()).as_deref());
    let mut nodes = vec![NodeId::ROOT];
    for &mv in &replayed.moves {
        nodes.push(record.push_unchecked(nodes[nodes.len() - 1], mv));
    }
    let mut comments = Vec::new();
    for &(moves, index) in &replayed.asides {
        match draft.items[index].1 {
            Item::Comment(text) => comments.push((moves, text)),
            Item::Remark(remark) if moves == 0 && take_names(&mut record, remark.text, source) => {}
            Item::Remark(remark) if replayed.played_remarks.contains(&index) => {
                notes.push(Note::Played { line: remark.line });
                comments.push((moves, remark.text));
            }
            Item::Remark(remark) => {
                let is_kept = check(&remark, moves > 0 || draft.expects_moves, notes)?;
                comments.extend(is_kept.then_some((moves, remark.text)));
            }
            _ => {}
        }
    }
    for of_one_move in comments.chunk_by(|a, b| a.0 == b.0) {
        let lines: Vec<&str> = of_one_move.iter().map(|&(_, text)| source.written(text)).collect();
        record.set_property(nodes[of_one_move[0].0], "C", Some(&lines.join("\n")));
    }
    notes.extend(assumptions(draft, replayed, options));
    if let Some(outcome) = outcome(draft, replayed, notes) {
        record.set_outcome(Some(outcome));
    }
    Ok(record)
}

/// Gives the record the names that a text states, unless it has them. Returns whether it did.
fn take_names(record: &mut Record, text: &str, source: &Normalised) -> bool {
    let is_new = |names: &Vec<(Side, &str)>| names.iter().all(|&(side, _)| record.player(side).is_none());
    let Some(names) = stated_names(text).filter(is_new) else { return false };
    for (side, name) in names {
        record.set_property(NodeId::ROOT, if side == Side::White { "PW" } else { "PB" }, Some(source.written(name)));
    }
    true
}

/// Names a remark that may be meant as a move. Returns whether it is more than the number of one that was never made.
fn check(remark: &Remark, is_in_game: bool, notes: &mut Vec<Note>) -> Result<bool, ReadError> {
    let Remark { line, text, .. } = *remark;
    let is_result = || stated_result(text).is_some();
    let is_doubtful = match remark.after_number().filter(|_| is_in_game && !is_result()) {
        Some(rest) if !rest.contains(char::is_alphanumeric) => return Ok(false),
        Some(rest) if looks_like_move(rest) || is_code(rest) => return Err(Problem::StrayLine(excerpt(text)).at(line)),
        Some(_) => true,
        None => {
            let is_numbers = is_in_game && remark.is_line && !text.contains(char::is_alphabetic) && !is_result();
            !remark.is_marked && (is_numbers || looks_like_move(text))
        }
    };
    let note = Note::KeptAsComment { line };
    if is_doubtful && notes.last() != Some(&note) {
        notes.push(note);
    }
    Ok(true)
}

fn assumptions(draft: &Draft, replayed: &Replayed, options: &ReadOptions) -> impl Iterator<Item = Note> {
    let cyrillic = draft.items.iter().find(|(_, item)| matches!(item, Item::Word(word) if word.is_cyrillic()));
    let alphabetical = replayed.columns == Columns::Alphabet;
    let columns = cyrillic.map(|&(line, _)| Note::CyrillicColumns { line, alphabetical });
    let side = replayed.start.turn();
    let is_open = options.turn.is_none() && replayed.moves.is_empty();
    let turn = draft.start.filter(|start| is_open && start.turn != Turn::Given).and_then(|start| match draft.turn() {
        Some((line, stated)) => (!stated.is_sure).then_some(Note::ReadTurn { line, side }),
        None => (start.turn == Turn::Unknown).then_some(Note::AssumedTurn { line: start.line, side }),
    });
    let open_size = draft.start.filter(|start| start.size_is_open && draft.size().is_none());
    let size = open_size.map(|start| Note::AssumedSize { line: start.line, size: start.position.size() });
    [size, columns, turn].into_iter().flatten()
}

/// The result that the text gives. Of several, the first that is sure counts, and the board overrules them all.
fn outcome(draft: &Draft, replayed: &Replayed, notes: &mut Vec<Note>) -> Option<Outcome> {
    let last = replayed.moves.len();
    let mut claims: Vec<(usize, Stated<Claim>)> = Vec::new();
    let mut hints = Vec::new();
    for &(moves, index) in &replayed.asides {
        match draft.items[index] {
            (line, Item::Claim(fact)) => claims.push((line, Stated { fact, is_sure: true })),
            // What is said of a win in mid-game is no result, and above the moves only a labelled one is.
            (line, Item::Remark(remark))
                if (last > 0 || draft.expects_moves)
                    && (moves == last || (moves == 0 && remark.text.contains(':'))) =>
            {
                match stated_result(remark.text) {
                    Some(stated) => claims.push((line, stated)),
                    None => hints.extend((!remark.is_marked && hints_at_result(remark.text)).then_some(line)),
                }
            }
            (line, Item::Remark(remark))
                if moves > 0
                    && stated_result(remark.text).is_some_and(|stated| stated.fact.reason != Ending::Unstated) =>
            {
                notes.push(Note::UnreadResult { line });
            }
            _ => {}
        }
    }
    let on_board = replayed.end.outcome();
    let Some(&(line, chosen)) = claims.iter().find(|(_, stated)| stated.is_sure).or(claims.first()) else {
        notes.extend(hints.first().filter(|_| on_board.is_none()).map(|&line| Note::UnreadResult { line }));
        return None;
    };
    let winner_of = |claim: Claim| claim.winner.unwrap_or(!replayed.end.turn());
    let winner = on_board.map_or(winner_of(chosen.fact), |outcome| outcome.winner);
    let mut reason = Ending::Unstated;
    for (line, Stated { fact, .. }) in claims {
        match winner_of(fact) == winner {
            true if reason == Ending::Unstated => reason = fact.reason,
            true => {}
            false if on_board.is_some() => notes.push(Note::OtherWinner { line, winner }),
            false => notes.push(Note::UnreadResult { line }),
        }
    }
    notes.extend((!chosen.is_sure && on_board.is_none()).then_some(Note::ReadResult { line, winner }));
    on_board.or(Some(Outcome::new(winner, reason)))
}
