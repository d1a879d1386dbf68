"""The setting `notes`: how it is read, dealt out, set and verified."""

from pathlib import Path

import pypdfium2
import pytest
from helpers.manifests import entries

from publisher.base.errors import InputError
from publisher.config.reading import config_from_text
from publisher.layout.design import design_for
from publisher.layout.notes import NoteSetter
from publisher.web.studio.drafts import ConfigDraft
from publisher.web.studio.previews import Previews

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf").absolute()
FACTS = ["Otters hold hands, asleep.", "Zoë’s bees dance.", "3. Oktober is a holiday."]
MANY = [f"Fact number {at} is short." for at in range(1, 9)]
SMALL = "{size: 4, difficulty: easy, count: 2, notes: facts.txt}"
ONE = "{size: 4, difficulty: easy, notes: facts.txt}"
DAILY = "kind: column\nschedule: {monday: {size: 4, difficulty: easy, notes: facts.txt}}\n"
KINDS = {
    "book": f"puzzles: [{SMALL}]",
    "worksheet": f"kind: worksheet\nqr: true\npuzzles: [{SMALL}]",
    "shared page": f"puzzles: [{{together: [{SMALL}, {{type: pyramid, difficulty: easy}}]}}]",
    "column": DAILY + "start: 2040-01-02\ndays: 8",
}


def write(notes):
    Path("facts.txt").write_text("\n".join(notes), encoding="utf-8")


def settings_with(tmp_path, name):
    text = f"puzzles: [{{difficulty: easy, count: 1, notes: {name}}}]"
    return config_from_text(text, tmp_path).volumes[0].settings


def notes_in(folder):
    return [entry.get("note") for entry in entries(folder)]


@pytest.mark.parametrize(
    ("name", "layout", "encoding"),
    [
        ("a.txt", "{}\n{}\n{}", "utf-8"),
        ("a.txt", "Facts:\r\n\r\n1. {}\r\n2. {} \r\n3) {}\r\n", "utf-16"),
        ("a.md", "# Animals\n- {}\n- {}\n- {}\n", "utf-8-sig"),
        ("a.csv", "{}\n{}\n{}\n", "cp1252"),
        ("a.csv", 'No.,Note\n1,"{}"\n2,{}\n3,{}\n,\n', "utf-8"),
        ("a.csv", "My list;\nNotes;\n{};\n{};\n{};\n", "utf-8"),
        ("a.csv", 'Page, Fact, Seen\n4, "{}", no\n5, {}, no\n6, {}, yes\n', "utf-8"),
    ],
)
def test_a_file_gives_the_same_notes_however_it_is_saved(tmp_path, name, layout, encoding):
    (tmp_path / name).write_bytes(layout.format(*FACTS).encode(encoding))
    assert [note.text for note in settings_with(tmp_path, name).sections[0].notes] == FACTS


def test_a_second_column_is_an_author_or_else_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text("Quote,Author\nBe brief.,Ann\n")
    assert settings_with(tmp_path, "a.csv").sections[0].notes[0].text == "Be brief. — Ann"
    (tmp_path / "a.csv").write_text("Be brief.,Ann\n")
    with pytest.raises(InputError, match="2 cells"):
        settings_with(tmp_path, "a.csv")


def test_no_note_is_taller_than_the_room_that_is_kept(tmp_path):
    words = ["a", "extraordinarily", "of", "the", "counterrevolutionary", "in"] * 5
    notes = [" ".join(words[start:end]) for start in range(4) for end in range(6, 27, 4)]
    (tmp_path / "a.txt").write_text("\n".join(notes), encoding="utf-8")
    settings = settings_with(tmp_path, "a.txt")
    setter = NoteSetter(design_for(settings), settings.sections)
    for width in (70, 110, 190, 400):
        tallest = max(setter.block(note, width).height for note in notes)
        assert tallest == pytest.approx(setter.height(width))


@pytest.mark.parametrize("kind", KINDS)
def test_each_note_is_printed_and_verify_misses_a_lost_word(build, cli, monkeypatch, kind):
    write(MANY[:2])
    build(KINDS[kind])
    assert notes_in("out")[:2] == MANY[:2]
    for entry in entries("out")[:2]:
        with pypdfium2.PdfDocument(Path("out", entry["printed"]["file"])) as pdf:
            text = pdf[entry["printed"]["page"] - 1].get_textpage().get_text_range()
        assert entry["note"] in " ".join(text.split())
    assert "each note is on its puzzle's page" in cli("verify", "out").out

    block = NoteSetter.block
    monkeypatch.setattr(NoteSetter, "block", lambda own, note, *more: block(own, note[:-7], *more))
    build(KINDS[kind])
    assert "should have the note" in cli("verify", "out").err


