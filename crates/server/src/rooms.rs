//! The routes of games between devices and of classes. docs/together.md describes them.

use std::{sync::Arc, time::Instant};

use amazons_paper::{Booklet, PaperSize};
use amazons_rooms::{ClassAction, GameAction, Refusal, Reply, Report, Request};
use amazons_words::say;
use axum::{
    Json, Router,
    body::Body,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use qrcode::{Color, QrCode};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    failure::Failure,
    limits::Rate,
    request::{Caller, receive},
    shared::Shared,
};

const MAX_BODY_BYTES: usize = 16 << 10;
/// The longest text of a QR code.
const MAX_QR_BYTES: usize = 400;
/// The parser quotes its input, so its complaint is cut to this many characters.
const COMPLAINT_LENGTH: usize = 200;

type Server = State<Arc<Shared>>;

pub fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/health", get(health))
        .route("/api/address", get(address))
        .route("/api/qr", post(qr))
        .route("/api/rooms/{code}", get(look))
        .route("/api/games", post(new_game))
        .route("/api/games/{code}", get(look_at_game))
        .route("/api/games/{code}/{action}", post(act_in_game))
        .route("/api/classes", post(new_class))
        .route("/api/classes/{code}/{action}", post(act_in_class))
}

/// Asks the rooms, within the limit on guessing. Past that limit only a right token gets an answer, so that one
/// child's guesses stop no game of the others behind the same address.
pub async fn ask(shared: &Shared, caller: &Caller, request: Request) -> Result<Reply, Failure> {
    let guessing = &shared.limits.guessing;
    let is_joining = matches!(
        request,
        Request::Game { action: GameAction::Join { .. }, .. } | Request::Class { action: ClassAction::Join { .. }, .. }
    );
    let is_creating = matches!(request, Request::NewGame(_) | Request::NewClass);
    let may_be_a_guess = !is_creating && (caller.token.is_none() || is_joining);
    if may_be_a_guess && !guessing.has_room(caller.client, Instant::now()) {
        return Err(Failure::TooMany);
    }
    if is_joining {
        admit(&shared.limits.joining, caller)?;
    }
    if request.may_create() {
        admit(&shared.limits.creating, caller)?;
    }
    // It is counted before its answer, or all the guesses that are sent at once would pass on the room for one.
    if may_be_a_guess {
        admit(guessing, caller)?;
    }
    let reply = shared.rooms.ask(request).await;
    let was_wrong = matches!(reply, Err(Failure::Room(Refusal::UnknownCode | Refusal::WrongToken)));
    if may_be_a_guess && !was_wrong {
        guessing.refund(caller.client);
    } else if !may_be_a_guess && was_wrong {
        admit(guessing, caller)?;
    }
    reply
}

fn admit(rate: &Rate, caller: &Caller) -> Result<(), Failure> {
    if rate.admit(caller.client, Instant::now()) { Ok(()) } else { Err(Failure::TooMany) }
}

async fn health(State(shared): Server, caller: Caller) -> Response {
    match shared.rooms.check_health() {
        Ok(()) => Json(json!({"status": "ok"})).into_response(),
        Err(failure) => (StatusCode::SERVICE_UNAVAILABLE, failure.response(caller.language)).into_response(),
    }
}

/// The address for other devices, which a page that was opened on this computer cannot know.
async fn address(State(shared): Server) -> Json<Value> {
    let settings = &shared.settings;
    let public = settings.public_url.as_ref().map(ToString::to_string);
    Json(json!({"address": public.or(settings.lan_address.clone())}))
}

/// The rows of a QR code, with `1` for a dark square.
async fn qr(State(shared): Server, caller: Caller, body: Body) -> Response {
    #[derive(Deserialize)]
    struct Asked {
        text: String,
    }
    let rows = async {
        let Asked { text } = parse(json_of(body).await?)?;
        if text.len() > MAX_QR_BYTES {
            return Err(Failure::Oversized);
        }
        let code = shared.taps.run(|_, _| Ok(QrCode::new(text))).await?.map_err(|_| Failure::Oversized)?;
        let digit = |&colour: &Color| colour.select('1', '0');
        Ok(code.to_colors().chunks(code.width()).map(|row| row.iter().map(digit).collect()).collect::<Vec<String>>())
    };
    rows.await.map_or_else(|failure| failure.response(caller.language), |rows| Json(rows).into_response())
}

