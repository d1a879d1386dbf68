// Shows the start page or an editor, as the address says, and pauses while the engine is gone.

import { fill, h, icon, toast } from "./dom.js";
import { showEditor } from "./editor/editor.js";
import { connection, engine, Refusal, Unreachable } from "./engine.js";
import { showStart } from "./start.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const alerts = /** @type {HTMLElement} */ (document.getElementById("alerts"));
/** @type {Record<string, string[]>} */
const OUTAGES = {
  stopped: [
    "Puzzle Publisher has stopped.",
    "This page is paused. Leave it open and start the program again, and it will carry on.",
  ],
  locked: [
    "Puzzle Publisher was started again.",
    "Once its new page is open in this browser, this one will carry on.",
  ],
};
let visit = new AbortController();
let isShown = false;
/** @type {Element | null} */
let focusedBeforePause = null;

async function route() {
  if (connection.state === "quit") return;
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const name = new URLSearchParams(location.hash.slice(1)).get("edit");
  for (const each of document.querySelectorAll("dialog")) each.close();
  isShown = false;
  try {
    await (name ? showEditor(app, name, signal) : showStart(app, signal));
    isShown = true;
  } catch (error) {
    if (!(name && error instanceof Refusal)) throw error;
    toast(error.message);
    location.replace("#");
  }
}

connection.addEventListener("change", () => {
  const [what, advice] = OUTAGES[connection.state] ?? [];
  fill(alerts, what && h("p", { class: "outage" }, icon("alert"), h("strong", {}, what), advice));
  // The form cannot follow an edit without the engine, so a second one could land anywhere.
  if (!app.inert) focusedBeforePause = document.activeElement;
  app.inert = Boolean(what);
  if (!what && focusedBeforePause instanceof HTMLElement) focusedBeforePause.focus();
  if (connection.state === "quit") visit.abort();
  else if (!what && !isShown) route();
});
setInterval(() => connection.state in OUTAGES && engine.examples(), 1000);

addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason instanceof Refusal) toast(reason.message);
  else if (!(reason instanceof Unreachable || reason?.name === "AbortError")) return;
  event.preventDefault();
});
// A file that is dropped beside its target would otherwise be opened in place of the app.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files"))
      event.preventDefault();
  });
}
addEventListener("hashchange", route);
history.replaceState(null, "", `/${location.hash}`); // the token is in a cookie by now
route();
