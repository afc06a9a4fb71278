//! The game controller behind one function, for a Web Worker.
//! It is built twice: to play, and with the `print` feature to make PDFs, which few visits need.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// Answers the JSON of a call with JSON, or that of a print order with a file. It throws a sentence to refuse.
#[wasm_bindgen]
pub fn answer(json: &str) -> Result<Vec<u8>, String> {
    let started = milliseconds();
    run(json.as_bytes(), &|| (milliseconds() - started) / 1000.0)
}

#[cfg(feature = "print")]
fn run(json: &[u8], seconds: &(dyn Fn() -> f64 + Sync)) -> Result<Vec<u8>, String> {
    amazons_app::print::order(json, seconds)
}

#[cfg(not(feature = "print"))]
fn run(json: &[u8], seconds: &(dyn Fn() -> f64 + Sync)) -> Result<Vec<u8>, String> {
    use amazons_app::{App, Call};

    thread_local!(static APP: std::cell::RefCell<App> = Default::default());
    APP.with_borrow_mut(|app| app.answer(Call::parse(json)?, seconds)).map(String::into_bytes)
}
