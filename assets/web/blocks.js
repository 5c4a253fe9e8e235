/** The screens and forms of chat, drawn as HTML. */

import { button, element } from "./dom.js";
import { markdown } from "./markdown.js";
import { msg } from "./messages.js";

/** @import { Block, Button, Form } from "./sent.js" */
/** @typedef {(control: string, fields?: Record<string, string>) => void} Press */

/** @type {WeakMap<Element, string>} The block that each element shows, as JSON. */
const drawnFrom = new WeakMap();

/**
 * Blocks that haven't changed keep their elements, and so their focus and any open menu.
 * @param {HTMLElement} container
 * @param {Block[]} blocks
 * @param {Press} press
 */
export function showBlocks(container, blocks, press) {
  const wanted = blocks.map((block) => JSON.stringify(block));
  for (const child of [...container.children]) {
    if (!wanted.includes(drawnFrom.get(child) ?? "")) child.remove();
  }
  blocks.forEach((block, number) => {
    const there = container.children[number] ?? null;
    if (there && drawnFrom.get(there) === wanted[number]) return;
    drawnFrom.set(container.insertBefore(drawBlock(block, press), there), wanted[number]);
  });
  for (const extra of [...container.children].slice(blocks.length)) extra.remove();
}

/**
 * @param {Block} block
 * @param {Press} press
 */
function drawBlock(block, press) {
  if ("text" in block) return element("div", {}, ...markdown(block.text));
  if ("picture" in block) return element("img", { src: block.picture, alt: block.alt });
  if ("menu" in block) return drawMenu(block.menu, block.options, press);
  const buttons = block.buttons.map((each) => drawButton(each, press));
  return element("div", { class: "buttons" }, ...buttons);
}

/**
 * @param {Button} shown
 * @param {Press} press
 */
export function drawButton(shown, press) {
  const made = button(shown.label, () => press(shown.control), shown.style);
  made.disabled = !shown.enabled;
  return made;
}

/**
 * @param {string} placeholder
 * @param {Button[]} options
 * @param {Press} press
 */
function drawMenu(placeholder, options, press) {
  const menu = element("select", { "aria-label": placeholder });
  menu.add(new Option(placeholder, ""));
  for (const { label, detail, control } of options) {
    menu.add(new Option(detail ? `${label} (${detail})` : label, control));
  }
  menu.disabled = options.length === 0;
  menu.addEventListener("change", () => {
    const control = menu.value;
    menu.value = "";
    if (control) press(control);
  });
  return menu;
}

/**
 * @param {Form} form
 * @param {Press} press
 */
export function drawForm(form, press) {
  const inputs = form.fields.map((field) => {
    const input = element("input", {
      name: field.name,
      value: field.value,
      placeholder: field.example,
      maxlength: String(field.longest),
      autocomplete: "off",
    });
    input.required = field.required;
    return input;
  });
  const labels = form.fields.map((field, number) =>
    element("label", {}, field.label, element("p", { class: "small" }, field.hint), inputs[number]),
  );
  const drawn = element(
    "form",
    { class: "blocks" },
    ...markdown(form.text),
    ...labels,
    element("p", { role: "alert" }),
    element("button", { class: "primary" }, msg("Submit")),
  );
  drawn.addEventListener("submit", (event) => {
    event.preventDefault();
    press(form.control, Object.fromEntries(inputs.map((input) => [input.name, input.value])));
  });
  return drawn;
}
