"""Puts assets/ on `sys.path`, so that the modules here can import `source.sound.dsp`."""

import sys
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
sys.path.insert(0, str(ASSETS))
