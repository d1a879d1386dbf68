// The editor: puts a project's form, text, pages and files together.

import { button, fill, h, icon, iconButton, oneAtATime, shownName, toast } from "../dom.js";
import { connection, engine, Refusal, Unreachable } from "../engine.js";
import { isTerm } from "../form/date.js";
import { settingsForm } from "../form/form.js";
import { quit } from "../quit.js";
import { addressOf } from "../start.js";
import { ask } from "../start/parts.js";
import { newSeed } from "../storage.js";
import { askAboutConflict } from "./conflict.js";
import { FilesTab } from "./files.js";
import { Preview } from "./preview.js";
import { OpenProject } from "./project.js";
import { showPuzzle } from "./puzzle.js";
import { Stage } from "./stage.js";
import { tabs } from "./tabs.js";
import { yamlTab } from "./yaml.js";

const TICK_MS = 250;
const IDLE_TICKS = 4; // between looks at the file, when nothing is under way

/** @param {HTMLElement} app @param {string} name @param {AbortSignal} signal */
export async function showEditor(app, name, signal) {
  const [project, forms] = await Promise.all([OpenProject.open(name), engine.forms()]);
  signal.throwIfAborted();
  new Editor(app, project, forms, signal);
}

/** @param {OpenProject} project */
function savingState({ shownName: name, conflict, failure, isSaved }) {
  if (conflict) return "Not saved: choose a version";
  if (failure) return `Not saved: ${failure}`;
  if (isSaved) return `Saved in ${name}`;
  return connection.state === "open" ? `Saving ${name}` : `Not yet saved in ${name}`;
}

class Editor {
  /** @param {HTMLElement} app @param {OpenProject} project @param {Forms} forms @param {AbortSignal} signal */
  constructor(app, project, forms, signal) {
    this.project = project;
    // Several buttons lead to each of these.
    this.build = oneAtATime(this.build.bind(this));
    this.copy = oneAtATime(this.copy.bind(this));
    this.newPuzzles = oneAtATime(this.newPuzzles.bind(this));
    this.preview = new Preview(project, signal);
    /** @param {Grid} grid */
    const pick = (grid) => showPuzzle(this.preview, grid, (options) => this.build(options));
    this.stage = new Stage(this.preview, { pick, showMistake: () => this.showMistake() }, signal);
    this.form = settingsForm(project, this.preview, forms, (place) => this.stage.reveal(place));
    this.yaml = yamlTab(project, this.preview);
    this.files = new FilesTab(project, (printing) => this.restore(printing));
    this.tabs = tabs({
      Settings: this.form.element,
      YAML: this.yaml.element,
      Files: this.files.element,
    });

    const side = h(
      "section",
      { class: "side", "aria-label": "The project" },
      ...this.tabs.elements,
    );
    /** @param {CustomEvent<Fix>} event */
    const onfix = (event) => this.followFix(event.detail);
    fill(
      app,
      h(
        "div",
        { class: "editor", onfix },
        this.header(signal),
        h("main", {}, side, this.stage.element),
      ),
    );
    app.querySelector("h1")?.focus();

    project.addEventListener("conflict", () => askAboutConflict(project), { signal });
    addEventListener("beforeunload", (event) => project.isSaved || event.preventDefault(), {
      signal,
    });
    addEventListener("keydown", (event) => this.shortcut(event), { signal });
    // Back from another program, in which a class list or a picture may have been edited.
    addEventListener("focus", () => project.reread(), { signal });
    connection.addEventListener("change", () => connection.state === "open" && project.reread(), {
      signal,
    });
    this.preview.update();
    this.watch(signal);
    askAboutConflict(project);
  }

