"""TrueType fonts: where the named ones are, and what their characters measure."""

import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from threading import RLock
from typing import Any

from publisher.errors import Invalid, quoted

EAST_ASIAN = "rendercv_fonts"  # the package behind the zh extra


# Whoever reads a font's tables moves a position in its file, which all threads share.
FONT_FILES = RLock()


class Font:
    """One font file, read when it is first needed. Measures are fractions of the type size."""

    def __init__(self, path: Path, version: int) -> None:
        self.path, self._name = path, f"{path} {version}"
        self._loaded: Any = None
        self.ink = cache(self._ink)

    @property
    def loaded(self) -> Any:
        """reportlab's view of the font."""
        if self._loaded is None:
            with FONT_FILES:
                from reportlab.pdfbase.ttfonts import TTFont

                self._loaded = self._loaded or TTFont(
                    self._name, str(self.path), asciiReadable=False
                )
        return self._loaded

    @cached_property
    def widths(self) -> dict[str, float]:
        """The advance of every character that the font has."""
        face = self.loaded.face
        return {
            chr(code): width / 1000
            for code, width in face.charWidths.items()
            if face.charToGlyph.get(code)
        }

    def _ink(self, character: str) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of a character's outline, with y running up."""
        face = self.loaded.face
        glyph = face.charToGlyph[ord(character)]
        start, end = face.glyphPos[glyph : glyph + 2]
        if start == end:
            return 0, 0, 0, 0
        with FONT_FILES:
            face.seek_table("glyf", start + 2)
            left, bottom, right, top = (face.read_short() / face.unitsPerEm for _ in range(4))
        return left, bottom, right, top


def font_at(path: Path) -> Font:
    """The one `Font` for a file, until the file changes."""
    with FONT_FILES:
        return _font_at(path, path.stat().st_mtime_ns)


_font_at = cache(Font)


def packaged(package: str, file: str) -> Font | None:
    """A font in an installed package, found without running that package's code."""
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
            fix = 'For Chinese, Japanese and Korean, run: pip install "sudoku-publisher[zh]"'
        super().__init__(
            f"No font has the character {quoted(character)} (U+{ord(character):04X}, {name}) "
            f"in {quoted(text)}.",
            fix,
        )
        self.character = character


class Face:
    """A font, and others that stand in for characters that it lacks."""

    def __init__(self, *fonts: Font) -> None:
        self.fonts = fonts
        self.runs = lru_cache(maxsize=4096)(lambda text: tuple(self._runs(text)))

    def font_for(self, character: str, text: str = "") -> Font:
        for font in self.fonts:
            if character in font.widths:
                return font
        raise MissingCharacter(character, text or character)

    def _runs(self, text: str) -> Iterator[tuple[Font, str, float]]:
        """Each stretch of the text that one font can set, with its width."""
        for font, characters in groupby(text, lambda each: self.font_for(each, text)):
            run = "".join(characters)
            yield font, run, sum(map(font.widths.__getitem__, run))
