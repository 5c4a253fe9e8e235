/** A finished game's replay: a slider and a Watch button, which put past steps on the board. */

import { button, element, setText } from "./dom.js";
import { plainText } from "./markdown.js";
import { msg } from "./messages.js";

/** @typedef {{number: number, steps: number, seconds: number, news: string, game: any}} Step */

const STEP_MS = 600;
/** However fast the slider moves, steps are asked for no more often, to stay within the limit. */
const SOONEST_MS = 80;

export class Replay {
  #slider = element("input", { type: "range", min: "0", "aria-label": msg("Step of the replay") });
  #caption = element("p");
  #play = button(msg("Watch"), () => this.#setPlaying(!this.#timer), "primary");
  #timer = 0;
  #isAsking = false;
  #isClosed = false;
  #shown = 0;
  #ask;
  #show;

  /**
   * @param {Step} first
   * @param {(number: number) => Promise<Step | null>} ask
   * @param {(step: Step) => void} show
   * @param {() => void} onDone
   */
  constructor(first, ask, show, onDone) {
    this.#ask = ask;
    this.#show = show;
    this.#slider.max = String(first.steps - 1);
    this.#slider.value = "0";
    this.#slider.addEventListener("input", () => {
      this.#setPlaying(false);
      void this.#catchUp();
    });
    const controls = element("div", {}, this.#play, this.#slider, button(msg("Done"), onDone));
    this.element = element("section", { id: "replay" }, this.#caption, controls);
    this.#draw(first);
  }

  close() {
    this.#isClosed = true;
    this.#setPlaying(false);
    this.element.remove();
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearInterval(this.#timer);
    this.#timer = isPlaying ? setInterval(() => this.#advance(), STEP_MS) : 0;
    setText(this.#play, isPlaying ? msg("Pause") : msg("Watch"));
    if (isPlaying && this.#slider.value === this.#slider.max) {
      this.#slider.value = "0";
      void this.#catchUp();
    }
  }

  #advance() {
    if (this.#isAsking) return;
    this.#slider.stepUp();
    if (this.#slider.value === this.#slider.max) this.#setPlaying(false);
    void this.#catchUp();
  }

  /** Ask for one step at a time, until the board shows the one that the slider is on. */
  async #catchUp() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#shown !== this.#slider.valueAsNumber) {
      const pause = new Promise((resolve) => setTimeout(resolve, SOONEST_MS));
      const step = await this.#ask(this.#slider.valueAsNumber);
      if (!step || this.#isClosed) break;
      this.#draw(step);
      await pause;
    }
    this.#isAsking = false;
  }

  /** @param {Step} step */
  #draw(step) {
    const { number, seconds, news } = step;
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.#shown = number;
    setText(this.#caption, [time, plainText(news)].filter(Boolean).join(" · "));
    this.#slider.ariaValueText = this.#caption.textContent;
    this.#show(step);
  }
}
