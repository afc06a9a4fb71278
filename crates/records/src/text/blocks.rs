//! Gathers lines into games and positions.
//!
//! A new one begins at a diagram, a FEN, a link, a header or a tag, after a score, or where the move numbers start
//! again from 1. Remarks wait until the next line shows whether they close the last one or head the next.

use amazons_rules::{Ending, Position, Setup, Side, Size};

use super::{
    diagram::Diagram,
    draft::{Draft, Item, Start},
    heading::{self, FenLine},
    listing::{Listing, label_as_arrows, may_be_lists},
    remark::{Claim, Remark, has_square, is_plain_words, stated_name, stated_result, stated_size, stated_turn},
    replay,
    sentence::{self, Part, Sentence},
};
use crate::{
    botzone,
    error::{MoveFault, Note, Problem, ReadError, excerpt},
    link::Link,
    reading::{ReadOptions, Reading},
    spaces::trim,
    tokens::Number,
    word::{Columns, Word},
};

/// No game has more moves than the board has squares, or more than three words to a move.
const MAX_WORDS: usize = 3 * Size::MAX_SIDE * Size::MAX_SIDE;

type Done = Result<(), ReadError>;

pub struct Blocks<'a, 'r> {
    options: &'r ReadOptions,
    reading: &'r mut Reading,
    draft: Draft<'a>,
    /// The remarks since the draft's last line.
    remarks: Vec<Remark<'a>>,
    /// Lines that are a position as lists of squares, or else moves; the next line will tell.
    lists: Vec<(usize, Vec<Part<'a>>)>,
    /// The last line was blank.
    after_gap: bool,
    /// The draft has a header that promises moves.
    expects_moves: bool,
}

impl<'a, 'r> Blocks<'a, 'r> {
    pub fn new(options: &'r ReadOptions, reading: &'r mut Reading) -> Blocks<'a, 'r> {
        let draft = Draft::default();
        Blocks {
            options,
            reading,
            draft,
            remarks: Vec::new(),
            lists: Vec::new(),
            after_gap: false,
            expects_moves: false,
        }
    }

    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    /// Takes a line that is no part of a diagram.
    pub fn line(&mut self, line: usize, text: &'a str) -> Done {
        let text = trim(text);
        if !text.contains(char::is_alphanumeric) {
            self.gap();
            return Ok(());
        }
        if !self.foreign_line(line, text)? {
            self.sentence(line, text)?;
        }
        self.after_gap = false;
        Ok(())
    }

    pub fn diagram(&mut self, diagram: Diagram<'a>) -> Done {
        self.begin_at(diagram.line, diagram.setup)?;
        if diagram.size_is_assumed && self.draft.size.is_none() {
            self.reading.notes.push(Note::AssumedSize { line: diagram.line, size: diagram.setup.size });
        }
        for (line, text) in diagram.asides {
            self.keep(Remark { line, text, apart: false, numbered: false, doubtful: has_square(text) }, true)?;
        }
        self.after_gap = false;
        Ok(())
    }

    /// Ends the text. If it `stops_in_mid_line` and in mid-move, the games before that one are whole all the same.
    pub fn finish(mut self, stops_in_mid_line: bool) -> Done {
        self.settle_lists()?;
        let last_line = self.draft.items.last().map(|&(line, _)| line).filter(|_| self.remarks.is_empty());
        let closing = std::mem::take(&mut self.remarks);
        match self.close(&closing) {
            Err(ReadError { line: Some(line), problem: Problem::Move { fault, .. } })
                if stops_in_mid_line
                    && Some(line) == last_line
                    && is_unfinished(&fault)
                    && !self.reading.records.is_empty() =>
            {
                self.reading.notes.push(Note::CutShort { line });
                Ok(())
            }
            done => done,
        }
    }

