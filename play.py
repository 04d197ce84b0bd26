#!/usr/bin/env python3
"""Set everything up and start the game, or with the argument `editor`, the editor."""

import sys

if __name__ == "__main__":
    from scripts import bootstrap

    bootstrap.play(sys.argv[1:])
