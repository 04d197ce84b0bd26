"""Tuning the Climb in the real window."""


def test_a_cliff_is_tuned_played_by_the_bots_and_given_a_fissure(climb_editor, monkeypatch):
    played, tab = [], climb_editor.tab
    monkeypatch.setattr(
        climb_editor.editor.context.game, "play_mode", lambda mode, level: played.append((mode, level))
    )
    climb_editor.click("###rates 1")
    climb_editor.click("###cliffs.1.dodge")
    climb_editor.type_text("2")
    runs = climb_editor.wait_until(
        lambda: tab.sampler.get_sample(tab.levels[1], "casual").runs, should_draw=False
    )
    assert runs[0] == tab.levels[1].play("casual", 0) and runs[0].dodged <= 2
    assert [now == previous for now, previous in zip(tab.levels, tab.baseline_levels, strict=True)] == [
        True,
        False,
        True,
        True,
    ]

    climb_editor.click("###cliffs.1.beam")
    climb_editor.click("###form cliffs.1.beam.gap")
    climb_editor.type_text("30")
    tab.session.select(("rocks", 0))
    climb_editor.click("###problem0")
    assert tab.cells.draft.key[0] == ("cliffs", 1, "beam", "gap")
    climb_editor.click("Play this cliff")
    assert played == [("climb", "howling-face")]

    climb_editor.click("###top-outpost")
    climb_editor.session.select(("extractors", "fissures", 1))
    climb_editor.run_frames()
    climb_editor.click("opened_by")
    climb_editor.click("###choice howling-face")
    assert climb_editor.session.spec.extractors.fissures[1].opened_by == "howling-face"
