/** A player's mat: conga lines, grid and compost. The reader's mat also has the move's buttons. */

import { element } from "../dom.js";
import { icon } from "../icons.js";
import { msg, plural } from "../messages.js";
import { COMPOST, control, groupTile, minusOneTile, spelled } from "./pieces.js";

/** @import { Game, Mat, Placement, Preview } from "./sent.js" */

/**
 * @typedef {object} LineTargets The lines and compost as buttons, while a group is picked.
 * @property {string[]} destinations
 * @property {Record<string, Preview>} previews Empty until the server has sent them.
 * @property {string | undefined} chosen
 * @property {(destination: string) => void} onPick
 *
 * @typedef {object} CellTargets A row's cells as buttons, while its line is scored.
 * @property {number} row
 * @property {Placement[]} placements For the chosen letter.
 * @property {Placement | undefined} chosen
 * @property {(column: number) => void} onPick
 *
 * @typedef {object} Drawing
 * @property {Game} game
 * @property {Mat} mat
 * @property {string} owner The prefix of each tile's `data-place`. If empty, no tile is animated.
 * @property {LineTargets} [aim]
 * @property {CellTargets} [cells]
 */

const COLUMNS = "ABCDE";

/** @param {Drawing} drawing */
export function drawMat(drawing) {
  const rows = drawing.mat.rows.map((_, row) =>
    element("div", { class: "row" }, drawLine(drawing, row), ...drawGridRow(drawing, row)),
  );
  return element("div", { class: "mat" }, ...rows, drawCompost(drawing));
}

/** @param {Mat} mat */
export function pointsOf({ score }) {
  return plural("{count} point", "{count} points", { count: score });
}

/**
 * A mat in words, for a screen reader.
 * @param {Mat} mat
 */
export function describeMat(mat) {
  const { fullestRow, lines, rows, compost, hasMinusOne } = mat;
  const held = lines.map(
    (tiles, line) =>
      tiles && msg("line {line}: {tiles}", { line: line + 1, tiles: spelled(tiles) }),
  );
  const laid = rows.map((cells, row) => {
    const tiles = spelled(cells.map((cell) => cell ?? msg("gap")));
    return cells.some(Boolean) && msg("row {row}: {tiles}", { row: row + 1, tiles });
  });
  const waste = [
    compost && msg("compost: {tiles}", { tiles: spelled(compost) }),
    hasMinusOne && msg("the –1 tile"),
  ];
  const progress =
    fullestRow > 0 &&
    msg("fullest row: {filled} of {size}", { filled: fullestRow, size: rows[0].length });
  return [pointsOf(mat), progress, ...held, ...laid, ...waste].filter(Boolean).join(". ");
}

/**
 * @param {Drawing} drawing
 * @param {number} line
 */
function drawLine(drawing, line) {
  const { game, mat, aim, cells } = drawing;
  const letters = [...mat.lines[line]];
  // The letter that is being tried in a cell has left its line.
  const leaving =
    cells?.row === line && cells.chosen ? letters.indexOf(cells.chosen.move.letter) : -1;
  const slots = Array.from({ length: line + 1 }, (_, at) =>
    slot(at === leaving ? null : tileAt(drawing, letters[at], `line ${line}`)),
  );
  const preview = aim?.chosen === undefined ? aim?.previews[line] : undefined;
  preview?.kept.forEach(({ letter }, at) => {
    const ghost = slots[letters.length + at].appendChild(groupTile(letter, game.groups));
    ghost.classList.add("ghost");
    ghost.classList.toggle("spoiled", preview.isSpoiled);
  });
  const name = msg("Line {line}", { line: line + 1 });
  const drawn = target(drawing, String(line), name, slots, String(line + 1));
  drawn.classList.add("line");
  drawn.classList.toggle("full", letters.length > line);
  drawn.classList.toggle("scored", cells?.row === line);
  return drawn;
}

