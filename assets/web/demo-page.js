/** The demo's page. It gets a key from a welcome screen, where the bot would send a link. */

import { byId, element } from "./dom.js";
import { icon } from "./icons.js";
import { msg } from "./messages.js";
import { chooseTable } from "./welcome.js";

/**
 * @param {string} ticket Tells the server who this is.
 * @param {...Node} footer For the welcome screen.
 */
export function openDemo(ticket, ...footer) {
  document.body.classList.add("no-discord");
  if (location.hash.length > 1) {
    const home = element(
      "a",
      { href: "./", class: "home", "aria-label": msg("All games") },
      icon("previous"),
    );
    document.querySelector("header")?.prepend(home);
    void import("./main.js");
  } else {
    byId("sound").hidden = true;
    addEventListener("hashchange", () => location.reload());
    void chooseTable(ticket, ...footer).then((key) => (location.hash = key));
  }
}
