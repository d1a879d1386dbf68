// A page of several puzzles, and the panels of text or pictures among them.

import { button, h, toast } from "../dom.js";
import { turnToGroup } from "./families.js";
import { itemsAt, records } from "./lists.js";
import { fixed, isMap, together } from "./parts.js";
import { redirected } from "./scopes.js";
import { dropZone } from "./uploads.js";

/** @typedef {import("./form.js").Scope} Scope */

const CONTENTS = ["text", "file"];
const NOT_FOR_A_MEMBER = ["puzzles_per_page", "width", "height"];
const MOST_ON_A_PAGE = 8;

/**
 * What a list's item is: a shared "page", a panel of "text" or of a "file", or else "".
 * @param {Value} item
 */
export function sortOf(item) {
  if (!isMap(item)) return "";
  if ("together" in item) return "page";
  if ("type" in item || "difficulty" in item) return "";
  return CONTENTS.find((key) => item[key]) ?? CONTENTS.find((key) => key in item) ?? "";
}

/** @param {string} words */
const heading = (words) => fixed(h("h3", { class: "record-name" }, words));

/**
 * The page's own settings and the list of its members. Any edit turns the preview to it.
 * @param {Field} field the list that it is in @param {Path} path @param {Scope} outer
 */
export function sharedPage(field, path, outer, name = "A page of several puzzles") {
  const list = [...path, "together"];
  const scope = redirected(outer, {
    edit(edits, isTyping) {
      const edited = outer.edit(edits, isTyping);
      turnToGroup(list, outer);
      return edited;
    },
  });
  const own = (field.page_fields ?? []).map((each) =>
    scope.controlFor(each, [...path, ...each.path]),
  );
  const fields = (field.fields ?? [])
    .filter((each) => !NOT_FOR_A_MEMBER.includes(each.path[0]))
    .map((each) =>
      each.path[0] === "count" ? { ...each, label: "On each page", default: "1" } : each,
    );
  const fresh = { ...field.fresh };
  delete fresh.count;
  const members = records(
    { ...field, fields, fresh, item: "puzzle", label: "", help: "", is_page: true, least: 1 },
    list,
    scope,
  );
  return together("record shared", [heading(name), together("row", own), members]);
}

/**
 * The button that turns a list's groups of puzzles into one shared page, where the first one was.
 * @param {Path} path @param {Scope} scope @returns {Control}
 */
export function gatherer(path, scope) {
  const groups = () =>
    itemsAt(scope, path)
      .filter(isMap)
      .filter((item) => !sortOf(item));
  function gather() {
    const [items, own] = [itemsAt(scope, path), groups()];
    const total = own.reduce((sum, group) => sum + Number(group.count ?? 1), 0);
    const fits = !(total > MOST_ON_A_PAGE);
    const pages = fits ? 1 : Math.ceil(total / own.length);
    const dropped = fits ? NOT_FOR_A_MEMBER : [...NOT_FOR_A_MEMBER, "count"];
    const members = own.map((group) =>
      Object.fromEntries(Object.entries(group).filter(([key]) => !dropped.includes(key))),
    );
    const at = items.indexOf(own[0]);
    const rest = items.filter((item) => !own.some((group) => group === item));
    rest.splice(at, 0, { together: members, count: String(pages) });
    const edited = scope.edit([[path, rest]]);
    turnToGroup([...path, at], scope);
    if (!fits) toast(`There are now ${pages} pages, each with one puzzle from every group.`);
    return edited;
  }
  const element = button("Put these groups on one page", gather, "add");
  function refresh() {
    element.hidden = groups().length < 2 || groups().length > MOST_ON_A_PAGE;
  }
  return { element, refresh };
}

/**
 * A panel of the user's own. It stays in its list while it is empty.
 * @param {Field} field the list that it is in @param {Path} path @param {string} sort
 * @param {Scope} outer
 */
export function ownPanel(field, path, sort, outer) {
  const scope = redirected(outer, {
    edit: (edits, isTyping) =>
      outer.edit(
        edits.map(([at, value]) => [at, at.at(-1) === sort ? (value ?? "") : value]),
        isTyping,
      ),
  });
  const controls = (field.panel_fields ?? [])
    .filter((each) => each.path[0] === sort || !CONTENTS.includes(each.path[0]))
    .map((each) => scope.controlFor(each, [...path, ...each.path]));
  return together("record own-panel", controls);
}

/**
 * The ways to add a text and a picture to a page.
 * @param {Field} field @param {Scope} scope @param {(item: Settings) => unknown} append
 */
export function panelAdders(field, scope, append) {
  const file = field.panel_fields?.find((each) => each.path[0] === "file");
  return {
    text: button("Add a text", () => append({ text: "" }), "add", "plus"),
    picture: file && dropZone(file, scope, "Add a picture", (found) => append({ file: found })),
  };
}
