import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from publisher.base.errors import InputError
from publisher.base.workbook import MOST_BYTES, is_workbook, sheets_of

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)
from pathlib import Path
from publisher.base.errors import InputError
from publisher.base.workbook import sheets_of
for name in sys.argv[1:]:
    try:
        sheets_of(Path(name))
    except InputError as error:
        print(error.problems[0].cause)
"""


def ods(path, rows, repeats=1):
    row = f'<table:table-row table:number-rows-repeated="{repeats}">'
    cell = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeats}">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    rest = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    table = "".join(row + "".join(map(cell.format, values)) + rest for values in rows)
    table += f'<table:table-row table:number-rows-repeated="1048000">{rest}'
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="5b">{table}</table:table>'
            "</office:spreadsheet>",
        )
    return path


def test_cells_are_text_in_their_own_places(tmp_path):
    book = Workbook()
    book.active.append([])
    book.active.append([None, 7, 2.5, "007", 5.3e80])
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(path := tmp_path / "misnamed.csv")
    assert is_workbook(path)
    assert sheets_of(path) == {"Sheet": [[""] * 5, ["", "7", "2.5", "007", "5.3E+80"]]}


def test_the_empty_rest_of_an_ods_costs_nothing(tmp_path):
    assert sheets_of(ods(tmp_path / "a.ods", [["Name"], ["Zoë"]])) == {"5b": [["Name"], ["Zoë"]]}


def test_another_archive_is_refused(tmp_path):
    with ZipFile(tmp_path / "a.docx", "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(InputError, match="is not a workbook"):
        sheets_of(tmp_path / "a.docx")


@pytest.mark.skipif(sys.platform != "linux", reason="memory is capped as on Linux")
def test_small_files_that_unpack_hugely_are_refused_in_little_memory(tmp_path):
    with ZipFile(packed := tmp_path / "packed.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MOST_BYTES + 1))
    book = Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "far"
    book.save(far := tmp_path / "far.xlsx")
    repeated = ods(tmp_path / "repeated.ods", [["Ada"]], 9000)
    wordy = ods(tmp_path / "wordy.ods", [["Ada" * 10_000]], 1000)
    with ZipFile(shared := tmp_path / "shared.xlsx", "w") as archive:
        archive.writestr("xl/sheet1.xml", "<row>" + '<c t="s"><v>0</v></c>' * 9000 + "</row>")
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'Ada' * 10_000}</t></si></sst>")
    command = [sys.executable, "-c", CAPPED, packed, far, repeated, wordy, shared]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=20)
    assert ["limit of" in line for line in ran.stdout.splitlines()] == [True] * 5, ran.stderr


@pytest.mark.filterwarnings("error")
def test_merged_cells_are_read_with_no_warning(tmp_path):
    book = Workbook()
    for row in (["Class 5b"], ["Ada", "Byron"]):
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    book.save(path := tmp_path / "class.xlsx")
    assert sheets_of(path) == {"Sheet": [["Class 5b", ""], ["Ada", "Byron"]]}
