"""Messages as the form shows them: with no YAML or command, and with buttons that mend."""

import ast
import pickle
import re
from pathlib import Path

import pytest
from helpers.odd_files import write_files_named
from helpers.odd_fixes import as_text
from helpers.oddities import odd_config

import publisher
from publisher.base.errors import Problem, pieces_of, setting, worded
from publisher.config.reading import TYPES
from publisher.puzzles.registry import families
from publisher.web.editing.edits import values_of
from publisher.web.studio.drafts import ConfigDraft, edited_text
from publisher.web.studio.messages import described
from publisher.web.studio.previews import Previews

NAME = "book.yaml"
KEYS = {
    *(key for kind in TYPES.values() for key in kind.known_keys()),
    *(key for family in families() for key in family.Section.known_keys()),
    *("design", "spine", "link", "file", "name", "level", "monday"),
}
ANY_KEY = "|".join(KEYS)
COMMAND = r"(?<![\w-])--[a-z]|\bpublisher [a-z]+|\bpip install|\brun:|the command"
NOT_FOR_A_FORM = re.compile(
    rf"{COMMAND}|\bindent|[Aa]dd (a|the) line|\b[a-z]+_[a-z_]+\b"
    rf"|(?:^|\b(?:[Uu]se|[Aa]dd|[Ww]rite|with|or|in|as|is|set|for|line|under) )(?:{ANY_KEY}):"
)
COLUMN = "kind: column\nstart: 2027-01-04\ndays: 14\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def notices(text):
    outline = Previews().outline(ConfigDraft(NAME, text, 1))
    return outline["problems"] + outline.get("warnings", [])


def words_of(notice):
    return " ".join([notice["cause"], *(fix["text"] for fix in notice["fixes"])])


def buttons_of(notice):
    return [change for fix in notice["fixes"] for change in fix.get("changes", ())]


def faults_in(text):
    """What is wrong with a config's notices, and how many of their buttons were tried."""
    faults, tried = [], 0
    for notice in notices(text):
        if NOT_FOR_A_FORM.search(re.sub(r'"[^"]*"', "", words_of(notice))):
            faults.append(words_of(notice))
        for button in buttons_of(notice):
            tried += 1
            after = notices(edited_text(text, button["edits"])["text"])
            same = ("cause", "fixes", "key", "part")
            stays = any(all(other[key] == notice[key] for key in same) for other in after)
            refusals = tuple(f'"{value}" is not' for _, value in button["edits"])
            if stays or any(other["cause"].startswith(refusals) for other in after):
                faults.append(f"{button['label']} does not mend: {words_of(notice)}")
    return faults, tried


