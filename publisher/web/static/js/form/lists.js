// Settings that hold several things of one kind: groups of puzzles, and extra pages.

import { button, capitalised, h, iconButton } from "../dom.js";
import { fieldset, folded, isMap, reshaping, together } from "./parts.js";

/** @typedef {import("./parts.js").Widget} Widget */
/** @typedef {import("./form.js").Scope} Scope */

const NARROW = ["number", "select"];

/** @param {Scope} scope @param {Path} path */
export function itemsAt(scope, path) {
  const value = scope.project.valueAt(path);
  return Array.isArray(value) ? value : [];
}

/** A list of maps that all have the same fields. @type {Widget} */
export function records(field, path, scope) {
  const [items, fields, noun] = [
    () => itemsAt(scope, path),
    field.fields ?? [],
    field.item ?? "item",
  ];

  /** @param {number} at */
  function record(at) {
    /** @param {Field[]} some */
    const controls = (some) =>
      some.map((each) => scope.controlFor(each, [...path, at, ...each.path]));
    const first = fields.filter((each) => each.first);
    const rows = [
      first.filter((each) => NARROW.includes(each.widget)),
      first.filter((each) => !NARROW.includes(each.widget)),
    ];
    const more = folded("More", controls(fields.filter((each) => !each.first)));
    const body = together("record", [...rows.map((row) => together("row", controls(row))), more]);
    body.element.append(listButtons(scope, path, at, `${noun} ${at + 1}`));
    return named(body, [...path, at], `${capitalised(noun)} ${at + 1}`);
  }

  function add() {
    // A pattern that all the others share is likely wanted here too.
    const [first, ...others] = items().map((each) => isMap(each) && each.pattern);
    const shared =
      first === "varied" && others.every((each) => each === first) ? { pattern: first } : null;
    scope.edit([[[...path, items().length], { ...field.fresh, ...shared }]]);
  }

  const list = reshaping(
    () => items().length,
    () => items().map((_, at) => record(at)),
  );
  return {
    ...list,
    element: fieldset(field, path, list.element, button(`Add a ${noun}`, add, "add", "plus")),
  };
}

/** @param {Control} control @param {Path} path @param {string} name */
export function named(control, path, name) {
  control.element.setAttribute("role", "group");
  control.element.setAttribute("aria-label", name);
  control.element.dataset.path = JSON.stringify(path);
  return control;
}

/** @param {Scope} scope @param {Path} path @param {number} at @param {string} name */
export function listButtons(scope, path, at, name) {
  /** @param {number} to */
  const move = (to) => () => {
    const items = [...itemsAt(scope, path)];
    items.splice(to, 0, ...items.splice(at, 1));
    scope.edit([[path, items]]);
  };
  return h(
    "div",
    { class: "list-buttons" },
    at > 0 && iconButton("up", `Move ${name} up`, move(at - 1)),
    at < itemsAt(scope, path).length - 1 && iconButton("down", `Move ${name} down`, move(at + 1)),
    iconButton("close", `Remove ${name}`, () => scope.edit([[[...path, at], null]])),
  );
}
