// Small helpers for making elements. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. An attribute that starts with "on" is a listener, and one that is false is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((each) => (each ? [each] : [])));
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  open: "M6 10l6 6 6-6",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h3",
  close: "M6 6l12 12M18 6L6 18",
  minus: "M5 12h14",
  plus: "M12 5v14M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  alert: "M12 4l9 16H3zM12 10v4.5M12 17.3v.2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  shuffle: "M20 12a8 8 0 11-2.4-5.7M20 4v4.5h-4.5",
  zoom: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  folder: "M3.5 5.5h6l2 2.5h9v11h-17z",
  power: "M12 3.5v8M7.5 6.5a7.5 7.5 0 109 0",
};

/** @param {keyof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * Wraps an action so that it cannot be started again while it is under way.
 * @template {unknown[]} Given @param {(...given: Given) => unknown} action
 */
export function oneAtATime(action) {
  let isUnderWay = false;
  return async (/** @type {Given} */ ...given) => {
    if (isUnderWay) return;
    isUnderWay = true;
    try {
      await action(...given);
    } finally {
      isUnderWay = false;
    }
  };
}

/**
 * A listener for clicks that acts once. It ignores the second click of a double click, which may
 * have landed on a button that the first one brought there.
 * @param {() => unknown} action
 */
export function once(action) {
  const start = oneAtATime(action);
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || start();
}

/** Buttons with these icons take a step for every click, however fast the clicks come. */
const STEPS = ["back", "next", "undo", "redo", "plus", "minus"];

/** @param {string} label @param {() => unknown} action @param {string} style @param {keyof ICONS} [symbol] */
export const button = (label, action, style = "", symbol) =>
  h(
    "button",
    { type: "button", class: `button ${style}`, onclick: once(action) },
    symbol && icon(symbol),
    label,
  );

/** @param {keyof ICONS} symbol @param {string} label @param {() => unknown} action */
export function iconButton(symbol, label, action) {
  const onclick = STEPS.includes(symbol) ? action : once(action);
  return h(
    "button",
    { type: "button", class: "icon-button", title: label, "aria-label": label, onclick },
    icon(symbol),
  );
}

let lastId = 0;
export const newId = () => `id-${++lastId}`;

/**
 * Opens a dialog, which is removed when it closes.
 * @param {string} title @param {string} style @param {Child[]} children
 */
export function openDialog(title, style, ...children) {
  const id = newId();
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = h(
    "dialog",
    { class: style, "aria-labelledby": id, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", { id }, title), close),
    h("div", { class: "dialog-body" }, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/**
 * Lets the arrow keys move among some buttons, of which only one is a stop for Tab.
 * @param {HTMLElement} holder @param {(button: HTMLElement) => void} arrive @param {number} columns
 */
export function rove(holder, arrive = () => {}, columns = 1) {
  holder.addEventListener("keydown", (event) => {
    const buttons = [...holder.querySelectorAll("button")];
    const at = buttons.findIndex((each) => each === event.target);
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    /** @type {Record<string, number>} */
    const moves = { ...steps, Home: -at, End: buttons.length - 1 - at };
    if (at < 0 || !(event.key in moves)) return;
    event.preventDefault();
    const target = buttons[at + moves[event.key]];
    if (!target) return;
    buttons[at].tabIndex = -1;
    target.tabIndex = 0;
    target.focus();
    arrive(target);
  });
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A project's name as its owner knows it, without the ending of its file. @param {string} name */
export const shownName = (name) => name.replace(/\.ya?ml$/i, "");
