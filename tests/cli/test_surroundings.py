"""Whole processes, in the places where people run them."""

import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "publisher"]
BOOK = "title: Rätsel für Zoë\npuzzles: {easy: 2}\n"
posix = pytest.mark.skipif(os.name != "posix", reason="Windows ignores a folder's mode")


def run(folder, *arguments, given=None, **environment):
    return subprocess.run(
        [*COMMAND, *arguments],
        cwd=folder,
        input=given,
        env=os.environ | environment,
        capture_output=True,
        timeout=120,
    )


@pytest.mark.parametrize(
    "environment",
    [
        {},
        {"PYTHONIOENCODING": "ascii"},
        pytest.param(
            {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
            marks=pytest.mark.skipif(os.name != "posix", reason="Windows ignores LC_ALL"),
        ),
    ],
)
@pytest.mark.thorough
def test_odd_paths_on_any_terminal(tmp_path, environment):
    folder = tmp_path / "Mes livres, été 数独"
    folder.mkdir()
    name, out = "mon café.yaml", "sortie à part"
    assert run(folder, "init", name, **environment).returncode == 0
    (folder / name).write_text(f"{BOOK}ledger: mémoire.ledger\n", encoding="utf-8")
    for arguments in (
        ["plan", name],
        ["build", name, "--out", out],
        ["verify", out],
        ["convert", f"{out}/puzzles.json", "--format", "sdm", "--output", "é è.sdm"],
        ["explain", "é è.sdm", "--language", "zh"],
    ):
        ran = run(folder, *arguments, **environment)
        assert ran.returncode == 0, ran.stderr
        assert not environment or (ran.stdout + ran.stderr).isascii()


@posix
def test_a_read_only_folder_is_a_clear_error(tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK, encoding="utf-8")
    assert run(tmp_path, "build", "book.yaml", "--out", "out").returncode == 0
    before = {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    (tmp_path / "out").chmod(0o555)
    # Permissions do not bind root unless it gives that power up.
    bound = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if (
        bound
        and subprocess.run(f"{' '.join(bound)} true", shell=True, capture_output=True).returncode
    ):
        pytest.skip("root can write anywhere")
    command = [*bound, *COMMAND, "build", "book.yaml", "--out", "out", "--fresh"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    (tmp_path / "out").chmod(0o755)
    assert (ran.returncode, "Traceback" in ran.stderr) == (1, False)
    assert "out cannot be written" in ran.stderr
    assert before == {path: path.read_bytes() for path in (tmp_path / "out").iterdir()}


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_reader_that_stops_early_ends_generate_quietly(jobs):
    command = [*COMMAND, "generate", "--count", "1000000", "--difficulty", "easy", "--jobs", jobs]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.readline().strip()) == 81
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def run_unread(command, closed, folder):
    """Runs a command one of whose streams is a pipe that nobody reads."""
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, closed: pipe}
        return subprocess.run(command, cwd=folder, timeout=120, **streams)


def test_a_closed_pipe_is_no_error(tmp_path):
    generate = ["generate", "--count", "1", "--difficulty", "easy"]
    ran = run_unread([*COMMAND, *generate], "stdout", tmp_path)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_a_build_finishes_though_nobody_reads_its_progress(tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK, encoding="utf-8")
    assert run_unread([*COMMAND, "build", "book.yaml"], "stderr", tmp_path).returncode == 0
    assert (tmp_path / "output/book/book.pdf").exists()


def test_commands_join_up_through_standard_input(tmp_path):
    made = run(tmp_path, "generate", "--count", "3", "--difficulty", "hard", "--format", "fpuzzles")
    converted = run(tmp_path, "convert", "-", "--format", "opensudoku", given=made.stdout)
    assert b"3 puzzles: 3 hard" in run(tmp_path, "rate", "-", given=converted.stdout).stdout
