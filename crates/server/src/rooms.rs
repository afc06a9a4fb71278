//! The routes of games between devices and of classes. docs/api.md describes them.

use std::sync::Arc;

use amazons_api::Solution;
use amazons_app::Jottings;
use amazons_rooms::{ClassAction, GameAction, Knock, NewGame, Refusal, Reply, Request};
use axum::{
    Json, Router,
    body::Body,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::json;

use crate::{ask::ask, bodies::receive_json, failure::Failure, reports, request::Caller, shared::Shared};

type Server = State<Arc<Shared>>;

pub fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/health", get(health))
        .route("/api/rooms/{code}", get(look))
        .route("/api/games", post(new_game))
        .route("/api/games/{code}", get(look_at_game))
        .route("/api/games/{code}/{action}", post(act_in_game))
        .route("/api/classes", post(new_class))
        .route("/api/classes/{code}/join", post(knock))
        .route("/api/classes/{code}/solved", post(solved))
        .route("/api/classes/{code}/{action}", post(act_in_class))
}

async fn health(State(shared): Server, caller: Caller) -> Response {
    match shared.rooms.check_health() {
        Ok(()) => Json(json!({"status": "ok"})).into_response(),
        Err(failure) => (StatusCode::SERVICE_UNAVAILABLE, failure.response(caller.language)).into_response(),
    }
}

async fn look(State(shared): Server, caller: Caller, Path(code): Path<String>) -> Response {
    let request =
        async { answer(&shared, &caller, Request::Look { code: code.parse()?, token: caller.token.clone() }).await };
    caller.respond(request.await)
}

async fn new_game(State(shared): Server, caller: Caller, body: Body) -> Response {
    let request = async {
        let (mut terms, _counted): (NewGame, _) = receive_json(&shared.limits, &caller.visitor, body, None).await?;
        terms.from = caller.network();
        answer(&shared, &caller, Request::NewGame(terms)).await
    };
    caller.respond(request.await)
}

async fn look_at_game(State(shared): Server, caller: Caller, Path(code): Path<String>) -> Response {
    let request = async {
        let request = Request::Game { code: code.parse()?, token: caller.token.clone(), action: GameAction::Look {} };
        answer(&shared, &caller, request).await
    };
    caller.respond(request.await)
}

async fn act_in_game(
    State(shared): Server,
    caller: Caller,
    Path((code, name)): Path<(String, String)>,
    body: Body,
) -> Response {
    let request = async {
        let code = code.parse()?;
        let (action, _counted) = receive_json(&shared.limits, &caller.visitor, body, Some(&name)).await?;
        answer(&shared, &caller, Request::Game { code, token: caller.token.clone(), action }).await
    };
    caller.respond(request.await)
}

async fn new_class(State(shared): Server, caller: Caller) -> Response {
    caller.respond(answer(&shared, &caller, Request::NewClass(caller.network())).await)
}

async fn knock(State(shared): Server, caller: Caller, Path(code): Path<String>, body: Body) -> Response {
    let request = async {
        let code = code.parse()?;
        let (mut knock, _counted): (Knock, _) = receive_json(&shared.limits, &caller.visitor, body, None).await?;
        knock.from = caller.network();
        answer(&shared, &caller, Request::Knock { code, knock }).await
    };
    caller.respond(request.await)
}

/// The moves are judged here, between two visits to the rooms, so that no game waits for a proof.
async fn solved(State(shared): Server, caller: Caller, Path(code): Path<String>, body: Body) -> Response {
    #[derive(Deserialize)]
    struct Claim {
        task: u32,
        index: usize,
        moves: Solution,
        #[serde(default)]
        jottings: Jottings,
    }
    let request = async {
        let code = code.parse()?;
        let (Claim { task, index, moves, jottings }, _counted) =
            receive_json(&shared.limits, &caller.visitor, body, None).await?;
        let look = Request::Class { code, token: caller.token.clone(), action: ClassAction::Task { task } };
        let Reply::Task(detail) = ask(&shared, &caller, look).await? else { return Err(Failure::Crashed) };
        let position = *detail.positions.get(index).ok_or(Refusal::NotInClass)?;
        let problem = detail.problems.and_then(|keys| keys.get(index).copied());
        let judging = shared.searches.run(&caller.visitor, move |app, stop| {
            Ok(problem.map_or_else(|| moves.solves(position, app, stop), |key| moves.answers(key, jottings)))
        });
        if !judging.await? {
            return Err(Refusal::NotSolved.into());
        }
        let token = caller.token.clone().ok_or(Refusal::NoToken)?;
        answer(&shared, &caller, Request::Solved { code, token, task, index }).await
    };
    caller.respond(request.await)
}

async fn act_in_class(
    State(shared): Server,
    caller: Caller,
    Path((code, name)): Path<(String, String)>,
    body: Body,
) -> Response {
    let (name, format) = name.split_once('.').unwrap_or((&name, ""));
    let request = async {
        let code = code.parse()?;
        let (action, _counted) = receive_json(&shared.limits, &caller.visitor, body, Some(name)).await?;
        // All of a class's games are large, and may have to wait for a thread.
        let _turn = match action {
            ClassAction::Games {} => Some(shared.limits.archives.wait(&caller.visitor, 1).await),
            _ => None,
        };
        let language = caller.language;
        match ask(&shared, &caller, Request::Class { code, token: caller.token.clone(), action }).await? {
            Reply::Standings(report) if name == "diplomas" => {
                print(&shared, &caller, move || reports::diplomas(&report, language)).await
            }
            Reply::Standings(report) if format == "pdf" => {
                print(&shared, &caller, move || reports::standings(&report, language)).await
            }
            Reply::Register(register) if format == "pdf" => {
                print(&shared, &caller, move || reports::register(&register.view(language), language)).await
            }
            Reply::Register(register) if format == "csv" => Ok(spreadsheet(register.view(language).csv(language))),
            reply => response_of(&shared, &caller, reply).await,
        }
    };
    caller.respond(request.await)
}

async fn print(
    shared: &Shared,
    caller: &Caller,
    make: impl FnOnce() -> Vec<u8> + Send + 'static,
) -> Result<Response, Failure> {
    let pdf = shared.searches.run(&caller.visitor, move |_, _| Ok(make())).await?;
    Ok(([(header::CONTENT_TYPE, "application/pdf")], pdf).into_response())
}

fn spreadsheet(csv: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], csv).into_response()
}

async fn answer(shared: &Shared, caller: &Caller, request: Request) -> Result<Response, Failure> {
    response_of(shared, caller, ask(shared, caller, request).await?).await
}

pub async fn response_of(shared: &Shared, caller: &Caller, reply: Reply) -> Result<Response, Failure> {
    Ok(match reply {
        Reply::Key(key) => Json(key).into_response(),
        Reply::Room(view) => Json(shared.hub.attended(view)).into_response(),
        Reply::Task(task) => Json(task).into_response(),
        Reply::OwnGames(games) => Json(games).into_response(),
        Reply::Past(past) => Json(past).into_response(),
        Reply::Classes(classes) => Json(classes).into_response(),
        Reply::Deleted => Json(json!({})).into_response(),
        Reply::Register(register) => Json(register.view(caller.language)).into_response(),
        Reply::Standings(report) => spreadsheet(report.csv(caller.language)),
        Reply::Archive(archive) => {
            let text = shared.searches.run(&caller.visitor, move |_, _| Ok(archive.sgf())).await??;
            ([(header::CONTENT_TYPE, "application/x-go-sgf")], text).into_response()
        }
    })
}
