format: 1
id: echo
name: Echo
intro: Whatever the left side plays, the right side plays back. The echo creeps closer, until it catches up.
bpm: 160    # a beat is 0.375 s, a bar 1.5 s
length: 60  # 40 bars
shields: {count: 2, arc: 60, turn_speed: 360}
attacks:
  # Fire leads in the west, and mana answers in the east, mirrored.
  # Bars 3-10, the theme: three steps and a knock, up and then down, echoed two bars later.
  - {at: 3.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 6.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 4.875, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 7.875, kind: spell, from: NE, look: mana, repeat: {count: 2, every: 0.375}}
  - {at: 9.0, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 12.0, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 10.875, kind: spell, from: SW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 13.875, kind: spell, from: SE, look: mana, repeat: {count: 2, every: 0.375}}

  # Bars 11-18: the echo is one bar behind, so it starts before the call is over.
  - {at: 15.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 16.5, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 16.875, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 18.375, kind: spell, from: NE, look: mana, repeat: {count: 2, every: 0.375}}
  - {at: 18.0, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 19.5, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 19.875, kind: spell, from: SW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 21.375, kind: spell, from: SE, look: mana, repeat: {count: 2, every: 0.375}}
  - {at: 21.0, kind: spell, from: S, look: fire, repeat: {count: 5, every: 0.75, turn: 45}}
  - {at: 22.5, kind: spell, from: S, look: mana, repeat: {count: 5, every: 0.75, turn: -45}}
  - {at: 24.75, kind: spell, from: W, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 26.25, kind: spell, from: E, look: mana, repeat: {count: 2, every: 0.375}}

  # Bars 19-22, the build: the steps become one long note, echoed half a bar later.
  - {at: 27.0, kind: beam, from: SW, hold: 2.25, sweep: 90}
  - {at: 27.75, kind: beam, from: SE, hold: 2.25, sweep: -90}
  - {at: 30.0, kind: beam, from: NW, hold: 2.25, sweep: -90}
  - {at: 30.75, kind: beam, from: NE, hold: 2.25, sweep: 90}

  # Bars 23-24, a breath: one slow spell, and its echo.
  - {at: 34.5, kind: spell, from: W, speed: 55, look: fire}
  - {at: 35.25, kind: spell, from: E, speed: 55, look: mana}

  # Bars 25-33, the climax: the echo is two beats behind, and then only one.
  - {at: 36.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 36.75, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 37.875, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 38.625, kind: spell, from: NE, look: mana, repeat: {count: 2, every: 0.375}}
  - {at: 39.0, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 39.75, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 40.875, kind: spell, from: SW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 41.625, kind: spell, from: SE, look: mana, repeat: {count: 2, every: 0.375}}
  - {at: 42.75, kind: spell, from: S, look: fire, repeat: {count: 5, every: 0.75, turn: 45}}
  - {at: 43.125, kind: spell, from: S, look: mana, repeat: {count: 5, every: 0.75, turn: -45}}
  - {at: 46.5, kind: spell, from: NW, look: fire, repeat: {count: 4, every: 0.75, turn: -45}}
  - {at: 46.875, kind: spell, from: NE, look: mana, repeat: {count: 4, every: 0.75, turn: 45}}
  # Bars 34-38: the steps come twice as fast, and at last the echo catches up.
  - {at: 50.25, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.375, turn: 45}}
  - {at: 51.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.375, turn: -45}}
  - {at: 51.75, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.375, turn: -45}}
  - {at: 52.5, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 0.375, turn: 45}}
  - {at: 54.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.75, turn: 45}}
  - {at: 54.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.75, turn: -45}}
  - {at: 55.875, kind: spell, from: NW, look: fire, repeat: {count: 2, every: 0.375}}
  - {at: 55.875, kind: spell, from: NE, look: mana, repeat: {count: 2, every: 0.375}}

  # Bars 39-40, the cadence: the two voices end on one note.
  - {at: 57.0, kind: spell, from: N, look: lightning, repeat: {count: 3, every: 0.375}}
