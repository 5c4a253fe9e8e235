/** The demo's way in on its own computer, where each tab is a person. */

import { openDemo } from "./demo-page.js";
import { element, remembered } from "./dom.js";
import { msg } from "./messages.js";

/** A tab stays the same person for as long as it is open. */
function ticket() {
  const known = remembered("sessionStorage", "visitor");
  return known ?? String(remembered("sessionStorage", "visitor", String(Math.random())));
}

openDemo(
  ticket(),
  element("a", { href: "chat" }, msg("See how it plays in chat, in a simulated Discord")),
);
