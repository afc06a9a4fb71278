//! Mini-boards, one for each move: blank to play on, or filled with a game.

use amazons_coach::{Review, Verdict};
use amazons_records::{NodeId, Record};
use amazons_rules::{Position, Side, Size};
use amazons_words::say;

use crate::{
    Booklet, Picture,
    booklet::BODY,
    canvas::{Canvas, FAINT, Pen, Point, Type},
    picture::Grid,
};

const CAPTION: f32 = 19.0;

impl Booklet {
    /// Enough labelled mini-boards for the longest game from `start`, which the first one shows.
    pub fn sheet(&mut self, start: &Position) {
        let (language, size) = (self.language, start.size());
        self.section(say!(language, "print-sheet"), String::new());
        self.paragraph(&say!(language, "print-sheet-how"), Type::text(9.0));
        let first = self.picture(*start);
        // Each move fills a square, and the last of them can only be filled by shooting back.
        let count = 1 + (start.live() & start.empty()).len();
        self.strip(size, count, |canvas, index, grid, caption| {
            if index == 0 {
                first.draw(canvas, grid);
                return canvas.text(caption, &say!(language, "print-start"), Type::text(8.0));
            }
            grid.draw(canvas);
            let side = if index % 2 == 1 { start.turn() } else { !start.turn() };
            canvas.text(caption, &format!("{index}. {}", language.letters().amazon(side)), Type::text(8.0));
            canvas.lines(
                [[(caption.0 + 27.0, caption.1 + 1.0), (grid.bottom_right().0.max(caption.0 + 60.0), caption.1 + 1.0)]],
                Pen::new(0.4, FAINT),
            );
        });
    }

    /// A game's main line as mini-boards, then its comments, and the notes of a review if there is one.
    pub fn game(&mut self, record: &Record, review: Option<&Review>) {
        let (language, game) = (self.language, record.main_line());
        self.section(say!(language, "print-game"), say!(language, "print-legend-short"));
        for side in Side::BOTH {
            if let Some(name) = record.player(side) {
                self.item(&format!("{}:", say!(language, "side", side = side)), 58.0, &name, BODY);
            }
        }
        if let Some(side) = game.position().winner() {
            self.paragraph(&say!(language, "won", side = side), BODY);
        }

        let judged = |number: usize| review?.moves.get(number.checked_sub(1)?);
        let mut figures = vec![(self.picture(*game.start()), say!(language, "print-start"))];
        for ((position, mv), number) in game.turns().zip(1..) {
            let mark = match judged(number).map(|judged| judged.verdict) {
                Some(Verdict::Blunder) => " ??",
                Some(Verdict::Mistake) => " ?",
                Some(Verdict::Inaccuracy) => " ?!",
                _ => "",
            };
            let picture = Picture { last: Some(mv), ..self.picture(position.play_unchecked(mv)) };
            figures.push((picture, format!("{number}. {} {mv:#}{mark}", language.letters().amazon(position.turn()))));
        }
        self.strip(game.start().size(), figures.len(), |canvas, index, grid, caption| {
            figures[index].0.draw(canvas, grid);
            canvas.text(caption, &figures[index].1, Type::text(8.0));
        });

        let nodes = std::iter::once(NodeId::ROOT).chain(record.path(record.end(NodeId::ROOT)));
        let mut notes: Vec<(usize, String)> = Vec::new();
        for (number, node) in nodes.enumerate() {
            let bad = judged(number).filter(|judged| judged.is_bad());
            let verdict = bad.map(|bad| {
                format!("{:#}: {}. {}", bad.played, language.verdict(bad), language.explanation(bad).join(" "))
            });
            notes.extend(record.property(node, "C").into_iter().chain(verdict).map(|text| (number, text)));
        }
        if review.is_some() || !notes.is_empty() {
            self.subheading(&say!(language, "print-notes"));
        }
        for (number, text) in notes {
            self.item(&if number == 0 { String::new() } else { format!("{number}.") }, 28.0, &text, BODY);
        }
        review.into_iter().flat_map(|review| language.summary(review)).for_each(|line| self.paragraph(&line, BODY));
    }

    /// `draw` gets each board's number, its grid, and where its caption starts.
    fn strip(&mut self, size: Size, count: usize, mut draw: impl FnMut(&mut Canvas, usize, Grid, Point)) {
        let columns = if size.width() <= 6 { 4 } else { 3 };
        let rows = match size.height() {
            ..=5 if columns == 4 => 6,
            ..=7 => 5,
            _ => 4,
        };
        // Rows are as high as fills what is left of the page, unless long names have left little of it.
        self.need(500.0);
        self.tiles(count, columns, self.room() / rows as f32, |canvas, index, at, (width, height)| {
            let grid = Grid::fit(size, at, (width, height - CAPTION)).centred(at.0, at.0 + width);
            let left = grid.top_left().0.min(at.0 + width - 100.0);
            draw(canvas, index, grid, (left, grid.bottom_right().1 + 11.0));
        });
    }
}
