"""Rewrites a file's text to hold new values, keeping the text of everything that has not changed."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.yaml.nodes import Mapping, Node, Scalar, Sequence, to_python
from orbkeeper_editor.documents.edits import Origin, TracedList
from orbkeeper_editor.documents.matching import trace_origins
from orbkeeper_editor.documents.schema import list_known_keys
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit import gaps, quoting
from orbkeeper_editor.documents.yaml_edit.layout import (
    Entry,
    Layout,
    compute_layout,
    detect_newline,
    find_content_start,
    find_line_end,
    find_node_end,
    is_block,
    is_block_scalar,
)
from orbkeeper_editor.documents.yaml_edit.styling import ValueFormatter, contains_rows, get_child_template

# An entry of the new text: its key or index, and the entry of the old text that it comes from.
Planned = tuple[str | int, Origin | None]


@dataclass(frozen=True, slots=True)
class ValueContext:
    """A value's key path, whether its parent is in flow style, and its indentation."""

    path: KeyPath
    in_flow: bool
    indent: str


class Rewriter:
    """One attempt at the new text.

    With `guard_aliases`, an anchor whose value changes, goes or comes too late passes, with its old value, to
    the first alias that needs it. The scalars at `requoted` are written in quotes, changed or not.
    """

    def __init__(
        self, source: Source, values: Any, *, guard_aliases: bool, requoted: Collection[KeyPath] = ()
    ) -> None:
        self._source = source
        self._text = source.text
        self._values = values
        self._formatter = ValueFormatter(source.text, source.codec)
        self._guard = guard_aliases
        self._forced = {path[:depth] for path in requoted for depth in range(len(path) + 1)}
        # The node that each anchor name resolves to at this point of the new text.
        self._anchors: dict[str, Node] = {}
        self._aliased = set(re.findall(r"\*([\w-]+)", source.text)) if guard_aliases else set()

    def rewrite(self) -> str:
        root = self._source.root
        assert root
        whole = Entry(None, root, root.start, root.start, find_node_end(self._text, root), "")
        middle = self._rewrite_value(
            whole, self._source.values, self._values, ValueContext((), not is_block(root), "")
        )
        return self._text[: whole.start] + middle + self._text[whole.end :]

    def _rewrite_value(self, entry: Entry, old: Any, new: Any, context: ValueContext) -> str:
        """Return the new text from the entry's dash or colon to its end."""
        node = entry.node
        original_text = self._text[entry.value_start : entry.end]
        same = (old is new or old == new) and context.path not in self._forced
        if same and not (self._guard and ("&" in original_text or "*" in original_text)):
            return original_text
        if node.original:
            return self._rewrite_alias(entry, old, new, context)
        if isinstance(node, Scalar) and same:
            return self._filter_anchor(node, original_text, same)
        fits = isinstance(new, dict if isinstance(node, Mapping) else list) and not isinstance(node, Scalar)
        # `[]` is how an empty block list is written, so rows turn it back into one.
        if fits and not (
            old == [] and contains_rows(new) and not context.in_flow and "#" not in original_text
        ):
            return self._rewrite_collection(entry, old, new, context, same=same)
        return self._replace_value(entry, new, context)

    def _filter_anchor(self, node: Node, original_text: str, same: bool) -> str:
        """Return `original_text`, without the node's anchor if aliases would resolve to the wrong value
        through it.
        """
        if node.anchor is None or node.anchor not in self._aliased:
            return original_text
        if same and self._anchors.get(node.anchor) is not node:
            self._anchors[node.anchor] = node
            return original_text
        mark = re.escape("&" + node.anchor)
        return re.sub(rf"{mark} +(?=[^\s#])| *{mark}(?![\w-])", "", original_text, count=1)

    def _rewrite_alias(self, entry: Entry, old: Any, new: Any, context: ValueContext) -> str:
        node = entry.node
        name = entry.node.anchor or ""
        assert node.original
        before = self._text[entry.value_start : node.start]
        is_anchor_valid = not self._guard or self._anchors.get(name) is node.original
        if old == new and is_anchor_valid:
            return f"{before}*{name}"
        if old == new:
            self._anchors[name] = node.original
            return f"{before}&{name} {self._formatter.format_inline(new, node, in_flow=context.in_flow)}"
        if is_anchor_valid and isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
            overrides = {key: value for key, value in new.items() if key not in old or old[key] != value}
            return (
                f"{before}{{<<: *{name}, {self._formatter.format_inline(overrides, None, in_flow=True)[1:]}"
            )
        return before + self._formatter.format_inline(new, node, in_flow=context.in_flow)

    def _replace_value(self, entry: Entry, new: Any, context: ValueContext) -> str:
        node = entry.node
        text = self._text
        if not isinstance(node, Scalar) or not isinstance(new, str):
            return self._format_new_value(
                new, None, context, detect_newline(text, entry.end), keyed=entry.key is not None
            )
        start = min(find_content_start(text, node), entry.end)
        before = self._filter_anchor(node, text[entry.value_start : start], same=False)
        # Only a quoted key, or a flow list, may have a value straight after it.
        if not before[-1:].isspace() and (before or not (entry.key.style if entry.key else context.in_flow)):
            before += " "
        comment = ""
        if is_block_scalar(node):
            shaped = quoting.format_block_scalar(new, text[start : entry.end], self._source.codec)
            if shaped and context.path not in self._forced:
                return before + shaped
            comment = text[start + 1 : find_line_end(text, start)].lstrip("+-0123456789")
        return before + self._formatter.format_inline(new, node, in_flow=context.in_flow) + comment

    def _format_new_value(
        self, value: Any, template: Node | None, context: ValueContext, newline: str, *, keyed: bool
    ) -> str:
        if context.in_flow:
            separator = " " if keyed else ""
            return separator + self._formatter.format_inline(value, template, in_flow=True)
        write = self._formatter.format_after_key if keyed else self._formatter.format_after_dash
        return write(value, template, context.indent, newline)

    def _rewrite_collection(
        self, entry: Entry, old: Any, new: Any, context: ValueContext, *, same: bool
    ) -> str:
        node = entry.node
        flow = bool(entry.node.style)
        layout = compute_layout(self._text, node, entry.value_start)
        before = self._filter_anchor(node, self._text[entry.value_start : layout.start], same)
        if isinstance(node, Mapping):
            plan = self._plan_keys(node, layout, new, context.path)
        elif isinstance(new, TracedList) and not new.is_inserted:
            plan = list(enumerate(new.origins))
        else:
            plan = list(enumerate(trace_origins(old, new)))
        between = _plan_gaps(layout, plan, flow=flow)
        opening, closing = "[]" if isinstance(node, Sequence) else "{}"
        if not plan and not flow:
            return f"{before} {opening}{closing}{between[0]}"
        if flow and not layout.bracketed:
            before, closing = (before, "") if len(plan) == 1 else (before + opening, closing)
        parts = [before, between[0]]
        template = layout.entries[0].node if layout.entries else None
        is_plain_list = isinstance(node, Sequence) and not (flow or self._guard or self._forced)
        for (step, origin), gap in zip(plan, between[1:], strict=True):
            # Fast path for unchanged rows, which can number thousands.
            if is_plain_list and origin and old[origin.index] is new[step]:
                old_entry = layout.entries[origin.index]
                template = old_entry.node
                if not old_entry.comment:
                    parts += [self._text[old_entry.start : old_entry.end], gap]
                    continue
            inner = ValueContext((*context.path, step), flow, layout.indent)
            if origin is None:
                parts += [self._format_new_entry(node, template, new[step], inner, layout.newline), gap]
                continue
            old_entry = layout.entries[origin.index]
            template = old_entry.node
            if step == "<<":
                previous = current = to_python(old_entry.node)
            else:
                previous, current = old[step if old_entry.key else origin.index], new[step]
            parts.append(self._rewrite_entry(old_entry, previous, current, inner))
            parts.append(
                gaps.restore_comment(gap, old_entry.comment, layout.newline + layout.indent) if flow else gap
            )
        return "".join(parts) + (closing if flow else "")

    def _rewrite_entry(self, entry: Entry, old: Any, new: Any, context: ValueContext) -> str:
        lead = self._text[entry.start : entry.value_start]
        if entry.key and entry.key.anchor and not entry.key.original:
            self._anchors[entry.key.anchor] = entry.key
        value = self._rewrite_value(entry, old, new, context)
        if entry.key and value and not lead.endswith(":"):
            lead += ":"
        if context.in_flow:
            return lead + value
        # A value that has become a block leaves its comment on the key's line.
        if value.startswith(("\r", "\n")):
            return lead + entry.comment + value
        return lead + value + entry.comment

    def _format_new_entry(
        self, parent: Node, template: Node | None, value: Any, context: ValueContext, newline: str
    ) -> str:
        step = context.path[-1]
        if isinstance(step, str):
            written = self._format_new_value(
                value, get_child_template(parent, step), context, newline, keyed=True
            )
            return self._formatter.format_key(step, parent) + written
        dash = "" if context.in_flow else "-"
        return dash + self._format_new_value(value, template, context, newline, keyed=False)

    def _plan_keys(self, node: Mapping, layout: Layout, new: dict[str, Any], path: KeyPath) -> list[Planned]:
        merged = dict(reversed(list(_list_merged_keys(node))))
        # A merged key can be removed only by writing the other merged keys explicitly.
        if keeps_merge := merged.keys() <= new.keys():
            inherited = {key for key, child in merged.items() if key in new and to_python(child) == new[key]}
        else:
            inherited = set()
        plan: list[Planned] = [
            (entry.name, Origin(index))
            for index, entry in enumerate(layout.entries)
            if entry.name in new or (entry.name == "<<" and keeps_merge)
        ]
        present = inherited | {step for step, _ in plan}
        missing = [key for key in new if key not in present]
        order = list_known_keys(self._values, path) if missing else []
        for key in missing:
            index = len(plan)
            if key in order:
                earlier = {"<<", *order[: order.index(key)]}
                index = max((at for at, (step, _) in enumerate(plan, 1) if step in earlier), default=0)
            plan.insert(index, (key, None))
        return plan


