"""A fake of Windows' XAudio2 library, below pyglet's real XAudio2 driver."""

import ctypes
import importlib
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

PACKAGE = "pyglet.media.drivers.xaudio2"


class FakeWindows:
    """One output device. An engine that loses it stays invalid, as a real one does."""

    def __init__(self):
        self.is_connected = True
        self.submitted_bytes = 0
        self.engine = None
        # The name of an engine method that raises on its next call.
        self.failing_method = None

    def unplug(self, notify=True):
        self.is_connected = False
        self.engine.is_valid = False
        if notify:
            self.report_critical_error()

    def report_critical_error(self):
        self.engine.callback.OnCriticalError(0x88960004)

    def create_engine(self, reference, flags, processor):
        self.engine = reference._obj
        self.engine.value = 1
        self.engine.windows = self
        self.engine.is_valid = True


class FakeInterface(ctypes.c_void_p):
    """A COM pointer whose other methods succeed and do nothing."""

    def __getattr__(self, name):
        if not name[0].isupper():
            raise AttributeError(name)
        return lambda *arguments: None


class FakeEngine(FakeInterface):
    def raise_if_invalid(self, *arguments):
        if not self.is_valid:
            raise OSError("XAUDIO2_E_DEVICE_INVALIDATED")

    CommitChanges = raise_if_invalid

    def RegisterForCallbacks(self, callback):
        if self.windows.failing_method == "RegisterForCallbacks":
            self.windows.failing_method = None
            raise OSError("E_FAIL")
        self.callback = callback

    def CreateMasteringVoice(self, *arguments):
        if not self.windows.is_connected:
            raise OSError("ERROR_NOT_FOUND")

    def CreateSourceVoice(self, reference, *arguments):
        self.raise_if_invalid()
        voice = reference._obj
        voice.engine = self
        voice.submitted_frames = 0
        voice.played_frames = 0


class FakeSourceVoice(FakeInterface):
    def SubmitSourceBuffer(self, reference, wma_buffer):
        self.engine.raise_if_invalid()
        self.submitted_frames += reference._obj.AudioBytes // 4
        self.engine.windows.submitted_bytes += reference._obj.AudioBytes

    def Stop(self, *arguments):
        self.engine.raise_if_invalid()

    def GetState(self, reference, flags):
        self.played_frames = min(self.submitted_frames, self.played_frames + 300)
        reference._obj.SamplesPlayed = self.played_frames


class FakeStructure(ctypes.c_int):
    InputChannels = 2
    BuffersQueued = 0


def import_driver_class(monkeypatch, windows):
    """Import pyglet's XAudio2 driver over `windows`. `monkeypatch` removes the modules afterwards."""
    library = MagicMock(
        IXAudio2=FakeEngine,
        IXAudio2MasteringVoice=FakeInterface,
        IXAudio2SourceVoice=FakeSourceVoice,
        XAudio2Create=windows.create_engine,
        XAUDIO2_BUFFER=FakeStructure,
        XAUDIO2_DEBUG_CONFIGURATION=FakeStructure,
        XAUDIO2_VOICE_DETAILS=FakeStructure,
        XAUDIO2_VOICE_STATE=FakeStructure,
        WAVEFORMATEX=FakeStructure,
    )
    monkeypatch.setitem(sys.modules, f"{PACKAGE}.lib_xaudio2", library)
    monkeypatch.setitem(
        sys.modules, "pyglet.libs.win32", SimpleNamespace(com=SimpleNamespace(COMObject=object))
    )
    for name in (PACKAGE, f"{PACKAGE}.adaptation", f"{PACKAGE}.interface"):
        monkeypatch.setitem(sys.modules, name, None)
        del sys.modules[name]
    return importlib.import_module(f"{PACKAGE}.adaptation").XAudio2Driver
