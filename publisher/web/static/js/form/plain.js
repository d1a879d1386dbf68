// Controls for single values.

import { capitalised, h, iconButton } from "../dom.js";
import { choiceFor, fieldset, keepOption, labelled, plain, set, showIn, textOf } from "./parts.js";
import { dropZone } from "./uploads.js";

/** @typedef {import("./parts.js").Widget} Widget */

const OTHER = "\n"; // which no value is

/** @param {() => HTMLInputElement | HTMLTextAreaElement} make @returns {Widget} */
const typed = (make) => (field, path, scope) => {
  const input = make();
  const between = input.matches("textarea") ? "\n" : ", ";
  input.placeholder = field.default || field.usual;
  input.addEventListener("input", () => set(field, path, scope, input.value.trim(), true));
  const zone = field.accept.length
    ? [dropZone(field, scope, "or a file", (found) => set(field, path, scope, found))]
    : [];
  return {
    element: labelled(field, path, input, ...zone),
    refresh: () => showIn(input, textOf(scope.project.valueAt(path), between), scope),
  };
};

export const text = typed(() => h("input", { autocomplete: "off" }));
export const number = typed(() => h("input", { inputmode: "numeric", autocomplete: "off" }));
export const prose = typed(() => h("textarea", { rows: 3 }));

/** @type {Widget} */
export function color(field, path, scope) {
  const name = h("input", {
    placeholder: field.usual || "a name, such as teal",
    oninput: () => set(field, path, scope, name.value.trim(), true),
  });
  const well = h("input", {
    type: "color",
    "aria-label": `Pick: ${field.label}`,
    oninput: () => set(field, path, scope, well.value, true),
  });
  const clear = iconButton("close", `Clear: ${field.label}`, () => set(field, path, scope, ""));
  const element = labelled(field, path, name);
  const line = h("div", { class: "line" }, well);
  name.replaceWith(line);
  line.append(name, clear);
  const pen = h("canvas").getContext("2d");
  function refresh() {
    const value = textOf(scope.project.valueAt(path));
    showIn(name, value, scope);
    clear.hidden = !value;
    if (!pen) return;
    pen.fillStyle = "#ffffff";
    pen.fillStyle = value; // a canvas turns a name into a code, and ignores what is neither
    showIn(well, String(pen.fillStyle), scope);
  }
  return { element, refresh };
}

/** A value that is none of the choices is shown as it was typed. @type {Widget} */
export function select(field, path, scope) {
  const hasDefault = field.choices.some((each) => each.value === field.default);
  const isOpen = Boolean(field.other) || field.accept.length > 0;
  const other = h("option", { value: OTHER, disabled: !isOpen }, "Something else…");
  const menu = h(
    "select",
    { onchange: choose },
    !hasDefault && h("option", { value: "" }, capitalised(field.usual || "usual")),
    ...field.choices.map((each) => h("option", { value: each.value }, each.label)),
  );
  const own = h("input", {
    "aria-label": `Your own: ${field.label}`,
    placeholder: field.other,
    oninput: () => set(field, path, scope, own.value.trim(), true),
  });
  const zone =
    field.accept.length > 0 &&
    dropZone(field, scope, field.is_folder ? "or your own pictures" : "or a file", (found) =>
      set(field, path, scope, found),
    );
  const more = h("div", { class: "stack" }, own, zone);
  function choose() {
    more.hidden = menu.value !== OTHER;
    if (menu.value !== OTHER) set(field, path, scope, menu.value);
  }
  function refresh() {
    const value = textOf(scope.project.valueAt(path));
    const known = choiceFor(field.choices, value || field.default);
    const isBeingTyped = more.contains(document.activeElement) && scope.project.origin === "typing";
    const shown = isBeingTyped || (value && !known) ? OTHER : (known?.value ?? "");
    keepOption(menu, other, isOpen || shown === OTHER);
    menu.value = shown;
    more.hidden = menu.value !== OTHER;
    showIn(own, known ? "" : value, scope);
  }
  return { element: labelled(field, path, menu, more), refresh };
}

/** Any of a few choices. @type {Widget} */
export function several(field, path, scope) {
  const boxes = field.choices.map((each) =>
    h("input", { type: "checkbox", value: each.value, onchange: choose }),
  );
  function choose() {
    const chosen = boxes.filter((each) => each.checked).map((each) => each.value);
    set(field, path, scope, chosen.length ? chosen : "");
  }
  function refresh() {
    const words = (textOf(scope.project.valueAt(path)) || field.default)
      .toLowerCase()
      .split(/[,;\s]+/);
    for (const box of boxes) box.checked = words.some((word) => word.startsWith(box.value));
  }
  const chips = boxes.map((box, at) => h("label", { class: "chip" }, box, field.choices[at].label));
  return { element: fieldset(field, path, h("div", { class: "chips" }, ...chips)), refresh };
}

/** @param {Value | undefined} value */
const isTrue = (value) => ["true", "yes", "on"].includes(plain(textOf(value)));

/** Where leaving it out is neither on nor off, it has three choices. @type {Widget} */
export function toggle(field, path, scope) {
  if (field.usual) {
    const choices = [
      { value: "true", label: "Yes" },
      { value: "false", label: "No" },
    ];
    return select({ ...field, choices }, path, scope);
  }
  const isOn = () => isTrue(scope.project.valueAt(path) || field.default);
  // Within an edition or a week, leaving it out would mean "as the others".
  const isUsual = (/** @type {boolean} */ on) =>
    String(on) === field.default && path.length === field.path.length;
  return switchFor(field, path, isOn, (on) =>
    set(field, path, scope, isUsual(on) ? "" : String(on)),
  );
}

/** @param {Field} field @param {Path} path @param {() => boolean} isOn @param {(on: boolean) => unknown} change */
export function switchFor(field, path, isOn, change) {
  const box = h("input", { type: "checkbox", role: "switch", onchange: () => change(box.checked) });
  const element = labelled(field, path, box);
  element.classList.add("switch");
  return { element, refresh: () => void (box.checked = isOn()) };
}
