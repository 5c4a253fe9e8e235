/** The first screen, for someone who has no table yet. */

import { showBlocks } from "./blocks.js";
import { byId, element } from "./dom.js";
import { msg } from "./messages.js";
import { showNote } from "./overlays.js";

/** Lobbies that others open are listed as they come. */
const REFRESH_MS = 1500;
const UNREACHABLE = msg("I can't reach the bot. Is it still running?");

/**
 * @param {string} ticket Tells the server who this is.
 * @param {...Node} footer
 * @returns {Promise<string>} The key to the table that they pick.
 */
export function chooseTable(ticket, ...footer) {
  const blocks = element("div", { class: "blocks" });
  byId("offline").hidden = true;
  byId("notices").replaceChildren(blocks, ...footer);
  byId("stage").parentElement?.classList.add("boardless");

  return new Promise((resolve) => {
    let isPressing = false;
    const timer = setInterval(refresh, REFRESH_MS);
    void refresh();

    async function refresh() {
      const answer = await ask(ticket, "");
      showBlocks(blocks, answer.blocks ?? [{ type: "text", text: answer.reason }], press);
    }

    /** @param {string} control */
    async function press(control) {
      if (isPressing) return;
      isPressing = true;
      const { key, reason } = await ask(ticket, control);
      isPressing = Boolean(key);
      if (!key) return showNote([{ type: "text", text: reason }], press);
      clearInterval(timer);
      byId("notices").replaceChildren();
      resolve(key);
    }
  });
}

/**
 * @param {string} ticket
 * @param {string} control
 */
async function ask(ticket, control) {
  try {
    const body = JSON.stringify({ ticket, control });
    return await (await fetch(`welcome${location.search}`, { method: "POST", body })).json();
  } catch {
    return { reason: UNREACHABLE };
  }
}
