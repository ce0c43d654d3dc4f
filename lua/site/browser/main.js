// Sends every link and form to the site's Lua, and shows the page that comes back. The address after the # holds
// the whole state of a game, so reloading, going back and sharing a link need no code.
import { press, walkBoard } from "./controls.js";
import * as engine from "./engine.js";
import * as store from "./store.js";
import { readForm, save } from "./transfer.js";
import * as view from "./view.js";

/** @import { Task } from "./protocol.js" */

/** A second press so soon after an answer would land on the next question's. */
const DOUBLE_TAP_MS = 400;

let lastAnswered = -Infinity;

/** @param {Record<string, string>} files */
function keep(files) {
  if (!store.write(files)) view.complain("unsaved");
}

/**
 * The store has the newest text: the pupil may have typed while the worker was busy, or in another tab.
 * @param {boolean} takesFocus
 */
async function showEditor(takesFocus) {
  const holder = document.getElementById("editor");
  if (!holder) return;
  const { mount } = await import("./editor.js");
  const { path = "", starter = "" } = holder.dataset;
  mount(holder, store.readAll()[path] ?? starter, (text) => keep({ [path]: text }));
  if (takesFocus) document.getElementById("source")?.focus();
}

/**
 * @param {string} address with its #
 * @param {{ fields?: Record<string, string>, files?: Task["files"], isSameStep?: boolean }} [details]
 *   `isSameStep` adds no step to the browser's history
 */
async function visit(address, { fields, files, isSameStep } = {}) {
  const request = { address: address.slice(1), fields, preferred: navigator.language.split("-")[0] };
  view.beginWork();
  const response = await engine.perform({ request, files: { ...store.readAll(), ...files } }, view.showProgress);
  if (!response) return;
  view.endWork();
  if (response.refusal && !isSameStep) return view.refuse(response.refusal);
  keep(response.keep ?? {});
  if (response.download) return save(response.download);
  const reached = `#${response.address}`;
  history[isSameStep || reached === location.hash ? "replaceState" : "pushState"](null, "", reached);
  const wasEditing = document.activeElement?.id === "source";
  view.show(response);
  await showEditor(wasEditing);
  if (response.next) await visit(response.next, { isSameStep: true });
}

/**
 * @param {unknown} error
 * @param {"failed" | "bad_file"} complaint
 */
function fail(error, complaint = "failed") {
  view.endWork();
  view.complain(complaint, error);
}

function stop() {
  if (view.byId("work").hidden) return;
  engine.stop();
  view.endWork();
  view.complain("stopped");
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const key = target.closest("button[data-key]");
  const address = target.closest("a[href^='#']")?.getAttribute("href");
  if (event.detail > 0 && target.closest("[data-once]")) {
    if (event.timeStamp - lastAnswered < DOUBLE_TAP_MS) return event.preventDefault();
    lastAnswered = event.timeStamp;
  }
  if (target.closest("#complaint")) view.refuse("");
  if (key instanceof HTMLButtonElement) press(key);
  if (address && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    visit(address).catch(fail);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  view.beginWork();
  const form = /** @type {HTMLFormElement} */ (event.target);
  readForm(new FormData(form, event.submitter)).then(
    (details) => visit(form.getAttribute("action") ?? "#", details).catch(fail),
    (error) => fail(error, "bad_file"),
  );
});

document.addEventListener("keydown", (event) => (event.key === "Escape" ? stop() : walkBoard(event)));
addEventListener("storage", () => showEditor(false));
view.byId("stop").addEventListener("click", stop);

const follow = () => visit(location.hash, { isSameStep: true }).catch(fail);
addEventListener("hashchange", follow);

// Only https and localhost have service workers. Elsewhere the site works all the same, but not offline.
follow().then(() => navigator.serviceWorker?.register("offline.js"));
