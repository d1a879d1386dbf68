// Settings that hold several things of one kind: groups of puzzles, panels, and extra pages.

import { button, capitalised, h, iconButton } from "../dom.js";
import { familyAt, isType, turnToGroup } from "./families.js";
import { fieldset, folded, isMap, reshaping, together } from "./parts.js";
import { gatherer, ownPanel, panelAdders, sharedPage, sortOf } from "./shared-page.js";

/** @typedef {import("./parts.js").Widget} Widget */
/** @typedef {import("./form.js").Scope} Scope */

/** @type {Record<string, string>} */
const NOUNS = { page: "shared page", text: "text", file: "picture" };

/** @param {Field} field */
const isNarrow = (field) => ["number", "select"].includes(field.widget) && !field.is_wide;

/** Narrow fields share a row, and so do wide ones. A drawing or a switch needs its own. @param {Field[]} fields */
function rowsOf(fields) {
  const lone = fields.filter((each) => ["drawing", "switch"].includes(each.widget));
  const wide = fields.filter((each) => !isNarrow(each) && !lone.includes(each));
  return [fields.filter(isNarrow), wide, ...lone.map((each) => [each])];
}

/** @param {Scope} scope @param {Path} path */
export function itemsAt(scope, path) {
  const value = scope.project.valueAt(path);
  return Array.isArray(value) ? value : [];
}

/** A list of maps, each with the fields of its family if it has one. @type {Widget} */
export function records(field, path, scope) {
  const [items, fields, noun] = [
    () => itemsAt(scope, path),
    (field.fields ?? []).filter((each) => field.is_page || !each.on_a_page),
    field.item ?? "item",
  ];

  /** @param {Value} item */
  const sortIn = (item) => (field.page_fields ? sortOf(item) : "");

  /** @param {Value} item @param {number} at */
  function record(item, at) {
    const [sort, own] = [sortIn(item), [...path, at]];
    const name = `${NOUNS[sort] ?? noun} ${at + 1}`;
    const body = !sort
      ? plainRecord(at)
      : sort === "page"
        ? sharedPage(field, own, scope)
        : ownPanel(field, own, sort, scope);
    const buttons = listButtons(scope, path, at, name);
    buttons.classList.toggle("at-top", sort === "page");
    if (items().length > (field.least ?? 0)) body.element.append(buttons);
    return named(body, own, capitalised(name));
  }

  /** @param {number} at */
  function plainRecord(at) {
    const own = () => familyAt(fields, [...path, at], scope);
    /** @param {Field[]} some */
    const controls = (some) =>
      some.map((each) => scope.controlFor(each, [...path, at, ...each.path]));
    /** @param {(field: Field) => unknown} belongs @param {(some: Field[]) => Control[]} make */
    const part = (belongs, make) =>
      reshaping(
        () => [own().family, own().kind],
        () => make(own().fields.filter(belongs)),
      );
    const rows = part(
      (each) => each.first,
      (first) => rowsOf(first).map((row) => together("row", controls(row))),
    );
    const more = folded("More", [part((each) => !each.first, controls)]);
    return together("record", [...controls(fields.filter(isType)), rows, more]);
  }

  /** A new record is of the last one's family, and has any value that spreads from all the others. */
  function add() {
    const [all, added] = [items(), [...path, items().length]];
    const last = familyAt(fields, [...path, all.length - 1], scope);
    const { count, difficulty } = field.fresh ?? {};
    const fresh = last.isUsual ? { ...field.fresh } : { difficulty, ...(count && { count }) };
    /** @type {Edit[]} */
    const edits = [[added, fresh]];
    if (!last.isUsual) edits.push([[...added, "type"], last.family]);
    for (const { path: own, spreads } of last.fields) {
      if (spreads && all.length && all.every((each) => isMap(each) && each[own[0]] === spreads))
        edits.push([[...added, ...own], spreads]);
    }
    const edited = scope.edit(edits);
    if (fields.some(isType)) turnToGroup(added, scope);
    return edited;
  }

  /** @param {Settings} item */
  function append(item) {
    const added = [...path, items().length];
    const edited = scope.edit([[added, item]]);
    if (!field.least) turnToGroup(field.is_page ? path : added, scope);
    return edited;
  }

  const adders = h("div", { class: "chips adders" }, button(`Add a ${noun}`, add, "add", "plus"));
  const list = reshaping(
    () => items().map(sortIn),
    () => items().map(record),
  );
  const element = fieldset(field, path, list.element, adders);
  const page = field.fresh_page;
  if (field.is_page) {
    const { text, picture } = panelAdders(field, scope, append);
    adders.append(text);
    if (picture) element.append(picture);
  } else if (page) {
    const gather = gatherer(path, scope);
    const another = button("Add a page of several puzzles", () => append(page), "add", "plus");
    adders.append(gather.element, another);
    const refresh = () => [list, gather].forEach((each) => each.refresh());
    return { ...list, element, refresh };
  }
  return { ...list, element };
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
    return scope.edit([[path, items]]);
  };
  return h(
    "div",
    { class: "list-buttons" },
    at > 0 && iconButton("up", `Move ${name} up`, move(at - 1)),
    at < itemsAt(scope, path).length - 1 && iconButton("down", `Move ${name} down`, move(at + 1)),
    iconButton("close", `Remove ${name}`, () => scope.edit([[[...path, at], null]])),
  );
}
