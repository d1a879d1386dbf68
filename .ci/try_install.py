"""Installs the package in a new venv, and uses it from an empty folder as a user would.

It builds and verifies a book of every type, a worksheet, a column and whatever else brings every
dependency into use. Then it gets a page's preview from the web app.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import SplitResult, urlsplit

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
CHINESE_FONTS = PROJECT["optional-dependencies"]["zh"]
PATIENCE = 300  # seconds, after which something has hung
KINDS = ("book", "worksheet", "column")
OWN_FILES = (
    "docs/images/covers.png",
    "tests/fixtures/classes/polish.xls",
    "tests/fixtures/material/cff-font.otf",
    "tests/fixtures/material/variable-font.ttf",
    "tests/fixtures/material/vector-logo.svg",
    "tests/fixtures/classes/workbook.xlsx",
)
OWN_FONTS = "fonts: {display: cff-font.otf, bold: variable-font.ttf}"
EVERY_TYPE = (ROOT / "configs" / "every-puzzle.yaml").read_text(encoding="utf-8")
OWN_CONFIGS = {
    "xlsx": "{kind: worksheet, students: workbook.xlsx, puzzles: {easy: 1}}",
    "xls": "{kind: worksheet, students: polish.xls, puzzles: {easy: 1}}",
    "formats": """
        kind: column
        title: Every Format
        start: 2027-01-04
        days: 2
        formats: [pdf, svg, eps, png, tiff]
    """,
    "chinese": "{title: 每日数独, language: zh, puzzles: {easy: 2}}",
    "every-type": EVERY_TYPE.replace("count: 4", "count: 1"),
    "pyramids": "{language: de, puzzles: [{type: pyramid, difficulty: easy, count: 2}]}",
    "own-pages": """
        title: Pages of Our Own
        puzzles: {easy: 2}
        extras: [{file: output/worksheet/answers.pdf}, {file: covers.png}]
    """,
    "own-art": """
        title: THE TILE
        template: own-fonts.yaml
        puzzles: {easy: 2}
        extras: [{file: vector-logo.svg}]
    """,
    "codes": """
        title: Codes
        author: Ann Weaver
        printer: kdp
        isbn: 978-0-306-40615-7
        price: 7.99
        qr: true
        puzzles: {easy: 24}
        logo: covers.png
        cover: {design: bold}
    """,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--python", default=sys.executable, help="the Python to install it on")
    add("--git", action="store_true", help="install the last commit, and not a wheel of the files")
    add("--lowest", action="store_true", help="take each direct dependency at its lowest version")
    add("--examples", action="store_true", help="also build everything in configs/")
    options = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)  # or the source might stand in for what is installed
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would compile it all again
    with TemporaryDirectory() as scratch:
        venv, folder = Path(scratch, "venv"), Path(scratch, "work")
        folder.mkdir()
        with step("Install"):
            publisher = install(options.python, venv, options.git, options.lowest)
        with step("Starters and own files"):
            build_starters(publisher, folder)
            build_all(publisher, folder, write_own_configs(folder))
        with step("Web app"):
            try_web_app(publisher, folder)
        if options.examples:
            with step("Examples"):
                build_all(publisher, folder, copy_examples(folder))


@contextmanager
def step(name: str) -> Iterator[None]:
    start = time.monotonic()
    yield
    print(f"{name}: passed in {time.monotonic() - start:.0f} s", flush=True)


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Give what the command printed, or exit with that if it fails."""
    ran = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=PATIENCE
    )
    if ran.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{ran.stdout}{ran.stderr}")
    return ran.stdout


def install(python: str, venv: Path, is_from_git: bool, is_lowest: bool) -> Path:
    """Install the package with its Chinese fonts, and give the path of its command."""
    run(python, "-m", "venv", venv)
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    if is_from_git:
        # Python 3.11's pip cannot name an extra beside a git+file address.
        packages = [f"git+{ROOT.as_uri()}", *CHINESE_FONTS]
    else:
        run(scripts / "pip", "wheel", "--no-deps", "--wheel-dir", venv, ROOT)
        packages = [f"{next(venv.glob('*.whl'))}[zh]"]
    pins = lowest_versions() if is_lowest else []
    wheels_only = ["--only-binary", ":all:"]  # a user may have no compiler
    run(scripts / "pip", "install", "--no-compile", *wheels_only, *packages, *pins)
    return scripts / "publisher"


