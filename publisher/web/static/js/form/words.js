// Words that are typed or pasted, or a file of them. The text is kept whole, since its blank lines
// and tabs may be what parts one list from the next.

import { h, iconButton } from "../dom.js";
import { isMap, labelled, set, showIn, textOf } from "./parts.js";
import { dropZone } from "./uploads.js";

/** A config's list or map, as the lines that mean the same. @param {Value | undefined} value @returns {string} */
function asText(value) {
  if (Array.isArray(value))
    return value.map(asText).join(value.some(Array.isArray) ? "\n\n" : "\n");
  if (!isMap(value)) return textOf(value);
  if (value.word && value.clue) return `${textOf(value.word)}: ${textOf(value.clue)}`;
  if (value.title && value.words) return `${textOf(value.title)}:\n${asText(value.words)}`;
  return Object.entries(value)
    .map(
      ([key, own]) =>
        `${key}:${typeof own === "string" && !own.includes("\n") ? " " : "\n"}${asText(own)}`,
    )
    .join("\n");
}

/** @type {import("./parts.js").Widget} */
export function words(field, path, scope) {
  const text = () => asText(scope.project.valueAt(path));
  const isFile = () =>
    !text().includes("\n") && field.accept.some((suffix) => text().toLowerCase().endsWith(suffix));
  let replaced = ""; // the words that come back if the file is removed

  /** @param {string} found */
  function useFile(found) {
    if (!isFile()) replaced = text();
    return set(field, path, scope, found);
  }
  const input = h("textarea", {
    rows: 6,
    placeholder: field.example,
    oninput: () => set(field, path, scope, input.value.trim() ? input.value.trimEnd() : "", true),
  });
  const name = h("span", { class: "file-name" });
  const remove = () => set(field, path, scope, replaced);
  const chosen = h(
    "div",
    { class: "line chosen" },
    name,
    iconButton("close", `Remove the file: ${field.label}`, remove),
  );
  const element = labelled(
    field,
    path,
    input,
    chosen,
    dropZone(field, scope, "Or a file of words", useFile),
  );
  element.classList.add("lines");

  function refresh() {
    input.hidden = isFile();
    chosen.hidden = !input.hidden;
    name.textContent = input.hidden ? text() : "";
    showIn(input, input.hidden ? "" : text(), scope);
  }
  return { element, refresh };
}
