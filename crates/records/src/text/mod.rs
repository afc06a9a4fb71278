//! Typed text: diagrams, FENs, links and move lists, among titles and remarks.
//!
//! It is a pipeline, and each stage uses only those before it.
//!
//! 1. `cells` and `sentence` read one line: as a row of a diagram, or as moves or a remark. `heading` knows the lines
//!    of other programs, such as a FEN or a tag, and `heads` the first line of a table.
//! 2. `diagram` makes positions of a run of rows. Rows that make none are read again as sentences.
//!    `listing` makes one of lists of squares.
//! 3. `blocks` and `foreign` gather the lines of one game or position into a `draft`, with its `remark`s.
//! 4. `replay` tries a draft on each start and each meaning of its column letters, and the rules choose among them.
//!    So they do in `games`, where moves below a title may be another game.
//! 5. `record` adds the names, the comments and the result.
//!
//! A line has a meaning only if the grammar accounts for all of it, up to its remark. Any other line with a letter or a
//! digit in it is kept as a comment, with a note if it may have been meant as more, or is named in an error.

mod blocks;
mod cells;
mod diagram;
mod draft;
mod foreign;
mod games;
mod heading;
mod heads;
mod listing;
mod record;
mod remark;
mod replay;
mod sentence;

use crate::{
    characters::Normalised,
    error::{Problem, ReadError},
    reading::{ReadOptions, Reading},
    tokens::{Token, Tokens},
};
use blocks::Blocks;
use cells::GridLine;
use diagram::Found;
use games::Games;

pub fn read(text: &str, options: &ReadOptions, reading: &mut Reading) -> Result<(), ReadError> {
    let most_rows = reading.extent.games;
    let source = Normalised::new(text);
    let text = &*source.text;
    let mut blocks = Blocks::new(Games::new(&source, options, reading));
    let mut run: Vec<GridLine> = Vec::new();
    for (number, line) in lines(text) {
        match GridLine::read(number, line) {
            Some(_) if run.len() == most_rows => return Err(Problem::TooMany.at(number)),
            Some(grid_line) if grid_line.is_blank() && run.last().is_none_or(GridLine::is_blank) => {
                // One blank line in a run says as much as many.
                blocks.after_gap |= run.is_empty();
            }
            Some(grid_line) => run.push(grid_line),
            None => {
                read_run(std::mem::take(&mut run), &mut blocks)?;
                foreign::line(&mut blocks, number, line)?;
            }
        }
    }
    read_run(run, &mut blocks)?;
    blocks.finish(!text.ends_with('\n'))
}

fn read_run<'a>(run: Vec<GridLine<'a>>, blocks: &mut Blocks<'a, '_>) -> Result<(), ReadError> {
    diagram::find(run, |found| match found {
        Found::Diagram(diagram) => blocks.diagram(diagram),
        Found::Other(line) => foreign::line(blocks, line.number, line.text),
    })
}

/// Each line with its number, from 1. A comment in braces keeps a line of moves going until it closes.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    let mut next_number = 1;
    let mut may_close = true;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let end_from = |start: usize| rest[start..].find('\n').map_or(rest.len(), |length| start + length);
        let mut start = 0;
        let mut end = end_from(0);
        while may_close && leaves_comment_open(&rest[start..end], start > 0) {
            let Some(length) = rest[end..].find('}') else {
                may_close = false;
                break;
            };
            start = end + length + 1;
            end = end_from(start);
        }
        let line = &rest[..end];
        let number = next_number;
        next_number += 1 + if start > 0 { line.matches('\n').count() } else { 0 };
        rest = rest.get(end + 1..).unwrap_or_default();
        Some((number, line))
    })
}

/// A brace in prose opens nothing: it must start the line, or follow a move or a comment.
fn leaves_comment_open(text: &str, after_comment: bool) -> bool {
    let Some((before, _)) = text.rsplit_once('{').filter(|(_, inside)| !inside.contains('}')) else { return false };
    let has_move = || Tokens::new(before).any(|(token, _)| matches!(token, Token::Word(_)));
    after_comment || before.trim().is_empty() || has_move()
}
