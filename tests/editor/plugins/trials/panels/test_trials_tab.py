"""Tuning the Trials in the real window."""


def test_a_game_is_tuned_and_played_and_a_stage_is_given_a_node(trials_editor, monkeypatch):
    played, tab, session = [], trials_editor.tab, trials_editor.session
    monkeypatch.setattr(
        trials_editor.editor.context.game, "play_mode", lambda mode, **label: played.append(label)
    )
    monkeypatch.setattr(tab.sampler, "update", lambda quotas: None)
    trials_editor.click("###pool grab")
    trials_editor.click("###play stage 0")
    assert session.spec.stages[0].pool == ("draw", "shoot", "grab")

    trials_editor.click("###row games.draw")
    x, y = trials_editor.locate_widget("###games.draw.feints.medium")
    trials_editor.drag((x, y), (x - 300, y))
    assert session.spec.get_parameters("draw", 2)["feints"] == 0
    assert tab.is_animating and tab.preview.game.setup[:3] == (
        "draw",
        2,
        session.spec.get_parameters("draw", 2),
    )
    trials_editor.click("###play hard")
    assert played == [{"level": "attic"}, {"level": "draw", "difficulty": 3}]
    assert not tab.is_animating and "feints" in session.document.path.read_text()

    trials_editor.click("###top-tree")
    trials_editor.click(trials_editor.locate_tree_position("crossbow"))
    trials_editor.click("blueprint")
    trials_editor.click("###choice attic")
    assert trials_editor.session.spec.nodes_by_id["crossbow"].blueprint == "attic"
