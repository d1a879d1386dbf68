// The Files tab: a build's progress, what the check of it found, and the files that it made.

import { button, capitalised, counted, fill, h, icon, toast } from "../dom.js";
import { engine } from "../engine.js";
import { recalled, remember } from "../storage.js";
import { printingsOf } from "./printings.js";
import { notice } from "./problems.js";

/** @type {Record<string, string[]>} */
const OUTCOMES = {
  done: ["Your files are ready", "They were read back from the disk, and passed every check."],
  failed: ["The build stopped", "Files from any earlier build are unchanged."],
  cancelled: ["The build was cancelled", "Files from any earlier build are unchanged."],
};

/** Sends `change` whenever the build's state does. */
export class FilesTab extends EventTarget {
  /** @type {BuildState | null} */
  state = null;
  #hasFiles = false;
  #isUpToDate = false;
  #isInSight = false;
  #listedVersion = "";
  #lastListing = 0;
  #restore;
  #report = h("div", { class: "report", role: "status", tabindex: -1 });
  #stale = h(
    "div",
    { hidden: true },
    notice(
      {
        cause: "You have made changes since this build.",
        fixes: [{ text: "Build again to put them in the files." }],
        key: null,
        line: null,
        place: "",
      },
      "warning",
    ),
  );
  #stageName = h("p");
  #bar = h("progress", { "aria-label": "Progress of the build" });
  #list = h("div", { class: "outputs" });
  #warnings = h("div", { class: "stack" });
  element = h("div", { class: "files" }, this.#stale, this.#report, this.#list, this.#warnings);

  /** @param {import("./project.js").OpenProject} project @param {(printing: number) => void} restore */
  constructor(project, restore) {
    super();
    this.project = project;
    this.#restore = restore;
    // Listing reads the ledger, which is too much to do for each key that is typed in another tab.
    const catchUp = () =>
      this.#isInSight && project.version !== this.#listedVersion && this.#listFiles();
    project.addEventListener("saving", catchUp);
    // A class list or a picture may have been edited in another program.
    project.addEventListener("reread", () => {
      this.#listedVersion = "";
      catchUp();
    });
    new IntersectionObserver((entries) => {
      this.#isInSight = Boolean(entries.at(-1)?.isIntersecting);
      catchUp();
    }).observe(this.element);
    this.#listFiles();
  }

  get isRunning() {
    return this.state?.state === "running";
  }

  /** @param {BuildOptions} options */
  async build(options) {
    this.show(await engine.build(this.project.draft, options));
    this.#report.querySelector("button")?.focus();
  }

  /** @param {BuildState | null} state */
  show(state) {
    const before = this.state;
    if (before && !state) state = { ...before, state: "cancelled" }; // the engine was stopped
    if (!state || (before?.id === state.id && before.state !== "running")) return;
    this.state = state;
    if (before?.id !== state.id || before.state !== state.state) {
      const hadFocus = this.#report.contains(document.activeElement);
      this.#showReport();
      if (hadFocus) this.#report.focus();
      if (!this.isRunning) {
        this.#isUpToDate ||= state.state === "done"; // until the listing comes
        this.#adoptRestoredText().then(() => this.#listFiles());
        if (before) this.project.reread(state.state === "done");
      }
    }
    const [stage, done, total] = state.progress ?? ["Starting", 0, 0];
    this.#stageName.textContent = total
      ? `${stage}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`
      : stage;
    if (total) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
    this.#markIfStale();
    this.dispatchEvent(new Event("change"));
  }

  #markIfStale() {
    this.#stale.hidden = !this.#hasFiles || this.#isUpToDate || this.isRunning;
    // Files that lack the latest changes are not ready, whatever their build found.
    this.#report.querySelector(".outcome.done")?.toggleAttribute("hidden", !this.#stale.hidden);
  }

  #showReport() {
    const { state } = this;
    const { problems = [], warnings = [] } = state ?? {};
    fill(this.#warnings, ...warnings.map((each) => notice(each, "warning")));
    if (!state) {
      const words = this.#hasFiles
        ? [
            "From your last build",
            "Build again to bring them up to date and check them. Your puzzles stay.",
          ]
        : [
            "Nothing is built yet",
            "When the pages look right, choose Build. The finished files will appear here.",
          ];
      return fill(this.#report, outcome("idle", words));
    }
    if (this.isRunning) {
      const cancel = button("Cancel", () => engine.cancel(this.project.name));
      const progress = h("div", { "aria-live": "off" }, this.#bar, this.#stageName);
      return fill(
        this.#report,
        h("div", { class: "outcome running" }, h("h2", {}, "Building"), progress, cancel),
      );
    }
    const { checked = [] } = state;
    const checks = checked.map((line) =>
      h("li", {}, icon("check"), /^\S+:/.test(line) ? line : capitalised(line)),
    );
    fill(
      this.#report,
      outcome(state.state, OUTCOMES[state.state]),
      ...problems.map((each) => notice(each, "mistake")),
      warnings.length > 0 &&
        button(
          `Read ${counted(warnings.length, "warning")} before you print`,
          () => this.#warnings.scrollIntoView(),
          "caution",
          "alert",
        ),
      checks.length > 0 &&
        h(
          "details",
          { class: "more" },
          h("summary", {}, "What was checked"),
          h("ul", { class: "checks" }, ...checks),
        ),
    );
  }

  async #listFiles() {
    const { name } = this.project;
    this.#listedVersion = this.project.version;
    const turn = ++this.#lastListing;
    const outputs = await engine.outputs(name);
    if (turn !== this.#lastListing) return;
    this.#hasFiles = outputs.files.length > 0;
    this.#isUpToDate = outputs.is_up_to_date;
    this.#markIfStale();
    if (!this.state) this.#showReport();
    fill(this.#list, ...printingsOf(name, outputs, this.#restore));
  }

  /** Puts a restored printing's settings in the editor, once, even if the page is reloaded. */
  async #adoptRestoredText() {
    const { project, state } = this;
    const key = `restored ${project.folder}/${project.name}`;
    if (!state?.restored_text || recalled(key, "") === state.id) return;
    remember(key, state.id);
    await project.adopt(state.restored_text);
    toast("The settings are now those of the restored printing. Undo brings yours back.");
    await project.settle();
  }
}

/** @param {string} state @param {string[]} words */
function outcome(state, [title, about]) {
  const symbol = state === "done" ? icon("check") : state === "failed" && icon("alert");
  return h("div", { class: `outcome ${state}` }, h("h2", {}, symbol, title), h("p", {}, about));
}
