"""Files as people save them, and files that are too big or are not sheets."""

import csv
import io
import struct
import zipfile
from datetime import date

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from golfcore.errors import InvalidEntry
from golfcore.paths import SEEDS
from golfcore.sheets.files import workbooks
from golfcore.sheets.safe_csv import csv_bytes, unguard
from tests.sheets.support import SAMPLES, arrivals, doubts, games, problems, read, workbook

ROWS = [["Scores, club night"], [], ["Player", "R1", "R2"], ["Zoë", "12,0", 9], ["Ash, Al", 17, 14]]
GAME = {"Zoë": [12, 9], "Ash, Al": [17, 14]}


def saved(separator=",", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(ROWS)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_separators_and_line_ends(separator, ending):
    assert games(saved(separator, ending).encode()) == [GAME]
    assert games(f"sep={separator}{ending}{saved(separator, ending)}".encode()) == [GAME]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(encoding):
    assert games(saved().encode(encoding)) == [GAME]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Søren", "O’Neil", "François", "Müller", "Íñigo", "Þór"]),
        ("cp1250", ["Łukasz", "Zoë"]),
        ("cp1250", ["Dvořák", "Jiří"]),
        ("cp1251", ["Иван", "Ольга"]),
        ("cp1253", ["Νίκος", "Ελένη"]),
        ("cp932", ["さくら", "田中ひろし"]),
    ],
)
def test_windows_code_pages(encoding, names):
    sheet = "".join(f"{name},5\n" for name in names)
    assert list(games(f"Player,R1\n{sheet}".encode(encoding))[0]) == names


def test_an_encoding_can_be_named():
    sheet = "Player,R1\nVěra,5\nAl,6".encode("cp1250")
    assert read(sheet).guessed_encoding == "cp1252"
    assert list(games(sheet, encoding="cp1250")[0]) == ["Věra", "Al"]
    with pytest.raises(InvalidEntry, match="no encoding “klingon”"):
        read(sheet, encoding="klingon")


def test_a_stray_quotation_mark_swallows_nothing():
    sheet = 'Player,Notes,R1\nAl,"close,5\n"Big" Bo,,6\nCy,"late, again",7'
    assert games(sheet) == [{"Al": [5], "Big Bo": [6], "Cy": [7]}]


@pytest.mark.parametrize(
    "sheet",
    [
        'Date,Player,R1,Notes\n2026-03-06,Al,5,"close\n2026-03-06,Bo,6,by 6"\n2026-03-06,Cy,7,',
        'Date\tPlayer\tR1\n2026-03-06\tAl\t5\n"\tBo\t6\n"\tCy\t7',
        'Player,Notes,R1\nAl,"late, again,\nand tired",5\nBo,,6\nCy,,7',
    ],
)
def test_two_quotation_marks_hold_a_note_but_never_a_row(sheet):
    assert games(sheet) == [{"Al": [5], "Bo": [6], "Cy": [7]}]


def test_an_old_mac_file_is_known_by_its_line_ends():
    sheet = "Player,R1\rZoë,5\rSøren,6\rJosé,7\r".encode("mac-roman")
    assert games(sheet) == [{"Zoë": [5], "Søren": [6], "José": [7]}]
    assert read(sheet).guessed_encoding


def test_a_separator_can_be_named():
    assert games("Player;R1\nAsh, Al;5\nElm, Bo;6\nHi, all\nBye, all", separator=";")[0]["Ash, Al"] == [5]


@pytest.mark.parametrize("title", ["", "Hole in 1\nFriday, 13 March 2026\n"])
@pytest.mark.parametrize("gap", [" ", ": ", " - ", " = "])
def test_names_and_totals_from_a_chat_are_shown_and_read(title, gap):
    chat = f"{title}Al{gap}120\nMary Ann{gap}131\n\n"
    assert games(chat) == [{"Al": [120], "Mary Ann": [131]}]
    assert "is read as Score" in doubts(chat)


def test_a_hidden_row_is_shown_first_and_can_be_read():
    xlsx = (SAMPLES / "odd-sheets" / "hidden-row.xlsx").read_bytes()
    assert "Example, 4, 4, 4” is left out: it is hidden" in doubts(xlsx)
    assert list(games(xlsx, columns={"hidden": "Score"})[0]) == ["Example", "Odile", "Bertil"]
    ods = (SAMPLES / "one-night.ods").read_bytes()
    ods = edited(ods, "content.xml", b"<table:table-row", b'<table:table-row table:visibility="filter"')
    assert "it is hidden" in doubts(ods)


@pytest.mark.parametrize("name", ["one-night.xls", "one-night.ods"])
def test_other_workbooks(name):
    sheet = (SAMPLES / name).read_bytes()
    assert games(sheet, None, None) == [{"Zoë": [12, 16], "007": [40, 14]}]
    assert arrivals(sheet, None, None)[0].played == date(2026, 4, 3)


@pytest.mark.parametrize("formula", ["=1/0", "=C2+1"])
def test_a_formula_with_an_error_or_no_value_is_not_a_blank(formula):
    sheet = workbook({"S": [["Player", "R1", "R2"], ["Al", 5, 6], ["Bo", 7, 8], ["Cy", 9, formula]]})
    value = b' t="e"><f>1/0</f><v>#DIV/0!</v>' if formula == "=1/0" else b"><f>C2+1</f><v></v>"
    sheet = edited(sheet, "xl/worksheets/sheet1.xml", f"><f>{formula[1:]}</f><v>0</v>".encode(), value)
    [problem] = problems(sheet)
    assert problem.startswith("Tab “S”, row 4, column C")


