"""Trials that leave out most games, and one of Shoot's numbers."""

TRIALS = """\
format: 1
stages:
  - {id: attic, name: Attic, games: 2, boss: range, pool: [draw, shoot]}
games:
  - id: shoot   # a comment that must stay
    numbers:
      - {id: plates, easy: 1, medium: 3, hard: 4}
"""
