"""A cover's design: layers for the front, spine and back. `docs/covers.md` explains them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from publisher.base.errors import Invalid, Place, Problem, quoted, suggestion
from publisher.config.assets.drawings import ground_for_set, set_called
from publisher.config.assets.inherit import read_inherited, read_once
from publisher.config.assets.locale import PLACEHOLDER
from publisher.config.settings.cover import (
    ColorSetting,
    CoverSettings,
    RedGreenBlue,
    SetOfPictures,
    parse_color,
)
from publisher.config.values.scalars import (
    Name,
    OneOrMore,
    ShortText,
    Truth,
    number,
    one_of,
    scalar,
)
from publisher.config.values.schema import Settings, checked
from publisher.config.yaml.nodes import Items, Scalar

BASE = "plain"
FOR_A_SET = "kids"  # the design of a cover that names only a set of pictures
SHADES = ("color", "night", "deep", "strong", "bright", "pale", "paper", "accent")
GROUNDS, ART = ("fill", "rays"), ("puzzle", "dots", "collage", "samples")
WORDS = ("title", "text", "count", "badge", "meter", "copy", "sections", "logo")
FACTS = (
    *("title", "subtitle", "author", "imprint", "series", "volume", "volume_short", "in_series"),
    *("count", "puzzles", "grades", "summary", "kinds", "kind_count", "sizes", "per_page"),
    *("answers", "large_print", "badge", "lead", "edition"),
)
Paint = str | RedGreenBlue  # one of the `SHADES`, or a colour of its own


def _parse_paint(text: str) -> Paint:
    return text.lower() if text.lower() in SHADES else parse_color(text)


def _parse_wording(text: str) -> str:
    for name in PLACEHOLDER.findall(text):
        if name not in FACTS:
            raise Invalid(f"There is no fact called {quoted(name)}.", suggestion(name, FACTS))
    return " ".join(text.split())


def _parse_percent(text: str) -> float:
    if not re.fullmatch(r"-?\d{1,3}(\.\d+)?%?", text.strip()):
        raise Invalid(f"{quoted(text)} is not a percentage.", "Write a number, such as 12.5.")
    return float(text.strip().rstrip("%")) / 100


def _check_four_items(given: Any) -> Any:
    if isinstance(given, Scalar) or (isinstance(given, Items) and len(given) != 4):
        raise Invalid("A box is four percentages.", "Write [left, top, width, height].")
    return given


Paints = Annotated[list[Annotated[Paint, scalar(_parse_paint)]], OneOrMore]
Percent = Annotated[float, scalar(_parse_percent)]
Share = Annotated[float, scalar(lambda text: min(1, max(0.001, _parse_percent(text))))]
Alignment = Annotated[str, one_of(("left", "centre", "center", "right"), "an alignment")]


class Layer(Settings):
    kind: Annotated[str, one_of((*GROUNDS, *ART, *WORDS), "a kind of layer")]
    box: (
        Annotated[tuple[Percent, Percent, Share, Share], BeforeValidator(_check_four_items)] | None
    ) = None
    over: Truth = False
    height: Share = 0.06
    gap: Percent = 0.02
    band: Paints = []  # noqa: RUF012
    color: Paints = []  # noqa: RUF012
    text: Annotated[list[Annotated[str, scalar(_parse_wording)]], OneOrMore] = []  # noqa: RUF012
    font: Name | None = None
    ink: Paints = []  # noqa: RUF012
    second_font: Name | None = None
    second_ink: Paints = []  # noqa: RUF012
    second_size: Share = 0.6
    ranked: Truth = True
    caps: Truth = False
    size: Share = 1
    align: Alignment | None = None
    outline: Paints = []  # noqa: RUF012
    upright: Truth = False
    shape: Annotated[str, one_of(("disc", "rosette"), "a shape")] = "disc"
    tilt: Annotated[float, scalar(lambda text: 100 * _parse_percent(text))] = 0
    zoom: Annotated[float, number(0, 3)] = 0
    tint: Annotated[str, one_of(("boxes", "givens", "none"), "a way to tint")] = "boxes"
    pencilled: Percent = 0
    pencil: Truth = False


class CoverDesign(Settings):
    description: ShortText
    color: ColorSetting
    accent: ColorSetting
    ground: Annotated[Paint, scalar(_parse_paint)]
    font: Name
    text_font: Name | None = None
    bold_font: Name | None = None
    italic_font: Name | None = None
    pictures: SetOfPictures = ""
    front: list[Layer]
    spine: list[Layer]
    back: list[Layer]

    def mistakes(self) -> list[Problem]:
        loose = [layer for layer in self.spine if not layer.box]
        loose += [layer for layer in (*self.front, *self.back) if layer.over and not layer.box]
        fix = "Add one, as in box: [10, 0, 50, 100]."
        return [Problem("This layer needs a box.", fix, layer.place_of()) for layer in loose]


def read_cover_design(typed: str, place: Place | None = None) -> CoverDesign:
    return read_once(_read_cover_design, "covers", typed, place)


def _read_cover_design(typed: str, place: Place | None) -> CoverDesign:
    problems: list[Problem] = []
    keys = read_inherited("covers", "cover design", BASE, typed, place, problems)
    return checked(CoverDesign, keys, problems)


def cover_design_for(settings: CoverSettings) -> CoverDesign:
    """Return a cover's design, with any set of pictures asked for and the colour that suits it.

    The set may be named as the design, as in `design: christmas`.
    """
    named = set_called(settings.design)
    look = read_cover_design(FOR_A_SET if named else settings.design, settings.place_of("design"))
    pictures = named if settings.pictures is None else settings.pictures
    if pictures is None:
        return look
    color = look.color
    if pictures and not settings.has_own_design:  # a user's own colour is kept
        color = parse_color(ground_for_set(pictures, look.ground == "bright"))
    return look.model_copy(update={"pictures": pictures, "color": color})
