/** The demo's way in. It gets a key from a welcome screen, where the bot would send a link. */

import { byId, element, remembered } from "./dom.js";
import { icon } from "./icons.js";
import { msg } from "./messages.js";
import { chooseTable } from "./welcome.js";

/** A tab stays the same person for as long as it is open. */
function ticket() {
  const known = remembered("sessionStorage", "visitor");
  return known ?? String(remembered("sessionStorage", "visitor", String(Math.random())));
}

document.body.classList.add("demo");
if (location.hash.length > 1) {
  const home = element(
    "a",
    { href: "./", class: "home", "aria-label": msg("All games") },
    icon("previous"),
  );
  document.querySelector("header")?.prepend(home);
  void import("./main.js");
} else {
  const chat = element(
    "a",
    { href: "chat" },
    msg("See how it plays in chat, in a simulated Discord"),
  );
  byId("sound").hidden = true;
  addEventListener("hashchange", () => location.reload());
  void chooseTable(ticket(), chat).then((key) => (location.hash = key));
}
