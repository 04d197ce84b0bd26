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
    pool: [grab, shoot, follow, repeat, connect, escape, forge, skip, dodge, switch]

  - id: library
    name: The Library
    host: mana
    games: 10
    tempo: 100
    difficulty: 1
    last_difficulty: 2
    boss: tanks
    boss_difficulty: 1
    pool: [draw, find, match, count, reflect, balance, echo, march, leap, freeze]

  - id: spire
    name: The Spire
    host: lightning
    games: 12
    tempo: 110
    difficulty: 2
    last_difficulty: 3
    boss: tower_run
    boss_difficulty: 1
    pool: [count, follow, match, repeat, draw, find, grab, shoot, balance, connect, escape, reflect,
           echo, forge, march, skip, dodge, freeze, leap, switch]

games:
  # Memory
  - id: count
    numbers:
      - {id: most_bats, easy: 5, medium: 6, hard: 9}
      - {id: ghosts, easy: 0, medium: 2, hard: 5}
      - {id: crossing, easy: 3.8, medium: 3.4, hard: 3}
      - {id: against, easy: 0, medium: 0.2, hard: 0.5}
  - id: follow
    numbers:
      - {id: hats, easy: 4, medium: 4, hard: 5}
      - {id: swaps, easy: 4, medium: 7, hard: 10}
      - {id: swap, easy: 2, medium: 1.3, hard: 0.95}
  - id: match
    numbers:
      - {id: pairs, easy: 3, medium: 3, hard: 4}
      - {id: look, easy: 6, medium: 4, hard: 5.5}
      - {id: spare_tries, easy: 1, medium: 1, hard: 2}
  - id: repeat
    numbers:
      - {id: notes, easy: 3, medium: 4, hard: 5}
      - {id: stones, easy: 4, medium: 4, hard: 5}
      - {id: step, easy: 1.5, medium: 1, hard: 1}

  # Reaction
  - id: draw
    numbers:
      - {id: window, easy: 1.6, medium: 1.25, hard: 1}
      - {id: feints, easy: 0, medium: 1, hard: 2}
  - id: find
    numbers:
      - {id: ducks, easy: 7, medium: 9, hard: 12}
      - {id: alike, easy: 0, medium: 0.4, hard: 0.85}
      - {id: races, easy: 0.3, medium: 0.3, hard: 0.2}
      - {id: soaking, easy: 1.5, medium: 2, hard: 2.5}
  - id: grab
    numbers:
      - {id: fall, easy: 1.6, medium: 1.25, hard: 1}
      - {id: teases, easy: 0, medium: 1, hard: 2}
      - {id: length, easy: 105, medium: 90, hard: 75}
  - id: shoot
    numbers:
      - {id: plates, easy: 2, medium: 3, hard: 4}
      - {id: flight, easy: 4, medium: 3.1, hard: 2.9}
      - {id: spare_shots, easy: 3, medium: 2, hard: 2}
      - {id: reach, easy: 46, medium: 38, hard: 36}

  # Puzzle
  - id: balance
    numbers:
      - {id: needed, easy: 2, medium: 2, hard: 3}
      - {id: spares, easy: 1, medium: 2, hard: 2}
      - {id: heaviest, easy: 3, medium: 4, hard: 5}
  - id: connect
    numbers:
      - {id: columns, easy: 3, medium: 4, hard: 4}
      - {id: wrong, easy: 2, medium: 3, hard: 4}
      - {id: clicks, easy: 1, medium: 1, hard: 2}
      - {id: spares, easy: 0, medium: 2, hard: 3}
  - id: escape
    numbers:
      - {id: columns, easy: 4, medium: 5, hard: 6}
      - {id: rows, easy: 3, medium: 4, hard: 4}
      - {id: route, easy: 6, medium: 9, hard: 13}
      - {id: speed, easy: 1.6, medium: 1.8, hard: 1.9}
  - id: reflect
    numbers:
      - {id: mirrors, easy: 3, medium: 4, hard: 5}
      - {id: wrong, easy: 2, medium: 3, hard: 4}
      - {id: spares, easy: 0, medium: 1, hard: 2}
      - {id: sizzle, easy: 1.2, medium: 1, hard: 0.8}

  # Rhythm
  - id: echo
    numbers:
      - {id: croaks, easy: 3, medium: 3, hard: 3}
      - {id: doubles, easy: 0, medium: 1, hard: 2}
      - {id: divers, easy: 0, medium: 1, hard: 3}
      - {id: window, easy: 0.35, medium: 0.3, hard: 0.24}
      - {id: mistakes, easy: 1, medium: 1, hard: 1}
  - id: forge
    numbers:
      - {id: lumps, easy: 3, medium: 4, hard: 4}
      - {id: doubles, easy: 0, medium: 1, hard: 2}
      - {id: window, easy: 0.35, medium: 0.33, hard: 0.28}
      - {id: mistakes, easy: 1, medium: 1, hard: 1}
  - id: march
    numbers:
      - {id: steps, easy: 4, medium: 5, hard: 5}
      - {id: hops, easy: 1, medium: 1, hard: 2}
      - {id: window, easy: 0.38, medium: 0.33, hard: 0.3}
      - {id: mistakes, easy: 1, medium: 1, hard: 1}
  - id: skip
    numbers:
      - {id: changes, easy: 0, medium: 1, hard: 2}
      - {id: window, easy: 0.35, medium: 0.3, hard: 0.26}
      - {id: mistakes, easy: 1, medium: 1, hard: 1}

  # Dodging
  - id: dodge
    numbers:
      - {id: volleys, easy: 2, medium: 3, hard: 3}
      - {id: speed, easy: 70, medium: 82, hard: 104}
      - {id: gap, easy: 104, medium: 86, hard: 68}
  - id: freeze
    numbers:
      - {id: twice, easy: 0.3, medium: 0.55, hard: 0.75}
      - {id: warning, easy: 1.2, medium: 1.05, hard: 0.9}
      - {id: stare, easy: 1.4, medium: 1.5, hard: 1.7}
      - {id: spare, easy: 1.05, medium: 0.95, hard: 0.9}
  - id: leap
    numbers:
      - {id: pads, easy: 1, medium: 2, hard: 2}
      - {id: width, easy: 2.8, medium: 2.3, hard: 1.6}
      - {id: pace, easy: 3, medium: 3.3, hard: 3.8}
  - id: switch
    numbers:
      - {id: rows, easy: 3, medium: 4, hard: 5}
      - {id: pairs, easy: 1, medium: 3, hard: 5}

  # Boss
  - id: range
    numbers:
      - {id: goal, easy: 980, medium: 980, hard: 980}
      - {id: pace, easy: 0.9, medium: 1, hard: 1.08}
      - {id: size, easy: 27, medium: 26, hard: 25}
      - {id: friends, easy: 3, medium: 4, hard: 5}
      - {id: knocks, easy: 5, medium: 6, hard: 6}
  - id: tanks
    numbers:
      - {id: hearts, easy: 3, medium: 3, hard: 3}
      - {id: roamers, easy: 2, medium: 2, hard: 2}
      - {id: armour, easy: 3, medium: 3, hard: 3}
      - {id: speed, easy: 0.6, medium: 0.75, hard: 0.85}
      - {id: shell_speed, easy: 1.6, medium: 1.8, hard: 2}
      - {id: reload, easy: 4.5, medium: 4.2, hard: 4}
      - {id: dodge_rest, easy: 7, medium: 5.5, hard: 4.5}
  - id: tower_run
    numbers:
      - {id: hearts, easy: 3, medium: 3, hard: 3}
      - {id: length, easy: 150, medium: 160, hard: 165}
      - {id: gap, easy: 2.4, medium: 2.7, hard: 3}
      - {id: ram_speed, easy: 1.6, medium: 1.9, hard: 2.2}
      - {id: crumble, easy: 1.8, medium: 1.4, hard: 1.1}
