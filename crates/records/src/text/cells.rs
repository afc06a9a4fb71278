//! One line as a part of a diagram: a row, the column letters, or a piece of the frame.

use amazons_rules::{Position, Side, Size};

use crate::{
    characters::{CROSSES, is_space, offset, trim},
    word::{Columns, Name, scan_number},
};

/// A table's cell with nothing in it.
pub const BLANK: char = ' ';
const EMPTY: &str = "·.-_•∙⋅・–—□▢☐⬜";
/// These could be arrows too, so they are empty squares only in a diagram with no plainer sign for one.
const RINGS: &str = "0oOоО○◦°";
const BARS: &str = "│|║┃";
/// What parts the cells of a table, the strongest first.
const DELIMITERS: [&str; 4] = [BARS, "\t", ";", ","];
/// In bytes. A longer line is prose.
const LONGEST_ROW: usize = 400;
/// How many spaces a tab counts as.
const TAB_WIDTH: usize = 4;

/// What a sign in a diagram stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Empty,
    Ring,
    Arrow,
    Amazon { side: Side, is_russian: bool },
}

impl Sign {
    pub fn of(symbol: char) -> Option<Sign> {
        Some(match symbol {
            'Б' | 'б' => Sign::Amazon { side: Side::White, is_russian: true },
            'Ч' | 'ч' => Sign::Amazon { side: Side::Black, is_russian: true },
            'W' | 'w' => Sign::Amazon { side: Side::White, is_russian: false },
            // The last two are the Cyrillic letter that looks like B.
            'B' | 'b' | 'В' | 'в' => Sign::Amazon { side: Side::Black, is_russian: false },
            _ if symbol == BLANK || EMPTY.contains(symbol) => Sign::Empty,
            _ if RINGS.contains(symbol) => Sign::Ring,
            _ if CROSSES.contains(symbol) => Sign::Arrow,
            _ => return None,
        })
    }
}

pub struct GridLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Blank,
    /// The top or the bottom of a frame.
    Edge,
    /// A line between two rows.
    Rule,
    Letters(Letters),
    Row(Row<'a>),
}

/// The column letters.
#[derive(Clone, Copy)]
pub struct Letters {
    pub count: usize,
    /// Whether the letters run from right to left, as Black sees them.
    pub reversed: bool,
    /// The cells of a table that stand before them.
    pub offset: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// `..Бx.`
    Tight,
    /// `. . Б x .`
    Spaced,
    /// `;;Б;x;`, in which a cell may be blank.
    Table,
}

pub struct Row<'a> {
    /// Its number, from the left or the right.
    pub label: Option<usize>,
    pub cells: Vec<char>,
    pub spacing: Spacing,
    /// The words that stand to the right of it.
    pub aside: &'a str,
    /// The number of cells before a gap that is wider than the others.
    pub wide_gap: Option<usize>,
}

impl<'a> GridLine<'a> {
    /// `None` for a line that cannot be a part of a diagram.
    pub fn read(number: usize, text: &'a str) -> Option<GridLine<'a>> {
        let content = trim(text);
        let kind = if content.is_empty() && !text.contains('\t') {
            Kind::Blank
        } else if text.len() > LONGEST_ROW || is_whole_fen(content) {
            return None;
        } else if content.starts_with(['┌', '└', '╔', '╚']) {
            Kind::Edge
        } else if let Ok(number @ 1..) = text.parse() {
            // An editor has cut the tabs off the end of an empty row.
            Kind::Row(Row {
                label: Some(number),
                cells: Vec::new(),
                spacing: Spacing::Table,
                aside: "",
                wide_gap: None,
            })
        } else if is_rule(content) {
            Kind::Rule
        } else {
            let table = table_cells(text);
            match letters(content, table.as_deref()) {
                Some(letters) => Kind::Letters(letters),
                None => Kind::Row(table.and_then(|cells| table_row(text, &cells)).or_else(|| typed_row(content))?),
            }
        };
        Some(GridLine { number, text, kind })
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank)
    }
}

/// The FEN of an empty board of one row, `3 w - - 0 1`, is all signs of a diagram.
fn is_whole_fen(content: &str) -> bool {
    content.ends_with(" - - 0 1") && content.parse::<Position>().is_ok()
}

