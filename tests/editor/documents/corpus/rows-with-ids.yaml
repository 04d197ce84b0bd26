format: 1
generators:
  - {id: villager, name: Villager, cost: 10}  # cheap
  - {id: wither, name: Wither, cost: 1e6}
nodes:
  - id: edge
    at: [0, 1]
    requires: []
  - id: point
    at:
      - - 1
        - 2
      - [a: 1]
    requires:
      - edge  # first
