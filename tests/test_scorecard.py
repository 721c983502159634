from golfcore.scorecard import place_label, places, to_par_label, total


def test_places_run_from_the_lowest_total_and_ties_share_one():
    assert places({"a": [5, 5], "b": [4, 6], "c": [9, 2], "d": [20, 1]}) == {"a": 1, "b": 1, "c": 3, "d": 4}


def test_a_blank_is_not_zero():
    assert (total([None, None]), total([0, None]), total([3, None, 4])) == (None, 0, 7)


def tied_with_gaps(holes, gaps):
    """Two rows of one total, with `b` that many strokes worse on each given hole."""
    assert sum(gaps.values()) == 0
    return {"a": [9] * holes, "b": [9 + gaps.get(hole, 0) for hole in range(1, holes + 1)]}


def test_countback_compares_the_last_nine_then_six_then_three_then_one():
    for first_of_stretch in (10, 13, 16, 18):
        # Worse at the start of the stretch, but better on any hole after it.
        gaps = (
            {first_of_stretch - 1: -1, first_of_stretch: 2, 18: -1}
            if first_of_stretch < 18
            else {17: -1, 18: 1}
        )
        assert places(tied_with_gaps(18, gaps), countback=True) == {"a": 1, "b": 2}


def test_countback_is_off_unless_chosen_and_can_leave_a_tie():
    assert places(tied_with_gaps(9, {1: -1, 9: 1})) == {"a": 1, "b": 1}
    assert places(tied_with_gaps(9, {1: -1, 2: 1}), countback=True) == {"a": 1, "b": 1}


def test_countback_never_overturns_a_total():
    assert places({"a": [4, 9], "b": [10, 4]}, countback=True) == {"a": 1, "b": 2}


def test_labels():
    assert [place_label(place, [1, 1, 3, None]) for place in (1, 3, None)] == ["T1", "3", "–"]
    assert [to_par_label(n) for n in (-2, 0, 3)] == ["−2", "E", "+3"]
