//! `amazons serve`.

use std::net::{IpAddr, Ipv4Addr, TcpListener};

use amazons_words::say;
use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    context::{Context, Failure, Result, print, warn},
    files, server,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  amazons serve\n  amazons serve --lan --no-open")]
pub struct Arguments {
    /// The port. A browser keeps its games for each port apart; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 5959)]
    port: u16,
    /// Let other devices on this network in, and print a QR code for them
    #[arg(long)]
    lan: bool,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let listener = TcpListener::bind((if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, args.port));
    let listener = listener.map_err(|error| {
        let reason = files::io_reason(&error, language);
        Failure::Input(say!(language, "serve-cannot-listen", port = u64::from(args.port), reason = reason))
    })?;
    let port = listener.local_addr()?.port();
    let address = format!("http://127.0.0.1:{port}/");
    print(say!(language, "serve-address", address = address))?;
    if args.lan {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut own: Vec<Ipv4Addr> = interfaces
            .iter()
            .filter_map(|found| if let IpAddr::V4(ip) = found.ip() { Some(ip) } else { None })
            .collect();
        own.retain(|ip| !ip.is_loopback());
        // A classroom's addresses are likelier to start with 192 or 10 than those of containers and tunnels.
        own.sort_by_key(|ip| (ip.octets()[0] != 192, ip.octets()[0] != 10));
        own.iter().try_for_each(|ip| print(say!(language, "serve-lan", address = format!("http://{ip}:{port}/"))))?;
        match own.first().and_then(|ip| QrCode::new(format!("http://{ip}:{port}/")).ok()) {
            Some(code) => print(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())?,
            None => warn(&say!(language, "serve-no-lan")),
        }
    }
    if !args.no_open {
        // The address is on the screen for whoever has no browser to open.
        open::that_detached(&address).ok();
    }
    Ok(server::serve(listener, args.lan, context.threads())?)
}
