format: 1
name: Trial
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  - &jab {at: 3, kind: spell, from: &side E, repeat: &run {count: 2, every: 1}}  # the jab
  - {<<: *jab, at: 6}
  - {at: 9, kind: spell, from: *side, repeat: *run}
  - *jab  # again
