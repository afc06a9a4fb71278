//! Mini-boards, one for each move: blank to play on, or filled with a game.

use amazons_coach::{Judgement, Review, Verdict};
use amazons_records::{NodeId, Record};
use amazons_rules::{BySide, Line, Position, Side, Size};
use amazons_words::say;

use crate::{
    Booklet, Picture,
    booklet::BODY,
    canvas::{Canvas, FAINT, Pen, Point, Type},
    picture::Grid,
};

/// The room below a mini-board, and how far down in it the caption stands. All lengths are in points.
const CAPTION_HEIGHT: f32 = 19.0;
const CAPTION_BASELINE: f32 = 11.0;
/// A caption needs this much width, even below a narrow board.
const CAPTION_WIDTH: f32 = 100.0;
const CAPTION: Type = Type::text(8.0);
/// The line for writing a move starts after its number, and ends no sooner than this.
const BLANK_START: f32 = 27.0;
const BLANK_END: f32 = 60.0;
const NAME_INDENT: f32 = 58.0;
const NOTE_INDENT: f32 = 28.0;
/// With less of the page left than this, the mini-boards start on the next.
const LEAST_ROOM: f32 = 500.0;

impl Booklet {
    /// Enough labelled mini-boards for the longest game from `start`, which the first one shows.
    pub fn sheet(&mut self, start: &Position) {
        let language = self.language;
        self.section(say!(language, "print-sheet"), String::new());
        self.paragraph(&say!(language, "print-sheet-how"), Type::text(9.0));
        let first = self.picture(*start);
        // One for the start, and one for each square that a move can fill.
        let count = 1 + (start.live() & start.empty()).len();
        self.strip(start.size(), count, |canvas, number, grid, caption| {
            if number == 0 {
                first.draw(canvas, grid);
                return canvas.text(caption, &say!(language, "print-start"), CAPTION);
            }
            grid.draw(canvas);
            let side = if number % 2 == 1 { start.turn() } else { !start.turn() };
            canvas.text(caption, &format!("{number}. {}", language.letters().amazon(side)), CAPTION);
            let (left, baseline) = caption;
            let (board_right, _) = grid.bottom_right();
            let y = baseline + 1.0;
            let blank = [(left + BLANK_START, y), (board_right.max(left + BLANK_END), y)];
            canvas.lines([blank], Pen::new(0.4, FAINT));
        });
    }

    /// A game's main line as mini-boards, then its comments, and the notes of a review if there is one.
    pub fn game(&mut self, record: &Record, review: Option<&Review>) {
        let language = self.language;
        self.section(say!(language, "print-game"), say!(language, "print-legend-short"));
        for side in Side::BOTH {
            if let Some(name) = record.player(side) {
                self.item(&format!("{}:", say!(language, "side", side = side)), NAME_INDENT, &name, BODY);
            }
        }
        if let Some(outcome) = record.outcome() {
            self.paragraph(&language.outcome(outcome), BODY);
        }
        self.moves_as_boards(&record.main_line(), review);
        self.notes(record, review);
    }

    fn moves_as_boards(&mut self, game: &Line, review: Option<&Review>) {
        let language = self.language;
        let mut figures = vec![(self.picture(*game.start()), say!(language, "print-start"))];
        for ((position, mv), number) in game.turns().zip(1..) {
            let mark = match judgement(review, number).map(|judged| judged.verdict) {
                Some(Verdict::Blunder) => " ??",
                Some(Verdict::Mistake) => " ?",
                Some(Verdict::Inaccuracy) => " ?!",
                _ => "",
            };
            let picture = Picture { last: Some(mv), ..self.picture(position.play_unchecked(mv)) };
            figures.push((picture, format!("{number}. {} {mv:#}{mark}", language.letters().amazon(position.turn()))));
        }
        self.strip(game.start().size(), figures.len(), |canvas, index, grid, caption| {
            let (picture, text) = &figures[index];
            picture.draw(canvas, grid);
            canvas.text(caption, text, CAPTION);
        });
    }

    fn notes(&mut self, record: &Record, review: Option<&Review>) {
        let language = self.language;
        let nodes = std::iter::once(NodeId::ROOT).chain(record.path(record.end(NodeId::ROOT)));
        let mut notes: Vec<(usize, String)> = Vec::new();
        for (number, node) in nodes.enumerate() {
            if let Some(comment) = record.property(node, "C") {
                notes.push((number, comment));
            }
            if let Some(bad) = judgement(review, number).filter(|judged| judged.is_bad()) {
                let explanation = language.explanation(bad).join(" ");
                let verdict =
                    [Some(language.verdict(bad)), language.cost(bad)].into_iter().flatten().collect::<Vec<_>>();
                notes.push((number, format!("{:#}: {}. {explanation}", bad.played, verdict.join("; "))));
            }
        }
        if review.is_some() || !notes.is_empty() {
            self.subheading(&say!(language, "print-notes"));
        }
        for (number, text) in notes {
            let mark = if number == 0 { String::new() } else { format!("{number}.") };
            self.item(&mark, NOTE_INDENT, &text, BODY);
        }
        let summary = |review| language.summary(&record.main_line(), review, BySide::new(true, true));
        for line in review.map(summary).unwrap_or_default() {
            self.paragraph(&line, BODY);
        }
    }

    /// `draw` gets each board's number, its grid, and where its caption starts.
    fn strip(&mut self, size: Size, count: usize, mut draw: impl FnMut(&mut Canvas, usize, Grid, Point)) {
        let (columns, rows) = match (size.width(), size.height()) {
            (..=6, ..=5) => (4, 6),
            (..=6, ..=7) => (4, 5),
            (..=6, _) => (4, 4),
            (_, ..=7) => (3, 5),
            _ => (3, 4),
        };
        // Rows are as high as fills what is left of the page, unless long names have left little of it.
        self.need(LEAST_ROOM);
        self.tiles(count, columns, self.room() / rows as f32, |canvas, index, corner, (width, height)| {
            let (tile_left, _) = corner;
            let tile_right = tile_left + width;
            let grid = Grid::fit(size, corner, (width, height - CAPTION_HEIGHT)).centred(tile_left, tile_right);
            let (board_left, _) = grid.top_left();
            let (_, board_bottom) = grid.bottom_right();
            draw(canvas, index, grid, (board_left.min(tile_right - CAPTION_WIDTH), board_bottom + CAPTION_BASELINE));
        });
    }
}

/// The judgement of the move with this number, from 1.
fn judgement(review: Option<&Review>, number: usize) -> Option<&Judgement> {
    review?.moves.get(number.checked_sub(1)?)
}
