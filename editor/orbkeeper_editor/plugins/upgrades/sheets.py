"""The upgrade tree's sheet: the game's own prices, and live formulas that give the same from Inputs."""

from collections.abc import Collection, Iterable
from decimal import Decimal

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.upgrades.schema import MAX_PRICE, Node, TreeFile
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext, Findings, Result
from orbkeeper_editor.balance.helper_sheet import HelperSheet
from orbkeeper_editor.balance.tables import (
    BAD_INPUT,
    SPREADSHEET_PRECISION,
    Axis,
    Cell,
    Chart,
    Column,
    Formula,
    Series,
    Sheet,
)

COLUMNS = [
    Column("branch", "text", 10),
    Column("id", "text", 14),
    Column("name", "text", 21),
    Column("depth", "whole", 9, "Steps from a root, by the longest way."),
    Column("parents", "text", 24),
    Column("price", "amount", 11, "By the rule or the node's own price, and always above its parents'."),
    Column("total_to_reach", "amount", 16, "It and all that it needs. A shared ancestor is paid for once."),
    Column("damage_per_s", "fixed", 15, "Of a weapon or a turret, to one unarmoured creature."),
    Column("build_cost", "whole", 12, "In scrap."),
    Column(
        "worth_for_price", "fixed", 17, "Damage a second, or else health, for each 100 Nebulite of its price."
    ),
]
_BRANCHES = ("melee", "ranged", "hammer", "works")
# A spreadsheet's function takes 255 arguments at most.
_MAX_ARGUMENTS = 200


def list_assumptions(context: BalanceContext) -> list[tuple[str, str]]:
    return []


def compute_findings(context: BalanceContext, files: Collection[str], progress: Progress) -> Findings:
    tree = context.snapshot.get(TreeFile)
    root_file = context.snapshot.root_files.get("tree")
    if not tree or not root_file or root_file.path.name not in files:
        return Findings()
    parents = {name for node in tree.nodes for name in node.requires}
    # The most expensive leaf represents each branch.
    ends = sorted(
        (node for node in tree.nodes if node.id not in parents), key=lambda node: tree.prices[node.id]
    )
    best = {node.branch: node for node in ends}.values()
    return Findings(
        [
            Result(
                f"tree:{node.id}",
                root_file.path.name,
                "Upgrade tree",
                f"to reach {node.name}",
                {},
                f"{tree.get_total_price(node.id):,} Nebulite",
            )
            for node in best
        ]
    )


