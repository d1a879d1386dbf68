"""A self-publisher's books: no puzzle is in two, and an ISBN is on one."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import pytest
from helpers.desk import INPUTS, REFUSED, Made, book, sheets, some
from helpers.readback import page_texts

ISBNS = "978-0-306-40615-7", "978-1-86197-271-2", "978-3-16-148410-0"
A, B, C = (f"{{subtitle: {name}}}" for name in ("Spring", "Summer", "Autumn"))


def listed(*items):
    return f"[{', '.join(items)}]"


def for_sale(**settings):
    return book(**{"printer": "lulu", "binding": "coil", "page": "{size: 6x9}", **settings})


@pytest.mark.parametrize(
    "change",
    [
        {"title": "Sunny Days"},
        {"subtitle": "Book Two"},
        {"author": "Ada Quill"},
        {"title": "Sunny Days", "volumes": listed(A, B)},
        {"title": "Sunny Days", "puzzles": some(3)},
    ],
)
def test_a_changed_copy_of_a_config_with_a_seed_shares_no_puzzle(make, change):
    first, second = make(book(seed=1)), make(book(seed=1, **change), name="copy")
    assert not first.puzzles & second.puzzles
    assert make(book(seed=1)).files == first.files
    assert make(book(seed=1, **change), name="copy").files == second.files


def test_a_copy_that_is_built_before_it_is_retitled_shares_no_puzzle_in_the_end(make):
    first = make(book(seed=1))
    make(book(seed=1), name="copy")
    assert not make(book(seed=1, title="Sunny Days"), name="copy").puzzles & first.puzzles


def test_a_retitled_config_with_a_seed_shares_no_puzzle_in_another_folder(make):
    first = make(book(seed=1), "--out", "one")
    assert not make(book(seed=1, title="Sunny Days"), "--out", "two").puzzles & first.puzzles


def test_the_same_config_and_seed_give_the_same_bytes_in_a_second_folder(make):
    assert make(book(seed=1), "--out", "one").files == make(book(seed=1), "--out", "two").files


def test_a_config_with_no_seed_gives_new_puzzles_in_a_second_folder(make):
    assert not make(book(), "--out", "one").puzzles & make(book(), "--out", "two").puzzles


def test_a_corrected_title_keeps_the_puzzles(make):
    assert make(book(title="Rany Days")).givens() == make(book()).givens()


def test_another_config_is_stopped_at_a_books_folder(make):
    first = make(book())
    second = make(book(title="Other"), "--out", first.folder, name="other", status=REFUSED)
    assert second.files == first.files


def test_two_books_of_100_small_puzzles_share_none(make):
    first = make(book(puzzles=some(100, size=4)))
    second = make(book(puzzles=some(100, size=4), title="Sunny Days"), name="other")
    assert len(first.puzzles | second.puzzles) == 200


def test_books_stop_when_the_puzzles_run_out(make, cli):
    Path("bank.txt").write_text(
        cli("generate", "--difficulty", "easy", "--count", 3, "--size", 4, "--jobs", 1).out,
        encoding="utf-8",
    )
    puzzles = "[{from: bank.txt, count: 2}]"
    make(book(puzzles=puzzles))
    assert (
        "bank.txt with 1"
        in make(book(puzzles=puzzles, title="Two"), name="two", status=REFUSED).err
    )


@pytest.mark.parametrize("seed", [None, 4])
@pytest.mark.parametrize("editions", [None, "{a: {}, b: {page: {size: a4}}}"])
def test_adding_volumes_and_removing_them_keeps_volume_1(make, seed, editions):
    single = make(book(seed=seed, editions=editions))
    series = make(book(seed=seed, editions=editions, volumes=listed(A, B)))
    assert set(series.givens("volume-1/a" if editions else "volume-1")) == single.puzzles
    assert make(book(seed=seed, editions=editions)).files == single.files
    assert series.is_kept_whole()
    assert not list(single.folder.glob("volume-*"))
    assert make(book(seed=seed, editions=editions, volumes=listed(A, B))).files == series.files


def test_a_series_cut_to_one_book_keeps_volume_1(make):
    assert make(book(volumes=listed(A, B))).givens("volume-1") == make(book()).givens()


def test_a_series_cut_to_its_second_book_keeps_that_ones_puzzles(make):
    series = make(book(volumes=listed(A, B)))
    assert make(book(subtitle="Summer", volume=2)).givens() == series.givens("volume-2")


def test_a_removed_volume_is_moved_aside_and_can_come_back(make):
    three, two = make(book(volumes=listed(A, B, C))), make(book(volumes=listed(A, B)))
    assert not (two.folder / "volume-3").exists()
    assert three.is_kept_whole()
    assert make(book(volumes=listed(A, B, C))).files == three.files


def test_a_new_volume_in_the_place_of_a_removed_one_has_new_puzzles(make):
    first = make(book(volumes=listed(A, B)))
    make(book(volumes=listed(A)))
    assert not set(make(book(volumes=listed(A, C))).givens("volume-2")) & first.puzzles


def test_a_removed_edition_is_moved_aside(make):
    both = make(book(editions="{a: {}, b: {page: {size: a4}}}"))
    one = make(book(editions="{a: {}}"))
    assert not (one.folder / "b").exists()
    assert both.is_kept_whole()
    assert one.puzzles == both.puzzles


@pytest.mark.parametrize("volumes", [(A, C), (B, C), (B, A, C), ("{subtitle: New}", A, B, C)])
def test_titled_volumes_do_not_slide_onto_other_puzzles(make, volumes):
    before = make(book(volumes=listed(A, B, C)))
    assert make(book(volumes=listed(*volumes)), status=REFUSED).files == before.files


def with_isbns(*which, more=""):
    return listed(*(f"{{isbn: {ISBNS[at]}{more if at == 2 else ''}}}" for at in which))


@pytest.mark.parametrize("which", [(0, 2), (1, 2), (1, 0, 2)])
def test_an_isbn_does_not_slide_onto_other_puzzles(make, which):
    before = make(book(volumes=with_isbns(0, 1, 2)))
    stopped = make(book(volumes=with_isbns(*which)), status=REFUSED)
    assert "ISBN" in stopped.err
    assert stopped.files == before.files


def test_the_third_volume_keeps_its_isbn_and_puzzles_by_stating_its_number(make):
    before = make(for_sale(volumes=with_isbns(0, 1, 2)))
    assert "volume: 3" in make(for_sale(volumes=with_isbns(0, 2)), status=REFUSED).err
    after = make(for_sale(volumes=with_isbns(0, 2, more=", volume: 3")))
    assert after.givens("volume-3") == before.givens("volume-3")
    assert ISBNS[2] in " ".join(page_texts(next(after.folder.glob("volume-3/[ib]*.pdf"))))
    assert not (after.folder / "volume-2").exists()


@pytest.mark.parametrize("before", [None, listed(A)])
@pytest.mark.parametrize("options", [["--fresh"], ["--seed", 9]])
def test_adding_a_volume_with_new_puzzles_stops_and_says_what_it_would_replace(
    make, before, options
):
    first = make(book(volumes=before))
    stopped = make(book(volumes=listed(A, B)), *options, status=REFUSED)
    assert "replace every puzzle of volume-1" in stopped.err
    assert stopped.files == first.files
    assert set(make(book(volumes=listed(A, B))).givens("volume-1")) == first.puzzles


def test_adding_a_week_with_fresh_stops_too(make):
    make(sheets(weeks=2))
    assert "week-01" in make(sheets(weeks=3), "--fresh", status=REFUSED).err


@pytest.mark.parametrize(
    "settings",
    [
        {"editions": "{soft: {binding: paperback}, hard: {binding: hardcover}}", "count": 40},
        {"editions": "{small: {}, large: {page: {size: 8.5x11}}}"},
        {"volumes": listed(A, B)},
    ],
)
def test_one_isbn_is_refused_on_two_books_of_a_config(make, settings):
    stopped = make(for_sale(isbn=ISBNS[0], **settings), status=REFUSED)
    assert "ISBN" in stopped.err and not stopped.files


@pytest.mark.parametrize("isbn", [ISBNS[0], "9780306406157", "0-306-40615-2"])
def test_one_isbn_is_refused_on_two_configs_however_it_is_typed(make, isbn):
    make(for_sale(isbn=ISBNS[0]))
    stopped = make(for_sale(isbn=isbn, title="Sunny Days"), name="other", status=REFUSED)
    assert "Rainy Days" in stopped.err and not stopped.files


def test_an_isbn_stays_taken_after_its_folder_is_deleted_until_it_is_withdrawn(make, follow):
    make(for_sale(isbn=ISBNS[0]))
    shutil.rmtree("output")
    other = for_sale(isbn=ISBNS[0], title="Sunny Days")
    follow(make(other, name="other", status=REFUSED).err, "never went out")
    make(other, name="other")


def test_an_isbn_is_refused_on_new_puzzles_in_a_second_folder(make):
    make(for_sale(isbn=ISBNS[0]), "--out", "one")
    make(for_sale(isbn=ISBNS[0]), "--out", "two", status=REFUSED)


def test_an_isbn_is_refused_in_a_second_trim_with_the_same_seed(make):
    make(for_sale(isbn=ISBNS[0], seed=1), "--out", "one")
    make(for_sale(isbn=ISBNS[0], seed=1, page="{size: 8.5x11}"), "--out", "two", status=REFUSED)


def test_an_isbn_is_refused_on_the_next_book_made_in_the_same_folder(make):
    make(for_sale(isbn=ISBNS[0]))
    make(for_sale(isbn=ISBNS[0], title="Sunny Days"), "--fresh", status=REFUSED)


def test_an_isbn_stays_taken_when_its_folder_goes_on_to_the_next_book(make):
    make(for_sale(isbn=ISBNS[0]))
    make(for_sale(isbn=ISBNS[1], title="Sunny Days"), "--fresh")
    make(for_sale(isbn=ISBNS[0], title="Windy Days"), name="third", status=REFUSED)


def test_a_mistyped_isbn_is_free_again_once_it_is_corrected(make):
    make(for_sale(isbn=ISBNS[0]))
    make(for_sale(isbn=ISBNS[1]))
    make(for_sale(isbn=ISBNS[0], title="Sunny Days"), name="other")


def test_a_home_edition_does_not_count_for_an_isbn(make):
    editions = "{shop: {printer: lulu, binding: coil, page: {size: 6x9}}, home: {}}"
    make(book(isbn=ISBNS[0], editions=editions))


class Killed(BaseException):
    pass


@pytest.mark.parametrize("moves", [0, 1, 2, 4, 5, 7, 8])
def test_a_fresh_series_killed_among_its_moves_leaves_one_publication(
    make, cli, monkeypatch, moves
):
    text, left, replace = book(1, volumes=listed(A, B)), iter(range(moves)), Path.replace
    first = make(text)

    def move_or_die(path, target):
        if next(left, None) is None:
            raise Killed
        return replace(path, target)

    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr(Path, "replace", move_or_die)
        make(text, "--fresh")
        pytest.fail("It was not killed.")
    after = make(text)
    assert after.files == first.files or (
        first.is_kept_whole() and not after.puzzles & first.puzzles
    )
    assert cli("history", "it.yaml").out.count("(current)") == 1
    assert cli("ledger", "list", "publisher.ledger").out.count("printed") <= 2
    assert cli("verify", after.folder).status == 0
    assert make(text).files == after.files
    assert make(text, "--restore", 1).files == first.files


OVER_THE_LIMIT = {
    "term": (INPUTS / "term-over-limit.yaml").read_text(encoding="utf-8"),
    "volumes": (INPUTS / "volumes-over-limit.yaml").read_text(encoding="utf-8"),
    "one-volume-large": "puzzles: {easy: 2}\nvolumes: [{}, {puzzles: {easy: 99999}}]",
    "listed-weeks": sheets(5, students=5000, weeks="[{weeks: 3}, {weeks: 3}]"),
    "dated-books": "start: 2027-01-01\ndays: 3660\nvolumes: [" + "{}, " * 30 + "]",
}


@pytest.mark.parametrize("command", ["build", "plan"])
@pytest.mark.parametrize("name", OVER_THE_LIMIT)
def test_the_limit_is_for_all_the_parts_together(cli, monkeypatch, name, command):
    def lay_out(*_):
        pytest.fail("It went on to order the puzzles.")

    monkeypatch.setattr("publisher.building.preparing.Prepared.lay_out", lay_out)
    Path("it.yaml").write_text(OVER_THE_LIMIT[name], encoding="utf-8")
    started = time.process_time()
    ran = cli(command, "it.yaml")
    assert ran.status == REFUSED and "100,000" in ran.err
    assert time.process_time() - started < 2
    assert not Made(Path("output")).files
