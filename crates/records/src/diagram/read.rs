//! Finds diagrams among prose.
//!
//! Rows with nothing but rules and blank lines between them form a run. Row numbers say where each diagram of
//! a run ends. Without them a blank line or a frame's edge does, but only if each part has both sides' amazons.

use std::collections::HashSet;

use amazons_rules::{FenError, Position, Setup, Side, Size};

use super::line::{ARROWS, Columns, EMPTY, Line, RUSSIAN, Row, WHITE, classify, is_amazon, is_cell, slip};
use crate::{MAX_RECORDS, Note, Problem, ReadError, Reading, Record};

pub(crate) fn read(text: &str, turn: Option<Side>, reading: &mut Reading) -> Result<(), ReadError> {
    let (mut run, mut above, mut apart) = (Vec::new(), None, false);
    // The prose above and below the run, with its lines.
    let mut prose = [None; 2];
    for (content, line) in text.lines().chain(["end"]).zip(1..) {
        let below = match classify(content, line) {
            Line::Rule => continue,
            Line::Gap => {
                apart = true;
                continue;
            }
            Line::Row(_) if run.len() == MAX_RECORDS => return Err(Problem::TooMany.at(line)),
            Line::Row(row) => {
                run.push(Row { apart: std::mem::take(&mut apart), ..row });
                continue;
            }
            Line::Columns(columns) => Some(columns),
            Line::Prose => None,
        };
        prose = [prose[1], below.is_none().then_some((content, line))];
        let parts = split(std::mem::take(&mut run));
        for (index, rows) in parts.iter().enumerate() {
            // Letters between two diagrams belong to the lower one if the upper has its own or stands apart.
            let own = above.take().filter(|_| index == 0);
            let columns = own.as_ref().or(below.as_ref().filter(|_| index + 1 == parts.len() && !apart));
            if is_diagram(rows, columns) {
                check_surroundings(rows, prose)?;
                let position = position(rows, columns, turn)?;
                reading.add(Record::new(position))?;
                reading
                    .notes
                    .extend(turn.is_none().then(|| Note::AssumedTurn { line: rows[0].line, side: position.turn() }));
            }
        }
        above = below.filter(|_| parts.is_empty() || apart);
    }
    Ok(())
}

/// Refuses a diagram that has lost a row to a remark or to several slips, or that is two diagrams side by side.
fn check_surroundings(rows: &[Row], prose: [Option<(&str, usize)>; 2]) -> Result<(), ReadError> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let step = rows.get(1).map_or(1, |second| second.line - first.line);
    for (content, line) in prose.into_iter().flatten() {
        if let Some(symbol) = slip(content, first).filter(|_| line + step == first.line || line == last.line + step) {
            return Err(Problem::Symbol(symbol).at(line));
        }
    }
    let shared_gap = first.gap.filter(|_| rows.len() > 1 && rows.iter().all(|row| row.gap == first.gap));
    let side_by_side = shared_gap.is_some_and(|gap| {
        has_both_sides(rows.iter().flat_map(|row| &row.cells[..gap]))
            && has_both_sides(rows.iter().flat_map(|row| &row.cells[gap..]))
    });
    if side_by_side { Err(Problem::SideBySide.at(first.line)) } else { Ok(()) }
}

fn has_both_sides<'a>(cells: impl Iterator<Item = &'a char> + Clone) -> bool {
    [true, false].into_iter().all(|white| cells.clone().any(|&c| is_amazon(c) && WHITE.contains(c) == white))
}

/// Cuts a run into diagrams, and drops the rules and ornaments that look like rows.
fn split(mut run: Vec<Row>) -> Vec<Vec<Row>> {
    let has_amazon = |row: &Row| row.cells.iter().any(|&c| is_amazon(c));
    let Some(model) = run.iter().find(|row| has_amazon(row)).or(run.iter().find(|row| row.label.is_some())) else {
        return if run.is_empty() { Vec::new() } else { vec![run] };
    };
    let (tight, labelled, width) = (model.tight, model.label.is_some(), model.cells.len());
    let dashes_are_cells = run.iter().any(|row| has_amazon(row) && row.cells.iter().any(|&c| "-_".contains(c)));
    let drawn = |row: &&Row| row.cells.iter().any(|&c| c != row.cells[0]);
    let used: HashSet<char> = run.iter().filter(drawn).flat_map(|row| row.cells.iter().copied()).collect();
    let single_spaced = run[1..].iter().any(|row| !row.apart);
    let below_apart = run[1..].iter().map(|row| row.apart).chain([true]);
    let alone: Vec<bool> =
        run.iter().zip(below_apart).map(|(row, below)| below && (row.apart || row.line == run[0].line)).collect();
    let mut alone = alone.into_iter();
    run.retain(|row| {
        let foreign = "*#-_–—".contains(row.cells[0]) && !used.contains(&row.cells[0]);
        let separator = alone.next() == Some(true) && single_spaced && foreign;
        let uniform = row.label.is_none() && row.cells.iter().all(|&c| c == row.cells[0]) && !has_amazon(row);
        let line = "-_".contains(row.cells[0]) && !(tight && dashes_are_cells);
        let ornament = row.apart && "*#".contains(row.cells[0]) && row.cells.len() == 3 && width != 3;
        !(uniform && ((row.tight && (line || labelled)) || ornament || separator))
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
    let whole = |part: &Vec<Row>| part[0].label.is_some() || has_both_sides(part.iter().flat_map(|row| &row.cells));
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
