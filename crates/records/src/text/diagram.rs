//! Finds the diagrams in a run of lines that could each be a part of one.
//!
//! Row numbers say where a diagram ends. Without them a blank line does, if the rows on either side of it have both
//! sides' amazons; otherwise it is one diagram with space between its rows.

use std::ops::Range;

use amazons_rules::{FenError, Setup, Side, Size, Squares};

use super::cells::{BLANK, GridLine, Kind, Letters, Row, Sign, Spacing};
use crate::{
    characters::is_symbol,
    error::{Problem, ReadError},
};

pub struct Diagram<'a> {
    /// The line of its first row.
    pub line: usize,
    /// Its side to move means nothing.
    pub setup: Setup,
    /// The diagram is a table without column letters, so stray blank cells would have made it another size.
    pub size_is_assumed: bool,
    /// The words beside its rows, with their lines.
    pub asides: Vec<(usize, &'a str)>,
}

pub enum Found<'a, 'run> {
    Diagram(Diagram<'a>),
    /// A line that is a part of no diagram after all.
    Other(&'run GridLine<'a>),
}

/// A row with its place in the run.
#[derive(Clone, Copy)]
struct Placed<'a, 'run> {
    index: usize,
    line: usize,
    row: &'run Row<'a>,
    /// A blank line or the edge of a frame stands above it.
    apart: bool,
}

/// Reports each diagram and each other line of the run, in order.
pub fn find<'a>(
    run: Vec<GridLine<'a>>,
    mut report: impl FnMut(Found<'a, '_>) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    // Lines before this one are reported.
    let mut done = 0;
    let mut start = 0;
    for section in run.split_inclusive(|line| matches!(line.kind, Kind::Letters(_))) {
        for rows in groups(placed_rows(section, start)) {
            let (letters, lines) = with_letters(&run, &rows, done);
            if !is_diagram(&rows, letters) {
                check_no_row_is_lost(&rows)?;
                continue;
            }
            for line in &run[done..lines.start] {
                report(Found::Other(line))?;
            }
            report(Found::Diagram(diagram(&rows, letters)?))?;
            done = lines.end;
        }
        start += section.len();
    }
    run[done..].iter().try_for_each(|line| report(Found::Other(line)))
}

/// The rows of a section, less the lines of dashes or stars that only look like rows.
fn placed_rows<'a, 'run>(section: &'run [GridLine<'a>], start: usize) -> Vec<Placed<'a, 'run>> {
    let mut rows = Vec::new();
    let mut apart = true;
    for (line, index) in section.iter().zip(start..) {
        match &line.kind {
            Kind::Row(row) => rows.push(Placed { index, line: line.number, row, apart: std::mem::take(&mut apart) }),
            Kind::Blank | Kind::Edge => apart = true,
            Kind::Rule | Kind::Letters(_) => {}
        }
    }
    // A row with an amazon or a number is surely one, and shows what the others must be like.
    let sure = rows.iter().find(|placed| amazons(placed.row).next().is_some());
    let Some(model) = sure.or_else(|| rows.iter().find(|placed| placed.row.label.is_some())).map(|placed| placed.row)
    else {
        return rows;
    };
    let mut used: Vec<char> = Vec::new();
    for &cell in rows.iter().filter(|placed| !is_uniform(placed.row)).flat_map(|placed| &placed.row.cells) {
        if Sign::of(cell).is_some() && !used.contains(&cell) {
            used.push(cell);
        }
    }
    let is_row = |index: usize| {
        let Placed { row, apart, .. } = rows[index];
        let stands_alone = apart && rows.get(index + 1).is_none_or(|next| next.apart);
        if row.cells.is_empty() {
            return model.spacing == Spacing::Table && model.label.is_some();
        }
        !is_uniform(row) || !is_decoration(row, model, &used, stands_alone)
    };
    (0..rows.len()).filter(|&index| is_row(index)).map(|index| rows[index]).collect()
}

