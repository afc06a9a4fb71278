//! Makes a record of a draft. Whatever the text leaves open, each possibility is tried and the rules choose.

use amazons_rules::{IllegalMove, Move, Outcome, Position, Preset, Side, Size};

use super::draft::{Draft, Item, Start};
use crate::{
    error::{MoveFault, Note, Problem, ReadError, excerpt},
    played::ID,
    reading::{ReadOptions, Reading},
    record::{NodeId, Record},
    word::{Columns, Word, readings},
};

/// The most words that are looked at to find where a move ends.
const LOOKAHEAD: usize = 4;

/// A draft that is legal on one start, with one meaning of its column letters.
struct Replayed<'a> {
    start: Position,
    columns: Columns,
    moves: Vec<Move>,
    end: Position,
    /// Each comment, with the number of moves before it.
    comments: Vec<(usize, &'a str)>,
}

/// A draft that is not, with what speaks for this having been the start that was meant.
struct Failure {
    /// The legal moves, then the words that start on an amazon, then whether all squares are on the board.
    evidence: (usize, usize, bool),
    error: ReadError,
}

pub fn finish(draft: &Draft, options: &ReadOptions, reading: &mut Reading) -> Result<(), ReadError> {
    let replayed = choose(draft, options)?;
    let line_of_moves = draft.items.iter().find(|(_, item)| matches!(item, Item::Word(word) if word.is_cyrillic()));
    if let Some(&(line, _)) = line_of_moves {
        reading.notes.push(Note::CyrillicColumns { line, alphabetical: replayed.columns == Columns::Alphabet });
    }
    let is_turn_assumed = |start: &Start| !start.has_turn && options.turn.or(draft.turn).is_none() && draft.words == 0;
    if let Some(start) = draft.start.filter(is_turn_assumed) {
        reading.notes.push(Note::AssumedTurn { line: start.line, side: replayed.start.turn() });
    }
    let mut record = record(draft, &replayed);
    if let Some((line, claim)) = draft.claim {
        let claimed = Outcome::new(claim.winner.unwrap_or(!replayed.end.turn()), claim.reason);
        let outcome = replayed.end.outcome().unwrap_or(claimed);
        if outcome.winner != claimed.winner {
            reading.notes.push(Note::OtherWinner { line, winner: outcome.winner });
        }
        record.set_outcome(Some(outcome));
    }
    reading.add(record)
}

fn record(draft: &Draft, replayed: &Replayed) -> Record {
    let mut record = Record::new(replayed.start);
    for &(name, value) in &draft.properties {
        record.set_property(NodeId::ROOT, name, Some(value));
    }
    record.set_property(NodeId::ROOT, ID, draft.id.map(|id| id.to_string()).as_deref());
    let mut nodes = vec![NodeId::ROOT];
    for &mv in &replayed.moves {
        nodes.push(record.push_unchecked(nodes[nodes.len() - 1], mv));
    }
    for of_one_move in replayed.comments.chunk_by(|a, b| a.0 == b.0) {
        let lines: Vec<&str> = of_one_move.iter().map(|&(_, text)| text).collect();
        record.set_property(nodes[of_one_move[0].0], "C", Some(&lines.join("\n")));
    }
    record
}

/// The first start on which the moves are legal. If there is none, the error is that of the likeliest.
fn choose<'a>(draft: &Draft<'a>, options: &ReadOptions) -> Result<Replayed<'a>, ReadError> {
    let meanings = readings(draft.words());
    let starts = starts(draft, options)?;
    let mut likeliest: Option<Failure> = None;
    for &start in &starts {
        let mut legal = Vec::new();
        for &columns in meanings {
            match replay(draft, start, columns) {
                Ok(replayed) => legal.push(replayed),
                Err(failure) if likeliest.as_ref().is_some_and(|best| best.evidence >= failure.evidence) => {}
                Err(failure) => likeliest = Some(failure),
            }
        }
        if let [first, second] = &legal[..] {
            check_same(draft, first, second)?;
        }
        if let Some(replayed) = legal.into_iter().next() {
            return Ok(replayed);
        }
    }
    let Failure { evidence, mut error } = likeliest.expect("some start was tried");
    let (legal_moves, on_amazons, _) = evidence;
    let fits_paper = draft
        .words()
        .flat_map(Word::names)
        .all(|name| name.square(meanings[0]).is_ok_and(|square| Position::paper().size().contains(square)));
    let is_board_unknown = legal_moves == 0
        && on_amazons == 0
        && !fits_paper
        && draft.start.is_none()
        && draft.size.is_none()
        && starts.len() > 1;
    if let Problem::Move { number, text, fault: MoveFault::Illegal(_) | MoveFault::NoAmazon(_), .. } = &error.problem
        && is_board_unknown
    {
        error.problem = Problem::WhichBoard { number: *number, text: text.clone() };
    }
    Err(error)
}

/// Refuses moves that are legal with either meaning of their Cyrillic letters, and differ.
fn check_same(draft: &Draft, first: &Replayed, second: &Replayed) -> Result<(), ReadError> {
    let Some((&look_alike, &alphabetical)) = first.moves.iter().zip(&second.moves).find(|(a, b)| a != b) else {
        return Ok(());
    };
    let differs =
        |word: &Word| word.names().iter().any(|name| name.square(first.columns) != name.square(second.columns));
    let line =
        draft.items.iter().find(|(_, item)| matches!(item, Item::Word(word) if differs(word))).map(|&(line, _)| line);
    Err(ReadError { line, problem: Problem::WhichColumns { look_alike, alphabetical } })
}

