format: 1
name: >-  # folded
  A long
  name
intro: |+
  First line.
  Second line.

shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  - {at: 3, kind: spell, from: N}
