//! The standings of a tournament.

use crate::{
    booklet::{BODY, Booklet, MARGIN},
    canvas::{GREY, Pen, Type},
};

const CELL: Type = Type::text(11.0);
const HEADING: Type = Type::bold(9.0);
const RULE: Pen = Pen::new(0.4, GREY);
const ROW_HEIGHT: f32 = 22.0;
const BASELINE: f32 = 15.0;
const PLACE_WIDTH: f32 = 44.0;
const NUMBER_WIDTH: f32 = 60.0;

impl Booklet {
    /// The first row has the headings. Each row is a place, a name, and then numbers.
    pub fn standings(&mut self, heading: String, caption: &str, rows: &[Vec<String>]) {
        self.section(heading, String::new());
        self.paragraph(caption, BODY);
        let Some((headings, lines)) = rows.split_first() else { return };
        self.standings_row(headings, HEADING);
        for line in lines {
            if self.room() < ROW_HEIGHT {
                self.page();
                self.standings_row(headings, HEADING);
            }
            self.standings_row(line, CELL);
        }
    }

    fn standings_row(&mut self, cells: &[String], style: Type) {
        let [place, name, numbers @ ..] = cells else { return };
        let right = MARGIN + self.width();
        let baseline = self.y + BASELINE;
        let name_room = self.width() - PLACE_WIDTH - NUMBER_WIDTH * numbers.len() as f32;
        // A name that is too wide is set smaller, not cut.
        let fit = (name_room / style.font.width(name, style.size)).min(1.0);
        let mut name_style = style;
        name_style.size *= fit;
        self.y += ROW_HEIGHT;
        let bottom = self.y;
        let canvas = self.canvas();
        canvas.text((MARGIN, baseline), place, style);
        canvas.text((MARGIN + PLACE_WIDTH, baseline), name, name_style);
        for (from_right, number) in numbers.iter().rev().enumerate() {
            canvas.text((right - NUMBER_WIDTH * from_right as f32, baseline), number, style.right());
        }
        canvas.lines([[(MARGIN, bottom), (right, bottom)]], RULE);
    }
}
