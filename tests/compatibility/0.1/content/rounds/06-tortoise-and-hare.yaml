format: 1
id: tortoise-and-hare
name: Tortoise and Hare
intro: Slow spells set off first, and quick ones overtake them. Block the marked one, not the oldest.
bpm: 125       # a beat is 0.48 s, a bar 1.92 s
length: 61.44  # 32 bars
shields: {count: 1, arc: 60, turn_speed: 540}
attacks:
  # Mana is the tortoise, three seconds on its way. Lightning is the hare, and takes half a second.
  # Bars 4-10, the theme: a tortoise alone, then each is passed by one hare, then by a pair.
  - {at: 5.76, kind: spell, from: E, speed: 30, look: mana}
  - {at: 6.72, kind: spell, from: N, speed: 180, look: lightning}
  - {at: 7.68, kind: spell, from: W, speed: 30, look: mana}
  - {at: 8.64, kind: spell, from: N, speed: 180, look: lightning}
  - {at: 9.6, kind: spell, from: E, speed: 30, look: mana}
  - {at: 10.56, kind: spell, from: E, speed: 180, look: lightning}
  - {at: 11.52, kind: spell, from: S, speed: 30, look: mana}
  - {at: 12.48, kind: spell, from: W, speed: 180, look: lightning, repeat: {count: 2, every: 0.24}}
  - {at: 13.44, kind: spell, from: N, speed: 30, look: mana}
  - {at: 14.4, kind: spell, from: E, speed: 180, look: lightning, repeat: {count: 2, every: 0.24}}
  - {at: 15.36, kind: spell, from: S, speed: 30, look: mana}
  - {at: 16.32, kind: spell, from: N, speed: 180, look: lightning, repeat: {count: 2, every: 0.24}}
  - {at: 17.28, kind: spell, from: W, speed: 30, look: mana}

  # Bars 11-14, call and answer: the hare wins by a single beat.
  - {at: 19.2, kind: spell, from: N, speed: 180, look: lightning, repeat: {count: 4, every: 1.92, turn: 90}}
  - {at: 19.68, kind: spell, from: NE, speed: 30, look: mana, repeat: {count: 4, every: 1.92, turn: 90}}
  - {at: 20.16, kind: spell, from: NE, speed: 30, look: mana, repeat: {count: 4, every: 1.92, turn: 90}}
  # Bars 15-18: a fox joins in, and three spells land in the reverse of the order they were cast.
  - {at: 26.88, kind: spell, from: N, speed: 180, look: lightning}
  - {at: 27.6, kind: spell, from: W, speed: 60, look: fire}
  - {at: 28.32, kind: spell, from: S, speed: 30, look: mana}
  - {at: 29.28, kind: spell, from: N, speed: 180, look: lightning}
  - {at: 30.0, kind: spell, from: E, speed: 60, look: fire}
  - {at: 30.72, kind: spell, from: S, speed: 30, look: mana}
  - {at: 31.68, kind: spell, from: W, speed: 180, look: lightning}
  - {at: 32.4, kind: spell, from: NW, speed: 60, look: fire}
  - {at: 33.12, kind: spell, from: N, speed: 30, look: mana}

  # Bars 19-20, a breath: the hare takes a nap.
  - {at: 36.48, kind: spell, from: S, speed: 30, look: mana}

  # Bars 21-24, the climax: the tortoises plod round the court, and a hare cuts in before each.
  - {at: 38.4, kind: spell, from: W, speed: 30, look: mana, repeat: {count: 8, every: 0.96, turn: 45}}
  - {at: 38.88, kind: spell, from: N, speed: 180, look: lightning, repeat: {count: 7, every: 0.96, turn: 45}}
  # Bars 25-30: the three-way race on the beat, from each wind in turn, then the hare runs back round.
  - {at: 46.08, kind: spell, from: W, speed: 180, look: lightning, repeat: {count: 4, every: 1.92, turn: 90}}
  - {at: 46.56, kind: spell, from: NW, speed: 60, look: fire, repeat: {count: 4, every: 1.92, turn: 90}}
  - {at: 47.04, kind: spell, from: N, speed: 30, look: mana, repeat: {count: 4, every: 1.92, turn: 90}}
  - {at: 53.76, kind: spell, from: W, speed: 180, look: lightning, repeat: {count: 7, every: 0.48, turn: -45}}

  # Bars 31-32, the cadence: the hare's last dash, and a tortoise that has been coming all along.
  - {at: 57.6, kind: spell, from: W, speed: 180, look: lightning, repeat: {count: 4, every: 0.24}}
  - {at: 59.04, kind: spell, from: N, speed: 15, look: mana}
