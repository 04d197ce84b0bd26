format: 1
pricing: {base: 3, growth: 2}
nodes:
  - {id: cutlass, name: Cutlass, branch: melee, at: [-1, 1], icon: tree/cutlass,
     weapon: {damage: 10, cooldown: 0.45, reach: 26, arc: 110}}
  - {id: sling, name: Sling, branch: ranged, at: [1, 1], icon: tree/sling,
     weapon: {damage: 7, cooldown: 0.5, reach: 170, speed: 320}}
  - {id: mallet, name: Mallet, branch: hammer, at: [0, -1],
     hammer: {damage: 5, repair: 10, cooldown: 0.3, reach: 60},
     structure: {kind: wall, scrap: 2, health: 50}}
  - {id: turret, name: Turret, branch: hammer, at: [0, -3], requires: [mallet],
     structure: {kind: turret, scrap: 8, health: 70, attack: {damage: 5, cooldown: 0.5, reach: 120, speed: 300}}}
  - {id: trap, name: Trap, branch: hammer, at: [2, -3], requires: [turret], blueprint: cellar,
     structure: {kind: mine, scrap: 3, health: 10, explodes: {damage: 9, blast: 30}}}
  - {id: boots, name: Boots, branch: works, at: [0, 3], requires: [cutlass], works: {speed: 0.1}}
