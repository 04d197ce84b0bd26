format: 1
id: homecoming
name: Homecoming
intro: Cast off! Every wizard is after you, with every trick they know. Keep the orb whole until you are home.
lives: 5
bpm: 150      # a beat is 0.4 s, a bar 1.6 s
length: 89.6  # 56 bars
arena: skyship
finale: true
shields: {count: 2, arc: 60, turn_speed: 360}
attacks:
  # Bars 3-10, the apprentices, from First Sparks: the four winds, the knock, and once round the deck.
  - {at: 3.2, kind: spell, from: N, repeat: {count: 4, every: 0.8, turn: 90}}
  - {at: 6.4, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.4}}
  - {at: 8.0, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.4}}
  - {at: 9.6, kind: spell, from: NW, repeat: {count: 4, every: 0.8, turn: -90}}
  - {at: 12.8, kind: spell, from: N, repeat: {count: 7, every: 0.4, turn: 45}}

  # Bars 11-22, the pairs, from Pincer: it closes, a call is answered, the windmill turns, and both hands drum.
  - {at: 16.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 16.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 18.4, kind: spell, from: N, look: lightning}
  - {at: 19.2, kind: spell, from: NW, look: fire, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 19.2, kind: spell, from: NE, look: mana, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 21.6, kind: spell, from: S, look: lightning}
  - {at: 22.4, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.4, turn: 45}}
  - {at: 24.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.4, turn: -45}}
  - {at: 25.6, kind: spell, from: NW, look: fire, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 25.6, kind: spell, from: SE, look: mana, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 26.0, kind: spell, from: NW, look: fire, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 26.0, kind: spell, from: SE, look: mana, repeat: {count: 4, every: 1.6, turn: 45}}
  - {at: 32.0, kind: spell, from: W, look: lightning, repeat: {count: 6, every: 0.4}}
  - {at: 32.2, kind: spell, from: E, look: lightning, repeat: {count: 5, every: 0.4}}

  # Bars 23-34, the archmage: a beam astern, one ahead, a sweep along each side, and a pincer of beams.
  - {at: 35.2, kind: beam, from: W, hold: 2.4}
  - {at: 36.0, kind: spell, from: E, look: mana, repeat: {count: 3, every: 0.4}}
  - {at: 38.4, kind: beam, from: E, hold: 2.4}
  - {at: 39.2, kind: spell, from: W, look: fire, repeat: {count: 3, every: 0.4}}
  - {at: 41.6, kind: beam, from: NW, hold: 2.4, sweep: 90}
  - {at: 42.4, kind: spell, from: S, look: mana, repeat: {count: 5, every: 0.2}}
  - {at: 44.8, kind: beam, from: SE, hold: 2.4, sweep: 90}
  - {at: 45.6, kind: spell, from: N, look: fire, repeat: {count: 5, every: 0.2}}
  - {at: 48.0, kind: beam, from: W, hold: 2.0}
  - {at: 48.8, kind: beam, from: E, hold: 1.2}
  - {at: 51.2, kind: beam, from: SW, hold: 3.2, sweep: 90}
  - {at: 51.2, kind: beam, from: SE, hold: 3.2, sweep: -90}

  # Bars 35-36, a breath as the sun comes up: one slow spell.
  - {at: 56.0, kind: spell, from: N, look: mana, speed: 55}

  # Bars 37-52, the climax: everyone at once. Broadsides, then a spiral of flurries.
  - {at: 57.6, kind: spell, from: N, look: fire, repeat: {count: 5, every: 0.2}}
  - {at: 57.6, kind: spell, from: S, look: mana, repeat: {count: 5, every: 0.2}}
  - {at: 59.2, kind: spell, from: E, look: fire, repeat: {count: 5, every: 0.2}}
  - {at: 59.2, kind: spell, from: W, look: mana, repeat: {count: 5, every: 0.2}}
  - {at: 60.8, kind: spell, from: S, look: fire, repeat: {count: 4, every: 0.8, turn: 90}}
  - {at: 61.0, kind: spell, from: S, look: lightning, repeat: {count: 4, every: 0.8, turn: 90}}
  # A beam rakes each side, and the knock walks along the other.
  - {at: 64.0, kind: beam, from: NW, hold: 2.4, sweep: -90}
  - {at: 64.8, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 65.0, kind: spell, from: SE, look: mana, repeat: {count: 3, every: 0.8, turn: -45}}
  - {at: 67.2, kind: beam, from: NE, hold: 2.4, sweep: 90}
  - {at: 68.0, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  - {at: 68.2, kind: spell, from: SW, look: fire, repeat: {count: 3, every: 0.8, turn: 45}}
  # The windmill, made of beams.
  - {at: 70.4, kind: beam, from: NW, hold: 4.8, sweep: 135}
  - {at: 70.4, kind: beam, from: SE, hold: 4.8, sweep: 135}
  # The archmage's last try: all the way round the ship, with every apprentice circling opposite.
  - {at: 76.8, kind: beam, from: W, hold: 6.4, sweep: -360}
  - {at: 76.8, kind: spell, from: E, look: fire, repeat: {count: 8, every: 0.8, turn: -45}}
  - {at: 77.0, kind: spell, from: E, look: lightning, repeat: {count: 8, every: 0.8, turn: -45}}

  # Bars 53-56, the cadence: both hands together, and one last spell, from astern.
  - {at: 84.0, kind: spell, from: W, look: fire, repeat: {count: 11, every: 0.2}}
  - {at: 84.0, kind: spell, from: E, look: mana, repeat: {count: 11, every: 0.2}}
  - {at: 87.2, kind: spell, from: W, look: mana, speed: 55}
