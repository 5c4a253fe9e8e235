/** What everyone sees of one player: their canopy, and their small cards or their score. */

import { element, setText, spoken } from "../dom.js";
import { msg, plural } from "../messages.js";
import { boldCard, emblem } from "./cards.js";
import { COMPOST, PILES, SEED, describePile, topName } from "./game.js";
import { keyOf } from "./motion.js";

/** @import { CanopyPile, Player, Score } from "./sent.js" */
/** @import { Motion, Shown } from "./motion.js" */

/** A deck has four 1s, so a canopy has at most four piles. */
const CANOPY_PILES = 4;
const REMINDER = msg("Canopies go up from 1, in one fruit. Trees go down, in alternate fruits.");

export class SeatView {
  #name = element("b", { class: "name" });
  #waiting = element("span", { class: "waiting" });
  #seeds = element("span", { class: "seeds" });
  #total = element("span", { class: "total" });
  #progress = element("div", { class: "progress" });
  #places = Array.from({ length: CANOPY_PILES }, () => element("span", { class: "pile" }));
  #canopy = element("div", { class: "canopy", role: "img" }, ...this.#places);
  #piles = PILES.map(() => element("span", { class: "pile" }));
  #layout = element("div", { class: "small-layout", role: "img" }, ...this.#piles);
  #reminder = element("p", { class: "reminder" }, REMINDER);
  #score = element("div", { class: "score" });
  #seat;
  #motion;

  /**
   * @param {number} seat
   * @param {Motion} motion
   */
  constructor(seat, motion) {
    this.#seat = seat;
    this.#motion = motion;
    const facts = [emblem(seat), this.#name, this.#waiting, this.#seeds, this.#total];
    const beside = [this.#layout, this.#reminder, this.#score];
    const cards = element("div", { class: "cards" }, this.#canopy, ...beside);
    const parts = [element("div", { class: "facts" }, ...facts), cards, this.#progress];
    this.element = element("div", { class: "seat", role: "group" }, ...parts);
  }

  /**
   * @param {Player} player
   * @param {string} name
   * @param {number} target
   * @param {boolean} showsReminder In place of the reader's own cards, which are shown large.
   */
  draw(player, name, target, showsReminder) {
    const { total, canopy, seedsLeft, score } = player;
    this.element.ariaLabel = name;
    setText(this.#name, name);
    setText(this.#waiting, player.isReady ? msg("ready") : player.isStuck ? msg("stuck") : "");
    const seeds = plural("{count} seed left", "{count} seeds left", { count: seedsLeft });
    setText(this.#seeds, score ? "" : seeds);
    this.#seeds.classList.toggle("few", seedsLeft <= 2);
    const points = total < 0 ? signed(total) : total;
    setText(this.#total, msg("{points}/{target} pts", { points, target }));
    this.#progress.style.backgroundSize = `${Math.max((100 * total) / target, 0)}%`;

    const cards = canopy.map(topName).join(", ");
    this.#canopy.ariaLabel = cards ? msg("Canopy: {cards}", { cards }) : msg("Canopy: empty");
    this.#places.forEach((place, number) => {
      this.#motion.show(place, canopy[number] ? this.#topOf(canopy[number], number) : []);
    });
    this.#layout.hidden = showsReminder || score !== null;
    this.#reminder.hidden = !showsReminder;
    if (!this.#layout.hidden) this.#drawLayout(player);
    this.#score.hidden = score === null;
    if (score) this.#score.replaceChildren(...scoreLines(score));
  }

  /**
   * A canopy pile's top two cards, so that the old top stays in sight while the new one lands.
   * @param {CanopyPile} pile
   * @param {number} place
   * @returns {Shown[]}
   */
  #topOf({ fruit, owners }, place) {
    const cards = owners.map((owner, below) => ({
      key: `canopy ${this.#seat} ${place} ${below}`,
      make: () => boldCard(fruit, below + 1, owner),
      from: keyOf(owner, [fruit, below + 1]),
      turnsUp: true,
    }));
    return cards.slice(-2);
  }

  /** @param {Player} player */
  #drawLayout(player) {
    this.#layout.ariaLabel = PILES.map((pile) => describePile(player, pile)).join("; ");
    PILES.forEach((pile, number) => {
      const shown = (player.piles[pile] ?? []).slice(-2).map((card) => ({
        key: keyOf(this.#seat, card),
        make: () => boldCard(card[0], card[1]),
        turnsUp: pile === SEED || pile === COMPOST,
      }));
      this.#piles[number].classList.toggle("closed", !player.piles[pile]);
      this.#motion.show(this.#piles[number], shown);
    });
  }
}

/** @param {Score} score */
function scoreLines({ canopy, seeds, bonus, points }) {
  const canopies = element("span", {}, msg("Canopies {points}", { points: signed(canopy) }));
  const rest = bonus
    ? element("span", { class: "gain" }, msg("Out first {points}", { points: signed(bonus) }))
    : element("span", { class: "loss" }, msg("Seeds {points}", { points: signed(seeds) }));
  const sum = element("b", {}, spoken(msg("Round")), signed(points));
  return [element("span", {}, canopies, rest), sum];
}

/** @param {number} points */
function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}