/// Whether a row has no number, and one sign throughout that is not an amazon.
fn is_uniform(row: &Row) -> bool {
    row.label.is_none() && row.cells.iter().all(|&cell| cell == row.cells[0]) && amazons(row).next().is_none()
}

/// Whether a uniform row is a ruled line or a divider. `used` holds the signs of the rows that are not uniform.
fn is_decoration(row: &Row, model: &Row, used: &[char], stands_alone: bool) -> bool {
    let sign = row.cells[0];
    let is_unused = !used.contains(&sign);
    let is_ruled_line =
        row.spacing == Spacing::Tight && "-_–—".contains(sign) && (is_unused || model.spacing != row.spacing);
    let is_divider = stands_alone && "*#-_–—".contains(sign) && (is_unused || row.cells.len() != model.cells.len());
    let has_other_arrows = used.iter().any(|&other| Sign::of(other) == Some(Sign::Arrow));
    let is_line_of_stars = row.spacing == Spacing::Tight && "*#".contains(sign) && is_unused && has_other_arrows;
    let is_spare_table_row = sign == BLANK && (model.label.is_some() || model.spacing != Spacing::Table);
    is_ruled_line || is_line_of_stars || is_divider || is_spare_table_row
}

fn amazons<'a>(row: &'a Row) -> impl Iterator<Item = Side> + 'a {
    sides_in(&row.cells)
}

fn sides_in(cells: &[char]) -> impl Iterator<Item = Side> + '_ {
    cells.iter().filter_map(|&cell| match Sign::of(cell) {
        Some(Sign::Amazon { side, .. }) => Some(side),
        _ => None,
    })
}

fn has_both_sides<'c>(rows: impl Iterator<Item = &'c [char]> + Clone) -> bool {
    Side::BOTH.into_iter().all(|side| rows.clone().flat_map(sides_in).any(|found| found == side))
}

/// Cuts rows into the groups that may each be a diagram.
fn groups<'a, 'run>(rows: Vec<Placed<'a, 'run>>) -> Vec<Vec<Placed<'a, 'run>>> {
    let mut groups: Vec<Vec<Placed>> = Vec::new();
    for placed in rows {
        match groups.last_mut() {
            Some(group) if continues(group, &placed) => group.push(placed),
            _ => groups.push(vec![placed]),
        }
    }
    let is_whole = |group: &Vec<Placed>| {
        group[0].row.label.is_some() || has_both_sides(group.iter().map(|placed| &placed.row.cells[..]))
    };
    let mut joined: Vec<Vec<Placed>> = Vec::new();
    for neighbours in groups.chunk_by(|a, b| a[0].row.label.is_none() && b[0].row.label.is_none()) {
        if neighbours.iter().all(is_whole) {
            joined.extend_from_slice(neighbours)
        } else {
            joined.push(neighbours.concat())
        }
    }
    joined
}

fn continues(group: &[Placed], next: &Placed) -> bool {
    let last = group[group.len() - 1].row.label;
    match (group[0].row.label, last, next.row.label) {
        // The rows count up, as Black sees them.
        (Some(1), Some(last), Some(next)) => next > last,
        (_, Some(1), _) => false,
        (_, Some(_), Some(_)) => true,
        _ => !next.apart,
    }
}

