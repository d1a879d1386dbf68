// What the start page and the ledger's page share.

import { button, fill, h, icon, openDialog } from "../dom.js";
import { Refusal } from "../engine.js";

/** @type {Record<string, {one: string, many: string}>} */
export const KINDS = {
  book: { one: "Book", many: "Books" },
  worksheet: { one: "Worksheets", many: "For the classroom" },
  column: { one: "Column", many: "For a newspaper" },
};

// Fetched at once, since the page that follows Quit has no server to ask.
const LOGO = h("img", { src: "/icon.svg", alt: "" });

export const COUNTRY = new Intl.Locale(navigator.language).maximize().region ?? "US";

/** @param {string} name */
export const addressOf = (name) => `#${new URLSearchParams({ edit: name })}`;

/** @param {number} seconds since 1970 */
export const dayOf = (seconds) =>
  new Date(1000 * seconds).toLocaleDateString(`en-${COUNTRY}`, { day: "numeric", month: "short" });

/**
 * Shows a page under the masthead, and puts the focus on its heading.
 * @param {HTMLElement} app
 * @param {{title: string, lead: string, links?: HTMLElement[], style?: string}} top
 * @param {import("../dom.js").Child[]} children
 */
export function showPage(app, { title, lead, links = [], style = "" }, ...children) {
  const heading = h("h1", { tabindex: -1 }, title);
  const brand = h("p", { class: "brand" }, LOGO, "Puzzle Publisher");
  const main = h("main", {}, heading, h("p", { class: "lead" }, lead), ...children);
  const masthead = h("header", { class: "masthead" }, brand, ...links);
  fill(app, h("div", { class: `start ${style}` }, masthead, main));
  heading.focus({ preventScroll: true });
}

/**
 * Opens a dialog that does one thing, once. A refusal is shown in it, and leaves it open.
 * @param {{title: string, verb: string, style?: string, act: () => Promise<unknown>}} question
 * @param {import("../dom.js").Child[]} children
 */
export function ask({ title, verb, style = "primary", act }, ...children) {
  const confirm = h("button", { class: `button ${style}` }, verb);
  const refusal = h("div", { role: "alert", class: "stack" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    confirm.disabled = true;
    try {
      await act();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(refusal, h("p", { class: "notice mistake" }, icon("alert"), error.message));
    } finally {
      confirm.disabled = false;
    }
  }
  const actions = h(
    "div",
    { class: "actions" },
    button("Cancel", () => dialog.close()),
    confirm,
  );
  const form = h("form", { onsubmit }, h("div", { class: "stack" }, ...children, refusal), actions);
  const dialog = openDialog(title, "narrow", form);
}

/** @param {string} label @param {HTMLInputElement} input @param {string} help */
export const field = (label, input, help) =>
  h(
    "div",
    { class: "field" },
    h("label", { for: input.id }, label),
    input,
    h("p", { class: "help" }, help),
  );

/**
 * A small button whose name says which of many things it acts on.
 * @param {string} verb @param {string} subject @param {() => unknown} onclick @param {string} style
 */
export const actionOn = (verb, subject, onclick, style = "") =>
  h(
    "button",
    { type: "button", class: `button small ${style}`, "aria-label": `${verb} ${subject}`, onclick },
    verb,
  );
