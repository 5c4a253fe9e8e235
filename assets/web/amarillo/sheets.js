/** What takes the place of the trees: a move that awaits Confirm, or the round's sums. */

import { element } from "../dom.js";
import { markdown } from "../markdown.js";
import { control, groupTile } from "./pieces.js";

/** @import { Player } from "../protocol.js" */
/** @import { Adjustment, Game, Placement, Preview } from "./game.js" */

/**
 * @param {Game} game
 * @param {Preview} preview
 * @param {{adjust: (compost: string) => void, back: () => void, confirm: () => void}} commands
 */
export function takingSheet(game, { move, kept, composted, text, isSpoiled }, commands) {
  /**
   * @param {string} name
   * @param {Adjustment[]} tiles
   */
  function pile(name, tiles) {
    const buttons = tiles.map(({ letter, label, compost }, at) =>
      control(
        `${name} ${at}`,
        label,
        () => commands.adjust(compost),
        groupTile(letter, game.groups),
      ),
    );
    const caption = element("small", { "aria-hidden": "true" }, name);
    const attributes = { class: "pile", role: "group", "aria-label": name };
    return element("div", attributes, caption, element("div", {}, ...buttons));
  }
  const line = move.line === null ? [] : [pile(`Line ${move.line + 1}`, kept)];
  const confirm = confirmButton(isSpoiled ? "Compost it all" : "Confirm", commands.confirm);
  confirm.className = isSpoiled ? "danger" : "primary";
  const piles = element("div", { class: "piles" }, ...line, pile("Compost", composted));
  piles.style.setProperty("--tiles", String(kept.length + composted.length));
  return [
    body(piles, ...markdown(text.replaceAll("\n", " "))),
    element("div", { class: "actions" }, control("back", "Back", commands.back), confirm),
  ];
}

/**
 * @param {Game} game
 * @param {{letters: string[], letter: string, chosen: Placement | undefined}} picked
 * @param {{pickLetter: (letter: string) => void, confirm: () => void}} commands
 */
export function scoringSheet(game, { letters, letter, chosen }, commands) {
  const buttons = letters.map((each) => {
    const onPress = () => commands.pickLetter(each);
    const made = control(`letter ${each}`, `Keep ${each}`, onPress, groupTile(each, game.groups));
    made.ariaPressed = String(each === letter);
    return made;
  });
  const confirm = confirmButton("Confirm", commands.confirm);
  confirm.disabled = !chosen;
  return [
    body(
      element("div", { class: "letters" }, ...buttons),
      ...markdown(chosen?.text ?? `Each free cell shows what ${letter} would score there.`),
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
    const [line] = markdown(sum);
    line?.prepend(element("b", {}, players[seat].name), ": ");
    return line ?? [];
  });
  const title = element("small", {}, `Round ${scoredRound}’s sums`);
  const drawn = body(...(sums.length > 0 ? [title, ...sums] : []));
  drawn.classList.add("sums");
  return [drawn];
}

/** @param {...Node} children */
function body(...children) {
  // It may scroll, which a keyboard can do only with the focus.
  return element("div", { class: "body", tabindex: "0" }, ...children);
}

/**
 * @param {string} label
 * @param {() => void} onPress
 */
function confirmButton(label, onPress) {
  const made = control("confirm", label, onPress);
  made.className = "primary";
  return made;
}
