import click
import pytest

from publisher.base.errors import InputError, PublisherError
from publisher.base.job import Job
from publisher.cli.verifying import verify
from publisher.verify.folder import verify_folder


def run_verify(folder):
    with click.Context(verify) as context:
        context.invoke(verify, folder=folder, jobs=1)


def test_it_says_what_it_checked(book, capsys):
    run_verify(book.folder)
    out = capsys.readouterr().out
    assert "book.pdf: 20 puzzles, each with one solution" in out
    assert out.endswith("No faults found.\n")


def test_a_fault_ends_in_status_1_and_its_check_is_not_claimed(book, capsys):
    book.retype(book.page, "EASY", "MEDIUM")
    with pytest.raises(PublisherError) as caught:
        run_verify(book.folder)
    assert caught.value.exit_status == 1
    assert "grade" not in capsys.readouterr().out


@pytest.mark.parametrize("name", ["book.pdf", "cover.pdf", "cover.png"])
def test_a_missing_file(book, name):
    (book.folder / name).unlink()
    assert book.only_fault() == f"{name}: The file is missing."


@pytest.mark.parametrize("name", ["book.pdf", "cover.pdf"])
@pytest.mark.parametrize("share", [0, 0.5, 0.99])
def test_a_pdf_that_is_cut_short(book, capsys, name, share):
    data = (book.folder / name).read_bytes()
    (book.folder / name).write_bytes(data[: int(share * len(data))])
    assert book.only_fault().startswith(f"{name}: The file is damaged")
    assert not capsys.readouterr().err


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": 1', '{"format": 2}', '{"format": 1, "puzzles": [], "print": 3}']
)
def test_a_damaged_manifest(tmp_path, text):
    (tmp_path / "puzzles.json").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=r"puzzles\.json"):
        verify_folder(tmp_path, Job())


@pytest.mark.parametrize("entry", [None, {}, {"givens": "1"}, {"number": 2}, {"printed": None}])
def test_a_damaged_entry(book, entry):
    with book.manifest() as manifest:
        manifest["puzzles"][0] = entry and manifest["puzzles"][0] | entry
    with pytest.raises(InputError):
        verify_folder(book.folder, Job())


def test_the_wrong_folder(tmp_path):
    with pytest.raises(InputError, match=r"no puzzles\.json"):
        verify_folder(tmp_path, Job())
    with pytest.raises(InputError, match="no folder"):
        verify_folder(tmp_path / "nowhere", Job())


def test_an_answer_on_the_same_day_is_not_said_to_be_yesterdays(build, cli):
    built = build("kind: column\nstart: 2027-01-04\ndays: 1\nanswer_day: same")
    assert "each day's answer solves its own puzzle" in cli("verify", built.folder).out
