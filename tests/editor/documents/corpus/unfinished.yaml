format: 1
name:   # to come
intro:
shields: {count: , arc, turn_speed: 360}
attacks:
  -
  - {at: 3, kind: spell, from: N}
