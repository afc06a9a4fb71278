//! What every request passes: the checks that keep other sites from using the server through a visitor's browser, the
//! limits on requests and answers, and the log.

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};

use crate::{
    bodies::count_answer,
    connections::Peer,
    failure::{Failure, PAUSE_BEFORE_REFUSING},
    request::{Caller, Origin},
    shared::{Settings, Shared},
};

const HEADERS: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];
/// By this header the page tells our answers from those of a proxy that cannot reach us.
const OUR_HEADER: &str = "amazons-answer";
const FORWARDED_FOR: &str = "x-forwarded-for";
/// These are logged even when they succeed.
const NOTABLE_ROUTES: [&str; 2] = ["/api/games", "/api/classes"];

pub async fn check(State(shared): State<Arc<Shared>>, mut request: Request, next: Next) -> Response {
    let settings = &shared.settings;
    let host = text_of(request.headers(), header::HOST.as_str()).unwrap_or_default().to_owned();
    let own_origin = format!("http://{host}");
    let public_origin = settings.public_url.as_ref().map(|url| url.origin.as_str());
    let origin = request.headers().get(header::ORIGIN);
    let is_same_origin =
        origin.is_none_or(|origin| *origin == own_origin || public_origin.is_some_and(|ours| origin == ours));
    if !is_ours(&host, &shared) || !is_same_origin {
        let reason = "The Host or Origin is not this server's own. Behind a proxy, start it with --public-url.";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }

    let prefix = settings.public_url.as_ref().map_or("", |url| &url.path);
    // The page's addresses are relative, so its own must end with a slash.
    if request.uri().path() == prefix {
        return Redirect::permanent(&format!("{prefix}/")).into_response();
    }
    if let Some(rest) = without_prefix(request.uri(), prefix) {
        *request.uri_mut() = rest;
    }
    let origin = origin_of(&request, settings);
    request.extensions_mut().insert(origin);

    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.extend(content_policy(public_origin, &own_origin).map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    response
}

/// For the routes under `/api`. The log has a route's pattern, and so no code, token or name.
pub async fn count(
    State(shared): State<Arc<Shared>>,
    caller: Caller,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Response {
    let method = if request.method() == Method::POST { "POST" } else { "GET" };
    let (limits, visitor) = (&shared.limits, &caller.visitor);
    let answer = async {
        let _unanswered = limits.unanswered.take(visitor, 1).ok_or(Failure::TooMany)?;
        if !limits.requests.admit(visitor, Instant::now()) {
            return Err(Failure::TooMany);
        }
        count_answer(limits, visitor, next.run(request).await).await
    };
    let response = caller.respond(answer.await);
    let status = response.status();
    let is_notable = status.is_client_error() || status.is_server_error() || NOTABLE_ROUTES.contains(&route.as_str());
    if is_notable && shared.limits.logging.admit(&caller.visitor.unseated(), Instant::now()) {
        shared.log.write(&format!("{method} {} {}", route.as_str(), status.as_u16()));
    }
    if status == StatusCode::TOO_MANY_REQUESTS {
        tokio::time::sleep(PAUSE_BEFORE_REFUSING).await;
    }
    ([(OUR_HEADER, "1")], response).into_response()
}

fn text_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// Any other name could be a stranger's domain that has been pointed at this computer. A bare address cannot.
fn is_ours(host: &str, shared: &Shared) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    let is_shared = !shared.bound.ip().is_loopback();
    let is_public = shared.settings.public_url.as_ref().is_some_and(|url| url.host.eq_ignore_ascii_case(name));
    !host.contains('@') && (is_public || name == "localhost" || address.is_ok_and(|ip| is_shared || ip.is_loopback()))
}

/// A proxy may pass its sub-path on, or take it off.
fn without_prefix(uri: &Uri, prefix: &str) -> Option<Uri> {
    uri.path_and_query()?.as_str().strip_prefix(prefix).filter(|rest| rest.starts_with('/'))?.parse().ok()
}

/// Only a proxy on this computer is believed about its client, and only in the entry that it has added itself.
fn origin_of(request: &Request, settings: &Settings) -> Origin {
    let peer = request.extensions().get::<Peer>().expect("each connection has a peer");
    let is_proxied = settings.public_url.is_some();
    let entries = text_of(request.headers(), FORWARDED_FOR).filter(|_| is_proxied && peer.ip.is_loopback());
    let forwarded = entries.and_then(|entries| entries.rsplit(',').next()?.trim().parse().ok());
    Origin { ip: forwarded.unwrap_or(peer.ip), is_local: peer.is_this_computer && !is_proxied }
}

/// Safari before 15.4 does not count a WebSocket as 'self', so its addresses are spelled out.
fn content_policy(public_origin: Option<&str>, own_origin: &str) -> Option<HeaderValue> {
    // A policy has no way to write an IPv6 address.
    let origins = public_origin.into_iter().chain([own_origin]).filter(|origin| !origin.contains('['));
    let sockets: String = origins.map(|origin| origin.replacen("http", " ws", 1)).collect();
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'{sockets}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    policy.parse().ok()
}
