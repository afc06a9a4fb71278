//! Finds diagrams among prose.
//!
//! Rows with nothing but rules and blank lines between them form a run. Row numbers say where each diagram of
//! a run ends. Without them a blank line or a frame's edge does, but only if each part has both sides' amazons.

use amazons_rules::{FenError, Position, Setup, Side, Size};

use crate::{Note, Problem, ReadError, Reading, Record, reader::is_space};

const EMPTY: &str = "·.-_•∙⋅・–—";
const ARROWS: &str = "×xXхХ*#✕✖";
const RUSSIAN: &str = "БбЧч";
/// The last two are the Cyrillic letter that looks like B.
const ENGLISH: &str = "WwBbВв";
const WHITE: &str = "БбWw";
const BARS: &str = "│|║┃";

fn is_amazon(c: char) -> bool {
    RUSSIAN.contains(c) || ENGLISH.contains(c)
}

fn is_cell(c: char) -> bool {
    EMPTY.contains(c) || ARROWS.contains(c) || is_amazon(c)
}

struct Row {
    line: usize,
    label: Option<usize>,
    cells: Vec<char>,
    /// Its cells are written without space between them.
    tight: bool,
    /// A blank line or a frame's edge stands above it.
    apart: bool,
}

struct Columns {
    line: usize,
    count: usize,
    reversed: bool,
}

enum Line {
    Gap,
    Rule,
    Columns(Columns),
    Row(Row),
    Prose,
}

pub(crate) fn read(text: &str, turn: Option<Side>, reading: &mut Reading) -> Result<(), ReadError> {
    let (mut run, mut above, mut apart) = (Vec::new(), None, false);
    for (content, line) in text.lines().chain(["end"]).zip(1..) {
        let below = match classify(content, line) {
            Line::Rule => continue,
            Line::Gap => {
                apart = true;
                continue;
            }
            Line::Row(row) => {
                run.push(Row { apart: std::mem::take(&mut apart), ..row });
                continue;
            }
            Line::Columns(columns) => Some(columns),
            Line::Prose => None,
        };
        let parts = split(std::mem::take(&mut run));
        for (index, rows) in parts.iter().enumerate() {
            // Letters between two diagrams belong to the lower one if the upper has its own or stands apart.
            let own = above.take().filter(|_| index == 0);
            let columns = own.as_ref().or(below.as_ref().filter(|_| index + 1 == parts.len() && !apart));
            if is_diagram(rows, columns) {
                let position = position(rows, columns, turn)?;
                reading.records.push(Record::new(position));
                reading
                    .notes
                    .extend(turn.is_none().then(|| Note::AssumedTurn { line: rows[0].line, side: position.turn() }));
            }
        }
        above = below.filter(|_| parts.is_empty() || apart);
    }
    Ok(())
}

fn classify(content: &str, line: usize) -> Line {
    const LONGEST: usize = 400;
    let content = content.trim_matches(is_space);
    if content.is_empty() || content.starts_with(['┌', '└', '╔', '╚']) {
        return Line::Gap;
    }
    if content.len() > LONGEST {
        return Line::Prose;
    }
    let frame = |c| matches!(c, '─'..='╿' | '+' | '-' | '=' | ':' | '|') || is_space(c);
    let drawn = content.contains(['─', '═', '━', '=']) || (content.contains("--") && content.contains(['+', '|']));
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
        Line::Row(Row { line, label, cells, tight, apart: false })
    } else {
        Line::Prose
    }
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

