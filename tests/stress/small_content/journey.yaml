format: 1
opening:
  - {shot: theft, says: Borrowed.}
chapters:
  - id: wrecked
    name: Wrecked
    goals:
      - {id: dash, name: Shield the orb, round: dash}
      - {id: dig, name: Mine, counter: mine.mined, goal: 30}
    reward: {diamonds: 50, nebulite: 6}
  - id: hull
    name: Hull
    goals:
      - {id: night, name: Hold a night, counter: outpost.nights, goal: 1}
      - {id: path, name: Climb, cliff: path}
    reward: {relics: 1}
ending:
  - {shot: sale, says: "Well kept, {name}."}
