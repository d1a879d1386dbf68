"""Nonograms: their techniques, grades, formats, proof and supply of pictures."""

import json
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest
from helpers.nonogram_sat import faults_of, solutions_of
from helpers.planting import Copy
from helpers.readback import page_texts
from PIL import Image

from publisher.base.errors import Place, Problem
from publisher.logic.examples import lesson_on
from publisher.logic.model import Size
from publisher.puzzles.extent import Listing
from publisher.puzzles.files import as_found, other_types_in, puzzles_in
from publisher.puzzles.nonogram import make, pictures, proof
from publisher.puzzles.nonogram.family import FAMILY
from publisher.puzzles.nonogram.formats import link_for
from publisher.puzzles.nonogram.lines import runs_of, settle, ways_of
from publisher.puzzles.nonogram.model import NAME, Nonogram, Recipe
from publisher.puzzles.nonogram.techniques import RULES, first_finding

FACE = ["##..##", ".#..#.", "##..##", "......", "#....#", ".####."]
FACE_LINK = "https://puzz.link/p?nonogram/6/6/11113g1h1h13g11122g11g22j11g4h"
BOOT = "'##.../##.../##.../#####/#####'"


def bits(line, sign):
    return sum(1 << at for at, own in enumerate(line) if own == sign)


def drawn(rows):
    return Nonogram.showing([[int(sign == "#") for sign in row] for row in rows])


def read(line):
    (found,) = map(as_found, other_types_in(line, Place("line")))
    return found if isinstance(found, Problem) else found.puzzle


def book(*sections, more=""):
    return f"seed: 1\n{more}\npuzzles: [{', '.join(f'{{type: nonogram, {s}}}' for s in sections)}]"


def shown(built):
    return [puzzle["picture"] for puzzle in built.puzzles]


@pytest.mark.parametrize(
    ("name", "runs", "before", "after"),
    [
        ("exact-fit", (3, 1), "?????", "###.#"),
        ("exact-fit", (2, 1), "?????", "?????"),
        ("finished-line", (2,), "?##??", ".##.."),
        ("edge", (1, 2, 1), "#.#??????", "#.##.????"),
        ("edge", (3, 1), "?#??????", "?#??????"),
        ("overlap", (4,), ".??????", ".??##??"),
        ("one-run-left", (4,), "???#?#???", "..?###?.."),
        ("small-gap", (3, 1), "??.???????", "...???????"),
        ("small-gap", (1, 3), "??.???????", "??.???????"),
        ("near-edge", (4, 1), "?#????????", "?###??????"),
        ("longest-run", (1, 2, 1), "????##????", "???.##.???"),
        ("whole-line", (2, 2), "???.????", "?#?.????"),
    ],
)
def test_a_technique_finds_just_what_its_lesson_says(name, runs, before, after):
    shaded, blank = bits(before, "#"), bits(before, ".")
    found = first_finding(name, runs, len(before), shaded, blank) or (0, 0)
    assert (shaded | found[0], blank | found[1]) == (bits(after, "#"), bits(after, "."))


def test_each_line_solver_agrees_with_trying_every_line():
    random, lines = Random(1), {}
    for line in product(".#", repeat=8):
        lines.setdefault(runs_of(sign == "#" for sign in line), []).append(line)
    for _ in range(1000):
        runs, known = random.choice([*lines]), "".join(random.choices("#.?", (1, 1, 6), k=8))
        fitting = [
            a for a in lines[runs] if all(k in (s, "?") for k, s in zip(known, a, strict=True))
        ]
        agreed = "".join(c[0] if len({*c}) == 1 else "?" for c in zip(*fitting, strict=True))
        line, due = (
            (runs, 8, bits(known, "#"), bits(known, ".")),
            (bits(agreed, "#"), bits(agreed, ".")),
        )
        assert proof._agreed(runs, known) == agreed
        assert settle(*line) == (due if agreed else None)
        for found in filter(None, (first_finding(name, *line) for name in RULES)):
            assert not (found.shaded & ~due[0] or found.blank & ~due[1])


@pytest.mark.parametrize(
    ("side", "grade"), [(5, "easy"), (10, "medium"), (10, "hard"), (15, "expert")]
)
def test_a_sat_solver_confirms_the_solution_and_the_grade(side, grade):
    for seed in "12":
        graded = FAMILY.make(Recipe(NAME, grade, Size(side, side)), seed)
        assert graded.difficulty == grade and not faults_of(graded)


def test_an_ambiguous_or_impossible_puzzle_is_told_apart():
    twofold = drawn(["#.", ".#"])
    assert FAMILY.solve(twofold).solutions == len(solutions_of(FAMILY.dump(twofold))) == 2
    assert len(proof.solutions(twofold)) == 2
    assert FAMILY.solve(replace(twofold, givens=((1, None), (None, None)))).solutions == 1
    assert "add up to 3" in FAMILY.solve(replace(twofold, rows=((2,), (1,)))).fault.cause