/// Cuts a run into diagrams, and drops the rules and ornaments that look like rows.
fn split(mut run: Vec<Row>) -> Vec<Vec<Row>> {
    let has_amazon = |row: &Row| row.cells.iter().any(|&c| is_amazon(c));
    let Some(model) = run.iter().find(|row| has_amazon(row)).or(run.iter().find(|row| row.label.is_some())) else {
        return if run.is_empty() { Vec::new() } else { vec![run] };
    };
    let (tight, labelled, width) = (model.tight, model.label.is_some(), model.cells.len());
    let dashes_are_cells = run.iter().any(|row| has_amazon(row) && row.cells.iter().any(|&c| "-_".contains(c)));
    run.retain(|row| {
        let uniform = row.label.is_none() && row.cells.iter().all(|&c| c == row.cells[0]) && !has_amazon(row);
        let line = "-_".contains(row.cells[0]) && !(tight && dashes_are_cells);
        let ornament = row.apart && "*#".contains(row.cells[0]) && row.cells.len() == 3 && width != 3;
        !(uniform && ((row.tight && (line || labelled)) || ornament))
    });

    let mut parts: Vec<Vec<Row>> = Vec::new();
    for row in run {
        let continues = parts.last().is_some_and(|part| match (part[0].label, part[part.len() - 1].label, row.label) {
            (Some(1), Some(last), Some(next)) => next > last,
            (_, Some(last), Some(_)) => last != 1,
            _ => !row.apart,
        });
        match parts.last_mut() {
            Some(part) if continues => part.push(row),
            _ => parts.push(vec![row]),
        }
    }
    let has = |part: &[Row], white: bool| {
        part.iter().flat_map(|row| &row.cells).any(|&c| is_amazon(c) && WHITE.contains(c) == white)
    };
    let whole = |part: &Vec<Row>| part[0].label.is_some() || (has(part, true) && has(part, false));
    if parts.iter().all(whole) { parts } else { vec![parts.into_iter().flatten().collect()] }
}

/// Prose has lines such as "..." and "B". A diagram has labels, a frame's worth of rows, or amazons on a board.
fn is_diagram(rows: &[Row], columns: Option<&Columns>) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells).copied();
    let labelled = rows.iter().filter(|row| row.label.is_some()).count();
    let several = rows.len() > 1 && (labelled > 1 || cells().any(is_amazon));
    let one = cells().all(is_cell) && cells().filter(|&c| is_amazon(c)).count() > 1 && !rows[0].tight;
    several || one || columns.is_some_and(|columns| columns.count == rows[0].cells.len())
}

fn position(rows: &[Row], columns: Option<&Columns>, turn: Option<Side>) -> Result<Position, ReadError> {
    let first = &rows[0];
    let width = first.cells.len();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        // The odd one out is the first row if the labels or the last row say so.
        let usual = columns.map_or(rows[rows.len() - 1].cells.len(), |columns| columns.count);
        let (odd, expected) = if row.cells.len() == usual && rows.len() > 2 { (first, usual) } else { (row, width) };
        return Err(Problem::RaggedRow { found: odd.cells.len(), expected }.at(odd.line));
    }
    let size = Size::new(width, rows.len()).map_err(|error| Problem::Fen(FenError::Size(error)).at(first.line))?;
    if let Some(columns) = columns.filter(|columns| columns.count != width) {
        return Err(Problem::Labels.at(columns.line));
    }
    let labelled = rows.iter().any(|row| row.label.is_some());
    let upside_down = first.label == Some(1);
    let (mut setup, mut russian) = (Setup::empty(size), None);
    for (index, row) in rows.iter().enumerate() {
        let number = if upside_down { index + 1 } else { rows.len() - index };
        if labelled && row.label != Some(number) {
            return Err(Problem::Labels.at(row.line));
        }
        for (index, &cell) in row.cells.iter().enumerate() {
            let column = if columns.is_some_and(|columns| columns.reversed) { width - 1 - index } else { index };
            let square = size.square(column, number - 1).expect("the size was checked");
            if is_amazon(cell) && *russian.get_or_insert(RUSSIAN.contains(cell)) != RUSSIAN.contains(cell) {
                return Err(Problem::MixedLetters.at(row.line));
            }
            match cell {
                _ if WHITE.contains(cell) => setup.white |= square,
                _ if is_amazon(cell) => setup.black |= square,
                _ if ARROWS.contains(cell) => setup.arrows |= square,
                _ if EMPTY.contains(cell) => {}
                _ => return Err(Problem::Symbol(cell).at(row.line)),
            }
        }
    }
    setup.turn = turn.unwrap_or(Side::BOTH[setup.arrows.len() % 2]);
    Position::new(setup).map_err(|error| Problem::Setup(error).at(first.line))
}
