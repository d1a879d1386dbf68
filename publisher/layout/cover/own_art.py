"""The user's own art: a picture for the front, or a picture or a PDF for the whole cover."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.errors import Invalid, Place, Problem, either, setting, traced, worded
from publisher.base.textfile import beside
from publisher.base.units import INCH, Size
from publisher.config.assets.printer import Printer
from publisher.config.settings.cover import CoverSettings
from publisher.layout.borrowing import picture_warnings, suits_as_vectors
from publisher.layout.cover.geometry import CoverGeometry, barcode_box
from publisher.page.borrowed import PdfPage, is_pdf, pages_of
from publisher.page.pictures import Picture, Veil, read_picture, resolution_warnings
from publisher.page.printout import Area
from publisher.page.values import BLACK, WHITE, Borrowed, Box, Color, Group, Image, Item

MOST_CROPPED, MOST_CROPPED_WRAP = 0.1, 0.01  # of a picture, before it is worth a warning
SAME_WRAP = 0.01 * INCH
PAST_FOLD = INCH / 20  # so that a fold that strays shows no stripe on the front
MOST_CROPPED_EVER = 0.25  # of a wrap
# The lightest grey that is left behind white type, and the darkest behind black. The second allows
# for a press's black ink, which is paler than a screen's.
UNDER_WHITE, UNDER_BLACK = 0.37, 0.65

Fill = tuple[Box, list[Color]]  # an area, and the colours that words on it must stand out from


class Backdrop(NamedTuple):
    """A picture that fills the front cover, shaded softly under words to keep them legible."""

    picture: Picture
    geometry: CoverGeometry
    veils: tuple[Veil, ...] = ()

    def veiled(self, *groups: Sequence[Box]) -> tuple["Backdrop", list[Fill]]:
        """Return a copy shaded so that these groups of words are legible, and their backgrounds."""
        whole, is_dark = self.geometry.front_with_bleed, None
        veils: list[Veil] = []
        fills: list[Fill] = []
        for boxes in filter(None, groups):
            top, bottom = boxes[0].top - 2, boxes[-1].bottom + 2
            part = 0, top / whole.height, 1, bottom / whole.height
            luminances = self.picture.luminance_in(part, whole.width, whole.height)
            least, middle, most = (luminance ** (1 / 2.2) for luminance in luminances)
            if is_dark is None:  # the first group decides for all
                is_dark = middle < 0.55
            if is_dark:
                strength, limit = 1 - UNDER_WHITE / max(most, 0.01), min(most, UNDER_WHITE)
            else:
                strength = (UNDER_BLACK - least) / max(1 - least, 0.01)
                limit = max(least, UNDER_BLACK)
            if strength > 0:
                # The veil runs to an edge, so that it looks like lighting and not like a stripe.
                part = (0, 0, 1, part[3]) if top < whole.height / 3 else (0, part[1], 1, 1)
                veils.append(Veil(part, (0, 0, 0) if is_dark else (255, 255, 255), strength))
            colors = [Color(limit, limit, limit), BLACK if is_dark else WHITE]
            fills.append((whole._replace(top=top, height=bottom - top), colors))
        return self._replace(veils=tuple(veils)), fills

    def items(self) -> list[Item]:
        """Draw the picture, with its edge mirrored past the fold so that none of it is cropped."""
        box, past = self.geometry.front_with_bleed, min(PAST_FOLD, self.geometry.spine_width)
        image = Image(self.picture, box._replace(left=0), self.veils)
        mirrored = Group(
            [image], box.left + 0.2, 0, (-1, 0, 0, 1), Box(0, 0, past + 0.2, box.height)
        )
        return [mirrored, Group([image], box.left)]


def front_picture(
    settings: CoverSettings, geometry: CoverGeometry, warnings: list[Problem]
) -> Backdrop | None:
    """Read the user's picture for the front, if there is one, and add to `warnings` about it."""
    if not settings.image:
        return None
    place = settings.place_of("image")
    picture = read_picture(settings.image, place)
    warnings += _picture_warnings(picture, geometry.front_with_bleed, MOST_CROPPED, place)
    return Backdrop(picture, geometry)


