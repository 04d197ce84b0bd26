format: 1
name: Trial
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  - {at:3.5, kind:spell, from:045}
  - {at: 4,5, kind: Spell, from: nw}
  - {at: 0:07.5,kind: spell,from: -90,}
