"""An editor's column: it runs on, answers its own last issue, and what has gone out stays."""

import shutil
from pathlib import Path

import pytest
from helpers.desk import EASY, MEDIUM, REFUSED, Made, column, jan, shows, week
from helpers.readback import page_texts

PAPERS = "{post: {}, weekly: {weekdays: 'mon, tue'}}"


def number_on(built, day, within=""):
    (text,) = page_texts(built.folder / within / f"{jan(day)}.pdf")
    return int(text.partition("No. ")[2].split()[0])


@pytest.mark.parametrize(
    ("name", "options"), [("it", []), ("it", ["--out", "next"]), ("next", []), ("it", ["--fresh"])]
)
@pytest.mark.parametrize("settings", [{}, {"seed": 1, "first_number": 1}])
def test_a_column_runs_on(make, name, options, settings):
    first = make(column(**settings))
    second = make(column(7, **settings), *options, name=name)
    assert second.numbers() == [4, 5, 6] and number_on(second, 7) == 4
    assert second.answers(7, first)
    assert not first.puzzles & second.puzzles
    assert not second.send_again


def test_a_column_goes_on_through_its_file_of_puzzles(make, cli):
    bank = cli("generate", "--difficulty", "easy", "--count", 6, "--size", 6, "--jobs", 1).out
    Path("bank.txt").write_text(bank, encoding="utf-8")
    schedule = week().replace(EASY, "{from: bank.txt}")
    first, second = (make(column(start, schedule=schedule)) for start in (4, 7))
    assert first.givens() + second.givens() == [line.split()[0] for line in bank.splitlines()]
    assert make(column(schedule=schedule)).files == first.files
    assert "run out" in make(column(10, schedule=schedule), status=REFUSED).err


def test_a_column_runs_on_after_its_files_are_deleted(make):
    first = make(column())
    shutil.rmtree("output")
    assert make(column(7)).answers(7, first)


def test_dates_that_overlap_keep_their_puzzles_and_numbers(make):
    first, second = make(column()), make(column(6))
    assert second.numbers() == [3, 4, 5]
    assert second.files[f"{jan(6)}.pdf"] == first.files[f"{jan(6)}.pdf"]


LOSSES = {"missing": Path.unlink, "empty": lambda path: path.write_bytes(b"")}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_ledger_is_restored_from_the_folder(make, loss):
    first, second = make(column()), make(column(7))
    LOSSES[loss](Path("publisher.ledger"))
    third = make(column(10))
    assert third.numbers() == [7, 8, 9] and third.answers(10, second)
    assert make(column()).files == first.files


@pytest.mark.parametrize("folders", [("jan", "feb"), ("months/jan", "months/feb"), (None, None)])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_ledger_stops_a_month_in_a_new_folder(make, follow, loss, folders):
    one, two = (["--out", folder] if folder else [] for folder in folders)
    first = make(column(), *one, name="jan")
    LOSSES[loss](Path("publisher.ledger"))
    follow(make(column(7), *two, name="feb", status=REFUSED).err, "To run on")
    second = make(column(7), *two, name="feb")
    assert second.numbers() == [4, 5, 6] and second.answers(7, first)


def test_an_old_copy_of_the_ledger_learns_the_month_that_it_lacks(make):
    make(column())
    old = Path("publisher.ledger").read_bytes()
    make(column(7))
    third = make(column(10))
    Path("publisher.ledger").write_bytes(old)
    fourth = make(column(13))
    assert fourth.numbers() == [10, 11, 12] and fourth.answers(13, third)


def test_an_old_copy_of_the_ledger_does_not_skip_a_month_in_another_folder(make, cli):
    make(column(), "--out", "jan")
    old = Path("publisher.ledger").read_bytes()
    make(column(7), "--out", "feb")
    Path("publisher.ledger").write_bytes(old)
    Path("it.yaml").write_text(column(10), encoding="utf-8")
    ran = cli("build", "it.yaml", "--out", "mar", "--jobs", 1)
    assert ran.status == REFUSED or Made(Path("mar")).numbers() == [7, 8, 9]


def test_two_starter_columns_in_one_folder_never_share_a_chain(cli):
    for name in ("one", "two"):
        assert cli("init", "column", f"{name}.yaml").status == 0
        path = Path(f"{name}.yaml")
        kept = path.read_text(encoding="utf-8").partition("\nschedule:")[0].splitlines()
        kept = [line for line in kept if not line.startswith(("start:", "days:", "formats:"))]
        path.write_text("\n".join(kept) + "\n" + column(title=None, kind=None), encoding="utf-8")
    assert cli("build", "one.yaml", "--jobs", 1).status == 0
    first = Made(Path("output/one"))
    assert cli("build", "two.yaml", "--jobs", 1).status in (0, REFUSED)
    assert not Made(Path("output/two")).puzzles & first.puzzles
    path = Path("one.yaml")
    path.write_text(path.read_text(encoding="utf-8").replace(jan(4), jan(7)), encoding="utf-8")
    assert cli("build", "one.yaml", "--jobs", 1).status == 0
    assert Made(first.folder).answers(7, first)


