format: 1

opening:
  - {shot: theft, says: "You only meant to borrow the wizards' orb."}
  - {shot: chase, says: "The wizards did not see it that way."}
  - {shot: crash, says: "Your skyship came down on the wrong side of their mountain."}
  - {shot: stranded, says: "Mend the ship. Keep the orb. Get home."}

chapters:
  - id: wrecked
    name: Wrecked
    story: The ship is in pieces, and the wizards are coming. Keep the orb safe, then look around.
    ending: You have a fire, a fence and a plan. The keel is off the rocks.
    goals:
      - {id: sparks, name: Shield the orb, round: sparks}
      - {id: first-diamonds, name: Mine your first diamonds, counter: mine.mined, goal: 2000}
      - {id: first-night, name: Guard the wreck for a night, counter: outpost.nights, goal: 1}
      - {id: first-node, name: Buy an upgrade in the tree, counter: tree.nodes, goal: 1}
      - {id: goat-path, name: Climb the Goat Path, cliff: goat-path}
      - {id: cellar, name: Clear the wizards' Cellar, stage: cellar}
    reward: {diamonds: 5000, nebulite: 60}

  - id: hull
    name: A Hull
    story: A ship needs a hull, and planks cost diamonds. Put the mountain to work.
    ending: The hull is whole. It hardly leaks at all.
    goals:
      - {id: crew, name: Hire a crew for the mine, counter: mine.mined, goal: 5e5}
      - {id: extractor, name: Buy an extractor, counter: outpost.extractors, goal: 1}
      - {id: third-night, name: Hold three nights, counter: outpost.nights, goal: 3}
      - {id: pincer, name: Win with two shields, round: pincer}
    reward: {nebulite: 150, relics: 1}

  - id: mast
    name: A Mast
    story: The only straight trees grow high on the Howling Face. The wizards have sent for their Bailiff.
    ending: The mast is up, and points very nearly at the sky.
    goals:
      - {id: howling-face, name: Climb the Howling Face, cliff: howling-face}
      - {id: boosts, name: Buy 20 boosts in the mine, counter: mine.boosts, goal: 20}
      - {id: bailiff, name: Hold five nights, counter: outpost.nights, goal: 5}
      - {id: library, name: Clear the wizards' Library, stage: library}
      - {id: seam, name: Strike a rich seam, counter: mine.mined, goal: 6e7}
    reward: {nebulite: 400, relics: 1}

  - id: sails
    name: Sails
    story: Nothing catches the wind like an archmage's robe. He is still wearing it.
    ending: The sails are set. They smell a little of sulphur.
    goals:
      - {id: archmage, name: Rout the Archmage, round: archmage}
      - {id: gems, name: Catch a gem in the mine, counter: mine.gems, goal: 1}
      - {id: seventh-night, name: Hold seven nights, counter: outpost.nights, goal: 7}
      - {id: arsenal, name: Own 16 upgrades at once, counter: tree.nodes, goal: 16}
      - {id: fortune, name: Mine a small fortune, counter: mine.mined, goal: 1e9}
    reward: {nebulite: 1000, relics: 1}

  - id: balloon
    name: A Balloon
    story: The wizards keep their hot air in the Spire, and have plenty to spare.
    ending: The balloon is full, and tugs at its ropes.
    goals:
      - {id: wizards-wall, name: Climb the Wizards' Wall, cliff: wizards-wall}
      - {id: eighth-night, name: Hold eight nights, counter: outpost.nights, goal: 8}
      - {id: deeper, name: Dig Deeper in the mine, counter: mine.depth, goal: 1}
      - {id: encore, name: Win any encore, counter: defenders.won, goal: 4}
      - {id: spire, name: Clear the wizards' Spire, stage: spire}
    reward: {nebulite: 2000, relics: 2}

  - id: engine
    name: An Engine
    story: The engine burns Nebulite, and the wizards have sent their last demand. Hold on a little longer.
    ending: The engine coughs, and catches. She will fly.
    goals:
      - {id: deep-seam, name: Work the deep seam, counter: mine.mined, goal: 2e10}
      - {id: endless, name: Dodge 120 rocks in one climb, counter: climb.farthest, goal: 120}
      - {id: tenth-night, name: Hold all ten nights, counter: outpost.nights, goal: 10}
      - {id: second-encore, name: Win another encore, counter: defenders.won, goal: 5}
      - {id: fuel, name: Pay for the fuel, counter: mine.mined, goal: 2e11}
    reward: {relics: 2}

  - id: homecoming
    name: Homecoming
    story: Cast off! Every wizard on the mountain is in the air, between you and home.
    ending: The orb is home, and you are rich. The mountain is still there, whenever you like.
    opens: homecoming
    goals:
      - {id: home, name: Fly the orb home, round: homecoming}
    reward: {diamonds: 1e12, relics: 5}

ending:
  - {shot: liftoff, says: "The last wizard ran out of spells."}
  - {shot: flight, says: "The wind, for once, was going your way."}
  - {shot: kingdom, says: "Home."}
  - {shot: sale, says: "The orb fetched a king's ransom. Well kept, {name}."}
