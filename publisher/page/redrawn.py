"""Glyphs of a CFF or variable font, redrawn as the plain TrueType that our PDFs embed.

Only the glyphs in use are redrawn, so a Chinese font costs no more than a Latin one.
fontTools is slow to load, so it is imported only for such a font.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

_MOST_ERROR = 1 / 2000  # of the type size, between a curve and its copy
_RESTRICTED, _WHOLE_OR_BITMAP_ONLY = 0x2, 0x300  # a font's terms of embedding
_OVERLAPS = 0x40  # a glyph's flag for contours that may cross, as a variable font's do


def needs_redrawing(shaper: Any) -> bool:
    """Tell whether a HarfBuzz font has cubic curves, or is variable."""
    return bool({"CFF ", "CFF2", "fvar"} & set(shaper.face.table_tags))


def redrawn(data: bytes, shaper: Any, glyphs: Sequence[int]) -> bytes:
    """Return a TrueType file of these glyphs, numbered from 0, as a HarfBuzz font draws them.

    `data` is the font's own file, which gives the copy its name and its terms of embedding.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    source, em = TTFont(BytesIO(data), fontNumber=0, lazy=True), shaper.face.upem
    terms = source["OS/2"].fsType if "OS/2" in source else 0
    if terms & 0xF == _RESTRICTED or terms & _WHOLE_OR_BITMAP_ONLY:
        raise ValueError("its maker does not allow embedding")
    is_cubic = "glyf" not in source
    outlines, metrics = {}, {}
    for at, glyph in enumerate(glyphs):
        pen = TTGlyphPen(None)
        quadratic = Cu2QuPen(pen, _MOST_ERROR * em, reverse_direction=is_cubic)
        shaper.draw_glyph_with_pen(glyph, quadratic)
        outline = outlines[f"g{at}"] = pen.glyph()
        outline.recalcBounds(None)
        if outline.numberOfContours:
            outline.flags[0] |= _OVERLAPS
        metrics[f"g{at}"] = shaper.get_glyph_h_advance(glyph), outline.xMin

    name = source["name"].getDebugName(6) or "Unnamed"
    if "fvar" in source:  # the file's own name is that of its default weight
        settings = (f"{value:g}" for value in shaper.get_var_coords_design())
        name = "-".join([name.partition("-")[0], *settings])
    ascent, descent = source["hhea"].ascent, source["hhea"].descent
    builder = FontBuilder(em)
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(" "): "g0"})  # the PDF gets a map of its own
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=terms, sTypoAscender=ascent, sTypoDescender=descent, sCapHeight=ascent)
    builder.setupPost(keepGlyphNames=False)
    builder.save(copy := BytesIO())
    return copy.getvalue()


def is_cut_short(data: bytes) -> bool:
    """Tell whether a font's file ends before its last table does."""
    import logging

    from fontTools.ttLib import TTFont

    # fontTools' complaints about a damaged font would go to the terminal, beside ours.
    logging.getLogger("fontTools").addHandler(logging.NullHandler())
    tables = TTFont(BytesIO(data), fontNumber=0, lazy=True).reader.tables.values()
    return any(table.offset + table.length > len(data) for table in tables)
