format: 1
points: {dodge: 5}
climber: {speed: 240}
goat: {earliest: 0, latest: 1}
rocks:
  - {id: pebble, name: Pebble, size: 8}
cliffs:
  - {id: path, name: Path, intro: "Up, {name}!", dodge: 3, every: 0.6, every_at_top: 0.6, helmet_every: 1,
     wind: {gust: 1, calm: 1}, beam: {every: 3, rocks: 2}}
