// Where the clues lie: a shape from the pictures, a number, or a drawing made by clicking.

import { button, counted, fill, h, newId, openDialog, rove } from "../dom.js";
import { notice } from "../editor/problems.js";
import { engine, Refusal } from "../engine.js";
import { isMap, plain, set, textOf } from "./parts.js";
import { opener, STAND_IN, tile } from "./picker.js";

const [CLUE, BLANK] = ["#", "."];
/** @type {Choice} */
const USUAL = { value: "", label: "No pattern" };

/** @type {import("./parts.js").Widget} */
export function pattern(field, path, scope) {
  const { element, picture, name } = opener(field, path, open);
  const value = () => textOf(scope.project.valueAt(path), "\n");
  const choiceOf = () => [USUAL, ...field.choices].find((each) => each.value === plain(value()));
  const rows = () =>
    choiceOf()?.drawing ??
    (/^[#.]/.test(value())
      ? value()
          .trim()
          .split(/\s*[\n/,]\s*/)
      : []);

  function open() {
    /** @param {string} chosen */
    function take(chosen) {
      dialog.close();
      set(field, path, scope, chosen);
    }
    /** Takes a drawing only if a puzzle can be made in it. @param {string} drawing */
    async function tryOut(drawing) {
      const section = scope.project.valueAt(path.slice(0, -1));
      const alone = { ...(isMap(section) ? section : {}), count: "1", pattern: drawing };
      try {
        await engine.sample(STAND_IN, [[["puzzles"], [alone]]], "page", [16, 16]);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const own = error.problems.find((each) =>
          /pattern|given|clue/.test(each.cause + each.fixes[0]?.text),
        );
        if (own) return own;
      }
      take(drawing);
    }
    const size = Number(scope.project.valueAt([...path.slice(0, -1), "size"])) || 9;
    const tiles = [USUAL, ...field.choices].map((each) =>
      tile(
        { value: each.value, label: each.label },
        each === choiceOf(),
        () => take(each.value),
        miniature(each.drawing ?? scattered(each.value)),
      ),
    );
    const dialog = openDialog(
      field.label,
      "wide",
      h(
        "div",
        { class: "pattern-choices" },
        h("div", { class: "tiles of-pattern" }, ...tiles),
        h(
          "div",
          { class: "stack" },
          ...drawingBoard(Math.min(16, size), rows(), tryOut),
          numberBox(take),
        ),
      ),
    );
  }

  function refresh() {
    name.textContent = choiceOf()?.label ?? (rows().length ? "Your drawing" : value());
    fill(picture, miniature(rows().length ? rows() : scattered(value())));
  }
  return { element, refresh };
}

/** Stands for the choices that have no one shape. @param {string} value */
function scattered(value) {
  if (!value) return Array(9).fill(BLANK.repeat(9));
  const top = ["#..#.#..#", ".#.....#.", "..#.#.#..", "#..#.#..#"];
  return [...top, "..#...#..", ...[...top].reverse()];
}

/** @param {string[]} rows @param {number} gap The blank pixels round each cell. */
export function miniature(rows, gap = 1) {
  const cell = gap ? 12 : Math.ceil(140 / rows.length);
  const canvas = h("canvas", {
    class: "miniature",
    width: cell * rows.length,
    height: cell * rows.length,
  });
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      pen.fillStyle = mark === CLUE ? "#14505c" : "#e9e6df";
      pen.fillRect(cell * x + gap, cell * y + gap, cell - 2 * gap, cell - 2 * gap);
    }
  }
  return canvas;
}

/** @param {number} size @param {string[]} rows @param {(drawing: string) => Promise<Problem | undefined>} tryOut */
function drawingBoard(size, rows, tryOut) {
  const clues = Array.from(
    { length: size * size },
    (_, at) => rows.length === size && rows[Math.floor(at / size)][at % size] === CLUE,
  );
  const mirror = h("input", { type: "checkbox", checked: true });
  const count = h("p", { class: "help", "aria-live": "polite" });
  const refusal = h("div", { role: "status" });
  const cells = clues.map((_, at) => {
    const label = `Row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;
    return h("button", {
      type: "button",
      "aria-label": label,
      tabindex: at ? -1 : 0,
      onclick: () => flip(at),
    });
  });
  const board = h(
    "div",
    { class: "board", role: "group", "aria-label": "The cells that hold a clue" },
    ...cells,
  );
  board.style.setProperty("--size", String(size));
  rove(board, undefined, size);

  /** @param {number} at */
  function flip(at) {
    clues[at] = !clues[at];
    if (mirror.checked) clues[at - (at % size) + size - 1 - (at % size)] = clues[at];
    show();
  }
  function show() {
    for (const [at, cell] of cells.entries()) cell.setAttribute("aria-pressed", String(clues[at]));
    const advice =
      size === 9 ? " About 26 to 36, spread over the rows and columns, work best." : "";
    count.textContent = `${counted(clues.filter(Boolean).length, "clue")}.${advice}`;
  }
  /** A refusal draws the cells that would mend it as question marks. */
  async function use() {
    fill(refusal, h("p", { class: "help" }, "Trying it…"));
    const problem = await tryOut(drawing());
    if (!problem) return;
    const lines = [...problem.cause.split("\n"), ...problem.fixes.map((each) => each.text)].map(
      (each) => each.trim(),
    );
    const isDrawn = (/** @type {string} */ line) => /^[#.? ]+$/.test(line);
    const marks = lines.filter(isDrawn).join("").replaceAll(" ", "");
    for (const [at, cell] of cells.entries()) cell.classList.toggle("wanted", marks[at] === "?");
    const [cause, ...fixes] = lines
      .filter((each) => !isDrawn(each))
      .map((each) => each.replace(/Put a # in (.*) marked \?/, "Click $1 that are outlined"));
    fill(
      refusal,
      notice({ ...problem, cause, fixes: fixes.map((text) => ({ text })) }, "mistake", "", true),
    );
  }
  function clear() {
    clues.fill(false);
    show();
  }
  const drawing = () =>
    clues
      .map((isClue, at) => (at && at % size === 0 ? "\n" : "") + (isClue ? CLUE : BLANK))
      .join("");
  show();
  return [
    h("h3", {}, "Or draw your own"),
    board,
    count,
    refusal,
    h("label", { class: "chip" }, mirror, "Mirror left and right"),
    h("div", { class: "line" }, button("Clear", clear), button("Use this drawing", use, "primary")),
  ];
}

/** @param {(number: string) => void} take */
function numberBox(take) {
  const input = h("input", {
    id: newId(),
    type: "number",
    min: 0,
    max: 99,
    required: true,
    placeholder: "80",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    take(input.value);
  };
  const line = h("div", { class: "line" }, input, h("button", { class: "button" }, "Use"));
  return h(
    "form",
    { class: "field", onsubmit },
    h("label", { for: input.id }, "Or a number, as for a birthday"),
    line,
  );
}
