"""Odd but legal covers, and a measure of their text's contrast that shares nothing with layout."""

import re
from contextlib import suppress
from ctypes import c_uint
from functools import cache
from pathlib import Path
from random import Random

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image, ImageChops

import publisher
from publisher.base.errors import InputError
from publisher.base.resources import shipped
from publisher.base.units import Size
from publisher.building.supply.make import bare_puzzles
from publisher.config.assets.printer import OFFERED_AT, read_printer
from publisher.layout.cover.cover import Cover
from publisher.layout.cover.promises import CoverFacts
from publisher.layout.design import design_for
from publisher.page.values import Page
from publisher.render.files import write_document
from publisher.verify.check.wording import check_statements
from publisher.verify.claims import PrintOrder, Statement
from publisher.verify.findings import Findings
from publisher.verify.press.cover import check_cover
from publisher.verify.press.preflight import Preflight
from publisher.verify.read.pdf import read_pages
from publisher.verify.read.structure import read_facts

DESIGNS = list(shipped("covers"))
ROOT = Path(__file__).parents[2]
GUIDES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("configs/**/*.yaml")]
TITLES = sorted(
    {
        title.strip('"')
        for guide in GUIDES
        for title in re.findall(r"^title: (.+)", guide.read_text("utf-8"), re.M)
    }
)
HOME_TRIMS = [Size(298, 420), Size(396, 612), Size(595, 842)]  # A6, half a letter sheet and A4
WORDS = {
    "en": "The Big Book of 1000 Easy Quiet jiggly Puzzles for Grandpa's Journey Extraordinarily",
    "de": "Das große Buch für Rätselfreundinnen Übung und Spaß mit Lösungen 300",
    "es": "El gran libro de ¡Pasatiempos! para niños y mayores fácil difícil",
    "fr": "Le grand livre d'Été à emporter très faciles pour Noël œuvre",
    "zh": "数独 大全 轻松 入门 每日 一题 儿童 益智 游戏",
}
KINDS = [
    "size: 9",
    "size: 4",
    "variant: killer, size: 6",
    "variant: jigsaw, size: 6",
    "variant: futoshiki, size: 5",
    "variant: twin",
    "type: pyramid",
]


@cache
def formats():
    """Every printer's bindings, each in all its listed trims and its extreme custom ones."""
    found = []
    for name in shipped("printers"):
        for binding in OFFERED_AT:
            with suppress(InputError):  # the printer lacks that binding
                printer = read_printer(name, binding=binding)
                sizes = [trim.size for trim in printer.trims]
                if custom := printer.custom_trims:
                    sizes += [custom.smallest, custom.largest]
                found += [(name, printer, binding, size) for size in sizes or HOME_TRIMS]
    return found


