"""The Mine's price ladder: the game's own figures, and live formulas that give the same from Inputs."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from orbkeeper.modes.mine.schema import Generator, MineFile
from orbkeeper.modes.mine.simulation.prices import compute_price
from orbkeeper.modes.mine.simulation.wares import CLICK_SOURCE, Ware, compute_yield, iterate_wares
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE, MAX_AMOUNT
from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.context import BalanceContext
from orbkeeper_editor.balance.helper_sheet import (
    MAX_PLOTTED_VALUE,
    HelperSheet,
    Lookup,
    quote_formula_text,
)
from orbkeeper_editor.balance.inputs import Input
from orbkeeper_editor.balance.tables import (
    BAD_INPUT,
    SPREADSHEET_PRECISION,
    TOO_LARGE,
    Axis,
    Cell,
    Chart,
    Column,
    Formula,
    Series,
    Sheet,
)

MAX_PURCHASE_COUNT = 100
# Where a price never rises, any number of that item would be cheaper.
MAX_PAIRED = 1000
PAST_LIMIT = "past limit"
EXPORT_AGAIN = "export again"
NEVER = "never"
_PLOTTED_PURCHASES = 30
_PLOTTED_ITEMS = 8

COLUMNS = [
    Column("order", "whole", 8, "Its place in the file. Sort by this, then by owned, to undo a sort."),
    Column("id", "text", 14),
    Column("name", "text", 15),
    Column("owned", "whole", 9),
    Column("price", "amount", 16, "Of the next one: cost × growth^owned, rounded up."),
    Column("cumulative", "amount", 16, "This price and all before it."),
    Column(
        "paired",
        "whole",
        9,
        "An item and its boost are taken to be bought cheapest first. This is how many of the other cost "
        "no more than this one.",
    ),
    Column(
        "income_gained",
        "rate",
        16,
        "Diamonds a second that the next one adds, with nothing else owned but those paired with it. Clicks "
        "count at clicks.pace.",
    ),
    Column("payback_s", "rate", 16, "Seconds in which that income repays the price."),
    Column("price_exact", "digits", 24, "Every digit, until this item's cost or growth is changed."),
    Column("price_log10", "fixed", 13, "Has a figure where the price is too large for a spreadsheet."),
]
_COLUMN_INDEXES = {column.header: index for index, column in enumerate(COLUMNS)}
_ALLOWED = {"cost": ">0", "growth": ">=1", "rate": ">=0", "add": ">=0", "multiply": ">=1", "limit": ">=1"}


class _Cells(NamedTuple):
    """The addresses of one item's formula cells in the helper sheet."""

    ware: Ware
    terms: dict[str, str]
    log_cost: str
    untouched: str


def build_ladder_sheet(context: BalanceContext, helper_sheet: HelperSheet, progress: Progress) -> Sheet:
    description = "Each Mine item's prices, income and payback. Live: it follows Inputs as you type."
    sheet = Sheet("Ladder", description, COLUMNS, [], frozen_columns=4, grouped_by="order")
    if not (spec := context.snapshot.get(MineFile)):
        return sheet
    filename = context.snapshot.root_files["mine"].path.name
    inputs = {member.keys: member for member in context.inputs.values() if member.file == filename}
    pace = helper_sheet.add_lookup(inputs["clicks", "pace"], ">=0").cell
    families: dict[str, list[_Cells]] = {}
    for ware in iterate_wares(spec):
        terms = {key: inputs[*ware.path, key] for key in _ALLOWED if (*ware.path, key) in inputs}
        families.setdefault(ware.item.id, []).append(_add_lookups(ware, terms, helper_sheet))
    ladders: list[tuple[Ware, list[list[Cell]]]] = []
    for index, family in enumerate(families.values()):
        cells = [pace, *(cell for member in family for cell in member.terms.values())]
        bad = ",".join(f'{cell}="{BAD_INPUT}"' for cell in cells)
        error_formula = f'IF(OR({bad}),"{BAD_INPUT}","{TOO_LARGE}")'
        error_cell = helper_sheet.add_formula(
            "why a figure is missing", family[0].ware.id, error_formula, TOO_LARGE
        )
        for item_cells in family:
            progress(index / len(families), "Ladder")
            other = next((member for member in family if member is not item_cells), None)
            formulas = _build_formulas(item_cells, other, pace, error_cell)
            ladders.append(
                (item_cells.ware, list(_build_rows(spec, len(ladders) + 1, item_cells, other, formulas)))
            )
    sheet.rows = [row for _, rows in ladders for row in rows]
    sheet.charts = list(_build_charts(ladders, helper_sheet))
    return sheet


