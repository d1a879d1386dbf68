"""One puzzle worked through for a projector, a step to a slide."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from publisher.layout.design import Design
from publisher.layout.placement import PlannedFile
from publisher.layout.slides import SIDE, SLIDES, enlarged, slide, slide_words
from publisher.logic.diagram import Scene, diagram, legend, scenes
from publisher.logic.model import Graded
from publisher.logic.section import LogicSection
from publisher.page.flow import Block
from publisher.page.values import Document, LazyPages, Page
from publisher.puzzles.section import Spot

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily


class Passage(NamedTuple):
    """A diagram and its words."""

    heading: str
    paragraphs: Sequence[str]
    scene: Scene


def passages(
    family: "LogicFamily[Any]", design: Design, title: str, graded: Graded, section: Any
) -> Iterator[Passage]:
    """Yield a puzzle with its rules, how to read the diagrams, each step, and the solution."""
    say, path, bare = design.say, scenes(family, graded), Scene(graded.puzzle, {})
    narrator, values = family.Narrator(graded.puzzle, say), dict[int, int]()
    yield Passage(title, [family.instructions(section, say)], bare)
    yield Passage(say("logic.step_by_step"), legend(family, path, say), bare)
    for number, scene in enumerate(path, 1):
        assert scene.step
        yield Passage(f"{number}. {narrator.title(scene.step)}", [narrator.told(scene.step)], scene)
        values.update(scene.step.placed)
    yield Passage(say("logic.solution"), [], Scene(graded.puzzle, values))


def slides(
    family: "LogicFamily[Any]", design: Design, title: str, graded: Callable[[], Graded], spot: Spot
) -> PlannedFile:
    """Plan the PDF of slides. Its pages are estimated, as the puzzle is not looked at yet."""
    assert isinstance(spot.section, LogicSection)

    def document() -> Document:
        large = enlarged(design)
        parts = [
            (passage.scene, words)
            for passage in passages(family, large, title, graded(), spot.section)
            for words in slide_words(large, passage.heading, passage.paragraphs)
        ]
        pages = LazyPages(len(parts), lambda at: _page(family, large, *parts[at]))
        return Document(SLIDES, pages, title, language=design.say.code)

    return PlannedFile(SLIDES, 3 + spot.section.grid.cells // 2, document, is_estimated=True)


def _page(family: "LogicFamily[Any]", design: Design, scene: Scene, words: Block) -> Page:
    picture, width, _ = diagram(family, design, scene, SIDE, SIDE)
    return slide(picture, width, words)
