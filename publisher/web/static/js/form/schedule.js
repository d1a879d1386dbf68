// Which puzzle appears on each weekday, and on special dates.

import { button, capitalised, fill, h, iconButton, newId } from "../dom.js";
import { familyAt } from "./families.js";
import { itemsAt, named, records } from "./lists.js";
import { fieldset, fixed, isMap, keepOption, plain, reshaping, textOf } from "./parts.js";
import { sharedPage, sortOf } from "./shared-page.js";

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** @type {import("./parts.js").Widget} */
export function schedule(field, path, scope) {
  const keys = () => {
    const value = scope.project.valueAt(path);
    return isMap(value) ? Object.keys(value) : [];
  };
  const dates = () => keys().filter((each) => /\d/.test(each));
  const hasWeek = () => WEEKDAYS.some((day) => keys().includes(day));
  const hasPage = () => Boolean(field.is_page) && keys().includes("together");
  const fields = (field.fields ?? []).filter((each) => each.path[0] !== "count");
  const list = { ...field, fields, item: "puzzle", label: "", fresh: { difficulty: "easy" } };

  /** @param {string} key @returns {Control} */
  function day(key) {
    const [own, name] = [[...path, key], capitalised(key)];
    const menu = h("select", { id: newId(), onchange: choose });
    const follows = hasPage() && WEEKDAYS.includes(key);
    /** @param {Choice[]} grades */
    const options = (grades) => [
      follows && h("option", { value: "usual" }, "The daily page"),
      h("option", { value: "" }, "No puzzle"),
      ...grades.map((each) => h("option", { value: each.value }, each.label)),
      !WEEKDAYS.includes(key) && h("option", { value: "usual" }, "As its weekday"),
    ];
    const ungraded = h("option", { value: "own", disabled: true }, "As set below");
    let listedFamily = "";
    const all = records(list, own, scope);
    const summary = h("summary");
    function choose() {
      if (menu.value === "usual") return scope.edit([[own, null]]);
      return scope.edit([menu.value ? [[...own, 0, "difficulty"], menu.value] : [own, []]]);
    }
    function refresh() {
      const found = scope.project.valueAt(own);
      const sections = (Array.isArray(found) ? found : []).filter(isMap);
      const isPlain = !sections.length || !sortOf(sections[0]);
      const first = familyAt(fields, [...own, 0], scope);
      const family = isPlain ? first.family : "none";
      const graded = isPlain ? first.fields.find((each) => each.path[0] === "difficulty") : null;
      const grades = graded?.choices ?? [];
      if (family !== listedFamily) fill(menu, ...options(grades));
      listedFamily = family;
      const grade = plain(textOf(sections[0]?.difficulty));
      const isListed = grades.some((each) => each.value === grade);
      const shown = !sections.length ? "" : isListed ? grade : ungraded.value;
      keepOption(menu, ungraded, shown === ungraded.value);
      menu.value = follows && found === undefined ? "usual" : shown;
      more.hidden = menu.value === "usual";
      const kinds = first.fields.find((each) => each.is_kind);
      const kind = (kinds && textOf(sections[0]?.[kinds.path[0]], " + ")) || first.kind;
      const several = sections.length > 1 && `${sections.length} puzzles`;
      summary.textContent = sections.some(sortOf)
        ? "A page"
        : several || capitalised(kind || first.label);
      summary.ariaLabel = `${summary.textContent}: more for ${name}`;
      all.refresh();
    }
    const more = h("details", { class: "more" }, summary, all.element);
    return {
      element: h("div", { class: "day" }, h("label", { for: menu.id }, name), menu, more),
      refresh,
    };
  }

  /** @returns {Edit[]} */
  const usualDays = () =>
    WEEKDAYS.map((each, at) => [
      [...path, each],
      [{ difficulty: field.usual_week?.[at] ?? "easy" }],
    ]);

  function usualWeek() {
    const about = h("p", { class: "help" }, "A week runs from easy on Monday to expert on Sunday.");
    return [
      fixed(about),
      fixed(button("Choose each day’s puzzle", () => scope.edit(usualDays()), "add")),
    ];
  }

  /** The page that every day has, unless the day is given something else. */
  function dailyPage() {
    const page = sharedPage(list, path, scope, "The daily page");
    const remove = iconButton("close", "Remove the daily page", removePage);
    page.element.append(h("div", { class: "list-buttons at-top" }, remove));
    return named(page, path, "The daily page");
  }

  /** The first day's puzzles start the page, and days with no puzzle stay so. */
  function addPage() {
    const week = WEEKDAYS.map((each) => itemsAt(scope, [...path, each]));
    const first = week.findIndex((each) => each.length);
    const typed = week[first] ?? [{ difficulty: "easy" }];
    const own = scope.project.valueAt([...path, WEEKDAYS[first], 0, "together"]);
    /** @type {Edit[]} */
    const edits = hasWeek()
      ? WEEKDAYS.map((each, at) => [[...path, each], week[at].length ? null : []])
      : [];
    return scope.edit([[[...path, "together"], own || typed], ...edits]);
  }

  function removePage() {
    const own = ["together", ...(field.page_fields ?? []).map((each) => each.path[0])];
    /** @type {Edit[]} */
    const edits = own.map((key) => [[...path, key], null]);
    const unset = hasWeek() ? usualDays().filter((_, at) => !keys().includes(WEEKDAYS[at])) : [];
    return scope.edit([...unset, ...edits]);
  }

  const date = h("input", { type: "date", "aria-label": "A special date" });
  function addDate() {
    if (!date.value) return date.focus();
    const added = [...path, date.value];
    date.value = "";
    return scope.edit([[added, [{ difficulty: "medium" }]]]);
  }
  const days = reshaping(
    () => [hasPage(), hasPage() || hasWeek(), dates()],
    () => [
      ...(hasPage() ? [dailyPage()] : []),
      ...(hasPage() || hasWeek() ? WEEKDAYS.map(day) : usualWeek()),
      ...dates().map(day),
      ...(field.is_page && !hasPage()
        ? [fixed(button("Use one page of several puzzles every day", addPage, "add", "plus"))]
        : []),
    ],
  );
  days.element.classList.add("week");
  const special = h("div", { class: "line" }, date, button("Add a special date", addDate));
  return { ...days, element: fieldset(field, path, days.element, special) };
}
