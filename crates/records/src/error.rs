use amazons_rules::{FenError, IllegalMove, Move, SetupError, Side, Size, Square};

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct ReadError {
    /// The line, from 1, unless the whole text is at fault.
    pub line: Option<usize>,
    /// The cause.
    pub problem: Problem,
}

/// The cause of a [`ReadError`]. Texts in it are excerpts of the input, and may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Problem {
    /// More than [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the record is too large")]
    TooLarge,
    /// More than [`MAX_RECORDS`](crate::MAX_RECORDS), or than the [`Extent`](crate::Extent) that was given.
    #[error("the text has too many games")]
    TooMany,
    /// More than [`MAX_NODES`](crate::MAX_NODES) allows, or the [`Extent`](crate::Extent) that was given.
    #[error("the text has too many nodes")]
    TooManyNodes,
    /// SGF nested more than [`MAX_DEPTH`](crate::MAX_DEPTH) deep.
    #[error("the SGF is nested too deep")]
    TooDeep,
    /// Not text in any encoding that is read.
    #[error("not text in a known encoding")]
    Encoding,
    /// Not a word in it.
    #[error("the text is empty")]
    Nothing,
    /// No move was played, and this word is the first that stood in the way.
    #[error("{0:?} is not understood")]
    UnknownWord(String),
    /// The heads of a table do not say which square is the arrow, and its moves are legal either way.
    #[error("the column of the arrow is unknown")]
    UnknownHeads,
    /// The log of a whole match on Botzone.
    #[error("a Botzone match log")]
    MatchLog,
    /// A game as Ludii saves it.
    #[error("a Ludii trial")]
    LudiiTrial,
    /// An SGF has moves of a side that its setup gives no amazons.
    #[error("the setup gives {0:?} no amazons")]
    NoAmazons(Side),
    /// A FEN is wrong, or an SGF's board size.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// An SGF's setup is wrong.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move is unreadable or illegal. `number` counts both sides' moves, from 1.
    #[error("move {number}, {text:?}: {fault}")]
    Move { number: usize, side: Side, text: String, fault: MoveFault },
    /// A move list goes wrong at the same move on several boards.
    #[error("move {number}, {text:?}, is illegal on every likely board")]
    WhichBoard { number: usize, text: String },
    /// A move list's numbers jump, so moves are missing.
    #[error("move number {found} follows {previous}")]
    Numbering { previous: usize, found: usize },
    /// A line among moves or FENs that is neither.
    #[error("unreadable line {0:?}")]
    StrayLine(String),
    /// A diagram's row differs in length from the others.
    #[error("a row has {found} squares, not {expected}")]
    RaggedRow { found: usize, expected: usize },
    /// A diagram has a symbol that stands for nothing.
    #[error("unknown symbol {0:?}")]
    Symbol(char),
    /// A diagram mixes Б and Ч with W and B.
    #[error("Russian and English letters are mixed")]
    MixedLetters,
    /// A diagram's row or column labels do not fit its squares.
    #[error("the labels do not fit the diagram")]
    Labels,
    /// Two diagrams share their lines.
    #[error("diagrams stand side by side")]
    SideBySide,
    /// An SGF has this character where it cannot stand.
    #[error("unexpected {0:?}")]
    Unexpected(char),
    /// An SGF ends before its brackets close.
    #[error("the SGF is cut short")]
    CutShort,
    /// An SGF of another game, with this `GM` number.
    #[error("GM[{0}] is another game")]
    OtherGame(String),
    /// An SGF property has a value that it cannot have.
    #[error("bad value {property}[{value}]")]
    Value { property: String, value: String },
    /// An SGF changes the setup after a move.
    #[error("setup after the first move")]
    LateSetup,
    /// A word processor's or a spreadsheet's own file, or a PDF.
    #[error("a document, not plain text")]
    Document,
    /// Cyrillic column letters give legal moves with either meaning. This is the first move in which they differ.
    #[error("the Cyrillic columns may mean {look_alike} or {alphabetical}")]
    WhichColumns { look_alike: Move, alphabetical: Move },
    /// A diagram is not of the size that its caption states.
    #[error("the diagram is {found}, not {stated}")]
    OtherSize { stated: Size, found: Size },
    /// A link to the browser app cannot be read.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// Botzone's JSON is broken, or its requests and responses do not take turns.
    #[error("not a Botzone history")]
    Json,
}

