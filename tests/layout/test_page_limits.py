"""Books near a printer's limits gain or lose optional pages, so that they can be bound."""

import pytest

KDP = "printer: kdp\nseed: 1\nauthor: A\n"
ONE_A_PAGE = "page: {puzzles_per_page: 1}\n"


def three_parts(count):
    return f"puzzles: {{easy: {count}, medium: {count}, hard: {count}}}\n"


# Each is the thinnest book of its kind that an earlier version accepted.
@pytest.mark.parametrize(
    "config",
    [
        ONE_A_PAGE + "puzzles: {easy: 14}",
        ONE_A_PAGE + three_parts(4),
        "template: large-print\nhints: true\npuzzles: {easy: 10}",
        "template: compact\n" + three_parts(25),
    ],
)
def test_a_thin_book_reaches_the_least_pages(plan, config):
    assert plan(KDP + config)["Pages"].startswith("24,")


def test_the_plan_counts_pages_for_notes_only_if_they_are_needed(plan):
    assert "for notes" in plan(KDP + ONE_A_PAGE + "puzzles: {easy: 12}")["Pages"]
    assert "for notes" not in plan(KDP + ONE_A_PAGE + "puzzles: {easy: 20}")["Pages"]


@pytest.mark.thorough
def test_a_thick_book_loses_its_pages_of_art(plan):
    assert plan(KDP + ONE_A_PAGE + three_parts(179))["Pages"].startswith("590,")
