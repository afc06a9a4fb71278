//! Sentences about texts that were read, or could not be.

use amazons_records::{LinkError, MAX_BYTES, MAX_DEPTH, MAX_NODES, MAX_RECORDS, MoveFault, Note, Problem, ReadError};
use amazons_rules::FenError;

use crate::{Language, say};

impl Language {
    /// Why a text could not be read, and where.
    pub fn read_error(self, error: &ReadError) -> String {
        let cause = self.problem(&error.problem);
        error.line.map_or_else(|| cause.clone(), |line| say!(self, "at-line", line = line, text = cause))
    }

    /// What the reader assumed or left out.
    pub fn note(self, note: &Note) -> String {
        let (line, text) = match *note {
            Note::AssumedTurn { line, side } => (line, say!(self, "note-turn", side = side)),
            Note::HalfMove { line } => (line, say!(self, "note-half-move")),
            Note::SkippedLine { line } => (line, say!(self, "note-beside-sgf")),
            Note::KeptAsComment { line } => (line, say!(self, "note-comment")),
            Note::Played { line } => (line, say!(self, "note-played")),
            Note::ReadTurn { line, side } => (line, say!(self, "note-read-turn", side = side)),
            Note::ReadResult { line, winner } => (line, say!(self, "note-read-result", side = winner)),
            Note::UnreadResult { line } => (line, say!(self, "note-unread-result")),
            Note::AssumedArrows { line } => (line, say!(self, "note-arrows")),
            Note::NewGame { line } => (line, say!(self, "note-new-game")),
            Note::SameGame { line } => (line, say!(self, "note-same-game")),
            Note::AssumedEncoding { line, encoding } => (line, say!(self, "note-encoding", encoding = encoding)),
            Note::BadByte { line, encoding } => (line, say!(self, "note-bad-byte", encoding = encoding)),
            Note::CyrillicColumns { line, alphabetical } => {
                (line, say!(self, "note-columns", alphabetical = alphabetical))
            }
            Note::AssumedSize { line, size } => (line, say!(self, "note-size", size = size)),
            Note::CrossStart { line } => (line, say!(self, "note-cross-start")),
            Note::OtherWinner { line, winner } => (line, say!(self, "note-other-winner", side = winner)),
            Note::CutShort { line } => (line, say!(self, "note-cut-short")),
            _ => return format!("{note:?}"),
        };
        say!(self, "at-line", line = line, text = text)
    }

    /// Why the text of a move is not a legal move.
    pub fn move_fault(self, fault: &MoveFault) -> String {
        match fault {
            MoveFault::CyrillicColumn(letter) => say!(self, "move-cyrillic", letter = letter),
            MoveFault::OffBoard(square) => say!(self, "illegal-off-board", square = square),
            MoveFault::SeveralAmazons(square) => say!(self, "move-several", square = square),
            MoveFault::NoAmazon(square) => say!(self, "move-nobody", square = square),
            MoveFault::AmbiguousColumns => say!(self, "move-which-columns"),
            MoveFault::OutOfTurn => say!(self, "move-out-of-turn"),
            MoveFault::ArrowNotLast => say!(self, "move-arrow-not-last"),
            MoveFault::Illegal(illegal) => self.illegal(illegal),
            _ => say!(self, "move-garbled"),
        }
    }

    /// Why a link cannot be opened.
    pub fn link_error(self, error: LinkError) -> String {
        if error == LinkError::Newer { say!(self, "newer-link") } else { say!(self, "bad-link") }
    }

    /// Why a text is not a FEN.
    pub fn fen_error(self, error: &FenError) -> String {
        let short = |text: &str| text.chars().take(40).collect::<String>();
        match error {
            FenError::Symbol { row, symbol } => say!(self, "fen-symbol", row = row, symbol = symbol),
            FenError::Ragged { row, found, expected } => {
                say!(self, "fen-ragged", row = row, found = found, expected = expected)
            }
            FenError::Size(size) => say!(self, "bad-size", size = short(&size.0)),
            FenError::Field(field) => say!(self, "fen-field", field = short(field)),
            _ => error.to_string(),
        }
    }

    fn problem(self, problem: &Problem) -> String {
        match problem {
            Problem::TooLarge => say!(self, "read-too-large", limit = MAX_BYTES >> 20),
            Problem::TooMany => say!(self, "read-too-many", limit = MAX_RECORDS),
            Problem::TooDeep => say!(self, "read-too-deep", limit = MAX_DEPTH),
            Problem::Encoding => say!(self, "read-encoding"),
            Problem::Nothing => say!(self, "read-nothing"),
            Problem::TooManyNodes => say!(self, "read-too-many-nodes", limit = MAX_NODES),
            Problem::UnknownWord(word) => say!(self, "read-unknown-word", word = word),
            Problem::UnknownHeads => say!(self, "read-unknown-heads"),
            Problem::MatchLog => say!(self, "read-match-log"),
            Problem::LudiiTrial => say!(self, "read-ludii"),
            Problem::NoAmazons(side) => say!(self, "sgf-no-amazons", side = side),
            Problem::Fen(error) => self.fen_error(error),
            Problem::Setup(error) => self.bad_setup(error),
            Problem::Move { number, side, text, fault } => {
                let own = number.div_ceil(2);
                let reason = self.move_fault(fault);
                say!(self, "read-move", number = number, own = own, side = side, text = text, reason = reason)
            }
            Problem::WhichBoard { number, text } => say!(self, "read-which-board", number = number, text = text),
            Problem::Numbering { previous, found } => say!(self, "read-numbering", previous = previous, found = found),
            Problem::StrayLine(text) => say!(self, "read-stray-line", text = text),
            Problem::RaggedRow { found, expected } => say!(self, "diagram-ragged", found = found, expected = expected),
            Problem::Symbol(symbol) => say!(self, "diagram-symbol", symbol = symbol),
            Problem::MixedLetters => say!(self, "diagram-mixed"),
            Problem::SideBySide => say!(self, "diagram-side-by-side"),
            Problem::Labels => say!(self, "diagram-labels"),
            Problem::Unexpected(symbol) => say!(self, "sgf-unexpected", symbol = symbol),
            Problem::CutShort => say!(self, "sgf-cut-short"),
            Problem::OtherGame(number) => say!(self, "sgf-other-game", number = number),
            Problem::Value { property, value } => say!(self, "sgf-value", property = property, value = value),
            Problem::LateSetup => say!(self, "sgf-late-setup"),
            Problem::Document => say!(self, "read-document"),
            Problem::WhichColumns { look_alike, alphabetical } => {
                say!(self, "read-which-columns", first = look_alike, second = alphabetical)
            }
            Problem::OtherSize { stated, found } => say!(self, "diagram-other-size", stated = stated, found = found),
            Problem::Link(error) => self.link_error(*error),
            Problem::Json => say!(self, "read-json"),
            _ => problem.to_string(),
        }
    }
}
