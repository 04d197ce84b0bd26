"""The content type of climb.yaml."""

from collections.abc import Iterator, Sequence

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Finding
from orbkeeper.content.snapshot import ContentSnapshot, Level
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.validation import find_design_warnings


class ClimbContent(ContentType[ClimbFile]):
    name = "climb"
    schema = ClimbFile
    level_key = "cliff"

    def validate(self, spec: ClimbFile) -> Iterator[Finding]:
        return find_design_warnings(spec)

    def list_levels(self, snapshot: ContentSnapshot) -> Sequence[Level]:
        spec = snapshot.get(ClimbFile)
        return spec.cliffs if spec else ()
