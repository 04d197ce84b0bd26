format: 1
id: pincer
name: Pincer
intro: A second shield! Spells now land two at a time, so give each hand a side.
bpm: 120    # a beat is 0.5 s, a bar 2 s
length: 64  # 32 bars
shields: {count: 2, arc: 60, turn_speed: 360}
attacks:
  # Bars 3-6, the theme: one hand, the other, then both at once.
  - {at: 4.0, kind: spell, from: W, look: fire, repeat: {count: 2, every: 1}}
  - {at: 6.0, kind: spell, from: E, look: mana, repeat: {count: 2, every: 1}}
  - {at: 8.0, kind: spell, from: W, look: fire, repeat: {count: 2, every: 1}}
  - {at: 8.0, kind: spell, from: E, look: mana, repeat: {count: 2, every: 1}}
  - {at: 10.0, kind: spell, from: W, look: lightning, repeat: {count: 3, every: 0.5}}

  # Bars 7-10: the pincer closes on the north, then on the south.
  - {at: 12.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 1, turn: 45}}
  - {at: 12.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 1, turn: -45}}
  - {at: 15.0, kind: spell, from: N, look: lightning}
  - {at: 16.0, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 1, turn: -45}}
  - {at: 16.0, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 1, turn: 45}}
  - {at: 19.0, kind: spell, from: S, look: lightning}

  # Bars 11-18, the variation: a call on the left, its answer on the right.
  - {at: 20.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.5, turn: 45}}
  - {at: 22.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.5, turn: -45}}
  - {at: 24.0, kind: spell, from: NW, look: fire, repeat: {count: 4, every: 0.5, turn: -45}}
  - {at: 26.0, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.5, turn: 45}}
  # The answer comes sooner, between the notes of the call.
  - {at: 28.0, kind: spell, from: SW, look: fire, repeat: {count: 4, every: 1, turn: 45}}
  - {at: 28.5, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 1, turn: -45}}
  - {at: 32.0, kind: spell, from: W, look: lightning, repeat: {count: 6, every: 0.5}}
  - {at: 32.25, kind: spell, from: E, look: lightning, repeat: {count: 5, every: 0.5}}
  - {at: 35.0, kind: spell, from: N, look: fire}
  - {at: 35.0, kind: spell, from: S, look: mana}

  # Bars 19-20, a breath: one slow pair.
  - {at: 38.0, kind: spell, from: W, look: mana, speed: 55}
  - {at: 38.0, kind: spell, from: E, look: mana, speed: 55}

  # Bars 21-30, the climax: a windmill, the four winds, a star, and the pincer snapping shut.
  - {at: 40.0, kind: spell, from: W, look: fire, repeat: {count: 4, every: 1, turn: 45}}
  - {at: 40.0, kind: spell, from: E, look: mana, repeat: {count: 4, every: 1, turn: 45}}
  - {at: 44.0, kind: spell, from: N, repeat: {count: 7, every: 0.5, turn: -90}}
  - {at: 48.0, kind: spell, from: SW, look: fire, repeat: {count: 4, every: 1, turn: 90}}
  - {at: 48.0, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 1, turn: 90}}
  - {at: 52.0, kind: spell, from: S, repeat: {count: 7, every: 0.5, turn: 135}}
  - {at: 56.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 56.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 58.5, kind: spell, from: N, look: lightning, repeat: {count: 3, every: 0.25}}

  # Bars 31-32, the cadence: both hands together.
  - {at: 60.0, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.5}}
  - {at: 60.0, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.5}}
  - {at: 62.0, kind: spell, from: N, look: lightning}
