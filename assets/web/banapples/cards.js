/** How a card looks. It follows bot/render/cards.py. */

import { element, svg } from "../dom.js";

/** @import { Fruit } from "./sent.js" */

/** Each fruit's parts, on a square of 24, by the class that colours them. */
const FRUITS = {
  apple: {
    stalk: "M12 8L11 2",
    leaf: "M12.4 4.2C13.5 1 17 .8 19 2.2C18 5 14.5 5.6 12.4 4.2z",
    flesh: "M12 7.2C7 4 2 7 2 13.5S7.5 25 12 22.3C16.5 25 22 20 22 13.5S17 4 12 7.2z",
    shine: "M6.2 11.5v2.2",
  },
  banana: {
    peel: "M18.5 5C18 12 12 16.5 2 17.5L1.7 20C13 25.5 25.5 16 21.3 5z",
    ridge: "M19.8 10C18 16 13 19.3 7 19.5",
    stalk: "M20 5L19.2 1.5",
  },
};
/** By seat. */
const DECK_COLOURS = ["#2868d0", "#8c44b8", "#c85814", "#3c4454"];
/** By seat. A deck has an emblem as well as a colour, for those who can't tell colours apart. */
const EMBLEMS = [
  "M12 3a9 9 0 0 0 0 18a9 9 0 0 0 0-18z",
  "M12 2L23 21H1z",
  "M4 4h16v16H4z",
  "M12 1l3.2 7.4 8 .8-6 5.3 1.7 7.9L12 18.3l-6.9 4.1 1.7-7.9-6-5.3 8-.8z",
];

/**
 * A card whose top strip identifies it, so that it can be fanned.
 * @param {Fruit} fruit
 * @param {number} number
 */
export function fannedCard(fruit, number) {
  const parts = [element("b", {}, String(number)), drawFruit(fruit), drawFruit(fruit)];
  return element("span", { class: `card fanned ${fruit}` }, ...parts);
}

/**
 * A card with a large number, to be read at a glance.
 * @param {Fruit} fruit
 * @param {number} number
 * @param {number} [owner] Adds the band of that seat's deck.
 */
export function boldCard(fruit, number, owner) {
  const parts = [element("b", {}, String(number)), drawFruit(fruit)];
  const band = owner === undefined ? [] : [emblem(owner)];
  return element("span", { class: `card bold ${fruit}` }, ...parts, ...band);
}

/**
 * The colour and emblem of a seat's deck.
 * @param {number} seat
 */
export function emblem(seat) {
  const made = element("span", { class: "emblem" }, picture(svg("path", { d: EMBLEMS[seat] })));
  made.style.background = DECK_COLOURS[seat];
  return made;
}

/** @param {Fruit} fruit */
function drawFruit(fruit) {
  const parts = Object.entries(FRUITS[fruit]);
  return picture(...parts.map(([part, d]) => svg("path", { class: part, d })));
}

/** @param {...SVGElement} paths */
function picture(...paths) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, ...paths);
}
