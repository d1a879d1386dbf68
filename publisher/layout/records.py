"""What the manifest records of every kind of publication, for `verify` to check the files by."""

from publisher.base.resources import TEMPLATES
from publisher.base.textfile import as_text
from publisher.config.assets.inherit import locate
from publisher.config.assets.printer import PAPERBACK
from publisher.config.orders import Orders
from publisher.config.settings.publication import Publication
from publisher.layout.design import Design
from publisher.layout.words import answers_on
from publisher.puzzles.grades import GRADES
from publisher.puzzles.registry import family_names, kind_names


def print_record(config: Publication, design: Design) -> dict[str, object]:
    """Return the printer, paper and sizes that the files are checked against."""
    profile = locate("printers", "printer", config.printer_name, config.place_of("printer"))
    # A user's own rules go in whole, so that the folder can be checked wherever it is moved.
    own = {"printer": as_text(profile.name), "rules": design.printer.as_typed}
    return {
        **({"printer": profile.stem} if TEMPLATES in profile.parents else own),
        **({} if config.binding_name == PAPERBACK else {"binding": config.binding_name}),
        "trim": [round(side, 3) for side in design.size],
        "paper": design.printer.papers[0].name,
        "smallest_type": design.template.type.smallest,
        **({"is_metric": True} if config.is_metric else {}),
    }


def wording_record(orders: Orders, design: Design) -> dict[str, object]:
    """Return the printed phrases, names of kinds and titles of sections to look for."""
    say, sections = design.say, (*orders.sections, *(order.section for order in orders.puzzles))
    kinds = (kind_names(family, say) for family in family_names())
    return {
        "grades": {grade: say(f"grade.{grade}") for grade in GRADES},
        **{key: say(f"book.{key}", page="{page}") for key in ("answer_on", "puzzle_on")},
        "answers_on": [answers_on(["{page}"] * count, say) for count in (1, 2)],
        "kinds": {key: name for names in kinds for key, name in names.items()},
        "usual_kind": say("book.title"),
        "own": sorted({section.title for section in sections if section.title}),
    }
