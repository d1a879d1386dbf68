"""The reading matter around the puzzles, from the copyright page to the list of other titles."""

from publisher.config.assets.locale import Locale
from publisher.config.settings.book import Book
from publisher.layout.binding import Binding
from publisher.layout.book.extras.placer import Placer
from publisher.layout.book.ornaments import headline, headline_style, rule
from publisher.layout.design import Design
from publisher.layout.due import headings
from publisher.layout.words import edition_of, volume_of
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.richtext import rich
from publisher.page.values import Box, Group, Path


def chapter_heading(design: Design, title: str, width: float) -> list[Block]:
    """Set a chapter's heading, with the title page's rule or in a banner, and space round it."""
    look, unit = design.template.title_page, design.text.size
    padding = 0.7 * unit if look.panel == "solid" else 0
    style, room = headline_style(design, 1.3 * design.heading.size), width - 2 * padding
    style = style.fitted(title, room, 2, min(style.size, unit))
    style = style._replace(color=design.on_dark) if padding else style
    words = headline(design, style, style.balanced(title, room), room)
    if padding:
        box = Box(0, 0, width, words.height + 2 * padding)
        banner = Path(shapes.rectangle(box), design.dark)
        parts = [Block(box.height, [banner, Group(words.items, padding, padding)])]
    elif look.rule == "bar":
        parts = [rule(design, "bar", width, unit), words._replace(space_before=0.9 * unit)]
    else:
        parts = [words, rule(design, look.rule, width, 0.9 * unit, 0.7 * unit)]
    drop, space = (Block(height, [], 0, True) for height in (unit * design.scale, 1.2 * unit))
    return [drop, flow.joined(parts, keep_with_next=True), space]


def add_copyright(binding: Binding, config: Book, first_year: int | None) -> None:
    """Add the copyright page, whose words stand at its foot."""
    design, small, body = binding.design, binding.design.small, binding.body
    say, width = design.say, min(body.width, 34 * small.size)
    edition = edition_of(config.edition_statement, say)
    notice = "" if config.copyright else _notice(config, config.year or first_year, say)
    isbn = config.isbn and say("book.isbn", isbn=config.isbn)
    lines = [
        volume_of(config.series, config.volume, say),
        edition,
        config.copyright or notice,
        config.imprint and say("book.published_by", imprint=config.imprint),
        isbn,
        say("book.assurance"),
    ]
    text, name = "\n".join(filter(None, lines)), headline_style(design, 1.15 * design.text.size)
    blocks = [
        *flow.paragraphs(name, config.title, width, design.align),
        rule(design, design.template.title_page.rule, width, 0.7 * small.size, 0.7 * small.size),
        *rich(design.voices(small), text, width, design.align, small.size),
    ]
    pages = flow.paginate(blocks, body.height)
    if len(pages) == 1:
        binding.expect(binding.next_page, headings(notice, isbn))
    for page in pages:
        sunk = Block(body.height, [Group(page.items, 0, body.height - page.height)])
        binding.add_flow([sunk], None, width)


def _notice(config: Book, year: int | None, say: Locale) -> str:
    """Return the usual copyright notice, with whichever of its holder and year are known."""
    if holder := config.author or config.imprint:
        return say("book.copyright_in" if year else "book.copyright", holder=holder, year=year)
    return say("book.copyright_year", year=year) if year else ""


def add_dedication(binding: Binding, text: str) -> None:
    design, width, unit = binding.design, 0.8 * binding.measure, binding.design.text.size
    style = design.italic._replace(size=max(design.label.size, 1.25 * unit))
    blocks = rich(design.voices(style), text, width, design.align)
    short = min(width, 7 * unit)
    mark = rule(design, design.template.title_page.rule, short, 0.8 * unit, 1.4 * unit)
    mark = design.aligned(mark, short, width)
    drop = Block(0.25 * binding.body.height, [])
    if flow.joined([drop, *blocks, mark]).height <= binding.body.height:
        blocks = [*blocks, mark]
    binding.turn_to_recto()
    binding.add_flow([drop, *blocks], None, width)


def add_chapter(binding: Binding, title: str, text: str) -> None:
    design, width = binding.design, binding.measure
    binding.list_next(title)
    blocks = [
        *chapter_heading(design, title, width),
        *rich(design.voices(design.text), text, width),
    ]
    binding.add_flow(blocks, title, width)


def _add_also_by(binding: Binding, config: Book) -> None:
    design, width = binding.design, binding.measure
    title = design.say(
        "book.also_by" if config.author else "book.also_available", author=config.author
    )
    style = design.italic._replace(size=design.label.size)
    titles = flow.paragraphs(style, "\n".join(config.also_by), width, design.align)
    binding.add_flow([*chapter_heading(design, title, width), *titles], title, width)


def _add_other_volumes(binding: Binding, config: Book) -> None:
    design, width = binding.design, binding.measure
    title, unit = design.say("book.in_this_series"), design.text.size
    style = design.italic._replace(size=design.label.size)
    blocks = chapter_heading(design, title, width)
    if config.series:
        blocks.append(design.display(design.label, config.series, width))
    for number, name in config.other_volumes:
        volume = design.say("book.volume", number=number)
        head = flow.paragraphs(design.small, volume, width, design.align, 1.5 * unit)
        blocks.append(flow.joined([*head, *flow.paragraphs(style, name, width, design.align)]))
    binding.add_flow(blocks, title, width)


def add_back_matter(binding: Binding, config: Book, around: Placer) -> None:
    """Add the pages about the author and other books, with any extras that go next to them."""
    with around("about-the-author"):
        if text := config.about_the_author:
            add_chapter(binding, binding.design.say("book.about_the_author"), text)
    with around("also-by"):
        if config.other_volumes:
            _add_other_volumes(binding, config)
        if config.also_by:
            _add_also_by(binding, config)
