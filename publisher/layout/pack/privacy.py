"""A class's sheets laid out again with numbers in place of names, for a pack that is for sale."""

from publisher.config.orders import Sheet
from publisher.layout.edition import Edition
from publisher.page.values import Box, Page, subjects_in


def has_names(edition: Edition) -> bool:
    return any(order.sheet and order.sheet.student.name for order in edition.lineup.orders.puzzles)


def without_names(edition: Edition) -> Edition:
    """Return an edition with the same puzzles, on sheets that are numbered and have no names."""
    if not has_names(edition):
        return edition
    lineup, numbers = edition.lineup, dict[tuple[str, int], int]()

    def numbered(sheet: Sheet) -> Sheet:
        number = numbers.setdefault((sheet.student.name, sheet.namesake), len(numbers) + 1)
        return Sheet(sheet.student._replace(name="", row=()), number)

    orders = [
        order._replace(sheet=order.sheet and numbered(order.sheet))
        for order in lineup.orders.puzzles
    ]
    return Edition(edition.settings, lineup._replace(orders=lineup.orders._replace(puzzles=orders)))


def puzzles_alike(first: Page, second: Page) -> list[Box]:
    """Return the areas in which two pages show the same puzzle or answer."""
    others = list(subjects_in(second.items))
    return [subject.box for subject in subjects_in(first.items) if subject in others]
