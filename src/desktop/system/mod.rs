//! What the window has to say to each system, and hear from it.

use crate::app::Input;
use crate::signals::stop_signal;
use anyhow::{Context, Result};
use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::window::{Icon, Window, WindowAttributes};

pub fn event_loop() -> Result<EventLoop<Input>> {
    #[cfg(target_os = "linux")]
    check_keyboard_library()?;
    let event_loop = EventLoop::with_user_event().build().ok();
    event_loop.context(
        "there is no display to open a window on (sim, stats and replay --verify need none)",
    )
}

/// winit panics on X11 without it, and a small system may not have it.
#[cfg(target_os = "linux")]
fn check_keyboard_library() -> Result<()> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
    anyhow::ensure!(
        !is_x11 || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        "the window needs libxkbcommon-x11: install it (libxkbcommon-x11-0 on Debian and Ubuntu)"
    );
    Ok(())
}

/// Closes as the window's own button does, so that a game cut short by Ctrl-C or by logging out is
/// kept. If the window does not answer, the process still ends.
pub fn close_on_signal(proxy: EventLoopProxy<Input>) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signal = runtime.block_on(async { stop_signal() })?;
    std::thread::spawn(move || {
        runtime.block_on(signal);
        let _ = proxy.send_event(Input::Close);
        std::thread::sleep(std::time::Duration::from_secs(5));
        std::process::exit(1);
    });
    Ok(())
}

pub fn window_attributes() -> WindowAttributes {
    let attributes = Window::default_attributes().with_window_icon(icon());
    // On X11 and Wayland alike, this name ties the window to its desktop entry.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "pixel-snake", "snake");
    attributes
}

fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../assets/icon.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, frame.width, frame.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_can_be_read() {
        assert!(super::icon().is_some());
    }
}
