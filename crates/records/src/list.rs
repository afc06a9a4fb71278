//! The formats that go line by line: move lists, FENs and Chinese championship records.
//!
//! A game begins at a FEN, at a championship header, or where the move numbers start again from 1.

use std::fmt::Write;

use amazons_rules::{FenError, Game, Position, Side};

use crate::{
    MoveFault, NodeId, Note, Problem, ReadError, Reading, Record,
    error::excerpt,
    reader::is_space,
    typed::{self, Token, Tokens, Word},
};

fn presets() -> [Position; 3] {
    [Position::paper(), Position::standard(), Position::botzone()]
}

/// Writes numbered pairs of moves, a pair to a line. A start that the reader would not infer comes first, as FEN.
pub fn write_moves(game: &Game) -> String {
    let fits = |start: &Position| game.moves().iter().try_fold(*start, |position, &mv| position.play(mv)).is_ok();
    let mut text = String::new();
    if game.moves().is_empty() || presets().into_iter().find(fits) != Some(*game.start()) {
        text = format!("{}\n", game.start());
    }
    for (pair, number) in game.moves().chunks(2).zip(1..) {
        let moves: Vec<String> = pair.iter().map(ToString::to_string).collect();
        writeln!(text, "{number}. {}", moves.join(" ")).expect("a string takes any text");
    }
    text
}

