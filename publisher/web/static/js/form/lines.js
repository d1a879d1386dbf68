// A list of lines that are typed or pasted. With `accept`, a dropped file may stand in their place.

import { counted, h, iconButton } from "../dom.js";
import { isMap, labelled, set, showIn, textOf } from "./parts.js";
import { dropZone } from "./uploads.js";

/** @param {string} text */
export const linesIn = (text) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** The items of a list, or of what may be written in its place. @param {Value | undefined} value */
export function itemsIn(value) {
  if (isMap(value)) return Object.entries(value).map(([key, own]) => ({ [key]: own }));
  return Array.isArray(value) ? value : value ? [value] : [];
}

/** A line with a colon may have been read as a map. @param {Value} item */
export const lineOf = (item) =>
  isMap(item)
    ? Object.entries(item)
        .map(([key, own]) => `${key}: ${textOf(own)}`)
        .join(", ")
    : textOf(item);

/** @type {import("./parts.js").Widget} */
export function lines(field, path, scope) {
  const items = () => itemsIn(scope.project.valueAt(path));
  const fileName = () => {
    const value = scope.project.valueAt(path);
    const name = typeof value === "string" ? value : "";
    return field.accept.some((suffix) => name.toLowerCase().endsWith(suffix)) ? name : "";
  };
  /** The lines that a file has replaced, which come back if it is removed. @type {Value[]} */
  let replaced = [];

  function change() {
    const known = new Map(items().map((item) => [lineOf(item), item]));
    const typed = linesIn(input.value).map((line) => known.get(line) ?? line);
    return set(field, path, scope, typed.length ? typed : "", true);
  }
  /** @param {string} found */
  function useFile(found) {
    if (!fileName()) replaced = items();
    return set(field, path, scope, found);
  }
  const input = h("textarea", {
    rows: field.accept.length ? 5 : 3,
    placeholder: field.example || field.usual,
    oninput: change,
  });
  const [name, count] = [h("span", { class: "file-name" }), h("span", { class: "help tally" })];
  const remove = () => set(field, path, scope, replaced.length ? replaced : "");
  const chosen = h(
    "div",
    { class: "line chosen" },
    name,
    iconButton("close", `Remove the file: ${field.label}`, remove),
  );
  const offer = `Or a file of ${field.item ?? "line"}s`; // a group may have several such fields
  const zone = field.accept.length ? [dropZone(field, scope, offer, useFile)] : [];
  const element = labelled(field, path, input, count, chosen, ...zone);
  element.classList.add("lines");

  function refresh() {
    name.textContent = fileName();
    input.hidden = Boolean(fileName());
    chosen.hidden = !input.hidden;
    count.hidden = input.hidden || !field.item || items().length < 2;
    count.textContent = counted(items().length, field.item ?? "");
    showIn(input, input.hidden ? "" : items().map(lineOf).join("\n"), scope);
  }
  return { element, refresh };
}
