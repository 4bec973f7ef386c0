# Five fights between two dawns. Hit points and spell slots carry over, and a defeat ends the day.
# A short rest brings back Second Wind and Action Surge, and the wounded spend Hit Dice. Spell slots do not come back, so
# the built-in player spreads them over the day.
#   critlab run scenarios/5e-adventuring-day.yaml
#   critlab run scenarios/5e-adventuring-day.yaml --set params.level=7
name: The road to the dragon's lair
rules: 5e
params: {level: 6}

# The top-level side goes through every encounter. Each encounter's own side is fresh.
sides:
  heroes: party

encounters:
  # Two patrols, one after the other. The rest comes after the second.
  - name: patrols
    repeat: 2
    map: {apart: 60 ft}
    sides:
      monsters: {orc: 4, scout: 2}
    rest: short
  # No map here: everyone can reach everyone.
  - name: barrow
    sides:
      monsters: {ghoul: 5}
  - name: gatekeepers
    map: {apart: 40 ft}
    sides:
      monsters: {ogre: 2, goblin: 3}
    rest: short
  - name: lair
    map: {apart: 40 ft}
    sides:
      monsters: {young-green-dragon: 1}
