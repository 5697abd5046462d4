//! The rooms by their codes, and which of them gives way when there are too many.

use super::limits;
use super::room::Order;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;
use tokio::sync::mpsc;

pub type RoomSender = mpsc::Sender<Order>;

struct Entry {
    to_room: RoomSender,
    opener: IpAddr,
    /// While it is empty: how long it had anyone in it.
    past_use: Option<Duration>,
}

#[derive(Default)]
pub struct RoomList(HashMap<String, Entry>);

impl RoomList {
    pub fn get(&self, code: &str) -> Option<RoomSender> {
        self.0.get(code).map(|entry| entry.to_room.clone())
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &RoomSender> {
        self.0.values().map(|entry| &entry.to_room)
    }

    /// A room that gives way ends, since nothing else can send to it.
    pub fn add(&mut self, code: String, to_room: RoomSender, opener: IpAddr) -> Result<(), String> {
        let own = || self.0.values().filter(|entry| entry.opener == opener);
        let empty = own().filter(|entry| entry.past_use.is_some()).count();
        let most = limits::ROOMS_IN_USE_PER_ADDRESS;
        // Behind a proxy that does not say who is asking, everyone is this machine.
        if own().count() - empty >= most && !opener.is_loopback() {
            return Err(format!("Your address has {most} rooms in use, which is the limit."));
        }
        if empty >= limits::EMPTY_ROOMS_PER_ADDRESS {
            self.close_least_used(|entry| entry.opener == opener);
        } else if self.0.len() >= limits::ROOMS && self.close_least_used(|_| true).is_none() {
            return Err("The server has as many rooms as it can hold.".into());
        }
        self.0.insert(code, Entry { to_room, opener, past_use: None });
        Ok(())
    }

    fn close_least_used(&mut self, is_candidate: impl Fn(&Entry) -> bool) -> Option<Entry> {
        let empty = self.0.iter().filter(|(_, it)| it.past_use.is_some() && is_candidate(it));
        let code = empty.min_by_key(|(_, entry)| entry.past_use)?.0.clone();
        self.0.remove(&code)
    }

    pub fn set_past_use(&mut self, code: &str, past_use: Option<Duration>) {
        if let Some(entry) = self.0.get_mut(code) {
            entry.past_use = past_use;
        }
    }

    pub fn remove(&mut self, code: &str) {
        self.0.remove(code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(list: &mut RoomList, code: &str, opener: usize, past_use: Option<u64>) -> bool {
        let opener = std::net::Ipv4Addr::from(0x0a00_0000 + opener as u32).into();
        let added = list.add(code.into(), mpsc::channel(1).0, opener);
        list.set_past_use(code, past_use.map(Duration::from_millis));
        added.is_ok()
    }

    #[test]
    fn rooms_that_were_opened_and_dropped_give_way_before_one_that_was_used() {
        for addresses in [1, 5000] {
            let mut list = RoomList::default();
            open(&mut list, "waiting", 0, Some(9000));
            assert!((0..5000).all(|it| open(&mut list, &it.to_string(), it % addresses, Some(2))));
            let most = if addresses == 1 { limits::EMPTY_ROOMS_PER_ADDRESS } else { limits::ROOMS };
            assert_eq!((list.get("waiting").is_some(), list.all().len()), (true, most));
        }
    }

    #[test]
    fn one_address_cannot_fill_the_server_with_rooms_that_it_stays_in() {
        let mut list = RoomList::default();
        let opened = (0..100).filter(|it| open(&mut list, &it.to_string(), 0, None)).count();
        assert_eq!(opened, limits::ROOMS_IN_USE_PER_ADDRESS);
        assert!(open(&mut list, "another's", 1, None));
    }
}
