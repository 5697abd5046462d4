// Playing the samples that the game makes.

const SAMPLE_RATE = 44100;
/** How much music is kept ready, and how often it is topped up. */
const AHEAD_SECONDS = 0.2;
const TOP_UP_MS = 60;
/** Longer than any sound. A device that is left running keeps a phone's processor awake. */
const LINGER_MS = 3000;

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;
let musicTimer = 0;
let musicEnd = 0;

/** A browser lets sound start only during a press. */
export function wakeSound() {
  audio ??= new AudioContext();
  // It is refused while a phone has a call, and is asked for again by the next sound.
  if (audio.state !== "running") audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio?.suspend(), LINGER_MS);
  return audio;
}

/**
 * @param {Float32Array} samples
 * @param {number} when On the device's clock.
 */
function playAt(samples, when) {
  const device = wakeSound();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(device, { buffer });
  source.connect(device.destination);
  source.start(when);
}

/** @type {Host["playSound"]} */
export function playSound(samples) {
  // Sounds that were refused would otherwise all play at the first press.
  if (audio || navigator.userActivation?.hasBeenActive) playAt(samples, 0);
}

/** @param {Shell} shell */
export function followMusic(shell) {
  if (musicTimer || !audio || !shell.hasMusic()) return;
  const now = wakeSound().currentTime;
  musicEnd = Math.max(musicEnd, now);
  while (musicEnd < now + AHEAD_SECONDS) {
    const samples = shell.nextMusic();
    if (!samples) break;
    playAt(samples, musicEnd);
    musicEnd += samples.length / SAMPLE_RATE;
  }
  musicTimer = setTimeout(() => {
    musicTimer = 0;
    followMusic(shell);
  }, TOP_UP_MS);
}
