// The start page: the folder's projects, its bin, and examples to start from.

import { button, h } from "./dom.js";
import { engine } from "./engine.js";
import { quit } from "./quit.js";
import { exampleCard } from "./start/examples.js";
import { showLedger } from "./start/ledger.js";
import { KINDS, showPage } from "./start/parts.js";
import { binOf, ProjectCard } from "./start/projects.js";

export { addressOf } from "./start/parts.js";

const LEAD =
  "Word searches, crosswords, mazes, Sudoku and logic puzzles, with their answers, checked and ready to print.";

/** Shows the start page, or the ledger at its address. @param {HTMLElement} app @param {AbortSignal} visit */
export async function showStart(app, visit) {
  if (location.hash === "#ledger") return showLedger(app, visit);
  const [{ folder, projects }, deleted, examples] = await Promise.all([
    engine.projects(),
    engine.bin(),
    engine.examples(),
  ]);
  visit.throwIfAborted();
  const shown = new AbortController();
  const signal = AbortSignal.any([visit, shown.signal]);
  function refresh() {
    shown.abort();
    return showStart(app, visit);
  }
  const cards = projects.map((project) => new ProjectCard(folder, project, projects, refresh));
  const starters = examples.filter((example) => example.is_starter);
  const shelves = Object.entries(KINDS).map(([kind, { many }]) => {
    const own = examples.filter((example) => example.kind === kind && !example.is_starter);
    return shelf(many, "", own.map(exampleCard));
  });
  const title = projects.length ? "Welcome back" : "What would you like to make?";
  const links = [
    button("Open folder", engine.openFolder, "", "folder"),
    h("a", { class: "button", href: "#ledger" }, "Ledger"),
    button("Quit", () => quit(), "", "power"),
  ];
  document.title = "Puzzle Publisher";
  showPage(
    app,
    { title, lead: LEAD, links },
    h("p", { class: "folder" }, "Your work is kept in ", h("span", {}, folder)),
    cards.length > 0 &&
      shelf(
        "Your projects",
        "",
        cards.map((card) => card.element),
      ),
    deleted.length > 0 && binOf(deleted, refresh),
    shelf(projects.length ? "Start something new" : "", "starters", starters.map(exampleCard)),
    ...shelves,
  );
  for (const card of cards) await card.showFreshness(signal);
  for (const card of cards) await card.showCover(folder, signal);
}

/** @param {string} title @param {string} style @param {HTMLElement[]} cards */
function shelf(title, style, cards) {
  const list = h("ul", { class: `shelf ${style}` }, ...cards.map((card) => h("li", {}, card)));
  return h("section", {}, title && h("h2", {}, title), list);
}
