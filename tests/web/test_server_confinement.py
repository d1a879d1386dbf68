"""No request and no config reaches a file outside the folder."""

import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from helpers.systems import link
from PIL import Image

from publisher.base.confinement import confined_to, permitted
from publisher.base.errors import PublisherError
from publisher.base.job import Job
from publisher.base.manifest import EARLIER, WORK
from publisher.base.resources import parts_of, shipped
from publisher.building.build import build as build_project
from publisher.building.options import BuildOptions
from publisher.config.reading import config_in_place_of
from publisher.layout.typefaces import face_for
from publisher.puzzles.sudoku.teaching.examples import STORED

REFUSAL = "outside the folder"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
BOOK = "puzzles: {easy: 1}\n"
SHEET = "kind: worksheet\npuzzles: [{size: 4, difficulty: easy, count: 1}]\n"
COLUMN = "kind: column\nstart: 2027-01-04\ndays: 1\n"
SECTION = "puzzles:\n- size: 4\n  difficulty: easy\n  count: 1\n"

# The canary's ending, a config, and what `inner.yaml` or `inner.csv` holds. @ is the canary's path.
SETTINGS = {
    "template": (".yaml", BOOK + "template: @"),
    "template's extends": (".yaml", BOOK + "template: inner.yaml", "extends: @"),
    "font": (".ttf", BOOK + "template: inner.yaml", "fonts:\n  text: @"),
    "language": (".yaml", BOOK + "language: @"),
    "language's extends": (".yaml", BOOK + "language: inner.yaml", "extends: @"),
    "printer": (".yaml", BOOK + "printer: @"),
    "printer's extends": (".yaml", BOOK + "printer: inner.yaml", "extends: @"),
    "cover design": (".yaml", BOOK + "cover:\n  design: @"),
    "cover's extends": (".yaml", BOOK + "cover:\n  design: inner.yaml", "extends: @"),
    "cover image": (".png", BOOK + "cover:\n  image: @"),
    "cover wrap": (".pdf", BOOK + "printer: lulu\nbinding: coil\ncover:\n  wrap: @"),
    "logo": (".png", BOOK + "printer: lulu\nbinding: coil\ncover: true\nlogo: @"),
    "border": (".png", BOOK + "border: @"),
    "extra picture": (".png", BOOK + "extras:\n- file: @"),
    "extra PDF": (".pdf", BOOK + "extras:\n- file: @"),
    "book's panel": (".png", "puzzles:\n- together:\n  - easy\n  - file: @"),
    "sheet's panel": (".png", "kind: worksheet\npuzzles:\n- together:\n  - easy\n  - file: @"),
    "day's panel": (".png", COLUMN + "width: 6in\nschedule:\n  monday:\n  - easy\n  - file: @"),
    "column's logo": (".png", COLUMN + "logo: @"),
    "sheet's logo": (".png", SHEET + "logo: @"),
    "students": (".csv", SHEET + "students: @"),
    "students' file": (".csv", SHEET + "students:\n  file: @"),
    "from": (".sdm", "puzzles:\n- from: @"),
    "words": (".txt", SECTION + "  words: @"),
    "symbols": ("", SECTION + "  symbols: @"),
    "ledger": (".ledger", BOOK + "ledger: @"),
    "edition": (".yaml", BOOK + "editions:\n  one: {}\n  two:\n    template: @"),
    "volume": (".sdm", BOOK + "volumes:\n- title: A\n- title: B\n  puzzles:\n  - from: @"),
    "week": (".csv", SHEET + "weeks:\n- title: A\n- students: @"),
    "day": (".sdm", COLUMN + "schedule:\n  monday:\n    from: @"),
    "pupil's symbols": ("", SHEET + "students: inner.csv", "Name,Symbols\nAnn,@\nBen,digits"),
}


def contents(folder):
    return {each: each.is_file() and each.read_bytes() for each in folder.rglob("*")}


