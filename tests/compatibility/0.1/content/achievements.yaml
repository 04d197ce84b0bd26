format: 1

achievements:
  # The pick
  - id: first-strike
    name: First Strike
    about: Click the diamond.
    counter: mine.clicks
    goal: 1
    icon: badges/first-strike
  - id: warm-hands
    name: Warm Hands
    about: Click 250 times.
    counter: mine.clicks
    goal: 250
    icon: badges/warm-hands
  - id: steady-hand
    name: Steady Hand
    about: Click 2,000 times.
    counter: mine.clicks
    goal: 2000
    icon: badges/steady-hand
  - id: woodpecker
    name: Woodpecker
    about: Click 10,000 times.
    counter: mine.clicks
    goal: 10000
    icon: badges/woodpecker
  - id: clover
    name: Lucky Break
    about: Raise Fortune to 5.
    counter: mine.owned
    of: fortune
    goal: 5
    icon: badges/clover
  - id: horseshoe
    name: Born Lucky
    about: Raise Fortune to 20.
    counter: mine.owned
    of: fortune
    goal: 20
    icon: badges/horseshoe
  - id: new-pick
    name: Trading Up
    about: Buy a better pickaxe.
    counter: mine.owned
    of: tool
    goal: 1
    icon: badges/new-pick
  - id: best-pick
    name: Top of the Range
    about: Own the best pickaxe.
    counter: mine.owned
    of: tool
    goal: 5
    icon: badges/best-pick
  - id: heavy-hit
    name: Heavy Hitter
    about: Mine 10,000 with one plain click.
    counter: mine.click
    goal: 10000
    icon: badges/heavy-hit
  - id: frenzy
    name: Diamond Fever
    about: Start a Diamond Frenzy.
    counter: mine.frenzies
    goal: 1
    icon: badges/frenzy
  - id: fever
    name: No Cure
    about: Start 50 frenzies.
    counter: mine.frenzies
    goal: 50
    icon: badges/fever

  # The pile
  - id: pocketful
    name: Pocketful
    about: Mine 500 diamonds.
    counter: mine.mined
    goal: 500
    icon: badges/pocketful
  - id: sackful
    name: Sackful
    about: Mine 50,000 diamonds.
    counter: mine.mined
    goal: 50000
    icon: badges/sackful
  - id: cartload
    name: Cartload
    about: Mine ten million diamonds.
    counter: mine.mined
    goal: 1e7
    icon: badges/cartload
  - id: hoard
    name: Dragon's Envy
    about: Mine a billion diamonds.
    counter: mine.mined
    goal: 1e9
    icon: badges/hoard
  - id: mountain
    name: A Second Mountain
    about: Mine a trillion diamonds.
    counter: mine.mined
    goal: 1e12
    icon: badges/mountain
  - id: galaxy
    name: More Than the Stars
    about: Mine a million trillion diamonds.
    counter: mine.mined
    goal: 1e18
    icon: badges/galaxy

  # The crew
  - id: villager
    name: Help Wanted
    about: Hire a Villager.
    counter: mine.owned
    of: villager
    goal: 1
    icon: badges/villager
  - id: village
    name: Boom Town
    about: Have 15 Villagers.
    counter: mine.owned
    of: villager
    goal: 15
    icon: badges/village
  - id: creeper
    name: Mind the Gourds
    about: Plant a Creeper.
    counter: mine.owned
    of: creeper
    goal: 1
    icon: badges/creeper
  - id: thicket
    name: Overgrown
    about: Have 18 Creepers.
    counter: mine.owned
    of: creeper
    goal: 18
    icon: badges/thicket
  - id: warden
    name: Hard Labour
    about: Wake a Warden.
    counter: mine.owned
    of: warden
    goal: 1
    icon: badges/warden
  - id: garrison
    name: Maximum Security
    about: Have 20 Wardens.
    counter: mine.owned
    of: warden
    goal: 20
    icon: badges/garrison
  - id: wither
    name: A Chill Draught
    about: Summon a Wither.
    counter: mine.owned
    of: wither
    goal: 1
    icon: badges/wither
  - id: haunting
    name: Thoroughly Haunted
    about: Have 22 Withers.
    counter: mine.owned
    of: wither
    goal: 22
    icon: badges/haunting
  - id: dragon
    name: Here Be Dragons
    about: Tame an Ender Dragon.
    counter: mine.owned
    of: dragon
    goal: 1
    icon: badges/dragon
  - id: roost
    name: Full Roost
    about: Have 25 Ender Dragons.
    counter: mine.owned
    of: dragon
    goal: 25
    icon: badges/roost
  - id: trickle
    name: Trickle
    about: Auto-mine 1,000 a second.
    counter: mine.auto
    goal: 1000
    icon: badges/trickle
  - id: stream
    name: Stream
    about: Auto-mine 100,000 a second.
    counter: mine.auto
    goal: 1e5
    icon: badges/stream
  - id: river
    name: River
    about: Auto-mine ten million a second.
    counter: mine.auto
    goal: 1e7
    icon: badges/river
  - id: flood
    name: Flood
    about: Auto-mine ten billion a second.
    counter: mine.auto
    goal: 1e10
    icon: badges/flood
  - id: boost
    name: Pep Talk
    about: Buy a boost.
    counter: mine.boosts
    goal: 1
    icon: badges/boost
  - id: overdrive
    name: Overdrive
    about: Buy 100 boosts.
    counter: mine.boosts
    goal: 100
    icon: badges/overdrive
  - id: night-shift
    name: Night Shift
    about: Mine a million while you are away.
    counter: mine.away
    goal: 1e6
    icon: badges/night-shift

  # Gems and the deep
  - id: gem
    name: Ooh, Shiny
    about: Catch a gem.
    counter: mine.gems
    goal: 1
    icon: badges/gem
  - id: jeweller
    name: Jeweller
    about: Catch 25 gems.
    counter: mine.gems
    goal: 25
    icon: badges/jeweller
  - id: star-gem
    name: Wish Upon It
    about: Catch a Star Stone.
    counter: mine.gems
    of: star
    goal: 1
    icon: badges/star-gem
  - id: deeper
    name: Down We Go
    about: Dig deeper.
    counter: mine.depth
    goal: 1
    icon: badges/deeper
  - id: magma
    name: Warm Feet
    about: Reach depth 2.
    counter: mine.depth
    goal: 2
    icon: badges/magma
  - id: core
    name: Heart of the Mountain
    about: Reach depth 7.
    counter: mine.depth
    goal: 7
    icon: badges/core

  # Crystal Defenders
  - id: first-win
    name: Finders Keepers
    about: Win a round of Crystal Defenders.
    counter: defenders.won
    goal: 1
    icon: badges/first-win
  - id: rout
    name: Hats Off
    about: Win three different rounds.
    counter: defenders.won
    goal: 3
    icon: badges/rout
  - id: curtain-call
    name: Take a Bow
    about: Win ten different rounds.
    counter: defenders.won
    goal: 10
    icon: badges/curtain-call
  - id: untouched
    name: Not a Scratch
    about: Win a round without a hit.
    counter: defenders.flawless
    goal: 1
    icon: badges/untouched
  - id: perfectionist
    name: Perfectionist
    about: Win five rounds without a hit.
    counter: defenders.flawless
    goal: 5
    icon: badges/perfectionist
  - id: shield-wall
    name: Shield Wall
    about: Block 1,000 attacks.
    counter: defenders.blocks
    goal: 1000
    icon: badges/shield-wall
  - id: relics
    name: Collector
    about: Find ten relics.
    counter: relics
    goal: 10
    icon: badges/relics

  # The Outpost
  - id: first-night
    name: Still Here
    about: Hold the wreck for a night.
    counter: outpost.nights
    goal: 1
    icon: badges/first-night
  - id: long-night
    name: Debt Cleared
    about: Hold night 10.
    counter: outpost.nights
    goal: 10
    icon: badges/long-night
  - id: endless
    name: No End of Them
    about: Hold night 15.
    counter: outpost.nights
    goal: 15
    icon: badges/endless
  - id: builder
    name: Master Mason
    about: Build 100 structures.
    counter: outpost.built
    goal: 100
    icon: badges/builder
  - id: slayer
    name: Pest Control
    about: Beat 1,000 creatures.
    counter: outpost.kills
    goal: 1000
    icon: badges/slayer
  - id: extractor
    name: Second Helping
    about: Buy an extractor.
    counter: outpost.extractors
    goal: 1
    icon: badges/extractor
  - id: full-tree
    name: Well Equipped
    about: Own 20 bought upgrades at once.
    counter: tree.nodes
    goal: 20
    icon: badges/full-tree

  # Mountain Climb
  - id: summit
    name: Room with a View
    about: Reach the top of a cliff.
    counter: climb.won
    goal: 1
    icon: badges/summit
  - id: three-peaks
    name: Three Peaks
    about: Climb three different cliffs.
    counter: climb.won
    goal: 3
    icon: badges/three-peaks
  - id: clean-climb
    name: Not a Scratch
    about: Climb a cliff without a hit.
    counter: climb.flawless
    goal: 1
    icon: badges/clean-climb
  - id: hat-stand
    name: Hat Stand
    about: Wear three helmets at once.
    counter: climb.worn
    goal: 3
    icon: badges/hat-stand
  - id: goat
    name: A Friend in High Places
    about: Find who hides at the edge of the cliff.
    counter: climb.goats
    goal: 1
    icon: badges/goat
  - id: rock-dodger
    name: Missed Me
    about: Dodge 1,000 rocks.
    counter: climb.dodged
    goal: 1000
    icon: badges/rock-dodger
  - id: sky-high
    name: Sky High
    about: Dodge 200 rocks in one climb.
    counter: climb.farthest
    goal: 200
    icon: badges/sky-high

  # The Wizards' Trials
  - id: apprentice
    name: Apprentice
    about: Beat a boss in the tower.
    counter: trials.won
    goal: 1
    icon: badges/apprentice
  - id: archmage
    name: Top of the Class
    about: Clear three stages of the tower.
    counter: trials.won
    goal: 3
    icon: badges/archmage
  - id: full-marks
    name: Full Marks
    about: Clear a stage without a miss.
    counter: trials.flawless
    goal: 1
    icon: badges/full-marks
  - id: sampler
    name: Seen It All
    about: Meet 23 different microgames.
    counter: trials.met
    goal: 23
    icon: badges/sampler
  - id: quick-wits
    name: Quick Wits
    about: Win 200 microgames.
    counter: trials.games
    goal: 200
    icon: badges/quick-wits
  - id: tireless
    name: Tireless
    about: Win 30 games in one endless run.
    counter: trials.endless
    goal: 30
    icon: badges/tireless