def lowest_versions() -> list[str]:
    pins = []
    for requirement in PROJECT["dependencies"] + CHINESE_FONTS:
        if not (bound := re.match(r"([\w.-]+)[>=]=([\w.]+)", requirement)):
            sys.exit(f"In pyproject.toml, {requirement} needs its lowest version first.")
        pins.append(f"{bound[1]}=={bound[2]}")
    return pins


def build(publisher: Path, folder: Path, config: Path, jobs: int) -> None:
    options = ["--jobs", str(jobs)]
    said = run(publisher, "build", config, "--seed", "1", *options, folder=folder)
    if "Verified" not in said:
        run(publisher, "verify", f"output/{config.stem}", *options, folder=folder)


def build_starters(publisher: Path, folder: Path) -> None:
    for kind in KINDS:
        run(publisher, "init", kind, folder=folder)
        build(publisher, folder, folder / f"{kind}.yaml", jobs=2)


def build_all(publisher: Path, folder: Path, configs: list[Path]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda config: build(publisher, folder, config, jobs=1), configs))


def write_own_configs(folder: Path) -> list[Path]:
    for file in OWN_FILES:
        shutil.copy(ROOT / file, folder)
    (folder / "own-fonts.yaml").write_text(OWN_FONTS, encoding="utf-8")
    configs = {folder / f"{name}.yaml": text for name, text in OWN_CONFIGS.items()}
    for config, text in configs.items():
        config.write_text(text, encoding="utf-8")
    return list(configs)


def copy_examples(folder: Path) -> list[Path]:
    """Copy configs/, with the longest cut short, as they only repeat."""
    configs = sorted(shutil.copytree(ROOT / "configs", folder / "configs").glob("*.yaml"))
    for config in configs:
        text = config.read_text(encoding="utf-8")
        if "\nvolumes:" in text:
            text = "".join(re.split("(?=\n  - )", text)[:2])
        text = text.replace(": 336", ": 42").replace("days: 365", "days: 45")
        config.write_text(text, encoding="utf-8")
    return configs


def try_web_app(publisher: Path, folder: Path) -> None:
    command = [publisher, "web", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline().strip())
            assert address.port, "The web app did not start."
            get_preview(address, folder / "worksheet.yaml")
            server.terminate()
            status = server.wait(PATIENCE)
        finally:
            server.kill()
    if os.name != "nt":
        assert status == 128 + signal.SIGTERM, f"When stopped, the web app exited with {status}."


def get_preview(address: SplitResult, config: Path) -> None:
    for path in ("/", "/fonts/text.ttf", "/api/examples", "/api/form"):
        fetch(address, path)
    assert fetch(address, "/api/file", query="name=book.yaml&file=book.pdf").startswith(b"%PDF")
    draft = {"name": config.name, "text": config.read_text(encoding="utf-8"), "seed": 1}
    asked = {"draft": draft, "edition": "", "file": "worksheets.pdf", "page": 1}
    page = json.loads(fetch(address, "/api/page", sent={**asked, "width": 600, "height": 900}))
    assert not page["problems"], page["problems"]
    assert page["png"] and page["grids"], "The preview shows no puzzle."


def fetch(address: SplitResult, path: str, query: str = "", sent: dict | None = None) -> bytes:
    method, body = ("POST", json.dumps(sent)) if sent else ("GET", None)
    with closing(HTTPConnection(address.netloc, timeout=PATIENCE)) as connection:
        connection.request(method, f"{path}?{address.query}&{query}", body)
        answer = connection.getresponse()
        content = answer.read()
    assert answer.status == 200, (path, answer.status, content)
    return content


if __name__ == "__main__":
    main()
