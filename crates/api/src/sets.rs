//! Sets of puzzles in the page: the form's choice of one, and the link that sends one home.

use amazons_app::{Puzzles, USUAL_PUZZLES, handout_of, link_to_handout, read_code};
use amazons_coach::{Handout, Idea, Phase, Selection, Theme};
use amazons_engine::{Engine, Stop};
use amazons_records::{Link, LinkError};
use amazons_rules::{Position, Preset};
use serde::{Deserialize, Serialize};

use crate::{
    error::{Error, MAX_SET},
    links,
};

/// The link's fields for the puzzles after its first, and for the code of the printed sheet.
const MORE: &str = "more";
const SHEET: &str = "sheet";
/// What stands in `MORE` for each character of a FEN that an address would have to escape.
const SPELLING: [(&str, &str); 3] = [("*", "p"), ("/", "-"), (" ", "_")];
const SEPARATOR: &str = ".";
/// In digits.
const SHORTEST_CODE: usize = 5;

/// What a form lets a teacher choose of a selection.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Choice {
    count: usize,
    grade: Option<u8>,
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    theme: Option<Theme>,
    #[cfg_attr(feature = "types", ts(optional))]
    board: Option<Preset>,
    #[cfg_attr(feature = "types", ts(type = "'opening' | 'middle' | 'ending'", optional))]
    phase: Option<Phase>,
}

/// A selection as a form shows it. The seed stays inside the code, since a number in JavaScript cannot hold 64 bits.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Sheet {
    code: String,
    choice: Choice,
}

impl Sheet {
    /// The sheet with this code, or with this seed alone, after any change. A phase, theme or grade that is not to be
    /// had is
    /// dropped. A long number that comes with no change may be a code without its dashes, so it is no seed.
    pub fn new(code: &str, change: Option<Choice>) -> Result<Sheet, Error> {
        let mut selection = match code.trim().parse() {
            Ok(seed) if change.is_some() || code.trim().len() < SHORTEST_CODE => Selection::new(seed, USUAL_PUZZLES),
            _ => read_code(code)?,
        };
        if let Some(Choice { count, grade, theme, board, phase }) = change {
            let any = Selection { board: board.unwrap_or(selection.board), ..Selection::new(selection.seed, 1) };
            let if_on_offer = |wanted: Selection, wider: Selection| if wanted.exists() { wanted } else { wider };
            let of_phase = if_on_offer(Selection { phase: phase.unwrap_or(selection.phase), ..any }, any);
            let of_theme = if_on_offer(Selection { theme, ..of_phase }, of_phase);
            selection = Selection { count, ..if_on_offer(Selection { grade, ..of_theme }, of_theme) };
        }
        Puzzles::of(selection)?;
        let Selection { count, grade, theme, board, phase, .. } = selection;
        let choice = Choice { count, grade, theme, board: Some(board), phase: Some(phase) };
        Ok(Sheet { code: selection.code(), choice })
    }
}

/// Puzzles to be solved in turn.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PuzzleSet {
    positions: Vec<Position>,
    /// For a sheet of the course, the key of the problem at each. Otherwise they are puzzles.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    problems: Option<Vec<usize>>,
    /// What each puzzle practises, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(type = "(string | null)[]", optional))]
    ideas: Option<Vec<Option<Idea>>>,
    /// The code of the printed sheet with the same puzzles, or the name of a sheet of the course.
    code: Option<String>,
    /// What follows the `#` of an address that opens them.
    link: String,
}

impl PuzzleSet {
    pub fn new(puzzles: &Puzzles, engine: &mut Engine, stop: Stop) -> Result<PuzzleSet, Error> {
        if puzzles.count()? > MAX_SET {
            return Err(Error::SetTooLong);
        }
        let exercises = puzzles.exercises(MAX_SET, engine, stop)?;
        let set = PuzzleSet::linked(exercises.iter().map(|exercise| exercise.position).collect(), puzzles.code());
        Ok(PuzzleSet { ideas: Some(exercises.iter().map(|exercise| exercise.theme.map(Theme::idea)).collect()), ..set })
    }

    pub fn of_handout(handout: Handout) -> PuzzleSet {
        let problems = handout.problems();
        PuzzleSet {
            positions: problems.iter().map(|problem| problem.position).collect(),
            problems: Some(problems.iter().map(|problem| problem.key).collect()),
            ideas: None,
            code: Some(handout.to_string()),
            link: link_to_handout(handout).write(),
        }
    }

    /// The set that a link asks to have solved, if its first position is a puzzle.
    pub fn of_link(link: &Link, engine: &mut Engine) -> Result<Option<PuzzleSet>, Error> {
        if let Some(handout) = handout_of(link) {
            return Ok(Some(PuzzleSet::of_handout(handout)));
        }
        let first = *link.game.position();
        if !links::asks_to_solve(link) || !links::is_puzzle(&first, engine) {
            return Ok(None);
        }
        let mut positions = vec![first];
        for spelt in link.extras.get(MORE).iter().flat_map(|more| more.split(SEPARATOR)) {
            let fen = SPELLING.iter().fold(spelt.to_owned(), |text, (plain, safe)| text.replace(safe, plain));
            let position = fen.parse().ok().filter(|position| links::is_puzzle(position, engine));
            positions.push(position.ok_or(LinkError::Damaged)?);
            if positions.len() > MAX_SET {
                return Err(Error::SetTooLong);
            }
        }
        let code = link.extras.get(SHEET).and_then(|code| Selection::from_code(code)).map(Selection::code);
        Ok(Some(PuzzleSet::linked(positions, code)))
    }

    /// There must be a position.
    fn linked(positions: Vec<Position>, code: Option<String>) -> PuzzleSet {
        let more: Vec<String> = positions[1..].iter().map(spell).collect();
        let mut link = links::to_be_solved(positions[0]);
        link.extras.extend((!more.is_empty()).then(|| (MORE.to_owned(), more.join(SEPARATOR))));
        link.extras.extend(code.clone().map(|code| (SHEET.to_owned(), code)));
        PuzzleSet { positions, problems: None, ideas: None, code, link: link.write() }
    }
}

/// The board and the side to move, which are the first two fields of a FEN.
fn spell(position: &Position) -> String {
    let fen = position.to_string();
    let short = fen.split(' ').take(2).collect::<Vec<_>>().join(" ");
    SPELLING.iter().fold(short, |text, (plain, safe)| text.replace(plain, safe))
}
