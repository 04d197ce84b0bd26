format: 1
name: Trial
shields: {count: 1, arc: 60, turn_speed: 360}
was: [old, older]
attacks: [{at: 3, kind: spell, from: N}, {at: 4, kind: spell, from: E}]  # both
