// Why a puzzle has its grade, and the way to replace it.

import { button, counted, fill, h, openDialog } from "../dom.js";
import { engine } from "../engine.js";

/**
 * @param {import("./preview.js").Preview} preview
 * @param {Grid} grid
 * @param {(options: BuildOptions) => void} build
 */
export async function showPuzzle(preview, grid, build) {
  if (!preview.good) return;
  const { draft, outline } = preview.good;
  const body = h(
    "div",
    { class: "reasons" },
    h("p", { class: "help" }, "Solving it step by step…"),
  );
  const dialog = openDialog(grid.label, "medium", body);
  const found = await engine.puzzle(draft, outline.edition, grid.at).catch((error) => {
    dialog.close();
    throw error;
  });
  const isRated = found.is_by_technique; // as logic puzzles are, but not mazes or word searches
  const hardest = [...found.steps].sort((one, other) => other.rating - one.rating).at(0);
  const figures = [
    ["Grade", found.grade],
    ["Rating", isRated && found.rating.toFixed(1)],
    ["Clues", isRated && found.clues > 0 && String(found.clues)],
    ["Usual time", `${found.minutes} min`],
  ].filter(([, figure]) => figure);
  const replace = button(
    "Replace this puzzle",
    () => {
      dialog.close();
      build({ replace: found.replacement.which, is_built: found.replacement.is_built });
    },
    "primary",
    "shuffle",
  );
  replace.disabled = draft.text !== preview.project.text;
  const note = replace.disabled
    ? "First fix what is wrong in the settings."
    : "This builds the files with a new puzzle in its place. All the others stay, and Files keeps the earlier printing.";
  const steps = found.steps.map(({ title, rating, text }) =>
    h("li", {}, h("strong", {}, `${title}${isRated ? ` (${rating.toFixed(1)})` : ""}. `), text),
  );
  fill(
    body,
    h(
      "dl",
      { class: "figures" },
      ...figures.map(([label, figure]) => h("div", {}, h("dt", {}, label), h("dd", {}, figure))),
    ),
    h(
      "p",
      {},
      isRated
        ? "This puzzle is graded by the hardest step that a person needs. Here that is: "
        : "What the solver can expect: ",
      h("strong", {}, `${found.technique}.`),
    ),
    isRated && hardest && hardest.text.length < 600 && h("blockquote", {}, hardest.text),
    hardest &&
      h(
        "details",
        { class: "more" },
        h("summary", {}, `The whole solve, in ${counted(steps.length, "step")}`),
        h("ol", {}, ...steps),
      ),
    h("p", { class: "help" }, found.legend),
    h("div", { class: "actions" }, h("p", { class: "help" }, note), replace),
  );
}
