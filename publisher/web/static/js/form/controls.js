// The control for each kind of field.

import { date } from "./date.js";
import { drawing } from "./drawing.js";
import { dedication, place } from "./extras.js";
import { family } from "./families.js";
import { holidays } from "./holidays.js";
import { lines } from "./lines.js";
import { records } from "./lists.js";
import { pattern } from "./pattern.js";
import { picker } from "./picker.js";
import { color, number, prose, select, several, text, toggle } from "./plain.js";
import { presence, switchingOn } from "./presence.js";
import { schedule } from "./schedule.js";
import { turning } from "./scopes.js";
import { students } from "./students.js";
import { file } from "./uploads.js";
import { variations } from "./variations.js";
import { words } from "./words.js";

/** @type {Record<string, import("./parts.js").Widget>} */
const WIDGETS = {
  ...{ text, number, prose, lines, date, color, select, several, presence, switch: toggle },
  ...{ family, file, picker, pattern, records, variations, schedule, students },
  ...{ dedication, place, holidays, words, drawing },
};

/** @type {import("./parts.js").Widget} */
export function controlFor(field, path, scope) {
  if (field.is_switched) scope = switchingOn(path.slice(0, -1), scope);
  if (field.turns && path.length === field.path.length) scope = turning(scope);
  return (WIDGETS[field.widget] ?? text)(field, path, scope);
}
