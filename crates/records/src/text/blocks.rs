//! Gathers lines into the drafts of games and positions.
//!
//! A new one begins at a diagram, a FEN, a link, a header or a tag, after a score, or where the move numbers start
//! again. One may begin at a title or a gap. Remarks wait until the next line shows whether they close the last draft
//! or head the next.

use std::collections::BTreeMap;

use amazons_rules::{IllegalMove, Position, Setup, Side};

use super::{
    diagram::Diagram,
    draft::{Draft, Item, Start, Turn},
    games::{Games, MAX_WORDS, Seam},
    heads::Heads,
    listing::Listing,
    remark::{Claim, Remark, stated_result, stated_turn},
    sentence::{self, Moves, Part, Sentence, unknown_word},
};
use crate::{
    characters::{is_symbol, offset, trim},
    error::{MoveFault, Note, Problem, ReadError, excerpt},
    tokens::{Number, has_square, looks_like_move},
    word::SQUARES_OF_MOVE,
};

pub type Done = Result<(), ReadError>;

/// How far the game under way has got.
#[derive(Default)]
struct Progress<'a> {
    /// The words and slips in the draft, and the squares in them.
    words: usize,
    squares: usize,
    last_number: Option<usize>,
    /// A remark since that number has moves in it, and perhaps their numbers.
    may_skip_numbers: bool,
    /// A score has ended the game, so no move can follow.
    is_closed: bool,
    /// The labels that its moves have had.
    labels: Vec<&'a str>,
    /// Its last line of moves, if that may be only a remark.
    doubtful_line: Option<usize>,
    heads: Option<Heads>,
}

pub struct Blocks<'a, 'r> {
    pub games: Games<'a, 'r>,
    pub draft: Draft<'a>,
    /// Where the draft may go on from the last one.
    seam: Option<Seam>,
    progress: Progress<'a>,
    /// The remarks since the draft's last line.
    pub remarks: Vec<Remark<'a>>,
    listing: Listing<'a>,
    /// The last line was blank.
    pub after_gap: bool,
    /// Each label before moves, with its line if it has come only once.
    labels: BTreeMap<&'a str, Option<usize>>,
    /// The first line that is all pictures, which may be a row of a board.
    pictures: Option<ReadError>,
}

impl<'a, 'r> Blocks<'a, 'r> {
    pub fn new(games: Games<'a, 'r>) -> Blocks<'a, 'r> {
        Blocks {
            games,
            draft: Draft::default(),
            seam: None,
            progress: Progress::default(),
            remarks: Vec::new(),
            listing: Listing::default(),
            after_gap: false,
            labels: BTreeMap::new(),
            pictures: None,
        }
    }

    /// Takes a line that is no part of a diagram, and in no other program's notation.
    pub fn line(&mut self, line: usize, text: &'a str) -> Done {
        if !text.contains(char::is_alphanumeric) {
            let picture = text.chars().find(|&c| is_symbol(c)).map(|symbol| Problem::Symbol(symbol).at(line));
            self.pictures = self.pictures.take().or(picture);
            self.after_gap = true;
            return Ok(());
        }
        if !self.list_line(line, trim(text))? {
            self.sentence(line, text)?;
        }
        self.after_gap = false;
        Ok(())
    }

    pub fn diagram(&mut self, diagram: Diagram<'a>) -> Done {
        self.begin_with(start_of(diagram.line, diagram.setup, diagram.size_is_assumed)?)?;
        self.after_gap = false;
        diagram.asides.into_iter().try_for_each(|(line, text)| self.keep(Remark::beside(line, text)))
    }

    /// Ends the text. If it `stops_in_mid_line` and in mid-move, the games before that one are whole all the same.
    pub fn finish(mut self, stops_in_mid_line: bool) -> Done {
        self.settle_lists()?;
        let last_line = self.draft.items.last().map(|&(line, _)| line).filter(|_| self.remarks.is_empty());
        let closing = std::mem::take(&mut self.remarks);
        let refusal = self.refusal(&closing);
        match self.close(&closing).and_then(|()| self.games.flush()) {
            Err(ReadError { line: Some(line), problem: Problem::Move { fault, .. } })
                if stops_in_mid_line
                    && Some(line) == last_line
                    && matches!(fault, MoveFault::Garbled | MoveFault::Illegal(IllegalMove::NoArrow(_)))
                    && !self.games.reading.records.is_empty() =>
            {
                self.note(Note::CutShort { line });
            }
            done => done?,
        }
        let mut lone_labels: Vec<usize> = self.labels.into_values().flatten().collect();
        lone_labels.sort_unstable();
        self.games.reading.notes.extend(lone_labels.into_iter().map(|line| Note::Played { line }));
        let Games { reading, has_moves, unplayed, .. } = self.games;
        let error = if reading.records.is_empty() { refusal } else { unplayed.filter(|_| !has_moves) };
        error.map_or(Ok(()), Err)
    }

