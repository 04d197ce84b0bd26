"""Properties of currencies, replays and saves that hold for any player input."""

import math
import tempfile
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from hypothesis import strategies as st

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation import replay as climb
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.simulation import replay as defenders
from orbkeeper.modes.defenders.simulation.rules import ShieldInput
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.rules import MINED_COUNTER, Mine
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import OutpostInput
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE, MAX_AMOUNT
from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import (
    Best,
    JourneySave,
    MineSave,
    OutpostSave,
    Record,
    Save,
    Score,
    StructureSave,
    UpgradeSave,
)
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.replay import Replay, load_replay
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import TreeFile

_LETTERS = 'ab-./ "\\\n\0é守🔮\u2028'
_WEALTH = st.builds(lambda digits, power: digits * 10**power, st.integers(0, 999), st.integers(0, 30))


@cache
def load_shipped_content() -> ContentSnapshot:
    return ContentLoader(get_content_types(), GAME_CONTENT).load()


def check_mine_charges_exact_price(data: st.DataObject) -> None:
    spec = load_shipped_content().get(MineFile)
    assert spec
    save = Save(name="Bot", diamonds=(wealth := data.draw(_WEALTH)), counters={MINED_COUNTER: 10**9})
    mine, spent = Mine(spec, save), 0
    expected = st.sampled_from([1, 10, None])
    for id, count in data.draw(st.lists(st.tuples(st.sampled_from(list(mine.wares)), expected), max_size=20)):
        ware = mine.wares[id]
        had, cost, growth = mine.get_owned_count(ware), Fraction(ware.terms.cost), Fraction(ware.terms.growth)
        assert had + mine.buy(ware, count) == mine.get_owned_count(ware) <= ware.limit
        spent += sum(math.ceil(cost * growth**number) for number in range(had, mine.get_owned_count(ware)))
        if count == 10:
            spent += mine.frenzy_price * mine.start_frenzy()
            mine.click()
            mine.pass_time(45, is_active=True)
            mine = Mine(spec, save)
        assert 0 <= save.diamonds == wealth - spent + mine.mined - 10**9