@pytest.mark.parametrize("change", [{}, {"credit": "The Echo"}, {"start": 5}, {"title": "DAILY"}])
def test_a_copy_of_a_column_on_the_same_dates_stops(make, change):
    make(column())
    assert "series:" in make(column(**change), name="copy", status=REFUSED).err


@pytest.mark.parametrize("change", [{"title": "Evening"}, {"series": "The Echo"}])
@pytest.mark.parametrize("seed", [None, 2])
def test_two_papers_each_have_their_own_chain(make, change, seed):
    post, echo = make(column(seed=seed)), make(column(days=2, seed=seed, **change), name="echo")
    assert not post.puzzles & echo.puzzles
    later = make(column(7, seed=seed)), make(column(6, seed=seed, **change), name="echo")
    assert later[0].answers(7, post) and later[0].numbers() == [4, 5, 6]
    assert later[1].answers(6, echo) and later[1].numbers() == [3, 4, 5]


def test_a_copy_with_a_seed_that_is_built_and_then_retitled_leaves_the_first_alone(make):
    post = make(column(seed=2))
    make(column(seed=2), name="echo")
    echo = make(column(seed=2, title="Evening"), name="echo")
    assert make(column(7, seed=2)).answers(7, post)
    assert not echo.puzzles & post.puzzles


def test_a_retitled_month_runs_on_under_its_new_title(make):
    first = make(column(title="Dialy"))
    assert make(column()).givens() == first.givens()
    assert make(column(7)).answers(7, first)


def test_each_edition_answers_its_own_last_issue(make):
    first, second = (make(column(start, 7, editions=PAPERS)) for start in (4, 11))
    assert second.answers(11, first, "post") and second.answers(11, first, "weekly")
    assert first.entries("post")[-1]["date"] != first.entries("weekly")[-1]["date"]


@pytest.mark.parametrize("editions", [None, PAPERS])
def test_each_month_in_one_folder_can_be_had_whole(make, cli, editions):
    months = [make(column(start, 2, editions=editions)) for start in (4, 11, 18)]
    assert all(month.is_kept_whole() for month in months[:-1])
    assert not any(jan(4) in name or jan(11) in name for name in months[-1].files)
    listed = cli("history", "it.yaml").out
    assert all(f"{jan(start)} to {jan(start + 1)}" in listed for start in (4, 11, 18))
    assert make(column(4, 2, editions=editions)).files == months[0].files
    assert months[-1].is_kept_whole()


@pytest.mark.parametrize(
    "change",
    [
        {"holidays": f"[{jan(6)}]"},
        {"schedule": week(**{jan(6): "none"})},
        {"schedule": week(wednesday="none")},
    ],
)
def test_a_holiday_moves_no_number_and_one_day_is_sent_again(make, change):
    before, after = make(column(days=6)), make(column(days=6, **change))
    assert after.numbers() == [1, 2, 4, 5, 6] and number_on(after, 9) == 6
    assert {name for name in after.send_again if name.startswith("2027")} == {f"{jan(7)}.pdf"}
    assert shows(after.folder / f"{jan(7)}.pdf", before.by("date", "solution")[jan(5)])
    assert f"{jan(6)}.pdf" not in after.files
    assert make(column(days=6)).files == before.files


@pytest.mark.parametrize(("day", "numbers"), [(4, [2, 3]), (6, [1, 2])])
def test_a_holiday_at_either_end_moves_no_number_of_the_next_month(make, day, numbers):
    make(column(), name="jan")
    later = make(column(7), name="feb")
    assert make(column(holidays=f"[{jan(day)}]"), name="jan").numbers() == numbers
    assert make(column(7), name="feb").numbers() == later.numbers()


def test_a_holiday_taken_away_moves_no_number_and_repeats_none(make):
    before = make(column(days=4, holidays=f"[{jan(5)}]")).by("date", "number")
    after = make(column(days=4))
    assert before.items() <= after.by("date", "number").items()
    assert len(set(after.numbers())) == 4 and "--renumber" in after.err
    assert make(column(days=4), "--renumber").numbers() == [1, 2, 3, 4]


def test_a_second_puzzle_on_one_day_moves_no_number(make):
    before = make(column()).by("givens", "number")
    after = make(column(schedule=week(tuesday=f"[{EASY}, {EASY}]")))
    assert before.items() <= after.by("givens", "number").items()


