// A choice that is made from pictures: a page design, a cover, a kind of puzzle.

import { capitalised, fill, h, icon, newId, openDialog } from "../dom.js";
import { engine, Refusal } from "../engine.js";
import { imageOf, pixelsFor } from "../pictures.js";
import { choiceFor, labelled, plain, set, textOf } from "./parts.js";
import { dropZone } from "./uploads.js";

/** Stands in where the project itself cannot be drawn. @type {Draft} */
export const STAND_IN = {
  name: "(sample).yaml",
  text: "title: Puzzles\npuzzles: {easy: 30}\n",
  seed: 1,
  stamp: "",
};
/** @type {Map<string, Promise<Picture>>} */
const standIns = new Map();

/**
 * The button that shows what is chosen, and opens the choices.
 * @param {Field} field @param {Path} path @param {() => void} open
 */
export function opener(field, path, open) {
  const [picture, name] = [
    h("span", { class: "opener-picture" }),
    h("span", { class: "opener-name", id: newId() }),
  ];
  const button = h(
    "button",
    { type: "button", class: "opener", "aria-haspopup": "dialog", onclick: open },
    picture,
    name,
    icon("open"),
  );
  const element = labelled(field, path, button);
  button.setAttribute("aria-labelledby", `${button.id}-label ${name.id}`);
  return { element, picture, name };
}

/** @param {Choice} choice @param {boolean} isChosen @param {() => void} onclick @param {HTMLElement} [picture] */
export function tile(choice, isChosen, onclick, picture) {
  return h(
    "button",
    {
      type: "button",
      class: "card tile",
      "aria-pressed": String(isChosen),
      autofocus: isChosen,
      onclick,
    },
    h("span", { class: picture ? "card-picture" : "card-picture waiting" }, picture),
    h("strong", {}, choice.label),
    choice.about && h("span", {}, choice.about),
  );
}

/** @type {import("./parts.js").Widget} */
export function picker(field, path, scope) {
  const { element, picture, name } = opener(field, path, open);
  const chosen = () => {
    const typed = textOf(scope.project.valueAt(path)) || field.in_type?.word || field.default;
    return (field.combines ? typed.split(/[+,&]/) : [typed]).map((each) => each.trim());
  };
  /** @param {string} value */
  const choiceOf = (value) => choiceFor(field.choices, value);

  async function open() {
    const combine = h("input", { type: "checkbox" });
    /** @param {string} value */
    function take(value) {
      dialog.close();
      const others = combine.checked
        ? chosen().filter((each) => ![value, field.default].includes(plain(each)))
        : [];
      set(field, path, scope, others.length ? [...others, value] : value);
    }
    const tiles = field.choices.map((each) =>
      tile(each, chosen().map(choiceOf).includes(each), () => take(each.value)),
    );
    const canCombine = field.combines && chosen()[0] !== field.default;
    const closing = new AbortController();
    const dialog = openDialog(
      field.label,
      "wide",
      canCombine && h("label", { class: "chip" }, combine, `Combine it with ${name.textContent}`),
      h("div", { class: `tiles of-${field.shows}` }, ...tiles),
      field.accept.length > 0 && dropZone(field, scope, "Or a design file of your own", take),
    );
    dialog.addEventListener("close", () => closing.abort());
    for (const [at, choice] of field.choices.entries()) {
      const frame = /** @type {HTMLElement} */ (tiles[at].firstElementChild);
      fill(frame, await imageOf(await ownSample(choice, closing.signal)));
      frame.classList.remove("waiting");
    }
  }

  /** The project's own page, as it would be with this choice. @param {Choice} choice @param {AbortSignal} signal */
  async function ownSample(choice, signal) {
    signal.throwIfAborted();
    if (choice.sample) return standIn(field, choice);
    try {
      return await engine.sample(
        scope.project.draft,
        [[path, choice.value]],
        field.shows ?? "page",
        pixelsFor(200, 220),
        signal,
      );
    } catch (error) {
      if (error instanceof Refusal) return standIn(field, choice);
      throw error;
    }
  }

  async function refresh() {
    const labels = chosen().map((each) => choiceOf(each)?.label ?? each);
    const isUsual = field.usual && !scope.project.valueAt(path);
    const label = isUsual ? capitalised(field.usual) : labels.join(" + ");
    if (label === name.textContent) return;
    name.textContent = label;
    const choice = choiceOf(chosen()[0]);
    await scope.firstPages;
    const image = choice && (await imageOf(await standIn(field, choice)));
    if (label === name.textContent) fill(picture, image);
  }
  return { element, refresh };
}

/** @param {Field} field @param {Choice} choice */
function standIn(field, choice) {
  /** @type {Edit[]} */
  const edits = choice.sample
    ? [
        [["puzzles"], [{ ...choice.sample, count: "1" }]],
        [["images"], "png"],
      ]
    : [[field.path, choice.value]];
  const key = JSON.stringify(edits);
  const found =
    standIns.get(key) ?? engine.sample(STAND_IN, edits, field.shows ?? "page", pixelsFor(200, 220));
  standIns.set(key, found);
  found.catch(() => standIns.delete(key));
  return found;
}
