"""A look: fonts, type sizes, margins and rules. `templates/looks/classic.yaml` explains each."""

from typing import Annotated

from publisher.base.errors import Place, Problem
from publisher.base.resources import shipped
from publisher.config.assets.copied_looks import upgrade_look
from publisher.config.assets.inherit import is_shipped, read_inherited, read_once
from publisher.config.values.scalars import Length, Name, ShortText, Truth, number, one_of
from publisher.config.values.schema import Settings, checked
from publisher.config.values.type_size import LARGE_PRINT, TypeSize
from publisher.config.yaml.nodes import Keys
from publisher.puzzles.section import AnswersPerPage, PerPage

BASE = "classic"
# By group and key, the settings that follow another in their group.
_LEADERS = {
    ("fonts", "numerals"): "display",
    ("fonts", "capitals"): "bold",
    ("fonts", "column_title"): "display",
    ("type", "column_title"): "heading",
}

Weight = Annotated[float, number(0.1, 6)]


class Fonts(Settings):
    text: Name
    italic: Name
    bold: Name
    display: Name
    numerals: Name
    capitals: Name
    column_title: Name
    puzzle_digits: Name
    answer_givens: Name
    answer_digits: Name


class TypeSizes(Settings):
    title: TypeSize
    heading: TypeSize
    column_title: TypeSize
    label: TypeSize
    text: TypeSize
    small: TypeSize
    smallest: TypeSize
    letter_spacing: Annotated[float, number(0, 0.15)]
    quiet_ink: Annotated[float, number(0.5, 1)]

    @property
    def is_large_print(self) -> bool:
        return self.smallest >= LARGE_PRINT


class Margins(Settings):
    top: Length
    bottom: Length
    inside: Length
    outside: Length


class GridLook(Settings):
    frame: Weight
    box: Weight
    cell: Weight
    cell_ink: Annotated[float, number(0.2, 1)]
    book_cell_ink: Annotated[float, number(0.2, 1)] | None = None
    shade: Annotated[float, number(0.1, 0.5)]
    checkered: Truth
    digit_size: Annotated[float, number(0.3, 0.9)]


FRAMES = ("none", "line", "double", "rounded", "dashed")
ARTS = ("whole", "fan", "pictures", "cropped", "columns", "tiles", "wallpaper", "none")
RULES = ("none", "line", "dashed", "double", "bar", "diamond", "stars")


class TitlePageLook(Settings):
    size: Annotated[float, number(12, 200)]
    capitals: Truth
    frame: Annotated[str, one_of(FRAMES, "a frame")]
    panel: Annotated[str, one_of((*FRAMES, "pale", "solid"), "a panel")]
    rule: Annotated[str, one_of(RULES, "a rule")]
    art: Annotated[str, one_of(ARTS, "a kind of art")]
    art_ground: Annotated[str, one_of(("none", "pale", "dark", "ruled", "squared"), "a ground")]
    tilt: Annotated[float, number(0, 30)]
    count: Annotated[str, one_of(("line", "numeral"), "a way to show the count")]
    name_blank: Truth
    contents: Annotated[str, one_of(("dots", "lines", "numerals"), "a kind of contents")]


class OpenerLook(Settings):
    ground: Annotated[str, one_of(("dark", "tint", "squared", "none"), "a ground")]
    height: Annotated[float, number(0.1, 0.6)]
    corners: Annotated[float, number(0, 40)]
    rule: Annotated[str, one_of(("none", "hairline", "bar", "double", "frame", "dashed"), "a rule")]
    art: Annotated[str, one_of(("cropped", "whole", "tiled", "picture", "none"), "a kind of art")]
    art_ink: Annotated[str, one_of(("faint", "full"), "a strength of ink")]
    tilt: Annotated[float, number(0, 45)]
    number: Annotated[str, one_of(("words", "large", "none"), "a kind of number")]
    title_size: Annotated[float, number(0.5, 2)]
    least_pages: Annotated[float, number(1, 100)]


class CaptionLook(Settings):
    number: Annotated[str, one_of(("plain", "disc", "block", "box", "tag"), "a style of number")]
    number_height: TypeSize
    prefix: Truth
    rule: Annotated[
        str, one_of(("none", "leader", "route", "thick", "double", "band"), "a kind of rule")
    ]
    dividers: Truth
    panel: Annotated[str, one_of(("tint", "outline", "dashed", "ruled", "none"), "a kind of panel")]
    panel_side: Annotated[str, one_of(("alternate", "outer", "inner", "left", "right"), "a side")]
    corners: Annotated[float, number(0, 30)]
    fill_in: Annotated[str, one_of(("blanks", "stars", "none"), "something to fill in")]
    writing: Annotated[str, one_of(("lines", "dots"), "a kind of ruling")]
    task: Truth
    pictures: Truth


class PageLook(Settings):
    puzzle_cell: Length
    answer_cell: Length
    puzzles_per_page: PerPage | None = None
    answers_per_page: AnswersPerPage | None = None
    align: Annotated[str, one_of(("centre", "center", "left"), "an alignment")]
    running_head: Annotated[str, one_of(("top", "bottom", "none"), "a place")]
    head_type: Annotated[str, one_of(("plain", "bold", "italic", "capitals"), "a kind of type")]
    head_rule: Truth
    header: Annotated[str, one_of(("none", "masthead", "exercise"), "a kind of header")]
    folio: Annotated[str, one_of(("plain", "numeral", "disc", "block"), "a kind of page number")]
    rule: Annotated[str, one_of(("hairline", "thick", "double", "dashed", "dotted"), "a rule")]
    headings: Annotated[str, one_of(("flanked", "ruled", "solid", "tinted"), "a kind of heading")]
    tabs: Annotated[str, one_of(("square", "round", "none"), "a kind of tab")]
    times: Truth
    marks: Annotated[str, one_of(("stars", "dots", "squares"), "a kind of mark")]
    openers: Truth
    voice: Annotated[str, one_of(("adult", "child"), "a voice")]
    border: Name
    spacing: Annotated[float, number(0.3, 3)]


class Template(Settings):
    description: ShortText
    fonts: Fonts
    type: TypeSizes
    margins: Margins
    grid: GridLook
    title_page: TitlePageLook
    opener: OpenerLook
    caption: CaptionLook
    page: PageLook


def read_template(typed: str, place: Place | None = None) -> Template:
    return read_once(_read_template, "looks", typed, place)


def _read_template(typed: str, place: Place | None) -> Template:
    problems: list[Problem] = []
    keys = read_inherited("looks", "template", BASE, typed, place, problems)
    upgrade_look(keys, _shipped_looks)
    _follow_leaders(keys)
    return checked(Template, keys, problems)


def _shipped_looks() -> list[Keys]:
    names = dict.fromkeys([BASE, *shipped("looks")])
    return [read_inherited("looks", "template", BASE, name, None, []) for name in names]


def _follow_leaders(keys: Keys) -> None:
    """Copy each leader that the user set to its followers, unless the user set those too.

    A setting may also name its leader, as in `numerals: display`.
    """
    for (name, key), leader in _LEADERS.items():
        if isinstance(group := keys.get(name), Keys) and leader in group:
            own = [typed for typed, value in group.items() if not is_shipped(value.place)]
            if (leader in own and key not in own) or str(group.get(key)).lower() == leader:
                group[key] = group[leader]
