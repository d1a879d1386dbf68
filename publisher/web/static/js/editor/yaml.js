// The YAML tab: the text itself, with its lines numbered and its mistakes marked.

import { fill, h } from "../dom.js";
import { everyOne, notice } from "./problems.js";

/** @param {import("./project.js").OpenProject} project @param {import("./preview.js").Preview} preview */
export function yamlTab(project, preview) {
  const numbers = h("div", { class: "line-numbers", "aria-hidden": "true" });
  const notices = h("div", { class: "yaml-notices" });
  const text = h("textarea", {
    "aria-label": `The text of ${project.name}`,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    oninput: () => project.retype(text.value),
    onscroll: () => (numbers.scrollTop = text.scrollTop),
  });

  function refresh() {
    if (text.value !== project.text) text.value = project.text;
    const faulty = new Set(preview.findings.problems.map((each) => each.line));
    const lines = project.text
      .split("\n")
      .map((_, at) => h(faulty.has(at + 1) ? "mark" : "span", {}, String(at + 1)));
    numbers.replaceChildren(...lines);
    numbers.scrollTop = text.scrollTop;
  }

  function showMistake() {
    const line = preview.findings.problems[0]?.line ?? 1;
    const lines = text.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    text.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    text.focus();
  }

  project.addEventListener("text", refresh);
  preview.addEventListener("findings", () => {
    refresh();
    const told = everyOne(preview.findings).map(([each, kind]) =>
      notice(each, kind, each.line ? `Line ${each.line}` : each.place),
    );
    fill(notices, ...told);
    notices.tabIndex = told.length ? 0 : -1;
  });
  refresh();
  const about = h(
    "p",
    { class: "help" },
    "This file is the whole project. The form and the command line both read it.",
  );
  return {
    element: h(
      "div",
      { class: "yaml" },
      about,
      h("div", { class: "code" }, numbers, text),
      notices,
    ),
    showMistake,
  };
}
