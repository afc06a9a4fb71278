//! The browser app over HTTP. The server stores nothing, and serves only the files built into it.

mod failure;
mod guard;
mod lane;
mod routes;

use std::{io, net::TcpListener};

use axum::middleware;

/// Serves until the program ends, with searches on `cores` threads. With `lan` it also answers other devices.
pub fn serve(listener: TcpListener, lan: bool, cores: usize) -> io::Result<()> {
    let router = routes::router(cores).layer(middleware::from_fn_with_state(lan, guard::check));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}
