//! What winit and the standard library do not offer on Windows.
#![expect(unsafe_code, reason = "these are calls to the system")]

use super::key_labels;
use crate::app::Input;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};

/// `snake.exe` is a console program, so that a shell waits for it. Before Windows 11 24H2, which
/// obeys its manifest, a double click therefore opens a console that nobody wants.
pub fn close_own_console() {
    let mut users = [0; 2];
    // SAFETY: the list has room for as many ids as it is said to, and the other call takes nothing.
    unsafe {
        if GetConsoleProcessList(users.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

pub fn key_labels() -> Vec<Input> {
    key_labels::read(|scan_code| {
        // SAFETY: it takes and gives only numbers.
        let letter = unsafe {
            MapVirtualKeyW(MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR)
        };
        char::from_u32(letter)
    })
}
