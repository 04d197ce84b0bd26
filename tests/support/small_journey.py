"""A journey that a bot finishes in a moment."""

JOURNEY = """\
format: 1
opening:
  - {shot: crash, says: Oh dear.}
chapters:
  # The start.
  - id: wrecked
    name: Wrecked
    goals:
      - {id: few, name: A few, counter: mine.mined, goal: 50}   # soon met
      - {id: clicks, name: Click, counter: mine.clicks, goal: 100}
    reward: {nebulite: 60, relics: 1}
  - id: hull
    name: A Hull
    goals:
      - {id: crew, name: Hire a crew, counter: mine.mined, goal: 20000}
"""
