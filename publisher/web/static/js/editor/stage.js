// The pages beside the form: a spread or a page, the ways to turn it, and the figures.

import { button, capitalised, counted, fill, h, icon, iconButton } from "../dom.js";
import { engine } from "../engine.js";
import { imageOf, pixelsFor } from "../pictures.js";
import { showEnlarged } from "./enlarged.js";
import { Facts } from "./facts.js";
import { captionOf, Strip } from "./strip.js";

const MARGIN = 16;
const NARROW = matchMedia("(width < 700px)"); // too narrow for two pages side by side
const MOST_PIXELS_A_POINT = 2.2; // so that a small column still looks small

/** The views that show a worksheet's cover and extra pages, the best first. */
const PACK_VIEWS = ["Pack", "Whole cover"];

export class Stage {
  /** A spread's index, or a place that moves as the pages do. @type {number | string} */
  #place = "puzzles";
  #viewLabel = "";
  #request = new AbortController();
  #isDrawing = false;
  /** @type {Leaf[][]} */
  #spreads = [];
  #current = 0;
  #pages = h("div", { class: "pages" });
  #desk = h("div", { class: "desk" }, this.#pages);
  #views = h("div", { class: "segments", role: "group", "aria-label": "What to show" });
  #editions = h("select", {
    "aria-label": "Edition",
    hidden: true,
    onchange: () => this.#chooseEdition(),
  });
  #position = h("span", { class: "position", "aria-live": "polite" });
  #back = iconButton("back", "Previous page", () => this.#go(this.#current - 1));
  #next = iconButton("next", "Next page", () => this.#go(this.#current + 1));
  #facts = new Facts();
  #trouble = h("div", { role: "status", class: "over-desk" });
  #busy = h("p", { class: "busy", hidden: true });
  #strip = new Strip((at) => this.#go(at));

  /**
   * @param {import("./preview.js").Preview} preview
   * @param {{pick: (grid: Grid) => void, showMistake: () => void}} actions
   * @param {AbortSignal} signal
   */
  constructor(preview, actions, signal) {
    this.preview = preview;
    this.actions = actions;
    const enlarge = iconButton("zoom", "Enlarge", () => this.#enlarge());
    const turner = h("div", { class: "turner" }, this.#back, this.#position, this.#next, enlarge);
    const hint = h("p", { class: "help hint" }, "Choose a puzzle to see its grade or replace it.");
    this.#desk.append(this.#trouble, this.#busy);
    this.element = h(
      "section",
      { class: "stage", "aria-label": "Preview" },
      h("div", { class: "stage-bar" }, this.#editions, this.#views, hint, turner),
      this.#desk,
      this.#strip.element,
      this.#facts.element,
    );
    NARROW.addEventListener("change", () => this.#turnToSamePage(), { signal });
    preview.addEventListener("outline", () => this.#showOutline());
    preview.addEventListener("findings", () => this.#showTrouble());
    preview.project.addEventListener("turn", (event) => {
      this.#place = /** @type {CustomEvent<string>} */ (event).detail;
      this.#viewLabel = "";
    });
    let timer = 0;
    const resizing = new ResizeObserver(() => {
      this.#fit();
      clearTimeout(timer);
      timer = setTimeout(() => this.#isBlurred && this.#draw(), 200);
    });
    resizing.observe(this.#desk);
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      this.#request.abort();
    });
  }

  get isBusy() {
    return this.preview.isBusy || this.#isDrawing;
  }

  /** Turns to the pages that the next edit will change. @param {Reveals} place */
  reveal(place) {
    if (place === "pack" && this.#viewLabel === PACK_VIEWS[0]) return;
    const isAtFront =
      this.#viewLabel !== this.preview.good?.outline.views[0].label || this.#current === 0;
    if (place === "front" ? this.#viewLabel.includes("cover") : place === "puzzles" && !isAtFront)
      return;
    this.#place = place;
    this.#viewLabel = "";
  }

  /** @param {Progress | null} progress */
  showProgress(progress) {
    if (progress && this.isBusy) {
      this.#busy.textContent = `${progress[0]}: ${progress[1].toLocaleString("en")} of ${progress[2].toLocaleString("en")}`;
    } else if (this.#busy.hidden) this.#busy.textContent = "Laying out the pages";
    this.#busy.hidden = !this.isBusy;
  }

  #showOutline() {
    if (!this.preview.good) return;
    const { editions, edition, facts } = this.preview.good.outline;
    const options = editions.map((each) =>
      h(
        "option",
        { value: each },
        capitalised(each.replaceAll("/", ", ").replace(/-0?(\d)/, " $1")),
      ),
    );
    fill(this.#editions, ...options);
    this.#editions.value = edition;
    this.#editions.hidden = editions.length < 2;
    this.#facts.show(facts);
    this.#showView();
  }

  #showView() {
    if (!this.preview.good) return;
    const { views, first_puzzle: first, part_pages, section_pages } = this.preview.good.outline;
    const chosen = this.#place === "pack" ? PACK_VIEWS : [this.#viewLabel];
    const view =
      chosen.flatMap((label) => views.filter((each) => each.label === label))[0] ?? views[0];
    this.#viewLabel = view.label;
    const labels = views.map((each) => each.label);
    if (labels.join("") !== this.#views.textContent) {
      fill(
        this.#views,
        ...labels.map((label) =>
          h("button", { type: "button", onclick: () => this.#chooseView(label) }, label),
        ),
      );
    }
    for (const each of this.#views.children)
      each.setAttribute("aria-pressed", String(each.textContent === view.label));
    this.#pages.classList.toggle("artwork", Boolean(view.is_artwork));
    this.#spreads = spreadsOf(view);
    const [part, section] = String(this.#place).split(":");
    const wanted =
      part === "puzzles" ? (section_pages[section] ?? first) : [first[0], part_pages[part]];
    const found = this.#spreads.findIndex((each) =>
      each.some(([file, page]) => file === wanted[0] && page === wanted[1]),
    );
    const at = typeof this.#place === "number" ? this.#place : found;
    this.#current = Math.max(0, Math.min(at, this.#spreads.length - 1));
    const caption = captionOf(this.#spreads[this.#current]);
    this.#position.textContent = /^\d/.test(caption)
      ? `${caption} of ${view.leaves.at(-1)?.[2]}`
      : caption;
    this.#back.setAttribute("aria-disabled", String(this.#current === 0));
    this.#next.setAttribute("aria-disabled", String(this.#current === this.#spreads.length - 1));
    this.#strip.show(this.#spreads, this.#current);
    this.#draw();
  }

  /** Keeps the place when spreads become single pages, or the reverse. */
  #turnToSamePage() {
    const view = this.preview.good?.outline.views.find(({ label }) => label === this.#viewLabel);
    if (view && typeof this.#place === "number") {
      const [leaf] = this.#spreads[this.#current];
      this.#place = spreadsOf(view).findIndex((spread) => spread.includes(leaf));
    }
    this.#showView();
  }

  /** @param {string} label */
  #chooseView(label) {
    this.#viewLabel = label;
    this.#place = "puzzles";
    this.#showView();
  }

  #chooseEdition() {
    this.preview.edition = this.#editions.value;
    this.preview.project.reread();
  }

  /** @param {number} at */
  #go(at) {
    this.#place = at;
    this.#showView();
  }

  async #draw() {
    if (!this.preview.good) return;
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const { draft, outline } = this.preview.good;
    const leaves = this.#spreads[this.#current];
    const room = pixelsFor(this.#desk.clientWidth / leaves.length, this.#desk.clientHeight);
    this.#isDrawing = true;
    try {
      const pages = await Promise.all(
        leaves.map((leaf) => engine.page(draft, outline.edition, leaf, room, signal)),
      );
      const failed = pages.find((each) => each.problems.length);
      if (failed) return this.preview.report(failed);
      const sheets = await Promise.all(
        pages.map((page, at) => this.#sheet(page, leaves[at], draft)),
      );
      signal.throwIfAborted();
      fill(this.#pages, ...sheets);
      this.#pages.dataset.drawn = String(Number(this.#pages.dataset.drawn ?? 0) + 1);
      this.#fit();
      this.preview.dispatchEvent(new Event("drawn"));
      this.#strip.drawFrom(draft, outline.edition, signal);
    } finally {
      if (!signal.aborted) this.#isDrawing = false;
      if (!this.isBusy) this.showProgress(null);
    }
  }

  /** @param {PagePicture} page @param {Leaf} leaf @param {Draft} draft */
  async #sheet(page, leaf, draft) {
    const [width, height] = page.size;
    const grids = page.grids.map((grid) => {
      const label = `${grid.label}: see why it has its grade, or replace it`;
      const target = h("button", {
        type: "button",
        class: "grid",
        title: label,
        "aria-label": label,
        // Pages that are about to give way may have other puzzles in these places.
        onclick: () => draft.text === this.preview.good?.draft.text && this.actions.pick(grid),
      });
      const [left, top, wide, high] = grid.box.map(
        (side, at) => `${(100 * side) / page.size[at % 2]}%`,
      );
      Object.assign(target.style, { left, top, width: wide, height: high });
      return target;
    });
    const image = await imageOf(page, `Page: ${captionOf([leaf])}`);
    return h(
      "div",
      { class: "sheet", "data-width": width, "data-height": height },
      image,
      ...grids,
    );
  }

  #fit() {
    const sheets = [.../** @type {HTMLCollectionOf<HTMLElement>} */ (this.#pages.children)];
    for (const sheet of sheets) {
      const [width, height] = [Number(sheet.dataset.width), Number(sheet.dataset.height)];
      const across = (this.#desk.clientWidth - 2 * MARGIN) / sheets.length / width;
      const scale = Math.min(
        MOST_PIXELS_A_POINT,
        across,
        (this.#desk.clientHeight - 2 * MARGIN) / height,
      );
      Object.assign(sheet.style, {
        width: `${Math.floor(scale * width)}px`,
        height: `${Math.floor(scale * height)}px`,
      });
    }
  }

  get #isBlurred() {
    const image = this.#pages.querySelector("img");
    return Boolean(image && image.naturalWidth < image.clientWidth * devicePixelRatio);
  }

  #enlarge() {
    if (!this.preview.good) return;
    const { draft, outline } = this.preview.good;
    const leaves = this.#spreads.flat();
    return showEnlarged(leaves, leaves.indexOf(this.#spreads[this.#current][0]), (...wanted) =>
      engine.page(draft, outline.edition, ...wanted),
    );
  }

  #showTrouble() {
    const count = this.preview.findings.problems.length;
    const state =
      this.#pages.children.length || this.preview.good
        ? "These are the last pages that worked."
        : "There are no pages yet.";
    const words = `${state} ${counted(count, "thing")} to fix.`;
    fill(
      this.#trouble,
      count > 0 &&
        h(
          "p",
          { class: "trouble" },
          icon("alert"),
          words,
          button("Show me", this.actions.showMistake, "small"),
        ),
    );
  }
}

/** In a book, an even page faces the odd one after it. @param {View} view */
function spreadsOf(view) {
  /** @type {Leaf[][]} */
  const spreads = [];
  for (const leaf of view.leaves) {
    if (view.is_bound && !NARROW.matches && leaf[1] > 1 && leaf[1] % 2) spreads.at(-1)?.push(leaf);
    else spreads.push([leaf]);
  }
  return spreads;
}
