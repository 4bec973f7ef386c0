# Orcs and an ogre rush out of a ruined gate, while scouts shoot from behind its walls.
# In 5e a creature moves before and after it attacks, and provokes only when it leaves an enemy's reach. The orcs close
# in as a bonus action, walls give cover, and shooting with an enemy alongside has disadvantage.
#   critlab run scenarios/5e-orc-gate.yaml
#   critlab replay scenarios/5e-orc-gate.yaml
# Flanking is an optional rule. Does it help the party, or the side with more bodies?
#   critlab run scenarios/5e-orc-gate.yaml --set rules.flanking=advantage
name: The orc gate
rules: 5e
params: {level: 3}

# One character is 5 feet: # is wall, ~ is rubble, and a letter is where someone starts.
# The ogre is two squares across, and its letter marks the top-left one.
map: |
  ............#.....
  ....#.......#..S..
  ....#....~~...O...
  ..R......~~.#.O...
  .W..F.........O.G.
  ...C..........O...
  .........~..#.O...
  ......#..~~...O...
  ......#.....#..S..
  ............#.....

# Everyone comes from the library, and the built-in player runs them all.
sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  monsters:
    orc: {at: O}
    ogre: {at: G}
    scout: {at: S}
