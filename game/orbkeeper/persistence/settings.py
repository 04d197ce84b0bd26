"""Settings, which all profiles share."""

from pathlib import Path

from pydantic import Field

from orbkeeper.persistence.stored_files import (
    CorruptFileError,
    StoredModel,
    UnsupportedVersionError,
    quarantine_file,
    read_stored,
)
from orbkeeper.system.files import remove_stale_temp_files, write_atomically

FORMAT = 1
# In ms.
LATENCY_RANGE_MS = range(-100, 301, 5)


class Settings(StoredModel):
    """Amounts are in percent."""

    format: int = Field(FORMAT, ge=1)
    music: int = Field(80, ge=0, le=100)
    effects: int = Field(90, ge=0, le=100)
    full_screen: bool = False
    vsync: bool = True
    shake: int = Field(100, ge=0, le=100)
    flash: int = Field(100, ge=0, le=100)
    text_size: int = Field(100, ge=100, le=150)
    game_speed: int = Field(100, ge=50, le=100)
    assist: bool = False
    # The background of the Mine and the gallery: white, or else dark blue.
    light_wall: bool = False
    scientific: bool = False
    # Input latency in ms, for taps that follow the audio and for taps that follow the video.
    sound_delay: int = Field(0, ge=LATENCY_RANGE_MS[0], le=LATENCY_RANGE_MS[-1])
    picture_delay: int = Field(0, ge=LATENCY_RANGE_MS[0], le=LATENCY_RANGE_MS[-1])
    # The key for each action that has been rebound.
    keys: dict[str, str] = Field({})


class SettingsFile:
    def __init__(self, path: Path, warnings: list[str]) -> None:
        self._path = path
        self._warnings = warnings
        self._is_writable = True
        remove_stale_temp_files(path.parent)
        self.values = self._read() or Settings()
        self._saved_values = self.values.model_copy(deep=True)

    def _read(self) -> Settings | None:
        try:
            try:
                return read_stored(self._path, Settings, FORMAT)
            except CorruptFileError as error:
                quarantined_path = quarantine_file(self._path)
                self._warnings.append(
                    f"The settings were damaged ({error}). They are kept as {quarantined_path.name}."
                )
        except FileNotFoundError, NotADirectoryError:
            pass
        except UnsupportedVersionError:
            self._is_writable = False
            self._warnings.append("The settings are from a newer Orbkeeper, so changes here are not kept.")
        except OSError as error:
            self._is_writable = False
            self._warnings.append(f"The settings cannot be read: {error.strerror}. Changes are not kept.")
        return None

    def write(self) -> None:
        """Apply the values changed since the last write to the file, which another game may have changed."""
        written_values = self._saved_values.model_dump()
        changes = {
            name: value
            for name, value in self.values.model_dump().items()
            if value != written_values.get(name)
        }
        if not (changes and self._is_writable):
            return
        merged = (self._read() or self.values).model_copy(update=changes)
        if not self._is_writable:
            return
        try:
            write_atomically(self._path, merged.to_bytes())
            self._saved_values = self.values.model_copy(deep=True)
        except OSError as error:
            self._warnings.append(f"The settings could not be saved: {error.strerror}.")
