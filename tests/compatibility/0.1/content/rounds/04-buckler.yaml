format: 1
id: buckler
name: Buckler
intro: A tiny shield, and a very quick one. Flick it right across the court, and aim true.
bpm: 150    # a beat is 0.4 s, a bar 1.6 s
length: 64  # 40 bars
shields: {count: 1, arc: 30, turn_speed: 1200}
attacks:
  # Bars 3-10, the theme: parry to and fro, then three quick parries and a riposte, on each side.
  - {at: 3.2, kind: spell, from: W, look: fire, repeat: {count: 4, every: 0.8, turn: 180}}
  - {at: 6.4, kind: spell, from: N, look: mana, repeat: {count: 4, every: 0.8, turn: 180}}
  - {at: 9.6, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.6, turn: 180}}
  - {at: 11.2, kind: spell, from: W, look: lightning, repeat: {count: 3, every: 0.2}}
  - {at: 12.8, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.6, turn: 180}}
  - {at: 14.4, kind: spell, from: E, look: lightning, repeat: {count: 3, every: 0.2}}

  # Bars 11-18, the variation: every blow is doubled, then the leaps draw a star, each way.
  - {at: 16.0, kind: spell, from: NW, look: fire, repeat: {count: 4, every: 0.8, turn: 180}}
  - {at: 16.2, kind: spell, from: NW, look: fire, repeat: {count: 4, every: 0.8, turn: 180}}
  - {at: 19.2, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.8, turn: 90}}
  - {at: 19.4, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.8, turn: 90}}
  - {at: 22.4, kind: spell, from: S, look: fire, repeat: {count: 5, every: 0.6, turn: 135}}
  - {at: 25.6, kind: spell, from: S, look: mana, repeat: {count: 5, every: 0.6, turn: -135}}

  # Bars 19-22, the build: short beams, like thrusts, closer and closer.
  - {at: 28.8, kind: beam, from: W, hold: 0.8, repeat: {count: 2, every: 1.6, turn: 180}}
  - {at: 32.0, kind: beam, from: N, hold: 0.4, repeat: {count: 3, every: 1.2, turn: 180}}

  # Bars 23-24, a breath: one slow spell.
  - {at: 36.8, kind: spell, from: S, speed: 55, look: mana}

  # Bars 25-38, the climax: the whole star each way, quarter turns on the beat, and the parries.
  - {at: 38.4, kind: spell, from: N, look: fire, repeat: {count: 8, every: 0.6, turn: 135}}
  - {at: 42.8, kind: spell, from: SW, look: lightning, repeat: {count: 6, every: 0.2}}
  - {at: 44.8, kind: spell, from: N, look: mana, repeat: {count: 8, every: 0.6, turn: -135}}
  - {at: 49.2, kind: spell, from: SE, look: lightning, repeat: {count: 6, every: 0.2}}
  - {at: 51.2, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.4, turn: 90}}
  - {at: 52.2, kind: spell, from: E, look: lightning, repeat: {count: 2, every: 0.2}}
  - {at: 53.2, kind: spell, from: S, look: mana, repeat: {count: 3, every: 0.6, turn: 180}}
  - {at: 54.6, kind: spell, from: S, look: lightning, repeat: {count: 4, every: 0.2}}
  - {at: 56.0, kind: spell, from: W, look: fire, repeat: {count: 6, every: 0.6, turn: 180}}
  - {at: 59.2, kind: spell, from: E, look: lightning, repeat: {count: 5, every: 0.2}}

  # Bars 39-40, the cadence: one last leap, and the touch.
  - {at: 60.8, kind: spell, from: S, look: fire, repeat: {count: 3, every: 0.2}}
  - {at: 62.0, kind: spell, from: N, look: mana}
