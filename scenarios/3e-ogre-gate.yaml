# The library's party storms a gatehouse, under the third edition's rules of position:
# - everyone is flat-footed until their first turn, which costs their Dexterity and their attacks of opportunity;
# - ogres reach 10 ft, so walking up to one provokes, as does casting or shooting near it;
# - a full attack leaves only a 5-foot step, and the rubble (~) slows those who cross it.
# Try --set params.level=5
name: The ogres' gate
rules: 3e
params: {level: 4}

sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  garrison:
    ogre: {at: O}
    orc: {at: K}
    centaur: {at: A}

map: |
  .........#........
  ...~~....#.K..O...
  ..R~.......K......
  ...F..............
  W.C.............A.
  ...........K..O...
  ....~~...#.K......
  .....~...#........
