//! The routes: the page's files, its calls, and its print orders.

use std::{sync::Arc, time::Duration};

use amazons_app::{
    Error, MAX_CALL_BYTES,
    page::{Call, Order},
};
use amazons_words::Language;
use axum::{
    Router,
    body::{Body, Bytes, to_bytes},
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::{get, post},
};

use crate::{failure::Failure, lane::Lane};

/// By this header the page tells our answers from those of a proxy that cannot reach us.
const OUR_HEADER: &str = "amazons-answer";
/// How long a request may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(30);
/// A tap takes about a millisecond, so a few threads serve a whole school.
const MAX_TAP_THREADS: usize = 4;

/// Taps have a lane of their own, so that they never wait behind a search.
struct Lanes {
    searches: Lane,
    taps: Lane,
}

pub fn router(cores: usize) -> Router {
    let lanes = Lanes { searches: Lane::new(cores), taps: Lane::new(cores.min(MAX_TAP_THREADS)) };
    Router::new()
        .route("/api/call", post(call))
        .route("/api/print", post(order))
        .layer(map_response(mark_as_ours))
        .fallback(get(file))
        .with_state(Arc::new(lanes))
}

async fn mark_as_ours(response: Response) -> impl IntoResponse {
    ([(OUR_HEADER, "1")], response)
}

async fn file(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => amazons_web::INDEX,
        path => path,
    };
    let Some(content) = amazons_web::file(path) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    ([(header::CONTENT_TYPE, kind.as_ref())], content).into_response()
}

async fn call(State(lanes): State<Arc<Lanes>>, headers: HeaderMap, body: Body) -> Response {
    let call = match receive(body, Call::parse).await {
        Ok(call) => call,
        Err(failure) => return failure.response(preferred_language(&headers)),
    };
    let language = call.language();
    let lane = if call.is_search() { &lanes.searches } else { &lanes.taps };
    let answer = lane.run(|app, stop| Ok(app.answer(call, stop)?.to_json())).await;
    respond(answer, "application/json", language)
}

async fn order(State(lanes): State<Arc<Lanes>>, headers: HeaderMap, body: Body) -> Response {
    let order = match receive(body, Order::parse).await {
        Ok(order) => order,
        Err(failure) => return failure.response(preferred_language(&headers)),
    };
    let language = order.language();
    let file = lanes.searches.run(|_, stop| order.carry_out(stop)).await;
    respond(file, "application/octet-stream", language)
}

/// The language for a request whose own cannot be read.
fn preferred_language(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    Language::for_locale(accepted.unwrap_or_default())
}

async fn receive<T>(body: Body, parse: fn(&[u8]) -> Result<T, Error>) -> Result<T, Failure> {
    let arrived = tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MAX_CALL_BYTES)).await.map_err(|_| Failure::Slow)?;
    let bytes: Bytes = arrived.map_err(|_| Error::TooLarge)?;
    Ok(parse(&bytes)?)
}

fn respond(result: Result<Vec<u8>, Failure>, kind: &'static str, language: Language) -> Response {
    match result {
        Ok(bytes) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        Err(failure) => failure.response(language),
    }
}
