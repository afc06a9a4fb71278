//! `--bind` and `--public-url`.

use std::net::TcpListener;

use crate::common::{User, host::Host, table::*};

const PUBLIC: &str = "--public-url https://example.org/school/amazons/";

// Other systems have only one loopback address.
#[cfg(target_os = "linux")]
#[test]
fn it_listens_where_it_is_told() {
    for bind in ["127.0.0.2", "127.0.0.2:0"] {
        let host = Host::new(&format!("--bind {bind}"));
        assert!(host.address.starts_with("127.0.0.2:"));
        Table::new(&host.client());
    }
}

#[test]
fn an_address_that_cannot_be_used_is_refused() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap();
    for (options, complaint) in [
        (format!("--bind {taken}"), taken.port().to_string()),
        ("--bind nonsense".to_owned(), "expected an address".to_owned()),
        ("--public-url example.org".to_owned(), "expected an address".to_owned()),
    ] {
        let outcome = User::new().run(&format!("serve --no-open --data rooms {options}"), "");
        assert!(outcome.code > 0 && outcome.err.contains(&complaint), "{}", outcome.err);
    }
}

#[test]
fn a_proxy_may_pass_its_sub_path_on_or_take_it_off() {
    let host = Host::new(PUBLIC);
    let proxy = host.client().with("host", "example.org").with("origin", "https://example.org");
    for prefix in ["", "/school/amazons"] {
        let page = proxy.get(&format!("{prefix}/"));
        assert!(page.body.contains("id=\"page\"") && page.head.contains("wss://example.org"));
        assert_eq!(proxy.get(&format!("{prefix}/api/address")).ok()["address"], "https://example.org/school/amazons/");
        let key = Key::of(&proxy.post(&format!("{prefix}/api/games"), &terms()));
        let mut socket = proxy.follow_at(&format!("{prefix}/api/live"), &key.code, Some(&key.token)).unwrap();
        assert_eq!(socket.view().unwrap()["you"], "white");
    }
    assert!(proxy.get("/school/amazons").head.contains("location: /school/amazons/"));
    assert_eq!(proxy.get("/school/amazonsapi/health").status, 404);
}

#[test]
fn other_sites_are_refused() {
    let host = Host::new(PUBLIC);
    for (header, value) in [("host", "example.com"), ("origin", "https://example.com"), ("origin", "null")] {
        let other = host.client().with(header, value);
        assert_eq!(other.post("/api/games", &terms()).status, 403);
        assert_eq!(other.follow_at("/api/live", "12345678", None).err(), Some(403));
    }
}
