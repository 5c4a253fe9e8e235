/** A card that follows a finger or the mouse, and where it is let go. */

import { isInside } from "../gestures.js";
import { CANOPY, TREES, WHEREVER } from "./game.js";

/** @import { Drag, Point, Touch } from "../gestures.js" */
/** @import { Layout } from "./layout.js" */

/** A hurried tap slides. A drag that never gets this far from its start counts as a tap. */
const LONGEST_TAP = 20;

/**
 * @param {string} pile
 * @param {Touch} touch
 * @param {Layout} layout
 * @param {HTMLElement} canopies Anywhere above the player's own cards counts as the canopies.
 * @param {(to: string | null) => void} ended Gets the destination, or null if there is none.
 * @returns {Drag}
 */
export function dragCard(pile, { start }, layout, canopies, ended) {
  const cards = layout.cards(pile);
  let farthest = 0;

  /** @param {Point} point */
  function destination(point) {
    if (farthest < LONGEST_TAP) return WHEREVER;
    if (point.y < layout.element.getBoundingClientRect().top) return CANOPY;
    const under = TREES.find((to) => isInside(layout.button(to).getBoundingClientRect(), point));
    return under && under !== pile ? under : null;
  }

  /** @param {string | null} to */
  function aimAt(to) {
    canopies.classList.toggle("aimed-at", to === CANOPY);
    for (const tree of TREES) layout.button(tree).classList.toggle("aimed-at", to === tree);
  }

  /** @param {string | null} to */
  function end(to) {
    aimAt(null);
    ended(to);
  }

  return {
    move(point) {
      const [right, down] = [point.x - start.x, point.y - start.y];
      farthest = Math.max(farthest, Math.hypot(right, down));
      const to = destination(point);
      const isWholeTree = TREES.includes(pile) && TREES.includes(to ?? "");
      for (const card of cards) {
        const follows = isWholeTree || card === cards.at(-1);
        card.style.translate = follows ? `${right}px ${down}px` : "";
      }
      aimAt(to);
    },
    drop: (point) => end(destination(point)),
    cancel: () => end(null),
  };
}
