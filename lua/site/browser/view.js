// Puts responses on the screen, with the bar that shows work in progress and the one that shows complaints.

/** @import { Progress, Response, Texts } from "./protocol.js" */

/** Work that is over sooner shows no bar, which would only flicker. */
const PATIENCE_MS = 400;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** In the language of the page on the screen. @type {Partial<Texts>} */
let texts = {};

/** The language and the name of that page. @type {string | undefined} */
let shown;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let patience;

/** Where the keyboard was when the work began. @type {string | undefined} */
let focusedId;

export const isBlank = () => shown === undefined;

export function beginWork() {
  focusedId = document.activeElement?.id;
  byId("complaint").replaceChildren();
  byId("main").ariaBusy = "true";
  showProgress({});
  clearTimeout(patience);
  patience = setTimeout(() => (byId("work").hidden = isBlank()), PATIENCE_MS);
}

/** @param {Progress} progress */
export function showProgress({ text, fraction }) {
  byId("doing").textContent = text ?? texts.working ?? "";
  if (fraction === undefined) byId("done").removeAttribute("value");
  else byId("done").setAttribute("value", String(fraction));
}

export function endWork() {
  clearTimeout(patience);
  if (document.activeElement === byId("stop")) moveFocus(false);
  byId("work").hidden = true;
  byId("main").ariaBusy = "false";
}

/**
 * @param {keyof Texts} name
 * @param {unknown} [cause]
 */
export function complain(name, cause = "") {
  byId("complaint").textContent = `${texts[name] ?? ""} ${cause instanceof Error ? cause.message : cause}`;
}

/** @param {string} html */
export function refuse(html) {
  byId("complaint").innerHTML = html;
}

/**
 * A new page is read from its heading. On the same page the keyboard stays where it was, unless Lua says otherwise.
 * @param {boolean} isNewPage
 */
function moveFocus(isNewPage) {
  const main = byId("main");
  const wanted = main.querySelector("[data-focus]");
  const same = !isNewPage && focusedId ? document.getElementById(focusedId) : null;
  const candidates = [wanted, same, main.querySelector("[data-start]"), main.querySelector("h1")];
  for (const candidate of /** @type {(HTMLElement | null)[]} */ (candidates)) {
    candidate?.focus({ preventScroll: true });
    if (candidate && candidate === document.activeElement) break;
  }
  if (isNewPage) scrollTo(0, 0);
  main.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Response} response */
export function show(response) {
  const page = response.address.split("?")[0];
  texts = response.texts;
  document.documentElement.lang = response.language;
  document.title = response.title;
  byId("stop").textContent = response.texts.stop;
  byId("header").innerHTML = response.header;
  byId("main").innerHTML = response.body;
  const news = [...byId("main").querySelectorAll(page === shown ? "[data-news]" : "h1, .lead, [data-news]")];
  byId("news").textContent = news.map((part) => part.textContent).join(" ");
  moveFocus(page !== shown);
  shown = page;
}
