from collections import Counter
from random import Random

import pytest

from golfcore.club.handicaps import Handicap, LatestGames, Outing
from golfcore.games.scorekeeping.entries import Seat


def test_a_handicap_is_from_the_last_twenty_games_and_starts_cautiously():
    latest = LatestGames()
    for game in [Outing(0, 999, 9)] + [Outing(n, 90, 9) for n in range(1, 21)]:
        latest.add(1, game)
    latest.add(2, Outing(9, 111, 9))
    found = latest.handicaps()
    assert found[1].game_ids == tuple(range(1, 21))
    assert (found[1].per_hole, found[2].per_hole) == pytest.approx((-20 / 189, 20 / 18))


def test_a_handicap_in_plain_words():
    assert [Handicap(each).in_words("round") for each in (0.8, -0.3, 0.02)] == [
        "7 over 9 rounds",
        "+3 over 9 rounds",
        "0 over 9 rounds",
    ]


def test_every_quarter_of_a_club_wins_its_share_of_net_games():
    """Forty clubs of 16, with a spread of 2 strokes a round in skill and 6 in luck."""
    chance, gross_wins, net_wins, games = Random(1), Counter(), Counter(), 0
    for _ in range(40):
        skill, outings = sorted(chance.gauss(15, 2) for _ in range(16)), LatestGames()
        for night in range(60):
            fixed, order = outings.handicaps(), chance.sample(range(16), 16)
            for table in (order[at : at + 4] for at in range(0, 16, 4)):
                gross = {who: sum(round(chance.gauss(skill[who], 6)) for _ in range(9)) for who in table}
                seats = {who: Seat("", handicap=fixed.get(who, Handicap()).per_hole) for who in table}
                net = {who: gross[who] - seats[who].allowance(9) for who in table}
                for scores, wins in ((gross, gross_wins), (net, net_wins)):
                    winners = [who for who in table if scores[who] == min(scores.values())]
                    for who in winners:
                        wins[who // 4] += 1 / len(winners)
                for who in table:
                    outings.add(who, Outing(night, gross[who], 9))
                games += 1
    assert all(0.21 <= net_wins[quarter] / games <= 0.29 for quarter in range(4))
    assert gross_wins[0] / games > 0.45 and gross_wins[3] / games < 0.1
