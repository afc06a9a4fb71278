//! The routes of play on one device: the page's files, its calls, and its print orders.

use std::sync::Arc;

use amazons_api::{Call, MAX_CALL_BYTES, Order};
use amazons_words::Language;
use axum::{
    Router,
    body::{Body, Bytes, HttpBody},
    extract::State,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::post,
};
use tokio::sync::SemaphorePermit;

use crate::{
    failure::Failure,
    request::{Caller, receive},
    shared::{MAX_UPLOADS, Shared},
};

/// A larger call takes more than a moment even to read, so it counts as a search.
const SMALL_CALL_BYTES: u64 = 64 << 10;

pub fn calls() -> Router<Arc<Shared>> {
    Router::new().route("/api/call", post(call)).route("/api/print", post(order))
}

pub async fn file(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => amazons_web::INDEX,
        path => path,
    };
    let Some(content) = amazons_web::file(path) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    ([(header::CONTENT_TYPE, kind.as_ref())], content).into_response()
}

async fn call(State(shared): State<Arc<Shared>>, caller: Caller, body: Body) -> Response {
    let mut language = caller.language;
    let answer = async {
        let (bytes, large) = upload(&shared, body).await?;
        if large.is_some() {
            return shared.searches.run(move |app, stop| Ok(Call::parse(&bytes)?.answer(app, stop)?.to_json())).await;
        }
        let call = Call::parse(&bytes)?;
        language = call.language();
        let pool = if call.is_deep_analysis() {
            &shared.analyses
        } else if call.is_search() {
            &shared.searches
        } else {
            &shared.taps
        };
        pool.run(|app, stop| Ok(call.answer(app, stop)?.to_json())).await
    };
    respond(answer.await, "application/json", language)
}

async fn order(State(shared): State<Arc<Shared>>, caller: Caller, body: Body) -> Response {
    let mut language = caller.language;
    let file = async {
        let (bytes, large) = upload(&shared, body).await?;
        if large.is_some() {
            return shared.searches.run(move |_, stop| Order::parse(&bytes)?.carry_out(stop)).await;
        }
        let order = Order::parse(&bytes)?;
        language = order.language();
        shared.searches.run(|_, stop| order.carry_out(stop)).await
    };
    respond(file.await, "application/octet-stream", language)
}

/// The body, and if it may be a large one, the permit to hold it.
async fn upload(shared: &Shared, body: Body) -> Result<(Bytes, Option<SemaphorePermit<'_>>), Failure> {
    let is_small = body.size_hint().upper().is_some_and(|bytes| bytes <= SMALL_CALL_BYTES);
    let permit = (!is_small).then(|| shared.uploads.try_acquire()).transpose();
    let permit = permit.map_err(|_| Failure::Busy { waiting: MAX_UPLOADS })?;
    Ok((receive(body, MAX_CALL_BYTES).await?, permit))
}

fn respond(result: Result<Vec<u8>, Failure>, kind: &'static str, language: Language) -> Response {
    match result {
        Ok(bytes) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        Err(failure) => failure.response(language),
    }
}
