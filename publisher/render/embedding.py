"""The fonts of one PDF: each holds only the glyphs that are used, and says what text they are."""

from collections import Counter
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFStream, PDFTrueTypeFont, PDFZCompress

from publisher.page.fonts import FONT_FILES, Font, Glyph
from publisher.page.values import Text
from publisher.render.ink import number

_BY_NUMBER = 0x200000  # reportlab finds a glyph by its character, so each gets one beyond Unicode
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
    def __init__(self, file: Any) -> None:
        self._file = file
        self._subsets: list[_Subset] = []
        self._filling: dict[Font, _Subset] = {}
        self._codes: dict[tuple[Font, int, str], tuple[str, int]] = {}

    def shown(self, text: Text) -> str:
        """The operators that set a run, from the current point."""
        font, size = text.font, number(text.size)
        operators, parts, current, owed = list[str](), list[str](), ("", 0.0), 0.0
        for glyph in font.shaped(text.text, text.is_from_right):
            name, code = self._code(font, glyph)
            if (name, glyph.up) != current:
                operators += _show(parts)
                operators += [f"/{name} {size} Tf"] * (name != current[0])
                operators += [f"{number(glyph.up * text.size)} Ts"] * (glyph.up != current[1])
                parts, current = [], (name, glyph.up)
            if move := round(-1000 * (owed + glyph.right)):
                parts.append(str(move))
            parts.append(f"<{code:02x}>")
            owed = glyph.advance - glyph.right - font.width_of(glyph.number)
        return " ".join([*operators, *_show(parts), *["0 Ts"] * bool(current[1])])

    def _code(self, font: Font, glyph: Glyph) -> tuple[str, int]:
        key = font, glyph.number, glyph.text
        if key not in self._codes:
            subset = self._filling.get(font)
            if not subset or len(subset.glyphs) == 256:
                subset = self._filling[font] = _Subset(font, f"T{len(self._subsets)}")
                self._subsets.append(subset)
            self._codes[key] = subset.name, len(subset.glyphs)
            subset.glyphs.append(key[1:])
        return self._codes[key]

    def write(self) -> None:
        """Add the fonts to the file. Each has a name of its own, whatever its file calls it."""
        met = Counter[bytes]()
        for subset in self._subsets:
            face = subset.font.loaded.face
            tag = "".join(chr(65 + met[face.name] // 26**at % 26) for at in range(5, -1, -1))
            met[face.name] += 1
            self._add(subset, face, f"{tag}+{face.name.decode('latin-1')}")

    def _add(self, subset: _Subset, face: Any, name: str) -> None:
        file, numbers = self._file, [glyph for glyph, _ in subset.glyphs]
        entry: Any = PDFTrueTypeFont()
        entry.Name, entry.BaseFont = subset.name, name
        entry.FirstChar, entry.LastChar = 0, len(numbers) - 1
        entry.Widths = PDFArray([round(1000 * subset.font.width_of(each), 2) for each in numbers])
        texts = PDFStream(content=_to_unicode(subset), filters=[PDFZCompress])
        entry.ToUnicode = file.Reference(texts, f"toUnicode:{subset.name}")
        with FONT_FILES:
            face.charToGlyph.update({_BY_NUMBER + each: each for each in numbers})
            entry.FontDescriptor = face.addSubsetObjects(
                file, name, [_BY_NUMBER + each for each in numbers]
            )
        file.Reference(entry, subset.name)
        file.idToObject["BasicFonts"].dict[subset.name] = entry


def _show(parts: list[str]) -> list[str]:
    joined = " ".join(parts).replace("> <", "")
    return [f"[{joined}] TJ" if " " in joined else f"{joined} Tj"] if parts else []


def _to_unicode(subset: _Subset) -> str:
    """A glyph that is only part of a character gets a space of no width."""
    texts = [text or "\u200b" for _, text in subset.glyphs]
    lines = [
        f"<{at:02X}> <{each.encode('utf-16-be').hex().upper()}>" for at, each in enumerate(texts)
    ]
    blocks = (lines[at : at + 100] for at in range(1, len(lines), 100))
    return _MAP.format(
        "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    )