class _Formulas:
    """Creates each node's cells in the helper sheet, which is never sorted. Parents must be added first."""

    def __init__(self, context: BalanceContext, tree: TreeFile, helper_sheet: HelperSheet) -> None:
        filename = context.snapshot.root_files["tree"].path.name
        self._inputs = {
            sheet_input.keys: sheet_input
            for sheet_input in context.inputs.values()
            if sheet_input.file == filename
        }
        self._tree = tree
        self._helper_sheet = helper_sheet
        self._rule = {key: self._add_input(("pricing", key)) for key in ("base", "per_damage", "per_scrap")}
        self._growth = self._add_input(("pricing", "growth"), ">=1")
        self._prices: dict[str, str] = {}
        self._totals: dict[str, str] = {}

    def _add_input(self, keys: KeyPath, allowed: str = ">=0") -> str:
        return self._helper_sheet.add_lookup(self._inputs[keys], allowed).cell

    def _add_cell(self, label: str, node: Node, formula: str, value: int | Decimal) -> Formula:
        return Formula(
            self._helper_sheet.add_formula(label, node.id, f'IFERROR({formula},"{BAD_INPUT}")', value), value
        )

    def _build_aggregate(self, function: str, node: Node, ids: Iterable[str]) -> str:
        """Return MAX or SUM of the prices of `ids`.

        Adding 0 turns text, which the function would skip, into an error.
        """
        parts = [(self._prices[id], self._tree.prices[id]) for id in sorted(ids)]

        def build_call(subset: list[tuple[str, int]]) -> str:
            return f"{function}({','.join(f'{cell}+0' for cell, _ in subset)})"

        while len(parts) > _MAX_ARGUMENTS:
            subset = parts[:_MAX_ARGUMENTS]
            parts = parts[_MAX_ARGUMENTS:]
            prices = [price for _, price in subset]
            value = max(prices) if function == "MAX" else sum(prices)
            parts.append((self._add_cell("part", node, build_call(subset), value).formula, value))
        return build_call(parts)

    def build_cells(self, node: Node) -> list[Cell]:
        """Return the cells for price, total, damage per second, build cost and value for price."""
        tree = self._tree
        built = node.structure
        at: KeyPath = ("nodes", tree.node_indexes[node.id])
        worth = self._rule["base"]
        damage = None
        scrap = None
        if attack := node.weapon or (built and built.attack):
            keys = (*at, "weapon") if node.weapon else (*at, "structure", "attack")
            hit_damage, count, burn = (self._add_input((*keys, key)) for key in ("damage", "count", "burn"))
            formula = f"{hit_damage}*{count}/{self._add_input((*keys, 'cooldown'), '>0')}+{burn}"
            damage = self._add_cell(
                "damage a second", node, formula, SPREADSHEET_PRECISION.plus(attack.per_second)
            )
            if node.weapon:
                worth += f"+{self._rule['per_damage']}*{damage.formula}"
        if built:
            scrap = Formula(self._add_input((*at, "structure", "scrap")), built.scrap)
            worth += f"+{self._rule['per_scrap']}*{scrap.formula}"
        price = self._add_cell(
            "price", node, self._build_price_formula(node, at, worth), tree.prices[node.id]
        )
        self._prices[node.id] = price.formula
        total = self._add_cell(
            "total to reach", node, self._build_total_formula(node), tree.get_total_price(node.id)
        )
        self._totals[node.id] = total.formula
        merit = damage or (built and Formula(self._add_input((*at, "structure", "health")), built.health))
        if not merit or not tree.prices[node.id]:
            return [price, total, damage, scrap, None]
        assert isinstance(merit.value, Decimal)
        ratio = SPREADSHEET_PRECISION.divide(100 * merit.value, tree.prices[node.id])
        return [
            price,
            total,
            damage,
            scrap,
            Formula(f'IFERROR(100*{merit.formula}/[@price],"{BAD_INPUT}")', ratio),
        ]

    def _build_price_formula(self, node: Node, at: KeyPath, worth: str) -> str:
        depth = self._tree.depths[node.id]
        if node.price is not None:
            own_formula = f"{self._add_input((*at, 'price'))}+0"
        elif depth:
            # The power is clamped, since a deep tree would overflow where the game only saturates.
            raw = f"({worth})*IF({depth - 1}*LOG10({self._growth})>250,1E+250,{self._growth}^{depth - 1})"
            # As in the Ladder, the maximum floating-point error is subtracted before rounding up.
            own_formula = f"MIN({MAX_PRICE},-INT(MIN(0.25,{depth + 8}*2E-16*{raw})-{raw}))"
        else:
            own_formula = "0"
        return (
            f"MAX({own_formula},{self._build_aggregate('MAX', node, set(node.requires))}+1)"
            if node.requires
            else own_formula
        )

    def _build_total_formula(self, node: Node) -> str:
        if not node.requires:
            return f"{self._prices[node.id]}+0"
        first = node.requires[0]
        remainder = (
            {node.id}
            if len(node.requires) == 1
            else self._tree.get_required_ids(node.id) - self._tree.get_required_ids(first)
        )
        return f"{self._totals[first]}+{self._build_aggregate('SUM', node, remainder)}"


def build_sheets(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> list[Sheet]:
    description = "Each node of the upgrade tree. Live: it follows Inputs as you type."
    sheet = Sheet("Tree", description, COLUMNS, [], frozen_columns=3, grouped_by="branch")
    if not (tree := context.snapshot.get(TreeFile)):
        return [sheet]
    formulas = _Formulas(context, tree, helper_sheet)
    cells = {}
    for index, node in enumerate(tree.topological_order):
        progress(index / len(tree.nodes), "Tree")
        cells[node.id] = formulas.build_cells(node)
    series = []
    for color_index, branch in enumerate(_BRANCHES):
        nodes = sorted(
            (node for node in tree.nodes if node.branch == branch), key=lambda node: tree.depths[node.id]
        )
        sheet.rows += (
            [branch, node.id, node.name, tree.depths[node.id], ", ".join(node.requires), *cells[node.id]]
            for node in nodes
        )
        points = [(tree.depths[node.id], cells[node.id][0]) for node in nodes if tree.prices[node.id]]
        series.append(Series(helper_sheet.add_series("Price by depth", branch, points), color_index, "dots"))
    sheet.charts = [Chart(Axis("depth", low=0), Axis("Nebulite", log=True), series)]
    return [sheet]