def _list_merged_keys(node: Mapping) -> Iterator[tuple[str, Node]]:
    for group in node.merge.items if isinstance(node.merge, Sequence) else [node.merge]:
        if isinstance(group, Mapping):
            yield from group.values.items()


def _plan_gaps(layout: Layout, plan: list[Planned], *, flow: bool) -> list[str]:
    """Return the gaps around the planned entries.

    Gaps do not move, so heading comments do not move with rows.
    """
    count = len(layout.entries)
    if not count:
        inside = layout.gaps[0] if "#" in layout.gaps[0] or not plan else ""
        return [inside, *[", "] * (len(plan) - 1), ""] if plan else [inside]
    staying = [(at, origin.index) for at, (_, origin) in enumerate(plan) if origin and not origin.moved]
    result = [layout.gaps[0]]
    last_at = last_index = -1
    for at, index in [*staying, (len(plan), count)]:
        arriving = at - last_at - 1
        leaving = index - last_index - 1
        # Inserted entries reuse the gaps of removed ones.
        for slot in range(last_index + 1, index):
            after = layout.gaps[slot + 1]
            if slot - last_index <= arriving:
                result.append(after)
            elif slot == count - 1 and not flow:
                result[-1] = gaps.join_final_gaps(result[-1], after)
            else:
                ends = {"is_first": len(result) == 1, "is_last": slot == count - 1}
                result[-1] = gaps.join_gaps(result[-1], after, **ends)
        if arriving > leaving:
            added = [layout.build_separator(index, flow=flow)] * (arriving - leaving)
            # A new entry directly follows its predecessor. At the start, it goes below the heading comment.
            insert_index = max(len(result) - 1, 1)
            result[insert_index:insert_index] = added
        if index < count:
            result.append(layout.gaps[index + 1])
        last_at = at
        last_index = index
    return result if plan or "#" in result[0] else [""]
