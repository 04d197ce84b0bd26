#!/usr/bin/env python3
"""Set everything up and run the tests. Arguments go to pytest."""

import sys

if __name__ == "__main__":
    from scripts import bootstrap

    bootstrap.run_tests(sys.argv[1:])
