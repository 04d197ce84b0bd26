"""Validates a file as the game does, but validates and compiles each row's text only once."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from orbkeeper.content.content_type import ContentType, ValidationResult
from orbkeeper.content.reader import parse_content
from orbkeeper.content.schema import ContentModel
from orbkeeper_editor.documents.row_parsing import ParsedRow


def check_rows(
    content_type: ContentType[Any], file_path: Path, data: bytes, parsed_rows: list[ParsedRow]
) -> ValidationResult | None:
    """Return the same result as full validation, or None if there is an error, which full validation then
    reports.
    """
    compiler = content_type.row_compiler
    key = content_type.schema.row_list_key
    if compiler is None or key is None or len(parsed_rows) > compiler.max_row_count:
        return None
    rows = []
    for parsed_row in parsed_rows:
        parsed_row.row = parsed_row.row or _validate_row(compiler.row_model, parsed_row.values)
        if parsed_row.row is None:
            return None
        rows.append(parsed_row.row)
    parse_result = parse_content(file_path, data, [content_type.schema], validated_values={key: rows})
    if parse_result.spec is None:
        return None
    # Rows with identical text share a ParsedRow, so each result is collected before it is overwritten.
    compiled_rows = []
    for index, parsed_row in enumerate(parsed_rows):
        parsed_row.compiled = compiler.compile_row(parsed_row.row, index, parsed_row.compiled)
        compiled_rows.append(parsed_row.compiled)
    return compiler.compile_file(parse_result, parse_result.spec, compiled_rows)


def _validate_row(row_model: type[ContentModel], values: dict[str, Any]) -> ContentModel | None:
    try:
        # An empty value is an error in a file, although the model would treat it as absent.
        return None if _has_empty(values) else row_model.model_validate(values)
    except ValidationError:
        return None


def _has_empty(value: Any) -> bool:
    return value is None or (isinstance(value, dict) and any(map(_has_empty, value.values())))
