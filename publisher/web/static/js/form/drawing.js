// The picture that a puzzle shows: one from a catalogue, or the user's own, with a preview of it.

import { fill, h, openDialog } from "../dom.js";
import { engine, Refusal } from "../engine.js";
import { imageOf, pixelsFor } from "../pictures.js";
import { choiceFor, isMap, plain, set, textOf } from "./parts.js";
import { miniature } from "./pattern.js";
import { opener, STAND_IN, tile } from "./picker.js";
import { dropZone } from "./uploads.js";

/** @type {Choice} */
const VARIED = {
  value: "varied",
  label: "Another each time",
  drawing: ["..###..", ".#...#.", ".....#.", "...##..", "...#...", ".......", "...#..."],
};
/** The catalogues are long, so each is fetched when it is first needed. @type {Map<string, Promise<Choice[]>>} */
const catalogues = new Map();

/** @param {string} name */
function catalogue(name) {
  const found = catalogues.get(name) ?? engine.choices(name).then((all) => [VARIED, ...all]);
  catalogues.set(name, found);
  found.catch(() => catalogues.delete(name));
  return found;
}

/** @type {import("./parts.js").Widget} */
export function drawing(field, path, scope) {
  const { element, picture, name } = opener(field, path, open);
  const preview = h("div", { class: "drawing-preview", role: "status" });
  element.append(preview);
  const value = () => textOf(scope.project.valueAt(path), "\n") || VARIED.value;
  const choices = () => catalogue(field.catalogue ?? "");
  const top = (/** @type {string} */ key) => plain(textOf(scope.project.valueAt([key])));
  /** The audience decides the usual size. */
  const audience = () =>
    top("audience") ||
    (top("kind") === "worksheet" || top("template") === "kids" ? "children" : null);
  let [shown, asking] = ["", new AbortController()];

  async function open() {
    const all = await choices();
    /** @param {string} chosen */
    function take(chosen) {
      dialog.close();
      set(field, path, scope, chosen === VARIED.value ? "" : chosen);
    }
    const current = choiceFor(all, value());
    const tiles = all.map((each) =>
      tile(each, each === current, () => take(each.value), miniature(each.drawing ?? [], 0)),
    );
    const none = h("p", { class: "help", hidden: true }, "No picture has that name.");
    const search = h("input", {
      type: "search",
      "aria-label": "Find a picture",
      placeholder: "Find a picture, such as owl",
      autofocus: current === VARIED,
      oninput() {
        for (const [at, each] of all.entries())
          tiles[at].hidden = !plain(each.label).includes(plain(search.value));
        none.hidden = tiles.some((each) => !each.hidden);
      },
    });
    const dialog = openDialog(
      field.label,
      "wide",
      h(
        "div",
        { class: "drawing-ways" },
        search,
        dropZone(field, scope, "Or your own", take),
        dropZone({ ...field, is_folder: true }, scope, "Or up to 16, for a puzzle each", take),
      ),
      h("div", { class: "tiles of-pattern of-drawing" }, ...tiles),
      none,
    );
  }

  /** One puzzle of the section's, as its answer will be printed. @param {Settings} section @param {AbortSignal} signal @returns {Promise<HTMLElement[]>} */
  async function answerTo(section, signal) {
    /** @type {Edit[]} */
    const edits = [
      [["puzzles"], [section]],
      [["images"], "png"],
      [["audience"], audience()],
    ];
    try {
      const found = await engine.sample(STAND_IN, edits, "answer", pixelsFor(260, 260), signal);
      return [
        await imageOf(found, "Your picture, as the puzzle’s answer"),
        h("p", { class: "help" }, "This is the puzzle’s answer. A larger size shows more detail."),
      ];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The form itself shows the mistake. If it is only in the grade, the picture can be seen.
      const { difficulty, ...anyGrade } = section;
      return difficulty ? answerTo(anyGrade, signal) : [];
    }
  }

  async function refresh() {
    const given = scope.project.valueAt(path.slice(0, -1));
    const section = { ...(isMap(given) ? given : {}), count: "1" };
    if (shown === JSON.stringify([section, audience()])) return;
    shown = JSON.stringify([section, audience()]);
    asking.abort();
    const { signal } = (asking = new AbortController());
    const choice = value() === VARIED.value ? VARIED : choiceFor(await choices(), value());
    if (signal.aborted) return;
    const ownName = /^[#.]+[\s/,][#.\s/,]+$/.test(value()) ? "Your drawing" : value();
    name.textContent = choice?.label ?? ownName.replace(/^files\//, "");
    fill(picture, choice && miniature(choice.drawing ?? [], 0));
    picture.hidden = !choice;
    fill(preview, !choice && h("p", { class: "help" }, "Making the puzzle…"));
    const answer = choice ? [] : await answerTo(section, signal);
    if (!signal.aborted) fill(preview, ...answer);
  }
  return { element, refresh };
}
