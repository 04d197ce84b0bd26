format: 1
id: dash
name: Dash
intro: Every key that a round can have.
finale: true
shields: {count: 2, arc: 60, turn_speed: 360}
attacks:
  - {at: 1, kind: spell, from: E, repeat: {count: 2, every: 0.5, turn: 45}}
  - {at: 1.5, kind: beam, from: NW, hold: 0.5, sweep: 20}
