//! Holding the screen saver off. The system does not count a pad's presses as activity.

use std::sync::mpsc::{self, Sender};

/// Holds it off until this is dropped.
pub struct KeepAwake {
    _release: Sender<()>,
}

impl KeepAwake {
    /// On a thread, since asking a desktop's service can be slow.
    pub fn start() -> Self {
        let (release, released) = mpsc::channel();
        std::thread::spawn(move || {
            // A bare window manager has no service to ask, so the X server is told as well.
            #[cfg(target_os = "linux")]
            let _x11 = super::x11::X11::connect().filter(|it| it.suspend_screen_saver().is_some());
            let _desktop = keepawake::Builder::default()
                .display(true)
                .reason("A game is running")
                .app_name("Pixel Snake")
                .app_reverse_domain("games.pixel-snake")
                .create();
            let _ = released.recv();
        });
        Self { _release: release }
    }
}
