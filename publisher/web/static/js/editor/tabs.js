// Panels of which one is shown at a time.

import { h, newId, rove } from "../dom.js";

/** @param {Record<string, HTMLElement>} contents by label */
export function tabs(contents) {
  const list = h("div", { class: "tabs", role: "tablist" });
  const parts = Object.entries(contents).map(([label, content]) => {
    const [tabId, panelId] = [newId(), newId()];
    const tab = h(
      "button",
      {
        type: "button",
        role: "tab",
        id: tabId,
        "aria-controls": panelId,
        onclick: () => show(label),
      },
      label,
    );
    return {
      label,
      tab,
      panel: h(
        "div",
        { class: "panel", role: "tabpanel", id: panelId, "aria-labelledby": tabId },
        content,
      ),
    };
  });
  let shown = "";

  /** @param {string} wanted */
  function show(wanted) {
    shown = wanted;
    for (const { label, tab, panel } of parts) {
      tab.setAttribute("aria-selected", String(label === wanted));
      tab.tabIndex = label === wanted ? 0 : -1;
      panel.hidden = label !== wanted;
    }
  }

  list.append(...parts.map((each) => each.tab));
  rove(list, (tab) => tab.click());
  show(parts[0].label);
  return { elements: [list, ...parts.map((each) => each.panel)], show, shown: () => shown };
}
