"""A publication names only the puzzles that it holds, and claims only what is true of them all."""

import re
from pathlib import Path

import pypdfium2
import pytest

import publisher
from publisher.layout.design import design_for
from publisher.puzzles.registry import USUAL, family_named, family_names

pytestmark = pytest.mark.usefixtures("small_cover_image")

CLAIMS = {
    "one_solution": "one solution|(genau|nur) eine Lösung|solution unique|seule solution|"
    "única solución|solución única|唯一解",
    "by_logic": "logi[ckq]|lógica|逻辑|推理|no guessing|(kein|ohne) Raten|deviner|adivinar|不用猜",
    "graded_by_technique": "hardest technique|schwierigsten( nötigen)? Technik|"
    "technique la plus|técnica más|最难技巧",
}
SUDOKU = "sudoku|数独|next digit|nächste Ziffer|chiffre suivant|siguiente número|下一个数字"
FORMS = {
    "book": "cover: true\nlisting: true\nhints: true\nauthor: Ann\npuzzles: [{0}]",
    "child": "template: kids\ncover: {{blurb: Fun.}}\nlisting: true\npuzzles: [{0}]",
    "young": "template: kids\ncover: true\npuzzles: [{0}]",
    "mixed": "title: Mix\ncover: true\npuzzles: "
    "[{0}, {{variant: diagonal, difficulty: easy, count: 1}}]",
    "worksheet": "kind: worksheet\nhints: true\npuzzles: [{0}]",
    "column": "kind: column\nstart: 2027-01-04\ndays: 1\nschedule: {{mon: {0}}}",
}
LANGUAGES = ("en", "de", "fr", "es", "zh")
OTHERS = [name for name in family_names() if name != USUAL]
# Each family meets every form and language, and between them the families meet most pairs.
CASES = [
    pytest.param(name, form, LANGUAGES[(at + turn) % 5], marks=[pytest.mark.thorough] * bool(at))
    for turn, name in enumerate(OTHERS)
    for at, form in enumerate(FORMS)
]


def words_in(path):
    if path.suffix != ".pdf":
        return path.read_bytes().replace(b"\0", b"").decode(errors="ignore")
    with pypdfium2.PdfDocument(path) as pdf:
        pages = [page.get_textpage().get_text_range() for page in pdf]
        return " ".join([*pdf.get_metadata_dict().values(), *pages])


@pytest.mark.parametrize(("name", "form", "language"), CASES)
def test_nothing_untrue_is_said(name, form, language, build, cli):
    family = family_named(name)
    own = ""
    if getattr(family.Section, "HAS_CLUES", False) or (
        language == "zh" and "words" in family.Section.known_keys()
    ):
        own = ", words: {apple: A, pear: B, plum: C, melon: D, grape: E, lemon: F, orange: G}"
    section = f"{{type: {name}, difficulty: easy, count: 1{own}}}"
    built = build(f"language: {language}\n{FORMS[form].format(section)}")
    files = [path for path in Path("out").rglob("*") if path.suffix in (".pdf", ".txt", ".csv")]
    said = [built.out, built.err, cli("verify", "out", "--jobs", 1).out, *map(words_in, files)]
    untrue = [words for truth, words in CLAIMS.items() if not getattr(family.truths, truth)]
    text = " ".join(" ".join(said).split())
    for words in untrue if form == "mixed" else [*untrue, SUDOKU]:
        assert not re.findall(f".{{0,40}}(?:{words}).{{0,40}}", text, re.I)


SHARED = (
    "book.assurance book.answers_note book.count book.puzzle book.puzzles book.all_puzzles "
    "cover.blurb cover.puzzles listing.logic how_to_play.each how_to_play.example_puzzle "
    "how_to_play.hints hints.note hints.third column.description worksheet.puzzle_of"
)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("voice", ["", "template: kids", "kind: worksheet", "country: GB"])
def test_the_shared_phrases_claim_nothing_of_a_cryptogram(language, voice):
    section = "{type: cryptogram, difficulty: easy, count: 1}"
    config = publisher.parse_config(f"language: {language}\n{voice}\npuzzles: [{section}]")
    settings = config.volumes[0].settings
    phrases = design_for(settings, settings.sections).say.phrases
    untrue = "|".join([*CLAIMS.values(), SUDOKU, "grille"])
    assert not [key for key in SHARED.split() if re.search(untrue, phrases[key], re.I)]
