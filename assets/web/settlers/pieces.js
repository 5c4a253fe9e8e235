/** Roads, buildings and the robber. Each seat has a mark, as well as its colours in board.css. */

import { svg } from "../dom.js";
import { resourceOf } from "./game.js";
import { endsOf, middleOf, translation } from "./geometry.js";

/** @import { Game, Piece } from "./sent.js" */

/** By seat: a plus, a ring, a cross and two bars. */
const MARKS = [
  "M-9 0H9M0-9V9",
  "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  "M-7-7L7 7M-7 7L7-7",
  "M-9-5H9M-9 5H9",
];
const HOUSE = "M0-26l20 16v27h-40v-27z";
const CITY = "M-24-30h10v8h8v-8H6v8h8v-8h10v47h-48z";
/** How much each tile raises a building. */
const LAYER = 5.5;
const MOST_LAYERS = 10;
const WORD_TILE = 62;

/**
 * @param {number} seat
 * @param {string} item
 */
function house(seat, item) {
  const walls = svg("path", { class: "body", d: item === "city" ? CITY : HOUSE });
  return [walls, svg("path", { class: "mark", d: MARKS[seat] })];
}

/**
 * A small building, to go beside a name or a word.
 * @param {number} seat
 * @param {string} [item]
 */
export function badge(seat, item = "settlement") {
  const looks = { class: "badge", "data-seat": seat, viewBox: "-27 -33 54 54" };
  return svg("svg", { ...looks, "aria-hidden": "true" }, ...house(seat, item));
}

/**
 * A building stands on the tiles of its word, the first letter uppermost.
 * @param {Game} game
 * @param {Piece} piece
 */
export function drawBuilding({ island, piles }, { item, at, owner, word }) {
  const letters = [...word].slice(0, MOST_LAYERS).reverse();
  const foot = 18 + (letters.length * LAYER) / 2;
  const layers = letters.map((letter, height) => {
    const box = { x: -23, y: foot - (height + 1) * LAYER, width: 46, height: LAYER, rx: 2 };
    return svg("rect", { ...box, class: "layer", "data-group": resourceOf(piles, letter) });
  });
  const top = { x: 0, y: foot - letters.length * LAYER - 18 };
  const stack = svg(
    "g",
    {},
    ...layers,
    svg("g", { transform: translation(top) }, ...house(owner, item)),
  );
  const transform = translation(middleOf(island, "corner", at));
  return svg("g", { class: `piece ${item}`, "data-seat": owner, transform }, stack);
}

/**
 * @param {Game} game
 * @param {Piece} piece
 */
export function drawRoad({ island }, { at, owner, word }) {
  const [start, end] = endsOf(island, at);
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const height = word ? 32 : 24;
  const fitted = { y: 10, textLength: 66, lengthAdjust: "spacingAndGlyphs" };
  const road = svg(
    "g",
    {},
    svg("rect", { class: "body", x: -46, y: -height / 2, width: 92, height, rx: 10 }),
    word
      ? svg("text", fitted, word)
      : svg("path", { class: "mark", d: MARKS[owner], transform: "scale(0.75)" }),
  );
  const transform = `${translation(middleOf(island, "edge", at))} rotate(${degrees})`;
  return svg("g", { class: "piece road", "data-seat": owner, transform }, road);
}

/**
 * Shift a road's word away from a building at one of its ends.
 * @param {Element} road
 * @param {{corner: number}[]} ends
 * @param {number[]} builtOn
 */
export function keepWordClear(road, ends, builtOn) {
  const [forward, back] = ends.map(({ corner }) => (builtOn.includes(corner) ? 10 : 0));
  road.querySelector("text")?.setAttribute("x", String(forward - back));
}

/**
 * A piece's word, laid out large above it.
 * @param {Game} game
 * @param {Piece} piece
 */
export function drawWord({ island, piles }, { item, at, word }) {
  const middle = middleOf(island, item === "road" ? "edge" : "corner", at);
  const letters = [...word];
  const scale = Math.min(900 / (letters.length * WORD_TILE), 1);
  const half = (letters.length * WORD_TILE) / 2;
  const room = 460 - half * scale;
  const x = Math.min(Math.max(middle.x, -room), room);
  const y = middle.y + (middle.y < -300 ? 88 : -88);
  const tray = svg("rect", { x: -half - 8, y: -39, width: 2 * half + 16, height: 78, rx: 14 });
  const tiles = letters.map((letter, number) => {
    const centre = { x: (number + 0.5) * WORD_TILE - half, y: 0 };
    return svg(
      "g",
      { "data-group": resourceOf(piles, letter), transform: translation(centre) },
      svg("rect", { x: -29, y: -30, width: 58, height: 60, rx: 9 }),
      svg("text", { y: 16 }, letter),
    );
  });
  const transform = `${translation({ x, y })} scale(${scale})`;
  return svg("g", { class: "piece-word", transform }, svg("g", {}, tray, ...tiles));
}

/** A masked pawn. */
export function drawRobber() {
  return svg(
    "g",
    { class: "robber" },
    svg("path", { d: "M-22 40V8q0-13 12-16a17 17 0 1 1 20 0q12 3 12 16v32z" }),
    ...[-7, 7].map((cx) => svg("ellipse", { cx, cy: -23, rx: 5, ry: 3 })),
  );
}
