"""The ready-made page that tells a buyer what may be done with the puzzles."""

from publisher.config.settings.compilation import Compilation
from publisher.layout.binding import Binding
from publisher.layout.due import headings
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.pictures import read_picture
from publisher.page.richtext import rich
from publisher.page.values import Box, Group, Image, Item, Path

_POINTS = {"may": ("print", "share", "keep"), "may_not": ("sell", "post", "claim")}


def add_terms(binding: Binding, config: Compilation, title: str, text: str | None) -> None:
    """Add the terms of use: the user's `text`, or else the usual terms, and the copyright."""
    design, width, body = binding.design, binding.measure, binding.body
    say, unit, voices = design.say, design.text.size, design.voices(design.text)
    blocks = [design.display(design.title, title, width)]
    if text:
        blocks += rich(voices, text, width, "left", 2 * unit)
    else:
        blocks += flow.paragraphs(design.text, say("terms.thanks"), width, design.align, unit)
        for group, points in _POINTS.items():
            blocks.append(_subheading(binding, say(f"terms.{group}")))
            lines = "\n".join(f"- {say(f'terms.{point}')}" for point in points)
            blocks += rich(voices, lines, width, "left", 0.6 * unit)
        blocks += flow.paragraphs(design.text, say("terms.others"), width, "left", 2 * unit)
    if config.logo:
        logo = read_picture(config.logo, config.place_of("logo"))
        box = Box(0, 0, 0.4 * width, 5 * unit).fitting(logo.width, logo.height)
        block = Block(box.height, [Image(logo, box._replace(left=0, top=0))], 2.5 * unit)
        blocks.append(design.aligned(block, box.width, width))
    notice = config.copyright or (config.author and say("book.copyright", holder=config.author))
    if notice:
        blocks += rich(design.voices(design.small), notice, width, design.align, 2.5 * unit)
    binding.expect(binding.next_page, headings(title))
    whole = flow.joined(blocks)
    if whole.height > body.height:
        binding.add_flow(blocks, title, width)
        return
    left, top = (body.width - width) / 2, 0.35 * (body.height - whole.height)
    binding.add(lambda body, _: [Group(whole.items, body.left + left, body.top + top)])


def _subheading(binding: Binding, words: str) -> Block:
    """Set a few words on a tinted bar."""
    design = binding.design
    style = design.bold._replace(size=1.15 * design.text.size)
    bar = Box(0, 0, binding.measure, 1.9 * style.size)
    items: list[Item] = [Path(shapes.rounded(bar, 5), design.wash)]
    items += style.line(words, 0.7 * style.size, 1.3 * style.size)
    return Block(bar.height, items, 2 * design.text.size)._replace(keep_with_next=True)
