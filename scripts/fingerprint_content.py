"""Store the shipped content's fingerprints. Run this after changing a value in content/."""

import json
import sys

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper.session.shipped_content import FINGERPRINTS_PATH, compute_fingerprints


def main() -> None:
    snapshot = ContentLoader(get_content_types(), GAME_CONTENT).load()
    if snapshot.errors:
        sys.exit("\n".join(map(str, snapshot.errors)))
    FINGERPRINTS_PATH.write_bytes(json.dumps(compute_fingerprints(snapshot), indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
