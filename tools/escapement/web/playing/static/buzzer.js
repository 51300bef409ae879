// The buzzer: a square wave that follows the box's PWM pin.
const DELAY = 0.06; // seconds in hand, so that an uneven link does not upset a tune's rhythm
const BUFFER = 0.04; // seconds of sound made at a time: less would keep the processor awake
const LOUDEST = 0.12;

const grille = document.querySelector("#buzzer");
let audio, wave, volume;
let offset = -Infinity; // from the box's clock to the audio clock

// Browsers allow sound only once the player has touched the page.
function wake() {
  if (!audio) {
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // or a silenced iPhone is mute
    audio = new AudioContext({ latencyHint: BUFFER });
    wave = new OscillatorNode(audio, { type: "square" });
    volume = new GainNode(audio, { gain: 0 });
    wave.connect(volume).connect(audio.destination);
    wave.start();
  }
  audio.resume();
}
for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, wake, true);

// Each change is [milliseconds on the box, hertz, loudness from 0 to 1].
export function play(changes) {
  grille.classList.toggle("sounding", changes.at(-1)[2] > 0);
  if (!audio) return;
  const wait = changes[0][0] / 1000 + offset - audio.currentTime;
  if (wait < 0 || wait > 6 * DELAY) {
    offset = audio.currentTime + DELAY - changes[0][0] / 1000;
    for (const each of [wave.frequency, volume.gain]) each.cancelScheduledValues(audio.currentTime + DELAY);
  }
  for (const [ms, hz, loudness] of changes) {
    const when = ms / 1000 + offset;
    if (hz) wave.frequency.setValueAtTime(hz, when);
    volume.gain.setTargetAtTime(loudness * LOUDEST, when, 0.002);
  }
}

export function hush() {
  grille.classList.remove("sounding");
  volume?.gain.cancelScheduledValues(0).setValueAtTime(0, audio.currentTime);
}
