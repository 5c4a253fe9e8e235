/** The demo's way in. It gets a key from a welcome screen, where the bot would send a link. */

import { showBlocks } from "./blocks.js";
import { byId, element } from "./dom.js";
import { icon } from "./icons.js";
import { showNote } from "./overlays.js";

const REFRESH_MS = 1000;

/** @param {string} control */
async function press(control) {
  const response = await fetch("welcome", { method: "POST", body: control });
  const text = await response.text();
  if (response.ok) location.hash = text;
  else showNote([{ text }], press);
}

function showWelcome() {
  const blocks = element("div", { class: "blocks" });
  const chat = element("a", { href: "chat" }, "See how it plays in chat, in a simulated Discord");
  byId("offline").hidden = byId("sound").hidden = true;
  byId("notices").append(blocks, chat);
  byId("stage").parentElement?.classList.add("boardless");
  addEventListener("hashchange", () => location.reload());
  // Lobbies that other tabs open are listed as they come.
  const refresh = async () => showBlocks(blocks, await (await fetch("welcome")).json(), press);
  setInterval(refresh, REFRESH_MS);
  void refresh();
}

if (location.hash.length > 1) {
  const home = element(
    "a",
    { href: "./", class: "home", "aria-label": "All games" },
    icon("previous"),
  );
  document.querySelector("header")?.prepend(home);
  void import("./main.js");
} else showWelcome();
