"""Loads and validates one file, or a whole content directory."""

import zlib
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from orbkeeper.content.content_type import ContentType, ValidationResult
from orbkeeper.content.diagnostics import Diagnostic, SourceLocation
from orbkeeper.content.directories import Assets, list_yaml_files
from orbkeeper.content.reader import parse_content, read_content_bytes
from orbkeeper.content.snapshot import ContentSnapshot

type ContentTypes = Sequence[ContentType[Any]]
# Each file's bytes and validation result.
ValidationResults = dict[Path, tuple[bytes | Diagnostic, ValidationResult]]


def validate_bytes(content_types: ContentTypes, path: Path, data: bytes | Diagnostic) -> ValidationResult:
    """Parse and validate `data`, which is the content of `path` or the diagnostic from reading it."""
    # If the keys do not identify the content type, the filename does.
    stem = path.stem.casefold()
    candidates = sorted(content_types, key=lambda candidate: candidate.is_directory or candidate.name != stem)
    parse_result = parse_content(path, data, [candidate.schema for candidate in candidates])
    if parse_result.spec is None:
        return ValidationResult(parse_result.diagnostics)
    return _get_content_type(content_types, parse_result.spec).compile(parse_result, parse_result.spec)


def validate_file(content_types: ContentTypes, path: Path) -> ValidationResult:
    return validate_bytes(content_types, path, read_content_bytes(path))


def validate_references(
    content_types: ContentTypes, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
) -> Iterator[Diagnostic]:
    """Yield the cross-file diagnostics. Checks that depend on a type in `invalid_names` are skipped."""
    for content_type in sorted(content_types, key=lambda candidate: candidate.reference_order):
        yield from content_type.validate_references(snapshot, assets, invalid_names)


def _get_content_type(content_types: ContentTypes, spec: object) -> ContentType[Any]:
    return next(content_type for content_type in content_types if type(spec) is content_type.schema)


class ContentLoader:
    """Loads a directory repeatedly, and parses only the files whose bytes have changed."""

    def __init__(
        self,
        content_types: ContentTypes,
        directory: Path,
        external_path: Path | None = None,
        validate: Callable[[Path, bytes | Diagnostic], ValidationResult] | None = None,
    ) -> None:
        """`external_path` is a file of the first directory type. `validate` replaces `validate_bytes`."""
        self.content_types = content_types
        self.directory = directory
        self.external_path = external_path
        self.sources: dict[Path, bytes | Diagnostic] = {}
        self._validate = validate or partial(validate_bytes, content_types)
        self._directory_types = [candidate for candidate in content_types if candidate.is_directory]
        self._root_types = {
            candidate.name: candidate for candidate in content_types if not candidate.is_directory
        }
        self._results_by_path: dict[Path, ValidationResult] = {}

    @property
    def results(self) -> ValidationResults:
        return {path: (data, self._results_by_path[path]) for path, data in self.sources.items()}

    def list_directories(self) -> list[Path]:
        """Return the directories that `load` reads from."""
        directories = [self.directory]
        directories += [self.directory / content_type.name for content_type in self._directory_types]
        if self.external_path:
            directories.append(self.external_path.parent)
        return directories

    def load(self) -> ContentSnapshot:
        types_by_path: dict[Path, ContentType[Any]] = {}
        root_paths: dict[str, Path] = {}
        try:
            diagnostics = [
                *self._collect_directory_paths(types_by_path),
                *self._collect_root_paths(root_paths),
            ]
        except OSError as error:
            diagnostics = [
                Diagnostic(self.directory, SourceLocation(), f"This folder cannot be read: {error.strerror}.")
            ]
        directory_paths = list(types_by_path)
        external_path = None if self.external_path in types_by_path else self.external_path
        if external_path:
            types_by_path[external_path] = self._directory_types[0]
        types_by_path |= {path: self._root_types[stem] for stem, path in root_paths.items()}

        self._validate_changed_files({path: read_content_bytes(path) for path in types_by_path})
        results = self._results_by_path
        diagnostics += [diagnostic for result in results.values() for diagnostic in result.diagnostics]
        diagnostics += self._find_misplaced_files(types_by_path)
        snapshot = ContentSnapshot(
            self.content_types,
            root_files={stem: file for stem, path in root_paths.items() if (file := results[path].root_file)},
            compiled_files=tuple(filter(None, (results[path].compiled_file for path in directory_paths))),
            external_file=results[external_path].compiled_file if external_path else None,
            digests={
                path: zlib.crc32(data) for path, data in self.sources.items() if isinstance(data, bytes)
            },
        )
        invalid_names = root_paths.keys() - snapshot.root_files.keys()
        invalid_names |= {
            types_by_path[path].name for path in directory_paths if not results[path].compiled_file
        }
        diagnostics += validate_references(
            self.content_types, snapshot, Assets(self.directory), invalid_names
        )
        return replace(snapshot, diagnostics=tuple(diagnostics))

    def _validate_changed_files(self, sources: dict[Path, bytes | Diagnostic]) -> None:
        self._results_by_path = {
            path: self._results_by_path[path]
            if self.sources.get(path) == data
            else self._validate(path, data)
            for path, data in sources.items()
        }
        self.sources = sources

    def _collect_directory_paths(self, types_by_path: dict[Path, ContentType[Any]]) -> Iterator[Diagnostic]:
        """Add the files of each directory type to `types_by_path`."""
        if not self.directory.is_dir():
            yield Diagnostic(self.directory, SourceLocation(), "This content folder does not exist.")
            return
        for content_type in self._directory_types:
            paths = list_yaml_files(self.directory / content_type.name)
            types_by_path |= dict.fromkeys(paths, content_type)
            if not paths:
                message = f"This content folder has no YAML file in '{content_type.name}'."
                yield Diagnostic(self.directory, SourceLocation(), message)

    def _collect_root_paths(self, root_paths: dict[str, Path]) -> Iterator[Diagnostic]:
        """Add each root file to `root_paths`, by stem."""
        for path in list_yaml_files(self.directory):
            if (stem := path.stem.casefold()) in self._root_types:
                if (first_path := root_paths.setdefault(stem, path)) != path:
                    yield Diagnostic(
                        path, SourceLocation(), f"This folder has {first_path.name} too. Keep one of them."
                    )
            elif path != self.external_path:
                filenames = ", ".join(f"{name}.yaml" for name in self._root_types)
                directories = ", ".join(
                    f"{content_type.name} in '{content_type.name}'" for content_type in self._directory_types
                )
                message = f"The game does not read this file. It reads {filenames}, and {directories}."
                yield Diagnostic(path, SourceLocation(), message, "warning")

    def _find_misplaced_files(self, expected_types: Mapping[Path, ContentType[Any]]) -> Iterator[Diagnostic]:
        for path, expected_type in expected_types.items():
            if (spec := self._results_by_path[path].spec) and not isinstance(spec, expected_type.schema):
                actual_type = _get_content_type(self.content_types, spec)
                if actual_type.is_directory:
                    location = f"in '{actual_type.name}'"
                else:
                    location = f"{actual_type.name}.yaml, at the top of the folder"
                yield Diagnostic(path, SourceLocation(), f"By its keys, this file should be {location}.")
