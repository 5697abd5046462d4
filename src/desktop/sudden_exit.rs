//! Keeping the game in progress when the process ends without closing its window.
//!
//! When the display is lost, Xlib calls `exit` from inside the event loop, and nothing returns to
//! the game's own code. A panic, or a window that does not answer a signal, ends in `exit` too.

use super::disk_requests::DiskRequests;
use crate::app::Request;
use std::sync::{Mutex, PoisonError};

static UNSAVED: Mutex<Option<(DiskRequests, Vec<Request>)>> = Mutex::new(None);

#[expect(unsafe_code, reason = "the standard library has no way to run code at exit")]
pub fn guard(disk: DiskRequests) {
    *UNSAVED.lock().unwrap_or_else(PoisonError::into_inner) = Some((disk, Vec::new()));
    // SAFETY: the function lasts as long as the process, and does not call `exit`.
    unsafe { libc::atexit(write_unsaved) };
}

/// Sets what is to be done if the process ends before the next call.
pub fn prepare(requests: Vec<Request>) {
    if let Some((_, unsaved)) = &mut *UNSAVED.lock().unwrap_or_else(PoisonError::into_inner) {
        *unsaved = requests;
    }
}

/// For when everything has been saved in the usual way.
pub fn stand_down() {
    *UNSAVED.lock().unwrap_or_else(PoisonError::into_inner) = None;
}

extern "C" fn write_unsaved() {
    let unsaved = UNSAVED.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some((disk, requests)) = unsaved {
        for request in requests {
            disk.carry_out(request);
        }
        disk.flush();
    }
}
