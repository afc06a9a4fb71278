//! The bodies of requests and answers, each of which counts against its visitor for as long as it is in memory.

use std::{pin::Pin, time::Duration};

use amazons_rooms::Refusal;
use axum::{
    body::{Body, Bytes, HttpBody, to_bytes},
    response::Response,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{failure::Failure, limits::Limits, quota::Permit, visitor::Visitor};

/// How long a body may wait for room, and then how long it may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(30);
/// No game or class has a use for more.
const MAX_ROOM_BYTES: usize = 16 << 10;
/// The parser quotes its input, so its complaint is cut to this many characters.
const COMPLAINT_LENGTH: usize = 200;

struct Counted<T> {
    bytes: T,
    _permit: Option<Permit>,
}

impl<T: AsRef<[u8]>> AsRef<[u8]> for Counted<T> {
    fn as_ref(&self) -> &[u8] {
        self.bytes.as_ref()
    }
}

/// Reads a body once there is room for it. One that does not say its length is taken to be as long as it may be.
pub async fn receive(limits: &Limits, visitor: &Visitor, mut body: Body, most: usize) -> Result<Bytes, Failure> {
    let length = body.size_hint().upper().map_or(most, |length| length.try_into().unwrap_or(usize::MAX));
    if length > most {
        return Err(Failure::Oversized);
    }
    let _permit = match limits.for_body(length) {
        Some(quota) => Some(timeout(UPLOAD_TIME, quota.wait(visitor, length)).await.map_err(|_| Failure::TooMany)?),
        None => None,
    };
    // Each piece is copied as it comes, since a piece of one byte can hold a whole buffer of the connection's.
    let mut bytes = Vec::with_capacity(length);
    let arrival = async {
        while let Some(frame) = std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await {
            let piece = frame.map_err(|_| Failure::Slow)?.into_data().unwrap_or_default();
            if bytes.len() + piece.len() > length {
                return Err(Failure::Oversized);
            }
            bytes.extend_from_slice(&piece);
        }
        Ok(())
    };
    timeout(UPLOAD_TIME, arrival).await.map_err(|_| Failure::Slow)??;
    Ok(Bytes::from_owner(Counted { bytes, _permit }))
}

/// Reads the JSON of a request to a game or a class. An empty body is an object with no fields.
///
/// With a `name`, the body is the value of the variant of that name. It counts for as long as its bytes are kept.
pub async fn receive_json<T: DeserializeOwned>(
    limits: &Limits,
    visitor: &Visitor,
    body: Body,
    name: Option<&str>,
) -> Result<(T, Bytes), Failure> {
    let bytes = receive(limits, visitor, body, MAX_ROOM_BYTES).await?;
    let fields: Value = if bytes.is_empty() { json!({}) } else { serde_json::from_slice(&bytes).map_err(malformed)? };
    let whole = match name {
        Some(name) => json!({name: fields}),
        None => fields,
    };
    Ok((serde_json::from_value(whole).map_err(malformed)?, bytes))
}

pub fn malformed(error: serde_json::Error) -> Failure {
    Refusal::Malformed(error.to_string().chars().take(COMPLAINT_LENGTH).collect()).into()
}

/// Counts an answer until the connection has taken the last of it.
pub async fn count_answer(limits: &Limits, visitor: &Visitor, response: Response) -> Result<Response, Failure> {
    let length = response.body().size_hint().lower() as usize;
    let Some(quota) = limits.for_answer(length) else { return Ok(response) };
    let _permit = Some(quota.take(visitor, length).ok_or(Failure::TooMany)?);
    let (head, body) = response.into_parts();
    let bytes = to_bytes(body, length).await.map_err(|_| Failure::Crashed)?;
    Ok(Response::from_parts(head, Bytes::from_owner(Counted { bytes, _permit }).into()))
}
