/** The island, with its pieces and the spots for a new one. It can be panned and zoomed. */

import { Camera } from "../camera.js";
import { element, setText, svg } from "../dom.js";
import { watchGestures } from "../gestures.js";
import { iconButton } from "../icons.js";
import { msg } from "../messages.js";
import { SIDE, WHOLE_ISLAND, endsOf, middleOf, nearest, translation } from "./geometry.js";
import { drawBuilding, drawRoad, drawRobber, drawWord, keepWordClear } from "./pieces.js";
import { drawScenery } from "./scenery.js";
import { Spots } from "./spots.js";

/** @import { Point } from "../gestures.js" */
/** @import { Game, Piece } from "./sent.js" */

const SCALES = { least: 0.09, most: 1.5 };
const WORD_MS = 2500;

export class IslandView {
  spots = new Spots();
  #game = /** @type {Game} */ ({});
  /** @type {Map<string, Element>} The drawing of each piece, by its JSON. */
  #drawn = new Map();
  #scenery = svg("g", {});
  #roads = svg("g", {});
  #buildings = svg("g", {});
  #robber = drawRobber();
  #word = svg("g", { "aria-hidden": "true" });
  #wordTimer = 0;
  #world = svg(
    "g",
    {},
    svg("g", { "aria-hidden": "true" }, this.#scenery, this.#roads, this.#buildings, this.#robber),
    this.spots.element,
    this.#word,
  );
  #viewport = element(
    "div",
    { class: "island", "data-pans": "" },
    svg("svg", { role: "group", "aria-label": msg("The island") }, this.#world),
  );
  #description = element("p", { class: "spoken" });
  #fit = iconButton("fit", msg("Show the whole island"), () => this.fit());
  #camera = new Camera(this.#viewport, SCALES, (at) => {
    this.#world.setAttribute("transform", `${translation(at)} scale(${at.scale})`);
    this.#fit.hidden = !this.#camera.movedByHand;
  });
  element = element("div", { class: "sea" }, this.#viewport, this.#description, this.#fit);

  /**
   * @param {() => void} onPick After a tap has picked a spot.
   * @param {AbortSignal} signal
   */
  constructor(onPick, signal) {
    const camera = this.#camera;
    watchGestures(
      this.#viewport,
      {
        tap: ({ start }) => {
          const point = camera.toWorld(start);
          if (this.spots.pickNear(point)) onPick();
          else this.showWord(this.#pieceNear(point));
        },
        drag: ({ start }) => camera.pan(start),
        pinch: (from, to, factor) => camera.pinch(from, to, factor),
      },
      signal,
    );
    const sizes = new ResizeObserver(() => {
      if (!camera.movedByHand) camera.fit(WHOLE_ISLAND, SCALES.most, true);
    });
    sizes.observe(this.#viewport);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  fit() {
    this.#camera.fit(WHOLE_ISLAND, SCALES.most);
  }

  /** If the player has moved the island so that none of the spots shows, bring it all back. */
  revealSpots() {
    const shows = (/** @type {Point} */ { x, y }) =>
      this.#camera.shows({ left: x, right: x, top: y, bottom: y });
    const { points } = this.spots;
    if (this.#camera.movedByHand && points.length > 0 && !points.some(shows)) this.fit();
  }

  /**
   * @param {Game} game
   * @param {{pieces: Piece[], robber: number}} expected With unconfirmed moves applied.
   */
  show(game, { pieces, robber }) {
    const isFirst = !this.#scenery.hasChildNodes();
    this.#game = game;
    if (isFirst) this.#scenery.append(...drawScenery(game.island));
    this.#showPieces(pieces, isFirst);
    const { x, y } = middleOf(game.island, "hex", robber);
    this.#robber.style.translate = `${x - 48}px ${y}px`;
    const roll = game.dice && game.dice[0] + game.dice[1];
    this.#scenery.querySelectorAll(".hex").forEach((hex, at) => {
      hex.classList.toggle("rolled", game.island.hexes[at].number === roll);
      hex.classList.toggle("robbed", at === robber);
    });
    setText(this.#description, game.description);
  }

  /**
   * The box of a hex that has just produced this resource, if there is one.
   * @param {number} resource
   */
  producerBox(resource) {
    const producer = `.rolled:not(.robbed)[data-group="${resource}"]`;
    return this.#scenery.querySelector(producer)?.getBoundingClientRect();
  }

  /**
   * Lay a piece's word out for a moment, so that it can be read.
   * @param {Piece} [piece]
   */
  showWord(piece) {
    clearTimeout(this.#wordTimer);
    this.#word.replaceChildren(...(piece?.word ? [drawWord(this.#game, piece)] : []));
    if (piece) this.#wordTimer = setTimeout(() => this.showWord(), WORD_MS);
  }

  /** @param {Point} point */
  #pieceNear(point) {
    const { island, pieces } = this.#game;
    const where = (/** @type {Piece} */ { item, at }) =>
      middleOf(island, item === "road" ? "edge" : "corner", at);
    const spelled = pieces.filter(({ word }) => word);
    return nearest(spelled, where, point, 0.6 * SIDE);
  }

  /**
   * @param {Piece[]} pieces
   * @param {boolean} isFirst Pieces that were there when the page loaded aren't animated.
   */
  #showPieces(pieces, isFirst) {
    const builtOn = pieces.filter(({ item }) => item !== "road").map(({ at }) => at);
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const piece of pieces) {
      const [key, isRoad] = [JSON.stringify(piece), piece.item === "road"];
      const drawing = before.get(key) ?? (isRoad ? drawRoad : drawBuilding)(this.#game, piece);
      if (!before.has(key)) {
        drawing.classList.toggle("new", !isFirst);
        (isRoad ? this.#roads : this.#buildings).append(drawing);
      }
      if (isRoad) keepWordClear(drawing, endsOf(this.#game.island, piece.at), builtOn);
      this.#drawn.set(key, drawing);
    }
    for (const [key, drawing] of before) if (!this.#drawn.has(key)) drawing.remove();
  }
}
