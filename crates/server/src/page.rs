//! The routes of play on one device: the page's files, its calls, and its print orders.

use std::{sync::Arc, time::Instant};

use amazons_api::{Call, Error, MAX_CALL_BYTES, Order};
use amazons_app::THINKING_TIME;
use axum::{
    Router,
    body::{Body, Bytes},
    extract::State,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::post,
};

use crate::{
    bodies::receive,
    failure::{Failure, PAUSE_BEFORE_REFUSING},
    request::Caller,
    shared::Shared,
};

/// A larger call takes more than a moment even to read, so it counts as a search.
const SMALL_CALL_BYTES: usize = 64 << 10;
/// A larger one may need tens of megabytes while it is answered, so only one is at a time.
const BULK_BYTES: usize = 256 << 10;

pub fn calls() -> Router<Arc<Shared>> {
    Router::new().route("/api/call", post(call)).route("/api/print", post(order))
}

pub async fn file(State(shared): State<Arc<Shared>>, caller: Caller, uri: Uri) -> Response {
    if !shared.limits.files.admit(&caller.visitor, Instant::now()) {
        tokio::time::sleep(PAUSE_BEFORE_REFUSING).await;
        return Failure::TooMany.response(caller.language);
    }
    let path = match uri.path().trim_start_matches('/') {
        "" => amazons_web::INDEX,
        path => path,
    };
    let Some(content) = amazons_web::file(path) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    ([(header::CONTENT_TYPE, kind.as_ref())], content).into_response()
}

/// A call waits as its bytes, which are counted, and is read again in its turn.
async fn call(State(shared): State<Arc<Shared>>, mut caller: Caller, body: Body) -> Response {
    let answer = async {
        let bytes = upload(&shared, &caller, body).await?;
        if bytes.len() > BULK_BYTES {
            return answer_in_bulk(&shared, &caller, bytes).await;
        }
        // Even a small call is too slow to read on the thread that all moves pass through.
        let is_small = bytes.len() <= SMALL_CALL_BYTES;
        let (reader, copy) = (if is_small { &shared.taps } else { &shared.searches }, bytes.clone());
        let sorting = reader.run(&caller.visitor, move |app, stop| {
            let call = Call::parse(&copy)?;
            let (language, is_long) = (call.language(), call.is_long_search());
            let is_passed_on = if is_small { call.is_search() } else { is_long };
            Ok((language, is_long, (!is_passed_on).then(|| call.answer(app, stop)?.to_json())))
        });
        let (language, is_long, answer) = sorting.await?;
        caller.language = language;
        if let Some(answer) = answer {
            return Ok(answer?);
        }
        let pool = if is_long { &shared.analyses } else { &shared.searches };
        pool.run(&caller.visitor, move |app, stop| Call::parse(&bytes)?.answer(app, stop)?.to_json()).await
    };
    let answer = answer.await;
    caller.respond(answer.map(|json| ([(header::CONTENT_TYPE, "application/json")], json).into_response()))
}

/// Everyone shares the one thread for these, so a search there gets no more than the usual time.
async fn answer_in_bulk(shared: &Shared, caller: &Caller, bytes: Bytes) -> Result<Vec<u8>, Failure> {
    let answering = shared.bulk.run(&caller.visitor, move |app, stop| {
        let call = Call::parse(&bytes)?;
        drop(bytes);
        let stop = if call.is_long_search() { stop.no_later_than(THINKING_TIME) } else { stop };
        call.answer(app, stop)?.to_json()
    });
    answering.await
}

async fn order(State(shared): State<Arc<Shared>>, mut caller: Caller, body: Body) -> Response {
    let file = async {
        let bytes = upload(&shared, &caller, body).await?;
        let pool = if bytes.len() > BULK_BYTES { &shared.bulk } else { &shared.searches };
        let printing = pool.run(&caller.visitor, move |_, stop| {
            let order = Order::parse(&bytes)?;
            Ok((order.language(), order.carry_out(stop)))
        });
        let (language, file) = printing.await?;
        caller.language = language;
        Ok(file?)
    };
    let file = file.await;
    caller.respond(file.map(|bytes| ([(header::CONTENT_TYPE, "application/octet-stream")], bytes).into_response()))
}

async fn upload(shared: &Shared, caller: &Caller, body: Body) -> Result<Bytes, Failure> {
    let in_own_words = |failure| if failure == Failure::Oversized { Error::TooLarge.into() } else { failure };
    receive(&shared.limits, &caller.visitor, body, MAX_CALL_BYTES).await.map_err(in_own_words)
}
