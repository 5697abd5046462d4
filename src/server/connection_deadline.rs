//! How long an HTTP connection may stay open.

use super::{limits, lock};
use std::sync::{Arc, Mutex};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, sleep_until};

/// A connection's deadline, and its place among those that are not yet a socket or a viewer.
#[derive(Clone)]
pub struct ConnectionDeadline(Arc<Mutex<(Instant, Option<OwnedSemaphorePermit>)>>);

impl ConnectionDeadline {
    pub fn new(place: OwnedSemaphorePermit) -> Self {
        Self(Arc::new(Mutex::new((Instant::now() + limits::HTTP_LIFE, Some(place)))))
    }

    /// For a viewer that is still reading. Viewers have a limit of their own.
    pub fn renew(&self) {
        *lock(&self.0) = (Instant::now() + limits::HTTP_LIFE, None);
    }

    /// Runs `serving` until it ends or the deadline does.
    pub async fn hold(self, serving: impl Future) {
        let deadline = || lock(&self.0).0;
        let expiry = async {
            while Instant::now() < deadline() {
                sleep_until(deadline()).await;
            }
        };
        tokio::select! {
            biased;
            _ = serving => {}
            () = expiry => {}
        }
        lock(&self.0).1 = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokio::sync::Semaphore;

    #[tokio::test(start_paused = true)]
    async fn renewing_frees_the_place_and_a_connection_that_stops_renewing_is_dropped() {
        let places = Arc::new(Semaphore::new(1));
        let start = Instant::now();
        let deadline = ConnectionDeadline::new(places.clone().try_acquire_owned().unwrap());
        let viewer = async {
            for _ in 0..4 {
                tokio::time::sleep(limits::HTTP_LIFE / 2).await;
                deadline.renew();
                assert_eq!(places.available_permits(), 1);
            }
            std::future::pending::<()>().await;
        };
        deadline.clone().hold(viewer).await;
        assert_eq!(start.elapsed(), 3 * limits::HTTP_LIFE);
    }
}
