// The form's fields, as the engine describes them.

interface Choice {
  value: string;
  label: string;
  about?: string;
  drawing?: string[];
  sample?: Settings;
}
type Shows = "face" | "page" | "puzzle" | "answer";
interface Field {
  path: string[];
  label: string;
  help: string;
  usual: string;
  default: string;
  widget: string;
  choices: Choice[];
  accept: string[];
  /** The name of a list of choices that is too long to come with the form. */
  catalogue?: string;
  fields?: Field[];
  /** In a list of puzzles, the fields of a shared page, and of a panel of text or a picture. */
  page_fields?: Field[];
  panel_fields?: Field[];
  fresh_page?: Settings;
  /** Whether the list's items share one page. Only then are the fields `on_a_page` shown. */
  is_page?: boolean;
  on_a_page?: boolean;
  /** How many items the list must keep. */
  least?: number;
  pupil_fields?: Field[];
  /** The families whose sections have it, unless all do. */
  types?: string[];
  is_kind?: boolean;
  /** Where the section's `type` stands for this setting: the word, and its family. */
  in_type?: { word: string; family: string };
  spreads?: string;
  first?: boolean;
  is_wide?: boolean;
  other?: string;
  replaces?: string;
  shows?: Shows;
  combines?: boolean;
  item?: string;
  fresh?: Settings;
  is_named?: boolean;
  is_folder?: boolean;
  has_count?: boolean;
  has_next?: boolean;
  copies?: string;
  drops?: Record<string, string>;
  /** What a file brings to its record, `unless` one of those keys is there already. */
  brings?: Record<string, string>;
  unless?: string[];
  example?: string;
  turns?: boolean;
  /** Whether it is within a map, such as the cover, that can be switched off. */
  is_switched?: boolean;
  offers?: Offer[];
  first_name?: string;
  opens_with?: string[];
  by_edition?: string[];
  same?: string[];
  usual_week?: string[];
}
/** A button that adds an edition: one with these settings, or named after a choice that it `asks`. */
interface Offer {
  label: string;
  name?: string;
  settings?: Settings;
  asks?: string;
}
type Reveals = "front" | "puzzles" | "pack";
interface Group {
  title: string;
  open?: boolean;
  reveals?: Reveals;
  fields: Field[];
  more: Field[];
}
interface Forms {
  kinds: Record<string, Group[]>;
  most_bytes: number;
}
/** A part of the form, which shows the project's values again when it is refreshed. */
interface Control {
  element: HTMLElement;
  refresh(): void;
}
interface Pupil {
  name: string;
  own: Record<string, string>;
  /** How the config has them, until they are changed. */
  item?: Value;
}
/** Where a table's pupils are kept. Only typed names can be changed, added and removed. */
interface Roll {
  pupils(): Pupil[];
  set(at: number, key: string, value: string, isTyping?: boolean): unknown;
  splice?(at: number, count: number, pupils: Pupil[], isTyping?: boolean): unknown;
}
interface ClassList {
  pupils: (Pupil & { key: string })[];
  columns: Choice[];
  sheets: string[];
}