  /** @param {AbortSignal} signal */
  header(signal) {
    const { project, files } = this;
    const title = h("h1", { tabindex: -1 });
    const saving = h("button", {
      type: "button",
      class: "saving",
      onclick: () => (project.conflict ? askAboutConflict(project) : toast(project.failure)),
    });
    const undo = iconButton("undo", "Undo", project.undo);
    const redo = iconButton("redo", "Redo", project.redo);
    const build = button("Build", () => this.build({}), "primary build");
    const refresh = () => {
      const typed = project.valueAt(["title"]);
      title.textContent = (typeof typed === "string" && typed) || project.shownName;
      document.title = `${title.textContent} – Puzzle Publisher`;
      saving.textContent = savingState(project);
      saving.disabled = !(project.conflict || project.failure);
      undo.setAttribute("aria-disabled", String(!project.history.undos.length));
      redo.setAttribute("aria-disabled", String(!project.history.redos.length));
      build.textContent = files.isRunning ? "Building…" : "Build";
    };
    for (const name of ["values", "saving", "conflict"]) project.addEventListener(name, refresh);
    files.addEventListener("change", refresh);
    connection.addEventListener("change", refresh, { signal });
    refresh();
    return h(
      "header",
      { class: "bar" },
      h("a", { class: "home", href: "#" }, icon("back"), "Projects"),
      h("div", { class: "heading" }, title, saving),
      undo,
      redo,
      button("Make a copy", () => this.copy(), "quiet", "copy"),
      button("New puzzles", () => this.newPuzzles(), "quiet", "shuffle"),
      build,
      h(
        "div",
        { class: "exits" },
        iconButton("folder", "Open folder", engine.openFolder),
        iconButton("power", "Quit", () => quit(project)),
      ),
    );
  }

  /** @param {BuildOptions} options */
  async build(options) {
    const isAnswer = Object.keys(options).length > 0; // to the very problem that is shown
    await this.project.settle();
    if (this.project.conflict) return askAboutConflict(this.project);
    if (this.project.failure) return toast(`Nothing was built. ${this.project.failure}`);
    const { files, preview } = this;
    if (preview.hasMistake && !isAnswer && !preview.isBusy && !files.isRunning)
      return this.showMistake();
    this.tabs.show("Files");
    if (!files.isRunning) await files.build(options);
    else if (isAnswer) toast("A build is under way. Try that again when it has finished.");
  }

  /** Asks first if the settings may change too. @param {number} printing */
  async restore(printing) {
    const act = () => this.build({ restore: printing });
    await this.project.settle();
    if (!(await engine.hasOtherSettings(this.project.name, printing))) return act();
    const words =
      "It was built with other settings. If yours no longer fit its puzzles, " +
      "the settings go back to what they were then.";
    ask(
      { title: `Restore printing ${printing} and its settings?`, verb: "Restore", act },
      h("p", {}, words),
      h("p", { class: "help" }, "Undo brings your settings back, and your current files are kept."),
    );
  }

  async newPuzzles() {
    const { project } = this;
    await project.edit([[["seed"], String(newSeed())]]);
    const isDated = project.valueAt(["kind"]) === "worksheet" && project.valueAt(["start"]);
    toast(
      isDated && !isTerm(project)
        ? "These are new puzzles for the same date. For next week’s, choose Undo, then Go on to next week."
        : "The next build has new puzzles. Files keeps what you have already built.",
    );
  }

  async copy() {
    await this.project.settle();
    const { name, note } = await engine.copy(this.project.name, this.project.text);
    location.hash = addressOf(name);
    toast(`This is the copy, “${shownName(name)}”. It has puzzles of its own. ${note}`.trim());
  }

  /** @param {Fix} fix */
  followFix({ action, value }) {
    if (action === "copy") this.copy();
    else if (action === "fresh") this.newPuzzles();
    else if (action === "renumber") this.build({ renumber: true });
    else if (action === "restore") this.restore(Number(value));
    else this.build(action === "as" ? { same_as: value } : { replace: value });
  }

  showMistake() {
    const isInText = this.tabs.shown() === "YAML" || !this.project.values;
    this.tabs.show(isInText ? "YAML" : "Settings");
    (isInText ? this.yaml : this.form).showMistake();
  }

  /** @param {KeyboardEvent} event */
  shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
      return;
    const { undo, redo } = this.project;
    /** @type {Record<string, () => unknown>} */
    const actions = { z: event.shiftKey ? redo : undo, y: redo, s: () => this.project.settle() };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (connection.state === "open") action();
  }

  /** Follows the file, the build and the preview's progress. @param {AbortSignal} signal */
  async watch(signal) {
    let lastRefusal = "";
    for (let tick = 0; !signal.aborted; tick++) {
      if (tick % IDLE_TICKS === 0 || this.files.isRunning || this.stage.isBusy) {
        try {
          const before = this.files.state;
          const status = await engine.status(this.project.name);
          this.stage.showProgress(status.progress);
          if (before === this.files.state) this.files.show(status.build);
          await this.project.follow(status.version);
        } catch (error) {
          if (!(error instanceof Unreachable || error instanceof Refusal)) throw error;
          if (error instanceof Refusal && error.message !== lastRefusal)
            toast((lastRefusal = error.message));
        }
      }
      await new Promise((resume) => setTimeout(resume, TICK_MS));
    }
  }
}
