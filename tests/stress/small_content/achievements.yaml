format: 1
achievements:
  - {id: strike, name: Strike, about: Click., counter: mine.clicks, goal: 2}
  - {id: crew, name: Crew, counter: mine.owned, of: mole, goal: 2}
