/** The two dice. Between turns they show the last roll, dimmed. */

import { element, prefersStillness, svg } from "../dom.js";
import { msg } from "../messages.js";
import { redraw } from "../redraw.js";

/** Which of a face's nine places have a pip, for each number from 1. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

export class Dice {
  element = element("div", { class: "dice", role: "img", hidden: "" });

  /** @param {[number, number] | null} dice */
  show(dice) {
    this.element.classList.toggle("past", !dice);
    if (!dice) return;
    const total = String(dice[0] + dice[1]);
    this.element.hidden = false;
    this.element.ariaLabel = msg("The last roll: {total}", { total });
    redraw(this.element, dice, () => [...dice.map(face), element("b", {}, total)]);
  }

  /** @param {[number, number]} dice */
  roll(dice) {
    this.show(dice);
    if (prefersStillness()) return;
    this.element.querySelectorAll("svg").forEach((die, number) => {
      const thrown = { translate: `${110 + 50 * number}px ${130 - 30 * number}px`, scale: 2 };
      const spin = number ? "400deg" : "-400deg";
      const frames = [
        { ...thrown, scale: 3, rotate: spin, opacity: 0, easing: "ease-out" },
        { ...thrown, rotate: "0deg", opacity: 1, offset: 0.35 },
        { ...thrown, offset: 0.75, easing: "ease-in-out" },
        { translate: "0 0", scale: 1 },
      ];
      die.animate(frames, 1000);
    });
  }
}

/** @param {number} number */
function face(number) {
  const pips = [...PIPS[number - 1]]
    .map(Number)
    .map((place) =>
      svg("circle", { cx: 6 + 6 * (place % 3), cy: 6 + 6 * Math.floor(place / 3), r: 2.3 }),
    );
  return svg(
    "svg",
    { viewBox: "0 0 24 24" },
    svg("rect", { width: 24, height: 24, rx: 5 }),
    ...pips,
  );
}
