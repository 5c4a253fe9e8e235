/** A window on a larger world, which can be panned, pinched, and made to show a part of it. */

import { prefersStillness } from "./dom.js";

/** @import { Drag, Point } from "./gestures.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box In the world. */
/** @typedef {{x: number, y: number, scale: number}} Placement Of the world's origin. */

const GLIDE_MS = 220;

export class Camera {
  /** @type {Placement} */
  at = { x: 0, y: 0, scale: 1 };
  /** The player has moved it since it was last told to `fit`. */
  movedByHand = false;
  #glide = 0;
  #viewport;
  #scales;
  #onChange;

  /**
   * @param {HTMLElement} viewport
   * @param {{least: number, most: number}} scales
   * @param {(at: Placement) => void} onChange
   */
  constructor(viewport, scales, onChange) {
    this.#viewport = viewport;
    this.#scales = scales;
    this.#onChange = onChange;
    viewport.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.pinch(event, event, Math.exp(-event.deltaY / 400));
    });
  }

  /**
   * @param {Point} point On the screen.
   * @param {DOMRect} [window] The viewport's box, if the caller has it.
   */
  toWorld({ x, y }, window = this.#viewport.getBoundingClientRect()) {
    const { at } = this;
    return { x: (x - window.left - at.x) / at.scale, y: (y - window.top - at.y) / at.scale };
  }

  /**
   * @param {Point} start
   * @returns {Drag}
   */
  pan(start) {
    let last = start;
    return {
      move: (to) => {
        this.pinch(last, to, 1);
        last = to;
      },
      drop() {},
      cancel() {},
    };
  }

  /**
   * Zoom, and carry what was at `from` to `to`.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  pinch(from, to, factor) {
    const window = this.#viewport.getBoundingClientRect();
    const held = this.toWorld(from, window);
    const scale = this.#allowed(this.at.scale * factor);
    this.movedByHand = true;
    this.stop();
    const x = to.x - window.left - held.x * scale;
    this.#place({ x, y: to.y - window.top - held.y * scale, scale });
  }

  /**
   * @param {Box} box
   * @param {number} largestScale
   * @param {boolean} [atOnce]
   */
  fit(box, largestScale, atOnce = false) {
    const { clientWidth: width, clientHeight: height } = this.#viewport;
    const fitting = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
    const scale = this.#allowed(Math.min(fitting, largestScale));
    const x = (width - (box.left + box.right) * scale) / 2;
    this.movedByHand = false;
    this.#goTo({ x, y: (height - (box.top + box.bottom) * scale) / 2, scale }, atOnce);
  }

  /**
   * Pan just enough to bring a box into view.
   * @param {Box} box
   */
  reveal(box) {
    const { x, y } = this.#overhang(box);
    if (x || y) this.#goTo({ x: this.at.x - x, y: this.at.y - y, scale: this.at.scale }, false);
  }

  /** @param {Box} box */
  shows(box) {
    const { x, y } = this.#overhang(box);
    return Math.abs(x) < 1 && Math.abs(y) < 1;
  }

  /** End any glide where it is, so that the board holds still under a finger. */
  stop() {
    cancelAnimationFrame(this.#glide);
  }

  /** @param {Box} box */
  #overhang(box) {
    const { x, y, scale } = this.at;
    const { clientWidth: width, clientHeight: height } = this.#viewport;
    return {
      x: Math.min(box.left * scale + x, 0) || Math.max(box.right * scale + x - width, 0),
      y: Math.min(box.top * scale + y, 0) || Math.max(box.bottom * scale + y - height, 0),
    };
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.min(Math.max(scale, this.#scales.least), this.#scales.most);
  }

  /**
   * @param {Placement} goal
   * @param {boolean} atOnce
   */
  #goTo(goal, atOnce) {
    this.stop();
    if (atOnce || prefersStillness()) return this.#place(goal);
    const start = this.at;
    const startedAt = performance.now();
    const step = () => {
      const share = 1 - Math.max(1 - (performance.now() - startedAt) / GLIDE_MS, 0) ** 2;
      const part = (/** @type {keyof Placement} */ key) =>
        start[key] + (goal[key] - start[key]) * share;
      this.#place({ x: part("x"), y: part("y"), scale: part("scale") });
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    this.#glide = requestAnimationFrame(step);
  }

  /** @param {Placement} at */
  #place(at) {
    this.at = at;
    this.#onChange(at);
  }
}
