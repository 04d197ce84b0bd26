format: 1
hero: {health: 100}
extractors:
  fissures:
    - {id: near, name: Near, at: [12, 11], cost: 0}
    - {id: east, name: East, at: [21, 6], cost: 20, opened_by: path}
enemies:
  - {id: imp, name: Imp, health: 16, speed: 150, damage: 4}
  - {id: boss, name: Boss, health: 90, speed: 120, damage: 9, reach: 60, boss: true,
     summons: {enemy: imp, count: 1, every: 2}}
nights:
  - name: Knock
    seconds: 4
    waves:
      - {at: 0, enemy: imp, count: 3, over: 1, from: north}
      - {at: 0, enemy: boss, count: 1, from: south}
endless: {repeat: 1}
