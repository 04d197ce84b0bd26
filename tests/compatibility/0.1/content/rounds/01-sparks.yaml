format: 1
id: sparks
name: First Sparks
intro: The wizards want their orb back. Turn your shield to meet each spell. The marked one lands next.
bpm: 100      # a beat is 0.6 s, a bar 2.4 s
length: 57.6  # 24 bars
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  # Bars 3-6, the theme: the four winds, one to a bar, then a knock on each side.
  - {at: 4.8, kind: spell, from: N, look: fire}
  - {at: 7.2, kind: spell, from: E, look: mana}
  - {at: 9.6, kind: spell, from: S, look: lightning}
  - {at: 12.0, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.6}}

  # Bars 7-10: the four winds twice as fast, and the knock answered across the court.
  - {at: 14.4, kind: spell, from: N, repeat: {count: 4, every: 1.2, turn: 90}}
  - {at: 19.2, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.6}}
  - {at: 21.6, kind: spell, from: W, look: lightning, repeat: {count: 3, every: 0.6}}

  # Bars 11-14, the variation: the corners, backwards, then the knock starts to walk.
  - {at: 24.0, kind: spell, from: NW, repeat: {count: 4, every: 1.2, turn: -90}}
  - {at: 28.8, kind: spell, from: N, look: fire, repeat: {count: 3, every: 0.6, turn: 45}}
  - {at: 31.2, kind: spell, from: S, look: mana, repeat: {count: 3, every: 0.6, turn: 45}}

  # Bars 15-16, a breath: one slow spell.
  - {at: 36.0, kind: spell, from: N, look: mana, speed: 55}

  # Bars 17-22, the climax: once round the court, back again, and the four winds on the beat.
  - {at: 38.4, kind: spell, from: N, repeat: {count: 7, every: 0.6, turn: 45}}
  - {at: 43.2, kind: spell, from: S, repeat: {count: 7, every: 0.6, turn: -45}}
  - {at: 48.0, kind: spell, from: N, look: lightning, repeat: {count: 2, every: 0.3}}
  - {at: 49.2, kind: spell, from: S, look: lightning, repeat: {count: 2, every: 0.3}}
  - {at: 50.4, kind: spell, from: W, repeat: {count: 3, every: 0.6, turn: 90}}

  # Bars 23-24, the cadence: a last flurry, and home.
  - {at: 52.8, kind: spell, from: S, look: fire, repeat: {count: 5, every: 0.3}}
  - {at: 55.2, kind: spell, from: N, look: mana}
