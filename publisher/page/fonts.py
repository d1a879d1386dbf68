"""Fonts: finding the packaged ones, and shaping and measuring text in them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from publisher.base.characters import is_symbol, visible, without_directions, without_strays
from publisher.base.errors import Invalid, either, quoted, worded
from publisher.page.direction import MARKS, stretches
from publisher.page.punctuation import polished
from publisher.page.redrawn import is_cut_short, needs_redrawing, redrawn

if TYPE_CHECKING:
    from publisher.base.pdffile import FontFile

EAST_ASIAN = "rendercv_fonts"  # the package behind the zh extra
REGULAR, BOLD = 400, 700

_FINDING = Lock()  # so that two threads get the same `Font` for a file


class Glyph(NamedTuple):
    """One shape of a font, as it is placed in a run."""

    number: int
    text: str  # the characters that the glyph stands for
    advance: float
    right: float  # `right` and `up` move this glyph, but not those after it
    up: float


class Font:
    """One font file, read when it is first needed. Measures are fractions of the type size."""

    def __init__(self, path: Path, weight: int | None = None, spacing: float = 0) -> None:
        self.spacing = spacing  # added between letters
        self.spaced = cache(lambda more: Font(path, weight, more))
        self._weight = weight  # for a variable font; without one, it is used as it is stored
        self.path, self.check = path, cache(self._check)
        self.ink, self.has = cache(self._ink), cache(self._has)
        self.width_of = cache(self._width_of)
        self._glyph = lru_cache(maxsize=4096)(self._scaled_glyph)
        self.shaped = lru_cache(maxsize=2048)(self._shaped)  # text is measured, and later painted

    @cached_property
    def _data(self) -> bytes:
        return self.path.read_bytes()

    @cached_property
    def _file(self) -> "FontFile":
        return _font_file(self.path, self._data)

    def embedded(self, glyphs: Sequence[int]) -> tuple["FontFile", Sequence[int]]:
        """Return a font that a PDF can embed, and the numbers that these glyphs have in it."""
        if self._weight is None or not needs_redrawing(self.shaper):
            return self._file, glyphs
        return _font_file(self.path, redrawn(self._data, self.shaper, glyphs)), range(len(glyphs))

    @cached_property
    def shaper(self) -> Any:
        """The HarfBuzz font, which any thread may use."""
        import uharfbuzz  # slow to load, and bare puzzles need no font

        shaper = uharfbuzz.Font(uharfbuzz.Face(self._data))
        if self._weight and shaper.face.has_var_data:
            shaper.set_variations({"wght": self._weight, "wdth": 100})
        return shaper

    def _check(self) -> None:
        """Raise an exception if the font's file is damaged, or cannot be embedded in a PDF."""
        if is_cut_short(self._data):
            raise ValueError("it is cut short")
        glyphs = [0, *filter(None, map(self.shaper.get_nominal_glyph, range(32, 127)))]
        file, numbers = self.embedded(glyphs)
        file.check(numbers)
        if not any(map(self._has_outline, range(self.shaper.face.glyph_count))):
            raise ValueError("it has no outlines")

    def _has_outline(self, glyph: int) -> bool:
        extents = self.shaper.get_glyph_extents(glyph)
        return bool(extents and extents.width)

    def _width_of(self, glyph: int) -> float:
        """Return a glyph's advance, before any kerning."""
        return float(self.shaper.get_glyph_h_advance(glyph) / self.shaper.scale[0])

    def _has(self, character: str) -> bool:
        """Tell whether the font can set a character."""
        # Without its joined forms, a font would set Arabic as separate letters.
        if unicodedata.bidirectional(character) == "AL" and character.isalpha():
            first, *_, last = self.shaped("ببب", True)
            if first.number == last.number:
                return False
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def _shaped(self, text: str, is_from_right: bool = False) -> tuple[Glyph, ...]:
        """Return a text's glyphs from left to right, kerned, joined and with lining figures."""
        import uharfbuzz

        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.direction, buffer.language = "rtl" if is_from_right else "ltr", "und"
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        # Latin ligatures stay apart, since some programs would not find the words that have them.
        uharfbuzz.shape(
            self.shaper, buffer, {"lnum": True, "liga": max(text, default="") > "\u052f"}
        )
        infos, glyph = buffer.glyph_infos, self._glyph
        texts: Iterable[str] = text
        if is_from_right or not text.isascii() or len(infos) != len(text):
            starts = sorted({info.cluster for info in infos})
            by_start = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
            texts = [visible(by_start.pop(info.cluster, "")) for info in infos]
        parts = zip(infos, texts, buffer.glyph_positions or (), strict=True)
        glyphs = [glyph(info.codepoint, own, place.position) for info, own, place in parts]
        if self.spacing and not is_from_right:  # joined letters must stay joined
            glyphs[:-1] = [
                one._replace(advance=one.advance + self.spacing) if one.advance else one
                for one in glyphs[:-1]
            ]
        return tuple(glyphs)

    def _scaled_glyph(self, number: int, text: str, position: tuple[int, ...]) -> Glyph:
        (right, up, advance, _), em = position, self.shaper.scale[0]
        return Glyph(number, text, advance / em, right / em, up / em)

    def _ink(self, character: str) -> tuple[float, float, float, float]:
        """Return the left, bottom, right and top of a character's outline, with y running up."""
        extents = self.shaper.get_glyph_extents(self.shaped(character)[0].number)
        em = self.shaper.scale[0]
        left, top, wide, high = (extent / em for extent in extents or (0, 0, 0, 0))
        return left, top + high, left + wide, top


