format: 1
id: curtain-call
name: Curtain Call
intro: Every wizard is back for a bow, each with a favourite trick. Then they all play at once.
bpm: 150    # a beat is 0.4 s, a bar 1.6 s
length: 64  # 40 bars
sky: title/sky
finale: true
shields: {count: 2, arc: 60, turn_speed: 450}
attacks:
  # Bars 3-10, the first bows: the pincer, the buckler's parries, and the lighthouse with its sparks.
  - {at: 3.2, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 3.2, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 5.6, kind: spell, from: N, look: lightning}
  - {at: 6.4, kind: spell, from: W, look: fire, repeat: {count: 4, every: 0.8, turn: 180}}
  - {at: 6.6, kind: spell, from: W, look: fire, repeat: {count: 4, every: 0.8, turn: 180}}
  - {at: 9.6, kind: beam, from: N, hold: 3.2, sweep: 180}
  - {at: 10.4, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 12.8, kind: beam, from: N, hold: 2.4, sweep: -135}
  - {at: 13.6, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.8, turn: -45}}

  # Bars 11-14: the tortoises walk down the east while the hares run up the west.
  - {at: 16.0, kind: spell, from: N, speed: 30, look: mana, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 16.8, kind: spell, from: NE, speed: 30, look: mana, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 16.4, kind: spell, from: S, speed: 180, look: lightning, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 16.6, kind: spell, from: S, speed: 180, look: lightning, repeat: {count: 4, every: 1.6, turn: 45}}
  # Bars 15-18: the echo, one beat behind.
  - {at: 22.4, kind: spell, from: S, look: fire, repeat: {count: 4, every: 0.8, turn: 45}}
  - {at: 22.8, kind: spell, from: S, look: mana, repeat: {count: 4, every: 0.8, turn: -45}}
  - {at: 25.6, kind: spell, from: N, look: fire, repeat: {count: 4, every: 0.8, turn: -45}}
  - {at: 26.0, kind: spell, from: N, look: mana, repeat: {count: 4, every: 0.8, turn: 45}}

  # Bars 19-22, the build: both lamps, half way round, then the barn door's volleys, for two shields.
  - {at: 28.8, kind: beam, from: W, hold: 3.2, sweep: 180}
  - {at: 28.8, kind: beam, from: E, hold: 3.2, sweep: 180}
  - {at: 32.8, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0, turn: 90}}
  - {at: 33.6, kind: spell, from: NE, look: mana, repeat: {count: 2, every: 0, turn: 90}}
  - {at: 34.4, kind: spell, from: SE, look: lightning, repeat: {count: 2, every: 0, turn: 90}}

  # Bars 23-24, a breath: one slow spell.
  - {at: 36.8, kind: spell, from: N, speed: 55, look: mana}

  # Bars 25-30, the climax: clockwork, three steps against four, then a star about a still beam.
  - {at: 38.4, kind: spell, from: W, look: fire, repeat: {count: 6, every: 0.8, turn: 45}}
  - {at: 38.4, kind: spell, from: E, look: mana, repeat: {count: 8, every: 0.6, turn: 45}}
  - {at: 43.2, kind: beam, from: S, hold: 4}
  - {at: 43.6, kind: spell, from: N, look: lightning, repeat: {count: 7, every: 0.6, turn: 135}}
  # Bars 31-34: a hare runs round the court ahead of the tortoises, then the echo, twice as fast.
  - {at: 48.0, kind: spell, from: W, speed: 180, look: lightning, repeat: {count: 7, every: 0.4, turn: 45}}
  - {at: 48.0, kind: spell, from: S, speed: 30, look: mana, repeat: {count: 4, every: 0.8, turn: 45}}
  - {at: 51.2, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.4, turn: 45}}
  - {at: 52.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.4, turn: -45}}
  - {at: 52.8, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0.4, turn: -45}}
  - {at: 53.6, kind: spell, from: NE, look: mana, repeat: {count: 2, every: 0.4, turn: 45}}
  # Bars 35-38: the lighthouse turns once more, with every spell circling opposite.
  - {at: 54.8, kind: beam, from: W, hold: 4.8, sweep: 270}
  - {at: 54.8, kind: spell, from: E, look: fire, repeat: {count: 7, every: 0.8, turn: 45}}
  - {at: 55.0, kind: spell, from: E, look: mana, repeat: {count: 6, every: 0.8, turn: 45}}

  # Bars 39-40, the cadence: both hands together, and a bow to the north.
  - {at: 60.8, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.2}}
  - {at: 60.8, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.2}}
  - {at: 62.0, kind: spell, from: N, look: lightning}
