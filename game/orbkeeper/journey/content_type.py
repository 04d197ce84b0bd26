"""The content type of journey.yaml."""

from collections.abc import Collection, Iterator

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import Assets
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.schema import JourneyFile
from orbkeeper.journey.validation import find_design_warnings
from orbkeeper.mode_progress import ProgressByMode


class JourneyContent(ContentType[JourneyFile]):
    name = "journey"
    schema = JourneyFile

    def __init__(self, modes: ProgressByMode) -> None:
        self._modes = modes

    def validate_references(
        self, snapshot: ContentSnapshot, assets: Assets, invalid_names: Collection[str]
    ) -> Iterator[Diagnostic]:
        if (spec := snapshot.get(JourneyFile)) and not invalid_names:
            yield from snapshot.create_warnings(self.name, find_design_warnings(self._modes, spec, snapshot))