def odd_cover(seed, folder):
    """A config, and a count of pages. Seeds in a row take every design through every format."""
    random = Random(seed)
    name, printer, binding, trim = formats()[seed // len(DESIGNS) % len(formats())]
    paper = printer.papers[0]
    fewest, most = max(4, printer.least_pages(paper)), min(800, printer.most_pages(trim, paper))
    language, pages = random.choice(list(WORDS)), 2 * random.randint(fewest // 2, most // 2)

    def words(most):
        chosen = random.choices(WORDS[language].split(), k=random.randint(1, most))
        if random.random() < 0.7:
            chosen[random.randrange(len(chosen))] = "数独" if language == "zh" else "Sudoku"
        return '"' + ("" if language == "zh" else " ").join(chosen) + '"'

    def sometimes(lines):
        return "".join(f"{each}\n" for each in lines if random.random() < 0.5)

    bands = [Image.linear_gradient("L").rotate(random.randrange(4) * 90) for _ in range(3)]
    Image.merge("RGB", bands).save(folder / "art.png", compress_level=0)
    title = f'"{random.choice(TITLES)}"' if random.random() < 0.5 else words(15)
    color = random.choice(
        ["white", "black", "gray", "yellow", "red", f"#{random.randrange(1 << 24):06x}"]
    )
    count = random.choice([3, 120, 1008])
    return pages, (
        f"title: {title}\nlanguage: {language}\nprinter: {name}\nbinding: {binding}\n"
        f"page: {{size: {trim.width / 72:.3f}x{trim.height / 72:.3f}}}\n"
        f"puzzles: [{{difficulty: easy, {random.choice(KINDS)}, count: {count}}}]\n"
        + sometimes(
            [
                f"subtitle: {words(12)}",
                f"author: {words(3)}",
                f"imprint: {words(2)}",
                f"series: {words(4)}",
                "volume: 12",
                "isbn: 0306406152",
                "price: 9.99",
                "logo: art.png",
                "template: large-print",
                "answers: false",
            ]
        )
        + f"cover:\n  design: {DESIGNS[seed % len(DESIGNS)]}\n"
        + sometimes([f'  color: "{color}"', "  badge: Ages 8-12", f"  blurb: {words(40)}"])
        + "  image: art.png\n" * (random.random() < 0.2)
        + f"  spine: {pages / 444:.3f}in\n" * (printer.spine_for(pages, paper) is None)
    )


@cache
def _puzzles_for(recipe):
    return list(bare_puzzles(recipe, 3, 1, 1))


def faults_of_cover(seed, folder):
    """What `verify` finds in that cover, and any text of too little contrast."""
    pages, text = odd_cover(seed, folder)
    book = publisher.parse_config(text, folder=folder).volumes[0].settings
    (section,) = book.sections
    design = design_for(book, [section])
    cover = Cover(
        book.cover, CoverFacts(book, design, [section], 2), pages, lambda: [Page(design.size, [])]
    )
    puzzles = _puzzles_for(section.recipe)
    path, findings = folder / "cover.pdf", Findings("cover.pdf")
    with path.open("wb") as stream:
        write_document(next(cover.documents(puzzles)), stream)
    order = PrintOrder(design.printer, design.size, design.printer.papers[0], book.cover.spine, 0)
    (sheet,) = read_pages(path)
    check_cover(sheet, order, pages, findings)
    due = [Statement(*words.on(1)) for words in cover.due(puzzles)]
    check_statements(due, sheet.runs, sheet.height, findings)
    Preflight(order, findings, is_cover=True).check(*read_facts(path))
    return [cause for _, _, cause, _ in findings.every] + faint_texts(path)


def faint_texts(path, scale=2):
    """Those under 4.5:1, or 3:1 from 18 pt, against any colour that lies under their strokes."""
    with pdfium.PdfDocument(path) as pdf:
        page, faint = pdf[0], []
        texts = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=1))
        inked = page.render(scale=scale).to_pil().convert("RGB")
        words = page.get_textpage()
        names = [words.get_text_bounded(*each.get_bounds()) for each in texts]
        for each in texts:
            raw.FPDFTextObj_SetTextRenderMode(each, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        bare, height = page.render(scale=scale).to_pil().convert("RGB"), page.get_height()
        for text, name in zip(texts, names, strict=True):
            (left, bottom, right, top), ink = text.get_bounds(), [c_uint() for _ in range(4)]
            raw.FPDFPageObj_GetFillColor(text, *ink)
            box = [round(scale * each) for each in (left, height - top, right, height - bottom)]
            strokes = ImageChops.difference(inked.crop(box), bare.crop(box)).convert("L").tobytes()
            under, color = bare.crop(box).tobytes(), [each.value for each in ink[:3]]
            places = range(0, len(strokes), 1 + len(strokes) // 3000)
            behind = {under[3 * at : 3 * at + 3] for at in places if strokes[at] > 30}
            worst = min((_contrast(color, each) for each in behind), default=1)
            if worst < (3 if text.get_font_size() >= 18 else 4.5):
                faint.append(
                    f"{name!r} in {text.get_font_size():.0f} pt has a contrast of {worst:.1f}"
                )
    return faint


def _contrast(*colors):
    def linear(level):
        return level / 3294.6 if level < 11 else ((level / 255 + 0.055) / 1.055) ** 2.4

    low, high = sorted(
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) for r, g, b in colors
    )
    return (high + 0.05) / (low + 0.05)