/** @param {Drawing} drawing */
function drawCompost(drawing) {
  const { game, mat, owner } = drawing;
  const slots = game.compostSlots.map((cost, at) => {
    const made = slot(tileAt(drawing, [...mat.compost][at], "compost"));
    made.dataset.cost = `–${cost}`;
    return made;
  });
  const pile = target(drawing, COMPOST, msg("Compost"), slots, "");
  pile.classList.add("compost");
  const minusOne = mat.hasMinusOne ? [slot(minusOneTile(owner && `${owner} minus one`))] : [];
  return element("div", { class: "row" }, pile, ...minusOne);
}

/**
 * A line or the compost. While a group is picked it is a button, and shows what the move costs.
 * @param {Drawing} drawing
 * @param {string} destination
 * @param {string} name
 * @param {HTMLElement[]} slots
 * @param {string} number
 */
function target({ aim }, destination, name, slots, number) {
  const tag = element("b", { class: "tag" }, number);
  if (!aim) return element("span", { "aria-hidden": "true" }, ...slots, tag);
  const preview = aim.previews[destination];
  const isOpen = aim.destinations.includes(destination);
  const openLabel = preview ? summarise(name, preview) : name;
  const label = isOpen ? openLabel : msg("{line}: full", { line: name });
  const onPress = () => aim.onPick(destination);
  const made = control(`to ${destination}`, label, onPress, ...slots, tag);
  made.ariaPressed = String(aim.chosen === destination);
  made.ariaDisabled = String(!isOpen);
  if (preview) showCost(tag, preview.cost);
  return made;
}

/**
 * @param {HTMLElement} tag
 * @param {number} cost
 */
function showCost(tag, cost) {
  tag.classList.add(cost > 0 ? "costly" : "free");
  if (cost === 0) tag.replaceChildren(icon("tick"));
  else tag.textContent = cost > 0 ? `–${cost}` : `+${-cost}`;
}

/**
 * @param {string} name
 * @param {Preview} preview
 */
function summarise(name, { kept, cost, isSpoiled }) {
  const tiles = spelled(kept.map(({ letter }) => letter));
  const price =
    cost < 0
      ? plural("saves {count} point", "saves {count} points", { count: -cost })
      : plural("costs {count} point", "costs {count} points", { count: cost });
  if (isSpoiled) return msg("{place}: no word, {price}", { place: name, price });
  if (tiles) return msg("{place}: keeps {tiles}, {price}", { place: name, tiles, price });
  return msg("{place}: {price}", { place: name, price });
}

/**
 * @param {Drawing} drawing
 * @param {number} row
 */
function drawGridRow(drawing, row) {
  const { mat, cells } = drawing;
  return mat.rows[row].map((letter, column) => {
    const place = `cell ${row} ${column}`;
    const placement = cells?.placements.find(({ move }) => move.column === column);
    if (!placement || cells?.row !== row) return slot(tileAt(drawing, letter, place));
    const { move, points } = placement;
    const isChosen = placement === cells.chosen;
    const made = control(
      `column ${column}`,
      msg("{letter} on {cell}, for {points}", {
        letter: move.letter,
        cell: `${COLUMNS[column]}${row + 1}`,
        points,
      }),
      () => cells.onPick(column),
      (isChosen && tileAt(drawing, move.letter, place)) || element("span", {}, `+${points}`),
    );
    made.classList.add("slot");
    made.dataset.column = COLUMNS[column];
    made.ariaPressed = String(isChosen);
    return made;
  });
}

/**
 * @param {Drawing} drawing
 * @param {string | null | undefined} letter
 * @param {string} place
 */
function tileAt({ game, owner }, letter, place) {
  return letter ? groupTile(letter, game.groups, owner && `${owner} ${place}`) : null;
}

/** @param {HTMLElement | null} held */
function slot(held) {
  return element("span", { class: "slot", "aria-hidden": "true" }, ...(held ? [held] : []));
}
