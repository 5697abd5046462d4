//! Sound, on a thread of its own. The device is open only while it is needed, since an open one
//! keeps the processor awake.

use crate::app::synth::{SAMPLE_RATE, samples};
use crate::app::{Music, MusicPlayer, Sound};
use rodio::buffer::SamplesBuffer;
use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Longer than any sound.
const LINGER: Duration = Duration::from_millis(1500);
/// About 11 ms, of which ALSA queues two. rodio's own choice is four times as much.
const BUFFER_FRAMES: u32 = 512;

enum Message {
    Play(Sound, f32),
    Music(Option<Music>),
    /// While a game runs the device stays open, so that no sound waits for it.
    Ready(bool),
    /// It was unplugged, or another has become the default. A stream does not follow by itself.
    DeviceLost,
}

pub struct Audio {
    messages: Sender<Message>,
    ready: bool,
    music: Option<Music>,
}

impl Audio {
    pub fn spawn() -> Self {
        let (messages, inbox) = mpsc::channel();
        let outbox = messages.clone();
        std::thread::spawn(move || serve(&inbox, &outbox));
        Self { messages, ready: false, music: None }
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        let _ = self.messages.send(Message::Play(sound, volume));
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        if std::mem::replace(&mut self.music, music) != music {
            let _ = self.messages.send(Message::Music(music));
        }
    }

    pub fn keep_ready(&mut self, ready: bool) {
        if std::mem::replace(&mut self.ready, ready) != ready {
            let _ = self.messages.send(Message::Ready(ready));
        }
    }
}

/// With no device, the game is silent. It looks again for each sound, in case one has come.
fn serve(inbox: &Receiver<Message>, outbox: &Sender<Message>) {
    // ALSA would otherwise print a screenful about every device that it cannot find.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let mut sink: Option<MixerDeviceSink> = None;
    let mut is_ready = false;
    let player = Arc::new(Mutex::new(MusicPlayer::default()));
    loop {
        let is_lingering = sink.is_some() && !is_ready;
        match inbox.recv_timeout(if is_lingering { LINGER } else { Duration::MAX }) {
            Ok(Message::Play(sound, volume)) => {
                sink = sink.or_else(|| open(outbox));
                if let Some(sink) = &sink {
                    sink.mixer().add(buffer(samples(sound, volume)));
                }
            }
            Ok(Message::Music(music)) => player.lock().expect("no holder panics").change_to(music),
            Ok(Message::Ready(wanted)) => {
                is_ready = wanted;
                if wanted {
                    sink = sink.or_else(|| open(outbox));
                }
            }
            Ok(Message::DeviceLost) if is_ready => {
                drop(sink.take());
                // The system needs a moment to choose another, and one that fails at once must not spin.
                std::thread::sleep(Duration::from_millis(300));
                sink = open(outbox);
            }
            Ok(Message::DeviceLost) | Err(_) => sink = None,
        }
        if let Some(sink) = &sink {
            start_music(&player, sink);
        }
    }
}

fn buffer(samples: Vec<f32>) -> SamplesBuffer {
    let rate = NonZero::new(SAMPLE_RATE).expect("it is not zero");
    SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples)
}

/// The device asks for one step after another, until there is no music.
fn start_music(player: &Arc<Mutex<MusicPlayer>>, sink: &MixerDeviceSink) {
    // A device holds its own reference until the music ends or the device is closed.
    let is_playing = Arc::strong_count(player) > 1;
    if is_playing || player.lock().is_ok_and(|it| it.is_silent()) {
        return;
    }
    let player = player.clone();
    let steps = std::iter::from_fn(move || Some(buffer(player.lock().ok()?.next_step()?)));
    sink.mixer().add(rodio::source::from_iter(steps));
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

fn open(outbox: &Sender<Message>) -> Option<MixerDeviceSink> {
    if !may_have_sound() {
        return None;
    }
    // A stream that has failed may say so over and over, and once is enough.
    let mut outbox = Some(outbox.clone());
    let on_error = move |error: rodio::cpal::Error| {
        let is_harmless = matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied);
        if let Some(outbox) = outbox.take_if(|_| !is_harmless) {
            let _ = outbox.send(Message::DeviceLost);
        }
    };
    let mut sink = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
        .with_error_callback(on_error)
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    Some(sink)
}
