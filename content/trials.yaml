format: 1

lives: 4
tempo: {start: 100, every: 4, rise: 10, top: 150}
endless: {harder_every: 8, boss_every: 16}

stages:
  - id: cellar
    name: The Cellar
    host: fire
    games: 10
    tempo: 100
    difficulty: 1
    last_difficulty: 1
    boss: range
    boss_difficulty: 1
    pool: [grab, shoot, follow, repeat, connect, escape, forge, skip]

  - id: library
    name: The Library
    host: mana
    games: 10
    tempo: 100
    difficulty: 1
    last_difficulty: 2
    boss: tanks
    boss_difficulty: 1
    pool: [draw, find, match, count, reflect, balance, echo, march]

  - id: spire
    name: The Spire
    host: lightning
    games: 12
    tempo: 110
    difficulty: 2
    last_difficulty: 3
    boss: range
    boss_difficulty: 1
    pool: [count, follow, match, repeat, draw, find, grab, shoot, balance, connect, escape, reflect,
           echo, forge, march, skip]

