/** Short sounds, made on the spot, and the buzz that goes with some. One switch mutes the sounds. */

import { remembered } from "./dom.js";
import { icon } from "./icons.js";

/** Each note is a pitch in hertz and a length in seconds. */
const SOUNDS = {
  click: [[330, 0.04]],
  refusal: [[150, 0.15]],
  alert: [
    [523, 0.09],
    [784, 0.18],
  ],
  fanfare: [
    [523, 0.12],
    [659, 0.12],
    [784, 0.12],
    [1047, 0.35],
  ],
};

/** @type {AudioContext | null} */
let audio = null;
let muted = remembered("localStorage", "muted") === "true";

/** @param {HTMLElement} control */
export function makeSoundSwitch(control) {
  const show = () => {
    control.replaceChildren(icon(muted ? "muted" : "sound"));
    control.setAttribute("aria-pressed", String(!muted));
  };
  control.addEventListener("click", () => {
    muted = !muted;
    remembered("localStorage", "muted", String(muted));
    show();
  });
  show();
  // A browser allows sound only once someone has touched the page.
  for (const name of ["pointerup", "keydown"]) {
    addEventListener(name, () => void (audio ??= new AudioContext()).resume());
  }
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!audio) return;
  if (name === "alert" || name === "fanfare") navigator.vibrate?.(80);
  if (muted) return;
  let start = audio.currentTime;
  for (const [pitch, length] of SOUNDS[name]) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop((start += length));
  }
}