/// The column letters of these rows with their line, and all the lines of the run that the diagram takes.
/// Letters above may stand apart; letters below must touch, or they belong to the next diagram.
fn with_letters(run: &[GridLine], rows: &[Placed], free_from: usize) -> (Option<(Letters, usize)>, Range<usize>) {
    let letters_at = |index: usize| match run.get(index)?.kind {
        Kind::Letters(letters) => Some((letters, run[index].number)),
        _ => None,
    };
    let is_frame = |line: &GridLine| match &line.kind {
        Kind::Edge | Kind::Rule => true,
        Kind::Row(row) => is_uniform(row),
        Kind::Blank | Kind::Letters(_) => false,
    };
    let first = rows[0].index;
    let after_last = rows[rows.len() - 1].index + 1;
    let above = (free_from..first).rfind(|&index| !is_frame(&run[index]) && !run[index].is_blank());
    let above = above.and_then(|index| Some((letters_at(index)?, index)));
    let frame_start = first - run[free_from.min(first)..first].iter().rev().take_while(|line| is_frame(line)).count();
    let frame_end = after_last + run[after_last..].iter().take(2).take_while(|line| is_frame(line)).count();
    // Letters that touch the rows of two diagrams head the lower one, if the upper has its own.
    let heads_next = above.is_some() && run.get(frame_end + 1).is_some_and(|line| !line.is_blank());
    let below = letters_at(frame_end).filter(|_| !heads_next);
    let lines = above.map_or(frame_start, |(_, index)| index)..frame_end + usize::from(below.is_some());
    (above.map(|(letters, _)| letters).or(below), lines)
}

/// Prose has lines such as `...`, `B` and `Б Ч`, and a table of moves has empty rows.
fn is_diagram(rows: &[Placed], letters: Option<(Letters, usize)>) -> bool {
    let first = rows[0].row;
    let has_amazon = rows.iter().any(|placed| amazons(placed.row).next().is_some());
    // The blank lines of a form have numbers too, and nothing on them.
    let cells = || rows.iter().flat_map(|placed| &placed.row.cells);
    let has_numbers_and_signs =
        first.label.is_some() && first.cells.len() > 1 && cells().any(|&cell| Sign::of(cell) != Some(Sign::Empty));
    let has_pictures = cells().any(|&cell| is_symbol(cell) && Sign::of(cell).is_none());
    let is_one_plain_row = first.spacing == Spacing::Spaced
        && has_both_sides([&first.cells[..]].into_iter())
        && first.cells.iter().all(|&cell| Sign::of(cell).is_some())
        && first.cells.iter().any(|&cell| ".·×x*".contains(cell));
    let fits_letters = letters.is_some_and(|(letters, _)| letters.count == first.cells.len() || first.label.is_some());
    fits_letters || if rows.len() > 1 { has_amazon || has_numbers_and_signs || has_pictures } else { is_one_plain_row }
}

fn diagram<'a>(rows: &[Placed<'a, '_>], letters: Option<(Letters, usize)>) -> Result<Diagram<'a>, ReadError> {
    let line = rows[0].line;
    check_alone(rows)?;
    let grid = squares(rows, letters.map(|(letters, _)| letters));
    let width = width(rows, &grid, letters)?;
    let size = Size::new(width, rows.len()).map_err(|error| Problem::Fen(FenError::Size(error)).at(line))?;
    let reversed = letters.is_some_and(|(letters, _)| letters.reversed);
    let is_numbered = rows.iter().any(|placed| placed.row.label.is_some());
    let counts_up = rows[0].row.label == Some(1);
    let has_plain_empty = grid.iter().flatten().any(|&cell| Sign::of(cell) == Some(Sign::Empty));

    let mut setup = Setup::empty(size);
    let mut language = None;
    for ((placed, cells), from_top) in rows.iter().zip(&grid).zip(0..) {
        let number = if counts_up { from_top + 1 } else { rows.len() - from_top };
        if is_numbered && placed.row.label != Some(number) {
            return Err(Problem::Labels.at(placed.line));
        }
        for (&cell, from_left) in cells.iter().zip(0..) {
            let column = if reversed { width - 1 - from_left } else { from_left };
            let square: Squares = size.square(column, number - 1).expect("the size was checked").into();
            match Sign::of(cell) {
                Some(Sign::Amazon { is_russian, .. }) if *language.get_or_insert(is_russian) != is_russian => {
                    return Err(Problem::MixedLetters.at(placed.line));
                }
                Some(Sign::Amazon { side: Side::White, .. }) => setup.white |= square,
                Some(Sign::Amazon { side: Side::Black, .. }) => setup.black |= square,
                Some(Sign::Arrow) => setup.arrows |= square,
                Some(Sign::Empty) => {}
                Some(Sign::Ring) if !has_plain_empty => {}
                Some(Sign::Ring) | None => return Err(Problem::Symbol(cell).at(placed.line)),
            }
        }
    }
    let asides =
        rows.iter().map(|placed| (placed.line, placed.row.aside)).filter(|(_, text)| !text.is_empty()).collect();
    let size_is_assumed = letters.is_none() && grid.iter().flatten().any(|&cell| cell == BLANK);
    Ok(Diagram { line, setup, size_is_assumed, asides })
}

