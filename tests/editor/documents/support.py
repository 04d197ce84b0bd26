"""File builders, edits and a fake clock for the editor model's tests."""

from pathlib import Path

CORPUS = {file.stem: file.read_bytes() for file in sorted((Path(__file__).parent / "corpus").glob("*.yaml"))}
HEAD = "format: 1\nname: Trial\nshields: {count: 1, arc: 60, turn_speed: 360}\n"
ATTACKS = ("attacks",)


def make_spell(at, bearing="N"):
    return {"at": at, "kind": "spell", "from": bearing}


def build_round_yaml(*times, head=HEAD):
    return head + "attacks:\n" + "".join(f"  - {{at: {at}, kind: spell, from: N}}\n" for at in times)


def rewrite_file(file, old, new):
    """Change a file as another program would."""
    data = file.read_bytes()
    assert old.encode() in data
    file.write_bytes(data.replace(old.encode(), new.encode(), 1))


def read_files(directory):
    return {
        str(path.relative_to(directory)): path.read_bytes() for path in directory.rglob("*") if path.is_file()
    }


class Clock:
    now = 100.0

    def __call__(self):
        return self.now

    def run(self, workspace, seconds=1.0):
        for _ in range(round(seconds * 60)):
            self.now += 1 / 60
            workspace.update()
