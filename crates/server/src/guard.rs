//! Keeps other sites from using the server through a visitor's browser.

use std::net::IpAddr;

use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

/// Any other name could be a stranger's domain that has been pointed at this computer. A bare address cannot.
fn is_ours(host: &str, lan: bool) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let address = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
        !host.contains('@') && (authority.host() == "localhost" || address.is_ok_and(|ip| lan || ip.is_loopback()))
    })
}

pub async fn check(State(lan): State<bool>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let same_origin = request.headers().get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"));
    let mut response = if is_ours(host, lan) && same_origin {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "The Host or Origin is not this server's own.").into_response()
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
