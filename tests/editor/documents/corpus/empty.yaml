format: 1
name: Trial
shields: {count: 1, arc: 60, turn_speed: 360}
was: []
attacks: []  # to do
