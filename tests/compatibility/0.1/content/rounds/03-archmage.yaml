format: 1
id: archmage
name: The Archmage
intro: Beams! Hold one off with a shield until it ends, and follow it if it sweeps. The other shield has the spells.
bpm: 150    # a beat is 0.4 s, a bar 1.6 s
length: 64  # 40 bars
finale: true
shields: {count: 2, arc: 60, turn_speed: 360}
attacks:
  # Bars 3-10, the theme: a long note alone, then with a knock against it, on each side.
  - {at: 3.2, kind: beam, from: W, hold: 1.6}
  - {at: 5.6, kind: spell, from: E, look: mana}
  - {at: 6.4, kind: beam, from: W, hold: 2.4}
  - {at: 7.2, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.4}}
  - {at: 9.6, kind: spell, from: NW, repeat: {count: 4, every: 0.8, turn: 90}}
  - {at: 12.8, kind: beam, from: E, hold: 2.4}
  - {at: 13.6, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.4}}

  # Bars 11-18, the variation: the beam sweeps, and the knock walks.
  - {at: 16.0, kind: beam, from: NW, hold: 2.4, sweep: -90}
  - {at: 16.8, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.4}}
  - {at: 19.2, kind: beam, from: NE, hold: 2.4, sweep: 90}
  - {at: 20.0, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0.4, turn: -45}}
  - {at: 22.4, kind: beam, from: W, hold: 2.4}
  - {at: 22.4, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.8, turn: 45}}
  - {at: 22.6, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 25.6, kind: spell, from: SE, look: lightning, repeat: {count: 4, every: 0.8, turn: -45}}
  - {at: 26.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}

  # Bars 19-22, the build: two beams at once, which close like a pincer.
  - {at: 28.8, kind: beam, from: W, hold: 1.6}
  - {at: 29.6, kind: beam, from: E, hold: 1.2}
  - {at: 32.0, kind: beam, from: SW, hold: 3.2, sweep: 90}
  - {at: 32.0, kind: beam, from: SE, hold: 3.2, sweep: -90}

  # Bars 23-24, a breath: one slow spell.
  - {at: 36.8, kind: spell, from: N, look: mana, speed: 55}

  # Bars 25-38, the climax: every motif again, over a beam.
  - {at: 38.4, kind: beam, from: N, hold: 2.8}
  - {at: 38.4, kind: spell, from: SW, look: fire, repeat: {count: 5, every: 0.2}}
  - {at: 39.8, kind: spell, from: SE, look: mana, repeat: {count: 6, every: 0.2}}
  - {at: 41.6, kind: spell, from: S, repeat: {count: 6, every: 0.4, turn: 90}}
  - {at: 44.8, kind: beam, from: E, hold: 2.8, sweep: 90}
  - {at: 45.6, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 45.8, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 48.0, kind: spell, from: NE, look: lightning, repeat: {count: 4, every: 0.8, turn: 45}}
  - {at: 48.4, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 51.2, kind: beam, from: S, hold: 2.8}
  - {at: 51.2, kind: spell, from: NW, look: lightning, repeat: {count: 3, every: 0.2}}
  - {at: 52.2, kind: spell, from: NE, look: lightning, repeat: {count: 4, every: 0.2}}
  - {at: 53.4, kind: spell, from: NW, look: lightning, repeat: {count: 4, every: 0.2}}
  # The archmage's last try: half way round the court, with the spells circling opposite.
  - {at: 55.2, kind: beam, from: S, hold: 4.8, sweep: 180}
  - {at: 55.2, kind: spell, from: N, look: fire, repeat: {count: 4, every: 1.2, turn: 45}}
  - {at: 55.4, kind: spell, from: N, look: mana, repeat: {count: 4, every: 1.2, turn: 45}}
  - {at: 55.6, kind: spell, from: N, look: lightning, repeat: {count: 4, every: 1.2, turn: 45}}

  # Bars 39-40, the cadence: both hands together.
  - {at: 60.8, kind: spell, from: W, look: fire, repeat: {count: 7, every: 0.2}}
  - {at: 60.8, kind: spell, from: E, look: mana, repeat: {count: 7, every: 0.2}}
