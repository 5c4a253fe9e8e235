/** What comes over the board for a while: a note, a banner or a dialog. */

import { showBlocks } from "./blocks.js";
import { byId, element } from "./dom.js";
import { moveShieldInto } from "./double-tap.js";
import { iconButton } from "./icons.js";
import { msg } from "./messages.js";

/** @import { Block } from "./sent.js" */
/** @import { Press } from "./blocks.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const BANNER_MS = 1300;
let noteTimer = 0;

dialog.addEventListener("click", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isInside = left < event.x && event.x < right && top < event.y && event.y < bottom;
  if (event.target === dialog && !isInside) closeDialog();
});

// Keys are the dialog's while it is open, and never reach the board behind it.
addEventListener(
  "keydown",
  (event) => {
    if (dialog.open && !dialog.contains(/** @type {Node} */ (event.target)))
      event.stopPropagation();
  },
  { capture: true },
);
dialog.addEventListener("keydown", (event) => event.stopPropagation());

/**
 * @param {string} title
 * @param {Node} content
 */
export function showDialog(title, content) {
  dialog.setAttribute("aria-label", title || msg("Details"));
  const top = element("div", { class: "heading" }, iconButton("close", msg("Close"), closeDialog));
  if (title) top.prepend(element("h2", {}, title));
  top.querySelector("button")?.classList.add("once");
  moveShieldInto(document.body);
  dialog.replaceChildren(top, content);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  moveShieldInto(dialog);
  dialog.querySelector("input")?.focus();
}

export function closeDialog() {
  dialog.close();
  moveShieldInto(document.body);
}

/** The open form's place for a refusal, if a form is open. */
export function formAlert() {
  return dialog.open ? dialog.querySelector("form [role=alert]") : null;
}

/**
 * One with buttons stays until it is closed or replaced. Any other goes once it has been read.
 * @param {Block[]} blocks
 * @param {Press} press
 */
export function showNote(blocks, press) {
  clearTimeout(noteTimer);
  if (blocks.length === 0) return byId("note").replaceChildren();
  const content = element("div", { class: "blocks" });
  const close = () => showNote([], press);
  showBlocks(content, blocks, press);
  byId("note").replaceChildren(content, iconButton("close", msg("Close"), close));
  if (blocks.every((block) => "text" in block)) {
    noteTimer = setTimeout(close, 2500 + 50 * (content.textContent ?? "").length);
  }
}

/**
 * @param {string} headline
 * @param {string} detail
 */
export function showBanner(headline, detail) {
  const banner = element("div", { class: "banner" }, element("b", {}, headline), detail);
  document.querySelector(".banner")?.remove();
  byId("stage").after(banner);
  setTimeout(() => banner.remove(), BANNER_MS);
}

/** @param {string} text */
export function say(text) {
  const line = byId("speech").appendChild(element("p", {}, text));
  setTimeout(() => line.remove(), 5000);
}
