"""The interface between the loader and one kind of content file."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from orbkeeper.content.diagnostics import Diagnostic, Finding
from orbkeeper.content.directories import Assets
from orbkeeper.content.implicit_parameters import ImplicitParameters
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.schema import ContentModel, FileSchema, Named
from orbkeeper.content.snapshot import CompiledFile, ContentSnapshot, Level


@dataclass(frozen=True)
class ValidationResult:
    """The result for one file: a `root_file` or a `compiled_file`, or neither if the file has an error."""

    diagnostics: tuple[Diagnostic, ...]
    root_file: ParseResult | None = None
    compiled_file: CompiledFile | None = None

    @property
    def spec(self) -> FileSchema | None:
        file = self.compiled_file or self.root_file
        return file.spec if file else None

    def get_compiled[F: CompiledFile](self, file_type: type[F]) -> F | None:
        """Return `compiled_file` if it is a `file_type`."""
        return self.compiled_file if isinstance(self.compiled_file, file_type) else None


class RowCompiler[S: FileSchema, R: ContentModel, C](Protocol):
    """Compiles the list at `S.row_list_key` row by row, so that the editor can cache each result, a `C`."""

    row_model: type[R]
    max_row_count: int

    def compile_row(self, row: R, index: int, cached: C | None) -> C:
        """`cached` is an earlier result for an equal row, possibly at another `index`."""

    def compile_file(
        self, parse_result: ParseResult, spec: S, compiled_rows: Iterable[C]
    ) -> ValidationResult:
        """Return the same result as `ContentType.compile`."""


class ContentType[S: FileSchema]:
    """One kind of content file. Instances are pickled for worker processes."""

    # The stem of an optional root file or, if `is_directory`, the name of a subdirectory.
    name: str
    schema: type[S]
    # A directory must hold at least one file, and its type overrides `compile` to return a `compiled_file`.
    is_directory = False
    # The key by which other files refer to this type's levels, such as "cliff".
    level_key: str | None = None
    # The cross-file diagnostics are reported in ascending order of this value, then in registry order.
    reference_order = 0
    # With this, the editor parses and validates only the changed rows after an edit.
    row_compiler: RowCompiler[S, Any, Any] | None = None
    # Parameters that the editor lists and sets although the file omits them.
    implicit_parameters: ImplicitParameters[S] | None = None
    # The content of a new file of a directory type, before its `id` and `name` are set.
    file_template = b""

    def validate(self, spec: S) -> Iterable[Finding]:
        """Return the design warnings that need no other file."""
        return ()

    def compile(self, parse_result: ParseResult, spec: S) -> ValidationResult:
        """Build the result for a file that parsed to `spec` without errors."""
        warnings = parse_result.create_warnings(self.validate(spec))
        return ValidationResult((*parse_result.diagnostics, *warnings), root_file=parse_result)

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterable[Diagnostic]:
        """Return the cross-file diagnostics. This is called even if this type's file is missing.

        `invalid_names` are the content types that have a file with an error. References to those cannot be
        checked.
        """
        return ()

    def list_levels(self, snapshot: ContentSnapshot) -> Sequence[Level]:
        """Return the levels that `level_key` refers to."""
        return ()

    def list_countable_items(self, snapshot: ContentSnapshot, filter_kind: str) -> Sequence[Named]:
        """Return this type's items that a counter with `filter_kind` can name in its `of` key."""
        return ()

    def check_counter_goal(
        self, snapshot: ContentSnapshot, counter: str, filter_id: str | None, target: int
    ) -> Finding | None:
        """Return the reason that this type's content prevents `counter` from reaching `target`, or None."""
        return None
