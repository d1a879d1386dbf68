// Settings that hold several things: groups of puzzles, extra pages, editions, volumes and weeks.

import { button, capitalised, h, iconButton } from "../dom.js";
import { fieldset, fixed, folded, isMap, reshaping, showIn, together } from "./parts.js";

/** @typedef {import("./parts.js").Widget} Widget */
/** @typedef {import("./form.js").Scope} Scope */

const NARROW = ["number", "select"];

/** @param {Scope} scope @param {Path} path */
function itemsAt(scope, path) {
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
function named(control, path, name) {
  control.element.setAttribute("role", "group");
  control.element.setAttribute("aria-label", name);
  control.element.dataset.path = JSON.stringify(path);
  return control;
}

/** @param {Scope} scope @param {Path} path @param {number} at @param {string} name */
function listButtons(scope, path, at, name) {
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

/** Editions, volumes or weeks: each holds whichever of the project's settings differ there. @type {Widget} */
export function variations(field, path, scope) {
  const [value, noun] = [() => scope.project.valueAt(path), field.item ?? "item"];
  /** @returns {Path} */
  const keys = () => {
    const found = value();
    return field.is_named && isMap(found)
      ? Object.keys(found)
      : itemsAt(scope, path).map((_, at) => at);
  };
  /** @type {Field} */
  const count = { ...field, widget: "number", label: "How many weeks", help: "", default: "1" };

  /** @param {string | number} key */
  function variation(key) {
    const [own, name] = [
      [...path, key],
      `${capitalised(noun)} ${typeof key === "number" ? key + 1 : key}`,
    ];
    const heading = typeof key === "string" ? renamer(scope, path, key) : fixed(h("h3", {}, name));
    const counted = field.has_count ? [scope.controlFor(count, [...own, ...field.path])] : [];
    const body = together("record", [heading, ...counted, differences(scope, own)]);
    const remove = () => scope.edit([[own, null]]);
    const buttons =
      typeof key === "number"
        ? listButtons(scope, path, key, name)
        : h("div", { class: "list-buttons" }, iconButton("close", `Remove ${name}`, remove));
    buttons.classList.add("at-top");
    body.element.append(buttons);
    return named(body, own, name);
  }

  function add() {
    const [found, taken] = [value(), keys()];
    if (field.is_named) {
      const names = Array.from({ length: taken.length + 1 }, (_, at) => `${noun}-${at + 1}`);
      scope.edit([[[...path, names.find((each) => !taken.includes(each)) ?? noun], {}]]);
    } else if (typeof found === "string" && found)
      scope.edit([[path, [{ [field.path[0]]: found }, {}]]]);
    else scope.edit([[[...path, taken.length], {}]]);
  }

  const list = reshaping(keys, () =>
    field.has_count && !keys().length ? [scope.controlFor(count, path)] : keys().map(variation),
  );
  const label = field.has_count
    ? "Add weeks that differ"
    : `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
  return {
    ...list,
    element: fieldset(field, path, list.element, button(label, add, "add", "plus")),
  };
}

/** @param {Scope} scope @param {Path} path @param {string} key @returns {Control} */
function renamer(scope, path, key) {
  const input = h("input", { class: "own-name", "aria-label": "Name", onchange: rename });
  function rename() {
    const [all, name] = [scope.project.valueAt(path), input.value.trim()];
    if (!isMap(all) || !name || name in all) return void (input.value = key);
    scope.edit([
      [
        path,
        Object.fromEntries(
          Object.entries(all).map(([each, own]) => [each === key ? name : each, own]),
        ),
      ],
    ]);
  }
  return { element: input, refresh: () => showIn(input, key, scope) };
}

/** The fields that are set under a path, and a menu that adds any other. @param {Scope} scope @param {Path} path */
function differences(scope, path) {
  const groups = scope.groups.map((each) => ({
    title: each.title,
    fields: [...each.fields, ...each.more].filter((field) => field.widget !== "variations"),
  }));
  /** @type {Set<Field>} */
  const shown = new Set();
  const fields = groups.flatMap((each) => each.fields);
  const inUse = () => {
    for (const each of fields) {
      if (
        each.widget !== "presence" &&
        scope.project.valueAt([...path, ...each.path]) !== undefined
      )
        shown.add(each);
    }
    return [...shown];
  };
  /** @param {Field} field */
  const labelOf = (field) => field.label || capitalised(field.path[0]);
  const list = reshaping(
    () => inUse().length,
    () =>
      inUse().map((each) =>
        scope.controlFor({ ...each, label: labelOf(each) }, [...path, ...each.path]),
      ),
  );
  const menu = h(
    "select",
    { "aria-label": "A setting that differs" },
    h("option", { value: "" }, "A setting that differs…"),
    ...groups.map((group) =>
      h(
        "optgroup",
        { label: group.title },
        ...group.fields.map((each) => h("option", { value: fields.indexOf(each) }, labelOf(each))),
      ),
    ),
  );
  function add() {
    if (menu.value) shown.add(fields[Number(menu.value)]);
    menu.value = "";
    list.refresh();
  }
  return together("stack", [list, fixed(h("div", { class: "line" }, menu, button("Add", add)))]);
}
