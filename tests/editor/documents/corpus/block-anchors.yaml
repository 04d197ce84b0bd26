format: 1
name: Trial
shields: {count: 1, arc: 60, turn_speed: 360}
attacks:
  - &ray   # the ray
    at: 3
    kind: beam
    from: N
    hold: 1
  - &fiery
    <<: *ray
    at: 6
    look: fire
  # Both
  - <<: [*fiery, *ray]
    at: 9
