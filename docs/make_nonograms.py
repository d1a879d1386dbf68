"""Works out the cells of the nonograms' pictures, and draws them all in images/nonograms.png.

python docs/make_nonograms.py

The cells are stored, so that no version of any library can change a puzzle.
"""

import io
import re
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from publisher.base.resources import strictly_read
from publisher.outlines.paths import glyph_outline
from publisher.outlines.silhouette import filled
from publisher.puzzles.nonogram.fitting import Coverage, coverage_of
from publisher.puzzles.nonogram.own_pictures import from_drawing
from publisher.puzzles.nonogram.pictures import (
    LEVELS,
    LIBRARY,
    Picture,
    picture_keys,
    shipped,
    sizes_of,
)

HEADING = """\
# Written by docs/make_nonograms.py. Each line has a picture, its side, and two bits for each cell.
# Those that pictures.yaml gives a glyph are traced from a font by Fonticons, Inc.: see OFL.txt.
"""
SOURCES = Path(__file__).with_name("nonogram_art.yaml")
PAINTS = {
    "ink": 'fill="black"',
    "gap": 'fill="white"',
    "line": 'fill="none" stroke="black" stroke-width="1.3"',
    "bar": 'fill="none" stroke="black" stroke-width="2.5"',
    "cut": 'fill="none" stroke="white" stroke-width="1.1"',
}
ACROSS, SIDE, GAP, CAPTION = 14, 100, 14, 34


def painted(parts: list[str]) -> Image.Image:
    """Return one of our own shapes as an image that is 255 where it has ink."""
    sides = ["", 'transform="matrix(-1 0 0 1 20 0)"'] if parts[0] == "both" else [""]
    elements = []
    for paint, _, paths in (part.partition(" ") for part in parts if part != "both"):
        for path in re.findall("[MO][^MO]+", paths):
            elements += [f"<{element_of(path)} {PAINTS[paint]} {side}/>" for side in sides]
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-2 -2 24 24" width="480" height="480" '
        f'stroke-linecap="round" stroke-linejoin="round">{"".join(elements)}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, background="white", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("L").point(lambda level: 255 * (level < 128))


def element_of(path: str) -> str:
    if path.startswith("M"):
        return f'path d="{path}"'
    x, y, *radii = path[1:].split()
    return f'ellipse cx="{x}" cy="{y}" rx="{radii[0]}" ry="{radii[-1]}"'


def packed(coverage: Coverage) -> str:
    digits = (
        min((2, 3) if share >= 0.5 else (0, 1), key=lambda digit: abs(LEVELS[digit] - share))
        for row in coverage
        for share in row
    )
    return f"{int(''.join(map(str, digits)), 4):x}"


def write_cells() -> None:
    art, lines = strictly_read(SOURCES), []
    for key, about in strictly_read(LIBRARY / "pictures.yaml")["pictures"].items():
        drawings = map(from_drawing, art["drawings"].get(key, ()))
        grids = {len(drawing.rows): drawing.rows for drawing in drawings}
        if sides := [int(side) for side in about.get("sizes", ())]:
            glyph = about.get("glyph")
            figure = filled(glyph_outline(glyph)) if glyph else painted(art["shapes"][key])
            grids |= {side: coverage_of(figure, (side, side)) for side in sides}
        lines += [f"{key} {side} {packed(grids[side])}\n" for side in sorted(grids)]
    (LIBRARY / "cells.txt").write_text(HEADING + "".join(lines), "utf-8", newline="\n")


def draw(pictures: list[Picture]) -> Image.Image:
    rows, pitch = -(-len(pictures) // ACROSS), SIDE + GAP
    image = Image.new("L", (ACROSS * pitch + GAP, rows * (pitch + CAPTION) + GAP), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(14)
    for at, picture in enumerate(pictures):
        left, top = GAP + at % ACROSS * pitch, GAP + at // ACROSS * (pitch + CAPTION)
        side = len(picture.rows)
        shades = bytes(40 if cell else 240 for row in picture.rows for cell in row)
        shown = SIDE // side * side
        cells = Image.frombytes("L", picture.size, shades).resize((shown, shown), Image.NEAREST)
        image.paste(cells, (left + (SIDE - shown) // 2, top + SIDE - shown))
        sides = " ".join(str(size[0]) for size in sizes_of(picture.key))
        pen.text((left + SIDE // 2, top + SIDE + 3), picture.key, 0, font, "ma")
        pen.text((left + SIDE // 2, top + SIDE + 19), sides, 110, font, "ma")
    return image


if __name__ == "__main__":
    write_cells()
    catalogue = draw([shipped(key, sizes_of(key)[-1]) for key in sorted(picture_keys())])
    catalogue.quantize(8).save(Path(__file__).parent / "images" / "nonograms.png", optimize=True)