/// The positions that the game may start from, the likeliest first.
fn starts(draft: &Draft, options: &ReadOptions) -> Result<Vec<Position>, ReadError> {
    let labelled =
        draft.items.iter().take_while(|(_, item)| !matches!(item, Item::Word(_))).find_map(|(_, item)| match item {
            Item::Side(side) => Some(*side),
            _ => None,
        });
    let stated = options.turn.or(draft.turn).or(labelled);
    let Some(Start { line, position, has_turn }) = draft.start else {
        let boards = match (options.start, draft.size) {
            (Some(start), _) => vec![start],
            (None, Some(size)) => starts_of_size(size),
            (None, None) => Vec::new(),
        };
        let boards =
            if boards.is_empty() { Preset::ALL.iter().map(|preset| preset.position()).collect() } else { boards };
        return Ok(boards.into_iter().map(|start| start.with_turn(stated.unwrap_or(start.turn()))).collect());
    };
    if let Some(size) = draft.size.filter(|&size| size != position.size() && !has_turn) {
        return Err(Problem::OtherSize { stated: size, found: position.size() }.at(line));
    }
    Ok(match (has_turn, stated) {
        (true, Some(side)) if draft.is_bare_fen => vec![position.with_turn(side)],
        (true, _) => vec![position.with_turn(options.turn.unwrap_or(position.turn()))],
        (false, Some(side)) => vec![position.with_turn(side)],
        (false, None) => vec![position, position.with_turn(!position.turn())],
    })
}

/// A preset of this size, one amazon each in the corners, or four each at any distance from them.
fn starts_of_size(size: Size) -> Vec<Position> {
    let presets = Preset::ALL.iter().map(|preset| preset.position()).filter(|start| start.size() == size);
    let four_each = (1..Size::MAX_SIDE).filter_map(|offset| Position::four_each(size, offset).ok());
    presets.chain(Position::corners(size)).chain(four_each).collect()
}

fn replay<'a>(draft: &Draft<'a>, start: Position, columns: Columns) -> Result<Replayed<'a>, Failure> {
    let mut replayed = Replayed { start, columns, moves: Vec::new(), end: start, comments: Vec::new() };
    let mut labelled: Option<Side> = None;
    let mut rest = &draft.items[..];
    while let Some(&(line, item)) = rest.first() {
        let position = replayed.end;
        let mut taken = 1;
        let played = match item {
            Item::Comment(text) => {
                replayed.comments.push((replayed.moves.len(), text));
                Ok(None)
            }
            Item::Side(side) => {
                labelled = Some(side);
                Ok(None)
            }
            Item::Garbled(_) => Err(MoveFault::Garbled),
            Item::Word(_) => {
                let word;
                (word, taken) = next_move(rest, &position, columns);
                check_turn(labelled.take(), &position).and_then(|()| word.whole_move(&position, columns)).map(Some)
            }
        };
        match played {
            Ok(None) => {}
            Ok(Some(mv)) => {
                replayed.moves.push(mv);
                replayed.end = position.play_unchecked(mv);
            }
            Err(fault) => {
                let legal_moves = replayed.moves.len();
                let problem = Problem::Move {
                    number: legal_moves + 1,
                    side: position.turn(),
                    text: quote(&rest[..taken]),
                    fault,
                };
                return Err(Failure {
                    evidence: evidence(draft, &start, columns, legal_moves),
                    error: problem.at(line),
                });
            }
        }
        rest = &rest[taken..];
    }
    Ok(replayed)
}

fn check_turn(labelled: Option<Side>, position: &Position) -> Result<(), MoveFault> {
    match labelled {
        _ if position.winner().is_some() => Err(IllegalMove::GameOver.into()),
        Some(side) if side != position.turn() => Err(MoveFault::OutOfTurn),
        _ => Ok(()),
    }
}

/// The words of the move that `items` start with, joined, and how many they are. A move stays on one line.
fn next_move<'a>(items: &[(usize, Item<'a>)], position: &Position, columns: Columns) -> (Word<'a>, usize) {
    let (line, _) = items[0];
    let mut words = [Word::default(); LOOKAHEAD];
    for (word, (at, item)) in words.iter_mut().zip(items) {
        let Item::Word(next) = item else { break };
        if *at != line {
            break;
        }
        *word = *next;
    }
    let starts_on_own_amazon =
        || words[0].names()[0].square(columns).is_ok_and(|square| position.amazon_at(square) == Some(position.turn()));
    let count = match words.map(|word| word.len()) {
        [1, 1, 1, 0] => 3,
        [1, 1, 1, _] if starts_on_own_amazon() => 3,
        [1, 1, ..] | [2, 1, ..] => 2,
        [1, 2, ..] if starts_on_own_amazon() => 2,
        [2, 2, ..] if words[0].names()[1] == words[1].names()[0] => 2,
        _ => 1,
    };
    (words[..count].iter().fold(Word::default(), Word::join), count)
}

fn quote(items: &[(usize, Item)]) -> String {
    let text = |(_, item): &(usize, Item)| match *item {
        Item::Word(word) => word.text.to_owned(),
        Item::Garbled(text) | Item::Comment(text) => text.to_owned(),
        Item::Side(_) => String::new(),
    };
    excerpt(&items.iter().map(text).collect::<Vec<_>>().join(" "))
}

fn evidence(draft: &Draft, start: &Position, columns: Columns, legal_moves: usize) -> (usize, usize, bool) {
    /// Later words may start where an amazon has only just arrived.
    const OPENING_WORDS: usize = 2;
    let origins = draft.words().take(OPENING_WORDS).filter_map(|word| word.names()[0].square(columns).ok());
    let on_amazons = origins.filter(|&square| start.amazon_at(square).is_some()).count();
    let mut names = draft.words().flat_map(Word::names);
    let all_on_board = names.all(|name| name.square(columns).is_ok_and(|square| start.size().contains(square)));
    (legal_moves, on_amazons, all_on_board)
}
