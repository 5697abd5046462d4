//! Rooms on the local network, announced and found by mDNS. Where that cannot work, a link still does.

use crate::app::Input;
use crate::protocol::{Address, MAX_NAME_LETTERS};
use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use winit::event_loop::EventLoopProxy;

const SERVICE: &str = "_pixel-snake._tcp.local.";
const MOST_LISTED: usize = 8;
/// A host that crashes says no goodbye, so each is asked this often whether it is still there.
const CHECK_EVERY: Duration = Duration::from_secs(4);

/// It announces or looks until it is dropped.
pub struct Discovery(ServiceDaemon);

impl Discovery {
    pub fn announce(host: &str, address: SocketAddr) -> mdns_sd::Result<Self> {
        let discovery = Self(ServiceDaemon::new()?);
        let id = format!("snake-{:08x}", rand::random::<u32>());
        let machine = format!("{id}.local.");
        let about = [("host", host)];
        let room =
            ServiceInfo::new(SERVICE, &id, &machine, address.ip(), address.port(), &about[..]);
        discovery.0.register(room?)?;
        Ok(discovery)
    }

    pub fn look(proxy: EventLoopProxy<Input>) -> mdns_sd::Result<Self> {
        let discovery = Self(ServiceDaemon::new()?);
        let events = discovery.0.browse(SERVICE)?;
        let daemon = discovery.0.clone();
        std::thread::spawn(move || {
            let mut rooms = BTreeMap::new();
            let mut next_check = Instant::now() + CHECK_EVERY;
            loop {
                match events.recv_deadline(next_check) {
                    Ok(ServiceEvent::ServiceResolved(found)) if rooms.len() < MOST_LISTED => {
                        rooms.extend(listing(&found).map(|room| (found.fullname.clone(), room)));
                    }
                    Ok(ServiceEvent::ServiceRemoved(_, id)) => drop(rooms.remove(&id)),
                    Ok(_) => continue,
                    Err(_) if events.is_disconnected() => return,
                    Err(_) => {
                        next_check = Instant::now() + CHECK_EVERY;
                        for id in rooms.keys() {
                            let _ = daemon.verify(id.clone(), CHECK_EVERY - Duration::from_secs(1));
                        }
                        continue;
                    }
                }
                let _ = proxy.send_event(Input::Nearby(rooms.values().cloned().collect()));
            }
        });
        Ok(discovery)
    }
}

fn listing(found: &ResolvedService) -> Option<(String, Address)> {
    let name = found.get_property_val_str("host")?.chars().filter(|it| !it.is_control());
    let machine = found.get_addresses_v4().into_iter().min()?;
    let address = format!("{machine}:{}", found.get_port()).parse().ok()?;
    Some((name.take(MAX_NAME_LETTERS).collect(), address))
}

impl Drop for Discovery {
    /// It waits for the goodbye to go out, since the process may be about to end.
    fn drop(&mut self) {
        if let Ok(done) = self.0.shutdown() {
            let _ = done.recv_timeout(Duration::from_millis(200));
        }
    }
}
