// Editions, volumes and weeks: each holds whichever of the project's settings differ there.

import { button, capitalised, h, iconButton } from "../dom.js";
import { itemsAt, listButtons, named } from "./lists.js";
import { fieldset, fixed, isMap, reshaping, showIn, together } from "./parts.js";

/** @typedef {import("./form.js").Scope} Scope */

/** @type {import("./parts.js").Widget} */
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

  /** The project as it stands becomes the first, so that adding one never takes it away. */
  function addNumbered() {
    const last = keys().length ? [...path, keys().length - 1] : [];
    const { copies } = field;
    const like =
      copies && (scope.project.valueAt([...last, copies]) ?? scope.project.valueAt([copies]));
    const added = like ? { [copies]: like } : {};
    if (keys().length) return scope.edit([[[...path, keys().length], added]]);
    if (!field.has_count) return scope.edit([[path, [{}, added]]]);
    const [key, total] = [field.path[0], Math.max(2, Number(value()) || 2)];
    const halves = [Math.ceil(total / 2), Math.floor(total / 2)].map((each) => ({
      [key]: String(each),
    }));
    return scope.edit([[path, [halves[0], { ...halves[1], ...added }]]]);
  }

  /** @param {string} wanted @param {Settings} own */
  function addNamed(wanted, own) {
    const taken = keys();
    const name =
      [wanted, ...taken.map((_, at) => `${wanted}-${at + 2}`)].find(
        (each) => !taken.includes(each),
      ) ?? wanted;
    return scope.edit([
      taken.length ? [[...path, name], own] : [path, { standard: {}, [name]: own }],
    ]);
  }

  const list = reshaping(keys, () =>
    field.has_count && !keys().length ? [scope.controlFor(count, path)] : keys().map(variation),
  );
  const label = field.has_count
    ? "Let later weeks differ"
    : `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
  const add = () => (field.is_named ? addNamed("other", {}) : addNumbered());
  const offers = Object.entries(field.offers ?? {}).map(([name, own]) =>
    button(capitalised(name.replace("-", " ")), () => addNamed(name, own), "add", "plus"),
  );
  const buttons = h("div", { class: "chips adders" }, ...offers, button(label, add, "add", "plus"));
  return { ...list, element: fieldset(field, path, list.element, buttons) };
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
    const field = menu.value ? fields[Number(menu.value)] : null;
    if (!field) return menu.focus();
    // It starts as the project has it, so that only the difference need be made.
    const usual = scope.project.valueAt(field.path);
    if (usual && !shown.has(field) && field.widget !== "presence")
      scope.edit([[[...path, ...field.path], usual]]);
    shown.add(field);
    menu.value = "";
    list.refresh();
  }
  return together("stack", [list, fixed(h("div", { class: "line" }, menu, button("Add", add)))]);
}
