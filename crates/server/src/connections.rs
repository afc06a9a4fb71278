//! Accepts connections, within limits, and closes those that stay silent or do not read their answers.

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use axum::Router;
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::timeout,
};
use tower_service::Service;

use crate::{contact::Contact, quota::Quota, visitor::Visitor};

/// How long a connection may wait with its next request.
const SILENCE: Duration = Duration::from_secs(30);
/// From when an answer is ready until it must have been read, and the next request sent.
const READING_TIME: Duration = Duration::from_secs(45);
/// The size that bounds the headers of a request, and the memory of a connection.
const BUFFER_BYTES: usize = 8 << 10;
const STOP_CHECK: Duration = Duration::from_millis(100);

/// The other end of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub ip: IpAddr,
    pub is_this_computer: bool,
}

pub async fn accept(listener: TcpListener, router: Router, quota: &Quota, contact: &Contact, stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        let (stream, address) = match timeout(STOP_CHECK, listener.accept()).await {
            Ok(Ok(accepted)) => accepted,
            // The process is out of file handles until some connection ends.
            Ok(Err(_)) => {
                tokio::time::sleep(STOP_CHECK).await;
                continue;
            }
            Err(_) => continue,
        };
        let ip = address.ip().to_canonical();
        let peer = Peer { ip, is_this_computer: stream.local_addr().is_ok_and(|own| own.ip() == address.ip()) };
        if !peer.is_this_computer {
            contact.note_device();
        }
        // A proxy on this computer connects for everyone.
        let permit = if peer.is_this_computer { quota.take_for_many() } else { quota.take(&Visitor::at(ip), 1) };
        let Some(permit) = permit else { continue };
        let router = router.clone();
        tokio::spawn(async move {
            serve(stream, peer, router).await;
            drop(permit);
        });
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router) {
    // A move is one small packet, which must not wait for company.
    stream.set_nodelay(true).ok();
    let (is_working, mut news) = watch::channel(false);
    let is_working = Arc::new(is_working);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        let is_working = Arc::clone(&is_working);
        is_working.send_replace(true);
        let answer = router.clone().call(request);
        async move {
            let response = answer.await;
            is_working.send_replace(false);
            response
        }
    });
    let client_is_too_slow = async {
        loop {
            let was_working = *news.borrow_and_update();
            if timeout(READING_TIME, news.changed()).await.is_err() && !was_working {
                return;
            }
        }
    };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(BUFFER_BYTES);
    // A connection that breaks concerns only its client.
    tokio::select! {
        _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades() => {}
        () = client_is_too_slow => {}
    }
}
