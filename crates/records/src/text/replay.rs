//! Plays the moves of a draft. Whatever the text leaves open, each possibility is tried and the rules choose.

use amazons_rules::{IllegalMove, Move, Position, Preset, Side, Size};

use super::{
    draft::{Draft, Item, Start, Turn},
    sentence::unknown_word,
};
use crate::{
    error::{MoveFault, Problem, ReadError, excerpt},
    reading::ReadOptions,
    tokens::{Token, Tokens, has_square},
    vocabulary::is_unreal,
    word::{Columns, SQUARES_OF_MOVE, Word, readings},
};

/// The most words that are looked at to find where a move ends.
const LOOKAHEAD: usize = 4;
/// The [`reach`] of a draft whose moves are all legal.
pub const TO_THE_END: usize = usize::MAX;

/// A draft that is legal on one start, with one meaning of its column letters.
pub struct Replayed {
    pub start: Position,
    pub columns: Columns,
    pub moves: Vec<Move>,
    pub end: Position,
    /// The index of each item that is no move, after the number of moves before it.
    pub asides: Vec<(usize, usize)>,
    /// The indices of the remarks whose moves were played, because the next move needs them.
    pub played_remarks: Vec<usize>,
}

impl Replayed {
    fn play(&mut self, mv: Move) {
        self.moves.push(mv);
        self.end = self.end.play_unchecked(mv);
    }
}

/// A draft that is not, with what speaks for this having been the start that was meant.
struct Failure {
    /// The legal moves, then the words that start on an amazon, then whether all squares are on the board.
    evidence: (usize, usize, bool),
    error: ReadError,
}

/// The line on which a game goes wrong. `None` if it is none, since not even its first move is White's and legal.
pub fn reach(draft: &Draft, options: &ReadOptions) -> Option<usize> {
    let first = options.turn.or(options.start.map(|start| start.turn())).unwrap_or(Side::White);
    match choose(draft, options) {
        Ok(replayed) => (draft.start.is_some() || replayed.start.turn() == first).then_some(TO_THE_END),
        Err(ReadError { line, problem: Problem::Move { number: 2.., .. } }) => line,
        Err(ReadError { problem: Problem::WhichColumns { .. } | Problem::UnknownHeads, .. }) => Some(TO_THE_END),
        Err(_) => None,
    }
}

