"""A section's `from`."""

import json

import pytest

import publisher
from publisher.base.job import Job
from publisher.building.supply.imports import Importer
from publisher.building.supply.own_files import read_own_files
from publisher.building.supply.past import Past
from publisher.puzzles.registry import family_named
from publisher.puzzles.sudoku.formats.record import puzzle_fields
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.settings.section import SudokuSection
from publisher.puzzles.sudoku.variants import VARIANTS


@pytest.fixture(scope="module")
def owned():
    """Four of each, with the grades mixed."""
    grades = (publisher.generate_puzzles(4, each, seed=3) for each in ("hard", "easy", "medium"))
    return [each for turn in zip(*grades, strict=True) for each in turn]


@pytest.fixture
def mine(tmp_path, owned):
    def save(lines):
        (tmp_path / "mine.txt").write_text("\n".join(lines), encoding="utf-8")

    save(each.givens for each in owned)
    return save


def of(owned, grade):
    return [each.givens for each in owned if each.difficulty == grade]


def test_a_mixed_file_is_printed_whole_in_a_section_for_each_grade(build, cli, plan, mine, owned):
    config = "puzzles:\n  from: mine.txt\n  title: Mine\n"
    assert plan(config)["Puzzles 5-8"].startswith("Mine · Medium")
    built = build(config)
    assert sorted(built.givens) == sorted(each.givens for each in owned)
    assert [each["difficulty"] for each in built.puzzles] == 4 * ["easy"] + 4 * ["medium"] + 4 * [
        "hard"
    ]
    assert cli("verify", "out").status == 0
    assert built.contents == build(config).contents


def test_sections_choose_by_grade_or_technique_and_share_nothing(build, mine, owned):
    technique = owned[0].technique
    givens = build(
        "puzzles:\n- {from: mine.txt, difficulty: easy, count: 2}\n- {difficulty: easy, count: 1}\n"
        f"- {{from: mine.txt, technique: {technique}, count: 1}}\n"
        "- {from: ./mine.txt, difficulty: easy}"
    ).givens
    easy = of(owned, "easy")
    assert (set(givens[:2]), givens[3], set(givens[4:])) == (
        set(easy[:2]),
        owned[0].givens,
        set(easy[2:]),
    )
    assert givens[2] not in easy


@pytest.mark.parametrize(
    ("spoil", "status", "said"),
    [
        (lambda first: "11" + first.givens[2:], 1, "clash"),
        (lambda first: first.givens[:9] + "." * 72, 1, "more than one solution"),
        (lambda first: first.givens[::-1].translate(str.maketrans("12", "21")), 1, "on line 1"),
        (lambda first: first.solution, 1, "grid is full"),
        (lambda first: first.givens[:80], 2, "80 cells"),
    ],
)
def test_a_bad_puzzle_stops_the_build_even_if_it_is_not_wanted(
    build, mine, owned, spoil, status, said
):
    mine([owned[0].givens, owned[1].givens, spoil(owned[0])])
    built = build("puzzles: [{from: mine.txt, count: 1}]", status=status)
    assert "mine.txt, line 3" in built.err and said in built.err
    assert not built.folder.exists()


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ("puzzles: [{from: mine.txt, difficulty: easy, count: 5}]", "4 easy, 4 medium and 4 hard"),
        ("puzzles: [{from: mine.txt, difficulty: expert}]", "has 0"),
        ("puzzles: [{from: mine.txt}, {from: mine.txt}]", "other sections"),
        ("puzzles: [{from: mine.txt, clues: 30}]", "clues is for new puzzles"),
        ("puzzles: [{from: mine.txt, symbols: CAT}]", "needs 9"),
        ("puzzles: [{from: mien.txt}]", "Did you mean mine.txt"),
        ("puzzles: mine.txt", "from: mine.txt"),
        ("puzzles: [{from: mine.txt, count: 1}]\nkind: worksheet\nstudents: 2", "must be alike"),
        ("puzzles: [{from: mine.txt}]\nkind: worksheet\nstudents: 2", "each student"),
        ("puzzles: {easy: {from: mine.txt, count: 2}}\nkind: worksheet\nstudents: 3", "run out"),
    ],
)
def test_what_a_file_cannot_give_is_refused(build, cli, mine, config, said):
    for err in (build(config, status=2).err, cli("plan", "config.yaml").err):
        assert "config.yaml, line 1" in err and said in err


def test_a_rebuild_keeps_what_is_still_in_the_file(build, mine, owned):
    easy, config = of(owned, "easy"), "puzzles: [{from: mine.txt, count: 2}]"
    mine(easy[2:])
    build(config)
    mine(easy)
    assert set(build(config).givens) == set(easy[2:])
    mine(easy[:3])
    assert set(build(config).givens) == {easy[0], easy[2]}


def test_a_series_works_through_a_file(build, mine, owned):
    config = "ledger: l\npuzzles: [{from: mine.txt, count: 6}]"
    first, second = (set(build(config, out=out).givens) for out in "ab")
    assert (first, second) == (
        {each.givens for each in owned[:6]},
        {each.givens for each in owned[6:]},
    )
    assert "the ledger leave mine.txt with 0" in build(config, "--fresh", out="b", status=2).err
    assert "the ledger leave mine.txt with 0" in build(config, out="c", status=2).err
    assert (
        "line 1: The ledger has" in build(config.replace(", count: 6", ""), out="c", status=2).err
    )


