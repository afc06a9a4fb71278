//! Which of this computer's addresses a class's phones are likeliest to reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use netdev::{Interface, interface::types::InterfaceType};
use serde::Serialize;

/// The addresses that Windows, NetworkManager and macOS give a computer that shares its own Wi-Fi.
const HOTSPOTS: [Ipv4Addr; 3] =
    [Ipv4Addr::new(192, 168, 137, 1), Ipv4Addr::new(10, 42, 0, 1), Ipv4Addr::new(192, 168, 2, 1)];
/// Windows and macOS report many virtual adapters as Ethernet. Their names give them away.
const VIRTUAL_NAMES: [&str; 14] = [
    "virtual",
    "vethernet",
    "vmware",
    "vmnet",
    "vboxnet",
    "docker",
    "bridge",
    "vpn",
    "tap-",
    "wintun",
    "wireguard",
    "tailscale",
    "zerotier",
    "hamachi",
];

/// An address at which other devices may find the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LanAddress {
    /// As a link.
    pub address: String,
    /// The name that the system shows for its adapter.
    pub adapter: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    /// This computer is sharing its Wi-Fi, which nobody turns on without meaning it to be used.
    Hotspot,
    Wireless,
    Wired,
    /// A tunnel, a modem, or the network of a virtual machine.
    Virtual,
}

/// The addresses of a server that listens at `bound`, the likeliest first. They are read anew each time.
pub fn lan_addresses(bound: SocketAddr) -> Vec<LanAddress> {
    if bound.ip().is_loopback() {
        return Vec::new();
    }
    let link = |ip: IpAddr| url_of(ip, bound.port());
    if !bound.ip().is_unspecified() {
        return vec![LanAddress { address: link(bound.ip()), adapter: String::new(), kind: Kind::Wired }];
    }
    let adapters = netdev::get_interfaces().into_iter().flat_map(Adapter::all_of).collect();
    let address = |Adapter { name, ip, kind, .. }| LanAddress { address: link(ip.into()), adapter: name, kind };
    ranked(adapters).into_iter().map(address).collect()
}

