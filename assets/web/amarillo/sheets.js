/** The sheets that cover the trees: a move that awaits Confirm, or the round's sums. */

import { element } from "../dom.js";
import { asMarkdown, markdown } from "../markdown.js";
import { msg } from "../messages.js";
import { control, groupTile } from "./pieces.js";

/** @import { Player } from "../protocol.js" */
/** @import { Adjustment, Game, Placement, Preview } from "./sent.js" */

/**
 * @param {Game} game
 * @param {Preview} preview
 * @param {boolean} isReordering A tap on a composted tile moves it to the end, and doesn't keep it.
 * @param {object} commands
 * @param {(compost: string) => void} commands.adjust
 * @param {() => void} commands.toggleReordering
 * @param {() => void} commands.back
 * @param {() => void} commands.confirm
 */
export function takingSheet(game, preview, isReordering, commands) {
  const { move, kept, text, isSpoiled } = preview;
  const composted = isReordering ? preview.reorderings : preview.composted;
  /**
   * @param {string} key
   * @param {string} name
   * @param {Adjustment[]} tiles
   */
  function pile(key, name, tiles) {
    const buttons = tiles.map(({ letter, label, compost }, at) => {
      const onPress = () => commands.adjust(compost);
      return control(`${key} ${at}`, label, onPress, groupTile(letter, game.groups));
    });
    const caption = element("small", { "aria-hidden": "true" }, name);
    const attributes = { class: "pile", role: "group", "aria-label": name };
    return element("div", attributes, caption, element("div", {}, ...buttons));
  }
  const confirmLabel = isSpoiled ? msg("Compost it all") : msg("Confirm");
  const confirm = control("confirm", confirmLabel, commands.confirm);
  confirm.classList.add(isSpoiled ? "danger" : "primary");
  const back = control("back", msg("Back"), commands.back);
  const actions = element("div", { class: "actions" }, back, confirm);
  const piles = element("div", { class: "piles" }, pile("composted", msg("Compost"), composted));
  if (typeof move.line === "number") {
    piles.prepend(pile("kept", msg("Line {line}", { line: move.line + 1 }), kept));
    const reorder = control("reorder", msg("Reorder"), commands.toggleReordering);
    reorder.ariaPressed = String(isReordering);
    if (isReordering || new Set(move.compost).size > 1) confirm.before(reorder);
  }
  piles.style.setProperty("--tiles", String(kept.length + composted.length));
  return [body(piles, ...markdown(text.replaceAll("\n", " "))), actions];
}

/**
 * @param {Game} game
 * @param {{letters: string[], letter: string, chosen: Placement | undefined}} picked
 * @param {{pickLetter: (letter: string) => void, confirm: () => void}} commands
 */
export function scoringSheet(game, { letters, letter, chosen }, commands) {
  const buttons = letters.map((each) => {
    const label = msg("Keep {letter}", { letter: each });
    const onPress = () => commands.pickLetter(each);
    const made = control(`letter ${each}`, label, onPress, groupTile(each, game.groups));
    made.ariaPressed = String(each === letter);
    return made;
  });
  const confirm = control("confirm", msg("Confirm"), commands.confirm);
  confirm.classList.add("primary");
  confirm.disabled = !chosen;
  return [
    body(
      element("div", { class: "letters" }, ...buttons),
      ...markdown(chosen?.text ?? msg("Each cell shows what {letter} would score.", { letter })),
    ),
    element("div", { class: "actions" }, confirm),
  ];
}

/**
 * @param {Game} game
 * @param {Player[]} players
 */
export function sumsSheet({ mats, scoredRound }, players) {
  const sums = mats.flatMap(({ sum }, seat) => {
    const name = asMarkdown(players[seat].name);
    return sum ? markdown(msg("**{name}**: {sum}", { name, sum })) : [];
  });
  const title = element("small", {}, msg("Round {round}’s sums", { round: scoredRound }));
  const drawn = body(...(sums.length > 0 ? [title, ...sums] : []));
  drawn.classList.add("sums");
  return [drawn];
}

/** @param {...Node} children */
function body(...children) {
  // A keyboard can scroll the body only if it can take the focus.
  return element("div", { class: "body", tabindex: "0" }, ...children);
}
