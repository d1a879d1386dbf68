// Words that are typed or pasted, or a file of them. The text is kept whole, since its blank lines
// and tabs may be what parts one list from the next.

import { h } from "../dom.js";
import { typedOrFile } from "./lines.js";
import { isMap, set, textOf } from "./parts.js";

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
  const input = h("textarea", {
    rows: 6,
    placeholder: field.example,
    oninput: () => set(field, path, scope, input.value.trim() ? input.value.trimEnd() : "", true),
  });
  return typedOrFile(field, path, scope, { input, text, offer: "Or a file of words" });
}
