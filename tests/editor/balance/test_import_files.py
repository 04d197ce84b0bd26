"""Accepted sheet layouts and rejected files."""

import csv
import os
import struct
import zipfile

import openpyxl
import pytest

from orbkeeper_editor.balance.importer import csv_text, opening, workbooks
from tests.support.import_builders import (
    COST,
    DASH,
    MINE,
    get_import_report,
    get_single_import_fault,
    write_csv,
    write_small_content,
    write_workbook,
)
from tests.support.sheet_builders import export_sheets

ROW = ("mine.yaml", COST, 25, 10)
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def content_root(tmp_path):
    return write_small_content(tmp_path)


def _write_csv(directory, text, encoding="utf-8"):
    (path := directory.with_name("typed.csv")).write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_csv_of_any_locale_is_imported(content_root, separator, encoding):
    (content_root / DASH).rename(content_root / "rounds" / "01-défi.yaml")
    rows = ("mine.yaml", COST, "1\u00a0250,5", 10), ("rounds/01-défi.yaml", "lives", 9, "")
    sheet = write_csv(content_root, *rows, separator=separator, encoding=encoding)
    assert get_import_report(sheet, content_root)["new"] == {COST: "1250.5", "lives": "9"}


@pytest.mark.parametrize(
    "text",
    [
        f"file,path,value\nmine.yaml,{COST},25",
        f"sep=;\rvalue;path;file\r25;{COST};mine.yaml\r",
        f"Plan; v2\n\n, Path ,VALUE,note,File\n,,,,\nMine\n, {COST.upper()} , 25 ,x,.\\Mine.YAML \n",
        f'file,path,value,note\nmine.yaml,{COST},"25" ,"two\nlines"\nfile,path,value\nTotal,,25\n',
        f"file,path,value\nmine.yaml,generators.0.cost,25\nmine.yaml,{COST},25.0\n",
    ],
)
def test_manually_written_sheet_is_imported(content_root, text):
    report = get_import_report(_write_csv(content_root, text), content_root)
    assert (report["new"], report["faults"]) == ({COST: "25"}, [])


def test_workbook_with_cover_title_and_reordered_columns_is_imported(content_root):
    book = openpyxl.Workbook()
    sheet = book.create_sheet(" inputs")
    for row in (["Plan"], [], [None, "Value ", "why", "PATH", "file"], [], [None, 25, "", COST, "mine.yaml"]):
        sheet.append(row)
    book.save(path := content_root.with_name("plan.xlsx"))
    assert [
        (change["cell"], change["new"]) for change in get_import_report(path, content_root)["changes"]
    ] == [(" inputs!B5", "25")]


def test_directory_is_imported_from_inputs_csv(content_root):
    assert get_import_report(write_csv(content_root, ROW).parent, content_root)["new"] == {COST: "25"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"file,path,value\nmine.yaml,{COST},1,15\n", "C2: The comma in '1,15' splits it"),
        (f"file,path,amount\nmine.yaml,{COST},25\n", "no column headed 'value'"),
        (f"file,path,value,Value\nmine.yaml,{COST},25,26\n", "typed.csv!C1 and typed.csv!D1 both"),
        (
            f'file,path,value,note\nmine.yaml,{COST},25,"oops\nmine.yaml,away.cap,5,\n',
            "row 2 has a quote mark",
        ),
        (f"value,file,path\n25,mine.yaml,{COST}\n26,mine.ya", "ends in the middle of row 3"),
        ("file,path,value\n" + "a\n" * 50_000, "limit of 50,000 rows"),
        ("file,path,value\n" + "," * 1_000_001, "limit of 1,000,000 cells"),
        ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither a workbook"),
        ("", "empty"),
    ],
    ids=lambda each: each[-20:].replace("\0", ""),
)
def test_malformed_csv_is_rejected(content_root, text, cause):
    assert cause in get_single_import_fault(_write_csv(content_root, text), content_root)


