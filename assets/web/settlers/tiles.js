/** Tiles in the colour of their resource, with its mark, and the piles that they come from. */

import { element, spoken } from "../dom.js";
import { msg } from "../messages.js";
import { tile } from "../tiles.js";
import { resourceOf } from "./game.js";

/** @import { Pile } from "./sent.js" */

/**
 * @template {HTMLElement} T
 * @param {Pile[]} piles
 * @param {T} plain
 */
export function coloured(piles, plain) {
  const resource = resourceOf(piles, plain.textContent ?? "");
  plain.dataset.group = String(resource);
  if (plain.matches("button")) plain.setAttribute("aria-description", piles[resource].name);
  return plain;
}

/**
 * Tiles that are only for reading.
 * @param {Pile[]} piles
 * @param {string} letters
 */
export function tileRow(piles, letters) {
  const tiles = [...letters].map((letter) => coloured(piles, tile(letter)));
  const label = [...letters].join(" ") || msg("no tiles");
  return element("div", { class: "tile-row", role: "img", "aria-label": label }, ...tiles);
}

/**
 * A pile's mark, count, name and letters.
 * @param {Pile} pile
 */
function pileFace({ resource, name, letters, count, isLow }) {
  return [
    element("span", { class: "tile chip", "data-group": String(resource) }),
    spoken(name),
    element("b", { class: isLow ? "low" : "" }, isLow ? `${count}!` : String(count)),
    element("span", { class: "name", "aria-hidden": "true" }, name),
    element("span", { class: "letters" }, letters),
  ];
}

/** @param {Pile[]} piles */
export function pileCards(piles) {
  return piles.map((pile) => element("span", { class: "pile" }, ...pileFace(pile)));
}

/**
 * @param {Pile} pile
 * @param {() => void} onPress
 */
export function pileButton(pile, onPress) {
  const looks = { type: "button", class: "pile", "aria-pressed": "false" };
  const made = element("button", looks, ...pileFace(pile));
  made.addEventListener("click", onPress);
  return made;
}
