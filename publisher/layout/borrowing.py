"""Choosing how a page of a user's PDF is printed, and telling the user."""

from collections.abc import Sequence

from publisher.base.errors import Place, Problem, listing, quoted
from publisher.config.assets.printer import Printer
from publisher.page.borrowed import PdfPage


def suits_as_vectors(
    page: PdfPage, printer: Printer, scale: float, has_color: bool, most_ink: int | None = None
) -> bool:
    """Tell whether a page hides nothing, and has only lines and inks that the printer takes."""
    marks = page.survey.marks
    if marks is None or not page.vectors:
        return False
    for color in page.vectors.colors:
        if len(color) == 1 or (len(color) == 4 and not any(color[:3])):
            tint = 1 - color[0] if len(color) == 1 else color[3]
            if 0 < tint < printer.lightest_tint:
                return False
        elif not has_color or (most_ink and (len(color) == 3 or 100 * sum(color) > most_ink)):
            return False
    return all(mark.weight is None or mark.weight * scale >= printer.finest_line for mark in marks)


def named(pages: Sequence[PdfPage]) -> str:
    """Name some pages of one file, with a verb, as in "Pages 1 and 3 of ad.pdf are"."""
    numbers = [str(page.number) for page in pages]
    if numbers[4:]:
        numbers[3:] = [f"{len(numbers) - 3:,} more"]
    noun, verb = ("Pages", "are") if numbers[1:] else ("Page", "is")
    return f"{noun} {listing(numbers, 'and')} of {pages[0].path.name} {verb}"


def printed_in_grey(subject: str, place: Place | None) -> Problem:
    """Warn that something loses its colour. `subject` has its verb, as in "logo.png is"."""
    fix = "To keep its colour, a book needs a colour paper. A column has only its spot colour."
    return Problem(f"{subject} printed in grey.", fix, place)


def picture_warnings(
    pages: Sequence[PdfPage], has_color: bool, place: Place | None
) -> list[Problem]:
    """Say what happens to the pages of a file that are printed as pictures."""
    if not pages:
        return []
    cause = f"{named(pages)} printed as a picture of what a PDF viewer prints."
    fix = "Check it in the preview or the finished file. Its words cannot be searched there."
    warnings = [Problem(cause, fix, place)]
    if not has_color and (colored := [page for page in pages if page.survey.is_in_color]):
        warnings.append(printed_in_grey(named(colored), place))
    if fonts := sorted({font for page in pages for font in page.survey.loose_fonts}):
        names = listing(list(map(quoted, fonts)), "or")
        cause = f"{pages[0].path.name} does not embed {names}, so a similar font is printed."
        warnings.append(Problem(cause, "To keep yours, export it with its fonts embedded.", place))
    return warnings
