/** A card for each player, with their score and their latest word. Called tiles fly to it. */

import { button, element, setText, spoken } from "../dom.js";
import { msg, plural } from "../messages.js";
import { redraw, setInline } from "../redraw.js";
import { flyBetween, land, tile } from "../tiles.js";

/** @import { Table } from "../protocol.js" */
/** @import { Game, Score } from "./sent.js" */
/** @import { RemovedTile } from "./grid.js" */

const FLIGHT_MS = 480;
const STAGGER_MS = 45;
const SPOKEN_STATUSES = { won: msg("won"), left: msg("left"), passed: msg("passed"), "": "" };
const STATUSES = { ...SPOKEN_STATUSES, won: "🏆" };

export class Players {
  /** @type {Map<number, Card>} By seat. */
  #cards = new Map();
  element = element("div", { class: "players" });
  #onPick;

  /** @param {(seat: number) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /**
   * Show the viewer's own card first, and then the rest by score.
   * @param {Game} game
   * @param {Table} table
   */
  show({ scores, rungs }, table) {
    const own = scores.filter(({ seat }) => seat === table.seat);
    const ordered = [...own, ...scores.filter((score) => !own.includes(score))];
    this.element.classList.toggle("many", scores.length > 4);
    this.element.style.setProperty("--players", String(scores.length));
    this.element.style.setProperty("--half", String(Math.ceil(scores.length / 2)));
    ordered.forEach((score, place) => {
      const { seat } = score;
      const card = this.#cards.get(seat) ?? new Card(() => this.#onPick(seat));
      const { name, live } = table.players[seat];
      this.#cards.set(seat, card);
      const label = seat === table.seat ? msg("You") : live ? `⚡${name}` : name;
      card.show(label, score, rungs, table.phase === "playing");
      const there = this.element.children[place] ?? null;
      if (there !== card.element) this.element.insertBefore(card.element, there);
    });
  }

  /**
   * Fly the tiles of a player's latest word to their card.
   * @param {number} seat
   * @param {RemovedTile[]} removed Where the tiles fly from. Each one used is taken off this list.
   */
  flyWordTo(seat, removed) {
    const card = this.#cards.get(seat);
    card?.tiles.forEach((arrived, place) => {
      const at = removed.findIndex(({ letter }) => letter === arrived.textContent);
      const timing = { duration: FLIGHT_MS, delay: place * STAGGER_MS };
      if (at < 0) return;
      const [{ box }] = removed.splice(at, 1);
      // A narrow card has no room for its word.
      if (arrived.clientWidth > 0) land(arrived, box, timing);
      else flyBetween(arrived, box, card.pointsBox, timing);
    });
  }
}

class Card {
  #name = element("b", { class: "name" });
  #status = element("span", { class: "status" });
  #tally = element("span", { class: "tally" });
  #latest = element("span", { class: "latest" });
  #earlier = element("span", { class: "earlier" });
  #ladder = element("span", { class: "ladder" });
  #spoken = spoken("");

  /** @param {() => void} onPress */
  constructor(onPress) {
    const summary = element("span", { class: "summary" });
    summary.append(this.#name, this.#tally, this.#latest, this.#status);
    for (const drawn of [summary, this.#earlier, this.#ladder]) drawn.ariaHidden = "true";
    this.element = button("", onPress, "card once");
    this.element.append(summary, this.#earlier, this.#ladder, this.#spoken);
  }

  get tiles() {
    return [...this.#latest.children];
  }

  get pointsBox() {
    return (this.#tally.firstElementChild ?? this.#tally).getBoundingClientRect();
  }

  /**
   * @param {string} name
   * @param {Score} score
   * @param {number | null} rungs
   * @param {boolean} isPlaying
   */
  show(name, { points, words, status }, rungs, isPlaying) {
    const latest = words.at(-1) ?? "";
    setText(this.#name, name);
    setText(this.#status, STATUSES[status]);
    this.#status.classList.toggle("passed", status === "passed");
    setInline(this.#tally, shortTally(points, rungs, isPlaying));
    setText(this.#earlier, words.slice(0, -1).reverse().join(" "));
    this.#latest.style.setProperty("--letters", String(latest.length));
    redraw(this.#latest, latest, () => [...latest].map(tile));
    const steps = Array.from({ length: rungs ?? 0 }, (_, rung) =>
      element("i", { class: rung < points ? "climbed" : "" }),
    );
    this.#ladder.replaceChildren(...steps);
    const tally = rungs
      ? msg("rung {rung} of {rungs}", { rung: points, rungs })
      : plural("{count} point", "{count} points", { count: points });
    const lastWord = latest && msg("last word {word}", { word: latest });
    const label = [name, tally, SPOKEN_STATUSES[status], lastWord].filter(Boolean).join(", ");
    setText(this.#spoken, label);
  }
}

/**
 * @param {number} points In Ascending, the words called.
 * @param {number | null} rungs
 * @param {boolean} isPlaying
 * @returns {string} In Markdown.
 */
function shortTally(points, rungs, isPlaying) {
  if (!rungs) return plural("**{count}** pt", "**{count}** pts", { count: points });
  if (!isPlaying) return msg("**{rung}** of {rungs}", { rung: points, rungs });
  return plural("**{count}** to go", "**{count}** to go", { count: rungs - points });
}
