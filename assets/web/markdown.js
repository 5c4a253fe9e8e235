/** The part of Discord's Markdown that the bot writes. People's own text arrives escaped. */

import { element } from "./dom.js";
import { msg } from "./messages.js";
import { countdown } from "./time.js";

/** The only links are to Wiktionary's pages and its search. */
const INLINE =
  /\\(.)|\*\*|\*|`([^`]+)`|<t:(\d+):\w>|<#\d+>|<@\d+>|\[([^\]]+)\]\(<(https:\/\/en\.wiktionary\.org\/[\w%/.?=&-]+)>\)/gu;

/**
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function markdown(text) {
  return text.split(/^```$/m).flatMap((part, number) => {
    const isCode = number % 2 === 1;
    if (isCode) return [element("pre", { tabindex: "0" }, part.replace(/^\n/, ""))];
    return part.split("\n").filter(Boolean).map(line);
  });
}

/** @param {string} text */
export function plainText(text) {
  return markdown(text)
    .map((each) => each.textContent)
    .join(" ");
}

/**
 * Markdown that shows a line of text as it is.
 * @param {string} text
 */
export function asMarkdown(text) {
  return text.replace(/[\\*`<>#-]/g, "\\$&");
}

/** @param {string} text */
function line(text) {
  const [, mark = "", rest = text] = /^(#{1,3}|-#|-|>) (.*)$/.exec(text) ?? [];
  if (mark.startsWith("#")) return inline(element("h2"), rest);
  if (mark === ">") return inline(element("blockquote"), rest);
  return inline(element("p", { class: { "-#": "small", "-": "item" }[mark] ?? "" }), rest);
}

/**
 * @param {HTMLElement} parent
 * @param {string} text
 */
function inline(parent, text) {
  let open = parent;
  let done = 0;
  for (const match of text.matchAll(INLINE)) {
    const [whole, escaped, code, time, label = "", href] = match;
    open.append(text.slice(done, match.index));
    done = match.index + whole.length;
    if (escaped) open.append(escaped);
    else if (code) open.append(element("code", {}, code));
    else if (time) open.append(countdown(Number(time)));
    else if (href) open.append(element("a", { href, target: "_blank", rel: "noreferrer" }, label));
    else if (whole.startsWith("<"))
      open.append(whole[1] === "#" ? msg("its channel") : msg("a player"));
    else {
      const tag = whole === "**" ? "b" : "i";
      if (open.localName === tag) open = open.parentElement ?? parent;
      else open = open.appendChild(element(tag));
    }
  }
  open.append(text.slice(done));
  return parent;
}
