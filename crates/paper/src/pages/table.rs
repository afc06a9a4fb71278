//! Ruled tables: standings, a register, and a tournament on paper.

use crate::{
    booklet::{BODY, Booklet, MARGIN},
    canvas::{GREY, Pen, Type},
};

const CELL: Type = Type::text(10.5);
const HEADING: Type = Type::bold(8.5);
const RULE: Pen = Pen::new(0.4, GREY);
const ROW_HEIGHT: f32 = 21.0;
const BASELINE: f32 = 14.5;
const PADDING: f32 = 4.0;

/// Rows of one length. The first has the headings.
pub struct Table {
    /// A line above it.
    pub caption: String,
    /// Its cells.
    pub rows: Vec<Vec<String>>,
    /// The columns that hold words: each one's index, and how many times as wide it is as one of numbers.
    pub wide: Vec<(usize, f32)>,
}

impl Table {
    /// The width of a column of names.
    pub const NAMES: f32 = 3.5;
}

impl Booklet {
    /// Tables one below another, under one heading.
    pub fn tables(&mut self, heading: String, tables: &[Table]) {
        self.section(heading, String::new());
        for table in tables {
            let Some((headings, lines)) = table.rows.split_first() else { continue };
            // One that fits a page is not broken.
            let height = ROW_HEIGHT * (table.rows.len() + 2) as f32;
            self.need(if height < self.whole_room() { height } else { ROW_HEIGHT });
            self.paragraph(&table.caption, BODY);
            self.table_row(table, headings, HEADING);
            for line in lines {
                if self.room() < ROW_HEIGHT {
                    self.page();
                    self.table_row(table, headings, HEADING);
                }
                self.table_row(table, line, CELL);
            }
            self.y += ROW_HEIGHT / 2.0;
        }
    }

    fn table_row(&mut self, table: &Table, cells: &[String], style: Type) {
        let wide = |column: usize| table.wide.iter().find(|&&(index, _)| index == column).map(|&(_, share)| share);
        let share = |column: usize| wide(column).unwrap_or(1.0);
        let unit = self.width() / (0..cells.len()).map(share).sum::<f32>();
        let (top, bottom) = (self.y, self.y + ROW_HEIGHT);
        let canvas = self.canvas();
        let mut left = MARGIN;
        for (column, text) in cells.iter().enumerate() {
            let right = left + unit * share(column);
            let style = style.fitted(text, right - left - 2.0 * PADDING);
            if wide(column).is_some() {
                canvas.text((left + PADDING, top + BASELINE), text, style);
            } else {
                canvas.text(((left + right) / 2.0, top + BASELINE), text, style.centred());
            }
            canvas.lines([[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]], RULE);
            left = right;
        }
        self.y = bottom;
    }
}