    /// Takes a line in another program's notation. Returns whether it was one.
    fn foreign_line(&mut self, line: usize, text: &'a str) -> Result<bool, ReadError> {
        let at_line = |error| Problem::Fen(error).at(line);
        if let Some((fields, moves)) = heading::championship(text) {
            self.begin_with(Start {
                line,
                position: self.options.start.unwrap_or(Position::standard()),
                has_turn: true,
            })?;
            self.expects_moves = true;
            for (name, value) in heading::CHAMPIONSHIP_FIELDS.into_iter().zip(fields) {
                self.property(line, name, value);
            }
            self.line(line, moves)?;
        } else if let Some(link) = Link::find(text) {
            let Link { game, id, .. } = link.map_err(|error| Problem::Link(error).at(line))?;
            self.begin_with(Start { line, position: *game.start(), has_turn: true })?;
            self.draft.id = id;
            for mv in game.moves() {
                self.draft.push(line, Item::Word(Word::of_squares(&[mv.from, mv.to, mv.arrow], text)));
            }
        } else if is_marked_as_comment(text) {
            self.wait(Remark { line, text, apart: self.after_gap, numbered: false, doubtful: false })?;
        } else if let Some((name, value)) = heading::tag(text) {
            self.tag(line, text, name, value)?;
        } else if let Some((position, moves)) = heading::uci(text) {
            self.begin_with(Start { line, position: position.map_err(at_line)?, has_turn: true })?;
            self.line(line, moves)?;
        } else if let Some(numbers) = botzone::numbers(text) {
            self.botzone_move(line, text, numbers)?;
        } else if let Some(fen) = heading::fen(text) {
            self.fen(line, text, fen)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn fen(&mut self, line: usize, text: &str, fen: FenLine<'a>) -> Done {
        let position = fen.position.map_err(|error| Problem::Fen(error).at(line))?;
        self.begin_with(Start { line, position, has_turn: true })?;
        for text in fen.beside.into_iter().filter(|text| text.contains(char::is_alphanumeric) && *text != "FEN") {
            self.keep(Remark { line, text, apart: false, numbered: false, doubtful: has_square(text) }, true)?;
        }
        self.draft.is_bare_fen = !fen.has_turn;
        if text.contains('½') {
            self.reading.notes.push(Note::HalfMove { line });
        }
        Ok(())
    }

    fn tag(&mut self, line: usize, text: &'a str, name: &str, value: &'a str) -> Done {
        self.settle_lists()?;
        let property = heading::tag_property(name);
        let is_repeated = self.draft.properties.iter().any(|&(had, _)| Some(had) == property)
            || (name == "FEN" && self.draft.start.is_some());
        if self.draft.words > 0 || is_repeated {
            self.begin()?;
        }
        match property {
            Some(property) => self.property(line, property, value),
            None if name == "FEN" => {
                let position = value.parse().map_err(|error| Problem::Fen(error).at(line))?;
                self.draft.start = Some(Start { line, position, has_turn: true });
            }
            None => self.draft.push(line, Item::Comment(text)),
        }
        Ok(())
    }

    fn property(&mut self, line: usize, name: &'static str, value: &'a str) {
        let claim = |winner| Some((line, Claim { winner: Some(winner), reason: Ending::Unstated }));
        match (name, value) {
            // In a championship record, the first or the second player has won.
            ("RE", "先手胜") => self.draft.claim = claim(Side::White),
            ("RE", "后手胜") => self.draft.claim = claim(Side::Black),
            ("RE", _) => self.draft.claim = stated_result(value).map(|claim| (line, claim)),
            _ => self.draft.properties.push((name, value)),
        }
    }

    fn botzone_move(&mut self, line: usize, text: &'a str, numbers: botzone::Numbers) -> Done {
        // The number of the bot's turn stands above its history.
        let has_count = self.remarks.pop_if(|remark| remark.text.parse::<usize>().is_ok()).is_some();
        if has_count || numbers == botzone::NO_MOVE || !self.draft.has_content() {
            self.begin_with(Start { line, position: Position::botzone(), has_turn: true })?;
        }
        let part = match botzone::to_move(numbers) {
            Some(mv) => Part::Word(Word::of_squares(&[mv.from, mv.to, mv.arrow], text)),
            None if numbers == botzone::NO_MOVE => return Ok(()),
            None => Part::Garbled(text),
        };
        self.moves(line, &[part])
    }

    fn sentence(&mut self, line: usize, text: &'a str) -> Done {
        let mut sentence = sentence::read(text);
        if let Sentence::Moves(parts) = &mut sentence {
            label_as_arrows(parts, &self.lists);
        }
        if let Sentence::Moves(parts) = &sentence
            && may_be_lists(parts)
            && self.lists.len() < MAX_WORDS
        {
            // A label that comes again begins other lists, or the next move.
            let label = |parts: &[Part]| if let Part::Side(side) = parts[0] { Some(side) } else { None };
            if label(parts).is_some() && self.lists.iter().any(|(_, earlier)| label(earlier) == label(parts)) {
                self.settle_lists()?;
            }
            self.lists.push((line, parts.clone()));
            return Ok(());
        }
        self.settle_lists()?;
        let remark = Remark { line, text, apart: self.after_gap, numbered: false, doubtful: false };
        match sentence {
            Sentence::Moves(parts) => self.moves(line, &parts),
            Sentence::Scraps => Err(Problem::StrayLine(excerpt(text)).at(line)),
            Sentence::Number => self.wait(Remark { numbered: true, ..remark }),
            Sentence::Remark { numbered } => self.wait(Remark { numbered, doubtful: has_square(text), ..remark }),
        }
    }

    /// Decides what the lists of squares so far were.
    fn settle_lists(&mut self) -> Done {
        let lists = std::mem::take(&mut self.lists);
        let Some(listing) = Listing::of(&lists) else {
            return lists.iter().try_for_each(|(line, parts)| self.moves(*line, parts));
        };
        let line = listing.line();
        self.begin()?;
        let size = self.options.start.map(|start| start.size()).or(self.draft.size);
        let setup = listing.setup(size)?;
        self.draft.size = None;
        self.draft.start = Some(start_of(line, setup)?);
        self.reading.notes.extend(size.is_none().then_some(Note::AssumedSize { line, size: setup.size }));
        let columns = listing.cyrillic_columns();
        self.reading
            .notes
            .extend(columns.map(|columns| Note::CyrillicColumns { line, alphabetical: columns == Columns::Alphabet }));
        Ok(())
    }

    fn moves(&mut self, line: usize, parts: &[Part<'a>]) -> Done {
        for &part in parts {
            self.make_way(part)?;
            match part {
                Part::Number(number) => self.number(line, number)?,
                Part::Side(side) => self.draft.push(line, Item::Side(side)),
                Part::Word(word) => self.draft.push(line, Item::Word(word)),
                Part::Garbled(text) => self.draft.push(line, Item::Garbled(text)),
                Part::Comment(text) => self.draft.push(line, Item::Comment(text)),
                Part::Arrows => {}
                Part::Remark(text) => {
                    self.keep(Remark { line, text, apart: false, numbered: false, doubtful: has_square(text) }, false)?;
                }
                Part::Score(winner) => {
                    let reason = self.draft.claim.map_or(Ending::Unstated, |(_, claim)| claim.reason);
                    self.draft.claim = Some((line, Claim { winner: Some(winner), reason }));
                    self.draft.is_closed = self.draft.words > 0;
                }
            }
            if self.draft.words > MAX_WORDS {
                // The rules refuse it, and say where it first goes wrong.
                return self.close(&[]);
            }
        }
        Ok(())
    }

    /// Begins the next game if this part does, and otherwise gives the waiting remarks to the game under way.
    fn make_way(&mut self, part: Part) -> Done {
        let draft = &self.draft;
        let has_ended = draft.is_closed || draft.last_number > Some(1) || !self.remarks.is_empty();
        let begins_game = match part {
            Part::Number(Number { value: 1, continued: false, .. }) => has_ended && draft.words > 0,
            Part::Word(_) | Part::Garbled(_) | Part::Side(_) => draft.is_closed,
            _ => false,
        };
        if begins_game {
            return self.begin();
        }
        for remark in std::mem::take(&mut self.remarks) {
            self.keep(remark, self.draft.words == 0)?;
        }
        // What was said of a win in mid-game was no result. One in a header or a tag stands.
        if matches!(part, Part::Word(_)) && self.draft.claim_is_remark {
            self.draft.claim = None;
        }
        Ok(())
    }

    fn number(&mut self, line: usize, number: Number) -> Done {
        if number.continued && self.draft.words == 0 && self.draft.start.is_none_or(|start| !start.has_turn) {
            self.draft.push(line, Item::Side(Side::Black));
        }
        let found = number.value;
        let previous = self.draft.last_number.replace(found);
        let is_in_order = match previous {
            Some(previous) => found == previous || found == previous + 1,
            None => self.draft.words == 0 || found <= self.draft.words + 1,
        };
        if is_in_order {
            return Ok(());
        }
        Err(Problem::Numbering { previous: previous.unwrap_or(self.draft.words), found }.at(line))
    }

    fn wait(&mut self, remark: Remark<'a>) -> Done {
        self.settle_lists()?;
        if self.remarks.len() == self.reading.extent.games {
            return Err(Problem::TooMany.at(remark.line));
        }
        self.remarks.push(remark);
        Ok(())
    }

    /// Keeps a remark in the draft. A caption may also state the start's turn and board.
    fn keep(&mut self, remark: Remark<'a>, is_caption: bool) -> Done {
        let Remark { line, text, .. } = remark;
        let draft = &mut self.draft;
        let is_in_game = draft.words > 0 || self.expects_moves;
        if is_in_game && remark.numbered && !text.contains(char::is_alphabetic) && stated_result(text).is_none() {
            // The number of a move that was never made.
            return Ok(());
        }
        let claim = stated_result(text).filter(|_| is_in_game);
        if remark.numbered && is_in_game && claim.is_none() && !is_plain_words(text) {
            return Err(Problem::StrayLine(excerpt(text)).at(line));
        }
        if let Some(claim) = claim {
            draft.claim = Some((line, claim));
            draft.claim_is_remark = draft.words > 0;
        }
        if is_caption {
            draft.turn = stated_turn(text).or(draft.turn);
            draft.size = stated_size(text).or(draft.size);
        }
        if let Some((side, name)) = stated_name(text).filter(|_| draft.words == 0) {
            draft.properties.push((if side == Side::White { "PW" } else { "PB" }, name));
            return Ok(());
        }
        if remark.doubtful {
            self.reading.notes.push(Note::KeptAsComment { line });
        }
        draft.push(line, Item::Comment(text));
        Ok(())
    }

    /// Ends the draft and begins the next, sharing out the remarks between them.
    fn begin(&mut self) -> Done {
        self.settle_lists()?;
        let remarks = std::mem::take(&mut self.remarks);
        let (closing, heading) = remarks.split_at(self.closing_count(&remarks));
        if self.draft.has_content() {
            self.close(closing)?;
        }
        // Of the paragraphs above a position, only the last two are near enough to speak of it.
        let near =
            heading.iter().enumerate().rev().filter(|(_, remark)| remark.apart).nth(1).map_or(0, |(index, _)| index);
        heading.iter().enumerate().try_for_each(|(index, &remark)| self.keep(remark, index >= near))
    }

    fn begin_with(&mut self, start: Start) -> Done {
        self.begin()?;
        self.draft.start = Some(start);
        Ok(())
    }

    fn begin_at(&mut self, line: usize, setup: Setup) -> Done {
        self.begin_with(start_of(line, setup)?)
    }

    /// How many of the remarks between two drafts belong to the earlier one.
    fn closing_count(&self, remarks: &[Remark]) -> usize {
        let Some(first) = remarks.first().filter(|_| self.draft.has_content()) else { return 0 };
        let paragraph = 1 + remarks[1..].iter().take_while(|remark| !remark.apart).count();
        let touches_next = paragraph == remarks.len() && !self.after_gap;
        let is_about_earlier = |remark: &&Remark| {
            let is_title = remark.text.contains(|c: char| c.is_ascii_digit());
            if self.draft.words > 0 {
                stated_result(remark.text).is_some() && stated_turn(remark.text).is_none()
            } else {
                stated_turn(remark.text).is_some() && self.draft.turn.is_none() && !is_title
            }
        };
        match (first.apart, touches_next) {
            (false, false) => paragraph,
            (true, true) => 0,
            _ => remarks.iter().take(1).take_while(is_about_earlier).count(),
        }
    }

    /// Makes a record of the draft and the remarks below it.
    fn close(&mut self, closing: &[Remark<'a>]) -> Done {
        let first_paragraph = 1 + closing.iter().skip(1).take_while(|remark| !remark.apart).count();
        for (index, &remark) in closing.iter().enumerate() {
            let is_caption = self.draft.words == 0 && index < first_paragraph;
            self.keep(remark, is_caption)?;
        }
        self.expects_moves = false;
        let draft = std::mem::take(&mut self.draft);
        if draft.has_content() { replay::finish(&draft, self.options, self.reading) } else { Ok(()) }
    }
}

/// A position whose side to move is not given: White's after an even number of arrows.
fn start_of(line: usize, setup: Setup) -> Result<Start, ReadError> {
    let turn = crate::diagram::usual_turn(setup.arrows);
    let position = Position::new(Setup { turn, ..setup }).map_err(|error| Problem::Setup(error).at(line))?;
    Ok(Start { line, position, has_turn: false })
}

/// `#1` and `#.` are more likely move numbers.
fn is_marked_as_comment(text: &str) -> bool {
    let hashed =
        text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || ".)".contains(c)));
    hashed || text.starts_with("//")
}

fn is_unfinished(fault: &MoveFault) -> bool {
    matches!(fault, MoveFault::Garbled | MoveFault::Illegal(amazons_rules::IllegalMove::NoArrow(_)))
}
