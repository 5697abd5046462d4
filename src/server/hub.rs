//! The list of rooms, and the task that gives each its clock.

use super::live::Live;
use super::room::{Order, Room};
use super::{limits, lock};
use crate::disk::SaveFile;
use crate::math::timings::Timings;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, timeout_at};

/// With none that can be mistaken for another. Eight of them make 39 bits.
const CODE_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 8;

pub type RoomSender = mpsc::Sender<Order>;

pub struct Hub {
    pub url: String,
    shard: Option<char>,
    pub live: Arc<Live>,
    pub sockets: Arc<Semaphore>,
    rooms: Mutex<HashMap<String, RoomSender>>,
    lateness: Mutex<Timings>,
}

impl Hub {
    pub fn new(url: String, shard: Option<char>, save: Option<SaveFile>) -> Self {
        let live = Arc::new(Live::new(save));
        let (rooms, lateness) = Default::default();
        Self {
            url,
            shard,
            live,
            sockets: Arc::new(Semaphore::new(limits::SOCKETS)),
            rooms,
            lateness,
        }
    }

    pub fn find(&self, code: &str) -> Result<RoomSender, &'static str> {
        lock(&self.rooms)
            .get(&code.to_ascii_lowercase())
            .cloned()
            .ok_or("There is no such room. It may have closed.")
    }

    pub fn open_room(self: &Arc<Self>) -> Result<RoomSender, &'static str> {
        let mut rooms = lock(&self.rooms);
        if rooms.len() >= limits::ROOMS {
            return Err("The server has as many rooms as it can hold.");
        }
        let letter = |_| char::from(CODE_LETTERS[rand::random_range(..CODE_LETTERS.len())]);
        let mut codes = std::iter::repeat_with(|| {
            self.shard.into_iter().chain((0..CODE_LENGTH).map(letter)).collect::<String>()
        });
        let code = codes.find(|code| !rooms.contains_key(code)).unwrap_or_default();
        let (to_room, orders) = mpsc::channel(limits::BACKLOG);
        rooms.insert(code.clone(), to_room.clone());
        tokio::spawn(self.clone().run_room(code, orders));
        Ok(to_room)
    }

    async fn run_room(self: Arc<Self>, code: String, mut orders: mpsc::Receiver<Order>) {
        let mut room = Room::new(code.clone(), format!("{}/r/{code}", self.url));
        let mut clock = Instant::now();
        while let Some(wait) = room.idle_for() {
            let order = timeout_at(clock + wait, orders.recv()).await;
            let now = Instant::now();
            if let Some(late) = room.advance(now - std::mem::replace(&mut clock, now)) {
                lock(&self.lateness).record(late);
            }
            if let Ok(order) = order {
                room.obey(order.unwrap_or(Order::Close));
            }
        }
        lock(&self.rooms).remove(&code);
    }

    pub async fn close(&self) {
        let senders: Vec<RoomSender> = lock(&self.rooms).values().cloned().collect();
        for to_room in senders {
            let _ = to_room.send(Order::Close).await;
        }
        let all_gone = self.sockets.acquire_many(limits::SOCKETS as u32);
        let _ = tokio::time::timeout(std::time::Duration::from_secs(1), all_gone).await;
        self.live.flush();
    }

    pub fn health(&self) -> serde_json::Value {
        let players = limits::SOCKETS - self.sockets.available_permits();
        let rooms = lock(&self.rooms);
        // A room takes itself off the list as it ends, unless it has panicked.
        let failed = rooms.values().filter(|to_room| to_room.is_closed()).count();
        serde_json::json!({
            "rooms": rooms.len(),
            "failed_rooms": failed,
            "players": players,
            "viewers": self.live.viewers(),
            "live_running": self.live.is_running(),
            "tick_lateness": lock(&self.lateness).summary(),
        })
    }
}
