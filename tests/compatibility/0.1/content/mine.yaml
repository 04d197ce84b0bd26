format: 1

# The next one costs cost × growth^owned. A reveal is in diamonds ever mined.
generators:
  - id: villager
    name: Villager
    about: Paid in soup. Never complains.
    cost: 10
    growth: 2
    rate: 1
    boost: {name: Village Bell, cost: 1500, growth: 4.3, multiply: 3, reveal: 1e5}
  - id: creeper
    name: Creeper
    about: A vine that grows its own blasting gourds.
    cost: 35
    growth: 2
    rate: 4
    boost: {name: Short Fuse, cost: 6000, growth: 4.3, multiply: 3, reveal: 3e5}
  - id: warden
    name: Warden
    about: Treats every rock as an escaped prisoner.
    cost: 75
    growth: 2
    rate: 16
    boost: {name: Iron Fists, cost: 20000, growth: 2.5, multiply: 2, reveal: 7e5}
  - id: wither
    name: Wither
    about: Stone crumbles when it sighs.
    cost: 325
    growth: 2
    rate: 64
    boost: {name: Deep Gloom, cost: 100000, growth: 2.5, multiply: 2, reveal: 2.5e6}
  - id: dragon
    name: Ender Dragon
    about: Melts the seam and keeps only a few.
    cost: 1000
    growth: 2
    rate: 256
    boost: {name: Hotter Breath, cost: 500000, growth: 2.5, multiply: 2, reveal: 5e6}

# A click is (1 + every add) × every multiply.
click_upgrades:
  - id: fortune
    name: Fortune
    about: Luck shakes more loose with each swing.
    cost: 10
    growth: 2
    add: 1
  - id: tool
    name: Tool Material
    about: A better pickaxe doubles every click.
    cost: 300
    growth: 3
    multiply: 2
    limit: 5
    boost: {name: Enchantment, cost: 100000, growth: 2.5, multiply: 2, reveal: 1.3e6}

frenzy: {multiply: 7, seconds: 10, cost_seconds: 20}   # priced in seconds of income
clicks: {pace: 3, held: 5}

gems:
  every: 120
  lasts: 12
  reveal: 1.5e7
  kinds:
    - {id: emerald, name: Emerald, weight: 6, pay_seconds: 20, look: emerald}
    - {id: ruby, name: Ruby, weight: 3, pay_seconds: 45, look: ruby}
    - {id: star, name: Star Stone, weight: 1, pay_seconds: 150, look: star}

bonuses: {achievement: 0.01, reveal: 1e8, relic: 0.1}
dig: {cost: 6e9, growth: 5000, multiply: 3, reveal: 6e8}
away: {cap: 8:00:00, share: 1}