@pytest.mark.parametrize(
    "stored",
    [
        b'table:formula="of:=1/0" office:value-type="float" office:value="0"',
        b'table:formula="of:=1/0" office:value-type="string" office:string-value=""',
        b'office:value-type="error"',
    ],
)
def test_an_error_in_an_ods_file_is_neither_blank_nor_zero(stored):
    old = b'office:value-type="float" office:value="14"><text:p>14<'
    sheet = edited(
        (SAMPLES / "one-night.ods").read_bytes(), "content.xml", old, stored + b"><text:p>#DIV/0!<"
    )
    [problem] = problems(sheet)
    assert "column D, “#DIV/0!”: A formula has failed" in problem


@pytest.mark.parametrize(
    ("record", "shown"),
    [
        (
            struct.pack("<5H", 6, 24, 4, 3, 17) + b"\2\0\x17\0\0\0\xff\xff" + bytes(6) + b"\2\0\x1c\x17",
            "#REF!",
        ),
        (struct.pack("<5H", 0x205, 8, 4, 3, 17) + b"\x17\1", "#REF!"),
    ],
)
def test_an_error_in_an_xls_file_is_not_a_blank(record, shown):
    data = (SAMPLES / "one-night.xls").read_bytes()
    start = data.index(struct.pack("<4H", 0xBD, 18, 4, 3))  # the last row's last two numbers
    end = data.index(bytes(64), start) + 64  # the padding takes up the difference in length
    sheet = data[:start] + (record + data[start + 22 : end] + bytes(64))[: end - start] + data[end:]
    [problem] = problems(sheet)
    assert f"row 5, column D, “{shown}”" in problem


def edited(data, member, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        assert old in source.read(member)
        for name in source.namelist():
            target.writestr(
                name, source.read(name).replace(old, new) if name == member else source.read(name)
            )
    return file.getvalue()


def one_long_text_in_many_cells():
    return workbook({"S": [["x" * 32_000] * 20] * 100})


def far_cell():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", 1)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"", "empty"),
        (lambda: b"x" * (50 * 2**20 + 1), "50 MB"),
        (lambda: b"1\n" * 2_000_001, "1,048,576 rows"),
        (lambda: b"Player,R1" + b"," * 30_000 + b"\n1" * 1000, "10,000,000 cells"),
        (one_long_text_in_many_cells, "50,000,000 letters"),
        (lambda: edited(far_cell(), "xl/worksheets/sheet1.xml", b"<v>1</v>", b"<is/>"), "10,000,000 cells"),
        (lambda: b"Player,R1" + b"," * 3000, "3,000 columns"),
        (far_cell, "10,000,000 cells"),
        (
            lambda: edited(
                (SAMPLES / "one-night.ods").read_bytes(),
                "content.xml",
                b'table:number-columns-repeated="1024"',
                b'table:number-columns-repeated="1024" office:value-type="float" office:value="1"',
            ),
            "10,000,000 cells",
        ),
        (lambda: (SAMPLES / "a-tab-a-night.xlsx").read_bytes()[:3000], "damaged"),
        (lambda: (SAMPLES / "one-night.xls").read_bytes()[:2000], "damaged"),
        (lambda: b"%PDF-1.7\n", "not a spreadsheet"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a spreadsheet"),
    ],
)
def test_files_that_are_refused_whole(make, said):
    with pytest.raises(InvalidEntry, match=said):
        read(make())


def test_a_workbook_that_unpacks_too_large(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_MEGABYTES", 0.001)
    with pytest.raises(InvalidEntry, match="MB when unpacked"):
        read((SAMPLES / "a-tab-a-night.xlsx").read_bytes())


WORDS = [
    "",
    "",
    "Date",
    "Player",
    "Hole",
    "Par",
    "Score",
    "Total",
    "R1",
    "R2",
    "Game",
    "Time",
    "Holes",
    "Out",
]
WORDS += [
    "1",
    "2",
    "0",
    "12",
    "DQ",
    "D1 P1 PS",
    "Al",
    "Bo",
    "2026-03-06",
    "3/4/26",
    "19:30",
    "Game 2",
    "Cards",
]


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=6), max_size=7))
def test_any_jumble_gives_games_or_problems(rows):
    reading = read(csv_bytes([["Title"], *rows]))
    assert reading.arrivals or reading.findings.problems


@given(st.text("'=+-@a1;|,\t\n\" ", min_size=1))
def test_text_is_never_a_formula_and_comes_back_unchanged(text):
    [[cell]] = csv.reader(io.StringIO(csv_bytes([[text]]).decode("utf-8-sig")))
    assert cell[0] not in "=+-@"
    assert unguard(cell) == text
    line = csv_bytes([["first", text, "last"]]).decode("utf-8-sig")
    for separator in ",;|\t":
        cells = [cell for row in csv.reader(io.StringIO(line), delimiter=separator) for cell in row]
        assert not any(cell.lstrip(" ").startswith(tuple("=+-@")) for cell in cells)


@pytest.mark.parametrize(
    ("name", "filled"),
    [
        ("hole-in-1-scorecards", "2026-03-06,,Al,5\n,,Bo,6"),
        ("drives-and-putts-scorecards", "2026-03-06,,Par,3\n,,Al,D1 P4 PS\n,,Bo,6"),
        ("six-card-golf-scorecards", "2026-03-06,,Al,5\n,,Bo,6"),
        ("one-row-a-score", "2026-03-06,,Hole in 1,Al,1,,5\n,,,Bo,1,,6"),
        ("totals-only", "2026-03-06,,Hole in 1,Al,1,5\n,,,Bo,1,6"),
    ],
)
def test_each_template_imports_once_filled_in(name, filled):
    blank = (SEEDS / "templates" / f"{name}.csv").read_text()
    assert games(blank + filled, None, None) == [{"Al": [5], "Bo": [6]}]
