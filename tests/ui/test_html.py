from golfcore.tags import tag


def test_text_is_escaped_wherever_it_goes_and_tags_are_not():
    name = '"><b>&'
    safe = "&#34;&gt;&lt;b&gt;&amp;"
    assert (
        tag("p.who", name, [tag("i", name), None], title=name)
        == f'<p class="who" title="{safe}">{safe}<i>{safe}</i></p>'
    )
    assert name + tag("br") == f"{safe}<br>"


def test_zero_is_kept_and_what_is_absent_is_left_out():
    assert tag("td.", 0, data_seat=0, open=False, title=None) == '<td data-seat="0">0</td>'
