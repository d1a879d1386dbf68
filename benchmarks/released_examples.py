"""Run the examples in a release's README, docs and configs on this code.

    python benchmarks/released_examples.py [COMMIT] [--only PATTERN]

Each example must run as it was written, or after an upgrade step that CHANGELOG.md gives. The exit
status is 1 if one does neither. The longest configs are cut short, since they only repeat.
Commands that install the program, serve the web app or run developers' scripts are only listed.
"""

import argparse
import io
import re
import shlex
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from books import RELEASE
from openpyxl import Workbook
from processes import ROOT, Failed, checked_out

import publisher
from publisher.cli import run

EXAMPLE = re.compile(
    r"```(?P<language>\w*)\n(?P<block>.*?)```|`(?P<command>(?:publisher|python) [^`]+)`", re.S
)
# The last is the phrases of a new variant, which are an edit to the program's own files.
NOT_RUN = re.compile(r"python |publisher web|variant:\n")
# What a reader would type for each placeholder. The headings of commands.md lack required options.
FILLED_IN = {
    r"\[book\|.*": "book book.yaml",
    r"^publisher generate$": "publisher generate --count 1 --difficulty easy",
    r"convert FILE": "convert FILE --format sdk",
    r"explain( PUZZLE)?$": "explain FILE --number 1",
    r"plan$": "plan CONFIG",
    r"publisher build$": "publisher build CONFIG",
    r"publisher ledger( list)?$": "publisher ledger list LEDGER",
    r"copy NAME DIR": "copy classic copied",
    r"\bCONFIG\b": "mine.yaml",
    r"\bDIR\b": "output/mine",
    r"\bFILE\b": "mine.txt",
    r"\bLEDGER\b": "sudoku.ledger",
    r"\bPUBLICATION\b": "output/mine",
}
# What each fragment needs round it to be a config, by the key that it starts with.
WORKSHEET = "kind: worksheet\npuzzles: {size: 6, difficulty: easy, count: 1}\n"
FRAGMENTS = {
    "students": WORKSHEET,
    "weeks": f"{WORKSHEET}start: 2027-01-08\nstudents: [Ada, Ben]\n",
}


class Upgrade(NamedTuple):
    symptom: str  # in the failure's message
    words: str  # in the changelog's step
    changes: dict[str, str]  # patterns in the example, each with its replacement


UPGRADES = [
    Upgrade(
        "sample text",
        '"Your Name"',
        {
            r"(?m)^#.*\n": "",
            r"Your (Name|Imprint)": "Ann Lee",
            "Margaret": "Mary",
            "Write a few lines about yourself": "Ann lives",
            r"example\.com": "example.org",
        },
    ),
    Upgrade(
        "publisher.model",
        "`publisher.puzzles.sudoku.model`",
        {r"publisher\.model": "publisher.puzzles.sudoku.model"},
    ),
]
Runner = Callable[[str], None]


def command(line: str) -> None:
    """Run one `publisher` command in this process. Raise `Failed` with what it said if it fails."""
    for placeholder, value in FILLED_IN.items():
        line = re.sub(placeholder, value, line)
    said = io.StringIO()
    with redirect_stdout(said), redirect_stderr(said):
        status = run(shlex.split(line, comments=True)[1:])
    if status:
        raise Failed(said.getvalue())


def config(name: str, text: str) -> None:
    """Save a config under a name, build it and verify the build."""
    Path(name).write_text(text, encoding="utf-8")
    command(f"publisher build {name} --jobs 1")
    command(f"publisher verify output/{Path(name).stem} --jobs 1")


def yaml_block(name: str, text: str) -> None:
    """Build a block of YAML, which is a config, a part of one, or a file that a config names."""
    first_key = text.partition(":")[0]
    if first_key == "extends":
        Path("own.yaml").write_text(text, encoding="utf-8")
        setting = "language: {}" if "grade:" in text else "template: {}"
        setting = "cover: {{design: {}}}" if "front:" in text else setting
        text = setting.format("own.yaml") + "\npuzzles: {easy: 1}"
    config(name, FRAGMENTS.get(first_key, "") + text)


