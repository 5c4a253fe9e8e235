/** Making elements. Text only ever goes in as text. */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onPress
 * @param {string} [classes]
 */
export function button(label, onPress, classes = "") {
  const made = element("button", { type: "button", class: classes }, label);
  made.addEventListener("click", onPress);
  return made;
}

/** @param {string} text For screen readers alone. */
export function spoken(text) {
  return element("span", { class: "spoken" }, text);
}

/**
 * What is drawn as a picture, such as tiles, with the words that a screen reader says instead.
 * @param {string} label
 * @param {...Element} drawn
 */
export function spokenAs(label, ...drawn) {
  for (const each of drawn) each.ariaHidden = "true";
  return [...drawn, spoken(label)];
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Changes nothing if the text is the same, which spares a screen reader and the layout.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Storage throws where a browser or a frame forbids it. The page then just forgets things.
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} name
 * @param {string} [value] Stored if given.
 */
export function remembered(kind, name, value) {
  try {
    if (value !== undefined) window[kind].setItem(name, value);
    return window[kind].getItem(name);
  } catch {
    return value ?? null;
  }
}
