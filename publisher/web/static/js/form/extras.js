// Extra pages: where one goes, and a book's dedication that is a page of the user's own.

import { h } from "../dom.js";
import { itemsAt } from "./lists.js";
import { isMap, keepOption, labelled, plain, showIn, textOf } from "./parts.js";
import { prose } from "./plain.js";
import { dropZone } from "./uploads.js";

const SIDES = { before: "Before", after: "After" };

/** One menu for a page's `before` and `after`. @type {import("./parts.js").Widget} */
export function place(field, path, scope) {
  const record = path.slice(0, -1);
  const isBook = () => plain(textOf(scope.project.valueAt(["kind"]))) !== "worksheet";
  const after = [...record, "after"];
  const menu = h("select", { onchange: choose });
  const typed = h("option", { value: "typed", disabled: true });
  const numbered = h("option", { value: "after\n1" }, "After a puzzle…");
  const number = h("input", {
    placeholder: "10, or 10, 20, 30",
    "aria-label": "After puzzle number",
    oninput: () => {
      const numbers = number.value.match(/\d+/g);
      if (numbers) scope.edit([[after, numbers.join(", ")]], true);
    },
  });

  function choose() {
    const [chosen, part] = menu.value.split("\n");
    return scope.edit(
      Object.keys(SIDES).map((side) => [[...record, side], side === chosen ? part : null]),
    );
  }
  /** The parts that every publication may have, and then a book's own groups of puzzles. */
  function parts() {
    const groups = itemsAt(scope, ["puzzles"]).filter(isMap);
    const names = groups.map((group) => textOf(group.title) || textOf(group.difficulty));
    const own = isBook() && groups.length > 1 ? [...new Set(names)].filter(Boolean) : [];
    return [...field.choices, ...own.map((value) => ({ value, label: `the group “${value}”` }))];
  }
  let listed = "";
  function refresh() {
    const all = parts();
    if (JSON.stringify(all) !== listed) {
      const groups = Object.entries(SIDES).map(([side, word]) =>
        h(
          "optgroup",
          { label: word, "data-setting": side },
          ...all.map((part) =>
            h("option", { value: `${side}\n${part.value}` }, `${word} ${part.label}`),
          ),
        ),
      );
      menu.replaceChildren(h("option", { value: "" }, field.usual), ...groups);
      groups[0].before(numbered);
    }
    listed = JSON.stringify(all);
    const [side, word] =
      Object.entries(SIDES).find(([key]) => scope.project.valueAt([...record, key])) ?? [];
    const name = side ? textOf(scope.project.valueAt([...record, side])) : "";
    const known = all.find((part) => plain(part.value) === plain(name));
    typed.textContent = `${word} ${name}`;
    const isNumbered = side === "after" && /^\d[\d, ]*$/.test(name);
    const other = isNumbered ? numbered : typed;
    keepOption(menu, typed, Boolean(side) && !known && !isNumbered);
    menu.value = !side ? "" : known ? `${side}\n${known.value}` : other.value;
    number.hidden = !isNumbered;
    showIn(number, isNumbered ? name : "", scope);
  }
  return { element: labelled(field, path, menu, number), refresh };
}

/** Words, or a file that becomes an extra page in their place. @type {import("./parts.js").Widget} */
export function dedication(field, path, scope) {
  const control = prose({ ...field, accept: [] }, path, scope);
  if (path.length > 1) return control; // an edition's own pages would replace all of the book's
  const hasPage = () =>
    itemsAt(scope, ["extras"]).some(
      (page) => isMap(page) && page.file && page.after === "dedication",
    );
  /** @param {string} file */
  function use(file) {
    const added = ["extras", itemsAt(scope, ["extras"]).length];
    return scope.edit([[added, { file, after: "dedication" }]]);
  }
  const zone = dropZone(field, scope, "Or a dedication page of your own", use);
  const note = h("p", { class: "help" }, "Your own page is listed under Extra pages, below.");
  control.element.append(zone, note);
  function refresh() {
    control.refresh();
    zone.hidden = hasPage();
    note.hidden = !zone.hidden;
  }
  return { element: control.element, refresh };
}
