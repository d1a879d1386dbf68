"""The fonts of one PDF. Each holds only the glyphs in use, and maps them back to their text."""

from collections import Counter
from functools import lru_cache

from publisher.base.pdffile import PdfFile
from publisher.page.fonts import Font, Glyph
from publisher.page.values import Text
from publisher.render.ink import number

_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Subset:
    """Up to 255 glyphs of a font, each with a one-byte code."""

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.glyphs: list[tuple[int, str]] = [(0, "")]


class Embedded:
    """The fonts of one PDF. A glyph gets a code when it is first set, and `write` embeds all."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._subsets: list[_Subset] = []
        self._filling: dict[Font, _Subset] = {}
        self._places: dict[tuple[Font, int, str], tuple[str, int]] = {}
        self._codes: dict[tuple[Font, Glyph], tuple[str, str, float]] = {}
        self._run = lru_cache(maxsize=256)(self._operators)  # a digit is set in many places

    def shown(self, text: Text) -> str:
        """Return the operators that set a run of text, starting at the current point."""
        return self._run(text.text, text.font, text.size, text.is_from_right)

    def _operators(self, text: str, font: Font, size: float, is_from_right: bool) -> str:
        operators, parts = list[str](), list[str]()
        subset, rise, owed = "", 0.0, 0.0
        for glyph in font.shaped(text, is_from_right):
            name, code, width = self._codes.get((font, glyph)) or self._code(font, glyph)
            if name != subset or glyph.up != rise:
                operators += _show(parts)
                if name != subset:
                    operators.append(f"/{name} {number(size)} Tf")
                if glyph.up != rise:
                    operators.append(f"{number(glyph.up * size)} Ts")
                parts, subset, rise = [], name, glyph.up
            if (owed or glyph.right) and (move := round(-1000 * (owed + glyph.right))):
                parts.append(str(move))
            parts.append(code)
            owed = glyph.advance - glyph.right - width - font.spacing
        operators += _show(parts)
        if rise:
            operators.append("0 Ts")
        if font.spacing:  # set as kerning, the gaps would be copied as spaces
            operators = [f"{number(font.spacing * size)} Tc", *operators, "0 Tc"]
        return " ".join(operators)

    def _code(self, font: Font, glyph: Glyph) -> tuple[str, str, float]:
        """Return a glyph's subset name, its code there in PDF syntax, and its unkerned width."""
        key = font, glyph.number, glyph.text
        if key not in self._places:
            subset = self._filling.get(font)
            if not subset or len(subset.glyphs) == 256:
                subset = self._filling[font] = _Subset(font, f"T{len(self._subsets)}")
                self._subsets.append(subset)
            self._places[key] = subset.name, len(subset.glyphs)
            subset.glyphs.append(key[1:])
        name, place = self._places[key]
        self._codes[font, glyph] = name, f"<{place:02x}>", font.width_of(glyph.number)
        return self._codes[font, glyph]

    def write(self) -> None:
        """Add the font subsets to the file, under names that differ even if the fonts' do not."""
        met = Counter[str]()
        for subset in self._subsets:
            glyphs = [glyph for glyph, _ in subset.glyphs]
            source, numbers = subset.font.embedded(glyphs)
            name = f"{_tag(met[source.name])}+{source.name}"
            met[source.name] += 1
            widths = [round(1000 * subset.font.width_of(glyph), 2) for glyph in glyphs]
            self._file.add_font(subset.name, name, source, numbers, widths, _to_unicode(subset))


def _tag(count: int) -> str:
    """Return the six capitals that tell one subset of a font from another: AAAAAA, AAAAAB, ..."""
    return "".join(chr(ord("A") + count // 26**place % 26) for place in range(5, -1, -1))


def _show(parts: list[str]) -> list[str]:
    """Return the operator that shows these glyph codes and kerning moves, if there are any."""
    if not parts:
        return []
    joined = " ".join(parts).replace("> <", "")
    return [f"[{joined}] TJ" if " " in joined else f"{joined} Tj"]


def _to_unicode(subset: _Subset) -> str:
    """Return the CMap from a subset's codes to text.

    A glyph that is only part of a character maps to a zero-width space.
    """
    texts = [text or "\u200b" for _, text in subset.glyphs]
    lines = [
        f"<{at:02X}> <{text.encode('utf-16-be').hex().upper()}>" for at, text in enumerate(texts)
    ]
    blocks = (lines[at : at + 100] for at in range(1, len(lines), 100))
    return _MAP.format(
        "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    )
