// Every call to the engine. No other module knows that it is a server.

/** The engine refused, and says why. */
export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(
      problems
        .map((each) => [each.cause, ...each.fixes.map((fix) => fix.text)].join(" "))
        .join(" "),
    );
    this.problems = problems;
  }
}

/** The engine is not there, or has been started again and does not know this page. */
export class Unreachable extends Error {}

/** Tells of each `change` in its state: "open", "stopped", "locked", or "quit", which is final. */
export const connection = Object.assign(new EventTarget(), { state: "open" });

/** @param {string} state */
function note(state) {
  if (state !== connection.state && connection.state !== "quit") {
    connection.state = state;
    connection.dispatchEvent(new Event("change"));
  }
}

/** @param {string} route @param {Record<string, string>} query */
const address = (route, query = {}) => `/api/${route}?${new URLSearchParams(query)}`;

/** @param {string} url @param {RequestInit} options */
async function ask(url, options = {}) {
  let response, answer;
  try {
    response = await fetch(url, options);
    answer = [401, 403].includes(response.status) ? undefined : await response.json();
  } catch (error) {
    if (options.signal?.aborted) throw error;
    note("stopped");
    throw new Unreachable();
  }
  note(answer === undefined ? "locked" : "open");
  if (answer === undefined) throw new Unreachable();
  if (!response.ok) throw new Refusal(answer.problems);
  return answer;
}

/** @param {string} route @param {object} values @param {AbortSignal} [signal] */
const call = (route, values, signal) =>
  ask(address(route), { method: "POST", body: JSON.stringify(values), signal });

export const engine = {
  /** @returns {Promise<{folder: string, projects: Project[]}>} */
  projects: () => ask(address("projects")),
  /** @type {(name: string) => Promise<Freshness>} */
  freshness: (name) => ask(address("freshness", { name })),
  /** @type {(name: string, to: string) => Promise<{name: string}>} */
  rename: (name, to) => call("rename", { name, to }),
  /** @type {(name: string) => Promise<{key: string}>} */
  delete: (name) => call("delete", { name }),
  /** @returns {Promise<Deleted[]>} */
  bin: () => ask(address("bin")),
  /** @type {(key: string) => Promise<{name: string}>} */
  restore: (key) => call("restore", { key }),
  /** @returns {Promise<Recorded[]>} */
  ledger: () => ask(address("ledger")),
  /** @type {(recorded: Recorded) => Promise<null>} */
  withdraw: ({ ledger, publication, part }) => call("withdraw", { ledger, publication, part }),
  /** @returns {Promise<Example[]>} */
  examples: () => ask(address("examples")),
  /** @returns {Promise<Forms>} */
  forms: () => ask(address("form")),
  /** @type {(name: string) => Promise<Choice[]>} */
  choices: (name) => ask(address("choices", { name })),
  /** @type {(name: string) => Promise<Opened>} */
  open: (name) => ask(address("project", { name })),
  /** @type {(name: string) => Promise<Status>} */
  status: (name) => ask(address("status", { name })),
  /** @type {(name: string) => Promise<Outputs>} */
  outputs: (name) => ask(address("outputs", { name })),
  /** @type {(name: string, printing: number) => Promise<boolean>} */
  hasOtherSettings: (name, printing) =>
    ask(address("other-settings", { name, printing: String(printing) })),
  /** @type {(name: string, earlier: string) => Promise<BuiltFile[]>} */
  earlierFiles: (name, earlier) => ask(address("files", { name, earlier })),
  /** @type {(example: string, title: string, country: string) => Promise<{name: string}>} */
  create: (example, title, country) => call("create", { example, title, country }),
  /** @type {(name: string, text: string) => Promise<{name: string, note: string}>} */
  copy: (name, text) => call("copy", { name, text }),
  /** @type {(name: string, text: string, version: string) => Promise<{is_saved: boolean, version: string}>} */
  save: (name, text, version) => call("save", { name, text, version }),
  /** @type {(text: string, edits: Edit[]) => Promise<Edited>} */
  edit: (text, edits) => call("edit", { text, edits }),
  /** @type {(draft: Draft, edition: string, signal: AbortSignal) => Promise<Outline>} */
  preview: (draft, edition, signal) => call("preview", { draft, edition }, signal),
  /** @type {(draft: Draft, edition: string, leaf: Leaf, room: number[], signal: AbortSignal) => Promise<PagePicture>} */
  page: (draft, edition, [file, page], [width, height], signal) =>
    call("page", { draft, edition, file, page, width, height }, signal),
  /** @type {(draft: Draft, edits: Edit[], shows: Shows, room: number[], signal?: AbortSignal) => Promise<Picture>} */
  sample: (draft, edits, shows, [width, height], signal) =>
    call("sample", { draft, edits, shows, width, height }, signal),
  /** @type {(draft: Draft, edition: string, at: number) => Promise<Reasons>} */
  puzzle: (draft, edition, at) => call("puzzle", { draft, edition, at }),
  /** @type {(name: string, students: Value) => Promise<ClassList>} */
  classList: (name, students) => call("class", { name, students }),
  /** @type {(draft: Draft, options: BuildOptions) => Promise<BuildState>} */
  build: (draft, options) => call("build", { draft, ...options }),
  /** @type {(name: string) => Promise<null>} */
  cancel: (name) => call("cancel", { name }),
  /** @type {() => Promise<null>} */
  openFolder: () => call("open-folder", {}),
  /**
   * Stops the app. If builds are running and `stopsBuilds` is false, it only lists them.
   * @param {boolean} stopsBuilds
   */
  async quit(stopsBuilds) {
    /** @type {{building: string[], how_to_start?: string}} */
    const answer = await call("quit", { stops_builds: stopsBuilds });
    if (answer.how_to_start) note("quit");
    return answer;
  },
  /** @type {(file: File, folder: string) => Promise<{path: string, folder: string}>} */
  upload: (file, folder) =>
    ask(address("upload", { name: file.name, folder }), { method: "POST", body: file }),
  /** @type {(name: string, file: string, earlier?: string) => string} */
  linkToFile: (name, file, earlier = "") => address("file", { name, file, earlier }),
  /** @type {(name: string, earlier?: string) => string} */
  linkToAll: (name, earlier = "") => address("zip", { name, earlier }),
  /** @type {(name: string) => string} */
  linkToChanged: (name) => address("zip", { name, only_changed: "true" }),
};
