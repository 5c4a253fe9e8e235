/** What the player has picked towards their move. */

/** @import { Frame } from "../protocol.js" */
/** @import { Scoring, Taking } from "./sent.js" */

/**
 * The picks for a take: a source, a group, and then a destination. The server stores them and
 * sends previews. Until it answers, the page shows the picks that it sent.
 */
export class DraftChoice {
  /** @type {{decision: string, picked: string[]} | null} */
  #asked = null;
  #frame;
  #changed;

  /**
   * @param {Frame} frame
   * @param {() => void} changed
   */
  constructor(frame, changed) {
    this.#frame = frame;
    this.#changed = changed;
  }

  /** @param {Taking} taking */
  read(taking) {
    const asked = this.#asked?.decision === taking.decision ? this.#asked.picked : null;
    const [source, group, destination] = asked ?? taking.picked;
    const isAnswered = source === taking.picked[0] && group === taking.picked[1];
    const previews = isAnswered ? taking.previews : {};
    return {
      offer: source === undefined ? [] : [source, group],
      destination: /** @type {string | undefined} */ (destination),
      previews,
      preview: destination === undefined ? undefined : previews[destination],
      /** True while the preview doesn't yet show the latest change to what is composted. */
      isAdjusting: asked !== null && asked.length > 3,
    };
  }

  /**
   * @param {Taking} taking
   * @param {string[]} picked After the destination may come the tiles to compost.
   */
  async choose({ decision }, picked) {
    const asked = (this.#asked = { decision, picked });
    this.#changed();
    await this.#frame.press("choose", [decision, ...picked].join(" "));
    if (this.#asked === asked) this.#asked = null;
    this.#changed();
  }
}

/** The picks for scoring: a letter and a column. The page has every placement, so it sends none. */
export class ScoringChoice {
  /** @type {{decision: string, letter?: string, column?: number} | null} */
  #picked;
  #frame;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#picked = frame.savedDraft();
  }

  /** @param {Scoring} scoring */
  read({ decision, placements: all }) {
    const picked = this.#picked?.decision === decision ? this.#picked : null;
    const letters = [...new Set(all.map(({ move }) => move.letter))];
    const letter = letters.find((each) => each === picked?.letter) ?? letters[0];
    const placements = all.filter(({ move }) => move.letter === letter);
    const chosen = placements.find(({ move }) => move.column === picked?.column);
    return { letters, letter, placements, chosen };
  }

  /**
   * @param {Scoring} scoring
   * @param {{letter?: string, column?: number}} pick
   */
  choose({ decision }, pick) {
    const before = this.#picked?.decision === decision ? this.#picked : { decision };
    this.#picked = { ...before, ...pick };
    this.#frame.saveDraft(this.#picked);
  }
}
