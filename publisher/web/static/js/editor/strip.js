// The strip of thumbnails. Only those in sight are drawn, and only after the pages themselves.

import { fill, h, rove } from "../dom.js";
import { engine } from "../engine.js";
import { imageOf, pixelsFor } from "../pictures.js";

const PAUSE_MS = 250; // in which the next keystroke would make them stale

export class Strip {
  element = h("div", { class: "strip", role: "toolbar", "aria-label": "Pages" });
  /** @type {Leaf[][]} */
  #spreads = [];
  /** @type {Set<HTMLElement>} */
  #inSight = new Set();
  /** What each was last drawn from. @type {WeakMap<HTMLElement, object>} */
  #drawnFrom = new WeakMap();
  /** @type {{draft: Draft, edition: string, signal: AbortSignal} | null} */
  #source = null;
  #isDrawing = false;
  #watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.#inSight.add(/** @type {HTMLElement} */ (target));
        else this.#inSight.delete(/** @type {HTMLElement} */ (target));
      }
      this.#draw();
    },
    { root: this.element, rootMargin: "0px 150px" },
  );

  /** @param {(at: number) => void} go */
  constructor(go) {
    this.go = go;
    rove(this.element, (thumbnail) => thumbnail.click());
  }

  /** @param {Leaf[][]} spreads @param {number} current */
  show(spreads, current) {
    if (JSON.stringify(spreads) !== JSON.stringify(this.#spreads)) this.#layOut(spreads);
    for (const [at, each] of [
      .../** @type {HTMLCollectionOf<HTMLElement>} */ (this.element.children),
    ].entries()) {
      each.tabIndex = at === current ? 0 : -1;
      each.setAttribute("aria-current", String(at === current));
      if (at === current) each.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** Draws until the signal says that something else is wanted more.
   * @param {Draft} draft @param {string} edition @param {AbortSignal} signal */
  drawFrom(draft, edition, signal) {
    setTimeout(() => {
      if (signal.aborted) return;
      this.#source = { draft, edition, signal };
      this.#draw();
    }, PAUSE_MS);
  }

  /** @param {Leaf[][]} spreads */
  #layOut(spreads) {
    this.#spreads = spreads;
    this.#watcher.disconnect();
    this.#inSight.clear();
    const thumbnails = spreads.map((leaves, at) =>
      h(
        "button",
        { type: "button", class: "thumbnail", "data-at": at, onclick: () => this.go(at) },
        h("span", { class: "sheets" }, ...leaves.map(() => h("span", { class: "blank" }))),
        captionOf(leaves),
      ),
    );
    this.element.replaceChildren(...thumbnails);
    for (const each of thumbnails) this.#watcher.observe(each);
  }

  async #draw() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    try {
      while (this.#source && !this.#source.signal.aborted) {
        const { draft, edition, signal } = this.#source;
        const next = [...this.#inSight].find((each) => this.#drawnFrom.get(each) !== draft);
        if (!next) break;
        await this.#drawOne(next, draft, edition, signal).catch((error) => {
          if (!signal.aborted) throw error;
        });
      }
    } finally {
      this.#isDrawing = false;
    }
  }

  /** @param {HTMLElement} thumbnail @param {Draft} draft @param {string} edition @param {AbortSignal} signal */
  async #drawOne(thumbnail, draft, edition, signal) {
    const images = [];
    for (const leaf of this.#spreads[Number(thumbnail.dataset.at)]) {
      const page = await engine.page(draft, edition, leaf, pixelsFor(130, 80), signal);
      images.push(page.problems.length ? h("span", { class: "blank" }) : await imageOf(page));
    }
    fill(/** @type {Element} */ (thumbnail.firstElementChild), ...images);
    this.#drawnFrom.set(thumbnail, draft);
  }
}

/** @param {Leaf[]} leaves */
export function captionOf(leaves) {
  const caption = leaves.map((each) => each[2]).join("–");
  if (!/^\d{4}-\d\d-\d\d$/.test(caption)) return caption;
  return new Date(`${caption}T12:00`).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
}