    /// Why a text of nothing but remarks is not read.
    fn refusal(&mut self, remarks: &[Remark]) -> Option<ReadError> {
        let unknown = |remark: &Remark| Problem::UnknownWord(excerpt(unknown_word(remark.text))).at(remark.line);
        let of_move = remarks.iter().find(|remark| !remark.is_marked && looks_like_move(remark.text)).map(unknown);
        of_move.or(self.pictures.take()).or_else(|| remarks.first().map(unknown))
    }

    pub fn note(&mut self, note: Note) {
        self.games.reading.notes.push(note);
    }

    pub fn has_moves(&self) -> bool {
        self.progress.words > 0
    }

    /// Whether there is a position or a move in the draft, and not just words.
    pub fn has_content(&self) -> bool {
        self.draft.start.is_some() || self.has_moves()
    }

    /// Takes a line that may be lists of squares. Returns whether it is.
    fn list_line(&mut self, line: usize, text: &'a str) -> Result<bool, ReadError> {
        let mut longer = self.listing.with(line, text);
        if longer.is_none() && !self.listing.lines.is_empty() {
            self.settle_lists()?;
            longer = self.listing.with(line, text);
        }
        Ok(longer.map(|longer| self.listing = longer).is_some())
    }

    /// Decides what the lists of squares so far were.
    pub fn settle_lists(&mut self) -> Done {
        let listing = std::mem::take(&mut self.listing);
        if !listing.is_position() {
            return listing.lines.into_iter().try_for_each(|(line, text)| self.sentence(line, text));
        }
        let (line, _) = listing.lines[0];
        self.begin()?;
        listing.asides.iter().try_for_each(|&(line, text)| self.keep(Remark::beside(line, text)))?;
        let size = self.games.options.start.map(|start| start.size()).or(self.draft.size());
        let setup = listing.setup(size)?;
        self.draft.start = Some(start_of(line, setup, size.is_none())?);
        self.games.reading.notes.extend(listing.notes());
        Ok(())
    }

    fn sentence(&mut self, line: usize, row: &'a str) -> Done {
        let text = trim(row);
        match sentence::read(text) {
            Sentence::Moves(moves) if self.admits(&moves) => self.moves(line, row, moves),
            Sentence::Scraps => Err(Problem::StrayLine(excerpt(text)).at(line)),
            _ => self.wait(Remark { is_line: true, is_apart: self.after_gap, ..Remark::beside(line, text) }),
        }
    }

    /// A new label in mid-game makes its line a remark, unless it is the second player's, or a title like the first.
    fn admits(&self, moves: &Moves) -> bool {
        let Progress { labels, squares, is_closed, .. } = &self.progress;
        let is_like_first =
            !labels.is_empty() && (*squares <= SQUARES_OF_MOVE + 1 || moves.squares > SQUARES_OF_MOVE + 1);
        let is_new = moves.label.is_some_and(|label| !labels.contains(&label));
        !is_new || is_like_first || !self.has_moves() || *is_closed || moves.number.is_some()
    }

