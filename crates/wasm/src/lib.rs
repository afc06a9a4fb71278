//! The game controller behind one function, for a Web Worker.
//! It is built twice: to play, and with the `print` feature to make PDFs, which few visits need.

use std::time::Duration;

use amazons_api::Error;
use amazons_app::MAX_CALL_TIME;
use amazons_engine::{Stop, Stopwatch};
use amazons_words::Language;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// The browser's clock: WebAssembly has none of its own.
struct PerformanceClock {
    started: f64,
}

impl Stopwatch for PerformanceClock {
    fn elapsed(&self) -> Duration {
        Duration::from_millis((milliseconds() - self.started) as u64)
    }
}

/// Answers the JSON of a call with JSON, or that of a print order with a file.
/// Answers a call, or throws a sentence in `language` to refuse. Unless it `may_search`, it leaves a search unanswered.
#[wasm_bindgen]
pub fn answer(json: &str, language: &str, may_search: bool) -> Result<Option<Vec<u8>>, String> {
    let clock = PerformanceClock { started: milliseconds() };
    let stop = Stop::after_time(MAX_CALL_TIME, &clock);
    run(json.as_bytes(), may_search, stop).map_err(|error| error.text(Language::for_locale(language)))
}

#[cfg(feature = "print")]
fn run(json: &[u8], _may_search: bool, stop: Stop) -> Result<Option<Vec<u8>>, Error> {
    amazons_api::Order::parse(json)?.carry_out(stop).map(Some)
}

#[cfg(not(feature = "print"))]
fn run(json: &[u8], may_search: bool, stop: Stop) -> Result<Option<Vec<u8>>, Error> {
    use amazons_api::Call;
    use amazons_app::App;

    thread_local!(static APP: std::cell::RefCell<App> = Default::default());
    let call = Call::parse(json)?;
    if call.is_search() && !may_search {
        return Ok(None);
    }
    APP.with_borrow_mut(|app| Ok(Some(call.answer(app, stop)?.to_json()?)))
}
