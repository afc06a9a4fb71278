//! The routes that an invitation needs: the address for other devices, and its QR code.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Body,
    extract::State,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use qrcode::{Color, QrCode};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{adapters::lan_addresses, bodies::receive_json, failure::Failure, request::Caller, shared::Shared};

/// The longest text of a QR code.
const MAX_QR_BYTES: usize = 400;

pub fn routes() -> Router<Arc<Shared>> {
    Router::new().route("/api/address", get(address)).route("/api/qr", post(qr))
}

/// A page that was opened on this computer cannot know where other devices find it. Any other page has got here.
async fn address(State(shared): State<Arc<Shared>>, caller: Caller) -> Json<Value> {
    let bound = shared.bound;
    let choices = if caller.is_local {
        tokio::task::spawn_blocking(move || lan_addresses(bound)).await.unwrap_or_default()
    } else {
        Vec::new()
    };
    let public = shared.settings.public_url.as_ref().map(ToString::to_string);
    let address = public.or_else(|| Some(choices.first()?.address.clone()));
    let is_unreached = !choices.is_empty() && !shared.settings.contact.is_made();
    Json(
        json!({"address": address, "choices": choices, "is_shared": !bound.ip().is_loopback(), "is_unreached": is_unreached}),
    )
}

/// The rows of a QR code, with `1` for a dark square.
async fn qr(State(shared): State<Arc<Shared>>, caller: Caller, body: Body) -> Response {
    #[derive(Deserialize)]
    struct Asked {
        text: String,
    }
    let rows = async {
        let (Asked { text }, _) = receive_json(&shared.limits, &caller.visitor, body, None).await?;
        if text.len() > MAX_QR_BYTES {
            return Err(Failure::Oversized);
        }
        shared.settings.contact.note_invitation();
        let code = shared.taps.run(&caller.visitor, |_, _| Ok(QrCode::new(text))).await?;
        let code = code.map_err(|_| Failure::Oversized)?;
        let digit = |&colour: &Color| colour.select('1', '0');
        let rows: Vec<String> =
            code.to_colors().chunks(code.width()).map(|row| row.iter().map(digit).collect()).collect();
        Ok(Json(rows).into_response())
    };
    caller.respond(rows.await)
}
