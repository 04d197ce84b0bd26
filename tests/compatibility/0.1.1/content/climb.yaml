format: 1

points: {dodge: 5, helmet: 5, hit: 5}
climber: {speed: 240, size: 8, reach: 24, grace: 1, room: 6}
goat: {chance: 1, earliest: 2, latest: 12, guides: 10}

rocks:
  - {id: pebble,  name: Pebble,  shape: round, size: 8,  chance: 2, strength: 400}
  - {id: shard,   name: Shard,   shape: wedge, size: 11, chance: 3, strength: 150}
  - {id: cobble,  name: Cobble,  shape: block, size: 11, chance: 3, strength: 400}
  - {id: tooth,   name: Tooth,   shape: wedge, size: 15, chance: 1, strength: 190}
  - {id: block,   name: Block,   shape: block, size: 15, chance: 2, strength: 220}
  - {id: slab,    name: Slab,    shape: slab,  size: 20, chance: 2, strength: 130}
  - {id: boulder, name: Boulder, shape: round, size: 20, chance: 1, strength: 400}

cliffs:
  - id: goat-path
    name: The Goat Path
    scene: meadow
    dodge: 50
    every: 1.5
    every_at_top: 0.9
    together: 3
    aimed: 0.3
    patience: 2
    warn: 0.6
    gravity: 160
    rise: 45
    ledge_every: 2
    helmet_every: 16

  - id: howling-face
    name: The Howling Face
    intro: "Hold on to your hat, {name}. Up here the wind decides where a rock lands."
    scene: windy
    dodge: 60
    every: 1.3
    every_at_top: 0.85
    together: 3
    aimed: 0.35
    patience: 2
    warn: 0.6
    gravity: 165
    rise: 55
    ledge_every: 2.6
    helmet_every: 16
    wind: {push: 80, gust: 4, calm: 2}

  - id: wizards-wall
    name: The Wizards' Wall
    intro: "They have seen you, {name}. When the beam cuts, get under the stretch that it skips."
    scene: night
    dodge: 80
    every: 1.3
    every_at_top: 0.85
    together: 3
    aimed: 0.35
    patience: 2
    warn: 0.7
    gravity: 170
    rise: 55
    ledge_every: 3
    helmet_every: 16
    beam: {every: 7, rocks: 7, gap: 80, sweep: 0.8}

  - id: endless
    name: The Endless Climb
    intro: "Nobody has seen the top of this one, {name}. How far can you get?"
    scene: aurora
    endless: true
    dodge: 300
    every: 1.3
    every_at_top: 0.4
    together: 4
    aimed: 0.4
    patience: 2
    warn: 0.6
    gravity: 185
    rise: 65
    ledge_every: 2.4
    helmet_every: 22
    wind: {push: 60, gust: 4, calm: 8}
    beam: {every: 13, rocks: 7, gap: 80, sweep: 0.8}
