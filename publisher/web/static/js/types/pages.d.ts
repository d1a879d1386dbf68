// The pages of a preview.

/** A file, a page of it, and a caption. */
type Leaf = [string, number, string];
interface View {
  label: string;
  leaves: Leaf[];
  is_bound?: boolean;
  is_artwork?: boolean;
}
interface Outline extends Findings {
  editions: string[];
  edition: string;
  facts: [string, string][];
  views: View[];
  first_puzzle: [string, number];
  /** The first page of each group of puzzles, by its path, such as puzzles.2. */
  section_pages: Record<string, [string, number]>;
  /** A page of each part of a book, such as its dedication. */
  part_pages: Record<string, number>;
}
interface Picture {
  png: string;
  size: [number, number];
}
interface Grid {
  at: number;
  box: [number, number, number, number];
  label: string;
}
interface PagePicture extends Picture {
  grids: Grid[];
  problems: Problem[];
}
interface Reasons {
  label: string;
  replacement: { which: string; is_built: boolean };
  grade: string;
  is_by_technique: boolean;
  rating: number;
  technique: string;
  clues: number;
  minutes: number;
  legend: string;
  steps: { title: string; rating: number; text: string }[];
}
