/** The other players: a card each, with their grid in small and the tiles that they have left. */

import { button, element, setText } from "../dom.js";
import { msg } from "../messages.js";
import { columnOf, extent, rowOf, toGrid } from "./cells.js";

/** @import { Player, State } from "../protocol.js" */
/** @import { Shown } from "./ghosts.js" */
/** @import { Crossword, Game } from "./sent.js" */

/** More cards than this take two rows. */
const MOST_IN_A_ROW = 4;
/** A tile of fewer pixels than this is drawn blank. */
const SMALLEST_LETTERED = 8;

export class Rivals {
  /** @type {Map<number, Card>} By seat. */
  cards = new Map();
  element = element("div", { class: "rivals" });
  #onPick;

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * @param {State["table"]} table
   * @param {Game} game
   * @param {number} shown Whose grid is shown.
   */
  show({ players, seat: own }, { boards, isShared }, shown) {
    players.forEach((player, seat) => {
      let card = this.cards.get(seat);
      if (!card) {
        this.cards.set(seat, (card = new Card(() => this.#onPick(seat))));
        this.element.append(card.button);
      }
      card.button.hidden = seat === own;
      card.button.ariaPressed = String(seat === shown && !isShared);
      card.show(player, boards[seat]);
    });
    const count = players.length - (own === null ? 0 : 1);
    this.element.hidden = count === 0;
    this.element.dataset.count = String(count);
    this.element.classList.toggle("many", count >= MOST_IN_A_ROW);
    this.element.classList.toggle("team", isShared);
    const columns = count > MOST_IN_A_ROW ? Math.ceil(count / 2) : count;
    this.element.style.setProperty("--cards", String(columns));
  }
}

class Card {
  #thumbnail = element("canvas", { "aria-hidden": "true" });
  #name = element("b");
  #tally = element("span");
  /** @type {Crossword | null} */
  #board = null;
  #size = { width: 0, height: 0 };
  /** What the thumbnail shows. */
  #drawn = "";

  /** @param {() => void} onPick */
  constructor(onPick) {
    this.button = button("", onPick, "once");
    this.button.append(this.#thumbnail, element("span", {}, this.#name, this.#tally));
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      this.#draw();
    }).observe(this.#thumbnail);
  }

  /**
   * @param {Player} player
   * @param {Crossword} board
   */
  show(player, board) {
    setText(this.#name, player.live ? `⚡${player.name}` : player.name);
    setText(this.#tally, describe(board));
    this.#tally.classList.toggle("close", board.handSize <= 1 && !board.out);
    this.#board = board;
    this.#draw();
  }

  #draw() {
    const [board, canvas, { width, height }] = [this.#board, this.#thumbnail, this.#size];
    if (!board || width === 0) return;
    const drawn = JSON.stringify([board.grid, board.bad, width, height]);
    const pen = canvas.getContext("2d");
    if (!pen || drawn === this.#drawn) return;
    this.#drawn = drawn;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const grid = toGrid(board.grid);
    const { left, right, top, bottom } = extent([...grid.keys()]);
    const [columns, rows] = [right - left + 1, bottom - top + 1];
    const side = Math.min((width - 4) / Math.max(columns, 7), (height - 4) / Math.max(rows, 7));
    pen.font = `800 ${side * 0.75}px Nunito, sans-serif`;
    pen.textAlign = "center";
    for (const [cell, letter] of grid) {
      const x = width / 2 + (columnOf(cell) - left - columns / 2) * side;
      const y = height / 2 + (rowOf(cell) - top - rows / 2) * side;
      pen.fillStyle = board.bad.includes(cell) ? "#fc8c78" : "#f8eccc";
      pen.fillRect(x, y, side * 0.9, side * 0.9);
      pen.fillStyle = "#302014";
      if (side >= SMALLEST_LETTERED) pen.fillText(letter, x + side * 0.45, y + side * 0.72);
    }
  }
}

/** @param {Shown} board */
function describe(board) {
  if (board.status) return board.status;
  if (board.won) return msg("🏆 won");
  if (board.out) return board.out === "left" ? msg("gone") : msg("rotten");
  return msg("{count} in hand", { count: board.handSize });
}
