//! What winit does not offer on X11, over a connection of the game's own.

use super::key_labels;
use crate::app::Input;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _};
use x11rb::rust_connection::RustConnection;

/// X11 numbers the keys from 8.
const FIRST_KEY_CODE: u8 = 8;

pub struct X11(RustConnection);

impl X11 {
    /// Under Wayland this reaches Xwayland, if there is one, which has the same keyboard layout.
    pub fn connect() -> Option<Self> {
        x11rb::connect(None).ok().map(|(connection, _)| Self(connection))
    }

    pub fn key_labels(&self) -> Option<Vec<Input>> {
        let mapping = self.0.get_keyboard_mapping(FIRST_KEY_CODE, 100).ok()?.reply().ok()?;
        // The mapping has two columns for each of the first two layouts, and no fixed place for more.
        let column = 2 * self.active_layout().unwrap_or(0);
        if column > 2 {
            return None;
        }
        Some(key_labels::read(|scan_code| {
            let place = usize::from(scan_code) * usize::from(mapping.keysyms_per_keycode) + column;
            // The symbols below 256 are Latin-1.
            u8::try_from(*mapping.keysyms.get(place)?).ok().map(char::from)
        }))
    }

    fn active_layout(&self) -> Option<usize> {
        self.0.xkb_use_extension(1, 0).ok()?.reply().ok()?;
        let state = self.0.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?.reply().ok()?;
        Some(u8::from(state.group).into())
    }

    /// Until this connection is dropped.
    pub fn suspend_screen_saver(&self) -> Option<()> {
        self.0.screensaver_suspend(1).ok()?;
        self.0.flush().ok()
    }

    /// As the window manager has it. winit knows only what it asked for itself.
    pub fn is_fullscreen(&self, window: u32) -> Option<bool> {
        let atom = |name: &[u8]| Some(self.0.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let request =
            self.0.get_property(false, window, atom(b"_NET_WM_STATE")?, AtomEnum::ATOM, 0, 64);
        let states = request.ok()?.reply().ok()?;
        let fullscreen = atom(b"_NET_WM_STATE_FULLSCREEN")?;
        Some(states.value32()?.any(|state| state == fullscreen))
    }
}

/// Its number, if it is an X11 window.
pub fn window_id(window: &Window) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => handle.window.try_into().ok(),
        _ => None,
    }
}
