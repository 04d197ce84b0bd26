format: 1
generators:
  - {id: mole, name: Mole, cost: 10, growth: 9, rate: 1, boost: {cost: 50, growth: 50, multiply: 2}}
click_upgrades:
  - {id: luck, name: Luck, cost: 15, growth: 30, add: 1, boost: {cost: 90, growth: 90, multiply: 2}}
  - {id: tool, name: Tool, cost: 40, growth: 30, multiply: 2, limit: 2}
frenzy: {multiply: 7, seconds: 10, cost_seconds: 20}
clicks: {pace: 3, held: 5}
gems:
  every: 120
  lasts: 12
  kinds:
    - {id: ruby, name: Ruby, pay_seconds: 20}
bonuses: {achievement: 0.01, relic: 0.1}
dig: {cost: 20000, growth: 5000, multiply: 3}
away: {cap: 8:00:00}
