use amazons_rules::{Move, Position};
use amazons_words::say;

use crate::{
    Booklet, Picture,
    canvas::{GREY, Type},
    picture::Grid,
};

const BODY: Type = Type::text(10.5);

impl Booklet {
    /// The rules of the paper game, on one page.
    pub fn rules(&mut self) {
        let language = self.language;
        self.section(say!(language, "print-rules"), String::new());
        self.paragraph(&format!("{} {}", say!(language, "rules-start"), say!(language, "rules-squares")), BODY);
        self.subheading(&say!(language, "print-how"));
        for (rule, number) in language.rules().iter().zip(1..) {
            self.item(&format!("{number}."), 18.0, rule, BODY);
        }

        self.subheading(&say!(language, "chapter-example"));
        let mut figures = vec![(self.picture(Position::paper()), say!(language, "print-start"))];
        for text in ["a1-b2/b1", "e5-d4/e4"] {
            let (mv, before): (Move, _) = (text.parse().expect("a move"), figures[figures.len() - 1].0);
            let picture = Picture { position: before.position.play_unchecked(mv), last: Some(mv), ..before };
            figures.push((picture, say!(language, "played", side = before.position.turn(), played = mv)));
        }
        self.tiles(figures.len(), figures.len(), 172.0, |canvas, index, at, (width, height)| {
            let (picture, caption) = &figures[index];
            let grid = Grid::fit(picture.position.size(), at, (width, height - 22.0)).centred(at.0, at.0 + width);
            picture.draw(canvas, grid);
            canvas.text(
                ((grid.top_left().0 + grid.bottom_right().0) / 2.0, at.1 + height - 8.0),
                caption,
                BODY.centred(),
            );
        });
        self.paragraph(&say!(language, "print-legend"), Type::text(9.0).colour(GREY));

        self.subheading(&say!(language, "chapter-disputes"));
        for amazons_words::Dispute { question, answer, .. } in language.disputes() {
            self.paragraph(&question, Type::bold(BODY.size));
            self.y -= 3.0;
            self.paragraph(&answer, BODY);
        }
        self.y += 8.0;
        self.paragraph(&say!(language, "rules-sizes"), BODY);
    }
}
