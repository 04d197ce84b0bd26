"""The interface between the editor and one type of content file."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from orbkeeper.content.schema import ContentModel, FileSchema

if TYPE_CHECKING:
    from orbkeeper.content.diagnostics import Diagnostic
    from orbkeeper.content.reader import ParseResult
    from orbkeeper.content.snapshot import CompiledFile, ContentSnapshot
    from orbkeeper.persistence.achievements import Achievement
    from orbkeeper_editor.balance.context import ModeSheets
    from orbkeeper_editor.balance.metrics import SimulationResult
    from orbkeeper_editor.documents.document import Document
    from orbkeeper_editor.documents.workspace import Workspace
    from orbkeeper_editor.jobs.background_checks import CheckRequest
    from orbkeeper_editor.widgets.context import EditorContext
    from orbkeeper_editor.widgets.document_view import DocumentView


class LevelVerdict(Protocol):
    """The `check` command's result for one compiled file. Its `str` is a line of the text report."""

    @property
    def path(self) -> Path: ...
    @property
    def has_proof(self) -> bool: ...
    def to_json(self) -> dict[str, Any]: ...
    def write_proof(self, output_path: Path) -> str:
        """Write a replay that proves the verdict. Return an error message, or an empty string on success."""


@dataclass(frozen=True, kw_only=True)
class EditorPlugin:
    """Every hook is optional.

    Every command imports every plug-in. A hook is therefore a function that refers to lazily imported
    names, so that its modules load only when it is called.
    """

    # Also the `simulate` command's MODE argument.
    id: str
    schema: type[FileSchema]
    title: str
    icon: str = "file_lines"
    # The label of the text view's button that returns to this plug-in's view.
    view_name: str = "Table"
    # The mode that F5 starts from the text view. The default is `id`.
    play_mode_id: str | None = None
    # If None, the file is edited as text.
    create_view: Callable[[EditorContext, Document], DocumentView] | None = None
    load_sheets: Callable[[], ModeSheets] | None = None
    # Plug-ins' sheets are exported in ascending order of this value.
    sheet_order: int = 100
    # Estimates the size of the plug-in's sheets, in rows. An import's size limits grow with it.
    estimate_row_count: Callable[[ContentSnapshot], int] | None = None
    # Runs the `simulate` command. Takes the content, the bot's name, the level from 1, and the seeds.
    compute_metrics: Callable[[ContentSnapshot, str, int, range], SimulationResult] | None = None
    # Called every frame. Returns the background check for each of the plug-in's files.
    list_checks: Callable[[Workspace], Mapping[Path, CheckRequest]] | None = None
    # Returns the `check` command's warnings that require a simulation of a root file.
    find_simulation_warnings: Callable[[ParseResult, tuple[Achievement, ...]], list[Diagnostic]] | None = None
    # Returns the `check` command's verdict and warnings for a file of a directory content type.
    check_compiled_file: Callable[[CompiledFile], tuple[LevelVerdict, list[Diagnostic]]] | None = None
    # Takes a model and a field name. Returns the accepted values, if the field's type does not list them.
    list_key_choices: Callable[[type[ContentModel], str], tuple[str, ...]] | None = None
    # Returns additional JSON Schema keywords for a model.
    build_schema_extension: Callable[[type[ContentModel]], dict[str, Any]] | None = None
