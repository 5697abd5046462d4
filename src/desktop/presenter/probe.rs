//! Looking for a GPU from another process. Mesa's emulated one takes 70 MiB once it has been looked
//! at, and never gives them back. A driver that crashes or hangs as it loads does no harm there either.

use anyhow::{Result, ensure};
use pixels::wgpu;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The hidden subcommand that runs [`probe_gpu`].
pub const GPU_PROBE_COMMAND: &str = "probe-gpu";
/// A laptop's second GPU can take a couple of seconds to wake.
const PATIENCE: Duration = Duration::from_secs(4);

/// Fails unless the GPU that `pixels` would choose is a real one.
pub fn probe_gpu() -> Result<()> {
    let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor::from_env_or_default());
    let adapter = wgpu::util::initialize_adapter_from_env_or_default(&instance, None);
    let kind = pollster::block_on(adapter)?.get_info().device_type;
    ensure!(kind != wgpu::DeviceType::Cpu, "the GPU is emulated");
    Ok(())
}

pub(super) fn finds_real_gpu() -> bool {
    let spawned = std::env::current_exe().and_then(|program| {
        Command::new(program).arg(GPU_PROBE_COMMAND).stderr(Stdio::null()).spawn()
    });
    let Ok(mut child) = spawned else { return false };
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Ok(Some(status)) = child.try_wait() {
            return status.success();
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let _ = child.kill();
    false
}
