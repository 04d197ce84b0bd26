format: 1
name: Blocks
shields:
  count: 1   # one hand
  # Wide, for beginners
  arc: 90
  turn_speed: 360
attacks:
  - at: 3   # opener
    kind: spell
    from: N
  # Now a beam
  - at: 5
    kind: beam
    from: E
    hold: 2
  - at: 9
    kind: spell
    from: S
    repeat:
      count: 3
      every: 0.5
lives: 5