/// The link to a server that listens there.
pub fn url_of(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

struct Adapter {
    name: String,
    ip: Ipv4Addr,
    kind: Kind,
    has_default_route: bool,
    has_gateway: bool,
}

impl Adapter {
    /// One for each of its addresses, if it is connected.
    fn all_of(interface: Interface) -> Vec<Adapter> {
        let name = interface.friendly_name.clone().unwrap_or_else(|| interface.name.clone());
        let description = format!("{} {name} {}", interface.name, interface.description.as_deref().unwrap_or_default());
        let has_gateway = interface.gateway.is_some();
        let adapter = |ip| Adapter {
            name: name.clone(),
            ip,
            kind: kind_of(&description, interface.if_type, interface.is_physical(), ip, has_gateway),
            has_default_route: interface.default,
            has_gateway,
        };
        let is_connected = interface.is_up() && interface.is_running();
        interface.ipv4_addrs().into_iter().filter(|ip| is_connected && !ip.is_loopback()).map(adapter).collect()
    }
}

fn kind_of(description: &str, medium: InterfaceType, is_physical: bool, ip: Ipv4Addr, has_gateway: bool) -> Kind {
    let description = description.to_lowercase();
    let is_virtual = !is_physical || VIRTUAL_NAMES.iter().any(|name| description.contains(name));
    match medium {
        _ if HOTSPOTS.contains(&ip) && !has_gateway => Kind::Hotspot,
        _ if is_virtual => Kind::Virtual,
        InterfaceType::Wireless80211 => Kind::Wireless,
        InterfaceType::Ppp | InterfaceType::Wwan | InterfaceType::Wwanpp | InterfaceType::Wwanpp2 => Kind::Virtual,
        _ => Kind::Wired,
    }
}

/// A VPN takes the default route and leads no phone here, so the kind of adapter counts before that does.
fn ranked(mut adapters: Vec<Adapter>) -> Vec<Adapter> {
    adapters.sort_by_key(|adapter| {
        let &Adapter { ip, kind, has_default_route, has_gateway, .. } = adapter;
        // Such an address is what an adapter gives itself when it has found no network.
        let is_lost = ip.is_link_local();
        (is_lost, kind != Kind::Hotspot, kind == Kind::Virtual, !has_default_route, !has_gateway, kind)
    });
    adapters
}

#[cfg(test)]
mod tests {
    use InterfaceType::{Ethernet, Tunnel, Wireless80211, Wwanpp};

    use super::*;

    /// What the system says of each: a description, a medium, an address, and `p` for physical, `g` for a gateway and
    /// `d` for the default route. The one that is meant comes first, and must win from any place in the list.
    #[track_caller]
    fn assert_first_wins(list: &[(&str, InterfaceType, &str, &str)]) {
        for turn in 0..list.len() {
            let adapter = |&(name, medium, ip, flags): &(&str, InterfaceType, &str, &str)| {
                let (ip, has_gateway) = (ip.parse().unwrap(), flags.contains('g'));
                let kind = kind_of(name, medium, flags.contains('p'), ip, has_gateway);
                Adapter { name: name.to_owned(), ip, kind, has_default_route: flags.contains('d'), has_gateway }
            };
            let mut adapters: Vec<Adapter> = list.iter().map(adapter).collect();
            adapters.rotate_left(turn);
            assert_eq!(ranked(adapters)[0].name, list[0].0);
        }
    }

    const VIRTUAL_BOX: (&str, InterfaceType, &str, &str) =
        ("VirtualBox Host-Only Ethernet Adapter", Ethernet, "192.168.56.1", "p");

    #[test]
    fn the_schools_network_beats_virtual_machines() {
        assert_first_wins(&[
            ("Беспроводная сеть", Wireless80211, "10.1.4.17", "pgd"),
            VIRTUAL_BOX,
            ("vEthernet (WSL)", Ethernet, "172.22.0.1", "p"),
            ("docker0", Ethernet, "172.17.0.1", ""),
        ]);
    }

    #[test]
    fn it_does_so_without_internet() {
        assert_first_wins(&[
            ("wlan0", Wireless80211, "172.16.0.9", "p"),
            VIRTUAL_BOX,
            ("Ethernet", Ethernet, "169.254.3.3", "p"),
        ]);
    }

    #[test]
    fn a_vpn_or_a_modem_with_the_default_route_is_passed_over() {
        let school = ("Wi-Fi", Wireless80211, "10.1.4.17", "pg");
        assert_first_wins(&[school, ("utun3", Tunnel, "192.168.200.2", "gd")]);
        assert_first_wins(&[school, ("TAP-Windows Adapter V9", Ethernet, "10.8.0.6", "pgd")]);
        assert_first_wins(&[school, ("Cellular", Wwanpp, "100.70.1.2", "pgd")]);
    }

    #[test]
    fn of_two_real_networks_the_default_route_decides() {
        assert_first_wins(&[("Ethernet", Ethernet, "10.0.0.5", "pgd"), ("Wi-Fi", Wireless80211, "192.168.1.5", "pg")]);
    }

    #[test]
    fn a_hotspot_that_is_turned_on_is_meant() {
        let school = ("Ethernet", Ethernet, "10.0.0.5", "pgd");
        assert_first_wins(&[("Microsoft Wi-Fi Direct Virtual Adapter", Wireless80211, "192.168.137.1", "p"), school]);
        assert_first_wins(&[("bridge100", Ethernet, "192.168.2.1", ""), school]);
        assert_first_wins(&[school, ("bridge100", Ethernet, "192.168.64.1", "")]);
    }

    #[test]
    fn a_container_has_only_its_virtual_adapter() {
        assert_first_wins(&[("eth0", Ethernet, "172.17.0.2", "gd"), ("tun0", Tunnel, "10.8.0.6", "")]);
    }
}