    /// Takes a line of moves, whose cells are those of `row`.
    pub fn moves(&mut self, line: usize, row: &'a str, moves: Moves<'a>) -> Done {
        let heads = self.remarks.last().and_then(|remark| Heads::read(remark.line, remark.text, row));
        let is_unlike_others = self.progress.last_number.is_some() || moves.squares < SQUARES_OF_MOVE;
        let has_words_beside = moves.has_remark || !self.remarks.is_empty();
        let may_be_remark = has_words_beside && moves.number.is_none() && is_unlike_others && self.has_moves();
        let is_doubtful = moves.is_doubtful || (may_be_remark && !self.progress.is_closed);
        let seam = self.seam_before(line, &moves);
        if seam.is_some() || (self.progress.is_closed && moves.squares > 0) {
            let (labels, heads) = (std::mem::take(&mut self.progress.labels), self.progress.heads.take());
            self.begin()?;
            self.seam = seam;
            self.progress =
                Progress { labels: if seam.is_some() { labels } else { Vec::new() }, heads, ..Progress::default() };
        }
        let parts = moves.number.map(Part::Number).into_iter().chain(moves.parts);
        let mut heads = heads.filter(|_| moves.squares > 0);
        for part in parts {
            self.make_way(part)?;
            self.progress.heads = heads.take().or(self.progress.heads.take());
            self.part(line, row, part)?;
        }
        if moves.squares > 0 {
            self.progress.doubtful_line = is_doubtful.then_some(line);
        }
        if let Some(label) = moves.label {
            self.progress.labels.extend((self.progress.labels.len() < MAX_WORDS).then_some(label));
            self.labels.entry(label).and_modify(|once| *once = None).or_insert(Some(line));
        }
        Ok(())
    }

    /// Whether a line may begin another game, though nothing makes that certain.
    fn seam_before(&self, line: usize, moves: &Moves) -> Option<Seam> {
        let Progress { squares, last_number, is_closed, ref labels, .. } = self.progress;
        // After one move, the same number or another label is more likely Black's.
        let is_past_first_move = squares > SQUARES_OF_MOVE + 1;
        let is_title = match moves.number {
            _ if !self.has_moves() || is_closed || moves.squares == 0 => return None,
            Some(_) if moves.has_numbered_label => is_past_first_move,
            Some(Number { value: 1, continued: false, .. }) if last_number <= Some(1) && !is_past_first_move => false,
            Some(_) => return None,
            None if moves.label.is_some_and(|label| !labels.contains(&label)) => is_past_first_move,
            None if self.after_gap || !self.remarks.is_empty() => {
                let is_like_first = matches!(self.draft.items[0].1, Item::Remark(_));
                let is_title =
                    |remark: &Remark| Remark { is_apart: remark.is_apart || is_like_first, ..*remark }.is_title();
                self.remarks.iter().any(is_title)
            }
            None => return None,
        };
        Some(Seam { line, is_title })
    }

    /// Begins the next game if this part does, and otherwise gives the waiting remarks to the game under way.
    fn make_way(&mut self, part: Part) -> Done {
        let Progress { is_closed, last_number, squares, .. } = self.progress;
        let begins_game = match part {
            Part::Number(Number { value: 1, continued: false, .. }) => {
                self.has_moves() && (is_closed || last_number > Some(1) || squares > SQUARES_OF_MOVE + 1)
            }
            Part::Word(_) | Part::Garbled(_) | Part::Side(_) => is_closed,
            _ => false,
        };
        if begins_game {
            let heads = self.progress.heads.take();
            self.begin()?;
            self.progress.heads = heads;
        }
        std::mem::take(&mut self.remarks).into_iter().try_for_each(|remark| self.keep(remark))
    }

    fn part(&mut self, line: usize, row: &str, part: Part<'a>) -> Done {
        let item = match part {
            Part::Number(number) => return self.number(line, number),
            Part::Remark(text) => return self.keep(Remark::beside(line, text)),
            Part::Word(word)
                if word.len() == 1
                    && let Some(heads) = &self.progress.heads =>
            {
                self.draft.unknown_heads = (!heads.settle_order).then_some(heads.line);
                let is_arrow = heads.arrows(row).iter().any(|cell| cell.contains(&offset(row, word.text)));
                Item::Word(if is_arrow { word.ending_in_arrow() } else { word })
            }
            Part::Word(word) => Item::Word(word),
            Part::Side(side) => Item::Side(side),
            Part::Garbled(text) => Item::Garbled(text),
            Part::Comment(text) => Item::Comment(text),
            Part::Score(winner) => {
                self.progress.is_closed = self.has_moves();
                Item::Claim(Claim::of(winner))
            }
        };
        self.push(line, item)
    }

    fn number(&mut self, line: usize, number: Number) -> Done {
        if number.continued && !self.has_moves() && self.draft.start.is_none_or(|start| start.turn == Turn::Unknown) {
            self.push(line, Item::Side(Side::Black))?;
        }
        let Progress { words, last_number, may_skip_numbers, .. } = self.progress;
        let found = number.value;
        let previous = last_number.unwrap_or(words);
        let is_in_order = match last_number {
            Some(_) => found == previous || found == previous + 1,
            None => words == 0 || found <= words + 1,
        };
        self.progress.last_number = Some(found);
        self.progress.may_skip_numbers = false;
        let may_stand = is_in_order || (may_skip_numbers && found > previous);
        if may_stand { Ok(()) } else { Err(Problem::Numbering { previous, found }.at(line)) }
    }

