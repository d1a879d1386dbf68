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

/**
 * A box to type in, whose place a dropped file may take. The typing comes back if the file is removed.
 * @param {Field} field @param {Path} path @param {import("./form.js").Scope} scope
 * @param {{input: HTMLTextAreaElement, text: () => string, offer: string}} box
 * @param {HTMLElement[]} more
 */
export function typedOrFile(field, path, scope, { input, text, offer }, ...more) {
  const isFile = () =>
    !text().includes("\n") && field.accept.some((suffix) => text().toLowerCase().endsWith(suffix));
  /** @type {Value} */
  let replaced = "";
  /** @param {string} found */
  function useFile(found) {
    if (!isFile()) replaced = scope.project.valueAt(path) ?? "";
    return set(field, path, scope, found);
  }
  const name = h("span", { class: "file-name" });
  const remove = () => set(field, path, scope, replaced);
  const chosen = h(
    "div",
    { class: "line chosen" },
    name,
    iconButton("close", `Remove the file: ${field.label}`, remove),
  );
  const zone = field.accept.length ? [dropZone(field, scope, offer, useFile)] : [];
  const element = labelled(field, path, input, ...more, chosen, ...zone);
  element.classList.add("lines");
  function refresh() {
    input.hidden = isFile();
    chosen.hidden = !input.hidden;
    name.textContent = input.hidden ? text() : "";
    showIn(input, input.hidden ? "" : text(), scope);
  }
  return { element, refresh };
}

/** @type {import("./parts.js").Widget} */
export function lines(field, path, scope) {
  const items = () => itemsIn(scope.project.valueAt(path));
  function change() {
    const known = new Map(items().map((item) => [lineOf(item), item]));
    const typed = linesIn(input.value).map((line) => known.get(line) ?? line);
    return set(field, path, scope, typed.length ? typed : "", true);
  }
  const input = h("textarea", {
    rows: field.accept.length ? 5 : 3,
    placeholder: field.example || field.usual,
    oninput: change,
  });
  const text = () => items().map(lineOf).join("\n");
  const offer = `Or a file of ${field.item ?? "line"}s`; // a group may have several such fields
  const count = h("span", { class: "help tally" });
  const box = typedOrFile(field, path, scope, { input, text, offer }, count);
  function refresh() {
    box.refresh();
    count.hidden = !field.item || items().length < 2;
    count.textContent = counted(items().length, field.item ?? "");
  }
  return { element: box.element, refresh };
}