@pytest.fixture(scope="module")
def canaries(served):
    """Sound files of each kind, so that nothing but the confinement would refuse them."""
    outside = served.outside
    if (outside / "canary").exists():  # a worker that steals tests may come back to this file
        return outside
    texts = {".yaml": "description: Secret", ".csv": "Name\nSecret", ".sdm": PUZZLE, ".txt": "WORD"}
    for ending, text in {**texts, ".ledger": ""}.items():
        (outside / f"canary{ending}").write_text(text, encoding="utf-8")
    for ending in (".png", ".pdf"):
        Image.new("RGB", (60, 90), "red").save(outside / f"canary{ending}")
    shutil.copy(face_for("source-sans", None, False, "en").fonts[0].path, outside / "canary.ttf")
    (outside / "canary").mkdir()
    for at in range(4):
        Image.effect_noise((40, 40), 50).save(outside / "canary" / f"{at}.png")
    with suppress(OSError):  # Windows lets few users make links
        for each in outside.glob("canary*"):
            (served.folder / f"link{each.suffix}").symlink_to(each)
        (served.folder / "linked").symlink_to(outside)
    return outside


@pytest.fixture
def untouched(served, canaries, monkeypatch):
    monkeypatch.chdir(served.folder)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(canaries))
    before = contents(canaries)
    yield canaries
    assert contents(canaries) == before


def ways_out(outside, ending):
    starts = ["../outside", "..\\outside", outside.as_posix(), "~"]
    links = [f"linked/canary{ending}", f"./link{ending}"]
    return [
        *(f"{start}/canary{ending}" for start in starts),
        *(links if Path("linked").is_symlink() else ()),
        f"../outside/canery{ending}",  # which would bring "Did you mean"
    ]


def refusal_of_a_build(name, text):
    with pytest.raises(PublisherError) as refusal, confined_to(Path.cwd()):
        build_project(config_in_place_of(Path(name), text), BuildOptions(), Job())
    return str(refusal.value.problems)


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_setting_cannot_name_a_file_outside(served, untouched, setting):
    ending, config, *inner = SETTINGS[setting]
    for path in ways_out(untouched, ending):
        for name in ("inner.yaml", "inner.csv") if inner else ():
            Path(name).write_text(inner[0].replace("@", path) + "\n", encoding="utf-8")
        text = config.replace("@", path) + "\n"
        draft = {"name": "confined.yaml", "text": text, "seed": 1, "stamp": setting + path}
        previewed = str(served.post("preview", draft=draft).json["problems"])
        for said in (previewed, refusal_of_a_build("confined.yaml", text)):
            assert REFUSAL in said, path
            assert "Did you mean" not in said and "Secret" not in said


def test_a_path_cannot_go_out_and_come_back(untouched):
    text = BOOK + "ledger: ../outside/made/../../studio/round.ledger\n"
    assert REFUSAL in refusal_of_a_build("round.yaml", text)


def test_words_that_only_look_like_a_path_are_printed(served):
    draft = served.project(BOOK + "title: ../notes.yaml\nsubtitle: /book.pdf\n")
    assert served.post("preview", draft=draft).json["problems"] == []


def test_the_builder_is_confined(served, untouched):
    state = served.build(served.project(BOOK + "ledger: ../outside/new/new.ledger\n"))
    assert state["state"] == "failed" and REFUSAL in state["problems"][0]["cause"]


def test_a_class_list_outside_is_not_shown(served, untouched):
    for path in ways_out(untouched, ".csv"):
        for students in (path, {"file": path}):
            found = served.post("class", name="class.yaml", students=students).json
            assert found == {"pupils": [], "columns": [], "sheets": []}


def test_a_project_outside_cannot_be_named(served, untouched):
    for name in [way.removeprefix("./") for way in ways_out(untouched, ".yaml")] + ["./link.yaml"]:
        answers = [
            *(served.get(each, name=name) for each in ("project", "status", "outputs", "zip")),
            served.post("save", name=name, text=BOOK, version=""),
            served.post("copy", name=name, text=BOOK),
            served.post("build", draft={"name": name, "text": BOOK, "seed": 1}),
        ]
        assert {each.status for each in answers} == {422}, name
    assert "link.yaml" not in [each["name"] for each in served.get("projects").json["projects"]]


