import sys

from orbkeeper.__main__ import prepare


def main() -> None:
    prepare()
    from orbkeeper_editor import cli

    # On Windows click stands in for the shell, and would expand a *, ~ or %NAME% in a value to be set.
    cli.main(prog_name="orbkeeper-editor", windows_expand_args="set" not in sys.argv)


if __name__ == "__main__":
    main()