def test_links_and_game_ids_are_read():
    face, wide = drawn(FACE), drawn(["#" * 17, "#.#" + "." * 14])
    assert (
        read(FACE_LINK) == read(FACE_LINK[:-1]) == face and link_for(FAMILY.dump(face)) == FACE_LINK
    )
    assert read(link_for(FAMILY.dump(wide))) == wide
    assert read("6x6:1.1.1/3.1/1/1/3.1/1.1.1/2.2/1.1/2.2//1.1/4") == face
    assert read("2x2:1/1/1/1,Ad").givens == ((1, None), (None, None))
    for cut in (FACE_LINK[:-9], "6x6:1.1.1/3.1/1"):
        assert "cut short" in read(cut).cause


@pytest.mark.parametrize("empty", ["0", ""])
def test_a_non_file_is_read_with_its_title(tmp_path, empty):
    text = 'title "Tom &amp; Jo"\nwidth 3\nheight 3\n\n'
    text += f"rows\n1,1\n{empty}\n3\n\ncolumns\n1 1\n1\n1,1\n"
    (file := tmp_path / "own.non").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    (found,) = puzzles_in(file, print)
    assert found.puzzle == replace(drawn(["#.#", "...", "###"]), title="Tom & Jo")
    file.write_text(text.removesuffix("1,1\n"), encoding="utf-8")
    assert "listed for 2" in next(puzzles_in(file, print)).cause


def test_only_the_key_names_the_picture_and_verify_reads_the_page(build):
    built = build(book("picture: anchor, size: 10", more="language: de\nhints: true"))
    (puzzle,), pages = built.puzzles, page_texts(built.folder / "book.pdf")
    assert [at for at, page in enumerate(pages, 1) if "Anker" in page] == [puzzle["answer"]["page"]]
    copy = Copy(built.folder).without_digests()
    assert not copy.faults()
    with copy.texts(puzzle["printed"]["page"]) as texts:
        texts[texts.index("2")] = "3"
    assert any("in place of" in fault for fault in copy.faults())


def test_verify_catches_a_wrong_key(build, cli, monkeypatch):
    picture = FAMILY.Figure.picture
    wrong = lambda figure, rows: picture(figure, ((1 - rows[0][0], *rows[0][1:]), *rows[1:]))  # noqa: E731
    monkeypatch.setattr("publisher.puzzles.nonogram.figure.AnswerFigure.picture", wrong)
    build(book(f"picture: {BOOT}"))
    ran = cli("verify", "out", "--jobs", 1)
    assert ran.status and "row 1, column 1 has 0 in place of 1" in ran.out + ran.err


def test_a_picture_that_cannot_have_a_grade_is_refused_with_those_it_can(build):
    assert (
        "Use difficulty: easy." in build(book(f"picture: {BOOT}, difficulty: hard"), status=2).err
    )


@pytest.fixture
def few(monkeypatch):
    """Returns a function that leaves only so many pictures at the sizes 5 and 10."""
    both = [key for key in pictures.picture_keys((5, 5)) if (10, 10) in pictures.sizes_of(key)]
    easy = [
        s
        for s in map(make.Source, both)
        if all(make.puzzle_of(s, Size(n, n), "easy", True) for n in (5, 10))
    ]

    def keep(small, large):
        monkeypatch.setattr(
            make, "_shipped", lambda size: easy[: small if size.rows == 5 else large]
        )

    return keep


def test_no_picture_comes_twice_and_a_rebuild_outlasts_a_longer_list(build, few):
    few(2, 4)
    text = book("difficulty: easy, size: 10, count: 2", "difficulty: easy, size: 5, count: 2")
    assert len({*(first := shown(build(text)))}) == 4
    few(5, 5)
    assert shown(build(text)) == first
    assert {*shown(build(text, "--replace", 1))} - {*first}


def test_a_count_beyond_the_supply_is_refused_with_the_supply(build, few):
    few(3, 3)
    said = " ".join(build(book("difficulty: easy, size: 5, count: 4"), status=2).err.split())
    assert "3 pictures can make one" in said and "at most 3" in said


def test_a_column_never_repeats_a_picture(build, few):
    few(3, 3)
    days = (
        f"{day}: {{type: nonogram, difficulty: easy, size: {size}}}"
        for day, size in (("mon", 5), ("tue", 10))
    )
    text = f"kind: column\ndays: 2\nschedule: {{{', '.join(days)}}}\nstart: "
    build(text + "2027-01-04")
    assert "too few pictures" in build(text + "2027-01-11", out="next", status=2).err