def _add_lookups(ware: Ware, inputs: dict[str, Input], helper_sheet: HelperSheet) -> _Cells:
    results: dict[str, Lookup] = {
        key: helper_sheet.add_lookup(member, _ALLOWED[key]) for key, member in inputs.items()
    }
    cost = results["cost"]
    log = SPREADSHEET_PRECISION.log10(ware.terms.cost)
    # A cost can be too large or too small for a cell, and still have a logarithm.
    live_log = f'IF({cost.unchanged_condition},{log},IFERROR(LOG10({cost.cell}),"{BAD_INPUT}"))'
    same = f"IF(AND({cost.unchanged_condition},{results['growth'].unchanged_condition}),1,0)"
    return _Cells(
        ware,
        {key: member.cell for key, member in results.items()},
        helper_sheet.add_formula("log10 of cost", ware.id, live_log, log),
        helper_sheet.add_formula("priced as exported", ware.id, same, 1),
    )


def _build_formulas(item_cells: _Cells, other: _Cells | None, pace: str, error_cell: str) -> dict[str, str]:
    def add_guards(formula: str) -> str:
        if limit := item_cells.terms.get("limit"):
            formula = f'IF([@owned]>={limit},"{PAST_LIMIT}",{formula})'
        return f"IFERROR({formula},{error_cell})"

    growth = item_cells.terms["growth"]
    raw = f"{item_cells.terms['cost']}*{growth}^[@owned]"
    # In floating point, 1000 × 1.1² is slightly above 1210, so the maximum error is subtracted before
    # rounding up. ROUNDUP is unsuitable: LibreOffice's keeps only twelve digits.
    rounded = f"MAX(1,-INT(MIN(0.25,([@owned]+3)*2E-16*{raw})-{raw}))"
    so_far = 'SUMIFS([price],[order],[@order],[owned],"<="&[@owned])'
    log = f"IF(ISNUMBER([@price]),LOG10([@price]),{item_cells.log_cost}+[@owned]*LOG10({growth}))"
    formulas = {
        "price": add_guards(rounded),
        "cumulative": add_guards(f"IF(ISNUMBER([@price]),{so_far},[@price])"),
        "income_gained": add_guards(_build_gain_formula(item_cells, other, pace)),
        "payback_s": add_guards(f'IF([@income_gained]=0,"{NEVER}",[@price]/[@income_gained])'),
        "price_log10": add_guards(log),
    }
    if other:
        max_count = f"MIN({MAX_PAIRED},{other.terms['limit']})" if "limit" in other.terms else MAX_PAIRED
        steps = f"([@price_log10]-{other.log_cost}+1E-13)/MAX(LOG10({other.terms['growth']}),1E-20)"
        formulas["paired"] = add_guards(f"MAX(0,MIN({max_count},INT({steps})+1))")
    return formulas


def _build_gain_formula(item_cells: _Cells, other: _Cells | None, pace: str) -> str:
    def build_factor_formula(cells: _Cells, count: str | None) -> str:
        """Return the factor for `count` of an item, or with None, the increase from the next one."""
        terms = cells.terms
        if times := terms.get("multiply"):
            return f"{times}^{count}" if count else f"({times}-1)*{times}^[@owned]"
        if "rate" in terms:
            return f"{terms['rate']}*{count or 1}"
        return f"(1+{terms['add']}*{count})" if count else terms["add"]

    factors = [
        build_factor_formula(item_cells, None),
        *([build_factor_formula(other, "[@paired]")] if other else []),
    ]
    return "*".join(factors if isinstance(item_cells.ware.item, Generator) else [*factors, pace])


