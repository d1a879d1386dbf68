"""The list of files to send again is whole and true, and lasts until the next change."""

import shutil

import pytest
from helpers.desk import SEND, STALE, book, column, jan, listed_under, sheets

PAPERS = "{post: {}, echo: {width: 70mm}}"


def days_in(names):
    return {name for name in names if "2027" in name}


def test_it_is_not_cut_off(make):
    before, after = make(column(days=12)), make(column(days=12, credit="The Post"))
    assert after.send_again == after.changed_since(before)
    assert len(days_in(after.send_again)) == 12


@pytest.mark.parametrize(
    ("text", "which"),
    [
        (column(formats="[pdf, svg]", separate="true"), jan(5)),
        (column(editions=PAPERS), jan(5)),
        (book(volumes="[{subtitle: A}, {subtitle: B}]"), "2/1"),
        (sheets(weeks=2), "week-02/Ada"),
    ],
    ids=["formats", "editions", "volumes", "weeks"],
)
def test_it_is_what_changed_and_lasts(make, cli, text, which):
    before = make(text)
    assert not before.send_again and not make(text).send_again
    after = make(text, "--replace", which)
    assert after.send_again == after.changed_since(before) != set()
    assert make(text).send_again == after.send_again
    assert listed_under(SEND, cli("history", "it.yaml").out) == after.send_again


def test_the_next_change_starts_another_list(make):
    make(column(days=6))
    before = make(column(days=6), "--replace", jan(4))
    after = make(column(days=6), "--replace", jan(8))
    assert after.send_again == after.changed_since(before)


def test_it_is_given_when_a_later_month_exists(make):
    before = make(column(), name="jan")
    make(column(7), name="feb")
    after = make(column(), "--replace", jan(4), name="jan")
    assert after.send_again == after.changed_since(before)
    assert not after.stale


@pytest.mark.parametrize("later", ["it", "next"])
@pytest.mark.parametrize("editions", [None, PAPERS])
def test_a_months_last_day_outdates_the_next_months_first(make, cli, later, editions):
    text, following = column(editions=editions), column(7, editions=editions)
    first, second = make(text), make(following, name=later)
    corrected = make(text, "--replace", jan(6))
    assert corrected.send_again == corrected.changed_since(first)
    folders = ("post/", "echo/") if editions else ("",)
    assert corrected.stale == {f"{folder}{jan(7)}.pdf" for folder in folders}
    assert listed_under(STALE, cli("history", "it.yaml").out) == corrected.stale
    rebuilt = make(following, name=later)
    assert rebuilt.send_again == rebuilt.changed_since(second)
    assert days_in(rebuilt.send_again) == corrected.stale
    assert rebuilt.answers(7, corrected, folders[0].rstrip("/"))
    assert not make(text).stale


def test_a_holiday_on_a_months_last_day_outdates_the_next_months_first(make):
    make(column(), name="jan")
    make(column(7), name="feb")
    assert make(column(holidays=f"[{jan(6)}]"), name="jan").stale == {f"{jan(7)}.pdf"}


def test_it_lasts_while_another_month_is_built(make):
    make(column())
    corrected = make(column(), "--replace", jan(4))
    make(column(7))
    assert make(column()).send_again == corrected.send_again


@pytest.mark.parametrize("before", [None, "{post: {}}"])
@pytest.mark.parametrize("config", [column, book])
def test_a_new_edition_has_nothing_to_send_again(make, config, before):
    make(config(editions=before))
    assert not make(config(editions="{post: {}, blatt: {language: de}}")).send_again


def test_it_lasts_when_an_edition_is_added(make):
    make(column(editions="{post: {}}"))
    corrected = make(column(editions="{post: {}}"), "--replace", jan(5))
    assert make(column(editions=PAPERS)).send_again == corrected.send_again


def test_a_correction_made_as_editions_are_added_names_only_what_changed(make):
    make(column(days=5))
    after = make(column(days=5, editions="{post: {}}"), "--replace", jan(5))
    assert days_in(after.send_again) == {f"post/{jan(5)}.pdf", f"post/{jan(6)}.pdf"}


def test_a_change_to_one_edition_names_only_its_files(make):
    before = make(column(editions=PAPERS))
    after = make(column(editions=PAPERS.replace("70mm", "75mm")))
    assert after.send_again == after.changed_since(before)
    assert all(name.startswith("echo/") for name in after.send_again)


def test_a_longer_month_names_no_day_that_is_unchanged(make):
    before, after = make(column()), make(column(days=5))
    assert not days_in(after.send_again) & before.files.keys()


def test_it_is_true_after_the_folder_is_deleted(make):
    before = make(column(days=5))
    shutil.rmtree("output")
    after = make(column(days=5), "--replace", jan(5))
    assert after.send_again == after.changed_since(before)


def test_a_restored_printing_lists_what_differs_from_the_last(make):
    make(column(days=5))
    corrected = make(column(days=5), "--replace", jan(5))
    restored = make(column(days=5), "--restore", 1)
    assert restored.send_again == restored.changed_since(corrected)


def test_next_weeks_sheets_are_not_sent_again(make):
    make(sheets())
    assert not make(sheets(start="2027-01-15")).send_again


@pytest.mark.parametrize("start", [None, "2027-01-08"])
def test_new_puzzles_correct_sheets_only_if_they_have_a_date(make, start):
    make(sheets(start=start, seed=1))
    after = make(sheets(start=start, seed=2))
    assert bool(after.send_again) == ("This drops" in after.err) == bool(start)
    assert make(sheets(2, start=start, seed=2)).send_again


def test_a_day_that_comes_back_is_sent_again(make):
    make(column())
    make(column(holidays=f"[{jan(5)}]"))
    assert f"{jan(5)}.pdf" in make(column()).send_again


def test_a_month_whose_first_answer_changes_is_another_printing(make, cli):
    make(column())
    sent = make(column(7))
    make(column(), "--replace", jan(6))
    make(column(7))
    assert "with another answer on the first day" in cli("history", "it.yaml").out
    assert sent.is_kept_whole()


@pytest.mark.parametrize(
    ("before", "after", "was", "now"),
    [
        (PAPERS, PAPERS.replace("post", "times"), "post/", "times/"),
        (None, PAPERS, "", "post/"),
    ],
    ids=["renamed", "named"],
)
def test_it_follows_an_edition_to_its_new_name(make, before, after, was, now):
    make(column(editions=before))
    corrected = make(column(editions=before), "--replace", jan(5)).send_again
    assert f"{was}{jan(5)}.pdf" in corrected
    assert make(column(editions=after)).send_again == {n.replace(was, now, 1) for n in corrected}


def test_an_edition_that_is_renamed_and_changed_at_once_is_sent_again(make):
    make(column(editions=PAPERS))
    after = make(column(editions=PAPERS.replace("post", "times"), credit="By Ann"))
    assert {f"times/{jan(4)}.pdf", f"echo/{jan(4)}.pdf"} <= after.send_again


def test_a_corrected_name_is_described_as_one(make, cli):
    make(sheets(students="[Ada, Jon Smyth]"))
    make(sheets(students="[Ada, John Smith]"))
    history = " ".join(cli("history", "it.yaml").out.lower().split())
    assert "renamed jon smyth to john smith" in history and "moved" not in history
