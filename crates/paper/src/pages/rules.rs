//! The rules, with an example.

use amazons_rules::{Move, Position, Side};
use amazons_words::{Dispute, say};

use crate::{
    booklet::{Booklet, SMALL},
    canvas::{Canvas, GREY, Point, Type},
    picture::{Grid, Picture},
};

const BODY: Type = Type::text(10.5);
/// The room for the number of a rule.
const RULE_INDENT: f32 = 18.0;
/// An answer is this much closer to its question than paragraphs are.
const ANSWER_LIFT: f32 = 3.0;
const SPACE_ABOVE_LAST_NOTE: f32 = 8.0;

const EXAMPLE_MOVES: [&str; 2] = ["a1-b2/b1", "e5-d4/e4"];
/// The height of a figure, and the part of it that is kept for the caption.
const FIGURE_HEIGHT: f32 = 172.0;
const CAPTION_HEIGHT: f32 = 22.0;
/// From the baseline of a caption to the bottom of its figure.
const SPACE_BELOW_CAPTION: f32 = 8.0;

/// A board with a caption below it.
struct Figure {
    picture: Picture,
    caption: String,
}

impl Figure {
    fn draw(&self, canvas: &mut Canvas, (x, y): Point, (width, height): Point) {
        let board_room = (width, height - CAPTION_HEIGHT);
        let grid = Grid::fit(self.picture.position.size(), (x, y), board_room).centred(x, x + width);
        self.picture.draw(canvas, grid);
        let (left, _) = grid.top_left();
        let (right, _) = grid.bottom_right();
        let middle = (left + right) / 2.0;
        canvas.text((middle, y + height - SPACE_BELOW_CAPTION), &self.caption, BODY.centred());
    }
}

impl Booklet {
    /// The rules of the game that begins at `start`, on one page. Any position of the paper game stands for its start.
    pub fn rules(&mut self, start: &Position) {
        let language = self.language;
        let has_one_each = Side::BOTH.into_iter().all(|side| start.amazons(side).len() == 1);
        let is_paper = start.size() == Position::paper().size() && has_one_each;
        let introduction = if is_paper {
            say!(language, "rules-start")
        } else {
            let [white, black] = Side::BOTH.map(|side| start.amazons(side));
            say!(language, "print-start-of", size = start.size(), white = white, black = black, side = start.turn())
        };
        self.section(say!(language, "print-rules"), String::new());
        self.paragraph(&format!("{introduction} {}", say!(language, "rules-squares")), BODY);
        self.subheading(&say!(language, "print-how"));
        for (rule, number) in language.rules().iter().zip(1..) {
            self.item(&format!("{number}."), RULE_INDENT, rule, BODY);
        }

        self.subheading(&say!(language, "topic-example"));
        let figures = self.example_figures(if is_paper { Position::paper() } else { *start });
        let columns = figures.len();
        self.tiles(figures.len(), columns, FIGURE_HEIGHT, |canvas, index, corner, size| {
            figures[index].draw(canvas, corner, size);
        });
        self.paragraph(&say!(language, "print-legend"), SMALL.colour(GREY));

        self.subheading(&say!(language, "topic-disputes"));
        for Dispute { question, answer, .. } in language.disputes() {
            self.paragraph(&question, Type::bold(BODY.size));
            self.y -= ANSWER_LIFT;
            self.paragraph(&answer, BODY);
        }
        if is_paper {
            self.y += SPACE_ABOVE_LAST_NOTE;
            self.paragraph(&say!(language, "rules-sizes"), BODY);
        }
    }

    /// The start, and the position after each move of the example.
    fn example_figures(&self, start: Position) -> Vec<Figure> {
        let mut position = start;
        let mut figures = vec![Figure { picture: self.picture(position), caption: say!(self.language, "print-start") }];
        for text in EXAMPLE_MOVES {
            let on_paper = (start == Position::paper()).then(|| text.parse().expect("a move"));
            let Some(mv) = on_paper.or_else(|| conspicuous_move(&position)) else { break };
            let caption = say!(self.language, "played", side = position.turn(), played = mv);
            position = position.play_unchecked(mv);
            let picture = Picture { last: Some(mv), ..self.picture(position) };
            figures.push(Figure { picture, caption });
        }
        figures
    }
}

/// A move that shows well in a small figure: a long step, and a long shot in another direction.
fn conspicuous_move(position: &Position) -> Option<Move> {
    position
        .moves()
        .max_by_key(|mv| mv.from.distance(mv.to).min(mv.to.distance(mv.arrow)).min(mv.from.distance(mv.arrow)))
}