def _build_rows(
    spec: MineFile, order: int, item_cells: _Cells, other: _Cells | None, formulas: dict[str, str]
) -> Iterator[list[Cell]]:
    ware = item_cells.ware
    partner = other.ware if other else None
    total = paired = 0
    for owned in range(min(ware.limit, MAX_PURCHASE_COUNT)):
        cost = compute_price(ware.terms.cost, ware.terms.growth, owned)
        assert cost, "the limits on cost and growth keep a hundred prices far below the most there can be"
        total += cost
        while partner and paired < min(partner.limit, MAX_PAIRED):
            if (compute_price(partner.terms.cost, partner.terms.growth, paired) or MAX_AMOUNT) > cost:
                break
            paired += 1
        gain = _compute_gain(spec, ware, owned, partner, paired)
        payback = TOO_LARGE if gain is None else SPREADSHEET_PRECISION.divide(cost, gain) if gain else NEVER
        yield [
            order,
            ware.id,
            ware.name,
            owned,
            Formula(formulas["price"], cost),
            Formula(formulas["cumulative"], total),
            Formula(formulas["paired"], paired) if partner else None,
            Formula(formulas["income_gained"], TOO_LARGE if gain is None else gain),
            Formula(formulas["payback_s"], payback),
            Formula(
                f'IF({item_cells.untouched}=1,{quote_formula_text(str(cost))},"{EXPORT_AGAIN}")', str(cost)
            ),
            Formula(formulas["price_log10"], SPREADSHEET_PRECISION.log10(cost)),
        ]


def _compute_gain(
    spec: MineFile, ware: Ware, owned: int, partner: Ware | None, paired: int
) -> Decimal | None:
    """Return diamonds per second, or None if the yield is at its maximum."""
    family = sorted([ware, partner] if partner else [ware], key=lambda member: member.is_boost)

    def compute_scaled_income(count: int) -> int:
        pace = spec.clicks.pace if ware.source == CLICK_SOURCE else Decimal(1)
        return compute_yield(family, lambda member: count if member is ware else paired, pace).grains

    after = compute_scaled_income(owned + 1)
    return (
        None
        if after == MAX_AMOUNT * FIXED_POINT_SCALE
        else SPREADSHEET_PRECISION.divide(after - compute_scaled_income(owned), FIXED_POINT_SCALE)
    )


def _build_charts(ladders: list[tuple[Ware, list[list[Cell]]]], helper_sheet: HelperSheet) -> Iterator[Chart]:
    items = [ware.id for ware, _ in ladders if not ware.is_boost]
    title_suffix = f", first {_PLOTTED_ITEMS} items" if len(items) > _PLOTTED_ITEMS else ""
    for header, title, unit in (
        ("price", "Price of the next one", "diamonds"),
        ("income_gained", "Income that the next one adds", "diamonds a second"),
        ("payback_s", "Payback of the next one", "seconds"),
    ):
        series = []
        for order, (ware, rows) in enumerate(ladders, 1):
            if (color_index := items.index(ware.item.id)) >= _PLOTTED_ITEMS:
                break
            live = f"SUMIFS(Ladder[{header}],Ladder[order],{order},Ladder[owned],[@x])"
            points = [
                (owned, Formula(live, cell.value))
                for owned, row in enumerate(rows[: _PLOTTED_PURCHASES + 1])
                if isinstance(cell := row[_COLUMN_INDEXES[header]], Formula)
                and isinstance(cell.value, int | Decimal)
                and 0 < cell.value < MAX_PLOTTED_VALUE
            ]
            plotted = helper_sheet.add_series(f"{title}{title_suffix} (boosts dashed)", ware.name, points)
            series.append(Series(plotted, color_index, "dashes" if ware.is_boost else "line"))
        yield Chart(Axis("owned", low=0, high=_PLOTTED_PURCHASES, step=5), Axis(unit, log=True), series)
