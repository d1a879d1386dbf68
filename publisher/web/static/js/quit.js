// Quit: saves what is open, asks before anything is lost, and leaves a page that says goodbye.

import { h, shownName } from "./dom.js";
import { engine } from "./engine.js";
import { ask, showPage } from "./start/parts.js";

/** @param {import("./editor/project.js").OpenProject} [project] the one that is open, if any */
export async function quit(project) {
  await project?.settle();
  if (!project || project.isSaved) return stop(false);
  const why = project.failure || "Its file was changed elsewhere, and no version has been chosen.";
  ask(
    { title: "Quit without saving?", verb: "Quit anyway", style: "danger", act: () => stop(false) },
    h("p", {}, `Your last changes to “${project.shownName}” are not saved.`),
    h("p", { class: "help" }, why),
  );
}

/** @param {boolean} stopsBuilds */
async function stop(stopsBuilds) {
  const { building, how_to_start } = await engine.quit(stopsBuilds);
  if (how_to_start) return showGoodbye(how_to_start);
  const names = new Intl.ListFormat("en").format(building.map((name) => `“${shownName(name)}”`));
  ask(
    {
      title: "Quit during a build?",
      verb: "Stop and quit",
      style: "danger",
      act: () => stop(true),
    },
    h("p", {}, `${names} ${building.length > 1 ? "are" : "is"} still being built.`),
    h("p", { class: "help" }, "Quitting stops that. The files that you built before are kept."),
  );
}

/** @param {string} howToStart */
function showGoodbye(howToStart) {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  document.title = "Puzzle Publisher has stopped";
  showPage(
    app,
    { title: document.title, lead: `To start it again, ${howToStart}.`, style: "goodbye" },
    h("p", { class: "help" }, "You can close this tab."),
  );
}
