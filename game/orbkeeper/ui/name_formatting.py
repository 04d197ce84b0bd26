"""Inserts a player's name into a sentence."""

import re


def insert_player_name(sentence: str, name: str) -> str:
    """Replace `{name}` in `sentence`. If `name` ends in punctuation, drop the punctuation that follows it."""
    if name.endswith(("!", "?", ".", "…")):
        sentence = re.sub(r"\{name\}[!?.]", "{name}", sentence)
    return sentence.replace("{name}", name)
