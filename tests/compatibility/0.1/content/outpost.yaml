format: 1

wreck: 900
scrap: 24   # a dozen dirt walls
hero: {health: 100, heals: 4, speed: 95, down_seconds: 5, ammo: 100, refill: 10, magnet: 36}

extractors:
  health: 120
  rate: 0.6
  dawn: 1
  fissures:
    - {id: near, name: Near Fissure, at: [12, 11], cost: 0}
    - {id: east, name: East Fissure, at: [21, 6], cost: 250000}
    - {id: far, name: Far Fissure, at: [24, 13], cost: 5e7}
    - {id: goat, name: Goat Fissure, at: [9, 5], cost: 5000, opened_by: goat-path}
    - {id: howling, name: Howling Fissure, at: [19, 13], cost: 2e6, opened_by: howling-face}
    - {id: wizards, name: Wizards' Fissure, at: [6, 13], cost: 5e8, opened_by: wizards-wall}

enemies:
  - id: imp
    name: Imp
    about: Weak, but they come in packs and walk round walls. Swing wide.
    look: imp
    health: 16
    speed: 38
    size: 6
    damage: 4
    detour: 60
    scrap: 0.3
  - id: bat
    name: Gloom Bat
    about: Flies over walls, straight for your extractors. Shoot it down.
    look: bat
    health: 12
    speed: 58
    size: 6
    damage: 4
    flies: true
    seeks: extractors
    scrap: 0.5
  - id: golem
    name: Golem
    about: Walks through walls, and shrugs off light blows. Bring something heavy.
    look: golem
    health: 90
    armour: 6
    speed: 19
    size: 9
    damage: 28
    cooldown: 1.6
    detour: 1
    scrap: 5
  - id: hexer
    name: Hexer
    about: Hexes your turrets from afar. Go out and get it.
    look: hexer
    health: 36
    speed: 30
    size: 7
    damage: 13
    cooldown: 2.2
    reach: 105
    seeks: turrets
    detour: 40
    scrap: 2
  - id: bailiff
    name: The Bailiff
    about: The wizards' debt collector. His stamp flattens all round it, and he brings help.
    look: bailiff
    health: 700
    armour: 4
    speed: 13
    size: 15
    damage: 45
    cooldown: 2.2
    blast: 30
    detour: 0
    scrap: 40
    summons: {enemy: imp, count: 4, every: 9}
    boss: true

nights:
  - name: First Knock
    seconds: 60
    waves:
      - {at: 1, enemy: imp, count: 4, over: 6, from: west}
      - {at: 16, enemy: imp, count: 6, over: 6, from: west}
      - {at: 34, enemy: imp, count: 10, over: 8, from: east}
  - name: Wings
    seconds: 65
    richness: 1.2
    waves:
      - {at: 1, enemy: imp, count: 8, over: 6, from: east}
      - {at: 14, enemy: bat, count: 4, over: 6, from: north}
      - {at: 28, enemy: imp, count: 14, over: 8, from: west}
      - {at: 44, enemy: bat, count: 6, over: 6, from: south}
  - name: Heavy Feet
    seconds: 75
    richness: 1.4
    waves:
      - {at: 1, enemy: golem, count: 1, from: west}
      - {at: 8, enemy: imp, count: 14, over: 12, from: east}
      - {at: 26, enemy: bat, count: 6, over: 6, from: north}
      - {at: 34, enemy: golem, count: 2, over: 6, from: east}
      - {at: 46, enemy: imp, count: 16, over: 12, from: south}
  - name: Bad Words
    seconds: 80
    toughness: 1.1
    richness: 1.7
    waves:
      - {at: 1, enemy: imp, count: 16, over: 10, from: north}
      - {at: 10, enemy: hexer, count: 2, over: 4, from: west}
      - {at: 24, enemy: golem, count: 3, over: 8, from: south}
      - {at: 36, enemy: bat, count: 8, over: 8, from: east}
      - {at: 46, enemy: hexer, count: 3, over: 6, from: east}
      - {at: 50, enemy: imp, count: 22, over: 14, from: west}
  - name: A Final Notice
    seconds: 95
    toughness: 1.1
    richness: 2
    waves:
      - {at: 1, enemy: imp, count: 24, over: 16}
      - {at: 14, enemy: bailiff, count: 1, from: east}
      - {at: 30, enemy: bat, count: 10, over: 10, from: west}
      - {at: 52, enemy: golem, count: 3, over: 8, from: north}
      - {at: 62, enemy: imp, count: 24, over: 16, from: west}
  - name: The Rookery
    seconds: 90
    toughness: 1.9
    richness: 2.4
    waves:
      - {at: 1, enemy: bat, count: 16, over: 14}
      - {at: 12, enemy: imp, count: 30, over: 20, from: east}
      - {at: 30, enemy: hexer, count: 5, over: 10, from: west}
      - {at: 46, enemy: bat, count: 24, over: 14, from: north}
      - {at: 56, enemy: imp, count: 36, over: 18}
  - name: Landslide
    seconds: 100
    toughness: 2.4
    richness: 2.8
    waves:
      - {at: 1, enemy: golem, count: 5, over: 12, from: north}
      - {at: 10, enemy: imp, count: 40, over: 30}
      - {at: 34, enemy: golem, count: 6, over: 12, from: west}
      - {at: 48, enemy: hexer, count: 5, over: 12, from: east}
      - {at: 62, enemy: golem, count: 4, over: 8, from: south}
      - {at: 64, enemy: imp, count: 36, over: 20, from: east}
  - name: The Coven
    seconds: 105
    toughness: 2.8
    richness: 3.3
    waves:
      - {at: 1, enemy: imp, count: 44, over: 24, from: west}
      - {at: 10, enemy: hexer, count: 8, over: 20}
      - {at: 36, enemy: golem, count: 6, over: 14, from: east}
      - {at: 48, enemy: bat, count: 22, over: 14, from: south}
      - {at: 62, enemy: hexer, count: 6, over: 12, from: west}
      - {at: 66, enemy: imp, count: 56, over: 22}
  - name: High Tide
    seconds: 110
    toughness: 3.3
    richness: 3.9
    waves:
      - {at: 1, enemy: imp, count: 70, over: 14, from: east}
      - {at: 24, enemy: golem, count: 8, over: 20}
      - {at: 38, enemy: imp, count: 80, over: 14, from: west}
      - {at: 56, enemy: bat, count: 24, over: 14}
      - {at: 64, enemy: hexer, count: 6, over: 12, from: north}
      - {at: 76, enemy: imp, count: 100, over: 16}
  - name: Payment in Full
    seconds: 120
    toughness: 3.6
    richness: 4.6
    waves:
      - {at: 1, enemy: imp, count: 60, over: 24}
      - {at: 10, enemy: bailiff, count: 1, from: west}
      - {at: 26, enemy: hexer, count: 8, over: 24}
      - {at: 40, enemy: bat, count: 28, over: 20}
      - {at: 52, enemy: bailiff, count: 1, from: east}
      - {at: 62, enemy: golem, count: 8, over: 18}
      - {at: 82, enemy: imp, count: 110, over: 20}

endless: {repeat: 3, more: 0.08, tougher: 0.15, richer: 0.1}
