//! How long an HTTP connection may stay open.

use super::{limits, lock};
use std::sync::{Arc, Mutex};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, sleep_until};

/// A connection's deadline, and its place among those that are not yet a socket or a viewer.
#[derive(Clone)]
pub struct Lease(Arc<Mutex<(Instant, Option<OwnedSemaphorePermit>)>>);

impl Lease {
    pub fn new(place: OwnedSemaphorePermit) -> Self {
        Self(Arc::new(Mutex::new((Instant::now() + limits::HTTP_LIFE, Some(place)))))
    }

    /// For a viewer that is still reading. Viewers have a limit of their own.
    pub fn renew(&self) {
        *lock(&self.0) = (Instant::now() + limits::HTTP_LIFE, None);
    }

    /// Runs `serving` until it ends or the lease does.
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