def whole_wrap(
    settings: CoverSettings,
    printer: Printer,
    geometry: CoverGeometry,
    pages: int,
    warnings: list[Problem],
) -> Item | None:
    """Return the user's picture or PDF page for the whole cover, or None if there is none."""
    if not settings.wrap:
        return None
    place, box = settings.place_of("wrap"), Box(0, 0, *geometry.size)
    key = setting("cover.wrap")
    guide = worded(" Building without ", key, " gives cover-guide.pdf")
    with traced(place):
        if not is_pdf(path := beside(place, settings.wrap)):
            picture = Picture(path)
            if picture.cropped_share(box.width, box.height) > MOST_CROPPED_EVER:
                cause = f"{path.name} is far from the shape of the whole cover, {geometry.size}."
                use = either("write", "use"), " ", setting("cover.image"), " in place of "
                raise Invalid(cause, worded("If it is the front alone, ", *use, key, "."))
            warnings += _picture_warnings(picture, box, MOST_CROPPED_WRAP, place)
            return Image(picture, box)
        page, *others = pages_of(path)
        if others:
            raise Invalid(
                f"{path.name} has {len(others) + 1} pages.", "Export the whole cover as one."
            )
        if any(abs(a - b) > SAME_WRAP for a, b in zip(page.size, geometry.size, strict=True)):
            cause = (
                f"{path.name} is {page.size}, but the cover for {pages} pages is {geometry.size}."
            )
            raise Invalid(cause, worded("Make it that size.", guide, " to work on."))
        if printer.commercial and (where := _misplaced_words(page, printer, geometry, pages)):
            fix = worded("Move them.", guide, ", with the safe areas.")
            raise Invalid(f"{path.name} has words {where}.", fix)
        if suits_as_vectors(page, printer, 1, True, printer.cover.most_ink):
            return Borrowed(page, box, None)
        warnings += picture_warnings([page], True, place)
        return Borrowed(page, box, page.inked)


def _misplaced_words(page: PdfPage, printer: Printer, geometry: CoverGeometry, pages: int) -> str:
    """Say where a cover has words that the printer does not allow, or return "" if it has none.

    `verify` cannot find them once the cover is a picture.
    """
    rules, (width, height) = printer.cover, geometry.size
    safe = Area(0, 0, width, height).grown(-rules.bleed - rules.margin)
    spine = Area((width - geometry.spine_width) / 2, 0, (width + geometry.spine_width) / 2, height)
    box = barcode_box(geometry, rules)
    code = Area(box.left, box.top, box.right, box.bottom)
    for area, words in page.survey.words.items():
        area = area.grown(-0.1)
        if not safe.holds(area):
            return "too near where the cover is trimmed"
        if code.shared(area).extent and not re.fullmatch(r"(ISBN)?[-\d\s:：>]*", words):
            return "where the barcode goes"
        if spine.shared(area).extent and pages < rules.spine_text_from:
            return f"on the spine, which {printer.name} allows from {rules.spine_text_from} pages"
        is_on_spine = spine.grown(-rules.spine_margin).holds(area)
        if spine.grown(rules.hinge).shared(area).extent and not is_on_spine:
            return "too near a fold of the spine"
    return ""


def _picture_warnings(
    picture: Picture, box: Box, most_cropped: float, place: Place | None
) -> list[Problem]:
    """Return warnings if a picture is too coarse for a box, or loses too much to cropping."""
    warnings = resolution_warnings(picture, box.width, box.height, place)
    if (lost := picture.cropped_share(box.width, box.height)) > most_cropped:
        is_wide = picture.width / picture.height > box.width / box.height
        cause = (
            f"{picture.name} is the wrong shape: {lost:.0%} of it is cut from its "
            f"{'sides' if is_wide else 'top and foot'}."
        )
        warnings.append(
            Problem(cause, f"Give it the shape of {Size(box.width, box.height)}.", place)
        )
    return warnings