def test_a_class_draws_on_each_level_and_a_newcomer_changes_nothing(build, cli, mine, owned):
    config = "kind: worksheet\npuzzles: {medium: {from: mine.txt, count: 2}}\n"
    config += "students: [%sAda, Ben: harder]"
    before = build(config % "").givens
    assert set(before[:2]) < set(of(owned, "medium")) and set(before[2:]) < set(of(owned, "hard"))
    after = build(config % "Abe, ").givens
    assert after[2:] == before and len(set(after)) == 6
    assert cli("verify", "out").status == 0


def test_a_column_follows_the_file_from_month_to_month(build, cli, mine, owned):
    config = "kind: column\nledger: l\ndays: 14\n"
    config += "schedule: {mon: {from: mine.txt}, fri: {from: mine.txt}}\nstart: "
    first, second = (build(f"{config}2027-01-{day}", out=day).givens for day in ("04", "18"))
    assert first + second == [each.givens for each in owned[:8]]
    assert build(f"{config}2027-01-04", out="04").givens == first
    assert cli("verify", "18").status == 0


def test_a_choosy_day_is_served_first_and_a_changed_day_is_told(build, mine, owned):
    config = "kind: column\nstart: 2027-01-04\ndays: 2\n"
    config += "schedule: {mon: {from: mine.txt}, tue: {from: mine.txt, difficulty: hard}}"
    mine(each.givens for each in owned[:3])
    assert build(config).givens == [owned[1].givens, owned[0].givens]
    mine([owned[0].givens, owned[2].givens])
    built = build(config)
    assert "the first being the puzzle of 2027-01-04" in built.err and "1 kept" in built.out
    assert "has run out" in build(config, "--fresh", status=2).err


def test_variants_keep_their_rules_even_with_cells_outside_every_cage(build, cli, tmp_path):
    kinds = [("classic", 6), ("diagonal", 9), ("jigsaw", 6), ("killer", 9)]
    graded = [
        make_puzzle(Recipe("easy", size=size, variant=VARIANTS[variant]), "own")
        for variant, size in kinds
    ]
    records = [puzzle_fields(each.puzzle) for each in graded]
    freed = {cell for cage in records[-1]["cages"][::3] for cell in cage["cells"]}
    del records[-1]["cages"][::3]
    given = enumerate(records[-1]["givens"])
    records[-1]["givens"] = "".join(
        str(graded[-1].solution[at]) if at in freed else each for at, each in given
    )
    (tmp_path / "mine.json").write_text(json.dumps(records, indent=1), encoding="utf-8")
    built = build("puzzles: [{from: mine.json}]")
    assert [
        {key: entry[key] for key in record}
        for entry, record in zip(built.puzzles, records, strict=True)
    ] == records
    assert cli("verify", "out").status == 0
    (tmp_path / "lines.txt").write_text(records[1]["givens"], encoding="utf-8")
    built = build("puzzles: [{from: lines.txt, variant: diagonal}]")
    assert [each["variant"] for each in built.puzzles] == ["diagonal"]


def test_the_order_of_a_file_is_kept_and_followed_when_it_changes(build, cli, mine, owned):
    config, givens = "puzzles: {from: mine.txt, order: file}", [each.givens for each in owned]
    built = build(config)
    assert built.givens == givens
    assert [each["difficulty"] for each in built.puzzles] == [each.difficulty for each in owned]
    assert cli("verify", "out").status == 0
    mine(reversed(givens))
    assert build(config).givens == givens[::-1]


@pytest.mark.parametrize("credits", [True, False])
def test_a_section_has_bylines_only_if_it_asks(tmp_path, mine, owned, credits):
    mine(["Author: Ann", f"{owned[0].givens} Dawn", owned[1].givens])
    path = str(tmp_path / "mine.txt")
    section = SudokuSection.model_construct(source=path, order="file", credits=credits)
    (settled,) = Importer(read_own_files([section], Job()), Past()).for_one_reader(section)
    bylines = [settled.byline_of(graded) for graded in settled.bank.pool]
    assert bylines == (["Dawn  ·  Ann", "Ann"] if credits else ["", ""])


def test_rate_reports_a_repeat_even_when_it_is_turned(cli, tmp_path, mine, owned):
    mine([owned[0].givens, owned[1].givens, owned[0].givens[::-1]])
    done = cli("rate", "mine.txt")
    assert "line 3: This puzzle repeats the one on line 1" in done.err
    assert (done.status, "1 repeat among them" in done.out) == (0, True)


def test_imported_puzzles_links_are_not_written_again_for_each_puzzle(build, cli, monkeypatch):
    options = "--type loop --size 5 --difficulty easy --count 12 --seed 1 --output own.json"
    cli("generate", *options.split())
    links, asked = family_named("loop").links, []
    write = links._link_for
    monkeypatch.setattr(links, "_link_for", lambda fields: asked.append(1) or write(fields))
    built = build("qr: true\npuzzles: [{from: own.json}]")
    assert all(puzzle["code"] for puzzle in built.puzzles)
    assert 12 <= len(asked) <= 5 * 12
