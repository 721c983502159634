"""Events run through random changes of mind, with what must always hold checked after each."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from golfcore.errors import InvalidEntry
from golfcore.games.scorekeeping.tally import tally
from golfcore.server.events import event_view
from golfcore.store.club import merges, roster
from golfcore.store.events.outside import settle_table
from golfcore.store.events.running import change_event, check_in
from golfcore.store.events.saved_events import load_event
from golfcore.store.events.sittings import draw_sitting, swap_players, undo_early_end
from golfcore.store.scorecards.games import load_game
from tests import game_changes
from tests.store.tables import enter
from tests.store.test_events import night
from tests.support import ADMIN

SEEDS, STEPS = range(6), 70
HOLES = 2


class Night:
    """Each step does what a person might. The store may refuse it, with a sentence."""

    def __init__(self, database, seed):
        self.database, self.pick = database, Random(seed)
        cut = {"cut_after": 1, "cut_to": 4} if seed % 2 else {}
        self.code = night(database, "ABCDEFG", holes=HOLES, sittings=2 + seed % 3 // 2, **cut)
        self.as_admin = database, ADMIN
        self.drawn = set()  # the code of every game that the event has had
        self.left_out = set()
        self.event = load_event(database, self.code)

    def player(self):
        return self.pick.choice(list(roster.load_players(self.database).values()))

    def game(self):
        """Mostly one of the latest sitting, but also earlier ones and those that were taken back."""
        latest = [game.code for game in self.event.latest]
        return load_game(
            self.database, self.pick.choice(latest if self.pick.random() < 0.6 else sorted(self.drawn))
        )

    def check_in(self):
        who = self.player().id if self.pick.random() < 0.7 else f"New {self.pick.randrange(99)}"
        check_in(*self.as_admin, self.code, who, present=self.pick.random() < 0.7)

    def draw(self):
        draw_sitting(
            *self.as_admin, self.code, len(self.event.sittings) + 1, by_standing=self.pick.random() < 0.7
        )

    def redraw(self):
        shown = [game.code for game in self.event.latest]
        if self.pick.random() < 0.5:
            swap_players(*self.as_admin, self.code, [self.player().id, self.player().id], shown)
        else:
            draw_sitting(
                *self.as_admin, self.code, len(self.event.sittings), by_standing=True, replacing=shown
            )

    def score(self, game=None):
        game = game or self.game()
        hole = len(tally(game.record).complete) + 1
        for seat, player in enumerate(game.record.seats):
            if player.plays(hole) and (seat, hole) not in game.record.entries:
                seen = game.versions.get((seat, hole), "")
                enter(self.database, game.code, seat, hole, self.pick.randint(4, 30), ADMIN, seen)

    def play_out(self):
        for game in (game for sitting in self.event.sittings for game in sitting):
            if not (game.void or game.record.finished):
                for _ in range(HOLES - len(tally(game.record).complete)):
                    self.score(load_game(self.database, game.code))
                game_changes.finish_game(*self.as_admin, game.code)

    def join(self):
        game = self.game()
        hole = len(tally(game.record).complete) + 1
        game_changes.join_late(*self.as_admin, game.code, self.player().name, first_hole=hole, fill=True)

    def leave(self):
        game = self.game()
        seat, hole = self.pick.randrange(len(game.player_ids)), len(tally(game.record).complete)
        if game.record.seats[seat].last_hole is not None:
            game_changes.come_back(*self.as_admin, game.code, seat)
            return
        game_changes.leave_early(
            *self.as_admin, game.code, seat, last_hole=hole, fill=self.pick.random() < 0.3
        )
        if not game.void and any(game.id == each.id for each in self.event.latest):
            assert game.player_ids[seat] not in load_event(self.database, self.code).present

    def rename(self):
        roster.rename_player(*self.as_admin, self.player().id, f"Name {self.pick.randrange(99)}")

    def merge(self):
        player = self.player()
        if player.merged_into:
            merges.undo_merge(*self.as_admin, player.id)
            return
        kept = self.player().id
        merges.merge_players(*self.as_admin, player.id, kept)
        assert player.id not in self.event.present or kept in load_event(self.database, self.code).present

    def void(self):
        game = self.game()
        game_changes.set_void(*self.as_admin, game.code, void=not game.void)

    def reopen(self):
        game = self.pick.choice(self.pick.choice(self.event.sittings))
        game_changes.reopen_game(*self.as_admin, game.code)
        enter(self.database, game.code, 0, 1, None, ADMIN, game.versions.get((0, 1), ""))

    def settle(self):
        for game in self.event.outside[:1]:
            counts = self.pick.random() < 0.7
            settle_table(*self.as_admin, self.code, game.code, counts=counts)
            if not counts:
                self.left_out.add(game.code)

    def end_early(self):
        if self.event.early_end:
            undo_early_end(*self.as_admin, self.code)
            return
        ended = replace(self.event.setup, sittings=self.event.begun, cut_after=None, cut_to=None)
        change_event(*self.as_admin, self.code, ended)

    def step(self):
        usual = [self.draw, self.play_out, self.join, self.leave, self.merge, self.void]
        rare = [self.check_in, self.redraw, self.score, self.rename, self.reopen, self.settle, self.end_early]
        step = self.pick.choice(usual * 2 + rare) if self.event.sittings else self.draw
        with suppress(InvalidEntry):
            step()
        self.event = load_event(self.database, self.code)
        self.drawn |= {game.code for sitting in self.event.sittings for game in sitting}
        return step.__name__

    def check(self):
        event, view = self.event, event_view(self.database, self.code)
        standing = {game.code: at for at, sitting in enumerate(event.sittings) for game in sitting}
        games = [load_game(self.database, code) for code in sorted(self.drawn)]
        rows = {each.player_id: each for each in event.leaderboard}

        seats = Counter(
            (standing[game.code], who)
            for game in games
            if game.code in standing and not game.void
            for who, seat, player in zip(
                game.player_ids, game.record.seats, tally(game.record).players, strict=True
            )
            if seat.last_hole is None or player.total is not None
        )
        assert max(seats.values(), default=1) == 1, "somebody sits twice in a sitting"

        told = {each["code"] for each in view["outside"] + view["uncounted"]} | self.left_out
        for game in (game for game in games if game.record.finished):
            if game.void and game.code not in standing:
                continue  # an admin voided it, and its sitting was then drawn again
            if game.void or game.code not in standing:
                assert game.code in told, "a finished game dropped out untold"
            elif not event.is_playing:
                for who, player in zip(game.player_ids, tally(game.record).players, strict=True):
                    assert player.place is None or rows[who].outcomes[standing[game.code]], (
                        "a result vanished"
                    )

        unfinished = [
            game for game in games if game.code in standing and not (game.void or game.record.finished)
        ]
        is_final = view["through"] == "Final"
        assert is_final == (view["stage"] == "over")
        if is_final:
            assert not unfinished and len(event.sittings) == event.setup.sittings
        elif len(event.sittings) == event.setup.sittings:
            assert unfinished or all(game.void for game in event.latest)
        return view["stage"]


@pytest.mark.parametrize("engine_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("seed", SEEDS)
def test_an_event_holds_together(database, seed):
    run, stages = Night(database, seed), set()
    for _ in range(STEPS):
        print(run.step())  # shown on a failure
        stages.add(run.check())
    assert len(stages) > 1
