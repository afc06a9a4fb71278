//! The browser app over HTTP. The server stores nothing, and serves only the files built into it.

mod guard;
mod workers;

use std::{io, net::TcpListener, sync::Arc, time::Duration};

use amazons_app::{Call, MAX_CALL_BYTES, print};
use amazons_words::{Language, say};
use axum::{
    Router,
    body::{Body, Bytes, to_bytes},
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};

use workers::{MAX_WAITING, Workers};

/// How long a request may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(30);

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Files;

/// Taps have workers of their own, so that they never wait behind a search.
struct Lanes {
    searches: Workers,
    taps: Workers,
}

type Refusal = (StatusCode, String);

pub fn serve(listener: TcpListener, lan: bool, cores: usize) -> io::Result<()> {
    let lanes = Arc::new(Lanes { searches: Workers::new(cores), taps: Workers::new(cores.min(4)) });
    let router = Router::new()
        .route("/api/call", post(call))
        .route("/api/print", post(order))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(lan, guard::check))
        .with_state(lanes);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

async fn file(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Files::get(name).map_or(StatusCode::NOT_FOUND.into_response(), |file| {
        ([(header::CONTENT_TYPE, kind)], file.data).into_response()
    })
}

fn language(headers: &HeaderMap) -> Language {
    Language::for_locale(headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default())
}

async fn receive(body: Body, language: Language) -> Result<Bytes, Refusal> {
    let read = tokio::time::timeout(UPLOAD_TIME, to_bytes(body, MAX_CALL_BYTES)).await;
    let read = read.map_err(|_| (StatusCode::REQUEST_TIMEOUT, String::new()))?;
    read.map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, say!(language, "call-too-large")))
}

fn reply<T>(outcome: Option<Result<T, String>>, kind: &'static str, language: Language) -> Result<Response, Refusal>
where
    T: IntoResponse,
{
    let busy = || (StatusCode::SERVICE_UNAVAILABLE, say!(language, "server-busy", limit = MAX_WAITING));
    let answer = outcome.ok_or_else(busy)?.map_err(|sentence| (StatusCode::BAD_REQUEST, sentence))?;
    Ok(([(header::CONTENT_TYPE, kind)], answer).into_response())
}

async fn call(State(lanes): State<Arc<Lanes>>, headers: HeaderMap, body: Body) -> Result<Response, Refusal> {
    let call = Call::parse(&receive(body, language(&headers)).await?)
        .map_err(|sentence| (StatusCode::BAD_REQUEST, sentence))?;
    let (workers, language) = (if call.is_search() { &lanes.searches } else { &lanes.taps }, call.language());
    reply(workers.run(|app, seconds| app.answer(call, seconds)).await, "application/json", language)
}

async fn order(State(lanes): State<Arc<Lanes>>, headers: HeaderMap, body: Body) -> Result<Response, Refusal> {
    let json = receive(body, language(&headers)).await?;
    let outcome = lanes.searches.run(move |_, seconds| print::order(&json, seconds)).await;
    reply(outcome, "application/octet-stream", language(&headers))
}
