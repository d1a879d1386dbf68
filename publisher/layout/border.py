"""A border round each page: a line, a frame, a chain of small pictures, or one large picture."""

import os
from functools import cache
from itertools import cycle, pairwise
from math import dist

from publisher.base.errors import Invalid, Place, Problem, quoted, suggestion, traced
from publisher.base.picturefile import HEIC_SUFFIXES, SUFFIXES
from publisher.base.textfile import beside
from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_sets, set_called
from publisher.config.settings.compilation import Compilation
from publisher.config.values.own_pictures import PictureFolder
from publisher.config.values.symbols import NAMED, parse_symbols, symbols_for
from publisher.config.yaml.nodes import text_at
from publisher.layout.design import Design
from publisher.layout.figures.symbols import drawn_symbol, picture_set
from publisher.page import shapes
from publisher.page.outlines import outlined
from publisher.page.pictures import read_picture, resolution_warnings
from publisher.page.values import WHITE, Box, Group, Image, Item, Path, Stamp, Stroke, tint

DRAWN = ("line", "frame", "stars")
BAND = 0.3  # the share of a frame's thickness that is solid; the rest is clear


class Border:
    def __init__(self, typed: str, place: Place | None, design: Design, bleeds: bool) -> None:
        self._design, self._bleeds, self._kind = design, bleeds, typed.lower()
        self._picture, self.symbols, self.warnings = None, "", list[Problem]()
        if self._kind.endswith(SUFFIXES + HEIC_SUFFIXES):
            self._picture = read_picture(typed, place)
            self.warnings = resolution_warnings(self._picture, *design.size, place)
        elif self._kind not in DRAWN:
            self.symbols = _symbols_of(typed, place)
        self._motif = (27 if self.symbols else 15) * design.scale**0.7
        usual = {"line": 21, "frame": 32, "stars": 32}.get(self._kind, 44)
        self.thickness = usual * design.scale**0.7
        self._chain = cache(self._draw_chain)

    def draw(self, frame: Box, paper: Box) -> list[Item]:
        """Draw the border on one page. `frame` is the area within the margins."""
        if self._picture:
            panel = shapes.rounded(frame.inset(0.7 * self.thickness), 0.3 * self.thickness)
            return [Image(self._picture, paper if self._bleeds else frame), Path(panel, WHITE)]
        if self._kind == "frame":
            return self._frame(frame, paper)
        chain = Group([self._chain(frame.width, frame.height)], frame.left, frame.top)
        if not self._bleeds:
            return [chain]
        return [
            Path(shapes.rectangle(paper), self._design.bright),
            Path(shapes.rounded(frame.inset(-4), 16), WHITE),
            chain,
        ]

    def _frame(self, frame: Box, paper: Box) -> list[Item]:
        """Draw a solid band round a white page, or only a bold line where toner is to be saved."""
        design, band = self._design, BAND * self.thickness
        pen = Stroke(0.055 * self.thickness, design.ink)
        if design.saves_toner:
            return [Path(shapes.rounded(frame.inset(pen.width), 1.9 * band), None, pen)]
        if self._bleeds:
            page = shapes.rounded(frame, 2.6 * band)
            return [Path(shapes.rectangle(paper), self._design.bright), Path(page, WHITE)]
        return [
            Path(shapes.rounded(frame, 2.6 * band), self._design.bright),
            Path(
                shapes.rounded(frame.inset(band), 1.6 * band),
                WHITE,
                None if design.is_in_color else pen,
            ),
        ]

    def _draw_chain(self, width: float, height: float) -> Stamp:
        design, motif, whole = self._design, self._motif, Box(0, 0, width, height)
        ink = tint(0.5) if design.ink.is_grey else design.ink.towards(WHITE, 0.25)
        if self._kind == "line":
            pens = (Stroke(1.8, ink), 1), (Stroke(max(0.6, design.printer.finest_line), ink), 4.5)
            return Stamp(
                [Path(shapes.rounded(whole.inset(by), 13 - by), None, pen) for pen, by in pens],
                Size(width, height),
            )
        ring, items = whole.inset(0.55 * motif), list[Item]()
        corners = [
            (ring.left, ring.top),
            (ring.right, ring.top),
            (ring.right, ring.bottom),
            (ring.left, ring.bottom),
        ]
        finest, has_color = max(0.75, design.printer.finest_line), design.puzzle_grid.has_color
        turns = cycle(iter(self.symbols or "*"))
        for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]]):
            count = max(1, round(dist((x, y), (to_x, to_y)) / (2.2 * motif)))
            for step in range(2 * count):
                at = x + (to_x - x) * step / (2 * count), y + (to_y - y) * step / (2 * count)
                if step % 2:
                    items.append(Path(shapes.circle(*at, 1.7), ink))
                elif self.symbols:
                    style = design.bold._replace(size=0.95 * motif, color=ink)
                    items += outlined([drawn_symbol(next(turns), style, *at, finest, has_color)])
                else:
                    items.append(Path(shapes.polygon(shapes.star_points(*at, motif / 2)), ink))
        return Stamp(items, Size(width, height))


def _symbols_of(typed: str, place: Place | None) -> str:
    """Return the symbols of the set or the folder that a border names."""
    is_folder = os.path.isdir(beside(place, typed))  # noqa: PTH112 (it never raises)
    with traced(place):
        if is_folder or "/" in typed or "\\" in typed or typed.lower() in NAMED:
            setting = parse_symbols(text_at(typed, place) if place else typed)
            if isinstance(setting, PictureFolder):
                return setting.first(max(1, len(setting.symbols)))
            if not setting.isupper():
                return symbols_for(setting, 9)
        if name := set_called(typed):
            return picture_set(name)
        names = (*DRAWN, *NAMED, *drawing_sets())
        fix = "Use none, line, frame, stars, a picture's file, or a set such as christmas."
        raise Invalid(f"{quoted(typed)} is not a border.", suggestion(typed, names, fix))


def border_for(config: Compilation, design: Design, bleeds: bool = False) -> Border | None:
    """Return the border that a config or its template asks for, if any."""
    look = design.template.page
    typed, owner = (config.border, config) if config.border else (look.border, look)
    if typed.lower() in ("none", "false", "no"):
        return None
    return Border(typed, owner.place_of("border"), design, bleeds)
