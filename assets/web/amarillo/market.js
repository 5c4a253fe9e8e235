/** The banana trees and the harvest. Each group of tiles is one button. */

import { element } from "../dom.js";
import { msg } from "../messages.js";
import { control, groupTile, minusOneTile, redraw, spelled } from "./pieces.js";

/** @import { Game, Source } from "./sent.js" */

/** The harvest's index among the sources. */
const HARVEST = 0;
const LARGEST_TILE = 72;
const SMALLEST_TILE = 16;
/** The pixels before and between two trees that are side by side: see market.css. */
const TREE_MARGINS = 18;
/** What a screen reader calls each group's tiles. */
const GROUP_NAMES = [
  msg("circles"),
  msg("triangles"),
  msg("squares"),
  msg("diamonds"),
  msg("stars"),
];

export class Market {
  element = element("div", {
    class: "market",
    role: "group",
    "aria-label": msg("Trees and harvest"),
  });
  #onPick;

  /**
   * @param {(source: string, group: string) => void} onPick
   * @param {AbortSignal} signal
   */
  constructor(onPick, signal) {
    this.#onPick = onPick;
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * @param {Game} game
   * @param {string[]} picked A source and a group, or nothing.
   * @param {boolean} isLifted The picked tiles are shown on the player's mat instead.
   */
  show(game, picked, isLifted) {
    const { sources, harvestHasMinusOne } = game;
    const isRedrawn = redraw(this.element, [sources, harvestHasMinusOne, picked, isLifted], () => {
      const drawn = sources.map((source, at) => this.#draw(game, source, at, picked, isLifted));
      return [...drawn.slice(1), ...drawn.slice(0, 1)];
    });
    if (isRedrawn) this.#fit();
  }

  /**
   * @param {Game} game
   * @param {Source} source
   * @param {number} number
   * @param {string[]} picked
   * @param {boolean} isLifted
   */
  #draw({ groups, harvestHasMinusOne }, { name, offers }, number, picked, isLifted) {
    const isPickedFrom = picked[0] === String(number);
    const place = `source ${number}`;
    const buttons = Object.entries(offers).map(([group, letters]) => {
      const isPicked = isPickedFrom && picked[1] === group;
      const made = control(
        `offer ${number} ${group}`,
        msg("{source}, {group}: {tiles}", {
          source: name,
          group: GROUP_NAMES[Number(group)],
          tiles: spelled(letters),
        }),
        () => this.#onPick(String(number), group),
        ...[...letters].map((each) => groupTile(each, groups, isPicked && isLifted ? "" : place)),
      );
      made.ariaPressed = String(isPicked);
      made.classList.toggle("lifted", isPicked && isLifted);
      return made;
    });
    if (number !== HARVEST) {
      const label = element("b", { "aria-hidden": "true" }, String(number));
      const classes = buttons.length > 0 ? "tree" : "tree bare";
      return element("div", { class: classes }, label, ...buttons);
    }
    const minusOne = minusOneTile(isPickedFrom && isLifted ? "" : place);
    minusOne.classList.toggle("lifted", isPickedFrom && isLifted);
    const label = element("b", { "aria-hidden": "true" }, name);
    const tiles = harvestHasMinusOne ? [minusOne, ...buttons] : buttons;
    return element("div", { class: "harvest" }, ...tiles, ...(tiles.length <= 1 ? [label] : []));
  }

  /** Use the largest tiles that fit two trees side by side. Hide empty trees if that helps. */
  #fit() {
    const market = this.element;
    const widest = Math.floor((market.clientWidth - TREE_MARGINS) / 8);
    for (let size = Math.min(widest, LARGEST_TILE); size >= SMALLEST_TILE; size -= 1) {
      market.style.setProperty("--tile", `${size}px`);
      for (const isCrowded of [false, true]) {
        market.classList.toggle("crowded", isCrowded);
        if (market.scrollHeight <= market.clientHeight) return;
      }
    }
  }
}
