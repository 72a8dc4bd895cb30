// Every sound is made here, from tones and noise. A browser allows none before the first tap or key.

import { isOn, pace } from "./preferences.js";

/** @type {{ context: AudioContext, out: AudioNode, whiteNoise: AudioBuffer } | null} */
let audio = null;

for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!isOn("sound") || !window.AudioContext) return;
    audio ??= createAudio();
    if (audio.context.state !== "running") audio.context.resume().catch(() => {}); // a machine without a loudspeaker plays on in silence
  });
}

function createAudio() {
  const context = new AudioContext();
  const out = new GainNode(context, { gain: 0.5 });
  out.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const whiteNoise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  whiteNoise.getChannelData(0).set(Array.from({ length: whiteNoise.length }, () => 2 * Math.random() - 1));
  return { context, out, whiteNoise };
}

/** @typedef {{ at?: number, lasts: number, from: number, to?: number, loud: number }} Note seconds and hertz */

/** Starts a source, slides its pitch and lets it die away.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} last @param {AudioParam} pitch @param {Note} note */
function playNote(source, last, pitch, { at = 0, lasts, from, to = from, loud }) {
  if (!audio) return;
  const [start, gain] = [audio.context.currentTime + at, new GainNode(audio.context, { gain: 0 })];
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + lasts);
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + 0.006);
  gain.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  last.connect(gain).connect(audio.out);
  source.start(start);
  source.stop(start + lasts);
}

/** @param {OscillatorType} type @param {Note} note */
function tone(type, note) {
  if (!audio) return;
  const source = new OscillatorNode(audio.context, { type });
  playNote(source, source, source.frequency, note);
}

/** @param {BiquadFilterType} type @param {Note} note */
function noise(type, note) {
  if (!audio) return;
  const source = new AudioBufferSourceNode(audio.context, { buffer: audio.whiteNoise, loop: true });
  const filter = new BiquadFilterNode(audio.context, { type, Q: 1.2 });
  playNote(source, source.connect(filter), filter.frequency, note);
}

/** A tune, in semitones from the D above middle C. Its last note rings on.
 * @param {number[]} notes @param {number} beat */
function tune(notes, beat, loud = 0.3) {
  for (const [n, semitones] of notes.entries()) {
    const note = { at: n * beat, lasts: beat * (n === notes.length - 1 ? 6 : 2), from: 293.7 * 2 ** (semitones / 12) };
    tone("triangle", { ...note, loud });
    tone("sine", { ...note, from: note.from * 2, loud: loud / 4 });
  }
}

/** @param {number[]} times @param {Omit<Note, "at">} note */
function knocks(times, note) {
  for (const at of times) noise("bandpass", { ...note, at, from: note.from * (0.85 + 0.3 * Math.random()) });
}

/** @param {number} lasts @param {number} pitch */
function bang(lasts, pitch) {
  noise("lowpass", { lasts, from: pitch * 25, to: pitch, loud: 0.9 });
  tone("sine", { lasts: lasts / 2, from: pitch, to: 35, loud: 0.8 });
}

const SOUNDS = {
  tap: () => tone("sine", { lasts: 0.06, from: 620, to: 440, loud: 0.2 }),
  turn: () => tune([12, 19], 0.09, 0.16),
  bell: () => tune([24, 24], 0.22, 0.35),
  tick: () => knocks([0], { lasts: 0.04, from: 1800, loud: 0.6 }),
  chirp: () => tone("sine", { lasts: 0.09, from: 880, to: 1320, loud: 0.12 }),
  dice: () => knocks([0, 0.06, 0.14, 0.2, 0.29], { lasts: 0.05, from: 2300, loud: 0.9 }),
  step: () => knocks([0], { lasts: 0.07, from: 520, loud: 0.7 }),
  leap: () => tone("sine", { lasts: 0.25, from: 260, to: 700, loud: 0.25 }),
  fall: () => tone("sine", { lasts: 0.55, from: 900, to: 160, loud: 0.25 }),
  splash: () => noise("bandpass", { lasts: 0.55, from: 2600, to: 500, loud: 0.9 }),
  ripple: () => knocks([0, 0.18, 0.36], { lasts: 0.3, from: 900, to: 1500, loud: 0.3 }),
  pistol: () => bang(0.3, 190),
  mortar: () => bang(1, 95),
  thud: () => tone("sine", { lasts: 0.22, from: 170, to: 55, loud: 0.9 }),
  whistle: () => tone("sine", { lasts: 0.3, from: 2400, to: 900, loud: 0.1 }),
  splinters: () => knocks([0, 0.04, 0.1, 0.13, 0.22, 0.3], { lasts: 0.12, from: 1100, loud: 1 }),
  spade: () => knocks([0, 0.2], { lasts: 0.16, from: 1500, to: 400, loud: 0.8 }),
  loot: () => tune([19, 24, 28], 0.06, 0.2),
  fanfare: () => tune([0, 4, 7, 12, 7, 12, 16], 0.11),
  alarm: () => tune([14, 14, 14, 14], 0.16, 0.25),
  triumph: () => tune([7, 12, 12, 14, 16, 12, 19, 16, 14, 12], 0.15),
  lament: () => tune([7, 5, 3, 2, -5], 0.26),
};

/** What is skipped is not heard either.
 * @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (pace.watched) alertSound(name);
}

/** For what needs his attention: it is heard at any speed, and from a hidden tab.
 * @param {keyof typeof SOUNDS} name */
export function alertSound(name) {
  if (isOn("sound") && audio?.context.state === "running") SOUNDS[name]();
}
