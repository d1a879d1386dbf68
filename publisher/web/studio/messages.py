"""Problems as the page shows them. Where a fix is a command to type, it becomes a button."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from publisher.config.editing.edits import longhand_key
from publisher.errors import InputError, Problem

UNFORESEEN = Problem(
    "Something went wrong that should not have. Your files are as they were.",
    "Please report it, with what the window that started the app now shows.",
)
_COMMAND = re.compile(r'(?:run|give its number to): publisher build (?:"[^"]*"|\S+) (--.*)')
# Advice for the command line, and what stands for it here.
_REWORDED = {
    r", (and|or choose another folder with) --out.*?(?=\. |\.$)": "",
    r"build with --fresh, which .*": "use Make a copy, which makes new puzzles.",
    "Build with --fresh, to make new puzzles": "Use New puzzles",
    " with --replace": "",
    "put the config back": "use Undo",
    r"There was no ledger at (.*), so": r"There was no record of published puzzles at \1, so",
    " `publisher init` makes a start.": "",
    "run: (?=publisher ledger)": "run this in a terminal, in the app's folder: ",
}
_VALUE = r'(?:"([^"]*)"|(\S+))'


def described(problems: Iterable[Problem], name: str = "", text: str = "") -> list[dict[str, Any]]:
    """`name` and `text` are those of the config that is open, whose problems get a form's key."""
    return [_described(each, name, text) for each in dict.fromkeys(problems)]


def _described(problem: Problem, name: str, text: str) -> dict[str, Any]:
    place, key, line = problem.place, None, None
    if place and place.file == name:
        line, place = place.line, None
        with suppress(InputError):
            key = longhand_key(text, problem.key)
    return {
        "cause": _reworded(problem.cause),
        "fixes": [_fix(each.strip()) for each in problem.fix.splitlines()],
        "key": key,
        "line": line,
        "place": str(place or ""),
    }


def _fix(sentence: str) -> dict[str, str]:
    if not (command := _COMMAND.search(sentence)):
        return {"text": _reworded(sentence)}
    lead, options = sentence[: command.start()].rstrip(", ") + ":", command[1]
    if given := re.search(f"--(as|replace) {_VALUE}", options):
        return {"text": lead, "action": given[1], "value": given[2] or given[3]}
    if "--replace" in options:
        return {"text": "To swap one for another, click it in the preview."}
    return {"text": lead, "action": "fresh" if "--fresh" in options else "copy"}


def _reworded(sentence: str) -> str:
    for pattern, words in _REWORDED.items():
        sentence = re.sub(pattern, words, sentence)
    return sentence
