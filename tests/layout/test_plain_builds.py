"""A book is bound again only when its contents run over more than a page."""

from helpers.readback import page_texts

from publisher.layout.binding import Binding


def test_a_book_with_one_page_of_contents_is_bound_once(build, monkeypatch):
    closed = []
    monkeypatch.setattr(Binding, "close", lambda binding: closed.append(binding))
    built = build("puzzles: {beginner: 1, easy: 1}")
    assert len(closed) == 1
    assert any("Contents" in text for text in page_texts(built.folder / "book.pdf"))


def test_contents_that_run_on_give_the_true_pages(build, cli):
    sections = "".join(
        f"- {{title: Part {at}, size: 6, difficulty: beginner, count: 1}}\n" for at in range(24)
    )
    built = build(f"page: {{size: a6}}\nshow: {{openers: false}}\npuzzles:\n{sections}")
    assert sum("CONTENTS" in text.upper() for text in page_texts(built.folder / "book.pdf")) > 1
    assert "No faults found" in cli("verify", built.folder).out