fn is_rule(content: &str) -> bool {
    let is_frame = |c| matches!(c, '─'..='╿' | '+' | '-' | '=' | ':' | '|') || is_space(c);
    if !content.chars().all(is_frame) {
        return false;
    }
    // `|-----|` and `| - | - |` may be rows of empty squares.
    let has_joints = content.contains('+') || content.matches('|').count() > 2;
    content.contains(['─', '═', '━', '=']) || (has_joints && (content.contains("--") || content.contains(":-")))
}

/// The cells of a line that has a delimiter, without quotes and Markdown's stars.
fn table_cells(text: &str) -> Option<Vec<&str>> {
    let delimiter = DELIMITERS.into_iter().find(|delimiter| text.contains(|c| delimiter.contains(c)))?;
    let mut cells: Vec<&str> = text.split(|c| delimiter.contains(c)).map(bare_cell).collect();
    if delimiter == BARS {
        // What lies outside a frame is no cell.
        cells.pop_if(|last| last.is_empty());
        if cells.first().is_some_and(|first| first.is_empty()) {
            cells.remove(0);
        }
    }
    Some(cells)
}

fn bare_cell(cell: &str) -> &str {
    let unquoted = trim(trim(cell).trim_matches('"'));
    let unstarred = unquoted.strip_prefix("**").and_then(|inner| inner.strip_suffix("**"));
    unstarred.filter(|inner| inner.starts_with(char::is_alphanumeric)).unwrap_or(unquoted)
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

/// A row's number: `5`, `5.`, `5)` or a spreadsheet's `5.0`. A lone 0 is an empty square.
fn label(text: &str) -> Option<usize> {
    let (number, rest) = scan_number(text)?;
    (number > 0 && ["", ".", ")", ":", ".0", ",0"].contains(&rest)).then_some(number)
}

fn letters(content: &str, table: Option<&[&str]>) -> Option<Letters> {
    if let Some(cells) = table {
        // A table may have a corner before its letters, and the heads of other columns after them.
        let is_letter = |cell: &&&str| only_char(cell).is_some_and(char::is_alphabetic);
        let offset = cells.iter().position(|cell| is_letter(&cell))?;
        let run: Vec<char> = cells[offset..].iter().take_while(is_letter).filter_map(|cell| only_char(cell)).collect();
        let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
        if let Some(letters) = in_order(&run).filter(|_| run.len() > 1 || is_alone) {
            return Some(Letters { offset, ..letters });
        }
    }
    let symbols = content.chars().filter(|&c| !is_space(c) && !BARS.contains(c));
    in_order(&symbols.take(2 * Size::MAX_SIDE).collect::<Vec<char>>())
}

/// The letters, if they are the first of an alphabet in either direction.
fn in_order(symbols: &[char]) -> Option<Letters> {
    let count = symbols.len();
    let run = |reversed: bool, columns: Columns| {
        let place = |index| if reversed { count - 1 - index } else { index };
        symbols.iter().enumerate().all(|(index, &letter)| columns.column(letter) == Some(place(index)))
    };
    let reversed =
        [false, true].into_iter().find(|&way| run(way, Columns::LookAlikes) || run(way, Columns::Alphabet))?;
    (count > 0).then_some(Letters { count, reversed, offset: 0 })
}

/// A row of a table: anything, then perhaps a number, then cells of one sign or none, then perhaps a number or words.
fn table_row<'a>(text: &'a str, cells: &[&'a str]) -> Option<Row<'a>> {
    let is_square = |cell: &&&str| cell.is_empty() || (only_char(cell).is_some() && label(cell).is_none());
    let first_sign = cells.iter().position(|cell| !cell.is_empty() && is_square(&cell)).unwrap_or(cells.len());
    // Of two numbers in front, the first is the index that a program has added.
    let first_label = cells[..first_sign].iter().position(|cell| label(cell).is_some());
    let is_indexed = |at: usize| cells.get(at + 1).is_some_and(|next| label(next).is_some());
    let left_label = match first_label {
        Some(at) if is_indexed(at) => Some(at + 1),
        None if cells.first() == Some(&"0") && is_indexed(0) => Some(1),
        found => found,
    };
    // A row whose number is spoilt is still a row, so that it is reported and not taken for a title.
    let has_spoilt_label = first_sign < cells.len()
        && cells.len() > 3
        && cells[1..].iter().all(|cell| is_square(&cell))
        && !is_square(&&cells[0]);
    let after_label = &cells[left_label.map_or(usize::from(has_spoilt_label), |at| at + 1)..];
    let (squares, beside) = after_label.split_at(after_label.iter().take_while(is_square).count());
    let right_label = beside.first().and_then(|cell| label(cell));
    let aside = beside.iter().find(|cell| !cell.is_empty() && label(cell).is_none());
    let aside = aside.map_or("", |cell| trim(&text[offset(text, cell)..]));
    if squares.is_empty() || (!aside.is_empty() && (squares.len() < 2 || !is_words(aside))) {
        return None;
    }
    let label = left_label.and_then(|at| label(cells[at])).or(right_label);
    let cells = squares.iter().map(|cell| only_char(cell).unwrap_or(BLANK)).collect();
    Some(Row { label, cells, spacing: Spacing::Table, aside, wide_gap: None })
}

/// Whether a text starts with a word, and not with more squares.
fn is_words(text: &str) -> bool {
    let first = text.split(|c| is_space(c) || BARS.contains(c)).next().unwrap_or_default();
    first.chars().count() > 1 && first.chars().any(|c| Sign::of(c).is_none() && c != '…')
}

/// A row with spaces between its signs, or with nothing.
fn typed_row(content: &str) -> Option<Row<'_>> {
    let is_gap = |c| is_space(c) || BARS.contains(c);
    let (left_label, body) = split_label(content);
    let body = body.trim_matches(is_gap);
    let mut words = body.split(is_gap).filter(|word| !word.is_empty()).peekable();
    let first = *words.peek()?;
    let is_tight = only_char(first).is_none() || first == "…";
    let mut signs = String::new();
    let mut right_label = None;
    let mut aside = "";
    for word in words {
        if !signs.is_empty() && label(word).is_some() && right_label.is_none() {
            right_label = label(word);
        } else if !signs.is_empty() && is_words(word) {
            aside = &body[offset(body, word)..];
            break;
        } else {
            // Word processors make an ellipsis of three stops.
            signs += &word.replace('…', "...");
        }
    }
    if is_tight && right_label.is_none() {
        // As in `..Бx.5`.
        let squares = signs.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        right_label =
            label(&signs[squares..]).filter(|_| signs[..squares].chars().count() >= 3 && !signs.contains('0'));
        signs.truncate(if right_label.is_some() { squares } else { signs.len() });
    }
    let cells: Vec<char> = signs.chars().collect();
    let is_word = is_tight && cells.iter().all(|c| c.is_alphabetic()) && cells.iter().any(|&c| Sign::of(c).is_none());
    let is_move = (is_tight && signs.contains(|c| ('1'..='9').contains(&c))) || Name::scan(aside).is_some();
    if is_word || is_move {
        return None;
    }
    let unknown = cells.iter().filter(|&&c| Sign::of(c).is_none()).count();
    // A row with a few slips is still a row, so that it is reported and not taken for a remark.
    let is_row = 2 * unknown < cells.len() && (cells.len() >= 3 || (unknown == 0 && aside.is_empty()));
    let spacing = if is_tight { Spacing::Tight } else { Spacing::Spaced };
    let wide_gap =
        if is_tight { Some(first.chars().count()).filter(|&width| width < cells.len()) } else { wide_gap(body) };
    is_row.then_some(Row { label: left_label.or(right_label), cells, spacing, aside, wide_gap })
}

/// `5. · · Ч` has a stop after its number, but `5..Ч` starts with two empty squares.
fn split_label(content: &str) -> (Option<usize>, &str) {
    let content = content.trim_start_matches(|c| is_space(c) || BARS.contains(c));
    let (first_word, rest) = content.split_once(is_space).unwrap_or((content, ""));
    match (label(first_word), scan_number(content)) {
        (Some(number), _) => (Some(number), rest),
        (None, Some((number, rest))) if !content.starts_with('0') => (Some(number), rest),
        _ => (None, content),
    }
}

fn wide_gap(row: &str) -> Option<usize> {
    let width = |gap: &str| gap.chars().map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum::<usize>();
    let gaps: Vec<usize> = row.split(|c| !is_space(c) && !BARS.contains(c)).map(width).collect();
    let inner = gaps.get(1..gaps.len() - 1)?;
    let widest = inner.iter().max().filter(|&widest| Some(widest) != inner.iter().min())?;
    inner.iter().position(|gap| gap == widest).map(|index| index + 1)
}
