//! The page's orders for PDFs and pictures.

use amazons_app::{
    Board, Session,
    print::{self, Kind, Options},
};
use amazons_engine::Stop;
use amazons_paper::Picture;
use amazons_records::Record;
use amazons_rules::Preset;
use amazons_words::Language;
use serde::Deserialize;

use crate::{error::Error, json, state::Stored};

/// What the page asks to have printed: a PDF of `kind`, or without one a PNG of the position on the board.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Order {
    lang: String,
    kind: Option<Kind>,
    /// A PNG of the PDF's first pages will do.
    preview: Option<bool>,
    options: Option<Options>,
    /// The start to print, where there is no `state`.
    board: Option<Board>,
    state: Option<Stored>,
    /// In place of a file: what to tell of these names, if they cannot be printed as they are. It is text, or empty.
    check_names: Option<Vec<String>>,
}

impl Order {
    /// Reads an order.
    pub fn parse(json: &[u8]) -> Result<Order, Error> {
        json::parse(json)
    }

    /// The language to print in.
    pub fn language(&self) -> Language {
        Language::for_locale(&self.lang)
    }

    /// The bytes of the file.
    pub fn carry_out(self, stop: Stop) -> Result<Vec<u8>, Error> {
        let language = self.language();
        if let Some(names) = &self.check_names {
            return Ok(print::unprintable(names.iter().map(String::as_str), language).unwrap_or_default().into_bytes());
        }
        let session = match self.state {
            Some(state) => state.session()?,
            None => Session::explore(Record::new(self.board.unwrap_or(Board::Preset(Preset::Paper)).start()?)),
        };
        let Some(kind) = self.kind else {
            let mut picture = Picture::new(*session.position(), language.letters());
            picture.last = session.moves().last().copied();
            return Ok(picture.png());
        };
        let make = if self.preview == Some(true) { print::preview } else { print::pdf };
        Ok(make(kind, &session.to_record(), &self.options.unwrap_or_default(), language, stop)?)
    }
}
