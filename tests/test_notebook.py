import ast
import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

from golfcore.cli import main
from golfcore.club.league import League
from golfcore.errors import InvalidEntry
from golfcore.games.solitaire import DRAW, Round, caddie
from golfcore.notebook import open_club
from golfcore.store.standings.handicaps import set_handicap
from tests.pages.test_standings import charts, standings
from tests.store.test_events import night, play
from tests.support import ADMIN, AWKWARD_NAMES, add_finished, add_season

ROOT = Path(__file__).parent.parent


@pytest.fixture
def club(database):
    add_finished(database, {"Ann": [5, 6], "Bo": [9, 8]}, date(2026, 1, 9))
    add_finished(database, {"Ann": [9], "Bo": [4], "Cy": [7]}, date(2026, 4, 3))
    add_season(database, ADMIN, "Spring", date(2026, 4, 1), date(2026, 6, 30))
    return open_club()


def test_rankings_are_those_of_the_app(club):
    printed = CliRunner().invoke(main, ["standings", "--game", "hole-in-1", "--json"]).output
    assert club.standings("hole-in-1").to_dict("records") == json.loads(printed)
    spring = club.standings("hole-in-1", season="spring")
    assert spring.player.tolist() == ["Bo", "Cy", "Ann"]
    assert spring.equals(club.standings("hole-in-1", first_day=club.seasons().first_day[0]))
    assert club.games(last_day="2026-01-09").game_id.tolist() == [1]
    ann, bo = club.ratings("hole-in-1", last_day=date(2026, 3, 1)).to_dict("records")
    assert list(ann) == ["player", "rating", "low", "high", "games"]
    assert ann["player"] == "Ann" and ann["low"] < bo["rating"] < 1500 < ann["rating"] < ann["high"]
    # The club averages 48 / 7 a round, and Ann took 20 over her three.
    assert club.handicaps("hole-in-1").iloc[0].tolist() == ["Ann", pytest.approx((20 - 3 * 48 / 7) / 12), 2]


def test_a_league_takes_its_rules_from_its_season_or_from_the_call(club, database):
    add_season(
        database, ADMIN, "Cup", date(2026, 1, 9), date(2026, 4, 3), league=League("hole-in-1", best_of=1)
    )
    assert club.league("Hole in 1").to_dict("list") == {
        "place": [1, 2, 3],
        "player": ["Bo", "Ann", "Cy"],
        "nights": [2, 2, 1],
        "points": [45, 41, 20],
    }
    assert club.league("hole-in-1", "Cup").points.tolist() == [25, 25, 20]
    assert club.league("hole-in-1", "Cup", best_of=2, points=[5, 3]).points.tolist() == [8, 6, 3]
    assert club.league("hole-in-1", first_day="2026-04-01", net=True).player.tolist() == ["Bo", "Cy", "Ann"]
    assert club.league("drives and putts").empty
    for wrong in ({"best_of": 0}, {"best_of": "8"}, {"points": 5}, {"points": [1, 2]}):
        with pytest.raises(InvalidEntry):
            club.league("hole-in-1", **wrong)


def test_rivals_rating_history_and_charts_are_those_of_standings(club):
    rivals = club.rivals("Hole in 1").set_index(["player", "opponent"])
    assert rivals.loc["Ann", "Bo"].to_dict() == {"ahead": 1, "level": 0, "behind": 1} and len(rivals) == 6
    history = club.rating_history("Hole in 1")
    assert list(history) == ["player", "played_at", "rating"] and len(history) == 5
    latest = history.groupby("player").rating.last().to_dict()
    assert latest == club.ratings("hole-in-1").set_index("player").rating.to_dict()
    for name, view in {"race": "merit", "ratings": "ratings", "rivals": "rivals"}.items():
        [drawn] = charts(standings(view=view, season="all"))
        assert (
            json.loads(club.chart(name, "Hole in 1").to_json())["data"][0].items() >= drawn["data"][0].items()
        )
    for name, game, said in (("pie", "hole-in-1", "no chart 'pie'"), ("race", "Drives and Putts", "no game")):
        with pytest.raises(InvalidEntry, match=said):
            club.chart(name, game)


def test_events_net_scores_and_solitaire(database):
    code = night(database, "AB", sittings=1, net=True)
    set_handicap(database, ADMIN, "hole-in-1", 2, 2.5)
    play(database, code, 1)
    add_finished(database, {"A": [5], "B": [6]})
    club = open_club()
    events = club.events()
    assert list(events) == ["event_id", "event", "game", "day", "player", "place", "gross", "net"]
    assert events.iloc[:, 4:].to_numpy().tolist() == [["B", 1, 6, 4], ["A", 2, 5, 5]]
    assert club.results().dropna(subset="net").set_index("player").net.to_dict() == {"A": 5, "B": 4}
    assert club.events("six-card-golf").empty and club.solitaire().empty
    holes = open_club("demo").solitaire()
    assert list(holes) == ["player", "played_at", "size", "points", "golf_score", "cleared", "ranked"]
    assert set(holes["size"]) == {"mini", "biggy"} and holes.cleared.any() and holes.ranked.all()