/// A numbered row with an amazon on it is no remark. If it is in no diagram, the rows around it were not understood.
fn check_no_row_is_lost(rows: &[Placed]) -> Result<(), ReadError> {
    let is_sure = |row: &Row| {
        let is_all_signs = row.cells.iter().all(|&cell| Sign::of(cell).is_some());
        row.label.is_some()
            && row.cells.len() > 3
            && row.aside.is_empty()
            && is_all_signs
            && amazons(row).next().is_some()
    };
    rows.iter().find(|placed| is_sure(placed.row)).map_or(Ok(()), |placed| Err(Problem::Labels.at(placed.line)))
}

/// Refuses two diagrams that stand side by side.
fn check_alone(rows: &[Placed]) -> Result<(), ReadError> {
    let Some(gap) = rows[0].row.wide_gap else { return Ok(()) };
    let halves = rows.iter().map(|placed| placed.row.cells.split_at(gap.min(placed.row.cells.len())));
    let is_shared = rows.len() > 1 && rows.iter().all(|placed| placed.row.wide_gap == Some(gap));
    if is_shared
        && has_both_sides(halves.clone().map(|(left, _)| left))
        && has_both_sides(halves.map(|(_, right)| right))
    {
        return Err(Problem::SideBySide.at(rows[0].line));
    }
    Ok(())
}

/// The cells of each row that are squares of the board. A table may have blank cells around them, or lack the last.
fn squares(rows: &[Placed], letters: Option<Letters>) -> Vec<Vec<char>> {
    let filled =
        |placed: &Placed| placed.row.cells.iter().copied().filter(|&cell| cell != BLANK).collect::<Vec<char>>();
    let without_blanks: Vec<Vec<char>> = rows.iter().map(filled).collect();
    let has_empty_sign =
        without_blanks.iter().flatten().any(|&cell| matches!(Sign::of(cell), Some(Sign::Empty | Sign::Ring)));
    if has_empty_sign && without_blanks.iter().all(|cells| cells.len() == without_blanks[0].len()) {
        return without_blanks;
    }
    let on_board = |placed: &Placed| {
        let mut cells = placed.row.cells.clone();
        let Some(letters) = letters.filter(|_| placed.row.spacing == Spacing::Table) else { return cells };
        if placed.row.label.is_none() {
            let indent = cells.iter().take(letters.offset).take_while(|&&cell| cell == BLANK).count();
            cells.drain(..indent);
        }
        if cells.iter().skip(letters.count).all(|&cell| cell == BLANK) {
            cells.resize(letters.count, BLANK);
        }
        cells
    };
    rows.iter().map(on_board).collect()
}

/// The width that all rows and the letters agree on.
fn width(rows: &[Placed], grid: &[Vec<char>], letters: Option<(Letters, usize)>) -> Result<usize, ReadError> {
    let first = grid[0].len();
    let Some(other) = grid.iter().position(|cells| cells.len() != first) else {
        return match letters {
            Some((letters, line)) if letters.count != first => Err(Problem::Labels.at(line)),
            _ => Ok(first),
        };
    };
    // The odd one out is the first row if the letters or the rows after it say so.
    let usual = letters.map_or(grid.get(other + 1).map_or(first, Vec::len), |(letters, _)| letters.count);
    let (odd, expected) = if grid[other].len() == usual && grid.len() > 2 { (0, usual) } else { (other, first) };
    Err(Problem::RaggedRow { found: grid[odd].len(), expected }.at(rows[odd].line))
}