def check_tree_conserves_nebulite(data: st.DataObject) -> None:
    spec = load_shipped_content().get(TreeFile)
    assert spec
    tree = Tree(spec, Save(name="Bot", nebulite=(wealth := data.draw(st.integers(0, 20_000)))))
    for buys, choice in data.draw(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 99)), min_size=30)):
        # Half of the time, from those on offer.
        nodes = [node for node in spec.nodes if choice % 2 or tree.get_state(node) != "locked"]
        (tree.buy if buys else tree.refund)(nodes[choice // 2 % len(nodes)])
        owned = [node for node in spec.nodes if tree.is_owned(node)]
        assert 0 <= tree.save.nebulite == wealth - sum(spec.prices[node.id] for node in owned)
        assert all(tree.is_owned(spec.nodes_by_id[name]) for node in owned for name in node.requires)


def check_building_conserves_currency(data: st.DataObject) -> None:
    """By day, through upgrades, taking down, refunds in the tree, and leaving and coming back."""
    spec, nodes = load_shipped_content().get(OutpostFile), load_shipped_content().get(TreeFile)
    assert spec and nodes
    scrap, diamonds = data.draw(st.integers(0, 300)), data.draw(_WEALTH)
    tree = Tree(nodes, save := Save(name="Bot", diamonds=diamonds, outpost=OutpostSave(scrap=scrap)))
    tree.grant_nodes(nodes.nodes_by_id)
    costs = {node.id: node.structure.scrap for node in nodes.nodes if node.structure}
    fissures = {fissure.id: fissure for fissure in spec.extractors.fissures}
    climbed = frozenset(each.opened_by or "" for each in fissures.values())
    post = Outpost(spec, tree.build_loadout(), save, won_cliff_ids=climbed)
    cells = st.sampled_from([(5, 8), (6, 8), (15, 8)]) | st.sampled_from(
        [each.at for each in fissures.values()]
    )
    acts = st.sampled_from(["build", "build", "build", "remove", "refund", "leave"])
    for act, cell, id in data.draw(
        st.lists(st.tuples(acts, cells, st.sampled_from(list(costs))), min_size=12)
    ):
        if act == "refund":
            # Of something that stands, if anything does, after all that needs it.
            node = nodes.nodes_by_id[save.outpost.built[0].id if save.outpost.built else id]
            for each in sorted(nodes.nodes, key=lambda each: -len(nodes.get_required_ids(each.id))):
                if each is node or node.id in nodes.get_required_ids(each.id):
                    tree.refund(each)
            post.reload(spec, tree.build_loadout())
        elif act == "leave":
            post = Outpost(spec, tree.build_loadout(), save, won_cliff_ids=climbed)
        else:
            post.step(
                OutpostInput(
                    (0, 0), field.get_cell_center(cell), "hammer", act == "build", act == "remove", id
                )
            )
            post.step(OutpostInput())
        assert (
            0
            <= post.base.scrap
            == save.outpost.scrap
            == scrap - sum(costs[each.id] for each in save.outpost.built)
        )
        assert 0 <= save.diamonds == diamonds - sum(fissures[id].cost for id in save.outpost.extractors)


def _round_trip_replay(replay: Replay) -> Replay:
    with tempfile.TemporaryDirectory() as temp_directory:
        (file := Path(temp_directory, "run.replay")).write_bytes(replay.to_bytes())
        return load_replay(file)


def _build_move_strategy(
    inputs: st.SearchStrategy[Any], levels: tuple[Any, ...]
) -> st.SearchStrategy[list[Any]]:
    """Each is an input, the ticks for which it is held, and perhaps the content that is reloaded first."""
    reloads = st.sampled_from([None] * 8 * len(levels) + list(levels))
    return st.lists(st.tuples(inputs, st.integers(1, 120), reloads), min_size=4)


def _assert_playback_matches(playback: Any, run: Any, replay: Replay) -> None:
    while playback.run.tick < run.tick:
        assert not playback.is_over
        playback.step()
    assert (playback.run.compute_checksum(), playback.run.outcome) == (run.compute_checksum(), run.outcome)
    assert not playback.diverged and (not run.outcome or playback.finish() == replay.result)


def check_round_replay_matches(data: st.DataObject) -> None:
    rounds = tuple(each.schedule for each in load_shipped_content().get_all(RoundFile))
    recording = defenders.Recording(data.draw(st.sampled_from(rounds)), data.draw(st.integers(0, 3)) * 301)
    bearings = st.none() | st.floats(0, 360, exclude_max=True)
    for aim, ticks, reload in data.draw(
        _build_move_strategy(st.builds(ShieldInput, bearings, bearings, st.booleans()), rounds)
    ):
        if reload and not recording.defence.outcome:
            recording.reload(reload)
        for _ in range(ticks):
            recording.step(aim)
    _assert_playback_matches(
        defenders.Playback(replay := _round_trip_replay(recording.build_replay())), recording.defence, replay
    )


def check_climb_replay_matches(data: st.DataObject) -> None:
    spec = load_shipped_content().get(ClimbFile)
    assert spec
    cliff, seed = data.draw(st.sampled_from(spec.cliffs)), data.draw(st.integers())
    recording = climb.Recording(spec, cliff, seed, data.draw(st.integers(0, 3)))
    for push, ticks, reload in data.draw(_build_move_strategy(st.integers(-100, 100), spec.cliffs)):
        if reload and not recording.climb.outcome:
            recording.reload(spec, reload)
        for _ in range(ticks):
            recording.step(push)
    _assert_playback_matches(
        climb.Playback(replay := _round_trip_replay(recording.build_replay())), recording.climb, replay
    )


def _build_save_strategy() -> st.SearchStrategy[Save]:
    text, count, fraction = st.text(_LETTERS, max_size=6), st.integers(0, 10**9), st.floats(0, 1)
    amount, when = _WEALTH | st.just(MAX_AMOUNT), st.floats(0, 1e11)
    ids = st.lists(text, max_size=3)

    def build_id_mapping(values: st.SearchStrategy[Any]) -> st.SearchStrategy[Any]:
        return st.dictionaries(text, values, max_size=2)

    best = st.builds(Best, hits=count, assisted=st.booleans(), replay=st.none() | text)
    record = st.builds(Record, attempts=count, wins=count, longest_seconds=when, best=st.none() | best)
    score = st.builds(Score, name=text, points=st.integers(-(10**9), 10**9), won=st.booleans())
    built = st.lists(st.builds(StructureSave, id=text, x=count, y=count, health=fraction), max_size=2)
    dust = st.integers(0, FIXED_POINT_SCALE - 1)
    return st.builds(
        Save,
        name=st.text(_LETTERS, min_size=1, max_size=40),
        diamonds=amount,
        nebulite=amount,
        relics=ids,
        counters=build_id_mapping(amount),
        achievements=ids,
        mine=st.builds(
            MineSave, owned=build_id_mapping(count), dust=dust, told=amount, seen=when, paid_until=when
        ),
        tree=st.builds(
            UpgradeSave, paid=build_id_mapping(amount), equipped=build_id_mapping(text), blueprints=ids
        ),
        outpost=st.builds(
            OutpostSave, scrap=st.none() | count, built=built, extractors=build_id_mapping(fraction)
        ),
        journey=st.builds(JourneySave, goals=ids, chapters=ids, told=ids, scenes=ids),
        learned=ids,
        records=build_id_mapping(build_id_mapping(record)),
        scores=build_id_mapping(build_id_mapping(st.lists(score, max_size=2))),
        from_a_later_version=build_id_mapping(ids),
    )


def check_save_round_trip(data: st.DataObject) -> None:
    with tempfile.TemporaryDirectory() as temp_directory:
        Profile(Path(temp_directory)).write(save := data.draw(_build_save_strategy()))
        matches = Profile(Path(temp_directory)).read()
    assert matches.save == save and not matches.corruption
