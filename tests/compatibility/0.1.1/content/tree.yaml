format: 1

# (base + per_damage × damage a second + per_scrap × build cost) × growth^(depth − 1)
pricing: {base: 30, per_damage: 1, per_scrap: 2, growth: 2.3}

nodes:
  # Melee
  - id: cutlass
    name: Cutlass
    about: A quick, wide slash.
    branch: melee
    at: [-1, 1]
    requires: []
    icon: tree/cutlass
    weapon: {damage: 10, cooldown: 0.45, reach: 26, arc: 110, knockback: 70}
  - id: spear
    name: Spear
    about: Skewers a whole line, from behind a wall.
    branch: melee
    at: [-3, 0.25]
    requires: [cutlass]
    icon: tree/spear
    weapon: {damage: 18, cooldown: 0.6, reach: 56, arc: 14, knockback: 60}
  - id: daggers
    name: Twin Daggers
    about: A blur of stabs at whatever is closest. Useless on armour.
    branch: melee
    at: [-3, 1.75]
    requires: [cutlass]
    icon: tree/daggers
    weapon: {damage: 7, cooldown: 0.15, reach: 20, arc: 50}
  - id: maul
    name: Maul
    about: Slow, but it crushes armour and sends things flying.
    branch: melee
    at: [-5, 0.25]
    requires: [spear]
    icon: tree/maul
    weapon: {damage: 48, cooldown: 1.1, reach: 30, arc: 100, knockback: 380, crushes: true}
  - id: scythe
    name: Whirl Scythe
    about: Cuts a full circle round you.
    branch: melee
    at: [-5, 1.75]
    requires: [daggers]
    icon: tree/scythe
    weapon: {damage: 22, cooldown: 0.55, reach: 38, arc: 360, knockback: 110}
  - id: ember
    name: Ember Blade
    about: Sets all that it touches alight. Fire ignores armour.
    branch: melee
    at: [-7, 1.75]
    requires: [scythe]
    icon: tree/ember
    weapon: {damage: 20, cooldown: 0.4, reach: 36, arc: 150, knockback: 70, burn: 24}
  - id: thunder
    name: Thunder Axe
    about: Its lightning leaps from foe to foe.
    branch: melee
    at: [-8.5, 1]
    requires: [maul, ember]
    blueprint: cellar
    icon: tree/thunder
    weapon: {damage: 56, cooldown: 0.6, reach: 36, arc: 130, knockback: 160, crushes: true, chain: 5}

  # Ranged
  - id: sling
    name: Sling
    about: Never runs out of stones.
    branch: ranged
    at: [1, 1]
    requires: []
    icon: tree/sling
    weapon: {damage: 7, cooldown: 0.5, reach: 170, speed: 320, knockback: 30}
  - id: crossbow
    name: Crossbow
    about: A long shot that goes through armour, and through three foes.
    branch: ranged
    at: [3, 0.25]
    requires: [sling]
    icon: tree/crossbow
    weapon: {damage: 22, cooldown: 0.9, reach: 300, speed: 620, crushes: true, pierce: 2, shot: bolt}
  - id: boomerang
    name: Boomerang
    about: Strikes everything going out, and again coming back.
    branch: ranged
    at: [3, 1.75]
    requires: [sling]
    icon: tree/boomerang
    weapon: {damage: 12, cooldown: 0.8, reach: 120, speed: 260, pierce: 99, returns: true, shot: boomerang}
  - id: blunderbuss
    name: Blunderbuss
    about: A cloud of shot that hurls back whatever is close.
    branch: ranged
    at: [5, 0.25]
    requires: [crossbow]
    icon: tree/blunderbuss
    weapon: {damage: 14, cooldown: 0.8, reach: 95, arc: 24, speed: 520, count: 7, ammo: 10, knockback: 70, shot: pellet}
  - id: bluemerang
    name: Bluemerang
    about: Twin boomerangs of ice, which slow all that they touch.
    branch: ranged
    at: [5, 1.75]
    requires: [boomerang]
    icon: tree/bluemerang
    weapon: {damage: 12, cooldown: 0.8, reach: 140, arc: 10, speed: 280, count: 2, pierce: 99, returns: true, chill: 2, shot: bluemerang}
  - id: grenade
    name: Grenade
    about: Lands where you aim, and clears the ground there.
    branch: ranged
    at: [7, 0.25]
    requires: [blunderbuss]
    icon: tree/grenade
    weapon: {damage: 60, cooldown: 1.1, reach: 200, speed: 300, ammo: 16, knockback: 220, crushes: true, lobs: true, blast: 46, shot: grenade}
  - id: wand
    name: Storm Wand
    about: A spark that leaps to five more foes, in the air or not.
    branch: ranged
    at: [7, 1.75]
    requires: [bluemerang]
    icon: tree/wand
    weapon: {damage: 24, cooldown: 0.45, reach: 220, speed: 700, ammo: 6, chain: 5, shot: spark}
  - id: swarm
    name: Swarm Missile
    about: Six rockets that each hunt a foe of their own.
    branch: ranged
    at: [8.5, 1]
    requires: [grenade, wand]
    blueprint: library
    icon: tree/swarm
    weapon: {damage: 26, cooldown: 1, reach: 420, arc: 100, speed: 260, count: 6, ammo: 14, crushes: true, homing: 540, blast: 16, shot: missile}

  # Hammer
  - id: mallet
    name: Mallet and Dirt Wall
    about: Builds and mends. Dirt is cheap, and creatures would rather walk round it.
    branch: hammer
    at: [0, 5.75]
    requires: []
    icon: tree/mallet
    hammer: {damage: 4, repair: 15, cooldown: 0.35, reach: 50}
    structure: {name: Dirt Wall, kind: wall, scrap: 2, health: 50, look: dirt}
  - id: wood-gate
    name: Wooden Gate
    about: A wall that lets only you through.
    branch: hammer
    at: [2.5, 3.25]
    requires: [mallet]
    icon: tree/wood-gate
    structure: {kind: gate, scrap: 4, health: 80, look: wood-gate}
  - id: ballista
    name: Ballista
    about: Shoots the nearest creature, on the ground or in the air.
    branch: hammer
    at: [2.5, 7]
    requires: [mallet]
    icon: tree/ballista
    structure:
      kind: turret
      scrap: 18
      health: 70
      look: ballista
      attack: {damage: 11, cooldown: 0.8, reach: 95, speed: 420, shot: bolt}
  - id: iron-hammer
    name: Iron Hammer
    about: Mends faster and farther, and works stone and iron.
    branch: hammer
    at: [2.5, 5.75]
    requires: [mallet]
    icon: tree/iron-hammer
    hammer: {damage: 9, repair: 35, cooldown: 0.3, reach: 70}
  - id: landmine
    name: Mine
    about: Goes off under the first foot, once.
    branch: hammer
    at: [2.5, 8.25]
    requires: [mallet]
    icon: tree/landmine
    structure:
      kind: mine
      scrap: 3
      health: 10
      explodes: {damage: 70, blast: 28, knockback: 200}
  - id: stone-wall
    name: Stone Wall
    about: Stands four times as long as dirt.
    branch: hammer
    at: [6.5, 4.5]
    requires: [iron-hammer]
    icon: tree/stone-wall
    structure: {kind: wall, scrap: 4, health: 200, look: stone}
  - id: iron-gate
    name: Iron Gate
    about: As strong as stone, and still only you get through.
    branch: hammer
    at: [4.5, 3.25]
    requires: [wood-gate, iron-hammer]
    icon: tree/iron-gate
    structure: {kind: gate, scrap: 8, health: 300, look: iron-gate}
  - id: cannon
    name: Cannon
    about: Lobs shot that bursts and cracks armour. It cannot hit fliers.
    branch: hammer
    at: [4.5, 7]
    requires: [ballista, iron-hammer]
    icon: tree/cannon
    structure:
      kind: turret
      scrap: 45
      health: 160
      look: cannon
      attack: {damage: 34, cooldown: 1.6, reach: 125, speed: 260, knockback: 90, crushes: true, lobs: true, blast: 26, shot: ball}
  - id: barrel
    name: Powder Barrel
    about: Blows up when struck, and sets off its neighbours. It never harms you.
    branch: hammer
    at: [4.5, 8.25]
    requires: [landmine]
    icon: tree/barrel
    structure:
      kind: barrel
      scrap: 6
      health: 10
      explodes: {damage: 140, blast: 52, knockback: 340}
  - id: rune-hammer
    name: Rune Hammer
    about: Mends in a blink from far off, and works crystal.
    branch: hammer
    at: [6.5, 5.75]
    requires: [iron-hammer]
    icon: tree/rune-hammer
    hammer: {damage: 20, repair: 80, cooldown: 0.25, reach: 110}
  - id: crystal-wall
    name: Crystal Wall
    about: Even a golem takes its time.
    branch: hammer
    at: [8.5, 4.5]
    requires: [stone-wall, rune-hammer]
    icon: tree/crystal-wall
    structure: {kind: wall, scrap: 9, health: 650, look: crystal}
  - id: spire
    name: Storm Spire
    about: Its sparks chill, and leap from foe to foe.
    branch: hammer
    at: [8.5, 7]
    requires: [cannon, rune-hammer]
    blueprint: spire
    icon: tree/spire
    structure:
      kind: turret
      scrap: 80
      health: 260
      look: spire
      attack: {damage: 24, cooldown: 0.8, reach: 135, speed: 700, chain: 3, chill: 1, shot: spark}

  # Works
  - id: drill-bits
    name: Drill Bits
    about: Extractors yield a quarter more.
    branch: works
    at: [-2.5, 5.75]
    requires: [mallet]
    icon: tree/drill-bits
    works: {nebulite: 0.25}
  - id: plating
    name: Plating
    about: Extractors stand more than twice the harm.
    branch: works
    at: [-4.5, 4.25]
    requires: [drill-bits]
    icon: tree/plating
    works: {plating: 1.5}
  - id: boots
    name: Spring Boots
    about: You run a quarter faster, and take half as much again to down.
    branch: works
    at: [-4.5, 5.75]
    requires: [drill-bits]
    icon: tree/boots
    works: {speed: 0.25, health: 0.5}
  - id: lamps
    name: Nebulite Lamps
    about: The Mine's crew works half as fast again.
    branch: works
    at: [-4.5, 7.25]
    requires: [drill-bits]
    icon: tree/lamps
    works: {mining: 0.5}
  - id: deep-bore
    name: Deep Bore
    about: Extractors yield another half.
    branch: works
    at: [-6.5, 4.25]
    requires: [plating]
    icon: tree/deep-bore
    price: 420
    works: {nebulite: 0.5}
  - id: magnet
    name: Lodestone
    about: Creatures drop half as much scrap again, and it comes to you from farther.
    branch: works
    at: [-6.5, 5.75]
    requires: [boots]
    icon: tree/magnet
    works: {scrap: 0.5}
  - id: gauntlets
    name: Miner's Gauntlets
    about: A click in the Mine is worth double.
    branch: works
    at: [-6.5, 7.25]
    requires: [lamps]
    icon: tree/gauntlets
    works: {clicking: 1}
  - id: bandolier
    name: Bandolier
    about: You carry more ammo, and it refills faster.
    branch: works
    at: [-8.5, 5.75]
    requires: [magnet]
    icon: tree/bandolier
    works: {ammo: 0.6}
  - id: hard-hat
    name: Hard Hat
    about: You start every cliff in a helmet. Scores made with it are marked.
    branch: works
    at: [-2.5, 7.25]
    requires: [drill-bits]
    icon: tree/hard-hat
    works: {helmets: 1}
