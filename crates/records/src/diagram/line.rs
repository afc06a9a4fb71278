//! What one line may be in a diagram: a row, the column letters, a part of the frame, or none of these.

use crate::reader::is_space;

pub const EMPTY: &str = "·.-_•∙⋅・–—";
pub const ARROWS: &str = "×xXхХ*#✕✖";
pub const RUSSIAN: &str = "БбЧч";
/// The last two are the Cyrillic letter that looks like B.
const ENGLISH: &str = "WwBbВв";
pub const WHITE: &str = "БбWw";
const BARS: &str = "│|║┃";

pub fn is_amazon(c: char) -> bool {
    RUSSIAN.contains(c) || ENGLISH.contains(c)
}

pub fn is_cell(c: char) -> bool {
    EMPTY.contains(c) || ARROWS.contains(c) || is_amazon(c)
}

pub struct Row {
    pub line: usize,
    pub label: Option<usize>,
    pub cells: Vec<char>,
    /// Its cells are written without space between them.
    pub tight: bool,
    /// The number of cells before a gap that is wider than the others.
    pub gap: Option<usize>,
    /// A blank line or a frame's edge stands above it.
    pub apart: bool,
}

pub struct Columns {
    pub line: usize,
    pub count: usize,
    pub reversed: bool,
}

pub enum Line {
    Gap,
    Rule,
    Columns(Columns),
    Row(Row),
    Prose,
}

pub fn classify(content: &str, line: usize) -> Line {
    const LONGEST: usize = 400;
    let content = content.trim_matches(is_space);
    if content.is_empty() || content.starts_with(['┌', '└', '╔', '╚']) {
        return Line::Gap;
    }
    if content.len() > LONGEST {
        return Line::Prose;
    }
    let frame = |c| matches!(c, '─'..='╿' | '+' | '-' | '=' | ':' | '|') || is_space(c);
    // "|-----|" may be a row of empty squares.
    let jointed = content.contains('+') || content.matches('|').count() > 2;
    let drawn = content.contains(['─', '═', '━', '=']) || (content.contains("--") && jointed);
    if drawn && content.chars().all(frame) {
        return Line::Rule;
    }
    if let Some(columns) = columns(content, line) {
        return Line::Columns(columns);
    }

    let body = content.trim_start_matches(|c: char| c.is_ascii_digit());
    let left = content[..content.len() - body.len()].parse().ok();
    let inner = body.trim_end_matches(|c: char| c.is_ascii_digit());
    let label = left.or(body[inner.len()..].parse().ok());
    // "5. · · Ч" has a stop after its number, but "5..Ч" starts with two empty squares.
    let punctuated = inner.strip_prefix(['.', ':', ')']).filter(|rest| left.is_some() && rest.starts_with(is_space));
    let inner = punctuated.unwrap_or(inner).trim_matches(is_space);

    let boxes: Vec<&str> = inner.split(|c| BARS.contains(c)).collect();
    let inner = match boxes[..] {
        ["", ref framed @ .., ""] if framed.len() > 1 => {
            let filled = framed.iter().map(|cell| if cell.trim_matches(is_space).is_empty() { "·" } else { cell });
            filled.collect::<Vec<_>>().join(" ")
        }
        _ => boxes.join(" "),
    };
    let inner = inner.replace('…', "...");
    let words: Vec<&str> = inner.split(is_space).filter(|word| !word.is_empty()).collect();
    let cells: Vec<char> = words.concat().chars().collect();
    let strange = cells.iter().filter(|&&c| !is_cell(c)).count();
    // A row with one slip is still a row, so that it is reported rather than dropped.
    let tight = words.len() == 1 && cells.len() > 1;
    let slipped = strange == 1 && cells.len() >= 3 && (tight || words.len() == cells.len());
    if !cells.is_empty() && (strange == 0 || slipped) {
        Line::Row(Row { line, label, cells, tight, gap: wide_gap(&inner), apart: false })
    } else {
        Line::Prose
    }
}

fn wide_gap(row: &str) -> Option<usize> {
    let gaps: Vec<usize> =
        row.split(|c| !is_space(c)).map(|gap| gap.chars().count() + 4 * gap.matches('\t').count()).collect();
    let inner = gaps.get(1..gaps.len() - 1)?;
    let widest = inner.iter().max()?;
    inner.iter().position(|gap| gap == widest).filter(|_| Some(widest) != inner.iter().min()).map(|at| at + 1)
}

/// The first strange symbol of a line that otherwise starts like `model`.
pub fn slip(content: &str, model: &Row) -> Option<char> {
    let label = |c: char| model.label.is_some() && c.is_ascii_digit();
    let content = content.trim_start_matches(|c| is_space(c) || label(c));
    let words = || content.split(|c| is_space(c) || BARS.contains(c)).filter(|word| !word.is_empty());
    let width = model.cells.len();
    let start: Vec<char> = match model.tight {
        true => words().next()?.chars().take(width).collect(),
        false => words().take(width).map_while(|word| word.parse().ok()).collect(),
    };
    let like_a_row = start.len() == width && 2 * start.iter().filter(|&&c| is_cell(c)).count() > width;
    words().flat_map(str::chars).find(|&c| !is_cell(c)).filter(|_| like_a_row)
}

fn columns(content: &str, line: usize) -> Option<Columns> {
    let letters: String = content.chars().filter(|&c| !is_space(c) && !BARS.contains(c)).collect();
    let letters = letters.to_uppercase();
    let latin = letters.replace('А', "A").replace('В', "B").replace('С', "C").replace('Е', "E");
    let backwards: String = latin.chars().rev().collect();
    let forwards = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".starts_with(&latin) || "АБВГДЕЖЗИКЛ".starts_with(&letters);
    let reversed = !forwards && "ABCDEFGHIJK".starts_with(&backwards);
    (!letters.is_empty() && (forwards || reversed)).then(|| Columns { line, count: letters.chars().count(), reversed })
}
