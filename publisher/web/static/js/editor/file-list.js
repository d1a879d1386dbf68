// One printing's files, grouped by week, volume, edition and month, each with its download.

import { capitalised, counted, h, icon } from "../dom.js";
import { dateOf, monthOf, weekdayOf } from "./dates.js";

/** @type {Record<string, string>} */
const ABOUT = {
  "book.pdf": "The inside pages",
  "cover.pdf": "Back, spine and front, for the printer",
  "cover.png": "The front alone, for a shop or a screen",
  "cover-guide.pdf": "The cover’s measures, for a designer",
  "booklet.pdf": "To print on both sides and fold",
  "worksheets.pdf": "For your pupils",
  "answers.pdf": "The answer key, for you",
  "pack.pdf": "Everything in one file, to share or sell",
  "pack.json": "Keep this: it lists the pack’s files",
  "slides.pdf": "For the projector",
  "proof.pdf": "Every day together, to check",
  "schedule.csv": "Which puzzle runs when",
  "merge.txt": "For InDesign’s data merge",
  "puzzles.json": "Keep this: it holds your puzzles",
};

/**
 * @param {BuiltFile[]} files
 * @param {(file: string) => string} linkTo
 * @param {Set<string>} changed the files to mark
 * @param {string} owner names an earlier printing, to tell its links from the current ones
 */
export function fileList(files, linkTo, changed = new Set(), owner = "") {
  /** @type {Map<string, BuiltFile[]>} */
  const groups = new Map([["", []]]);
  for (const file of files) {
    const group = groupOf(file[0]);
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)?.push(file);
  }
  const lists = [...groups].map(([group, members]) => {
    const rows = members.map((file) => row(file, linkTo(file[0]), changed.has(file[0]), owner));
    const list = h("ul", { class: "file-list" }, ...rows);
    if (!group) return list;
    const changes = members.filter(([path]) => changed.has(path)).length;
    const summary = h(
      "summary",
      {},
      h("span", {}, group),
      changes > 0 && h("span", { class: "badge" }, `${changes} changed`),
      h("span", { class: "help" }, counted(members.length, "file")),
    );
    return h("details", { class: "fold" }, summary, list);
  });
  return h("div", {}, ...lists);
}

/** @param {string} folder such as week-03 */
export const folderInWords = (folder) => capitalised(folder.replace(/^(week|volume)-0*/, "$1 "));

/** Returns a heading such as "Week 3" or "Volume 2 · Hardcover". @param {string} path */
function groupOf(path) {
  const folders = path.split("/");
  const date = dateOf(folders.pop() ?? "");
  const parts = folders.map(folderInWords);
  if (date) parts.push(`Each day of ${monthOf(date)}`);
  return parts.join(" · ");
}

/** @param {BuiltFile} file @param {string} href @param {boolean} isChanged @param {string} owner */
function row([path, bytes], href, isChanged, owner) {
  const name = path.replace(/.*\//, "");
  const date = dateOf(name);
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const about = date ? weekdayOf(date) : ABOUT[name];
  const label = owner ? `From ${owner}, download ${path}` : `Download ${path}`;
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("a", { href, target: "_blank" }, name),
      h("span", { class: "help" }, [about, size].filter(Boolean).join(" · ")),
    ),
    isChanged && h("span", { class: "badge" }, "Changed"),
    h(
      "a",
      { href, download: true, class: "icon-button", title: label, "aria-label": label },
      icon("download"),
    ),
  );
}
