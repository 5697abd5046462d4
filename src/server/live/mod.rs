//! One shared game, sent to every viewer. It runs only while someone is watching.
//!
//! Viewers share the latest update and have no queue, so a slow one costs nothing: whenever it has
//! missed one, it gets the whole board.

mod show;

use super::{limits, lock};
use crate::disk::{SaveFile, SaveWriter};
use crate::grid::Size;
use crate::os::terminal::complain;
use crate::store::Edit;
use axum::body::Bytes;
use futures_util::Stream;
use show::{MOVES_AN_UPDATE, Show, Update};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior};

const SIZE: Size = Size::new(30, 30);
const MOVES_A_SECOND: u32 = 30;
/// Each viewer gets a snapshot after this many updates, which is two seconds.
const SNAPSHOT_EVERY: u32 = 2 * MOVES_A_SECOND / MOVES_AN_UPDATE;

#[derive(Default)]
struct State {
    is_running: bool,
    best: u32,
}

pub struct Live {
    latest: watch::Sender<Update>,
    state: Mutex<State>,
    writer: Option<SaveWriter>,
}

impl Live {
    /// With no `save`, the best score lasts only as long as the server.
    pub fn new(save: Option<SaveFile>) -> Self {
        let best = save.as_ref().and_then(|file| file.read().ok()).map_or(0, |save| save.live_best);
        Self {
            latest: watch::Sender::default(),
            state: Mutex::new(State { best, ..State::default() }),
            writer: save
                .map(|file| SaveWriter::spawn(file, |notice| complain(&notice.to_string()))),
        }
    }

    pub fn viewers(&self) -> usize {
        self.latest.receiver_count()
    }

    pub fn is_running(&self) -> bool {
        lock(&self.state).is_running
    }

    /// Waits until the best score is on disk.
    pub fn flush(&self) {
        if let Some(writer) = &self.writer {
            writer.flush();
        }
    }

    /// A new viewer's events, unless there are too many viewers.
    pub fn watch(self: &Arc<Self>) -> Option<impl Stream<Item = Bytes> + use<>> {
        let mut state = lock(&self.state);
        let mut latest = (self.viewers() < limits::VIEWERS).then(|| self.latest.subscribe())?;
        if !std::mem::replace(&mut state.is_running, true) {
            tokio::spawn(self.clone().run(state.best));
        } else if latest.borrow().number > 0 {
            latest.mark_changed();
        }
        Some(futures_util::stream::unfold((latest, None, 0), async |(mut latest, seen, age)| {
            latest.changed().await.ok()?;
            let Update { number, moves, snapshot } = latest.borrow_and_update().clone();
            let (events, age) = match seen == Some(number - 1) {
                false => (snapshot, 1),
                true if age == SNAPSHOT_EVERY => ([moves, snapshot].concat().into(), 1),
                true => (moves, age + 1),
            };
            Some((events, (latest, Some(number), age)))
        }))
    }

    async fn run(self: Arc<Self>, best: u32) {
        let mut show = Show::new(SIZE, rand::random(), best);
        let mut last_watched = Instant::now();
        let mut clock =
            tokio::time::interval(Duration::from_secs(MOVES_AN_UPDATE.into()) / MOVES_A_SECOND);
        // A late update leaves the next on time, and a machine that slept plays no burst.
        clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            let now = clock.tick().await;
            self.latest.send_replace(show.next(self.viewers()));
            let mut state = lock(&self.state);
            if let (true, Some(writer), best) = (show.best > state.best, &self.writer, show.best) {
                writer.edit(Edit::new(move |save| save.live_best = save.live_best.max(best)));
            }
            state.best = show.best;
            if self.viewers() > 0 {
                last_watched = now;
            } else if now - last_watched >= limits::UNWATCHED {
                self.latest.send_replace(Update::default());
                state.is_running = false;
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures_util::StreamExt;
    use serde_json::Value;
    use tokio::time::sleep;

    async fn next(viewer: &mut (impl Stream<Item = Bytes> + Unpin)) -> Vec<Value> {
        let text = String::from_utf8(viewer.next().await.unwrap().into()).unwrap();
        text.split_terminator("\n\n")
            .map(|event| serde_json::from_str(&event["data: ".len()..]).unwrap())
            .collect()
    }

    #[tokio::test(start_paused = true)]
    async fn a_viewer_gets_the_board_then_thirty_moves_a_second_whatever_a_stalled_one_does() {
        let live = Arc::new(Live::new(None));
        let mut keen = Box::pin(live.watch().unwrap());
        let mut stalled = Box::pin(live.watch().unwrap());
        assert_eq!(next(&mut keen).await[0]["type"], "snapshot");
        assert_eq!(next(&mut stalled).await[0]["type"], "snapshot");
        let start = Instant::now();
        let mut events = Vec::new();
        while start.elapsed() < Duration::from_secs(10) {
            events.extend(next(&mut keen).await);
        }
        let moves: usize =
            events.iter().filter_map(|event| event["moves"].as_array()).map(Vec::len).sum();
        assert_eq!(
            (moves, events.iter().filter(|event| event["type"] == "snapshot").count()),
            (300, 5)
        );
        let caught_up = next(&mut stalled).await;
        assert_eq!(
            (&caught_up[0]["type"], &caught_up[0]["tick"]),
            (&"snapshot".into(), &303.into())
        );
    }

    #[tokio::test(start_paused = true)]
    async fn it_runs_only_while_watched_and_its_best_outlives_the_server() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Arc::new(Live::new(Some(SaveFile::new(folder.path()))));
        let live = open();
        assert!(!live.is_running());
        drop(live.watch());
        sleep(Duration::from_secs(19)).await;
        assert!(live.is_running());
        sleep(Duration::from_secs(2)).await;
        assert!(!live.is_running());
        live.flush();

        let best = lock(&live.state).best;
        assert!(best > 10);
        for live in [live, open()] {
            let first = &next(&mut Box::pin(live.watch().unwrap())).await[0];
            assert_eq!((&first["best"], &first["tick"]), (&best.into(), &3.into()));
        }
        assert!(SaveFile::new(folder.path()).read().unwrap().best.is_empty());
    }
}
