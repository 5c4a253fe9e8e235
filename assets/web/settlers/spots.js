/** The corners, edges or hexes that a piece may go on, and which of them is picked. */

import { svg } from "../dom.js";
import { msg } from "../messages.js";
import { SIDE, middleOf, nearest, translation } from "./geometry.js";

/** @import { Point } from "../gestures.js" */
/** @import { Island, Placement, Spot } from "./sent.js" */
/** @typedef {{spot: Spot, point: Point, name: string, marker: SVGElement}} Target */

const MOST_LARGE_MARKERS = 16;

export class Spots {
  /** @type {Target[]} In reading order. */
  #targets = [];
  /** @type {Target | undefined} */
  #picked;
  #shown = "null";
  /** @type {string | null} */
  #nameToPick = null;
  element = svg("g", { class: "spots", role: "radiogroup", "aria-label": msg("Where it may go") });

  get picked() {
    return this.#picked;
  }

  get points() {
    return this.#targets.map(({ point }) => point);
  }

  /**
   * @param {Island} island
   * @param {Placement | null} placement
   * @returns {boolean} Whether the spots have changed.
   */
  show(island, placement) {
    const wanted = JSON.stringify(placement);
    if (wanted === this.#shown) return false;
    this.#shown = wanted;
    this.#targets = placement?.spots.map((spot) => target(island, placement, spot)) ?? [];
    this.element.replaceChildren(...this.#targets.map(({ marker }) => marker));
    this.pick(this.#targets.find(({ name }) => name === this.#nameToPick));
    this.#nameToPick = null;
    return true;
  }

  /** @param {string | null} name The spot to pick, if it is among the next to be shown. */
  pickWhenShown(name) {
    this.#nameToPick = name;
  }

  /**
   * Pick the nearest spot, so that a finger needn't hit its marker.
   * @param {Point} point In the drawing.
   */
  pickNear(point) {
    const near = nearest(this.#targets, (each) => each.point, point, SIDE);
    if (near) this.pick(near);
    return near !== undefined;
  }

  /**
   * Left and right go through the spots in order. Up and down go to the nearest in that direction.
   * @param {string} arrow A key's name.
   */
  step(arrow) {
    const [targets, from] = [this.#targets, this.#picked];
    const sign = arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
    if (!from) this.pick(targets[0]);
    else if (arrow === "ArrowLeft" || arrow === "ArrowRight") {
      this.pick(targets.at((targets.indexOf(from) + sign) % targets.length));
    } else {
      const beyond = targets.filter(({ point }) => (point.y - from.point.y) * sign > 0);
      this.pick(nearest(beyond, (each) => each.point, from.point, Infinity) ?? from);
    }
    this.#picked?.marker.focus({ preventScroll: true });
  }

  /** @param {Target | undefined} picked */
  pick(picked) {
    this.#picked = picked;
    for (const each of this.#targets) {
      each.marker.setAttribute("aria-checked", String(each === picked));
      each.marker.setAttribute("tabindex", each === (picked ?? this.#targets[0]) ? "0" : "-1");
    }
  }
}

/**
 * @param {Island} island
 * @param {Placement} placement
 * @param {Spot} spot
 * @returns {Target}
 */
function target(island, { kind, spots }, spot) {
  const isCrowded = spots.length > MOST_LARGE_MARKERS;
  const point = middleOf(island, kind, spot.at);
  const name = nameOf(kind, spot);
  const isHex = kind === "hex";
  const marker = svg(
    "g",
    { class: "spot", role: "radio", "aria-label": name, transform: translation(point) },
    ...["halo-outline", "halo"].map((look) => svg("circle", { class: look, r: isHex ? 84 : 52 })),
    svg("circle", { class: "dot", r: isCrowded ? 23 : 29, cy: isHex ? -46 : 0 }),
    svg("text", { y: isHex ? -37 : 9 }, spot.label),
  );
  return { spot, point, name, marker };
}

/**
 * @param {Placement["kind"]} kind
 * @param {Spot} spot
 */
function nameOf(kind, { label, detail }) {
  if (kind === "hex") return msg("Hex {label}: {detail}", { label, detail });
  if (kind === "edge") return msg("Edge {label}: {detail}", { label, detail });
  return msg("Corner {label}: {detail}", { label, detail });
}
