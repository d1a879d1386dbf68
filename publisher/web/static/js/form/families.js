// A section's type, which chooses a family of puzzles and so the section's other fields.

import { h } from "../dom.js";
import { keepOption, labelled, set, textOf } from "./parts.js";

/** @typedef {import("./form.js").Scope} Scope */

/** @param {Field} field */
export const isType = (field) => field.widget === "family";

/**
 * The family of the record at a path, and the fields that it has there, apart from its type.
 * A record with no type, or an unknown one, has the usual family's fields.
 * @param {Field[]} all @param {Path} path @param {Scope} scope
 */
export function familyAt(all, path, scope) {
  const word = textOf(scope.project.valueAt([...path, "type"]));
  const [meaning, type] = [scope.project.types.get(word), all.find(isType)];
  const family = meaning?.family ?? type?.default ?? "";
  const kind = meaning?.is_kind ? word : "";
  const fields = all
    .filter((each) => !isType(each) && (each.types?.includes(family) ?? true))
    .map((each) => (each.is_kind && kind ? { ...each, in_type: { word, family } } : each));
  const label = type?.choices.find((each) => each.value === family)?.label ?? "";
  return { family, kind, label, fields, isUsual: family === (type?.default ?? "") };
}

/**
 * Turns the preview to a group's first puzzle. Call it after the edit, which may turn it too.
 * @param {Path} path @param {Scope} scope
 */
export function turnToGroup(path, scope) {
  scope.project.dispatchEvent(new CustomEvent("turn", { detail: `puzzles:${path.join(".")}` }));
}

/**
 * The menu of families. The engine drops the settings that do not suit a new one.
 * @type {import("./parts.js").Widget}
 */
export function family(field, path, scope) {
  const unknown = h("option", { value: "", disabled: true });
  const menu = h(
    "select",
    { onchange: choose },
    ...field.choices.map((each) => h("option", { value: each.value }, each.label)),
  );
  function choose() {
    const edited = set(field, path, scope, menu.value === field.default ? "" : menu.value);
    turnToGroup(path.slice(0, -1), scope);
    return edited;
  }
  function refresh() {
    const word = textOf(scope.project.valueAt(path));
    unknown.textContent = word;
    keepOption(menu, unknown, Boolean(word) && !scope.project.types.has(word));
    menu.value = word ? (scope.project.types.get(word)?.family ?? "") : field.default;
  }
  return { element: labelled(field, path, menu), refresh };
}
