"""What every family must do. A new one is tested as soon as its package exists."""

import json
import pickle
import tomllib
from functools import cache
from pathlib import Path

import pytest
from helpers.manifests import entries
from PIL import ImageChops, ImageOps

import publisher
from publisher.base.resources import shipped, strictly_read
from publisher.base.units import Size
from publisher.config.assets.locale import PLACEHOLDER, REWORDINGS
from publisher.layout.design import design_for
from publisher.layout.drawing import drawn
from publisher.ledger.entries import Entry
from publisher.page.values import Document, Group, Page
from publisher.puzzles.records import section_for
from publisher.puzzles.registry import family_named, family_names, folder_of
from publisher.puzzles.section import Spot
from publisher.render.raster import pixels_of

pytestmark = pytest.mark.usefixtures("small_cover_image")

LANGUAGES = list(shipped("locales"))


@pytest.fixture(params=family_names())
def family(request):
    return family_named(request.param)


def asked(family, grade="easy", count=1):
    return f"{{type: {family.name}, difficulty: {grade}, count: {count}}}"


def settings_for(family, grade="easy", more=""):
    text = f"puzzles: [{asked(family, grade)}]\n{more}"
    return publisher.parse_config(text).volumes[0].settings


@cache
def samples(family):
    """A section and a puzzle for each of its three easiest grades."""
    grades = family.grades(settings_for(family).sections[0].recipe)[:3]
    sections = (settings_for(family, grade).sections[0] for grade in grades)
    return [(one, family.with_effort(family.make(one.recipe, "1"))) for one in sections]


def test_the_same_seed_gives_the_same_puzzle_of_the_grade_asked_for(family):
    for section, graded in samples(family):
        again, other = (family.make(section.recipe, seed) for seed in "12")
        assert again.puzzle == graded.puzzle != other.puzzle
        assert graded.difficulty == section.difficulty and family.fits(section.recipe, graded)
        count, *rest = family.solve(graded.puzzle)
        assert rest == [graded, None] and (count == 1 or not family.truths.one_solution)
        assert pickle.loads(pickle.dumps((section.recipe, graded))) == (section.recipe, graded)


def test_stored_fields_load_back(family):
    for section, graded in samples(family):
        fields = json.loads(json.dumps(Entry.of(graded).fields))
        assert Entry(fields).graded == Entry.checked(fields | {"check": ""}).graded == graded
        loaded = family.load(json.loads(json.dumps(family.dump(graded.puzzle))))
        assert family.same(loaded, graded.puzzle)
        assert family.fingerprint(loaded) == family.fingerprint(graded.puzzle)
        assert section_for(graded).rank == section.rank


@pytest.mark.parametrize("template", shipped("looks"))
@pytest.mark.parametrize("is_answer", [False, True])
def test_a_drawing_fills_its_extent_and_stays_inside(family, template, is_answer):
    section, graded = samples(family)[-1]
    design, margin = design_for(settings_for(family, more=f"template: {template}"), [section]), 20
    extent = family.extent(section, design, is_answer)
    for width in (extent.least_width(design.smallest) + 2, 400):
        items, height = drawn(design, Spot(section), graded, width, is_answer)
        page = Page(Size(width + 2 * margin, height + 2 * margin), [Group(items, margin, margin)])
        picture = pixels_of(Document("", [page], dpi=144)).convert("L")
        ink = ImageChops.invert(ImageOps.autocontrast(picture)).getbbox()
        left, top, right, bottom = (pixels / 2 - margin for pixels in ink)
        headroom = extent.list_size.title / 3 if extent.list_size else 0  # over a title's letters
        assert -1 <= min(left, top) <= max(left, top - headroom) < 0.05 * width
        # Room is kept for the longest list that a section may have.
        lowest = extent.grid_height(width) if extent.list_size else height
        assert 0.95 * width < right <= width + 1 and 0.95 * lowest < bottom <= height + 1


def phrases_of(family, language):
    def flattened(node, key=""):
        if not isinstance(node, dict):
            return {key[1:]: node}
        return {k: v for name in node for k, v in flattened(node[name], f"{key}.{name}").items()}

    found = flattened(strictly_read(folder_of(family.name) / "phrases" / f"{language}.yaml"))
    optional = (key for key in found if key.endswith("_one") or {*key.split(".")} & {*REWORDINGS})
    return {key: found[key] for key in found.keys() - {*optional}}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_its_phrases(family, language):
    english, own = phrases_of(family, "en"), phrases_of(family, language)
    assert english.keys() <= own.keys()
    for key, phrase in english.items():
        assert {*PLACEHOLDER.findall(own[key])} <= {*PLACEHOLDER.findall(phrase)}, key
    say = design_for(settings_for(family_named(), more=f"language: {language}")).say
    for section, graded in samples(family):
        words = [
            *family.titles([section], say),
            family.name_of(section, say),
            family.instructions(section, say),
            family.instructions(section, say, is_brief=True),
            family.promise(section, say),
            family.technique_name(section, graded.technique, say),
        ]
        assert all(words) and not any("{" in text for text in words)


KINDS = {
    "book": "cover: true\nhints: true\nimages: svg\npuzzles: [{easy}, {medium}]",
    "worksheet": "kind: worksheet\nstudents: [Ada, Ben: harder]\npuzzles: [{easy}]",
    "column": "kind: column\nstart: 2027-01-04\ndays: 2\nseparate: true\n"
    "schedule: {{mon: {easy}, tue: {medium}}}",
    "turned": "kind: column\nstart: 2027-01-04\ndays: 1\nanswer_day: same\n"
    "schedule: {{mon: {easy}}}",
}


@pytest.mark.parametrize(
    "kind", [pytest.param(kind, marks=[pytest.mark.thorough] * (kind != "book")) for kind in KINDS]
)
def test_each_kind_of_publication_verifies_and_keeps_its_puzzles(family, kind, build, cli):
    text = KINDS[kind].format(easy=asked(family), medium=asked(family, "medium"))
    first = build(text)
    before, files = entries("out"), first.contents
    assert cli("verify", "out", "--jobs", 1).status == 0
    again = build(text)
    assert "0 new" in again.out and again.contents == files
    build(text, "--replace", "Ada" if kind == "worksheet" else 1)
    keys = ("givens", "solution", "regions")
    old, new = ([[one.get(key) for key in keys] for one in own] for own in (before, entries("out")))
    assert new[0] != old[0] and new[1:] == old[1:]


def test_what_generate_writes_is_rated_and_printed(family, cli, build):
    options = "--difficulty medium --count 2 --seed 1 --jobs 1 --format json --output own.json"
    assert cli("generate", "--type", family.name, *options.split()).status == 0
    made = [json.loads(line) for line in Path("own.json").read_text(encoding="utf-8").splitlines()]
    rated = map(json.loads, cli("rate", "own.json", "--format", "json").out.splitlines())
    for fields, row in zip(made, rated, strict=True):
        assert fields.items() <= row.items()
    built = build("puzzles: [{from: own.json, order: file}]")
    assert built.givens == [fields["givens"] for fields in made]
    assert cli("verify", "out", "--jobs", 1).status == 0


def test_lint_imports_holds_every_family_apart():
    project = tomllib.loads(
        (Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8")
    )
    contracts = project["tool"]["importlinter"]["contracts"]
    (apart,) = (contract for contract in contracts if contract["type"] == "independence")
    assert {*apart["modules"]} == {f"publisher.puzzles.{folder_of(n).name}" for n in family_names()}
