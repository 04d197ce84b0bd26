format: 1
id: clockwork
name: Clockwork
intro: "Three against four: the left hand ticks three times a bar, and the right hand four. Keep both wheels turning."
bpm: 100      # a beat is 0.6 s, a bar 2.4 s
length: 57.6  # 24 bars
sky: title/sky
shields: {count: 2, arc: 60, turn_speed: 450}
attacks:
  # Fire is the slow wheel, every 0.8 s. Mana is the quick one, every 0.6 s. They meet on each bar line.
  # Bars 3-6, the theme: four alone, three alone, then both, while the slow wheel rocks.
  - {at: 4.8, kind: spell, from: E, look: mana, repeat: {count: 4, every: 0.6}}
  - {at: 7.2, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.8}}
  - {at: 9.6, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 12.0, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 9.6, kind: spell, from: E, look: mana, repeat: {count: 8, every: 0.6}}

  # Bars 7-10: the quick wheel rocks instead, then both step once a bar.
  - {at: 14.4, kind: spell, from: W, look: fire, repeat: {count: 6, every: 0.8}}
  - {at: 14.4, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.6, turn: 45}}
  - {at: 16.8, kind: spell, from: S, look: mana, repeat: {count: 4, every: 0.6, turn: -45}}
  - {at: 19.2, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.8}}
  - {at: 19.2, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.6}}
  - {at: 21.6, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8}}
  - {at: 21.6, kind: spell, from: SE, look: mana, repeat: {count: 4, every: 0.6}}

  # Bars 11-14, the variation: each wheel in turn goes round, while a beam holds the other hand still.
  - {at: 24.0, kind: beam, from: S, hold: 4.2}
  - {at: 24.0, kind: spell, from: SW, look: fire, repeat: {count: 6, every: 0.8, turn: 45}}
  - {at: 28.8, kind: beam, from: N, hold: 4.2}
  - {at: 28.8, kind: spell, from: NE, look: mana, repeat: {count: 8, every: 0.6, turn: 45}}

  # Bars 15-16, a breath: the clock strikes two.
  - {at: 36.0, kind: spell, from: N, speed: 55, look: lightning, repeat: {count: 2, every: 1.2}}

  # Bars 17-22, the climax: both wheels rock, then both go round, and the quick one gains.
  - {at: 38.4, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 38.4, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.6, turn: 45}}
  - {at: 40.8, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 40.8, kind: spell, from: S, look: mana, repeat: {count: 4, every: 0.6, turn: -45}}
  - {at: 43.2, kind: spell, from: W, look: fire, repeat: {count: 12, every: 0.8, turn: 45}}
  - {at: 43.2, kind: spell, from: NE, look: mana, repeat: {count: 16, every: 0.6, turn: 45}}

  # Bars 23-24, the cadence: the hands stand at six o'clock, then strike twelve.
  - {at: 52.8, kind: spell, from: S, look: fire, repeat: {count: 3, every: 0.8}}
  - {at: 52.8, kind: spell, from: N, look: mana, repeat: {count: 4, every: 0.6}}
  - {at: 55.2, kind: spell, from: N, look: lightning}
