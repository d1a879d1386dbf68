"""Each family that needs a table of sums has its own."""

from helpers.readback import page_texts


def test_a_book_of_killer_and_kakuro_has_a_table_for_each(build):
    kinds = ("type: killer, size: 6", "type: kakuro, size: 5", "type: kakuro, size: 6")
    sections = ", ".join(f"{{{kind}, difficulty: easy, count: 1}}" for kind in kinds)
    pages = page_texts(build(f"seed: 1\npuzzles: [{sections}]").folder / "book.pdf")
    assert sum("The ways to make each sum" in page for page in pages) == 2
    table = "".join(pages).replace("+", "")
    assert "12345" in table and "123456" not in table  # no run here has six cells