def test_renumber_closes_the_gaps_and_lists_what_must_be_sent_again(make):
    make(column(days=5))
    text = column(days=5, holidays=f"[{jan(6)}]")
    gapped, closed = make(text), make(text, "--renumber")
    assert closed.numbers() == [1, 2, 3, 4] and number_on(closed, 8) == 4
    assert closed.givens() == gapped.givens()
    assert closed.send_again == closed.changed_since(gapped) >= {f"{jan(7)}.pdf", f"{jan(8)}.pdf"}
    assert gapped.is_kept_whole()
    assert make(text).files == closed.files
    assert make(column(9)).numbers() == [5, 6, 7]


def test_renumber_closes_a_gap_on_the_first_day(make):
    make(column(first_number=100))
    text = column(first_number=100, holidays=f"[{jan(4)}]")
    assert make(text).numbers() == [101, 102]
    assert make(text, "--renumber").numbers() == [100, 101]


def test_renumber_goes_from_month_to_month(make):
    make(column(), name="jan")
    make(column(7), name="feb")
    assert "feb" in make(column(holidays=f"[{jan(5)}]"), "--renumber", name="jan").err
    assert make(column(7), name="feb").numbers() == [4, 5, 6]
    assert make(column(7), "--renumber", name="feb").numbers() == [3, 4, 5]


def test_renumber_is_for_columns(make):
    assert "column" in make("puzzles: {easy: 1}", "--renumber", status=REFUSED).err


@pytest.mark.parametrize(
    ("change", "options"),
    [
        ({"schedule": week(tuesday=MEDIUM)}, []),
        ({"schedule": week(tuesday="{size: 4, difficulty: easy}")}, []),
        ({"schedule": week(tuesday="{size: 6, variant: jigsaw, difficulty: easy}")}, []),
        ({"schedule": week(tuesday=f"[{MEDIUM}, {EASY}]")}, []),
        ({"schedule": week(tuesday="none")}, []),
        ({}, ["--fresh"]),
        ({"seed": 8}, []),
    ],
)
def test_a_day_before_today_stays(make, today, change, options):
    before = make(column(5, 8))
    today(jan(7))
    after = make(column(5, 8, **change), *options)
    for day in (5, 6):
        assert after.files[f"{jan(day)}.pdf"] == before.files[f"{jan(day)}.pdf"]
    assert before.by("date")[jan(12)] not in after.puzzles
    assert shows(after.folder / f"{jan(7)}.pdf", before.by("date", "solution")[jan(6)])
    assert make(column(5, 8, **change)).files == after.files


def test_todays_puzzle_can_still_change(make, today):
    make(column())
    today(jan(5))
    assert make(column(schedule=week(tuesday=MEDIUM))).by("date", "difficulty")[jan(5)] == "medium"


def test_a_past_day_changes_when_replace_names_it(make, today):
    before = make(column())
    today(jan(20))
    text = column(schedule=week(monday=MEDIUM, tuesday=MEDIUM))
    assert make(text).files == before.files
    after = make(text, "--replace", jan(5))
    assert [*after.by("date", "difficulty").values()] == ["easy", "medium", "easy"]
    assert after.numbers() == [1, 2, 3]
    assert make(text).files == after.files


def test_a_weekday_that_is_added_gets_no_issues_in_the_past(make, today):
    before = make(column(5, 8, schedule=week(tuesday="none")))
    today(jan(8))
    after = make(column(5, 8))
    assert after.by("date").keys() - before.by("date").keys() == {jan(12)}


def test_dates_in_the_past_can_be_built_for_the_first_time(make, today):
    today(jan(20))
    assert make(column()).numbers() == [1, 2, 3]
    assert make(column(days=4)).numbers() == [1, 2, 3, 4]


def test_days_that_are_cut_are_moved_aside_with_the_rejected_answer(make, cli):
    five = make(column(days=5))
    make(column())
    three = make(column(), "--replace", jan(6))
    rejected = five.by("date", "solution")[jan(6)]
    assert not any(shows(path, rejected) for path in three.folder.glob("*.pdf"))
    assert not {f"{jan(7)}.pdf", f"{jan(8)}.pdf"} & three.files.keys()
    assert five.is_kept_whole()
    assert cli("verify", three.folder).status == 0
    again = make(column(days=5))
    assert again.givens() == three.givens() + five.givens()[3:]
    assert again.answers(7, three)


def test_a_month_can_be_cut_and_corrected_at_once(make):
    make(column(days=5))
    three = make(column(), "--replace", jan(6))
    assert f"{jan(7)}.pdf" not in three.files
    following = make(column(7))
    assert following.answers(7, three) and following.numbers() == [4, 5, 6]


def test_a_format_that_is_no_longer_made_is_moved_aside(make):
    before, after = make(column(formats="[pdf, svg]")), make(column())
    assert not list(after.folder.glob("*.svg"))
    kept = next(after.folder.glob(f"earlier/*/{jan(4)}.svg"))
    assert kept.read_bytes() == before.files[kept.name]
