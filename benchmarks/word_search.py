"""Word searches: an independent scan of many, and their speed.

    python benchmarks/word_search.py scan [--count 2000]
    python benchmarks/word_search.py speed [--rounds 3]

`speed` needs word-search-generator, which is in the extra `benchmarks`.
The exit status is 1 if a puzzle has a fault, if we take more CPU time than that package, or if a
verified book takes over twice as long as one of hard Sudoku.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from processes import ROOT, measure

sys.path.append(str(ROOT / "tests"))
from helpers import word_scan

WORDS = (
    "anchor beach breeze cliff coral crab dolphin dune ferry gull harbor island lagoon oyster "
    "pebble pier sail shell tide wave"
)
BOOKS = {
    "hard Sudoku": "{difficulty: hard, count: 100}",
    "easy word searches": "{type: word-search, difficulty: easy, count: 100}",
    "medium word searches": "{type: word-search, difficulty: medium, count: 100}",
    "hard word searches": "{type: word-search, difficulty: hard, count: 100}",
}
ROUNDS, EACH = 3, 50


def scan(count: int) -> int:
    kinds, wrong = len(word_scan.ALLOWED) * len(word_scan.LANGUAGES), 0
    sizes, words = Counter[tuple[int, int]](), 0
    for settings, language, fields in word_scan.sweep(-(-count // kinds)):
        sizes[len(fields["givens"][0]), len(fields["givens"])] += 1
        words += len(fields["words"])
        for fault in word_scan.faults(fields, language):
            wrong += 1
            print(f"{language}, {settings}: {fault}")
    print(f"{sizes.total():,} puzzles in {len(sizes)} sizes, with {words:,} words: {wrong} faults")
    return wrong


def against_the_peer() -> int:
    from word_search_generator import WordSearch

    section = word_scan.section_of(
        f"difficulty: hard, size: 15, words: [{', '.join(WORDS.split())}]"
    )
    recipe, ours, theirs = section.recipe, 0.0, 0.0
    for turn in range(ROUNDS):
        started = process_time()
        for at in range(EACH):
            section.family.make(recipe, f"{turn} {at}")
        between = process_time()
        for _ in range(EACH):
            WordSearch(WORDS, level=3, size=15)  # all eight directions
        ours, theirs = ours + between - started, theirs + process_time() - between
    ms = 1000 / (ROUNDS * EACH)
    print(f"20 words in 15x15: {ours * ms:.1f} ms against {theirs * ms:.1f}, {ours / theirs:.2f}x")
    return ours > theirs


def against_sudoku(rounds: int) -> int:
    seconds = dict.fromkeys(BOOKS, 0.0)
    for _ in range(rounds):
        for name, section in BOOKS.items():
            with TemporaryDirectory() as folder:
                config = Path(folder, "book.yaml")
                config.write_text(f"title: Puzzles\nprinter: kdp\nseed: 1\npuzzles: [{section}]")
                options = "--out", Path(folder, "out"), "--jobs", 1
                seconds[name] += measure("publisher", ["build", config, *options]).cpu / rounds
    for name, own in seconds.items():
        print(f"A verified book of 100 {name}: {own:.1f} s, {own / seconds['hard Sudoku']:.2f}x")
    return max(seconds.values()) > 2 * seconds["hard Sudoku"]


def main() -> int:
    parser = argparse.ArgumentParser(description="Scan and time word searches.")
    parser.add_argument("what", choices=("scan", "speed"))
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="of building each book")
    asked = parser.parse_args()
    if asked.what == "scan":
        return int(scan(asked.count) > 0)
    return int(against_the_peer() + against_sudoku(asked.rounds) > 0)


if __name__ == "__main__":
    sys.exit(main())
