//! Sound, on a thread of its own. The device is open only while it is needed, since an open one
//! keeps the processor awake.

use super::synth::{SAMPLE_RATE, samples};
use crate::app::Sound;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// Longer than any sound.
const LINGER: Duration = Duration::from_millis(900);

enum Message {
    Play(Sound, f32),
    /// While a game runs the device stays open, so that no sound waits for it.
    Ready(bool),
}

pub struct Audio {
    messages: Sender<Message>,
    ready: bool,
}

impl Audio {
    pub fn spawn() -> Self {
        let (messages, inbox) = mpsc::channel();
        std::thread::spawn(move || serve(&inbox));
        Self { messages, ready: false }
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        let _ = self.messages.send(Message::Play(sound, volume));
    }

    pub fn keep_ready(&mut self, ready: bool) {
        if std::mem::replace(&mut self.ready, ready) != ready {
            let _ = self.messages.send(Message::Ready(ready));
        }
    }
}

/// With no device, the game is silent. It looks again for each sound, in case one has come.
fn serve(inbox: &Receiver<Message>) {
    // ALSA would otherwise print a screenful about every device that it cannot find.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let (mut sink, mut ready): (Option<MixerDeviceSink>, bool) = (None, false);
    loop {
        let message = match sink {
            Some(_) if !ready => inbox.recv_timeout(LINGER).ok(),
            _ => inbox.recv().ok(),
        };
        match message {
            Some(Message::Play(sound, volume)) => {
                sink = sink.or_else(open);
                let rate = NonZero::new(SAMPLE_RATE).expect("it is not zero");
                sink.iter().for_each(|sink| {
                    sink.mixer().add(SamplesBuffer::new(
                        NonZero::<u16>::MIN,
                        rate,
                        samples(sound, volume),
                    ))
                });
            }
            Some(Message::Ready(wanted)) => {
                (ready, sink) = (wanted, sink.or_else(|| wanted.then(open)?))
            }
            None if sink.take().is_none() => return,
            None => {}
        }
    }
}

/// With no card, server or configuration, ALSA would probe 32 cards for every sound, which also
/// overruns device emulators such as umockdev.
fn may_have_sound() -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    let has = |folder: Option<PathBuf>, name: &str| {
        folder.is_some_and(|folder| folder.join(name).exists())
    };
    !cfg!(target_os = "linux")
        || ["ALSA_CONFIG_PATH", "PULSE_SERVER"].into_iter().any(is_set)
        || ["dev/snd", "etc/asound.conf"].into_iter().any(|name| has(Some("/".into()), name))
        || ["pulse", "pipewire-0"].into_iter().any(|name| has(dirs::runtime_dir(), name))
        || has(dirs::home_dir(), ".asoundrc")
}

fn open() -> Option<MixerDeviceSink> {
    may_have_sound().then_some(())?;
    let mut sink = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_error_callback(|_| {})
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    Some(sink)
}
