//! Turns drafts into records, and lets the rules say whether moves below a title or a gap begin another game.

use amazons_rules::Size;

use super::{draft::Draft, record, replay};
use crate::{
    characters::Normalised,
    error::{Note, Problem, ReadError},
    reading::{ReadOptions, Reading},
    word::SQUARES_OF_MOVE,
};

/// No game has more moves than the board has squares.
pub const MAX_WORDS: usize = SQUARES_OF_MOVE * Size::MAX_SIDE * Size::MAX_SIDE;

type Done = Result<(), ReadError>;

/// Where another game may begin.
#[derive(Clone, Copy)]
pub struct Seam {
    pub line: usize,
    /// A title or a number stands there, and not just a gap or a remark.
    pub is_title: bool,
}

pub struct Games<'a, 'r> {
    pub options: &'r ReadOptions,
    pub reading: &'r mut Reading,
    source: &'r Normalised<'r>,
    /// The drafts that may be one game, joined.
    joined: Option<Draft<'a>>,
    /// Where each but the first begins among its items.
    seams: Vec<(usize, Seam)>,
    pub has_moves: bool,
    /// Why the first game that is all in remarks was not played.
    pub unplayed: Option<ReadError>,
}

impl<'a, 'r> Games<'a, 'r> {
    pub fn new(source: &'r Normalised, options: &'r ReadOptions, reading: &'r mut Reading) -> Games<'a, 'r> {
        Games { options, reading, source, joined: None, seams: Vec::new(), has_moves: false, unplayed: None }
    }

    /// Takes a draft that is another game or position, or after a `seam` may be.
    pub fn add(&mut self, draft: Draft<'a>, seam: Option<Seam>) -> Done {
        let Some((mut joined, seam)) = self.joined.take_if(|_| seam.is_some()).zip(seam) else {
            self.flush()?;
            self.joined = Some(draft);
            return Ok(());
        };
        let length = joined.items.len();
        let start_of = |draft: &Draft| replay::choose(draft, self.options).ok().map(|replayed| replayed.start);
        // Without a title, a move that is legal on another board is more likely a slip.
        let may_be_new = seam.is_title || start_of(&draft).is_some_and(|start| Some(start) == start_of(&joined));
        joined.items.extend(&draft.items);
        let is_new = may_be_new && self.is_new_game(&joined, &draft, seam);
        let is_too_long = joined.words().nth(MAX_WORDS).is_some();
        if is_new {
            joined.items.truncate(length);
        } else {
            self.seams.push((length, seam));
        }
        if joined.items.len() > self.reading.extent.parts_of_game {
            return Err(Problem::TooManyNodes.at(seam.line));
        }
        self.joined = Some(joined);
        if is_new {
            self.reading.notes.extend((!seam.is_title).then_some(Note::NewGame { line: seam.line }));
            return self.add(draft, None);
        }
        if is_too_long { self.flush() } else { Ok(()) }
    }

    /// Whether the moves get further from a start of their own than from those above.
    fn is_new_game(&self, joined: &Draft, alone: &Draft, seam: Seam) -> bool {
        let Some(reached) = replay::reach(alone, self.options) else { return false };
        let as_one = replay::reach(joined, self.options).unwrap_or_default();
        reached > as_one || (reached == as_one && seam.is_title && reached != replay::TO_THE_END)
    }

    /// Makes records of the drafts so far. Where they are legal both as one game and apart, titles part them.
    pub fn flush(&mut self) -> Done {
        let Some(joined) = self.joined.take() else { return Ok(()) };
        let all = std::mem::take(&mut self.seams);
        let titles: Vec<(usize, Seam)> = all.iter().copied().filter(|(_, seam)| seam.is_title).collect();
        if let Some(drafts) = self.apart(&joined, &titles) {
            self.reading.notes.extend(titles.iter().map(|(_, seam)| Note::NewGame { line: seam.line }));
            return drafts.iter().try_for_each(|draft| self.finish(draft));
        }
        let doubtful = titles.first().or(all.first().filter(|_| self.apart(&joined, &all).is_some()));
        self.reading.notes.extend(doubtful.map(|(_, seam)| Note::SameGame { line: seam.line }));
        self.finish(&joined)
    }

    /// The games between these seams, if each is legal.
    fn apart(&self, joined: &Draft<'a>, seams: &[(usize, Seam)]) -> Option<Vec<Draft<'a>>> {
        let &(first_end, _) = seams.first()?;
        let mut drafts = vec![Draft { items: joined.items[..first_end].to_vec(), ..joined.clone() }];
        let ends = seams[1..].iter().map(|&(end, _)| end).chain([joined.items.len()]);
        for (&(start, _), end) in seams.iter().zip(ends) {
            let draft = Draft { items: joined.items[start..end].to_vec(), ..Draft::default() };
            replay::reach(&draft, self.options).filter(|&reached| reached == replay::TO_THE_END)?;
            drafts.push(draft);
        }
        Some(drafts)
    }

    fn finish(&mut self, draft: &Draft) -> Done {
        let replayed = replay::choose(draft, self.options)?;
        self.has_moves |= !replayed.moves.is_empty();
        if !self.has_moves && self.unplayed.is_none() {
            self.unplayed = replay::game_in_remarks(draft, &replayed.start);
        }
        let record = record::make(draft, &replayed, self.source, self.options, &mut self.reading.notes)?;
        self.reading.add(record)
    }
}