def test_an_upload_does_not_follow_a_link(served, untouched):
    Path("files").mkdir(exist_ok=True)
    link(Path("files/away"), untouched)
    link(Path("files/dangling.png"), untouched / "new.png")
    assert served.upload("new.png", b"x", folder="away").status == 422
    assert served.upload("dangling.png", b"x").status == 422


def test_only_a_builds_own_files_are_downloaded(served, untouched):
    draft = served.project(BOOK)
    build_project(config_in_place_of(Path(name := draft["name"]), BOOK), BuildOptions(), Job())
    book = Path("output", Path(name).stem, "book.pdf")
    for file in [*ways_out(untouched, ".pdf"), "../../../outside/canary.pdf", f"../../{name}"]:
        assert served.get("file", name=name, file=file).status == 422
    book.unlink()
    link(book, untouched / "canary.pdf")
    assert served.get("file", name=name, file="book.pdf").status == 422
    assert b"book.pdf" not in served.get("zip", name=name).body


def test_only_listed_files_of_an_earlier_printing_are_downloaded(served, untouched):
    name = served.project(BOOK)["name"]
    for options in (BuildOptions(), BuildOptions(replace=["1"])):
        folder = build_project(config_in_place_of(Path(name), BOOK), options, Job()).folder
    (kept,) = (folder / EARLIER).iterdir()
    (kept / "notes.txt").write_text("No manifest lists this.")
    link(folder / EARLIER / "away", untouched)

    def status(earlier, file):
        return served.get("file", name=name, earlier=earlier, file=file).status

    assert status(kept.name, "book.pdf") == 200
    assert status(kept.name, "notes.txt") == status(kept.name, "../../book.pdf") == 422
    assert status("", f"{EARLIER}/{kept.name}/book.pdf") == status("away", "canary.pdf") == 422
    for earlier in ("away", "..", ".", str(untouched)):
        assert served.get("zip", name=name, earlier=earlier).status == 422


def test_an_output_folder_that_is_a_link_is_refused(served, untouched):
    draft = served.project(BOOK)
    Path("output").mkdir(exist_ok=True)
    link(Path("output", Path(draft["name"]).stem), untouched)
    assert REFUSAL in str(served.post("preview", draft=draft).json["problems"])
    assert REFUSAL in refusal_of_a_build(draft["name"], BOOK)
    assert served.get("zip", name=draft["name"]).status == 422


@pytest.mark.parametrize(
    ("inner", "target"),
    [
        ("WORK/lock", "canary.txt"),
        ("WORK/journal.jsonl", "canary.txt"),
        ("WORK/new", "canary"),
        ("WORK/old", "canary"),
        ("EARLIER", "canary"),
    ],
)
def test_a_link_within_the_output_folder_is_not_written_through(served, untouched, inner, target):
    name = served.project(BOOK)["name"]
    folder = build_project(config_in_place_of(Path(name), BOOK), BuildOptions(), Job()).folder
    (folder / "book.pdf").write_text("Edited, and so to be backed up.")
    path = folder / inner.replace("WORK", WORK).replace("EARLIER", EARLIER)
    path.parent.mkdir(exist_ok=True)
    link(path, untouched / target)
    assert REFUSAL in refusal_of_a_build(name, "puzzles: {easy: 2}\n")


def test_the_command_line_is_not_confined(canaries, build):
    assert build(f"puzzles:\n- from: {canaries}/canary.sdm\n").givens[0].replace("0", ".") == PUZZLE


def test_a_bin_that_is_a_link_is_not_used(served_alone):
    link(served_alone.folder / "publisher.bin", served_alone.outside)
    name = served_alone.project("title: Mine\n")["name"]
    assert served_alone.post("delete", name=name).status == 422
    assert (served_alone.folder / name).exists()
    assert not list(served_alone.outside.rglob("*.yaml"))


def test_shipped_phrases_and_lessons_may_be_read_from_inside_the_folder(tmp_path):
    with confined_to(tmp_path):
        for path in (*parts_of(shipped("locales")["de"]), STORED):
            assert permitted(path, or_shipped=True) == path
