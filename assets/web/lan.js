/** The demo's way in from a phone. The QR code's secret and a name get it a ticket. */

import { openDemo } from "./demo-page.js";
import { byId, remembered } from "./dom.js";
import { enter } from "./guest.js";
import { showOnly } from "./page.js";

if (location.hash.startsWith("#guest=")) {
  byId("sound").hidden = true;
  addEventListener("hashchange", () => location.reload());
  enter().then(
    (ticket) => {
      remembered("localStorage", "visitor", ticket);
      history.replaceState(null, "", location.pathname + location.search);
      openDemo(ticket);
    },
    (error) => showOnly(error.message),
  );
} else {
  openDemo(remembered("localStorage", "visitor") ?? "");
}
