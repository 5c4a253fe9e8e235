/** What the cards and titles are called. The server sends only their codes. */

import { msg } from "../messages.js";

export const CARDS = {
  Knight: msg("Knight"),
  "Victory Point": msg("Victory Point"),
  "Road Building": msg("Road Building"),
  "Year of Plenty": msg("Year of Plenty"),
  Monopoly: msg("Monopoly"),
};

export const TITLES = {
  "Longest Road": { full: msg("Longest Road"), short: msg("Road") },
  "Largest Army": { full: msg("Largest Army"), short: msg("Army") },
};
