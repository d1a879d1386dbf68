// The ledger's page: all that has been built in the folder, and the way to withdraw any of it.

import { counted, h, icon, toast } from "../dom.js";
import { periodOf, withDatesInWords } from "../editor/dates.js";
import { engine, Refusal } from "../engine.js";
import { actionOn, ask, KINDS, showPage } from "./parts.js";

const LEAD =
  "The ledger is the record of every puzzle that you have built here, so that none is printed " +
  "twice. Withdraw something only if it never went out, to free its puzzles.";
const STATES = { superseded: "Replaced since", withdrawn: "Withdrawn" };

/** @param {HTMLElement} app @param {AbortSignal} signal */
export async function showLedger(app, signal) {
  let body;
  try {
    body = sectionsOf(await engine.ledger(), () => showLedger(app, signal));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    body = [h("section", {}, h("p", { class: "notice mistake" }, icon("alert"), error.message))];
  }
  signal.throwIfAborted();
  document.title = "The ledger – Puzzle Publisher";
  const link = h("a", { class: "button", href: "#" }, icon("back"), "Projects");
  showPage(app, { title: "The ledger", lead: LEAD, links: [link] }, ...body);
}

/** Lists each ledger, under its name if there are several. @param {Recorded[]} all @param {() => unknown} refresh */
function sectionsOf(all, refresh) {
  const names = [...new Set(all.map((recorded) => recorded.ledger))];
  if (!names.length)
    return [
      h(
        "section",
        { class: "nothing" },
        "Nothing yet. Each book, week or month appears here when you build it.",
      ),
    ];
  return names.map((name) => {
    const rows = all
      .filter(({ ledger }) => ledger === name)
      .map((recorded) => rowOf(recorded, refresh));
    return h(
      "section",
      {},
      names.length > 1 && h("h2", {}, name),
      h("ul", { class: "entries" }, ...rows),
    );
  });
}

/** Names one book, week or month apart from the others of its title. @param {Recorded} recorded */
function nameOf({ title, kind, number, dates }) {
  const numbered = number && `${kind === "book" ? "volume" : "week"} ${number}`;
  return [title, numbered, periodOf(dates)].filter(Boolean).join(", ");
}

/** @param {Recorded} recorded @param {() => unknown} refresh */
function rowOf(recorded, refresh) {
  const { state, made, isbns } = recorded;
  const facts = [
    KINDS[recorded.kind]?.one,
    counted(recorded.puzzles, "puzzle"),
    ...isbns.map((isbn) => `ISBN ${isbn}`),
    made && `built ${withDatesInWords(made)}`,
    recorded.folder,
  ];
  const name = nameOf(recorded);
  return h(
    "li",
    { class: state },
    h(
      "div",
      {},
      h("strong", {}, name),
      h("span", { class: "help" }, facts.filter(Boolean).join(" · ")),
    ),
    state && h("span", { class: "badge" }, STATES[state]),
    state !== "withdrawn" && actionOn("Withdraw", name, () => askToWithdraw(recorded, refresh)),
  );
}

/** @param {Recorded} recorded @param {() => unknown} refresh */
function askToWithdraw(recorded, refresh) {
  const { kind, isbns, puzzles } = recorded;
  const follows = [
    `Its ${counted(puzzles, "puzzle")} may be printed in another publication.`,
    isbns.length > 0 && "Its ISBN may go on another book.",
    kind === "column" && "The column’s numbers and answers no longer run on from these days.",
    "Its files are not deleted. Do not send them out.",
    kind in KINDS && "Building it again puts it back in the ledger.",
  ];
  async function act() {
    await engine.withdraw(recorded);
    toast(`“${nameOf(recorded)}” is withdrawn.`);
    refresh();
  }
  ask(
    { title: `Withdraw “${nameOf(recorded)}”?`, verb: "Withdraw", style: "danger", act },
    h("p", {}, "Do this only if it never went out to readers."),
    h("ul", { class: "follows" }, ...follows.map((words) => words && h("li", {}, words))),
  );
}
