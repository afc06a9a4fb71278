//! `amazons serve`.

use std::{
    io::ErrorKind,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::Duration,
};

use amazons_rooms::Rooms;
use amazons_server::{Contact, LanAddress, Owner, PublicUrl, Settings, lan_addresses, url_of};
use amazons_words::{Language, say};
use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    context::{Context, catch_interrupt},
    failure::{Failure, Result},
    output::{print, warn},
};

pub const USUAL_PORT: u16 = 5959;
const NETWORK_CHECK: Duration = Duration::from_secs(3);
/// If no other device has connected this long after an invitation, the window says what to try.
const WAIT_FOR_PHONES: Duration = Duration::from_secs(45);
/// More than the server's limits on connections add up to.
const FILE_HANDLES: u64 = 16_384;

#[derive(clap::Args)]
#[command(after_help = "amazons serve\n  amazons serve --lan --no-open\n  \
                        amazons serve --data /var/lib/amazons --public-url https://example.org/amazons/")]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    #[arg(long)]
    lan: bool,
    #[arg(long, value_name = "ADDRESS", conflicts_with = "lan", value_parser = parse_bind)]
    bind: Option<Bind>,
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long)]
    no_open: bool,
}

#[derive(Clone, Copy)]
struct Bind {
    ip: IpAddr,
    port: Option<u16>,
}

fn parse_bind(text: &str) -> std::result::Result<Bind, &'static str> {
    let with_port = text.parse().map(|address: SocketAddr| Bind { ip: address.ip(), port: Some(address.port()) });
    let bind = with_port.or_else(|_| text.parse().map(|ip| Bind { ip, port: None }));
    bind.map_err(|_| "not an address")
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let data = data_folder(args.data.as_deref(), language)?;
    let listener = listen(args, language)?;
    let bound = listener.local_addr()?;
    let stop = catch_interrupt();
    // With fewer handles, fewer players can be connected at once.
    rlimit::increase_nofile_limit(FILE_HANDLES).ok();
    give_large_buffers_back();
    let rooms = Rooms::new(&data);

    let own_ip = if bound.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { bound.ip() };
    let address = url_of(own_ip, bound.port());
    let greeting = say!(language, "serve-address", address = address);
    let public_url = args.public_url.clone();
    let contact = Arc::new(Contact::default());
    let owner = public_url.is_none().then(|| Owner::of(&data));
    if let Some(url) = &public_url {
        print(format!("{greeting}\n{}", say!(language, "serve-public", address = url.to_string())))?;
    }
    if let Some(owner) = &owner {
        // As one piece, since a script may close the pipe once it has read the address.
        print(format!("{greeting}\n{}", say!(language, "serve-owner", link = owner.link(&address))))?;
        if !bound.ip().is_loopback() {
            follow_lan(bound, Arc::clone(&contact), language)?;
        }
        if !args.no_open {
            // The link is on the screen for whoever has no browser to open.
            open::that_detached(owner.ticket(&address)).ok();
        }
    }
    let settings = Settings { public_url, owner, cores: context.threads(), language, contact };
    Ok(amazons_server::serve(listener, settings, rooms, stop)?)
}

/// The GNU allocator otherwise learns to keep them, and a few large uploads then take twice what the limits count.
fn give_large_buffers_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const LARGE_BYTES: i32 = 1 << 20;
        // SAFETY: `mallopt` takes no pointers, and locks the allocator while it changes a threshold.
        unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
    }
}

pub fn data_folder(given: Option<&Path>, language: Language) -> Result<PathBuf> {
    let folder = given.map(Path::to_owned).or_else(|| Some(dirs::data_dir()?.join("amazons")));
    folder.ok_or_else(|| Failure::Usage(say!(language, "serve-no-data-folder")))
}

fn listen(args: &Arguments, language: Language) -> Result<TcpListener> {
    let usual = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let Bind { ip, port } = args.bind.unwrap_or(Bind { ip: usual.into(), port: None });
    let port = port.unwrap_or(args.port);
    TcpListener::bind((ip, port)).map_err(|error| {
        if error.kind() == ErrorKind::AddrInUse {
            let address = url_of(Ipv4Addr::LOCALHOST.into(), port);
            return Failure::Input(say!(language, "serve-port-taken", port = u64::from(port), address = address));
        }
        let reason = language.io_reason(&error);
        Failure::Input(say!(language, "serve-cannot-listen", port = u64::from(port), reason = reason))
    })
}

/// Prints the addresses for other devices, and prints them again whenever the computer has joined another network.
/// On each network it says once what to try, if nobody gets through.
fn follow_lan(bound: SocketAddr, contact: Arc<Contact>, language: Language) -> Result {
    let mut known = lan_addresses(bound);
    announce(&known, language)?;
    thread::spawn(move || {
        let mut has_advised = false;
        loop {
            thread::sleep(NETWORK_CHECK);
            let before = std::mem::replace(&mut known, lan_addresses(bound));
            if before.first() != known.first() {
                contact.forget();
                has_advised = false;
                // A window that is closed stops no lesson.
                print(say!(language, "serve-lan-changed")).and_then(|()| announce(&known, language)).ok();
            }
            let is_overdue = contact.waited_in_vain().is_some_and(|waited| waited > WAIT_FOR_PHONES);
            if is_overdue && !known.is_empty() && !has_advised {
                warn(&say!(language, "ui-unreached"));
                has_advised = true;
            }
        }
    });
    Ok(())
}

/// The likeliest comes with its QR code.
fn announce(addresses: &[LanAddress], language: Language) -> Result {
    let Some((likeliest, others)) = addresses.split_first() else {
        warn(&say!(language, "serve-no-lan"));
        return Ok(());
    };
    print(say!(language, "serve-lan", address = &likeliest.address))?;
    if let Ok(code) = QrCode::new(&likeliest.address) {
        print(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())?;
    }
    for other in others {
        print(say!(language, "serve-lan-other", address = &other.address, adapter = &other.adapter))?;
    }
    Ok(())
}
