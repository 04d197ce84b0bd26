"""An immutable snapshot of a content directory."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from orbkeeper.content.diagnostics import Diagnostic, Finding
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.schema import FileSchema, Named


class Level(Protocol):
    """A playable item of a mode, such as a round or a cliff, that other files refer to by id."""

    @property
    def id(self) -> str: ...
    @property
    def ids(self) -> tuple[str, ...]: ...
    @property
    def name(self) -> str: ...
    @property
    def endless(self) -> bool:
        """Whether the level cannot be won."""


class CompiledFile(Protocol):
    """A valid file of a directory content type, as `ContentType.compile` returned it."""

    @property
    def path(self) -> Path: ...
    @property
    def spec(self) -> FileSchema: ...
    @property
    def level(self) -> Level:
        """The level that this file defines."""

    @property
    def expanded_row_count(self) -> int:
        """The number of rows after their repeats are expanded."""

    @property
    def sprite_names(self) -> tuple[str, ...]:
        """The sprites that this file refers to."""


class ReferenceTarget(Protocol):
    """The members of `ContentType` that resolve other files' references."""

    name: str
    level_key: str | None

    @property
    def schema(self) -> type[FileSchema]: ...
    def list_levels(self, snapshot: ContentSnapshot) -> Sequence[Level]: ...
    def list_countable_items(self, snapshot: ContentSnapshot, filter_kind: str) -> Sequence[Named]: ...
    def check_counter_goal(
        self, snapshot: ContentSnapshot, counter: str, filter_id: str | None, target: int
    ) -> Finding | None: ...


@dataclass(frozen=True)
class ContentSnapshot:
    """The result of one load of a content directory. The game applies it only if it has no errors."""

    content_types: Sequence[ReferenceTarget] = field(default=(), compare=False, repr=False)
    # The root files that parsed without errors, by stem.
    root_files: Mapping[str, ParseResult] = field(default_factory=dict)
    # The valid files of the directory content types, in load order.
    compiled_files: tuple[CompiledFile, ...] = ()
    # A file given on the command line that is outside the content directory.
    external_file: CompiledFile | None = None
    diagnostics: tuple[Diagnostic, ...] = ()
    # A checksum of each file's bytes, which tells an editor that its save was loaded.
    digests: Mapping[Path, int] = field(default_factory=dict)

    def get[S: FileSchema](self, schema: type[S]) -> S | None:
        """Return the root file of type `schema`, or None if it is missing or has an error."""
        spec = self._specs_by_schema.get(schema)
        return spec if isinstance(spec, schema) else None

    def require[S: FileSchema](self, schema: type[S]) -> S:
        """Like `get`, but raise LookupError if the snapshot has no such file."""
        if (spec := self.get(schema)) is None:
            raise LookupError(f"The snapshot has no {schema.__name__}.")
        return spec

    def get_all[F: CompiledFile](self, file_type: type[F]) -> tuple[F, ...]:
        """Return the compiled files of type `file_type`, without the external file."""
        return tuple(file for file in self.compiled_files if isinstance(file, file_type))

    def find_file(self, path: Path) -> CompiledFile | None:
        """Return the compiled or external file that was loaded from `path`."""
        files = (*self.compiled_files, self.external_file)
        return next((file for file in files if file and file.path == path), None)

    def find_file_by_spec(self, spec: object) -> CompiledFile | None:
        """Return the compiled file whose parsed value is the object `spec`."""
        return next((file for file in self.compiled_files if file.spec is spec), None)

    def get_levels(self, level_key: str) -> Sequence[Level]:
        """Return the levels of the content type with this `level_key`, such as "cliff"."""
        for content_type in self.content_types:
            if content_type.level_key == level_key:
                return content_type.list_levels(self)
        return ()

    def find_level(self, level_key: str, level_id: str) -> Level | None:
        """Return the first level whose current or former id is `level_id`."""
        return self._levels_by_id.get((level_key, level_id))

    def list_countable_items(self, filter_kind: str) -> list[Named]:
        """Return the items that a counter with `filter_kind` can name in its `of` key."""
        return [
            item
            for content_type in self.content_types
            for item in content_type.list_countable_items(self, filter_kind)
        ]

    def check_counter_goal(self, counter: str, filter_id: str | None, target: int) -> Finding | None:
        """Return the reason that `counter` cannot reach `target` with this content, or None."""
        for content_type in self.content_types:
            if finding := content_type.check_counter_goal(self, counter, filter_id, target):
                return finding
        return None

    def get_cached[T](self, compute: Callable[[ContentSnapshot], T]) -> T:
        """Return `compute(self)`, evaluated once per snapshot. `compute` must be a module-level function."""
        if compute not in self._cache:
            self._cache[compute] = compute(self)
        result: T = self._cache[compute]
        return result

    def list_specs(self) -> list[FileSchema]:
        """Return the parsed values of every file of the directory."""
        root_specs = [file.spec for file in self.root_files.values() if file.spec]
        return [*(file.spec for file in self.compiled_files), *root_specs]

    def strip_yaml_nodes(self) -> ContentSnapshot:
        """Return a copy that is faster to pickle, in which root files have no source locations."""
        return replace(
            self, root_files={stem: replace(file, root=None) for stem, file in self.root_files.items()}
        )

    def create_warnings(self, stem: str, findings: Iterable[Finding]) -> list[Diagnostic]:
        """Locate `findings` in the root file `stem`."""
        return self.root_files[stem].create_warnings(findings)

    @property
    def errors(self) -> list[Diagnostic]:
        return [diagnostic for diagnostic in self.diagnostics if diagnostic.is_error]

    @cached_property
    def _cache(self) -> dict[object, Any]:
        return {}

    @cached_property
    def _specs_by_schema(self) -> dict[type[FileSchema], FileSchema]:
        return {
            content_type.schema: spec
            for content_type in self.content_types
            if (file := self.root_files.get(content_type.name)) and (spec := file.spec)
        }

    @cached_property
    def _levels_by_id(self) -> dict[tuple[str | None, str], Level]:
        levels: dict[tuple[str | None, str], Level] = {}
        for content_type in self.content_types:
            for level in content_type.list_levels(self):
                for level_id in level.ids:
                    levels.setdefault((content_type.level_key, level_id), level)
        return levels