/// The first start on which the moves are legal. If there is none, the error is that of the likeliest.
pub fn choose(draft: &Draft, options: &ReadOptions) -> Result<Replayed, ReadError> {
    let meanings = readings(draft.words());
    let starts = starts(draft, options)?;
    let mut likeliest: Option<Failure> = None;
    for &start in &starts {
        let mut legal = Vec::new();
        for &columns in meanings {
            match replay(draft, start, columns, |word| word) {
                Ok(replayed) => legal.push(replayed),
                Err(failure) if likeliest.as_ref().is_some_and(|best| best.evidence >= failure.evidence) => {}
                Err(failure) => likeliest = Some(failure),
            }
        }
        if let [first, second] = &legal[..] {
            check_same(draft, first, second)?;
        }
        if let Some(replayed) = legal.into_iter().next() {
            let is_legal_transposed = |_: &usize| replay(draft, start, replayed.columns, Word::transposed).is_ok();
            return draft
                .unknown_heads
                .filter(is_legal_transposed)
                .map_or(Ok(replayed), |line| Err(Problem::UnknownHeads.at(line)));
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
        && draft.size().is_none()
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
    let labelled = draft.heading().find_map(|item| if let Item::Side(side) = item { Some(*side) } else { None });
    let stated = options.turn.or(draft.turn().map(|(_, stated)| stated.fact)).or(labelled);
    let Some(Start { line, position, turn, .. }) = draft.start else {
        let boards = match (options.start, draft.size()) {
            (Some(start), _) => vec![start],
            (None, Some(size)) => starts_of_size(size),
            (None, None) => Vec::new(),
        };
        let boards =
            if boards.is_empty() { Preset::ALL.iter().map(|preset| preset.position()).collect() } else { boards };
        return Ok(boards.into_iter().map(|start| start.with_turn(stated.unwrap_or(start.turn()))).collect());
    };
    let is_told = turn != Turn::Unknown || options.start.is_some_and(|start| start.size() == position.size());
    if let Some(size) = draft.size().filter(|&size| size != position.size() && !is_told) {
        return Err(Problem::OtherSize { stated: size, found: position.size() }.at(line));
    }
    Ok(match (turn, stated) {
        (Turn::Given, _) | (Turn::Usual, None) => vec![position.with_turn(options.turn.unwrap_or(position.turn()))],
        (_, Some(side)) => vec![position.with_turn(side)],
        (Turn::Unknown, None) => vec![position, position.with_turn(!position.turn())],
    })
}

/// A preset of this size, one amazon each in the corners, or four each at any distance from them.
fn starts_of_size(size: Size) -> Vec<Position> {
    let presets = Preset::ALL.iter().map(|preset| preset.position()).filter(|start| start.size() == size);
    let four_each = (1..Size::MAX_SIDE).filter_map(|offset| Position::four_each(size, offset).ok());
    presets.chain(Position::corners(size)).chain(four_each).collect()
}

fn replay<'a>(
    draft: &Draft<'a>,
    start: Position,
    columns: Columns,
    arrange: fn(Word<'a>) -> Word<'a>,
) -> Result<Replayed, Failure> {
    let mut replayed =
        Replayed { start, columns, moves: Vec::new(), end: start, asides: Vec::new(), played_remarks: Vec::new() };
    let mut labelled: Option<Side> = None;
    let mut index = 0;
    while let Some(&(line, item)) = draft.items.get(index) {
        if !item.is_move() {
            labelled = if let Item::Side(side) = item { Some(side) } else { labelled };
            replayed.asides.push((replayed.moves.len(), index));
            index += 1;
            continue;
        }
        let rest = &draft.items[index..];
        let attempt = |position: &Position| {
            let (word, taken) = next_move(rest, position, columns);
            (legal_move(&arrange(word), labelled, position, columns), taken)
        };
        let (mut played, mut taken) = attempt(&replayed.end);
        if played.is_err() && play_remarks(draft, &mut replayed, |position| attempt(position).0.is_ok()) {
            (played, taken) = attempt(&replayed.end);
        }
        match played {
            Ok(mv) => replayed.play(mv),
            Err(fault) => {
                let legal_moves = replayed.moves.len();
                let is_other_sides =
                    legal_moves > 0 && attempt(&replayed.end.with_turn(!replayed.end.turn())).0.is_ok();
                let is_not_own = matches!(fault, MoveFault::Illegal(IllegalMove::NotYourAmazon(_)));
                let fault = if is_not_own && is_other_sides { MoveFault::OutOfTurn } else { fault };
                let text = quote(&rest[..taken]);
                let problem = match (&fault, rest.get(taken)) {
                    // The arrow is there, after a word that is unknown.
                    (MoveFault::Illegal(IllegalMove::NoArrow(_)), Some((_, Item::Remark(remark))))
                        if remark.line == line && has_square(remark.text) =>
                    {
                        Problem::UnknownWord(excerpt(unknown_word(remark.text)))
                    }
                    _ => Problem::Move { number: legal_moves + 1, side: replayed.end.turn(), text, fault },
                };
                return Err(Failure {
                    evidence: evidence(draft, &start, columns, legal_moves),
                    error: problem.at(line),
                });
            }
        }
        labelled = None;
        index += taken;
    }
    Ok(replayed)
}

fn legal_move(word: &Word, labelled: Option<Side>, position: &Position, columns: Columns) -> Result<Move, MoveFault> {
    match labelled {
        _ if word.len() == 0 => Err(MoveFault::Garbled),
        _ if position.winner().is_some() => Err(IllegalMove::GameOver.into()),
        Some(side) if side != position.turn() => Err(MoveFault::OutOfTurn),
        _ => word.whole_move(position, columns),
    }
}

/// The moves that a remark speaks of as made, each three squares.
fn mentioned<'a>(item: &Item<'a>) -> Vec<Word<'a>> {
    let Item::Remark(remark) = item else { return Vec::new() };
    let mut moves: Vec<Word> = Vec::new();
    let squares =
        Tokens::new(remark.text).filter_map(|(token, _)| if let Token::Word(word) = token { Some(word) } else { None });
    for word in squares.take(Size::MAX_SIDE.pow(2)).filter(|_| !remark.is_marked) {
        match moves.last_mut() {
            Some(last) if last.len() + word.len() <= SQUARES_OF_MOVE => *last = last.join(&word),
            _ => moves.push(word),
        }
    }
    moves.retain(|word| word.len() >= SQUARES_OF_MOVE);
    if !moves.is_empty() && is_unreal(remark.text) { Vec::new() } else { moves }
}

/// Plays the moves in the remarks since the last move, if they are legal and `fits` the position after them.
fn play_remarks(draft: &Draft, replayed: &mut Replayed, fits: impl Fn(&Position) -> bool) -> bool {
    let since = replayed.asides.iter().rev().take_while(|&&(moves, _)| moves == replayed.moves.len()).count();
    let mut position = replayed.end;
    let mut found = Vec::new();
    for &(_, index) in &replayed.asides[replayed.asides.len() - since..] {
        for word in mentioned(&draft.items[index].1) {
            let Ok(mv) = word.whole_move(&position, replayed.columns) else { return false };
            position = position.play_unchecked(mv);
            found.push((index, mv));
        }
    }
    let is_needed = !found.is_empty() && fits(&position);
    for (index, mv) in found.into_iter().filter(|_| is_needed) {
        replayed.played_remarks.push(index);
        replayed.play(mv);
    }
    is_needed
}

/// The refusal of a position whose remarks hold a move and an answer to it, which makes them a game.
pub fn game_in_remarks(draft: &Draft, start: &Position) -> Option<ReadError> {
    let mut words = draft.items.iter().flat_map(|(_, item)| mentioned(item).into_iter().map(move |word| (item, word)));
    let (Item::Remark(remark), first) = words.next()? else { return None };
    let columns = readings([first].iter())[0];
    let after = start.play_unchecked(first.whole_move(start, columns).ok()?);
    let is_game = remark.after_number().is_some() || words.any(|(_, word)| word.whole_move(&after, columns).is_ok());
    let cause = if remark.is_line {
        Problem::UnknownWord(excerpt(unknown_word(remark.text)))
    } else {
        Problem::StrayLine(excerpt(remark.text))
    };
    is_game.then(|| cause.at(remark.line))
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
        Item::Garbled(text) => text.to_owned(),
        _ => String::new(),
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
