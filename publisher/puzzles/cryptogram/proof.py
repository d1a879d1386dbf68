"""Reads a cryptogram's code and given letters from the page, and checks them against its text."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from publisher.puzzles.cryptogram.model import Cryptogram
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.read.lines import lines_of
from publisher.verify.read.page import PrintedPage, Rect, TextRun

_GRADES = ("expert", "hard", "hard", "medium", "medium", "easy", "easy", "easy", "beginner")


class Printed(NamedTuple):
    """A puzzle as it is read. An answer has only `words`."""

    code: str
    over: tuple[str | None, ...]  # for each sign of the code: its blank's letter, or None for none
    strip: tuple[tuple[str, str], ...]  # each letter of the alphabet, and what is in its box
    words: str


class CryptogramProof(Proof):
    def read(self, region: PrintedPage, box: Rect) -> Reading:
        outlines = [s.box for s in region.shapes if s.is_round and _wide(s.box) < _wide(box) / 2]
        blanks = [one for one in outlines if one.top - one.bottom < _wide(one) / 2]
        if not blanks:
            return Reading(box, Printed("", (), (), _joined(lines_of(region.runs))), True)
        reach, runs = 1.15 * _wide(blanks[0]), list(region.runs)

        def take(place: Rect, low: float, high: float) -> str:
            found = [
                run
                for run in runs
                if place.left < run.box.x < place.right and low < run.baseline < high
            ]
            for run in found:
                runs.remove(run)
            return "".join(run.text for run in found)

        strip = tuple(
            (take(one, one.bottom - reach, one.bottom), take(one, one.bottom, one.top))
            for one in outlines
            if one not in blanks
        )
        written = {blank: take(blank, blank.y, blank.y + reach / 2) for blank in blanks}
        lines = lines_of(runs)
        signed = (at for at, line in enumerate(lines) if any(len(run.text) > 1 for run in line))
        end = next(signed, len(lines))
        code, over = "", list[str | None]()
        for line in lines[:end]:
            for at, run in enumerate(line):
                if not at or run.box.x - line[at - 1].box.x > 1.5 * reach:
                    code += " "
                code += run.text
                above = (
                    letter
                    for blank, letter in written.items()
                    if blank.left < run.box.x < blank.right and 0 < blank.y - run.baseline < reach
                )
                over.append(next(above, None))
        return Reading(box, Printed(code.strip(), tuple(over), strip, _joined(lines[end:])), False)

    def misdrawn(self, printed: Printed, claim: Claim) -> str:
        for sign, letter in zip(printed.code.replace(" ", ""), printed.over, strict=True):
            if sign.isalpha() and letter is None:
                return f"has no blank over {sign}"
        return ""

    def as_printed(self, printed: Printed, claim: Claim) -> AsPrinted:
        due: Cryptogram = claim.puzzle
        code = _plain(printed.code)
        if difference := _difference(code, _plain(due.code)):
            return AsPrinted(None, difference)
        signs = printed.code.replace(" ", "")
        shown = tuple((a, b or "") for a, b in zip(signs, printed.over, strict=True) if a.isalpha())
        given = "".join(sorted({sign for sign, letter in shown if letter}))
        if given != due.given:
            difference = (
                f"it gives the meaning of {given or 'nothing'}, not {due.given or 'nothing'}"
            )
        elif _letters(printed.words) != _letters(due.saying.author):
            difference = f"its author is {printed.words or 'missing'}"
        return AsPrinted(due._replace(given=given), difference, (due.code, shown, claim.solution))

    def solve(self, question: tuple[str, tuple[tuple[str, str], ...], str]) -> Solved:
        """Return the text if the printed code stands for it. Other texts may fit the code too."""
        code, shown, text = question
        given = {sign for sign, letter in shown if letter}
        grade, letters = _GRADES[min(len(given), 8)], [sign for sign in text if sign.isalpha()]
        if re.sub(r"[^\W\d]", "A", code) != re.sub(r"[^\W\d]", "A", text):
            return Solved([], grade)
        forth, back = dict[str, str](), dict[str, str]()
        is_sound = all(
            sign != letter == forth.setdefault(sign, letter)
            and back.setdefault(letter, sign) == sign
            and written == (letter if sign in given else "")
            for (sign, written), letter in zip(shown, letters, strict=True)
        )
        return Solved([text] if is_sound else [], grade)

    def aid_faults(self, printed: Printed, claim: Claim, solution: str) -> Iterator[str]:
        signs = printed.code.replace(" ", "")
        given = {sign: letter or "" for sign, letter in zip(signs, printed.over, strict=True)}
        for sign, letter in printed.strip:
            if letter != given.get(sign, ""):
                yield f"has {letter or 'nothing'} over the {sign} of its alphabet"
        listed = [sign for sign, _ in printed.strip]
        needed = {*listed, *filter(str.isalpha, signs)}
        if listed and sorted(listed) != sorted(needed):
            yield "has a wrong letter in its alphabet"

    def answer_difference(self, printed: Printed, claim: Claim, solution: str) -> str:
        return _difference(_letters(printed.words), _letters(solution + claim.puzzle.saying.author))

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        stated = re.search(r"(\w) = (\w)", hint.text)
        pairs = set(zip(claim.puzzle.code, claim.solution, strict=False))
        return stated is not None and (stated[1], stated[2]) in pairs


def _wide(box: Rect) -> float:
    return box.right - box.left


def _joined(lines: list[list[TextRun]]) -> str:
    return " ".join(run.text for line in lines for run in line)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _plain(code: str) -> str:
    """Return a code with one kind of quote and of dash, since printing may curl or swap them."""
    return re.sub("[-‐‑–—]", "-", re.sub("['\"‘’‚“”„«»]", "'", code))


def _difference(found: str, due: str) -> str:
    for at, (sign, wanted) in enumerate(zip_longest(found, due, fillvalue=""), 1):
        if sign != wanted:
            sign, wanted = ({"": "nothing", " ": "a space"}.get(one, one) for one in (sign, wanted))
            return f"character {at} is {sign} in place of {wanted}"
    return ""
