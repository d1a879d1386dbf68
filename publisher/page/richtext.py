"""A user's longer texts: paragraphs and bullets, with **bold** and *italic*."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from publisher.base.characters import reads_from_right, without_strays
from publisher.page import flow
from publisher.page.direction import MARKS, stretches
from publisher.page.flow import Block
from publisher.page.fonts import Face
from publisher.page.punctuation import polished
from publisher.page.text import SHARE_BEFORE, Align, Style
from publisher.page.values import Item

BULLET = re.compile(r"[-*•] +(?=\S)")
# A star beside a letter or a digit on both sides, as in 3*4, is only a star.
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*])(\*\*?)(?=[^\s*])(.+?)(?<=[^\s*])\1(?![A-Za-z0-9*])")
_TOKEN = re.compile(r"\w+| +|[^\w ]+")  # a word, a gap or punctuation


class TextFaces(NamedTuple):
    """The plain style of a text, and the faces for its bold and italic parts."""

    plain: Style
    bold: Face
    italic: Face


def without_emphasis(text: str) -> str:
    """Return the text without the stars that mark bold and italic."""
    return _EMPHASIS.sub(r"\2", text)


def rich(
    voices: TextFaces, text: str, width: float, align: Align = "left", space_before: float = 0
) -> list[Block]:
    """Set text that may have bold, italic and bullets, and return a block for each printed line.

    Each line of `text` is a paragraph, or a list item if it starts with a dash, star or bullet.
    """
    style, blocks, was_item = voices.plain, list[Block](), False
    for paragraph in text.splitlines():
        bullet = BULLET.match(paragraph)
        space = (0.3 if bullet and was_item else 0.7) * style.size if blocks else space_before
        indent, was_item = 1.2 * style.size if bullet else 0, bool(bullet)
        words = paragraph[bullet.end() :] if bullet else paragraph
        lines = list(emphasised(voices, words, width - indent, "left" if bullet else align))
        if bullet:
            lines = [flow.indented(line, indent) for line in lines]
            (dot,) = flow.lines(style, ["•"], width)
            lines[0] = lines[0]._replace(items=[*dot.items, *lines[0].items])
        blocks += [lines[0]._replace(space_before=space), *lines[1:]]
    return blocks


def emphasised(voices: TextFaces, typed: str, width: float, align: Align) -> Iterator[Block]:
    """Yield the lines of one paragraph that may have bold and italic parts."""
    style, typed = voices.plain, without_strays(typed)
    if not _EMPHASIS.search(typed):
        yield from flow.paragraphs(style, typed or " ", width, align)
        return
    text, faces = _polished(
        *_printable(style.face, *_with_faces(voices, typed)), style.face.language
    )
    room, placed = width, list[list[tuple[Style, str]]]()
    # Bold is wider, so the lines are broken ever shorter until each fits in its own faces.
    while not placed or (max(map(_width, placed)) > width and room > width / 2):
        placed, room = list(_runs(style, style.wrap(text, room), text, faces)), 0.98 * room
    for runs, block in zip(placed, flow.lines(style, [" "] * len(placed), width), strict=True):
        x, items = SHARE_BEFORE[align] * (width - _width(runs)), list[Item]()
        for own, words in runs:
            items += own.line(words, x, block.height / 2 + 0.33 * style.size)
            x += own.width(words)
        yield block._replace(items=items)


def _with_faces(voices: TextFaces, typed: str) -> tuple[str, list[Face]]:
    """Return the text without its stars, and the face of each remaining character."""
    faces, done = list[Face](), 0
    for match in _EMPHASIS.finditer(typed):
        faces += [voices.plain.face] * (match.start() - done)
        faces += [voices.bold if match[1] == "**" else voices.italic] * len(match[2])
        done = match.end()
    faces += [voices.plain.face] * (len(typed) - done)
    return without_emphasis(typed), faces


def _printable(plain: Face, text: str, faces: list[Face]) -> tuple[str, list[Face]]:
    """Return the text as the plain face can set it, and the face of each of its characters."""
    better, kept = plain.printable(text), list[Face]()
    for character, face in zip(text, faces, strict=True):
        for part in plain.stand_in(character, text):
            if better.startswith(part, len(kept)):
                kept.append(face)
    return better, kept


def _polished(text: str, faces: list[Face], language: str) -> tuple[str, list[Face]]:
    """Return the text with typographic punctuation, and the face of each of its characters.

    Polishing lengthens or shortens runs of punctuation, so the faces must be kept in step.
    """
    better, kept = polished(text, language), list[Face]()
    for old, new in zip(_TOKEN.finditer(text), _TOKEN.findall(better), strict=True):
        kept += [faces[min(old.start() + at, old.end() - 1)] for at in range(len(new))]
    return better, kept


def _runs(
    style: Style, lines: list[str], text: str, faces: list[Face]
) -> Iterator[list[tuple[Style, str]]]:
    """Yield each line's runs of one face and one direction, from left to right."""
    at, is_mixed = 0, reads_from_right(text)
    for line in lines:
        words = line.lstrip(MARKS)
        at = text.index(words, at) + len(words)
        own = [style.face] * (len(line) - len(words)) + faces[at - len(words) : at]
        runs: list[tuple[Style, str]] = []
        for span, is_from_right in stretches(line):
            lead = MARKS[is_from_right] if is_mixed else ""
            parts = [
                (style._replace(face=face), lead + "".join(line[index] for index in run))
                for face, run in groupby(range(len(line))[span], own.__getitem__)
            ]
            runs += reversed(parts) if is_from_right else parts
        yield runs


def _width(runs: list[tuple[Style, str]]) -> float:
    return sum(style.width(words) for style, words in runs)