/// Why a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The link is cut short or changed.
    #[error("the link is damaged")]
    Damaged,
    /// Its version is one that this release does not know.
    #[error("the link is from a newer version")]
    Newer,
}

/// Why the text of a move is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// The move is in no known spelling.
    #[error("not a move")]
    Garbled,
    /// A column is a Cyrillic letter that looks like no Latin column.
    #[error("column {0:?} is not Latin")]
    CyrillicColumn(char),
    /// The move names a square beyond every board.
    #[error("{0} is off the board")]
    OffBoard(String),
    /// The origin is left out, and several amazons reach this square.
    #[error("several amazons reach {0}")]
    SeveralAmazons(Square),
    /// The origin is left out, and no amazon reaches this square.
    #[error("no amazon reaches {0}")]
    NoAmazon(Square),
    /// The record gives the move to the side that is waiting.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// The square that is called the arrow is not the last.
    #[error("the arrow is not named last")]
    ArrowNotLast,
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Its Cyrillic column letters give a legal move with either meaning.
    #[error("the Cyrillic columns may mean two moves")]
    AmbiguousColumns,
}

/// Something that the reader assumed or left out, which its user should hear.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Note {
    /// The diagram on this line does not say who moves; the number of arrows decided.
    AssumedTurn { line: usize, side: Side },
    /// A step without its arrow was left out.
    HalfMove { line: usize },
    /// Text that begins on this line stands outside the games of an SGF, and was left out.
    SkippedLine { line: usize },
    /// This line may be meant as a move, and was kept as a comment all the same.
    KeptAsComment { line: usize },
    /// This line may be only a remark, and its moves were played all the same.
    Played { line: usize },
    /// The turn was read from a caption with words in it that are unknown.
    ReadTurn { line: usize, side: Side },
    /// The result was read from a line with words in it that are unknown.
    ReadResult { line: usize, winner: Side },
    /// This line may be meant as the result, and was kept as a comment.
    UnreadResult { line: usize },
    /// The squares after an unknown label were taken for arrows.
    AssumedArrows { line: usize },
    /// The moves from this line on may go on from those above, and were read as another game.
    NewGame { line: usize },
    /// The moves from this line on may be another game, and were read as going on.
    SameGame { line: usize },
    /// The text is not UTF-8 and states no encoding, so this one was guessed. The line is the first that it affects.
    AssumedEncoding { line: usize, encoding: &'static str },
    /// This line has a byte that means nothing in the text's encoding.
    BadByte { line: usize, encoding: &'static str },
    /// Cyrillic column letters were read in the order of their alphabet, or else as the Latin ones that they resemble.
    CyrillicColumns { line: usize, alphabetical: bool },
    /// Nothing states the board of this position, and this one was taken.
    AssumedSize { line: usize, size: Size },
    /// The game on this line is legal only from Little Golem's cross start.
    CrossStart { line: usize },
    /// The result on this line is not that on the board, where `winner` has won.
    OtherWinner { line: usize, winner: Side },
    /// The text ends in the middle of a game, which was left out.
    CutShort { line: usize },
}

impl Note {
    /// The line that it is about, from 1.
    pub fn line(&self) -> usize {
        use Note::*;
        let (AssumedTurn { line, .. }
        | HalfMove { line, .. }
        | SkippedLine { line, .. }
        | KeptAsComment { line, .. }
        | Played { line, .. }
        | ReadTurn { line, .. }
        | ReadResult { line, .. }
        | UnreadResult { line, .. }
        | AssumedArrows { line, .. }
        | NewGame { line, .. }
        | SameGame { line, .. }
        | AssumedEncoding { line, .. }
        | BadByte { line, .. }
        | CyrillicColumns { line, .. }
        | AssumedSize { line, .. }
        | CrossStart { line, .. }
        | OtherWinner { line, .. }
        | CutShort { line, .. }) = *self;
        line
    }
}

impl Problem {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), problem: self }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError { line: None, problem }
    }
}

/// Enough of a text to find it again.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let text = text.trim();
    text.char_indices().nth(LENGTH).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
