//! What a server's tasks share, and the task that gives each room its clock.

use super::live::Live;
use super::room::{Order, Room};
use super::room_list::{RoomList, RoomSender};
use super::thinkers::Thinkers;
use super::{Config, limits, lock};
use crate::math::timings::Timings;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, sleep_until};

/// With none that can be mistaken for another. Eight of them make 39 bits.
const CODE_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 8;

pub struct Hub {
    pub url: String,
    pub is_behind_proxy: bool,
    shard: Option<char>,
    has_one_room: bool,
    pub live: Arc<Live>,
    pub sockets: Arc<Semaphore>,
    thinkers: Thinkers,
    rooms: Mutex<RoomList>,
    lateness: Mutex<Timings>,
}

impl Hub {
    pub fn new(url: String, config: Config) -> Self {
        Self {
            url,
            is_behind_proxy: config.public_url.is_some(),
            shard: config.shard,
            has_one_room: config.has_one_room,
            live: Arc::new(Live::new(config.save)),
            sockets: Arc::new(Semaphore::new(limits::SOCKETS)),
            thinkers: Thinkers::start(),
            rooms: Mutex::default(),
            lateness: Mutex::default(),
        }
    }

    pub fn link_to(&self, code: &str) -> String {
        format!("{}/r/{code}", self.url)
    }

    /// With no code, it finds the host's room, on a server that has only that.
    pub fn find(&self, code: Option<&str>) -> Option<RoomSender> {
        let rooms = lock(&self.rooms);
        match code {
            Some(code) => rooms.get(&code.to_ascii_lowercase()),
            None => rooms.all().next().filter(|_| self.has_one_room).cloned(),
        }
    }

    /// With no code and no room to find, it opens one.
    pub fn enter(
        self: &Arc<Self>,
        code: Option<&str>,
        client: IpAddr,
    ) -> Result<RoomSender, String> {
        if let Some(to_room) = self.find(code) {
            return Ok(to_room);
        }
        if code.is_some() || self.has_one_room && !client.is_loopback() {
            return Err("There is no such room. It may have closed.".into());
        }
        let mut rooms = lock(&self.rooms);
        let letter = |_| char::from(CODE_LETTERS[rand::random_range(..CODE_LETTERS.len())]);
        let mut codes = std::iter::repeat_with(|| {
            self.shard.into_iter().chain((0..CODE_LENGTH).map(letter)).collect::<String>()
        });
        let code = codes.find(|code| rooms.get(code).is_none()).unwrap_or_default();
        let (to_room, orders) = mpsc::channel(limits::BACKLOG);
        rooms.add(code.clone(), to_room.clone(), client)?;
        tokio::spawn(self.clone().run_room(code, orders));
        Ok(to_room)
    }

    async fn run_room(self: Arc<Self>, code: String, mut orders: mpsc::Receiver<Order>) {
        let link = self.link_to(&code);
        let mut room = Box::new(Room::new(code.clone(), link, self.thinkers.clone()));
        let mut clock = Instant::now();
        let mut alarm = std::pin::pin!(sleep_until(clock));
        let mut last_cost = Duration::ZERO;
        let mut past_use = None;
        while let Some(wait) = room.idle_for() {
            // Most orders are turns, which leave the next tick where it was.
            if alarm.deadline() != clock + wait || alarm.is_elapsed() {
                alarm.as_mut().reset(clock + wait);
            }
            let order = tokio::select! {
                order = orders.recv() => Some(order.unwrap_or(Order::Close)),
                () = &mut alarm => None,
            };
            let now = Instant::now();
            if let Some(late) = room.advance(now - std::mem::replace(&mut clock, now)) {
                lock(&self.lateness).record(late);
            }
            match order {
                Some(order) if order.is_slow() => {
                    let obeyed = self.thinkers.run(last_cost, move || {
                        room.obey(order);
                        room
                    });
                    let Some(result) = obeyed.await else { return };
                    (room, last_cost) = result;
                }
                Some(order) => room.obey(order),
                None => {}
            }
            if room.past_use() != past_use {
                past_use = room.past_use();
                lock(&self.rooms).set_past_use(&code, past_use);
            }
        }
        lock(&self.rooms).remove(&code);
    }

    pub async fn close(&self) {
        let senders: Vec<RoomSender> = lock(&self.rooms).all().cloned().collect();
        for to_room in senders {
            let _ = to_room.send(Order::Close).await;
        }
        let all_gone = self.sockets.acquire_many(limits::SOCKETS as u32);
        let _ = tokio::time::timeout(Duration::from_secs(1), all_gone).await;
        self.thinkers.stop();
        self.live.flush();
    }

    pub fn health(&self) -> serde_json::Value {
        let players = limits::SOCKETS - self.sockets.available_permits();
        let rooms = lock(&self.rooms);
        // A room takes itself off the list as it ends, unless it has panicked.
        let failed = rooms.all().filter(|to_room| to_room.is_closed()).count();
        serde_json::json!({
            "rooms": rooms.all().len(),
            "failed_rooms": failed,
            "players": players,
            "viewers": self.live.viewers(),
            "live_running": self.live.is_running(),
            "tick_lateness": lock(&self.lateness).summary(),
        })
    }
}
