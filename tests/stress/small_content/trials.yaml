format: 1
lives: 1
tempo: {start: 150, every: 1}
endless: {harder_every: 1}
stages:
  - {id: cellar, name: Cellar, games: 1, tempo: 150, boss: range, pool: [draw]}
games:
  - id: range
    numbers:
      - {id: goal, easy: 300, medium: 300, hard: 300}
