# A round with headings.
format: 1
name: Café   # shown to players
bpm: 100      # a beat is 0.6 s
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:   # in order
  # The theme
  - {at: 4.8, kind: spell, from: N, look: fire}  # first
  - {at: 7.2, kind: spell, from: E}

  # The answer
  - {at: 9.6, kind: beam, from: S, hold: 2}   # long
  - {at: 12.0, kind: spell, from: W, repeat: {count: 3, every: 0.6}}
# The end