def test_a_wrong_question_gets_a_sentence(club):
    for method in (club.games, club.results, club.holes, club.standings, club.ratings, club.handicaps):
        with pytest.raises(InvalidEntry, match="There is no game “poker”"):
            method("poker")
        with pytest.raises(InvalidEntry, match="There is no game"):
            method(["hole-in-1"])
    for cause, period in {
        "no season “Autumn”. Choose “Spring”": {"season": "Autumn"},
        "“June” is not a day": {"first_day": "June"},
        "last day is before the first": {"first_day": "2026-02-01", "last_day": "2026-01-01"},
        "not both": {"season": "Spring", "last_day": "2026-01-01"},
    }.items():
        with pytest.raises(InvalidEntry, match=cause):
            club.standings("hole-in-1", **period)
    for game_id in (9, 10**30):
        with pytest.raises(InvalidEntry, match="no game numbered"):
            club.scorecard(game_id)
    for game_id in ("one", "1", 1.5, float("nan"), club.games().game_id):
        with pytest.raises(InvalidEntry, match="takes one game_id"):
            club.scorecard(game_id)
    assert repr(club.scorecard(club.results()[["game_id", "merit"]].iloc[0].game_id)) == repr(
        club.scorecard(1)
    )


def test_a_scorecard_draws_itself_and_keeps_names_as_text(database):
    add_finished(database, {AWKWARD_NAMES[0]: [5, 6], "Bo": [9, 8]})
    card = open_club().scorecard(open_club().games().game_id[0])
    assert [line.split()[-4:] for line in repr(card).splitlines()[2:]] == [
        ["5", "6", "11", "1"],
        ["9", "8", "17", "2"],
    ]
    assert AWKWARD_NAMES[0] in repr(card)
    html = card._repr_html_()
    assert "&lt;b&gt;y" in html and "<b>y" not in html and ":root" not in html


def test_a_round_and_a_line_draw_themselves_and_the_pile_stays_face_down():
    start = Round.deal("biggy", 1)
    played = start.replay([DRAW, 3])
    assert repr(played).startswith("Biggy: 34 cards left, chain of 1, 25 points\n0   1   2")
    assert repr(played).endswith(f"On {played.top}, with 15 to draw.") and len(repr(played)) < 300
    html = played._repr_html_()
    assert html.count('role="img"') == 35 and played.top.name in html
    assert not any(card.name in html or str(card) in repr(played) for card in played.draw_pile)

    line = caddie.Line.of(start, [DRAW, 3])
    assert repr(line).splitlines()[1:] == ["  on   TH", f"  draw {start.draw_pile[0]}  {played.top}(3)"]
    assert line._repr_html_().count('role="img"') == 3


def test_neither_a_notebook_nor_a_published_page_imports_streamlit(club):
    script = """
import sys
from golfcore.cli import main
main(["--help"], standalone_mode=False)
assert "golfcore.publish" not in sys.modules
from golfcore.notebook import open_club
import golfcore.publish.page
open_club().holes(), open_club().scorecard(1)._repr_html_()
assert not {"streamlit", "golfcore.ui"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)


def test_the_example_has_no_outputs_and_every_cell_draws_something():
    notebook = json.loads((ROOT / "docs/example.ipynb").read_text(encoding="utf-8"))
    names, shown = {}, []
    for cell in (cell for cell in notebook["cells"] if cell["cell_type"] == "code"):
        assert (cell["outputs"], cell["execution_count"]) == ([], None)
        *statements, last = ast.parse("".join(cell["source"])).body
        exec(compile(ast.Module(statements, []), cell["id"], "exec"), names)
        shown.append(eval(ast.unparse(last), names))
    merit, league, race, par_5s, form, wins, *drawn = shown
    assert (race.data[0].name, race.data[0].y[-1]) == (
        league.player[0],
        pytest.approx(league.points[0], abs=0.01),
    )
    assert len(merit) == 5 and len(par_5s.data[0].x) == 12 and len(form.data) == 2
    assert wins["wins"].tolist() != wins["wins with the rule"].tolist()
    assert all(each._repr_html_().startswith("<div") for each in drawn) and drawn[-1].is_cleared
