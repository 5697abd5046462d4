//! Threads for slow work, such as bots' thinking, so that none of it is done where ticks are.
//!
//! Work comes in steps. A step that took long waits long for its next turn if others want one, so
//! a costly room slows only itself.

use super::lock;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How many times its own length a step puts the next one back in the queue.
const PENALTY: u32 = 20;

/// Does a little, and returns whether that was the last.
type Step = Box<dyn FnMut() -> bool + Send>;

#[derive(Default)]
struct Queue {
    /// By when each is due, and then by when it came.
    steps: BTreeMap<(Instant, u64), Step>,
    count: u64,
    is_closed: bool,
}

/// Until it is given threads, it does all work at once, on the caller's.
#[derive(Clone, Default)]
pub struct Thinkers(Option<Arc<(Mutex<Queue>, Condvar)>>);

impl Thinkers {
    /// With a thread for each core.
    pub fn start() -> Self {
        let thinkers = Self(Some(Arc::default()));
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let thinkers = thinkers.clone();
            std::thread::spawn(move || thinkers.work());
        }
        thinkers
    }

    pub fn stop(&self) {
        if let Some((queue, arrival)) = self.0.as_deref() {
            lock(queue).is_closed = true;
            arrival.notify_all();
        }
    }

    /// `last_cost` is what the same room's last such work took.
    pub fn submit(&self, last_cost: Duration, mut step: Step) {
        let Some((queue, arrival)) = self.0.as_deref() else {
            while !step() {}
            return;
        };
        let mut queue = lock(queue);
        queue.count += 1;
        let place = (Instant::now() + last_cost * PENALTY, queue.count);
        queue.steps.insert(place, step);
        drop(queue);
        arrival.notify_one();
    }

    /// Does one step, and returns its result and its cost, unless it has panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        last_cost: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<(T, Duration)> {
        let (answer, answered) = tokio::sync::oneshot::channel();
        let mut waiting = Some((work, answer));
        let step = move || {
            if let Some((work, answer)) = waiting.take() {
                let start = Instant::now();
                let _ = answer.send((work(), start.elapsed()));
            }
            true
        };
        self.submit(last_cost, Box::new(step));
        answered.await.ok()
    }

    fn work(&self) {
        while let Some(mut step) = self.next() {
            let start = Instant::now();
            // One room's fault must not take a thread from all the others.
            if let Ok(false) = catch_unwind(AssertUnwindSafe(&mut step)) {
                self.submit(start.elapsed(), step);
            }
        }
    }

    fn next(&self) -> Option<Step> {
        let (queue, arrival) = self.0.as_deref()?;
        let waiting = arrival.wait_while(lock(queue), |it| it.steps.is_empty() && !it.is_closed);
        waiting.unwrap_or_else(PoisonError::into_inner).steps.pop_first().map(|(_, step)| step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cheap_work_goes_before_costly_work_that_came_first_and_a_panic_stops_neither() {
        let thinkers = Thinkers(Some(Arc::default()));
        let (tell, told) = std::sync::mpsc::channel();
        thinkers.submit(Duration::ZERO, Box::new(|| panic!("a fault")));
        for (name, cost) in [("costly", 60), ("cheap", 0)] {
            let tell = tell.clone();
            thinkers.submit(Duration::from_secs(cost), Box::new(move || tell.send(name).is_ok()));
        }
        thinkers.stop();
        thinkers.work();
        assert_eq!(told.try_iter().collect::<Vec<_>>(), ["cheap", "costly"]);
    }
}
