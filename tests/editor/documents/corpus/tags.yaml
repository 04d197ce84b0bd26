format: !!int 1
? name
: !!str Tagged
intro:
  On the next
  line
shields: !!map
  count: 1
  arc : 60
  turn_speed: 360
attacks: !!seq
  - {at: 3, kind: spell, from: N}
