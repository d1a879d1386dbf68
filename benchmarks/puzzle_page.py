"""A year of a five-puzzle page for two papers, against the five as separate columns.

    python benchmarks/puzzle_page.py [days]

Each is built in four parts, so that answers cross from build to build. The numbers printed in
every day's PDF are compared with a calendar that is worked out here. The exit status is 1 if one
is wrong, if `verify` finds a fault, or if the page takes more than 1.5 times as long.
"""

import re
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from processes import measure

START, PARTS, MOST = date(2027, 1, 1), 4, 1.5
SATURDAY = 5
# Each feature's settings, and the days from a puzzle's date until its answer is due.
FEATURES = {
    "title: Quick, size: 6": lambda day: 1,
    "title: Junior, size: 6, answer_day: 3": lambda day: 3,
    "title: Prize, size: 6, answer_day: sat": lambda day: (SATURDAY - day.weekday()) % 7 or 7,
    "type: pyramid": lambda day: 1,
    "type: binary, size: 6": lambda day: 1,
}
HOLIDAYS = {date(2027, 1, 9), date(2027, 4, 2), date(2027, 4, 3), date(2027, 12, 25)}
PAPERS = {"daily": range(7), "weekend": (2, 5)}
COLUMN = f"""kind: column
seed: 1
holidays: [{", ".join(map(str, sorted(HOLIDAYS)))}]
editions: {{daily: {{}}, weekend: {{weekdays: "wed, sat"}}}}
"""


def first_number(feature: int) -> int:
    """Return a first number so far from the others that a number alone names its feature."""
    return 1000 * (feature + 1)


def build(folder: Path, sections: list[str], width: str, days: int) -> float:
    """Build a column in parts, and return the processor time that it took."""
    folder.mkdir()
    config, seconds = folder / "column.yaml", 0.0
    for part in range(PARTS):
        first, end = days * part // PARTS, days * (part + 1) // PARTS
        config.write_text(
            f"{COLUMN}start: {START + timedelta(first)}\ndays: {end - first}\nwidth: {width}\n"
            f"schedule:\n  together: [{', '.join(sections)}]\n"
        )
        arguments = ["build", config, "--out", folder / f"part-{part}", "--jobs", 1]
        seconds += measure("publisher", arguments).cpu
    return seconds


def calendar(days: int, weekdays) -> dict[date, list[int]]:
    """Return the numbers that a paper must print on each of its days: puzzles, then answers."""
    issues = [day for at in range(days) if (day := START + timedelta(at)) not in HOLIDAYS]
    numbers = {day: [] for day in issues if day.weekday() in weekdays}
    for count, day in enumerate(issues):
        for feature, wait in enumerate(FEATURES.values() if day in numbers else ()):
            due = day + timedelta(wait(day))
            for printed in (day, *[later for later in numbers if later >= due][:1]):
                numbers[printed].append(first_number(feature) + count)
    return numbers


def wrong_days(folder: Path, days: int) -> list[str]:
    wrong = []
    for paper, weekdays in PAPERS.items():
        printed = {}
        for path in folder.glob(f"part-*/{paper}/????-??-??.pdf"):
            with pdfium.PdfDocument(path) as pdf:
                text = pdf[0].get_textpage().get_text_bounded()
            printed[path.stem] = sorted(map(int, re.findall(r"No\.\s*(\d{4})", text)))
        due = {str(day): sorted(numbers) for day, numbers in calendar(days, weekdays).items()}
        wrong += [f"{paper}/{day}" for day in {*due, *printed} if due.get(day) != printed.get(day)]
    return sorted(wrong)


def main(scratch: Path, days: int) -> int:
    sections = [
        f"{{{settings}, difficulty: easy, first_number: {first_number(at)}}}"
        for at, settings in enumerate(FEATURES)
    ]
    page = build(scratch / "page", sections, "260mm", days)
    wrong = wrong_days(scratch / "page", days)
    print(f"The page: {page:.1f} s. Days with a wrong number or answer: {wrong or 'none'}.")
    command = [sys.executable, "-m", "publisher", "verify", scratch / "page"]
    apart = sum(build(scratch / str(at), [one], "83mm", days) for at, one in enumerate(sections))
    print(f"Five columns: {apart:.1f} s. The page takes {page / apart:.2f} times as long.")
    verified = subprocess.run(command, capture_output=True, text=True, check=False)
    print(verified.stderr if verified.returncode else "verify finds no fault.")
    return int(bool(wrong or verified.returncode or page > MOST * apart))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 365))
