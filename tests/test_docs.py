"""The manual's examples run, its links lead somewhere, and its references follow the code."""

import json
import re
import runpy
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import publisher
from publisher.puzzles.registry import families
from publisher.web.studio.form import forms

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
}
GUIDES = ["docs/books.md", "docs/worksheets.md", "docs/columns.md"]
CONFIGS = sorted(ROOT.glob("configs/*.yaml"))


def examples(language):
    return [
        pytest.param(re.sub(rf"(?m)^{indent}", "", text), id=f"{path.stem}-{at}")
        for path in sorted(PAGES)
        for at, (indent, text) in enumerate(
            re.findall(rf"( *)```{language}\n(.*?)```", PAGES[path], re.S)
        )
    ]


def faults_by_schema(text):
    schema = json.loads((ROOT / "templates" / "config.schema.json").read_text(encoding="utf-8"))
    dated = re.sub(r"(?m)^( +)(\d{4}-\d\d-\d\d):", r'\1"\2":', text)  # JSON's keys are all text
    typed = json.loads(json.dumps(yaml.safe_load(dated), default=str))
    return [error.message for error in jsonschema.Draft7Validator(schema).iter_errors(typed)]


@pytest.fixture
def own_files(tmp_path):
    puzzles = [
        *publisher.generate_puzzles(3, "easy", seed=1),
        *publisher.generate_puzzles(2, "hard", seed=1),
    ]
    for name in ("mine.txt", "mine.sdk", "old.txt"):
        (tmp_path / name).write_text("\n".join(each.givens for each in puzzles), encoding="utf-8")


@pytest.mark.parametrize("text", examples("yaml"))
@pytest.mark.thorough
def test_a_yaml_example_builds(build, cli, tmp_path, own_files, text):
    if text.startswith("extends:"):
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        key = "language" if "grade:" in text else "template"
        text = "cover: {design: own.yaml}" if "front:" in text else f"{key}: own.yaml"
        text += "\npuzzles: {easy: 1}"
    assert faults_by_schema(text) == []
    build(text)
    assert cli("verify", "out").status == 0


@pytest.mark.parametrize("text", examples("python"))
def test_a_python_example_runs(capsys, text):
    exec(text, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *GUIDES,
        "docs/crosswords.md",
        "docs/cryptograms.md",
        "docs/files.md",
        "docs/printers.md",
        "docs/mazes.md",
        "docs/pyramids.md",
        "docs/word-search.md",
    ],
)
def test_a_guides_commands_run_in_order(cli, own_files, page):
    typed = re.findall(r"(?m)(?:^|`)publisher ([a-z]+ [^`#\n]+)", PAGES[ROOT / page])
    assert typed
    for command in typed:
        ran = cli(*shlex.split(command))
        assert ran.status == 0, (command, ran.err)


def test_the_example_of_printings_runs_as_shown(cli):
    page = PAGES[ROOT / "docs" / "series.md"]
    assert cli("init", "book").status == cli("build", "book.yaml").status == 0
    runs = [cli(*shlex.split(command)) for command in re.findall(r"(?m)^publisher (.+)", page)]
    assert [ran.status for ran in runs] == [0, 0, 0]
    for shown in ("output/book/earlier/printing-1", "replaced puzzle 2 (current)"):
        assert shown in page
        assert shown in runs[1].out.replace("\\", "/")


@pytest.mark.parametrize("page", [*GUIDES, "docs/web.md"])
def test_a_guide_uses_the_web_apps_own_labels(page):
    files = [*ROOT.glob("publisher/web/static/js/**/*.js"), *ROOT.glob("templates/web/*.yaml")]
    app = json.dumps(forms(), ensure_ascii=False)
    app += "".join(each.read_text(encoding="utf-8") for each in files)
    app += "".join(f'"Add a {item}"' for item in re.findall(r'"item": "(.+?)"', app))
    steps = PAGES[ROOT / page].partition("## From month to month")[0]  # whose bold is stress
    labels = re.findall(r"\*\*([^*]+)\*\*", steps)
    assert labels
    for label in labels:
        assert re.search(rf'["`\s]{re.escape(label)}(["`,:]| \$)', app), label


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.stem)
@pytest.mark.thorough
def test_every_config_builds_and_verifies(cli, tmp_path, path):
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    assert faults_by_schema(path.read_text(encoding="utf-8")) == []
    copy = tmp_path / "configs" / path.name
    if "\nvolumes:" in (
        text := copy.read_text(encoding="utf-8")
    ):  # benchmarks/series.py has it whole
        copy.write_text("".join(re.split("(?=\n  - )", text)[:2]), encoding="utf-8")
    text = copy.read_text(encoding="utf-8")  # the longest are cut short, as they only repeat
    copy.write_text(text.replace(": 336", ": 42").replace("days: 365", "days: 45"), "utf-8")
    ran = cli("build", f"configs/{path.name}", "--jobs", 1)
    assert ran.status == 0, ran.err
    assert "Verified" in ran.out or cli("verify", f"output/{path.stem}", "--jobs", 1).status == 0


def test_the_references_are_in_step_with_the_code():
    for path, text in runpy.run_path(ROOT / "docs" / "make_reference.py")["references"]().items():
        assert path.read_text(encoding="utf-8") == text, "run: python docs/make_reference.py"


@pytest.mark.parametrize(
    "text",
    [
        "titel: A",
        "puzzles: {meduim: 3}",
        "puzzles: [{size: 10}]",
        "puzzles: [{type: pyramid, size: 9}]",
        "puzzles: [{type: pyramid, symmetry: none}]",
        "puzzles: [{size: 4, numbers: 20}]",
        "schedule: {monday: tough}",
        "cover: {design: [a]}",
    ],
)
def test_the_schema_marks_a_mistake(text):
    assert faults_by_schema(text)


@pytest.mark.parametrize("kind", ["book", "worksheet", "column"])
def test_init_points_editors_to_the_schema(cli, tmp_path, kind):
    cli("init", kind)
    text = (tmp_path / f"{kind}.yaml").read_text(encoding="utf-8")
    assert f"$schema={(ROOT / 'templates' / 'config.schema.json').as_uri()}\n" in text
    assert faults_by_schema(text) == []


def test_the_api_is_documented():
    assert all(f"| `{name}" in PAGES[ROOT / "docs" / "commands.md"] for name in publisher.__all__)


def test_the_catalogue_has_a_picture_and_a_line_of_config_for_every_puzzle():
    page = PAGES[ROOT / "docs" / "puzzles.md"]
    lines = {name: line for line, name in re.findall(r"`(\{type: ([\w-]+).*?\})`", page)}
    names = {name for family in families() for name in (family.name, *family.kinds)}
    assert set(lines) == names - {"classic"}
    assert re.findall(r"images/puzzles/([\w-]+)\.png", page) == list(lines)
    publisher.parse_config(f"puzzles: [{', '.join(lines.values())}]")


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / file).resolve() if file else page
            assert target.exists(), (page, file)
            titles = re.findall(r"(?m)^#+ (.*)", PAGES.get(target, ""))
            anchors = [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in titles]
            assert not heading or heading in anchors, (page, heading)


def test_every_page_and_picture_is_linked_to():
    linked = {
        (page.parent / file).resolve()
        for page, text in PAGES.items()
        for file in re.findall(r"\]\((?!http)([^)#]+)", text)
    }
    assert {*ROOT.glob("docs/*.md"), *ROOT.glob("docs/images/**/*.png")} <= linked
