"""Simulate an external program that makes valid and invalid changes to a content directory."""

import random
import re
from pathlib import Path

from orbkeeper.content.directories import list_yaml_files

ROWS = (
    "  - {at: 1.2345, kind: beam, from: 11.125, hold: 0.1, sweep: -720, repeat: {count: 3, every: 0}}\n",
    "  - &twin {at: 5, kind: spell, from: S, repeat: {count: 1, every: 1}}\n  - *twin\n",
    "  - at: 6\n    kind: beam\n    from: W\n    hold: 2\n",
)
NUMBER = re.compile(r"(?<=: )(?<!format: )\d+(\.\d+)?\b")
# A list's item, with the lines that are indented under it.
ROW = re.compile(r"^( *)- .*\n(\1 .*\n)*", re.MULTILINE)
INNER_ROW = re.compile(r"^(    +)- .*\n(\1 .*\n)*", re.MULTILINE)
ID = re.compile(r"(?<=\bid: )[a-z][\w-]*")
# These name things in the other files, so that little can be taken from those while they stand.
REFERRING_FILES = ("journey.yaml", "achievements.yaml")


class ContentMutator:
    def __init__(self, directory: Path, rng: random.Random) -> None:
        self._folder, self._rng = directory, rng
        self._texts = {file: file.read_text("utf-8") for file in self._files()}

    def _files(self) -> list[Path]:
        return [*list_yaml_files(self._folder), *list_yaml_files(self._folder / "rounds")]

    def get_original_text(self, file: Path) -> str | None:
        return self._texts.get(file)

    def restore_files(self) -> str:
        for file in set(self._files()) - set(self._texts):
            file.unlink(missing_ok=True)
        for file, text in self._texts.items():
            if not file.exists() or file.read_bytes() != text.encode():
                file.write_bytes(text.encode())
        return "put every file back"

    def mutate_content(self, in_use: Path | None, is_broken: bool) -> str:
        """Change a file, usually `in_use`, and describe the change. If `is_broken`, usually restore all."""
        rng = self._rng
        if rng.random() < (0.8 if is_broken else 0.1):
            return self.restore_files()
        file = rng.choice(list(self._texts))
        file = in_use if in_use and in_use in self._texts and rng.random() < 0.75 else file
        changes = {
            self.replace_number: 6,
            self._drop_rows: 6,
            self._rename: 2,
            self._add_rows: 1,
            self._corrupt_text: 2,
        }
        did = ""
        if rng.random() < 0.3:
            for name in REFERRING_FILES:
                (self._folder / name).unlink(missing_ok=True)
            did = f"deleted {' and '.join(REFERRING_FILES)}; "
        if rng.random() < 0.12:
            gone = self._files() if rng.random() < 0.1 else [file]
            for each in gone:
                each.unlink(missing_ok=True)
            return f"{did}deleted {', '.join(each.name for each in gone)}"
        text, how = rng.choices(list(changes), list(changes.values()))[0](self._texts[file])
        file.write_bytes(text.encode())
        return f"{did}{file.name}, from its first text: {how}"

    def _replace(self, text: str, pattern: re.Pattern[str], *by: str) -> tuple[str, str]:
        if not (matches := list(pattern.finditer(text))):
            return text, "no change"
        old, new = self._rng.choice(matches), self._rng.choice(by)
        line = text.count("\n", 0, old.start()) + 1
        return text[: old.start()] + new + text[old.end() :], f"line {line}, {old[0][:40]!r} to {new!r}"

    def replace_number(self, text: str) -> tuple[str, str]:
        return self._replace(text, NUMBER, "0", "1", "2", "3", "0.5", "12", "45", "100")

    def _drop_rows(self, text: str) -> tuple[str, str]:
        done = []
        for _ in range(self._rng.choice((1, 1, 2, 5))):
            text, how = self._replace(text, self._rng.choice((ROW, ROW, INNER_ROW)), "")
            done.append(how)
        return text, "; ".join(done)

    def _rename(self, text: str) -> tuple[str, str]:
        old = self._rng.choice(ID.findall(text) or ["nothing"])
        return re.sub(rf"(?<![\w./-]){old}(?![\w:/-])", "renamed", text), f"{old} renamed"

    def _add_rows(self, text: str) -> tuple[str, str]:
        rows = "".join(self._rng.sample(ROWS, self._rng.randint(1, len(ROWS))))
        return text + rows, f"added {rows!r}"

    def _corrupt_text(self, text: str) -> tuple[str, str]:
        if self._rng.random() < 0.5:
            return self._replace(text, NUMBER, "-1", "", "[", "many", ".nan")
        end = self._rng.randrange(len(text))
        return text[:end], f"cut at {end}"
