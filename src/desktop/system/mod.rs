//! What the window has to say to each system, and hear from it.

#[cfg(any(target_os = "linux", windows))]
mod key_labels;
mod screen_saver;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use screen_saver::KeepAwake;

use crate::app::{Input, TextEdit};
use crate::os::signals::stop_signal;
use crate::store::Notice;
use anyhow::{Context, Result};
use winit::event_loop::{EventLoop, EventLoopProxy};
use winit::window::{Icon, Window, WindowAttributes};

pub fn event_loop() -> Result<EventLoop<Input>> {
    #[cfg(target_os = "linux")]
    check_keyboard_library()?;
    #[cfg(windows)]
    windows::close_own_console();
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

/// On Linux, what has been copied can be pasted for only as long as this is kept.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns what to tell the player.
    pub fn copy(&mut self, text: String) -> Notice {
        let copied = arboard::Clipboard::new().and_then(|it| self.0.insert(it).set_text(text));
        match copied {
            Ok(()) => Notice::new("Copied", "Paste it wherever you like."),
            Err(error) => Notice::new("It could not be copied", error),
        }
    }
}

/// Sends the clipboard's text. Its owner may be slow to answer, so a thread waits for it.
pub fn paste(proxy: EventLoopProxy<Input>) {
    std::thread::spawn(move || {
        if let Ok(text) = arboard::Clipboard::new().and_then(|mut it| it.get_text()) {
            let _ = proxy.send_event(Input::Text(TextEdit::Paste(text)));
        }
    });
}

/// Sends what is printed on each key. On macOS that is learned only as keys are pressed.
pub fn send_key_labels(proxy: EventLoopProxy<Input>) {
    let send = move |labels: Vec<Input>| {
        for label in labels {
            let _ = proxy.send_event(label);
        }
    };
    cfg_select! {
        // On a thread, since Xwayland may have to start first.
        target_os = "linux" => {
            std::thread::spawn(move || x11::X11::connect()?.key_labels().map(send));
        }
        windows => send(windows::key_labels()),
        _ => send(Vec::new()),
    }
}

/// Tells whether a window is in full screen, whoever put it there.
pub struct FullscreenWatcher {
    #[cfg(target_os = "linux")]
    x11: Option<(x11::X11, u32)>,
}

impl FullscreenWatcher {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn new(window: &Window) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: x11::window_id(window).and_then(|id| Some((x11::X11::connect()?, id))),
        }
    }

    /// `None` if there is no window manager to say.
    pub fn is_fullscreen(&self, window: &Window) -> Option<bool> {
        #[cfg(target_os = "linux")]
        if let Some((x11, id)) = &self.x11 {
            return x11.is_fullscreen(*id);
        }
        Some(window.fullscreen().is_some())
    }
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
    let file = std::io::Cursor::new(include_bytes!("../../../assets/icon.png"));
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
