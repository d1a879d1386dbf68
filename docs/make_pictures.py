"""Draws images/pictures.png, which shows every set of pictures, in colour and in black.

python docs/make_pictures.py
"""

from pathlib import Path

from publisher.base.units import Size
from publisher.config.assets.drawings import drawing_sets
from publisher.config.settings.book import Book
from publisher.layout.design import design_for
from publisher.layout.figures.symbols import drawn_symbol, picture_set
from publisher.page.values import Document, Item, Page, Press
from publisher.render.files import write_document

PITCH, LABEL = 40, 110


def draw(path: Path, dpi: int = 130) -> None:
    style, items = design_for(Book.model_construct()).text._replace(size=11), list[Item]()
    large = style._replace(size=0.8 * PITCH)
    for row, name in enumerate(drawing_sets()):
        y = (row + 0.5) * PITCH
        items += style.line(f"pictures/{name}", 6, y + 4)
        items += [
            drawn_symbol(symbol, large, LABEL + (at + 0.5) * PITCH, y, is_in_color=at < 9)
            for at, symbol in enumerate(2 * picture_set(name))
        ]
    page = Page(Size(LABEL + 18 * PITCH, len(drawing_sets()) * PITCH), items)
    with path.open("wb") as stream:
        write_document(Document(path.name, [page], press=Press(color=True), dpi=dpi), stream)


if __name__ == "__main__":
    draw(Path(__file__).parent / "images" / "pictures.png")
