// A double click must not open a console.
#![cfg_attr(feature = "desktop", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(all(windows, feature = "desktop"))]
    join_parents_console();
    pixel_snake::cli::main()
}

/// So that subcommands still print. Redirected streams stay as they are, and with no such console
/// nothing happens.
#[cfg(all(windows, feature = "desktop"))]
#[expect(unsafe_code, reason = "the standard library has no way to do this")]
fn join_parents_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes only a number, and no other thread is running yet.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
