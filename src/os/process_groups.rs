//! Each child leads a process group, so that whatever it has started ends with it. The groups are
//! killed as this program ends, whether that is by `exit` or by a signal that it can catch.

#![expect(unsafe_code, reason = "the standard library cannot signal a group, or run code at exit")]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Once;
use std::sync::atomic::{AtomicI32, Ordering};

/// Eight seats on each of 1,024 threads. A signal handler can take no lock, so each has a slot, with 0 for none.
static GROUPS: [AtomicI32; 8192] = [const { AtomicI32::new(0) }; 8192];

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static GUARD: Once = Once::new();
    GUARD.call_once(guard);
    let child = command.process_group(0).spawn()?;
    exchange(0, child.id() as i32);
    Ok(child)
}

/// Only once, since its number may then be given to another.
pub fn kill(leader: u32) {
    if exchange(leader as i32, 0) {
        // SAFETY: it only sends a signal.
        unsafe { libc::killpg(leader as i32, libc::SIGKILL) };
    }
}

/// Returns whether a slot had `old`.
fn exchange(old: i32, new: i32) -> bool {
    GROUPS
        .iter()
        .any(|slot| slot.compare_exchange(old, new, Ordering::SeqCst, Ordering::SeqCst).is_ok())
}

extern "C" fn kill_all() {
    for slot in &GROUPS {
        let leader = slot.swap(0, Ordering::SeqCst);
        if leader != 0 {
            // SAFETY: it only sends a signal, which a signal handler may do.
            unsafe { libc::killpg(leader, libc::SIGKILL) };
        }
    }
}

extern "C" fn kill_all_and_die(signal: libc::c_int) {
    kill_all();
    // SAFETY: a signal handler may call both.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

fn guard() {
    // SAFETY: both functions last as long as the process. All zeros is a valid `sigaction`, and with
    // no new action the call only fills it in.
    unsafe {
        libc::atexit(kill_all);
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
            let mut current: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut current);
            // The window has handlers of its own, which lead to `exit`.
            if current.sa_sigaction == libc::SIG_DFL {
                libc::signal(
                    signal,
                    kill_all_and_die as extern "C" fn(libc::c_int) as libc::sighandler_t,
                );
            }
        }
    }
}