/// One game's lines, before they are tried on a board.
#[derive(Default)]
struct Draft<'a> {
    start: Option<Position>,
    header: Vec<&'a str>,
    /// Each word or fault, with its line.
    tokens: Vec<(usize, Token<'a>)>,
    last_number: Option<usize>,
    /// The first line after the moves that is not moves. Only a new game may follow it.
    closed_by: Option<(usize, &'a str)>,
}

pub(crate) fn read(text: &str, start: Option<Position>, reading: &mut Reading) -> Result<(), ReadError> {
    // No game has more moves than the board has squares, or more than three words to a move.
    const MAX_WORDS: usize = 3 * 121;
    let mut draft = Draft::default();
    for (content, line) in text.lines().map(|line| line.trim_matches(is_space)).zip(1..) {
        if let Some(fields) = championship_header(content) {
            std::mem::take(&mut draft).finish(start, reading)?;
            (draft.start, draft.header) = (start.or(Some(Position::standard())), fields);
        } else if let Some(position) = fen(content) {
            std::mem::take(&mut draft).finish(start, reading)?;
            draft.start = Some(position.map_err(|error| Problem::Fen(error).at(line))?);
            reading.notes.extend(content.contains('½').then_some(Note::HalfMove { line }));
        } else if starts_like_a_move(content) {
            for token in Tokens::new(content) {
                let ended = draft.closed_by.is_some() || draft.last_number > Some(1);
                if matches!(token, Token::Number(1)) && !draft.tokens.is_empty() && ended {
                    std::mem::take(&mut draft).finish(start, reading)?;
                }
                draft.push(line, content, token)?;
                if draft.tokens.len() > MAX_WORDS {
                    return std::mem::take(&mut draft).finish(start, reading);
                }
            }
        } else if !content.is_empty() && !content.starts_with('#') && !draft.tokens.is_empty() {
            if !is_result(content) {
                // One strange word is more likely a garbled move than a remark.
                if !content.contains(is_space) && content.contains(char::is_alphanumeric) {
                    return Err(Problem::StrayLine(excerpt(content)).at(line));
                }
                reading.notes.push(Note::SkippedLine { line });
            }
            draft.closed_by.get_or_insert((line, content));
        }
    }
    draft.finish(start, reading)
}

impl<'a> Draft<'a> {
    fn push(&mut self, line: usize, content: &'a str, token: Token<'a>) -> Result<(), ReadError> {
        match (token, self.closed_by) {
            (Token::Result, _) => self.closed_by = self.closed_by.or(Some((line, content))),
            (_, Some((line, content))) => return Err(Problem::StrayLine(excerpt(content)).at(line)),
            (Token::Number(found), _) => match self.last_number.replace(found) {
                Some(previous) if found != previous && found != previous + 1 => {
                    return Err(Problem::Numbering { previous, found }.at(line));
                }
                _ => {}
            },
            (token, _) => self.tokens.push((line, token)),
        }
        Ok(())
    }

    fn finish(self, given: Option<Position>, reading: &mut Reading) -> Result<(), ReadError> {
        if self.start.is_none() && self.tokens.is_empty() {
            return Ok(());
        }
        let game = match self.start.or(given) {
            Some(start) => self.replay(start)?,
            None => self.replay_on_presets()?,
        };
        let mut record = Record::from(&game);
        let result = self.header.get(2).and_then(|result| match *result {
            "先手胜" => Some("W+"),
            "后手胜" => Some("B+"),
            _ => None,
        });
        for (name, index) in [("PW", 0), ("PB", 1), ("PC", 3), ("EV", 4)] {
            record.set_property(NodeId::ROOT, name, self.header.get(index).copied());
        }
        record.set_property(NodeId::ROOT, "RE", result);
        reading.records.push(record);
        Ok(())
    }

    fn replay_on_presets(&self) -> Result<Game, ReadError> {
        let mut errors = Vec::new();
        for start in presets() {
            match self.replay(start) {
                Ok(game) => return Ok(game),
                Err(error) => errors.push(error),
            }
        }
        let reached = |error: &ReadError| if let Problem::Move { number, .. } = error.problem { number } else { 0 };
        let furthest = errors.iter().map(reached).max();
        errors.retain(|error| Some(reached(error)) == furthest);
        let ReadError { line, problem } = errors.remove(0);
        let problem = match problem {
            Problem::Move { number, text, fault: MoveFault::Illegal(_) | MoveFault::NoAmazon(_), .. }
                if !errors.is_empty() =>
            {
                Problem::WhichBoard { number, text }
            }
            problem => problem,
        };
        Err(ReadError { line, problem })
    }

    fn replay(&self, start: Position) -> Result<Game, ReadError> {
        let mut game = Game::new(start);
        let mut rest = &self.tokens[..];
        while let Some((line, first)) = rest.first() {
            let on_line = rest.iter().take(4).map_while(|(at, token)| match token {
                Token::Word(word) if at == line => Some(word),
                _ => None,
            });
            let mut words: Vec<&Word> = on_line.collect();
            words.truncate(words_of_next_move(&words, game.position()));
            let played = match first {
                Token::Fault(_, fault) => Err(fault.clone()),
                _ => words.iter().fold(Word::default(), |all, word| all.join(word)).whole_move(game.position()),
            };
            played.and_then(|mv| Ok(game.play(mv)?)).map_err(|fault| {
                let text = match first {
                    Token::Fault(text, _) => excerpt(text),
                    _ => excerpt(&words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")),
                };
                let side: Side = game.position().turn();
                Problem::Move { number: game.moves().len() + 1, side, text, fault }.at(*line)
            })?;
            rest = &rest[words.len()..];
        }
        Ok(game)
    }
}

fn words_of_next_move(words: &[&Word], position: &Position) -> usize {
    let lengths: Vec<usize> = words.iter().map(|word| word.squares.len()).collect();
    let own = |word: &Word| position.amazon_at(word.squares[0]) == Some(position.turn());
    match lengths[..] {
        [1, 1, 1] => 3,
        [1, 1, 1, _] if own(words[0]) => 3,
        [1, 1, ..] | [2, 1, ..] => 2,
        [1, 2, ..] if own(words[0]) => 2,
        [2, 2, ..] if words[0].squares[1] == words[1].squares[0] => 2,
        _ => 1,
    }
}

/// The fields after `#[AM]`: both players, the result, the date and place, and the event.
fn championship_header(line: &str) -> Option<Vec<&str>> {
    let rest = line.get(..5).filter(|mark| mark.eq_ignore_ascii_case("#[AM]")).map(|mark| &line[mark.len()..])?;
    let mut fields = Vec::new();
    for part in rest.trim_end_matches([';', '；']).split(']') {
        let (bare, bracketed) = part.split_once('[').map_or((part, None), |(bare, inside)| (bare, Some(inside)));
        fields.extend(Some(bare.trim()).filter(|bare| !bare.is_empty()));
        fields.extend(bracketed.map(str::trim));
    }
    Some(fields)
}

/// The position on a line that is meant as a FEN, garbled or not.
fn fen(line: &str) -> Option<Result<Position, FenError>> {
    let line = line.trim_matches(['"', '\'']);
    let line = line.split_once(':').filter(|(tag, _)| tag.eq_ignore_ascii_case("fen")).map_or(line, |(_, fen)| fen);
    let mut fields = line.split_whitespace();
    let (board, has_side) = (fields.next()?, matches!(fields.next(), Some("w" | "b" | "W" | "B")));
    let strange = board.chars().filter(|&c| !c.is_ascii_digit() && !"Qq*Pp/[]".contains(c)).count();
    let (rows, has_amazon) = (board.split('/').count(), board.contains(['Q', 'q']));
    let meant = match rows {
        1 => strange == 0 && (has_side || (board.contains('Q') && board.contains('q'))),
        2 => strange == 0 && (has_side || has_amazon),
        _ => has_side || (has_amazon && 3 * strange < board.len()),
    };
    let position = line.parse::<Position>();
    (meant || (rows > 2 && position.is_ok())).then_some(position)
}

/// Whether a line must be read as moves: it starts with a move number or a square, or has a move's shape in it.
fn starts_like_a_move(line: &str) -> bool {
    let numbered = typed::number(line).is_some_and(|(_, rest)| match rest.strip_prefix(['.', ')']) {
        Some(rest) => !rest.starts_with(|c: char| c.is_ascii_digit()),
        None => rest.is_empty() || typed::square(rest.trim_start_matches(|c| is_space(c) || c == ':')).is_some(),
    });
    let first = line.split(is_space).next().unwrap_or_default();
    let shaped = first.contains('-') && first.contains('/') && first.contains(char::is_alphabetic) && first.len() < 16;
    let joined_squares = |word: &str| {
        let squares = word.char_indices().filter(|&(at, _)| matches!(typed::square(&word[at..]), Some((Ok(_), _))));
        word.len() < 40 && squares.count() >= 2
    };
    let commented = line.starts_with('#');
    numbered || shaped || typed::square(line).is_some() || (!commented && line.split(is_space).any(joined_squares))
}

/// Whether a line is moves and nothing else.
pub(crate) fn is_all_moves(line: &str) -> bool {
    let squares = Tokens::new(line).try_fold(0, |count, token| match token {
        Token::Word(word) => Some(count + word.squares.len()),
        Token::Fault(..) => None,
        _ => Some(count),
    });
    squares >= Some(2)
}

fn is_result(line: &str) -> bool {
    const SIGNS: [&str; 17] = [
        "1-0",
        "0-1",
        "1:0",
        "0:1",
        "1–0",
        "0–1",
        "w+",
        "b+",
        "win",
        "won",
        "resign",
        "result",
        "побед",
        "выигр",
        "сдал",
        "итог",
        "胜",
    ];
    let line = line.to_lowercase();
    line == "*" || SIGNS.iter().any(|sign| line.contains(sign))
}