def test_odd_configs_get_no_yaml_and_their_buttons_mend_them(tmp_path, monkeypatch):
    tried = 0
    for seed in range(12):
        text = as_text(odd_config(seed))
        (folder := tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(folder)
        write_files_named(text, folder)
        faults, buttons = faults_in(text)
        assert faults == [], text
        tried += buttons
    assert tried >= 5


@pytest.mark.parametrize(
    ("text", "words", "label"),
    [
        (
            "puzzles: {easy: 2}\nlisting: true",
            "Switch on “Make a cover”.",
            "Switch “Make a cover” on",
        ),
        (
            "puzzles: {easy: 2}\npage: {size: a6, puzzles_per_page: 9}",
            "for “Puzzles a page”",
            "Set “Puzzles a page” to",
        ),
        (
            "puzzles: [{easy: 1}, {difficulty: easy, count: 1, clues: 12}]",
            "for “Clues”",
            "Set “Clues” to",
        ),
        (
            "puzzles: [{type: pyramid, difficulty: easy, count: 1, size: 7, numbers: 1-5}]",
            "for “Numbers up to”",
            "Set “Numbers up to” to",
        ),
        (COLUMN + "isbn: 978-0-306-40615-7", "A column has no setting", "Remove it"),
        (COLUMN + "colour: red", 'no setting "colour"', "Remove it"),
        (COLUMN + "width: 1in", "for “Width”", "Set “Width” to"),
        (COLUMN + "holidays: [2027-01-05, 2026-01-11]", "Did you mean", "Use 2027-01-11"),
    ],
)
def test_a_fix_is_in_the_forms_words_and_its_button_ends_the_problem(text, words, label):
    notice = notices(text)[0]
    assert words in words_of(notice)
    (button,) = (one for one in buttons_of(notice) if one["label"].startswith(label))
    mended = edited_text(text, button["edits"])["text"]
    assert notice["cause"] not in [other["cause"] for other in notices(mended)]


@pytest.mark.parametrize(
    "text",
    [
        COLUMN + "width: 83mm\nheight: 100mm\ntemplate: large-print",
        "puzzles: [{technique: x-wing, count: 1, clues: 18}]",
        "puzzles: {easy: 1}\nbinding: hardcover",
    ],
)
def test_no_button_leaves_half_a_fix_or_sets_a_list_of_choices(text):
    (notice,) = notices(text)
    assert notice["fields"]
    for button in buttons_of(notice):
        draft = ConfigDraft(NAME, edited_text(text, button["edits"])["text"], 1)
        assert Previews().outline(draft)["problems"] == []


def test_several_values_get_a_link_and_no_button():
    fix = worded("Use ", setting("page.size", "a4", "letter"), ".")
    (shown,) = described([Problem("Wrong.", fix)], NAME, "title: A")
    assert fix == "Use size: a4 or letter."
    assert shown["fixes"] == [{"text": "Use A4 or US Letter for “Page size”."}]
    assert shown["fields"] == {"“Page size”": ("page", "size")}


def test_a_warning_names_its_volumes_and_a_button_changes_the_one_at_fault():
    text = "puzzles: {easy: 9}\nvolumes: [{}, {page: {size: a5, puzzles_per_page: 6}}, {}]"
    (notice,) = (one for one in notices(text) if "hard to write in" in one["cause"])
    assert notice["part"] == "Volume 2"
    values = values_of(edited_text(text, buttons_of(notice)[0]["edits"])["text"])
    assert "page" not in values and values["volumes"][1]["page"]["puzzles_per_page"] != "6"


@pytest.mark.parametrize(
    ("more", "part"),
    [
        ("kind: worksheet\nweeks: 12", "Week 1, week 2 and 10 more"),
        ("editions: {big: {page: {size: a3}}, pocket: {}}", "Edition pocket"),
    ],
)
def test_a_warning_names_its_weeks_or_its_edition(more, part):
    text = f"puzzles: {{easy: 6}}\npage: {{size: a5, puzzles_per_page: 6}}\n{more}"
    assert [one["part"] for one in notices(text) if "hard to write" in one["cause"]] == [part]


def test_a_fix_keeps_its_data_on_the_way_from_a_worker():
    fix = "Use " + setting("clues", 30) + "."
    assert pieces_of(pickle.loads(pickle.dumps(Problem("", fix))).fix) == pieces_of(fix) != (fix,)


# These serve only the command line, or speak of YAML that the form cannot have written.
NOT_IN_THE_FORM = (
    *("cli/", "web/server.py", "ledger/commands.py", "puzzles/files.py", "building/options.py"),
    *("puzzles/sudoku/explaining.py", "puzzles/sudoku/formats/writing.py", "config/yaml/"),
    *("config/assets/cover_design.py", "config/assets/inherit.py", "config/assets/locale.py"),
    *("puzzles/sudoku/formats/plain/cages.py", "roster/setting.py"),
)
ONLY_FOR_TYPED_YAML = (
    *("--renumber is for a column", "It belongs ", "Put them on the lines below", "Start each on"),
    *("Put each on a line below", "To print a file's puzzles", "Beside other settings"),
    "Write the settings that differ",
)


def plain_sentences(node):
    """Each sentence in some code that the web app would show as it stands."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.keyword) and node.arg == "description":
        return
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in node.values)
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    else:
        is_either = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "either"
        for child in node.args[1:] if is_either else ast.iter_child_nodes(node):
            yield from plain_sentences(child)


def test_no_plain_sentence_in_the_source_holds_yaml_or_a_command():
    root = Path(publisher.__file__).parent
    found = [
        (path.name, sentence)
        for path in root.rglob("*.py")
        if not path.relative_to(root).as_posix().startswith(NOT_IN_THE_FORM)
        for sentence in plain_sentences(ast.parse(path.read_bytes()))
        if re.match(r"[A-Z][a-z]* .*[a-z] ", sentence)
        and NOT_FOR_A_FORM.search(sentence)
        and not sentence.startswith(ONLY_FOR_TYPED_YAML)
    ]
    assert found == []


@pytest.mark.parametrize("puzzles", ["{easy: 2}", "[{difficulty: easy, count: 2}]"])
def test_too_few_pages_is_said_at_the_count_and_a_button_raises_it(puzzles):
    text = f"printer: kdp\npuzzles: {puzzles}"
    (notice,) = notices(text)
    assert notice["key"] == ("puzzles", 0, "count")
    button = buttons_of(notice)[0]
    assert button["label"].startswith("Set “How many” to")
    draft = ConfigDraft(NAME, edited_text(text, button["edits"])["text"], 1)
    assert Previews().outline(draft)["problems"] == []
