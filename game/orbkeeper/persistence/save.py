"""A profile's save, which every mode adds to."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field, PlainSerializer

from orbkeeper.persistence.amounts import FIXED_POINT_SCALE, MAX_AMOUNT
from orbkeeper.persistence.stored_files import StoredModel

FORMAT = 1
MAX_NAME_LENGTH = 40
MAX_NIGHT = 10**6
MAX_COUNT = 10**18

# These are clamped and not rejected, because play can increment a value that is at its limit.
Count = Annotated[int, Field(ge=0), AfterValidator(lambda count: min(count, MAX_COUNT))]
# Serialized as a string, because other JSON readers round large numbers.
Amount = Annotated[
    int,
    Field(ge=0),
    AfterValidator(lambda amount: min(amount, MAX_AMOUNT)),
    PlainSerializer(str, return_type=str),
]


# Empty lists and dicts below are plain defaults, which pydantic copies: a factory is slow to inspect.


class Best(StoredModel):
    """The best win of a level."""

    hits: Count
    # The lowest game speed during the run, in percent.
    speed: int = 100
    assisted: bool = False
    # The replay's file name in the profile's folder.
    replay: str | None = None

    @property
    def sort_key(self) -> tuple[int, int, bool]:
        """Lower is better."""
        return self.hits, -self.speed, self.assisted


class Record(StoredModel):
    attempts: Count = 0
    wins: Count = 0
    longest_seconds: float = Field(0, ge=0)
    best: Best | None = None


class Score(StoredModel):
    """A line in a table of high scores."""

    # The player's, at the time.
    name: str
    points: int
    won: bool
    # The lowest game speed during the run, in percent.
    speed: int = 100
    # Whether it was made with gear from the tree.
    assisted: bool = False


class MineSave(StoredModel):
    """The Mine. Times are in ticks, except the clock's readings, which are seconds since 1970."""

    # By id. Ids that the content no longer has stay here.
    owned: dict[str, Annotated[int, Field(ge=0)]] = Field({})
    depth: int = Field(0, ge=0, le=10**9)
    # The fractional diamond, and the ticks of the second that is not yet paid.
    dust: int = Field(0, ge=0, lt=FIXED_POINT_SCALE)
    tick: int = Field(0, ge=0, lt=60)
    frenzy_left: int = Field(0, ge=0)
    # The total mined when the player was last notified of newly revealed content.
    told: Amount = 0
    gems_seen: Count = 0
    gem_clock: Count = 0
    # The last wall-clock reading, the latest one, and the latest one before a large clock jump.
    seen: float | None = None
    paid_until: float = 0
    other_date: float | None = None


class UpgradeSave(StoredModel):
    """The upgrade tree."""

    # What was paid for each node that is owned, which is what a refund gives back.
    paid: dict[str, Amount] = Field({})
    # A node's id, for "melee" and for "ranged".
    equipped: dict[str, str] = Field({})
    # The ids of the stages whose bosses were beaten.
    blueprints: list[str] = Field([])


class StructureSave(StoredModel):
    id: str
    x: int
    y: int
    # A fraction of the maximum health.
    health: float = Field(ge=0, le=1)


class OutpostSave(StoredModel):
    """The Outpost, as it stands by day or stood at dusk."""

    # The next to be played.
    night: int = Field(1, ge=1, le=MAX_NIGHT)
    # None until the first visit.
    scrap: Count | None = None
    built: list[StructureSave] = Field([])
    # Each extractor's health fraction, by fissure id. It is 0 or less if broken.
    extractors: dict[str, Annotated[float, Field(ge=-1, le=1)]] = Field({})


class JourneySave(StoredModel):
    """The journey, as ids. Nothing is ever taken out."""

    goals: list[str] = Field([])
    # The completed and rewarded chapters, and those whose completion has been shown.
    chapters: list[str] = Field([])
    told: list[str] = Field([])
    # "opening" and "ending", once seen or skipped.
    scenes: list[str] = Field([])


class Save(StoredModel):
    format: int = Field(FORMAT, ge=1)
    name: str = Field(min_length=1)
    diamonds: Amount = 0
    nebulite: Amount = 0
    # Each is "mode/level/feat", or "journey/chapter-number/reward".
    relics: list[str] = Field([])
    counters: dict[str, Amount] = Field({})
    # Their ids, in the order earned.
    achievements: list[str] = Field([])
    mine: MineSave = Field(default_factory=MineSave)
    tree: UpgradeSave = Field(default_factory=UpgradeSave)
    outpost: OutpostSave = Field(default_factory=OutpostSave)
    journey: JourneySave = Field(default_factory=JourneySave)
    # The completed tutorial lessons, each as "mode.name".
    learned: list[str] = Field([])
    # By mode, then by level id. Ids that the content no longer has stay here.
    records: dict[str, dict[str, Record]] = Field({})
    scores: dict[str, dict[str, list[Score]]] = Field({})

    def increment_counter(self, counter: str, amount: int = 1) -> None:
        self.counters[counter] = self.counters.get(counter, 0) + amount

    def raise_counter(self, counter: str, value: int) -> None:
        """Set `counter` to `value` if that is higher."""
        self.counters[counter] = max(self.counters.get(counter, 0), value)

    def get_record(self, mode: str, ids: Iterable[str]) -> Record:
        """Return the record under the first of `ids` that has one, or an empty record."""
        records = self.records.get(mode, {})
        return next((records[level_id] for level_id in ids if level_id in records), Record())
