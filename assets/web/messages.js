/**
 * The page's own words, in its reader's language. The server puts the translations in the HTML.
 * `python -m tools.messages` finds templates by these functions' names, so each must be a literal.
 */

/** @typedef {Record<string, string | number>} Values */

const language = document.documentElement.lang;
/** The bot's English is British. */
const formats = language === "en" ? "en-GB" : language;
const pluralRules = new Intl.PluralRules(formats);

/** @type {Record<string, any>} */
const translations = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/**
 * A whole sentence or label. Its template names each value in braces.
 * @param {string} template
 * @param {Values} [values]
 */
export const msg = (template, values = {}) => fill(translations[template] ?? template, values);

/**
 * A sentence whose form depends on `values.count`.
 * @param {string} one
 * @param {string} several
 * @param {Values & {count: number}} values
 */
export const plural = (one, several, values) =>
  fill(
    translations[one]?.[pluralRules.select(values.count)] || (values.count === 1 ? one : several),
    values,
  );

/**
 * As in "A, B and C".
 * @param {Iterable<string>} items
 * @param {"conjunction" | "disjunction"} [type]
 */
export const listed = (items, type) => new Intl.ListFormat(formats, { type }).format(items);

/**
 * Load the page again if its reader, who is known only once it connects, reads another language.
 * @param {string} code
 */
export function switchLanguage(code) {
  const address = new URL(location.href);
  if (code.replace("_", "-") === language || address.searchParams.get("lang") === code) return;
  address.searchParams.set("lang", code);
  // Unlike a new address, a reload keeps the referrer, by which an Activity finds Discord.
  history.replaceState(history.state, "", address);
  location.reload();
}

/**
 * @param {string} template
 * @param {Values} values
 */
function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
