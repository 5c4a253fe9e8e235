/** The server's time of day, and countdowns that keep themselves up to date. */

import { element, setText } from "./dom.js";
import { msg, plural } from "./messages.js";

let serverIsAheadBy = 0;

/** @param {number} unixTime */
export function setServerTime(unixTime) {
  serverIsAheadBy = unixTime - Date.now() / 1000;
}

/** @param {number} unixTime */
export function secondsUntil(unixTime) {
  return unixTime - Date.now() / 1000 - serverIsAheadBy;
}

/**
 * Reads "in 0:42" or "3:10 ago".
 * @param {number} unixTime
 */
export function countdown(unixTime) {
  return element("time", { "data-at": String(unixTime) }, relative(unixTime));
}

/** @param {number} unixTime */
function relative(unixTime) {
  const left = Math.round(secondsUntil(unixTime));
  const seconds = Math.abs(left);
  const span =
    seconds >= 5400
      ? plural("{count} hour", "{count} hours", { count: Math.round(seconds / 3600) })
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return left >= 0 ? msg("in {span}", { span }) : msg("{span} ago", { span });
}

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    setText(time, relative(Number(time.dataset.at)));
  }
}, 500);
