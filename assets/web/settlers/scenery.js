/** What never changes in a game: the shore, hexes, number tokens and harbours. */

import { svg } from "../dom.js";
import { SIDE, endsOf, middleOf, pointOf, translation } from "./geometry.js";

/** @import { Harbour, Hex, Island } from "./sent.js" */

const GROUND = SIDE - 21;
/** By resource: a circle, a triangle, a square, a diamond and a star. */
const MARKS = [
  "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0",
  "M0-10l11 18.5h-22z",
  "M-8-8h16v16h-16z",
  "M0-11l10 11-10 11-10-11z",
  "M0-12l3.4 8 8.6.8-6.5 5.7 1.9 8.5L0 6.5l-7.4 4.5 1.9-8.5L-12-3.2l8.6-.8z",
];
const BRICK = "M0 0h26v12h-26z";
const TREE = "M0 0l12 19H6l11 15H3v9h-6v-9h-14l11-15h-6z";
const GRAINS = [-8, -18, -28].map((y) => `M0 ${y}l10-6-1-7zM0 ${y}l-10-6 1-7z`);
const EAR = "M-1.5-34h3V2h-3z" + GRAINS.join("");

/** @param {Island} island */
export function drawScenery(island) {
  const sand = island.hexes.map((hex) =>
    svg("g", { transform: translation(pointOf(hex.centre)) }, hexagon(SIDE + 19, "sand")),
  );
  const harbours = island.harbours.map((harbour) => drawHarbour(island, harbour));
  const [piers, signs] = [harbours.map(({ pier }) => pier), harbours.map(({ sign }) => sign)];
  return [...sand, ...piers, ...signs, ...island.hexes.map(drawHex)];
}

/**
 * @param {number} radius
 * @param {string} look
 */
function hexagon(radius, look) {
  const angles = [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 3);
  const points = angles.map((angle) => [radius * Math.sin(angle), radius * Math.cos(angle)]);
  return svg("polygon", { class: look, points: points.join(" ") });
}

/** @param {Hex} hex */
function drawHex({ centre, label, resource, number, pips }) {
  const drawn = svg(
    "g",
    { class: "hex", "data-group": resource ?? "desert", transform: translation(pointOf(centre)) },
    hexagon(GROUND, "ground"),
    ...landscape(resource),
    svg("text", { class: "label", x: -54, y: 24 }, label),
  );
  if (resource === null) return drawn;
  const dots = Array.from({ length: pips }, (_, pip) =>
    svg("circle", { cx: 10 * (pip - (pips - 1) / 2), cy: 40, r: 3.6 }),
  );
  const token = svg(
    "g",
    { class: pips === 5 ? "token hot" : "token" },
    svg("circle", { class: "disc", cy: 20, r: 37 }),
    svg("text", { y: 29 }, String(number)),
    ...dots,
  );
  drawn.append(mark(resource, 54, 14), token);
  return drawn;
}

/**
 * @param {number} resource
 * @param {number} x
 * @param {number} y
 */
function mark(resource, x, y) {
  return svg("path", { d: MARKS[resource], transform: translation({ x, y }) });
}

/** @param {number | null} resource */
function landscape(resource) {
  const shape = (/** @type {string} */ d, look = "shade", x = 0, y = 0) =>
    svg("path", { class: look, d, transform: translation({ x, y }) });
  switch (resource) {
    case 0:
      return [1, 2, 3].flatMap((count) =>
        Array.from({ length: count }, (_, brick) =>
          shape(BRICK, "shade", 29 * (brick - count / 2) + 1, 15 * count - 77),
        ),
      );
    case 1:
      return [-1, 0, 1].map((side) => shape(TREE, "shade", 36 * side, side ? -52 : -66));
    case 2:
      return [
        shape("M-13-33h4v14h-4zM7-33h4v14H7z", ""),
        shape(
          "M-16-29a12 12 0 0 1-1-24a13 13 0 0 1 20-5a13 13 0 0 1 18 11a12 12 0 0 1-8 19z",
          "wool",
        ),
        shape("M18-46a9 7 0 1 0 18 0a9 7 0 1 0-18 0", ""),
      ];
    case 3:
      return [-1, 0, 1].map((side) => shape(EAR, "shade", 30 * side, side ? -12 : -22));
    case 4:
      return [
        shape("M-54-12l28-36 11 12L4-68l22 32 6-8 23 32z"),
        shape("M4-68l10 15-7-2-5 7-8-4z", "snow"),
      ];
  }
  return [shape("M0-34v68M-24-22V0H0M24-10v21H0", "cactus")];
}

/**
 * @param {Island} island
 * @param {Harbour} harbour
 */
function drawHarbour(island, { edge, inland, resource }) {
  const [shore, hex] = [middleOf(island, "edge", edge), middleOf(island, "hex", inland)];
  const within = (/** @type {number} */ value, /** @type {number} */ most) =>
    Math.min(Math.max(value, -most), most);
  const out = { x: 0.66 * (shore.x - hex.x), y: 0.72 * (shore.y - hex.y) };
  const centre = { x: within(shore.x + out.x, 440), y: within(shore.y + out.y, 432) };
  const [one, other] = endsOf(island, edge);
  const points = [one, centre, other].map(({ x, y }) => [x, y]).join(" ");
  const sign = svg(
    "g",
    { class: "harbour", "data-group": resource ?? "any", transform: translation(centre) },
    svg("circle", { r: 35 }),
    svg("text", { y: resource === null ? 11 : 21 }, resource === null ? "3:1" : "2:1"),
  );
  if (resource !== null) sign.append(mark(resource, 0, -17));
  return { pier: svg("polyline", { class: "pier", points }), sign };
}
