// A date, and the button that moves a column or a class's sheets on to their next dates.

import { button, h, toast } from "../dom.js";
import { labelled, set, showIn, textOf } from "./parts.js";

/** @typedef {import("./form.js").Scope} Scope */

/** A date that was typed in words stays in words. @type {import("./parts.js").Widget} */
export function date(field, path, scope) {
  const input = h("input", { oninput: () => set(field, path, scope, input.value, true) });
  const next =
    scope.project.valueAt(["kind"]) === "worksheet"
      ? button("Go on to next week", () => goOnAWeek(path, scope), "small")
      : button("Go on to the next dates", () => goOn(path, scope), "small");
  function refresh() {
    const value = textOf(scope.project.valueAt(path));
    if (input !== document.activeElement)
      input.type = /^(\d{4}-\d\d-\d\d)?$/.test(value) ? "date" : "text";
    showIn(input, value, scope);
    next.hidden = !value || isTerm(scope.project);
  }
  const buttons = field.has_next && path.length === 1 ? [next] : [];
  return { element: labelled(field, path, input, ...buttons), refresh };
}

/** Tells whether a project makes several weeks at once. @param {Scope["project"]} project */
export const isTerm = (project) => (project.valueAt(["weeks"]) ?? "1") !== "1";

/** @param {Path} path @param {Scope} scope @param {number} days */
function daysAfter(path, scope, days) {
  const first = new Date(`${textOf(scope.project.valueAt(path))}T00:00Z`);
  return new Date(first.getTime() + days * 86_400_000);
}

/** Moves a column on to the days that follow: after a whole month, the next whole month.
 * @param {Path} path @param {Scope} scope */
function goOn(path, scope) {
  const days = Number(scope.project.valueAt(["days"]));
  const [first, next] = [daysAfter(path, scope, 0), daysAfter(path, scope, days)];
  if (Number.isNaN(next.getTime())) return toast("First set the first day and the number of days.");
  const isMonth = first.getUTCDate() === 1 && next.getUTCDate() === 1 && days <= 31;
  const inMonth = new Date(Date.UTC(next.getUTCFullYear(), next.getUTCMonth() + 1, 0)).getUTCDate();
  return scope.edit([
    [path, next.toISOString().slice(0, 10)],
    [["days"], String(isMonth ? inMonth : days)],
  ]);
}

/** Moves the sheets' date on by a week, and their week's number if they have one.
 * @param {Path} path @param {Scope} scope */
function goOnAWeek(path, scope) {
  const [next, week] = [daysAfter(path, scope, 7), Number(scope.project.valueAt(["week"]))];
  if (Number.isNaN(next.getTime())) return toast("First write the date as in 2027-01-08.");
  /** @type {Edit[]} */
  const edits = [[path, next.toISOString().slice(0, 10)]];
  if (week) edits.push([["week"], String(week + 1)]);
  return scope.edit(edits);
}
