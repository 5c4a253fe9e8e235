/** Line icons, drawn on a square of 24. Phones' fonts differ too much for symbols to stand in. */

import { button, svg } from "./dom.js";

const SPEAKER = "M4 9h4l5-4v14l-5-4H4z";
const PATHS = {
  sound: `${SPEAKER}M16.5 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12`,
  muted: `${SPEAKER}M17 9.5l5 5m0-5l-5 5`,
  menu: "M4 6h16M4 12h16M4 18h16",
  tick: "M5 13l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  sort: "M4 6h6M4 12h11M4 18h16",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  turn: "M4 6h8a5 5 0 0 1 5 5v9M12 15l5 5 5-5",
  backspace: "M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5l-5 5",
  word: "M2 8h20v8H2zM8.7 8v8M15.3 8v8",
  block: "M3 3h18v6h-6v12H9V9H3zM9 3v6h6V3M9 15h6",
  down: "M12 3v12M7 10l5 5 5-5M4 20h16",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "symbol", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label For a screen reader.
 * @param {() => void} onPress
 */
export function iconButton(name, label, onPress) {
  const made = button("", onPress, "icon");
  made.ariaLabel = made.title = label;
  made.append(icon(name));
  return made;
}