@pytest.mark.parametrize(
    "config",
    [
        "page: {puzzles_per_page: 2}\n" + KINDS["book"],
        "page: {puzzles_per_page: 4}\n" + KINDS["book"],
        "page: {puzzles_per_page: 2}\n" + KINDS["worksheet"],
        f"puzzles: [{{together: [{ONE}, {ONE}]}}]",
        "kind: column\nstart: 2040-01-02\ndays: 1\nwidth: 7in\nheight: 6in\nformats: [pdf]\n"
        f"schedule: {{together: [{ONE}, {ONE}]}}",
    ],
)
def test_two_notes_that_change_places_are_caught(build, cli, monkeypatch, config):
    write(MANY[:2])
    build(config)
    assert cli("verify", "out", "--jobs", 1).status == 0

    block, other = NoteSetter.block, {MANY[0]: MANY[1], MANY[1]: MANY[0]}
    monkeypatch.setattr(
        NoteSetter, "block", lambda own, note, *more: block(own, other.get(note, note), *more)
    )
    build(config)
    assert "is out of its place" in cli("verify", "out", "--jobs", 1).err


def test_notes_change_no_puzzle_and_stay_with_their_numbers(build):
    build("kind: worksheet\npuzzles: [{size: 4, difficulty: easy, count: 2}]")
    before = [entry["givens"] for entry in entries("out")]
    write(MANY[:2])
    build(f"kind: worksheet\npuzzles: [{SMALL}]")
    assert [entry["givens"] for entry in entries("out")] == before
    build(f"kind: worksheet\npuzzles: [{SMALL}]", "--replace", 1)
    assert notes_in("out") == MANY[:2] and entries("out")[0]["givens"] != before[0]


def test_a_file_runs_on_through_sections_and_weeks_for_every_pupil(build):
    write(MANY)
    build(f"kind: worksheet\nweeks: 2\nstudents: 2\npuzzles: [{SMALL}, {SMALL}]")
    assert [notes_in(week) for week in sorted(Path("out").glob("week-*"))] == [
        MANY[:4] * 2,
        MANY[4:] * 2,
    ]


def test_a_column_runs_on_from_the_month_before(build):
    write(MANY[:3])
    build(DAILY + "start: 2040-01-02\ndays: 8")
    write(["The first has been corrected.", *MANY[1:3]])
    build(DAILY + "start: 2040-01-16\ndays: 1", out="next")
    assert notes_in("next") == [MANY[2]]


@pytest.mark.parametrize(
    ("notes", "size"),
    [
        (["New.", *MANY], 4),
        (MANY[2:], 4),
        ([MANY[1], MANY[0], *MANY[2:]], 4),
        (MANY, 6),
    ],
)
def test_published_days_keep_their_notes_and_none_repeats(build, today, notes, size):
    config = DAILY + "start: 2040-01-02\ndays: 22\nformats: [pdf]"
    write(MANY)
    build(config)
    today("2040-01-10")
    write(notes)
    build(config.replace("size: 4", f"size: {size}"))
    assert notes_in("out") == MANY[:4]
    for entry in entries("out"):
        with pypdfium2.PdfDocument(Path("out", entry["printed"]["file"])) as pdf:
            text = pdf[entry["printed"]["page"] - 1].get_textpage().get_text_range()
        assert entry["note"] in " ".join(text.split())


def test_each_edition_keeps_its_own_notes(build, today):
    write(MANY[:4])
    Path("other.txt").write_text("\n".join(MANY[4:]), encoding="utf-8")
    own = "{schedule: {monday: " + ONE.replace("facts", "other") + "}}"
    config = DAILY + f"formats: [pdf]\neditions: {{a: {{}}, b: {own}}}\n"
    build(config + "start: 2040-01-02\ndays: 8")
    today("2040-01-05")
    build(config + "start: 2040-01-02\ndays: 8")
    assert (notes_in("out/a"), notes_in("out/b")) == (MANY[:2], MANY[4:6])
    build(config + "start: 2040-01-16\ndays: 1", out="next")
    assert notes_in("next/a") + notes_in("next/b") == [MANY[2], MANY[6]]


def test_a_column_passes_over_the_notes_of_a_later_month(build):
    write(MANY)
    build(DAILY + "start: 2040-01-02\ndays: 1")
    build(DAILY + "start: 2040-01-09\ndays: 1", out="next")
    write(MANY[1:])
    build(DAILY + "start: 2040-01-02\ndays: 1")
    assert notes_in("out") + notes_in("next") == [MANY[2], MANY[1]]


@pytest.mark.parametrize("text", ["Greetings\nBe well", "Happy birthday\nGreetings\nBe well"])
def test_a_note_that_may_be_a_heading_is_not_dropped(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match="is a heading or is to be printed"):
        settings_with(tmp_path, "a.txt")
    (tmp_path / "a.txt").write_text(text.replace("ings", "ings:"), encoding="utf-8")
    assert [note.text for note in settings_with(tmp_path, "a.txt").sections[0].notes] == ["Be well"]


