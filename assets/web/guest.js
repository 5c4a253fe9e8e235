/** The way in for someone with a link for guests. They give a name, and get a key. */

import { drawForm } from "./blocks.js";
import { byId, remembered } from "./dom.js";
import { msg } from "./messages.js";

/** @typedef {{key?: string, form?: import("./sent.js").Form, reason?: string}} Answer */

/**
 * The browser keeps the key, so that a reload or another scan of the code finds the same seat.
 * @returns {Promise<string>} The key. It rejects with the reason why there is none.
 */
export async function enter() {
  const link = location.hash;
  const secret = link.slice(link.indexOf("=") + 1);
  /** @param {string} [name] */
  const ask = (name) => post({ secret, name, key: remembered("localStorage", link) ?? "" });
  const { key, form, reason } = await ask();
  if (key) return key;
  if (!form) throw new Error(reason);

  return new Promise((resolve) => {
    let isAsking = false;
    const drawn = drawForm(form, async (_, fields) => {
      if (isAsking) return;
      isAsking = true;
      const answer = await ask(fields?.name);
      isAsking = Boolean(answer.key);
      if (!answer.key)
        return drawn.querySelector("[role=alert]")?.replaceChildren(answer.reason ?? "");
      remembered("localStorage", link, answer.key);
      drawn.remove();
      resolve(answer.key);
    });
    drawn.querySelector("button")?.replaceChildren(msg("Join"));
    byId("offline").hidden = true;
    byId("notices").replaceChildren(drawn);
    byId("stage").parentElement?.classList.add("boardless");
  });
}

/**
 * @param {object} request
 * @returns {Promise<Answer>}
 */
async function post(request) {
  try {
    const body = JSON.stringify(request);
    return await (await fetch(`guest${location.search}`, { method: "POST", body })).json();
  } catch {
    return { reason: msg("I can't reach the bot. Is it still running?") };
  }
}
