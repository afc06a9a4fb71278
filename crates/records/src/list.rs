//! The formats that go line by line: move lists, FENs and Chinese championship records.
//!
//! A game begins at a FEN, at a championship header, or where the move numbers start again from 1.

use std::fmt::Write;

use amazons_rules::{Game, Position, Side};

use crate::{
    MoveFault, NodeId, Note, Problem, ReadError, ReadOptions, Reading, Record,
    error::excerpt,
    line_kind::{championship_header, fen, is_comment, is_result, starts_like_a_move},
    reader::is_space,
    typed::{Token, Tokens, Word},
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

pub(crate) fn read(text: &str, options: &ReadOptions, reading: &mut Reading) -> Result<(), ReadError> {
    // No game has more moves than the board has squares, or more than three words to a move.
    const MAX_WORDS: usize = 3 * 121;
    let (start, mut draft) = (options.start, Draft::default());
    for (mut content, line) in text.lines().map(|line| line.trim_matches(is_space)).zip(1..) {
        if let Some((fields, rest)) = championship_header(content) {
            std::mem::take(&mut draft).finish(start, reading)?;
            (draft.start, draft.header) = (start.or(Some(Position::standard())), fields);
            content = rest;
        }
        if let Some(position) = fen(content) {
            std::mem::take(&mut draft).finish(start, reading)?;
            let position = position.map_err(|error| Problem::Fen(error).at(line))?;
            draft.start = Some(position.with_turn(options.turn.unwrap_or(position.turn())));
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
        } else if !content.is_empty() && !is_comment(content) && !draft.tokens.is_empty() {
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
                None if !self.tokens.is_empty() && found > self.tokens.len() + 1 => {
                    return Err(Problem::StrayLine(excerpt(content)).at(line));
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
        reading.add(record)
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