def _repack_archive(directory, change=lambda xml: xml, method=zipfile.ZIP_DEFLATED):
    """Write a valid workbook with modified sheet XML."""
    with zipfile.ZipFile(path := write_workbook(directory, ROW)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in parts.items():
            archive.writestr(name, change(data) if name == SHEET else data)
    return path


def test_declared_sheet_dimensions_are_not_allocated(content_root):
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    sheet = _repack_archive(
        content_root, lambda xml: xml.replace(b"A1:D2", b"A1:XFD1048576").replace(b"</sheetData>", far)
    )
    assert get_import_report(sheet, content_root)["new"] == {COST: "25"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 20_000_000, "limit of 20 MB"),
        (lambda xml: xml.replace(b"</row>", b"<c/>" * 500_000 + b"</row>"), "limit of 1,000,000 XML tags"),
        (lambda xml: xml.replace(b'r="C2"', b'r="C99999999999"'), "limit of 1,048,576 rows"),
        (
            lambda xml: b'<!DOCTYPE worksheet [<!ENTITY a "25">]>' + xml.replace(b">25<", b">&a;<"),
            "XML entities",
        ),
        (lambda xml: xml[:-40], "damaged"),
        (lambda xml: xml.replace(b'<row r="2"', b'<row r="99999999999"'), "limit of 1,048,576 rows"),
        (
            lambda xml: xml.replace(b"</sheetData>", b'<row><c r="XFD3"/></row>' * 1300 + b"</sheetData>"),
            "limit of 20,000,000 cells",
        ),
    ],
)
def test_workbook_with_invalid_sheet_is_rejected(content_root, change, cause):
    assert cause in get_single_import_fault(_repack_archive(content_root, change), content_root)


@pytest.mark.parametrize(("size", "cause"), [(100, "damaged"), (2_000_000_000, "limit of 1 GB")])
def test_archive_with_incorrect_size_is_rejected(content_root, size, cause):
    data = bytearray((path := _repack_archive(content_root)).read_bytes())
    # In the archive's index, the unpacked size stands 22 bytes before the name.
    struct.pack_into("<I", data, data.rindex(SHEET.encode()) - 22, size)
    path.write_bytes(data)
    assert cause in get_single_import_fault(path, content_root)


def test_unsupported_file_types_are_rejected(content_root):
    assert "packed as no spreadsheet" in get_single_import_fault(
        _repack_archive(content_root, method=zipfile.ZIP_BZIP2), content_root
    )
    whole = (path := write_workbook(content_root, ROW)).read_bytes()
    office = bytes.fromhex("d0cf11e0a1b11ae1")
    for data, cause in (
        (whole[:-200], "cut short"),
        (office + bytes(500), ".xls"),
        (office + "EncryptedPackage".encode("utf-16-le"), "It is encrypted"),
        (b"<html>", "not a workbook"),
    ):
        path.write_bytes(data)
        assert cause in get_single_import_fault(path, content_root)
    os.truncate(path, 50_000_001)
    assert "limit of 50 MB" in get_single_import_fault(path, content_root)
    os.mkfifo(pipe := content_root.with_name("pipe.csv"))
    assert "not an ordinary file" in get_single_import_fault(pipe, content_root)
    assert "no inputs.csv" in get_single_import_fault(content_root, content_root)
    assert "No such file" in get_single_import_fault(content_root / "gone.xlsx", content_root)


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_csv_resaved_with_each_row_in_one_cell_gives_its_edit(content_root, quoting):
    (content_root / "mine.yaml").write_text(MINE.replace("name: Mole", "name: Mole; Junior"))
    path = export_sheets(content_root, content_root.with_name("sheets")) / "inputs.csv"
    text = path.read_text("utf-8-sig").replace("Junior: cost,10,", "Junior: cost,25,")
    # A spreadsheet that expects semicolons splits only there, and pads the shorter rows.
    rows = [[*line.split(";"), "", ""][:3] for line in text.splitlines()]
    with path.open("w", newline="", encoding="utf-8-sig") as stream:
        csv.writer(stream, delimiter=";", quoting=quoting).writerows(rows)
    report = get_import_report(path, content_root)
    assert (report["new"], report["faults"], report["notes"]) == ({COST: "25"}, [], [])


def test_one_row_in_one_cell_among_ordinary_rows_is_a_fault(content_root):
    text = f'file,path,value\n"mine.yaml",away.cap,5\n"mine.yaml,{COST},25"\n'
    assert "A3: This row's cells are joined in one" in get_single_import_fault(
        _write_csv(content_root, text), content_root
    )


@pytest.mark.parametrize("name", ["book.xlsx", "sheets"])
def test_size_limits_grow_with_the_content(content_root, monkeypatch, name):
    """With every limit at a 2,000th, the small content stands for a very large one."""
    sheet = export_sheets(content_root, content_root.with_name(name))
    for module, limit_name in (
        (workbooks, "MAX_TAGS"),
        (workbooks, "MAX_PART_BYTES"),
        (workbooks, "MAX_ROWS"),
        (csv_text, "MAX_CELLS"),
        (csv_text, "MAX_ROWS"),
    ):
        monkeypatch.setattr(module, limit_name, getattr(module, limit_name) // 2000)
    assert "over the limit" in get_single_import_fault(sheet, content_root)
    monkeypatch.setattr(opening, "ROWS_PER_LIMIT_SCALE", opening.ROWS_PER_LIMIT_SCALE // 2000)
    assert get_import_report(sheet, content_root)["faults"] == []