    pub fn push(&mut self, line: usize, item: Item<'a>) -> Done {
        self.progress.words += usize::from(item.is_move());
        self.progress.squares += if let Item::Word(word) = item { word.len() } else { 0 };
        self.draft.items.push((line, item));
        if self.draft.items.len() > self.games.reading.extent.parts_of_game {
            return Err(Problem::TooManyNodes.at(line));
        }
        // The rules refuse a game that is too long, and say where it first goes wrong.
        if self.progress.words > MAX_WORDS { self.close(&[]).and_then(|()| self.games.flush()) } else { Ok(()) }
    }

    pub fn keep(&mut self, remark: Remark<'a>) -> Done {
        self.progress.may_skip_numbers |= !remark.is_line && has_square(remark.text);
        self.push(remark.line, Item::Remark(remark))
    }

    pub fn wait(&mut self, remark: Remark<'a>) -> Done {
        self.settle_lists()?;
        if self.remarks.len() == self.games.reading.extent.parts_of_game {
            return Err(Problem::TooManyNodes.at(remark.line));
        }
        self.remarks.push(remark);
        Ok(())
    }

    /// Ends the draft and begins the next, sharing out the remarks between them.
    pub fn begin(&mut self) -> Done {
        self.settle_lists()?;
        let remarks = std::mem::take(&mut self.remarks);
        let (closing, heading) = remarks.split_at(self.closing_count(&remarks));
        if self.has_content() {
            self.close(closing)?;
        }
        // Of the paragraphs above a position, only the last two are near enough to speak of it.
        let near =
            heading.iter().enumerate().rev().filter(|(_, remark)| remark.is_apart).nth(1).map_or(0, |(index, _)| index);
        heading
            .iter()
            .enumerate()
            .try_for_each(|(index, &remark)| self.keep(Remark { is_caption: index >= near, ..remark }))
    }

    pub fn begin_with(&mut self, start: Start) -> Done {
        self.begin()?;
        self.draft.start = Some(start);
        Ok(())
    }

    /// How many of the remarks between two drafts belong to the earlier one.
    fn closing_count(&self, remarks: &[Remark]) -> usize {
        let Some(first) = remarks.first().filter(|_| self.has_content()) else { return 0 };
        let paragraph = 1 + remarks[1..].iter().take_while(|remark| !remark.is_apart).count();
        let touches_next = paragraph == remarks.len() && !self.after_gap;
        let is_about_earlier = |remark: &&Remark| {
            let is_title = remark.text.contains(|c: char| c.is_ascii_digit());
            if self.has_moves() {
                stated_result(remark.text).is_some()
            } else {
                stated_turn(remark.text).is_some() && self.draft.turn().is_none() && !is_title
            }
        };
        match (first.is_apart, touches_next) {
            (false, false) => paragraph,
            (true, true) => 0,
            _ => remarks.iter().take(1).take_while(is_about_earlier).count(),
        }
    }

    /// Hands on the draft, with the remarks below it.
    fn close(&mut self, closing: &[Remark<'a>]) -> Done {
        let first_paragraph = 1 + closing.iter().skip(1).take_while(|remark| !remark.is_apart).count();
        for (index, &remark) in closing.iter().enumerate() {
            self.keep(Remark { is_caption: index < first_paragraph, ..remark })?;
        }
        let has_content = self.has_content();
        let Progress { doubtful_line, .. } = std::mem::take(&mut self.progress);
        self.games.reading.notes.extend(doubtful_line.map(|line| Note::Played { line }));
        let draft = std::mem::take(&mut self.draft);
        if has_content { self.games.add(draft, self.seam.take()) } else { Ok(()) }
    }
}

/// A position whose side to move is not given: White's after an even number of arrows.
fn start_of(line: usize, setup: Setup, size_is_open: bool) -> Result<Start, ReadError> {
    let turn = crate::diagram::usual_turn(setup.arrows);
    let position = Position::new(Setup { turn, ..setup }).map_err(|error| Problem::Setup(error).at(line))?;
    Ok(Start { line, position, turn: Turn::Unknown, size_is_open })
}
