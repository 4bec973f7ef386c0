# The library's party against a hexer's warband, on a map. Replay a combat to see what 4e does with squares:
#   marks            the fighter's challenge and the guard's flail, and the punishment for ignoring them
#   an aura          the ghoul's stench, which moves with it
#   zones            the hexer's mire, the wizard's ice and burning cloud
#   a conjuration    the cleric's guardian, which fills a square and moves when sustained
#   forced movement  the hexer pulls, the ogre hurls, the fighter shoves
#
#   critlab replay scenarios/4e-drowned-shrine.yaml
#   critlab run scenarios/4e-drowned-shrine.yaml --set params.level=5
#   critlab run scenarios/4e-drowned-shrine.yaml --set styles.heroes=reckless
name: The drowned shrine
rules: 4e
combats: 10000

params:
  level: 4 # the party's; the monsters keep their own

creatures:
  # A library monster's numbers follow its level.
  shrine-guard: {extends: hobgoblin-guard, level: 6}
  acolyte: {extends: goblin-cutter, level: 6}

# A letter is a starting square, # is a wall, and ~ is water, which is difficult terrain.
map: |
  ......##....~~..
  .W.........A~~..
  ...F..~~..G...H.
  ...R..~~.A.O....
  .C.......A......
  ......##..U.##..
  ......##..A.....

sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  monsters:
    shrine-guard: {at: G}
    bog-hexer: {at: H}
    plague-ghoul: {at: U}
    ogre: {at: O}
    acolyte: {at: A}
