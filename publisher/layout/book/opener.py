"""The page that opens each part of a book."""

from publisher.layout.binding import Binding
from publisher.layout.due import headings
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Group
from publisher.puzzles.section import Section


def add_opener(
    binding: Binding, title: str, grade: str | None, detail: str, text: str, section: Section | None
) -> None:
    """Add the page that opens a part of the book, with its title, grade and text."""
    symbols = section.printed_symbols if section else ""
    design, width, unit = binding.design, binding.body.width, binding.design.text.size
    above = [design.display(design.title._replace(size=0.85 * design.title.size), title, width, 3)]
    if grade:
        meter = design.meter(grade, design.heading._replace(size=1.5 * unit))
        above.append(
            design.aligned(Block(meter.size.height, [meter], unit), meter.size.width, width)
        )
    measure = min(width, 27 * unit)
    note = flow.joined(flow.paragraphs(design.text, text, measure, design.align, 0.8 * unit))
    below = [
        *flow.paragraphs(design.bold, detail, width, design.align, 3 * unit),
        design.aligned(note, measure, width),
        *design.shape_key(symbols, width),
    ]
    if flow.joined(above + below).height > binding.body.height:
        words = flow.paragraphs(design.text, text, width, "left", unit)
        binding.add_flow([*above, *words, *design.shape_key(symbols, width)], title, width)
        return
    binding.expect(binding.next_page, headings(title, detail))
    block = flow.joined(above + below)
    drop = 0.36 * (binding.body.height - block.height)
    binding.add(lambda body, _: [Group(block.items, body.left, body.top + drop)])
