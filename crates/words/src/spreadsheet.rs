//! Tables as CSV, in the form that a spreadsheet in each language expects.

use chrono::NaiveDate;

use crate::{Language, say};

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// Without it, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Language {
    /// As it is written in a table or under a heading.
    pub fn date(self, day: NaiveDate) -> String {
        day.format(&say!(self, "date-format")).to_string()
    }

    /// Rows of one length. Every cell is read as text or as a whole number, and none as a formula.
    pub fn csv(self, rows: Vec<Vec<String>>) -> Vec<u8> {
        let separator = say!(self, "csv-separator").as_bytes()[0];
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in rows {
            writer.write_record(row.into_iter().map(harmless)).expect("the rows are of one length");
        }
        writer.into_inner().expect("memory can be written")
    }
}

fn harmless(cell: String) -> String {
    let is_number = cell.parse::<i64>().is_ok_and(|number| number.to_string() == cell);
    if cell.trim_start().starts_with(FORMULA_SIGNS) && !is_number { format!("'{cell}") } else { cell }
}
