/** A double tap on a button acts once, even if the first tap puts another button in its place. */

import { element } from "./dom.js";

export const DOUBLE_TAP_MS = 400;

/** It takes the second tap. */
const shield = element("div", { class: "shield" });
let timer = 0;

addEventListener(
  "click",
  (event) => {
    const pressed = /** @type {Element} */ (event.target).closest?.(".blocks button, .once");
    // A keyboard's click has no `detail`.
    if (!pressed || event.detail === 0) return;
    shield.style.translate = `${event.clientX}px ${event.clientY}px`;
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
  },
  { capture: true },
);

/**
 * An open dialog is above everything that is outside it.
 * @param {Element} parent
 */
export function moveShieldInto(parent) {
  if (shield.isConnected) parent.append(shield);
}