def test_no_heading_comes_after_a_chinese_sentence(tmp_path):
    (tmp_path / "a.txt").write_text("你好。\nGreetings\nBe well", encoding="utf-8")
    assert len(settings_with(tmp_path, "a.txt").sections[0].notes) == 3


def test_a_typed_note_may_end_like_a_file(tmp_path):
    for text in ("Answers at www.example.com/a.pdf", "Ask us for answers.pdf."):
        assert settings_with(tmp_path, f"['{text}']").sections[0].notes[0].text == text
    with pytest.raises(InputError) as raised:
        settings_with(tmp_path, "['Ask us for answers.pdf']")
    assert "end them with a period" in raised.value.problems[0].fix


LONG = "A very long note goes on and on. " * 11


@pytest.mark.parametrize(
    ("config", "notes", "words"),
    [
        (KINDS["book"], MANY[:1], "Add 1 note at the end"),
        (KINDS["book"], MANY[:3], "facts.txt, line 3: No puzzle is left for 1 note"),
        (KINDS["book"], ["Fine", "x" * 401], "facts.txt, line 2"),
        (KINDS["worksheet"], ["Fine", "Tibetan ཀ"], "facts.txt, line 2"),
        (
            f"{KINDS['worksheet']}\npage: {{puzzles_per_page: 6}}",
            ["Fine", LONG],
            "line 2: The note",
        ),
        (f"{KINDS['column']}\nwidth: 1.6in\nheight: 2.6in", ["Fine", LONG], "line 2: The note"),
    ],
)
def test_a_mistake_is_named_with_its_place(cli, config, notes, words):
    write(notes)
    Path("own.yaml").write_text(config, encoding="utf-8")
    assert words in cli("plan", "own.yaml").err


def test_a_preview_sees_an_edited_file(cli):
    previews = Previews()
    for stamp, notes in (("a", MANY[:1]), ("b", MANY[:2])):
        write(notes)
        outline = previews.outline(ConfigDraft("own.yaml", KINDS["book"], 1, stamp))
        assert bool(outline["problems"]) == (len(notes) < 2)


def test_a_note_takes_emphasis_and_a_new_line_and_keeps_a_name_whole(tmp_path):
    settings = settings_with(tmp_path, '["What *falls*? // Snow!"]')
    notes = NoteSetter(design_for(settings), settings.sections)
    assert notes.height(400) == pytest.approx(2 * 1.3 * notes.style.size)
    assert notes.block("What *falls*? // Snow!", 400).height == pytest.approx(notes.height(400))
    width = notes.style.width("Best wishes from Ms. L")
    assert notes.style.wrap("Best wishes from Ms. Lee to you", width)[1] == "Ms. Lee to you"


def test_a_notes_marks_are_not_printed(build, cli):
    write(["What *falls*? // Snow!", "It is **cold**."])
    built = build(KINDS["worksheet"])
    text = pypdfium2.PdfDocument(built.folder / "worksheets.pdf")[0].get_textpage().get_text_range()
    assert "falls" in text and "*" not in text and "//" not in text
    assert cli("verify", built.folder).status == 0


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("note: Hello", "give those puzzles notes"),
        ("puzzles: [{type: maze, difficulty: easy, count: 1, theme: christmas}]", "use pictures"),
    ],
)
def test_a_misplaced_note_or_theme_gets_advice(tmp_path, text, advice):
    with pytest.raises(InputError) as raised:
        config_from_text(text, tmp_path)
    assert advice in raised.value.problems[0].fix


@pytest.mark.skipif(not DEJAVU.exists(), reason="no font with Hebrew is here")
def test_verify_follows_notes_that_read_from_the_right(build, cli, monkeypatch):
    first, second = (
        "שָׁלוֹם לכל הילדים (12) and all, בכיתה שלנו היום",
        "لا تنسَ **السلام** على الأصدقاء، 3 مرات.",
    )
    write([first, second])
    Path("look.yaml").write_text(f"fonts: {{text: {DEJAVU}, bold: {DEJAVU}, italic: {DEJAVU}}}")
    config = f"kind: worksheet\ntemplate: look.yaml\npuzzles: [{SMALL}]"
    block = NoteSetter.block
    for printed, said in (
        ({}, ""),
        ({first: first.removesuffix(" היום")}, "should have the note"),  # no letter is lost
        ({first: second, second: first}, "is out of its place"),
    ):
        monkeypatch.setattr(
            NoteSetter,
            "block",
            lambda own, note, *more, printed=printed: block(own, printed.get(note, note), *more),
        )
        build(config)
        ran = cli("verify", "out", "--jobs", 1)
        assert said in ran.err and bool(ran.status) == bool(said)
