format: 1
name: Trial
shields: {count: 1, arc: 60, turn_speed: 360}
attacks: [  # in order
  # Opening
  {at: 3, kind: spell, from: N},  # first
  {at: 4, kind: spell,
   from: E},

  # Closing, at last
  {at: 5, kind: spell, from: S}  # third
  # Nothing more
]