async fn look(State(shared): Server, caller: Caller, Path(code): Path<String>) -> Response {
    let request = async { Ok(Request::Look { code: code.parse()?, token: caller.token.clone() }) };
    answer(&shared, &caller, request.await).await
}

async fn new_game(State(shared): Server, caller: Caller, body: Body) -> Response {
    let request = async { parse(json_of(body).await?).map(Request::NewGame) };
    answer(&shared, &caller, request.await).await
}

async fn look_at_game(shared: Server, caller: Caller, Path(code): Path<String>) -> Response {
    act_in_game(shared, caller, Path((code, "look".to_owned())), Body::empty()).await
}

async fn act_in_game(
    State(shared): Server,
    caller: Caller,
    Path((code, name)): Path<(String, String)>,
    body: Body,
) -> Response {
    let request = async {
        let code = code.parse()?;
        let action = parse(json!({name: json_of(body).await?}))?;
        Ok(Request::Game { code, token: caller.token.clone(), action })
    };
    answer(&shared, &caller, request.await).await
}

async fn new_class(State(shared): Server, caller: Caller) -> Response {
    answer(&shared, &caller, Ok(Request::NewClass)).await
}

async fn act_in_class(
    State(shared): Server,
    caller: Caller,
    Path((code, name)): Path<(String, String)>,
    body: Body,
) -> Response {
    let (name, format) = name.split_once('.').unwrap_or((&name, ""));
    let reply = async {
        let code = code.parse()?;
        let action = parse(json!({name: json_of(body).await?}))?;
        match ask(&shared, &caller, Request::Class { code, token: caller.token.clone(), action }).await? {
            Reply::Standings(report) if format == "pdf" => print(&shared, &caller, report).await,
            reply => Ok(response_of(&shared, &caller, reply)),
        }
    };
    reply.await.unwrap_or_else(|failure| failure.response(caller.language))
}

async fn print(shared: &Shared, caller: &Caller, report: Report) -> Result<Response, Failure> {
    let language = caller.language;
    let pdf = shared.searches.run(move |_, _| {
        let mut booklet = Booklet::new(language, PaperSize::A4);
        booklet.standings(say!(language, "ui-standings"), &report.caption(language), &report.rows(language));
        Ok(booklet.pdf())
    });
    Ok(([(header::CONTENT_TYPE, "application/pdf")], pdf.await?).into_response())
}

async fn answer(shared: &Shared, caller: &Caller, request: Result<Request, Failure>) -> Response {
    match async { ask(shared, caller, request?).await }.await {
        Ok(reply) => response_of(shared, caller, reply),
        Err(failure) => failure.response(caller.language),
    }
}

fn response_of(shared: &Shared, caller: &Caller, reply: Reply) -> Response {
    match reply {
        Reply::Key(key) => Json(key).into_response(),
        Reply::Room(view) => Json(shared.hub.attended(view)).into_response(),
        Reply::Standings(report) => {
            ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], report.csv(caller.language)).into_response()
        }
        Reply::Sgf(text) => ([(header::CONTENT_TYPE, "application/x-go-sgf")], text).into_response(),
        Reply::Deleted => Json(json!({})).into_response(),
    }
}

/// An empty body is an object with no fields.
async fn json_of(body: Body) -> Result<Value, Failure> {
    let too_large = |failure| if failure == Failure::Slow { failure } else { Failure::Oversized };
    let bytes = receive(body, MAX_BODY_BYTES).await.map_err(too_large)?;
    if bytes.is_empty() { Ok(json!({})) } else { serde_json::from_slice(&bytes).map_err(malformed) }
}

fn parse<T: DeserializeOwned>(json: Value) -> Result<T, Failure> {
    serde_json::from_value(json).map_err(malformed)
}

fn malformed(error: serde_json::Error) -> Failure {
    Refusal::Malformed(error.to_string().chars().take(COMPLAINT_LENGTH).collect()).into()
}