def program(text: str) -> None:
    try:
        with redirect_stdout(io.StringIO()):
            exec(text, {})
    except Exception as error:
        raise Failed(repr(error)) from error


def examples_in(page: str) -> Iterator[tuple[Runner, str]]:
    """Yield each example of a page, in order, with the function that runs it."""
    edited = re.search(r"and edit `(\w+\.yaml)`", page)  # a guide's commands then use its config
    for at, found in enumerate(EXAMPLE.finditer(page)):
        if found["command"]:
            yield command, " ".join(found["command"].split())
        elif found["language"] == "sh":
            yield from ((command, line) for line in found["block"].splitlines())
        elif found["language"] in ("yaml", "yml"):
            name = edited[1] if edited else f"example-{at}.yaml"
            yield partial(yaml_block, name), found["block"]
        elif found["language"] in ("python", "py"):
            yield program, found["block"]


def save_readers_files(page: str) -> None:
    """Save the files that the examples expect a reader to have, in the current folder."""
    puzzles = [
        *publisher.generate_puzzles(3, "easy", seed=1),
        *publisher.generate_puzzles(2, "hard", seed=1),
    ]
    for name in ("mine.txt", "mine.sdk"):
        Path(name).write_text("\n".join(puzzle.givens for puzzle in puzzles), encoding="utf-8")
    school = Workbook()
    sheet = school.create_sheet("5b")
    for row in (("Known as", "Surname"), ("Ada", "Lovelace"), ("Ben", "Okri")):
        sheet.append(row)
    school.save("school.xlsx")
    if re.search(r"CONFIG|`publisher (build|plan)`", page):
        config("mine.yaml", "ledger: sudoku.ledger\npuzzles: {size: 6, difficulty: easy, count: 2}")


def outcome(runner: Runner, text: str) -> tuple[str, str]:
    """Run an example, after an upgrade step if it needs one. Return a verdict and a remark."""
    if NOT_RUN.match(text):
        return "not run", ""
    try:
        runner(text)
    except Failed as failure:
        changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
        for step in UPGRADES:
            if step.symptom in str(failure) and step.words in changelog:
                upgraded = text
                for pattern, replacement in step.changes.items():
                    upgraded = re.sub(pattern, replacement, upgraded)
                if upgraded != text:
                    verdict, remark = outcome(runner, upgraded)
                    return ("upgraded", step.symptom) if verdict == "ran" else (verdict, remark)
        return "FAILED", str(failure)
    return "ran", ""


def shortened(text: str) -> str:
    first_volume = "".join(re.split("(?=\n  - )", text)[:2]) if "\nvolumes:" in text else text
    return first_volume.replace(": 336", ": 42").replace("days: 365", "days: 45")


def examples_of(source: Path) -> Iterator[tuple[Runner, str]]:
    """Set up the current folder for a page or a config, and yield its examples."""
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".yaml":
        shutil.copytree(source.parent, "configs")
        yield partial(config, f"configs/{source.name}"), shortened(text)
    else:
        save_readers_files(text)
        yield from examples_in(text)


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a release's examples on this code.")
    parser.add_argument("commit", nargs="?", default=RELEASE)
    parser.add_argument("--only", type=re.compile, default="", metavar="PATTERN", help="a regex")
    options = parser.parse_args()
    tally = Counter[str]()
    with TemporaryDirectory() as scratch:
        release = checked_out(options.commit, Path(scratch))
        patterns = "README.md", "docs/*.md", "configs/*.yaml"
        for source in (path for pattern in patterns for path in sorted(release.glob(pattern))):
            name = source.relative_to(release).as_posix()
            if not options.only.search(name):
                continue
            with TemporaryDirectory() as folder, chdir(folder):
                for runner, text in examples_of(source):
                    verdict, remark = outcome(runner, text)
                    tally[verdict] += 1
                    print(f"{verdict:<9}{name:<32}{text.splitlines()[0][:60]}  {remark}".rstrip())
    print(", ".join(f"{count} {verdict}" for verdict, count in tally.items()))
    return int("FAILED" in tally)


if __name__ == "__main__":
    sys.exit(main())
