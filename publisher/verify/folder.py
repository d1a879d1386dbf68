"""Reads a build's finished files back, and says what is wrong with them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Protocol

from publisher.base.errors import Place, Problem, counted
from publisher.base.job import VERIFYING, Job, checkpoint
from publisher.base.textfile import digest_of
from publisher.base.units import measuring
from publisher.verify.check.book import BookCheck
from publisher.verify.check.column_proof import check_proof
from publisher.verify.check.day_files import check_days
from publisher.verify.check.words import WordsCheck
from publisher.verify.check.worksheet import KeyCheck, Proofs, SheetsCheck
from publisher.verify.claims import Claim, Claims
from publisher.verify.examine import Task, examined_pages
from publisher.verify.findings import NOT_READ, Findings, Report
from publisher.verify.manifest import read_claims
from publisher.verify.memory import Memory, Recalled
from publisher.verify.press import tabs
from publisher.verify.press.cover import check_cover, check_cover_words
from publisher.verify.press.interior import InteriorCheck
from publisher.verify.press.preflight import Preflight
from publisher.verify.read.codes import codes_on
from publisher.verify.read.grids import PageContents, PrintedGrid
from publisher.verify.read.page import PrintedPage, Unreadable
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.structure import digest_of_pages, read_facts

BOOK, COVER, SHEETS, KEY = "book.pdf", "cover.pdf", "worksheets.pdf", "answers.pdf"
PROOF = "proof.pdf"


class PageCheck(Protocol):
    def read(self, sheet: PrintedPage, layout: PageContents) -> list[tuple[PrintedGrid, Claim]]:
        """Check one page, and return its puzzles, each with what the manifest says of it."""

    def finish(self) -> None: ...


def verify_folder(folder: Path, job: Job, memory: Memory | None = None) -> Report:
    """Check the files of one build, and return a report of what is right and wrong.

    Raise InputError if the folder has no valid manifest.
    """
    claims = read_claims(folder)
    is_book = claims.kind == "book"
    recalled = memory.recall(folder / BOOK, claims) if memory and is_book else Recalled()
    with measuring(claims.order.is_metric):
        report = _verify(folder, claims, recalled, job)
    if not report.problems:
        recalled.save()
    return report


def _verify(folder: Path, claims: Claims, recalled: Recalled, job: Job) -> Report:
    report, pages = Report([], []), None
    proofs: Proofs = {}
    checks: dict[str, Callable[[Findings], PageCheck]] = {
        BOOK: lambda found: BookCheck(claims, found, job.cores, recalled.passed)
    }
    if claims.kind == "worksheet":
        checks = {SHEETS: lambda found: SheetsCheck(claims, found, proofs)}
        if any(claim.answer_page for claim in claims.puzzles):
            checks[KEY] = lambda found: KeyCheck(claims, found, proofs)
    if claims.kind == "column":
        checks = {}
        if any(f"{claim.date}.pdf" in claims.files for claim in claims.puzzles):
            with findings_for("each day's PDF", report) as findings:
                check_days(folder, claims, findings, job)
    for name in dict.fromkeys([*(checks or [PROOF]), *claims.files]):
        path = folder / name
        with findings_for(name, report) as findings:
            if not path.is_file():
                findings.fault("file", None, "The file is missing.", "Build again.")
            elif name in checks:
                pages = _check_pages(path, claims, checks[name](findings), recalled, findings, job)
            elif name == COVER:
                _check_cover(path, claims, pages, findings)
            elif name == PROOF:
                check_proof(path, claims, findings, job)
    check_unchanged(folder, claims.digests, claims.page_digests, report)
    return report


def check_unchanged(
    folder: Path, digests: Mapping[str, str], page_digests: Mapping[str, str], report: Report
) -> None:
    """Add a problem to `report` for each file that has changed, unless it has a fault already."""
    faulty = {
        problem.place.file.partition(", page")[0] for problem in report.problems if problem.place
    }
    for name, digest in digests.items():
        checkpoint()
        path = folder / name
        if (
            name not in faulty
            and path.is_file()
            and _has_changed(path, digest, page_digests.get(name))
        ):
            cause = "The file has changed since it was built."
            report.problems.append(Problem(cause, "Build again.", Place(name)))
    if digests and not report.problems:
        report.checked.append(f"{counted(len(digests), 'file')}: unchanged since the build")


def _has_changed(path: Path, digest: str, of_pages: str | None) -> bool:
    """Tell whether a file has changed since the build. A PDF that was only saved again has not."""
    if digest_of(path) == digest:
        return False
    with suppress(Unreadable):
        if of_pages:
            return digest_of_pages(path) != of_pages
    return True


@contextmanager
def findings_for(name: str, report: Report) -> Iterator[Findings]:
    findings = Findings(name)
    try:
        yield findings
    except Unreadable:
        findings = Findings(name)  # what was read before the damage proves nothing
        findings.fault("file", None, "The file is damaged, locked or not a PDF.", "Build again.")
    problems, checked = findings.report()
    report.problems.extend(problems)
    report.checked.extend(checked)


def _check_pages(
    path: Path, claims: Claims, content: PageCheck, recalled: Recalled, findings: Findings, job: Job
) -> int:
    """Check a file, reading each page that has not passed before. Return the number of pages."""
    order, (file, facts) = claims.order, read_facts(path, recalled.passed)
    interior = InteriorCheck(order, file.pages, findings)
    words = WordsCheck(claims, path.name, findings)
    foreign = frozenset(claims.asked.foreign.get(path.name, ()))
    covers = frozenset(claims.asked.covers.get(path.name, ()))
    said = claims.asked.says.get(path.name, ())
    sources = {statement.page: statement.text for statement in said if statement.kind == "source"}
    findings.foreign = {page: sources.get(page, "") for page in foreign | covers}
    numbers, passed = range(1, file.pages + 1), recalled.passed
    whole = Task(
        path,
        [number for number in numbers if number not in passed],
        file.pages,
        order,
        foreign,
        covers,
        claims.places_in(path.name),
        {statement.page: statement for statement in said if statement.kind == tabs.KIND},
    )
    with closing(examined_pages(whole, findings, job.cores)) as pages:
        for number in numbers:
            if number in passed:
                interior.read(number, is_blank=False)
            else:
                page = next(pages)
                words.read(page, content.read(page.sheet, page.layout))
                interior.read(number, page.is_blank)
                recalled.read(page)
            job.advance(VERIFYING, number, file.pages)
    if passed:
        findings.passed(f"{len(whole.numbers):,} of {file.pages:,} pages read; {NOT_READ}")
    content.finish()
    words.finish(passed)
    interior.finish()
    if whole.tabs:
        findings.passed("each tab is its part's, and runs off the paper's edge", tabs.KIND)
    Preflight(order, findings, is_cover=False).check(file, facts)
    return file.pages


def _check_cover(path: Path, claims: Claims, pages: int | None, findings: Findings) -> None:
    (file, facts), order = read_facts(path), claims.order
    if COVER in claims.asked.foreign:
        findings.foreign = {None: "", 1: ""}
    if file.pages != 1:
        findings.fault("count", None, f"The cover has {file.pages} pages, and should have one.")
    elif pages is not None:
        for sheet in read_pages(path):
            check_cover(sheet, order, pages, findings)
            check_cover_words(sheet, codes_on(sheet, path), claims.asked, findings)
    Preflight(order, findings, is_cover=True).check(file, facts)