def test_a_folder_is_named_by_its_files_and_may_change_its_size(build):
    Path("pets").mkdir()
    for key in ("anchor", "camel"):
        image = Image.new("L", (20, 20))
        image.putdata(
            [255 - 255 * cell for row in pictures.shipped(key, (20, 20)).rows for cell in row]
        )
        image.resize((200, 200)).save(f"pets/my_{key}.png")
    for size in (10, 12):
        built = build(book(f"picture: pets, difficulty: easy, size: {size}"))
        assert {one["picture_name"] for one in built.puzzles} == {"my anchor", "my camel"}
    assert "My camel" in "".join(page_texts(built.folder / "book.pdf"))


def test_rate_needs_only_the_givens_and_the_runs(cli):
    fields = {
        "type": NAME,
        "givens": [[None] * 2] * 2,
        "runs": {"rows": [[2], []], "columns": [[1], [1]]},
    }
    Path("own.json").write_text(json.dumps(fields), encoding="utf-8")
    assert json.loads(cli("rate", "own.json", "--format", "json").out)["solution"] == [
        [1, 1],
        [0, 0],
    ]


def test_a_series_shares_the_pictures_out(build, few):
    few(4, 4)
    build(book("difficulty: easy, size: 5, count: 2", more="volumes: [title: A, title: B]"))
    volumes = [json.loads(file.read_text("utf-8")) for file in Path("out").glob("*/puzzles.json")]
    assert len({one["picture"] for volume in volumes for one in volume["puzzles"]}) == 4


@pytest.mark.parametrize("name", ["Camel", ""])
def test_verify_catches_a_wrong_name_in_the_key(build, cli, monkeypatch, name):
    listed = lambda _, spot, graded, design, is_answer=False: Listing(title=name * is_answer)  # noqa: E731
    monkeypatch.setattr(type(FAMILY), "listed", listed)
    build(book("picture: anchor, size: 10"))
    ran = cli("verify", "out", "--jobs", 1)
    assert ran.status and "it is named" in " ".join((ran.out + ran.err).split())


def test_varied_takes_first_the_pictures_that_fill_their_grid():
    made = [one.puzzle for _, one in make.choices(Recipe(NAME, "easy", Size(10, 10)), "1")]
    is_small = [max(one.rows.count(()), one.columns.count(())) > 2 for one in made]
    assert is_small == sorted(is_small) and {*is_small} == {False, True}


def test_the_ways_that_a_step_lists_are_all_that_fit():
    every = list(product(".#", repeat=6))
    for known in map("".join, product("#.?", repeat=6)):
        fitting = (a for a in every if all(k in (s, "?") for k, s in zip(known, a, strict=True)))
        due = [bits(a, "#") for a in fitting if runs_of(s == "#" for s in a) == (1, 2)]
        ways = ways_of((1, 2), 6, bits(known, "#"), bits(known, "."))
        assert sorted(sum(1 << at for run in way for at in run) for way in ways) == sorted(due)


@pytest.mark.parametrize("technique", ["one-run-left", "small-gap", "near-edge", "whole-line"])
def test_a_lesson_shows_what_it_describes(technique):
    assert FAMILY.is_typical(lesson_on(FAMILY, technique).scene.step)


@pytest.mark.parametrize(
    ("section", "words"),
    [(f"picture: {BOOT}, count: 2", "Use picture: varied"), ("picture: a.non", "from: a.non")],
)
def test_a_misused_picture_is_refused_with_the_setting_to_use(build, section, words):
    assert words in " ".join(build(book(section), status=2).err.split())


def test_a_non_file_keeps_its_credits(tmp_path):
    text = 'by "Jo"\ncopyright "© Jo"\nlicense CC0\nwidth 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1\n'
    (file := tmp_path / "own.non").write_text(text, "utf-8")
    assert next(puzzles_in(file, print)).byline == "Jo  ·  © Jo  ·  CC0"


def test_a_hint_names_its_line_and_the_rules_no_absent_given(build):
    text = " ".join(
        page_texts(build(book(f"picture: {BOOT}", more="hints: true")).folder / "book.pdf")
    )
    assert "Row 4: Exact fit" in text and "crossed" not in text


def test_the_puzzles_that_a_link_cannot_hold_are_listed(build):
    built = build("seed: 1\nqr: true\npuzzles: [{type: nonogram, difficulty: expert, count: 6}]")
    (listed,) = re.findall(r"get no QR code: (.*)\.", built.err)
    with_givens = {
        puzzle["number"]
        for puzzle in built.puzzles
        if any({0, 1} & {*row} for row in puzzle["givens"])
    }
    assert set() < {*map(int, re.findall(r"\d+", listed))} <= with_givens
