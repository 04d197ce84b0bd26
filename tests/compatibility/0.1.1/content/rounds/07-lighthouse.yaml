format: 1
id: lighthouse
name: Lighthouse
intro: The beams go round like a lighthouse. Walk with each one, and have the other shield ready for the next.
bpm: 120    # a beat is 0.5 s, a bar 2 s
length: 64  # 32 bars
shields: {count: 2, arc: 80, turn_speed: 360}
attacks:
  # Bars 3-10, the theme: one light goes round; then it jumps the court, and the other shield takes it.
  - {at: 4.0, kind: beam, from: N, hold: 4, sweep: 180}
  - {at: 8.0, kind: beam, from: S, hold: 4, sweep: 180}
  - {at: 12.0, kind: beam, from: W, hold: 4, sweep: 180}
  - {at: 16.0, kind: beam, from: W, hold: 3, sweep: 135}
  - {at: 17.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 1, turn: 45}}

  # Bars 11-14, call and answer: the shields take turns, a quarter of the way round each.
  - {at: 20.0, kind: beam, from: S, hold: 1.5, sweep: 90, repeat: {count: 4, every: 2, turn: 180}}
  # Bars 15-18: the light turns back, and sparks fall on the dark side.
  - {at: 28.0, kind: beam, from: E, hold: 7, sweep: -270}
  - {at: 29.0, kind: spell, from: W, look: fire, repeat: {count: 2, every: 0.25}}
  - {at: 31.0, kind: spell, from: S, look: fire, repeat: {count: 2, every: 0.25}}
  - {at: 33.0, kind: spell, from: E, look: fire, repeat: {count: 2, every: 0.25}}
  - {at: 34.5, kind: spell, from: N, look: fire, repeat: {count: 3, every: 0.25}}

  # Bars 19-20, a breath: one slow spell in the dark.
  - {at: 38.0, kind: spell, from: N, speed: 55, look: mana}

  # Bars 21-24, the climax: each light is lit before the last goes out, so the shields leapfrog.
  - {at: 40.0, kind: beam, from: N, hold: 2.5, sweep: 90, repeat: {count: 4, every: 2, turn: 180}}
  - {at: 41.25, kind: spell, from: SW, look: lightning, repeat: {count: 4, every: 2, turn: 180}}
  # Bars 25-30: both lamps at once, right round the court, then back in short flashes.
  - {at: 49.0, kind: beam, from: W, hold: 6, sweep: 270}
  - {at: 49.0, kind: beam, from: E, hold: 6, sweep: 270}
  - {at: 56.0, kind: beam, from: S, hold: 0.5, repeat: {count: 4, every: 1, turn: -45}}
  - {at: 56.0, kind: beam, from: N, hold: 0.5, repeat: {count: 4, every: 1, turn: -45}}

  # Bars 31-32, the cadence: the two lights meet in the north.
  - {at: 60.0, kind: beam, from: W, hold: 2, sweep: 90}
  - {at: 60.0, kind: beam, from: E, hold: 2, sweep: -90}
