//! `amazons serve`.

use std::net::{IpAddr, Ipv4Addr, TcpListener};

use amazons_words::{Language, say};
use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    context::Context,
    failure::{Failure, Result, io_reason},
    output::{print, warn},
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
    let interface = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind((interface, args.port));
    let listener = listener.map_err(|error| {
        let reason = io_reason(&error, language);
        Failure::Input(say!(language, "serve-cannot-listen", port = u64::from(args.port), reason = reason))
    })?;
    let port = listener.local_addr()?.port();
    let address = format!("http://127.0.0.1:{port}/");
    print(say!(language, "serve-address", address = address))?;
    if args.lan {
        announce_on_lan(port, language)?;
    }
    if !args.no_open {
        // The address is on the screen for whoever has no browser to open.
        open::that_detached(&address).ok();
    }
    Ok(amazons_server::serve(listener, args.lan, context.threads())?)
}

/// Prints each address that other devices can use, and a QR code of the likeliest.
fn announce_on_lan(port: u16, language: Language) -> Result {
    let addresses: Vec<String> = own_addresses().iter().map(|ip| format!("http://{ip}:{port}/")).collect();
    for address in &addresses {
        print(say!(language, "serve-lan", address = address))?;
    }
    let Some(Ok(code)) = addresses.first().map(QrCode::new) else {
        warn(&say!(language, "serve-no-lan"));
        return Ok(());
    };
    print(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

fn own_addresses() -> Vec<Ipv4Addr> {
    let mut own = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() => own.push(ip),
            _ => {}
        }
    }
    // A classroom's addresses are likelier to start with 192 or 10 than those of containers and tunnels.
    own.sort_by_key(|ip| (ip.octets()[0] != 192, ip.octets()[0] != 10));
    own
}
