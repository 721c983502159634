"""The import panel, for pasted cells."""

from datetime import date

from tests.pages.support import labelled, open_page, page_text, rerun
from tests.sheets.support import H1, bring_in
from tests.support import all_time_standings


def pasted(cells):
    app = open_page("club", section="Import")
    labelled(app.button_group, "Source").set_value("Paste cells")
    rerun(app).text_area[0].set_value(cells)
    return rerun(app)


def totals(database):
    return {row.player: row.total for row in all_time_standings(database, H1)}


def test_a_guess_is_shown_and_a_date_is_given(database):
    app = pasted("Hole in 1\nWer\tR1\n<b>Al</b>\t5\nBo\t6")
    assert "“Wer” is read as Player" in page_text(app)
    labelled(app.date_input, "When was it played?").set_value(date(2026, 3, 6))
    assert "&lt;b&gt;Al&lt;/b&gt; 5, Bo 6. &lt;b&gt;Al&lt;/b&gt; wins." in page_text(rerun(app))
    labelled(app.button, "Import 1 game").click()
    assert "Imported 1 game on 2026-03-06" in page_text(rerun(app))
    assert totals(database) == {"<b>Al</b>": 5, "Bo": 6}


def test_a_faulty_cell_can_be_emptied(database):
    app = pasted("Hole in 1\nDate,Al,Bo,Cy\n2026-03-06,136,151,140\n2026-03-13,120,160,9x")
    box = labelled(app.text_input, "Read D4 as")
    assert box.placeholder == "Type - to empty it"
    box.set_value("-")
    assert "Al 120, Bo 160. Al wins." in page_text(rerun(app))


def test_a_corrected_sheet_replaces_the_clubs_copy_once_asked(database):
    sheet = "Hole in 1 2026-03-06\nPlayer\tR1\nAl\t{}\nBo\t6"
    bring_in(database, sheet.format(5))
    app = pasted(sheet.format(7))
    assert "Al has 7 on round 1 in the sheet and 5 in the club" in page_text(app)
    labelled(app.button_group, "What to do").set_value("keep")
    assert labelled(rerun(app).button, "Remember my answers")
    labelled(app.button_group, "What to do").set_value("take")
    labelled(rerun(app).button, "Import 1 game").click()
    rerun(app)
    assert totals(database) == {"Al": 7, "Bo": 6}


def test_answers_for_one_paste_do_not_apply_to_the_next(database):
    app = pasted("Hole in 1\nPlayer\tR1\nAl\t5\nBo\t6")
    labelled(app.date_input, "When was it played?").set_value(date(2026, 3, 6))
    assert labelled(rerun(app).button, "Import 1 game")
    app.text_area[0].set_value("Hole in 1\nPlayer\tR1\nCy\t7\nDi\t8")
    assert "This game has no date" in page_text(rerun(app))
