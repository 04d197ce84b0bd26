format: 1
id: barn-door
name: Barn Door
intro: A shield as wide as a barn door, and as heavy. Set off early, and let its edges do the work.
bpm: 80     # a beat is 0.75 s, a bar 3 s
length: 72  # 24 bars
sky: title/sky
shields: {count: 1, arc: 180, turn_speed: 90}
attacks:
  # Bars 3-6, the theme: volleys of three, a quarter turn apart, then the long haul across the court.
  - {at: 6.0, kind: spell, from: 330, speed: 40, look: fire, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 7.5, kind: spell, from: 330, speed: 40, look: fire, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 9.0, kind: spell, from: 240, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 10.5, kind: spell, from: 240, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 12.0, kind: spell, from: 150, speed: 40, look: fire, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 13.5, kind: spell, from: 60, speed: 40, look: fire, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 15.75, kind: spell, from: 240, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 16.5, kind: spell, from: 240, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}

  # Bars 7-10: rain runs along the whole door, over the north, under the south, and back.
  - {at: 18.0, kind: spell, from: 300, speed: 40, look: lightning, repeat: {count: 5, every: 0.375, turn: 30}}
  - {at: 21.0, kind: spell, from: 120, speed: 40, look: lightning, repeat: {count: 5, every: 0.375, turn: 30}}
  - {at: 24.0, kind: spell, from: 240, speed: 40, look: lightning, repeat: {count: 5, every: 0.375, turn: -30}}
  - {at: 27.0, kind: spell, from: 60, speed: 40, look: lightning, repeat: {count: 5, every: 0.375, turn: -30}}

  # Bars 11-14, the variation: a knock on each edge in turn, then a beam that drags the door round.
  - {at: 30.0, kind: spell, from: NW, speed: 40, look: fire, repeat: {count: 3, every: 0.75}}
  - {at: 30.375, kind: spell, from: NE, speed: 40, look: mana, repeat: {count: 2, every: 0.75}}
  - {at: 33.0, kind: spell, from: SE, speed: 40, look: mana, repeat: {count: 3, every: 0.75}}
  - {at: 33.375, kind: spell, from: NE, speed: 40, look: fire, repeat: {count: 2, every: 0.75}}
  - {at: 36.0, kind: beam, from: S, hold: 4.5, sweep: 180}
  - {at: 36.75, kind: spell, from: SW, speed: 40, look: fire, repeat: {count: 5, every: 0.75, turn: 30}}

  # Bars 15-16, a breath: one slow spell.
  - {at: 45.0, kind: spell, from: N, speed: 25, look: mana}

  # Bars 17-22, the climax: volleys march round the court, slam from side to side, and pour.
  - {at: 48.0, kind: spell, from: 330, speed: 40, look: fire, repeat: {count: 4, every: 1.5, turn: -90}}
  - {at: 48.0, kind: spell, from: N, speed: 40, look: lightning, repeat: {count: 4, every: 1.5, turn: -90}}
  - {at: 48.0, kind: spell, from: 30, speed: 40, look: fire, repeat: {count: 4, every: 1.5, turn: -90}}
  - {at: 54.0, kind: spell, from: 330, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 54.75, kind: spell, from: 330, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 57.0, kind: spell, from: 150, speed: 40, look: fire, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 59.25, kind: spell, from: 330, speed: 40, look: mana, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 60.0, kind: spell, from: N, speed: 40, look: lightning, repeat: {count: 15, every: 0.375, turn: -22.5}}

  # Bars 23-24, the cadence: two last volleys from the east, the second of five.
  - {at: 66.0, kind: spell, from: 60, speed: 40, look: fire, repeat: {count: 3, every: 0, turn: 30}}
  - {at: 66.75, kind: spell, from: NE, speed: 40, look: mana, repeat: {count: 5, every: 0, turn: 22.5}}
