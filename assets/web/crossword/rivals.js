/** The other players: a card each, with their grid in small and the tiles that they have left. */

import { counted, element, setText } from "../dom.js";
import { columnOf, extent, rowOf, toGrid } from "./cells.js";

/** @import { Player } from "../protocol.js" */
/** @import { Crossword } from "./game.js" */

const THUMBNAIL = 88;

export class Rivals {
  /** @type {Map<number, ReturnType<typeof makeCard>>} By seat. */
  cards = new Map();
  element = element("div", { class: "rivals" });
  #onPick;

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * @param {Player[]} players
   * @param {Crossword[]} boards
   * @param {{own: number | null, shown: number, isShared: boolean}} seats
   */
  show(players, boards, { own, shown, isShared }) {
    players.forEach((player, seat) => {
      let card = this.cards.get(seat);
      if (!card) {
        this.cards.set(seat, (card = makeCard()));
        this.element.appendChild(card.button).addEventListener("click", () => this.#onPick(seat));
      }
      card.button.hidden = seat === own;
      card.button.ariaPressed = String(seat === shown && !isShared);
      card.thumbnail.hidden = isShared;
      setText(card.name, player.live ? `⚡${player.name}` : player.name);
      setText(card.tally, describe(boards[seat]));
      card.tally.classList.toggle("close", boards[seat].handSize <= 1 && !boards[seat].out);
      if (!card.button.hidden && !isShared) draw(card.thumbnail, boards[seat]);
    });
    this.element.hidden = [...this.cards.values()].every((card) => card.button.hidden);
  }
}

function makeCard() {
  const side = String(THUMBNAIL);
  const thumbnail = element("canvas", { width: side, height: side, "aria-hidden": "true" });
  const [name, tally] = [element("b"), element("span")];
  const button = element("button", { type: "button" }, thumbnail, element("span", {}, name, tally));
  return { button, thumbnail, name, tally };
}

/** @param {Crossword} board */
function describe(board) {
  if (board.won) return "🏆 won";
  if (board.out) return board.out === "left" ? "gone" : "rotten";
  return counted(board.handSize, "tile");
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Crossword} board
 */
function draw(canvas, board) {
  const cells = [...toGrid(board.grid).keys()];
  const drawn = `${cells} ${board.bad}`;
  const pen = canvas.getContext("2d");
  if (!pen || canvas.dataset.drawn === drawn) return;
  canvas.dataset.drawn = drawn;
  pen.clearRect(0, 0, THUMBNAIL, THUMBNAIL);
  const { left, right, top, bottom } = extent(cells);
  const side = (THUMBNAIL - 8) / Math.max(right - left + 1, bottom - top + 1, 8);
  for (const cell of cells) {
    pen.fillStyle = board.bad.includes(cell) ? "#fc8c78" : "#f8eccc";
    const x = THUMBNAIL / 2 + (columnOf(cell) - (left + right + 1) / 2) * side;
    const y = THUMBNAIL / 2 + (rowOf(cell) - (top + bottom + 1) / 2) * side;
    pen.fillRect(x, y, side * 0.85, side * 0.85);
  }
}
