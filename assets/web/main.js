/** Find the key, from the link, as a guest or by signing in inside Discord, and open the table. */

import { byId } from "./dom.js";
import { msg } from "./messages.js";
import { Page, showOnly } from "./page.js";
import { makeSoundSwitch } from "./sound.js";

async function findKey() {
  if (new URLSearchParams(location.search).has("frame_id")) {
    return (await import("./activity.js")).signIn();
  }
  if (location.hash.startsWith("#guest=")) {
    document.body.classList.add("no-discord");
    return (await import("./guest.js")).enter();
  }
  if (location.hash.length > 1) return location.hash.slice(1);
  throw new Error(msg("This page needs your private link. Type /live in Discord to get it."));
}

makeSoundSwitch(byId("sound"));
// Opening another link in this tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
findKey().then(
  (key) => new Page(key),
  (error) => showOnly(error.message),
);