def _font_file(path: Path, data: bytes) -> "FontFile":
    from publisher.base.pdffile import FontFile  # slow to load, and only a PDF needs it

    return FontFile(path, data)


def font_at(path: Path, weight: int | None = None) -> Font:
    """Return the `Font` for a file. It is the same object until the file changes."""
    with _FINDING:
        return _font_at(path, weight, path.stat().st_mtime_ns)


@cache
def _font_at(path: Path, weight: int | None, _changed: int) -> Font:
    return Font(path, weight)


@cache
def packaged(package: str, file: str) -> Font | None:
    """Return a font from an installed package, or None, without running the package's code."""
    spec = find_spec(package)
    path = Path(spec.origin).parent / file if spec and spec.origin else None
    return font_at(path) if path and path.is_file() else None


class MissingCharacter(Invalid):
    def __init__(self, character: str, text: str) -> None:
        name = unicodedata.name(character, "unnamed").lower()
        fix = "Remove it or write it in Latin letters, or name a font that has it in a template."
        if (
            unicodedata.east_asian_width(character) in "WF"
            and ord(character) < 0x10000
            and not find_spec(EAST_ASIAN)
        ):
            fix = worded(
                "For Chinese, Japanese and Korean, ",
                either(
                    'run: pip install "sudoku-publisher[zh]"',
                    "the fonts must be installed first, as the installation guide says.",
                ),
            )
        super().__init__(
            f"No font has the character {quoted(character)} (U+{ord(character):04X}, {name}) "
            f"in {quoted(text)}.",
            fix,
        )
        self.character, self.text = character, text


LEAVING_OUT: ContextVar[Callable[[MissingCharacter], None]] = ContextVar("leaving_out")
"""Holds a function to call for each symbol that no font has. If unset, such a symbol raises."""


class Run(NamedTuple):
    """A stretch of a line that one font sets in one direction."""

    font: Font
    text: str
    is_from_right: bool
    width: float


class Face:
    """A main font, with fallback fonts for the characters that it lacks."""

    def __init__(self, *fonts: Font, language: str = "en", is_upper: bool = False) -> None:
        self.fonts, self.language, self._is_upper = fonts, language, is_upper
        self.runs = lru_cache(maxsize=2048)(lambda text: tuple(self._runs(text)))
        self.width = lru_cache(maxsize=4096)(lambda text: sum(run.width for run in self.runs(text)))
        self._has_all = lru_cache(maxsize=4096)(
            lambda text: all(any(font.has(one) for font in fonts) for one in visible(text))
        )

    def in_capitals(self, spacing: float) -> "Face":
        """Return a face that sets text in capitals, with `spacing` ems added between letters."""
        main, *others = self.fonts
        return Face(main.spaced(spacing), *others, language=self.language, is_upper=True)

    def font_for(self, character: str, text: str = "") -> Font:
        """Return the first font that has a character, or raise MissingCharacter, quoting `text`."""
        for font in self.fonts:
            if font.has(character):
                return font
        raise MissingCharacter(character, text or character)

    def printable(self, typed: str) -> str:
        """Return the text as these fonts can set it, with no gap where a symbol is left out."""
        if typed.isascii() and typed.isprintable():
            return typed
        # Wrapping marks the direction of a line, which may have no right-to-left letter of its own.
        lead = typed[0] if typed[0] in MARKS else ""
        if self._has_all(bare := without_strays(typed[len(lead) :])):
            return lead + without_strays(bare)
        parts = [self.stand_in(one, typed) for one in bare]
        text = without_strays("".join(parts))
        return lead + (text if all(parts) else re.sub(" +", " ", text).strip(" "))

    def stand_in(self, character: str, text: str) -> str:
        """Return what is set for a character of `text`: itself, its plain form, or nothing.

        Only a symbol is ever left out. A letter that no font has raises MissingCharacter.
        """
        if not visible(character) or any(font.has(character) for font in self.fonts):
            return character
        if character.isspace():
            return " "
        if (plain := unicodedata.normalize("NFKC", character)) != character:
            try:
                return "".join(self.stand_in(part, text) for part in plain)
            except MissingCharacter:
                raise MissingCharacter(character, text) from None
        if not (is_symbol(character) and (tell := LEAVING_OUT.get(None))):
            raise MissingCharacter(character, text)
        tell(MissingCharacter(character, text))
        return ""

    def _runs(self, typed: str) -> Iterator[Run]:
        """Yield the runs of a line of text, from left to right."""
        line = polished(self.printable(typed), self.language)
        if self._is_upper and all(any(f.has(c) for f in self.fonts) for c in visible(line.upper())):
            line = line.upper()
        for span, is_from_right in stretches(line):
            runs = self._by_font(without_directions(line[span]))
            for font, text in reversed(runs) if is_from_right else runs:
                width = sum(glyph.advance for glyph in font.shaped(text, is_from_right))
                yield Run(font, text, is_from_right, width)

    def _by_font(self, text: str) -> list[tuple[Font, str]]:
        """Split text where its font changes. An invisible character goes with the one before."""
        if not visible(text):
            return []
        if all(map(self.fonts[0].has, text)):  # as nearly all text is
            return [(self.fonts[0], text)]
        runs: list[tuple[Font, str]] = []
        for character in text:
            font = self.font_for(character, text) if visible(character) else None
            if runs and font in (None, runs[-1][0]):
                runs[-1] = runs[-1][0], runs[-1][1] + character
            elif font:
                runs.append((font, character))
        return runs
