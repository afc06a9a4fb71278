//! Accepts connections, within limits, and closes those that stay silent.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use axum::{Router, extract::ConnectInfo};
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tower_service::Service;

use crate::limits::{Client, Quota};

/// A browser opens up to six.
const CONNECTIONS_FOR_EACH: usize = 600;
const CONNECTIONS_FOR_ALL: usize = 6000;
/// How long a connection may wait with its next request.
const SILENCE: Duration = Duration::from_secs(30);
/// It bounds the headers of a request, and the memory of a connection.
const BUFFER_BYTES: usize = 32 << 10;
const STOP_CHECK: Duration = Duration::from_millis(100);

pub async fn accept(listener: TcpListener, router: Router, stop: &AtomicBool) {
    let quota = Quota::new(CONNECTIONS_FOR_EACH, CONNECTIONS_FOR_ALL);
    while !stop.load(Ordering::Relaxed) {
        let (stream, peer) = match tokio::time::timeout(STOP_CHECK, listener.accept()).await {
            Ok(Ok(accepted)) => accepted,
            // The process is out of file handles until some connection ends.
            Ok(Err(_)) => {
                tokio::time::sleep(STOP_CHECK).await;
                continue;
            }
            Err(_) => continue,
        };
        // A proxy on this computer connects for everyone.
        let is_local = peer.ip().to_canonical().is_loopback();
        let Some(permit) = quota.take((!is_local).then(|| Client::from(peer.ip()))) else { continue };
        // A move is one small packet, which must not wait for company.
        stream.set_nodelay(true).ok();
        let router = router.clone();
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.clone().call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(BUFFER_BYTES);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            // A connection that breaks concerns only its client.
            connection.await.ok();
            drop(permit);
        });
    }
}
