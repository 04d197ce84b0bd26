"""Entry point. Configures the process before any slow import."""

import gc
import os


def prepare() -> None:
    # numpy's helper threads are slow to start, and spin on the cores that draw the frame.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Otherwise pydantic scans every installed package's metadata for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Start-up allocates many objects and frees few, so garbage collection can run less often.
    gc.set_threshold(50_000)


def main() -> None:
    prepare()
    # Avoid collection entirely until the first frame, after which the window restores the threshold.
    gc.set_threshold(500_000)
    from orbkeeper import cli

    cli.main(prog_name="orbkeeper")


if __name__ == "__main__":
    main()
