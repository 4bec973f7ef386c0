# The library's party forces a ford. In lite:
# - nothing provokes and nobody flanks, so ground matters only for who reaches whom, and when;
# - the shaman's curse and the cleric's blessing work on the melee and missile bonuses themselves;
# - a hero below 0 hit points is dead, so look at the deaths as well as the wins.
# Try --set params.level=4
name: The goblins' ford
rules: lite
params: {level: 3}

sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  raiders:
    ogre: {at: O}
    goblin: {at: G}
    goblin-shaman: {at: S}
    hobgoblin-archer: {at: A}

# The river (~) takes twice as long to cross as the ford in its middle.
map: |
  .......~~~....A..
  ..#....~~~.G.....
  ..R....~~~.....#.
  ...F........O....
  W.C............S.
  .......~~~.G.....
  ....#..~~~.G..#..
  .......~~~....A..
