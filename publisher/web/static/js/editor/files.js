// The Files tab: a build's progress, what the check of it found, and the files that it made.

import { button, capitalised, counted, fill, h, icon } from "../dom.js";
import { engine } from "../engine.js";
import { notice } from "./problems.js";

/** @type {Record<string, string>} */
const ABOUT = {
  "book.pdf": "The inside pages",
  "cover.pdf": "Back, spine and front, for the printer",
  "cover.png": "The front alone, for a shop or a screen",
  "cover-guide.pdf": "The cover’s measures, for a designer",
  "booklet.pdf": "To print on both sides and fold",
  "worksheets.pdf": "For your pupils",
  "answers.pdf": "For you",
  "slides.pdf": "For the projector",
  "proof.pdf": "Every day together, to check",
  "schedule.csv": "Which puzzle runs when",
  "merge.txt": "For InDesign’s data merge",
  "puzzles.json": "Keep this: it holds your puzzles",
};
/** @type {Record<string, string[]>} */
const OUTCOMES = {
  done: ["Your files are ready", "They were read back from the disk, and passed every check."],
  faulty: ["Do not print these yet", "The files were made, but they have not passed their check."],
  failed: ["The build stopped", "Files from any earlier build are unchanged."],
  cancelled: ["The build was cancelled", "Files from any earlier build are unchanged."],
};

/** Sends `change` whenever the build's state does. */
export class FilesTab extends EventTarget {
  /** @type {BuildState | null} */
  state = null;
  #hasFiles = false;
  #isStarting = false;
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

  /** @param {import("./project.js").OpenProject} project */
  constructor(project) {
    super();
    this.project = project;
    project.addEventListener("saving", () => this.#markIfStale());
    this.#listFiles();
  }

  get isRunning() {
    return this.state?.state === "running";
  }

  /** @param {BuildOptions} options */
  async build(options) {
    if (this.#isStarting) return; // a double click
    this.#isStarting = true;
    try {
      this.show(await engine.build(this.project.draft, options));
    } finally {
      this.#isStarting = false;
    }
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
        this.#listFiles();
        if (before) this.project.reread(["done", "faulty"].includes(state.state));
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
    const { state, project } = this;
    this.#stale.hidden =
      state?.state !== "done" || (project.isSaved && state.version === project.version);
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
    const { checked = [], changed = [] } = state;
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
      changed.length > 0 &&
        h(
          "p",
          { class: "help" },
          `Changed since the last build, so send these again: ${brief(changed)}.`,
        ),
    );
  }

  async #listFiles() {
    const { name } = this.project;
    const { folder, files } = await engine.outputs(name);
    this.#hasFiles = files.length > 0;
    if (!this.state) this.#showReport();
    /** @type {Map<string, [string, number][]>} */
    const groups = new Map([["", []]]);
    for (const file of files) {
      const group = file[0].includes("/")
        ? file[0].replace(/\/[^/]*$/, "")
        : /^\d{4}-/.test(file[0])
          ? "Each day"
          : "";
      groups
        .set(group, groups.get(group) ?? [])
        .get(group)
        ?.push(file);
    }
    const lists = [...groups].map(([group, some]) => {
      const list = h("ul", { class: "file-list" }, ...some.map((each) => fileRow(name, ...each)));
      return group
        ? h(
            "details",
            { class: "more" },
            h("summary", {}, `${group} (${counted(some.length, "file")})`),
            list,
          )
        : list;
    });
    const all = h(
      "a",
      { class: "button", href: engine.linkToAll(name), download: true },
      icon("download"),
      "Download all",
    );
    const where = h("p", { class: "help where" }, "They are in ", h("span", {}, folder));
    fill(this.#list, ...(this.#hasFiles ? [...lists, all, where] : []));
  }
}

/** @param {string} state @param {string[]} words */
function outcome(state, [title, about]) {
  const symbol =
    state === "done" ? icon("check") : ["failed", "faulty"].includes(state) && icon("alert");
  return h("div", { class: `outcome ${state}` }, h("h2", {}, symbol, title), h("p", {}, about));
}

/** @param {string} project @param {string} file @param {number} bytes */
function fileRow(project, file, bytes) {
  const [name, href] = [file.replace(/.*\//, ""), engine.linkToFile(project, file)];
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const label = `Download ${file}`;
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("a", { href, target: "_blank" }, name),
      h("span", { class: "help" }, [ABOUT[name], size].filter(Boolean).join(" · ")),
    ),
    h(
      "a",
      { href, download: name, class: "icon-button", title: label, "aria-label": label },
      icon("download"),
    ),
  );
}

/** @param {string[]} names */
const brief = (names) =>
  names.slice(0, 8).join(", ") + (names.length > 8 ? ` and ${names.length - 8} more` : "");
