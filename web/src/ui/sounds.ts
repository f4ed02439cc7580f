// The sounds, synthesised: wood is a burst of filtered noise, and a signal is a few soft notes.

import { sound } from "../browser/preferences";

/** Each knock is its delay in seconds and its pitch in hertz. */
const KNOCKS = {
  move: [[0, 620]],
  capture: [
    [0, 1300],
    [0.055, 540],
  ],
  check: [
    [0, 620],
    [0.09, 1900],
  ],
  dice: [
    [0, 2300],
    [0.06, 1800],
    [0.14, 2600],
    [0.2, 2000],
    [0.31, 2400],
  ],
  tile: [
    [0, 1700],
    [0.02, 900],
  ],
  slide: [[0, 330]],
} as const;

const TUNES = {
  start: [392, 523],
  invitation: [523, 784, 659],
  turn: [587],
  offer: [659, 587],
  low: [880, 880, 880],
  win: [523, 659, 784, 1047],
  end: [523, 392],
} as const;

export type Knock = keyof typeof KNOCKS;
export type Tune = keyof typeof TUNES;

/** A sound that the browser holds back for longer is dropped, or all would come at once with the next tap. */
const LATE_MS = 500;

let context: AudioContext | undefined;

async function audio(): Promise<AudioContext | null> {
  if (sound.value === "off" || navigator.userActivation?.hasBeenActive === false) return null;
  context ??= new AudioContext();
  const asked = Date.now();
  if (context.state !== "running") await context.resume().catch(() => {});
  return context.state === "running" && Date.now() - asked < LATE_MS ? context : null;
}

// Safari lets sound begin only inside a tap or a key press, and stops it again for a call or a locked screen.
for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, audio);

function fading(out: AudioContext, at: number, volume: number, seconds: number): GainNode {
  const envelope = new GainNode(out, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.002);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  envelope.connect(out.destination);
  return envelope;
}

export async function knock(name: Knock, after = 0): Promise<void> {
  const out = await audio();
  if (!out) return;
  const buffer = out.createBuffer(1, out.sampleRate / 8, out.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  for (const [delay, frequency] of KNOCKS[name]) {
    const at = out.currentTime + after + delay;
    const noise = new AudioBufferSourceNode(out, { buffer });
    noise
      .connect(new BiquadFilterNode(out, { type: "bandpass", frequency, Q: 5 }))
      .connect(fading(out, at, 110 / Math.sqrt(frequency), 0.11));
    noise.start(at);
  }
}

export async function chime(name: Tune): Promise<void> {
  const out = await audio();
  if (!out) return;
  for (const [index, frequency] of TUNES[name].entries()) {
    const at = out.currentTime + 0.1 + index * 0.12;
    const note = new OscillatorNode(out, { type: "triangle", frequency });
    note.connect(fading(out, at, 0.16, 0.5));
    note.start(at);
    note.stop(at + 0.5);
  }
}
