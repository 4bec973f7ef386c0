# The library's party forces a bridge, on a map. Replay a combat to see what pf2e does with three actions:
#   every Stride costs an action, so whoever crosses the bridge strikes less
#   a third Strike is at -10, so a raised shield or a one-action spell is often better
#   beating AC by 10 is a crit, so off-guard and frightened count twice
#   only the fighter and the soldiers have Reactive Strike
#
#   critlab replay scenarios/pf2e-toll-bridge.yaml
#   critlab run scenarios/pf2e-toll-bridge.yaml --set params.level=4
#   critlab run scenarios/pf2e-toll-bridge.yaml --set styles.heroes=reckless
name: The toll bridge
rules: pf2e
combats: 10000

params:
  level: 3 # the party's

# A letter is a starting square, # is a wall, and ~ is the river, which is difficult terrain.
map: |
  ......~~~..##...
  .W....~~~..G....
  ...F......S...M.
  ...R......S.O...
  .C....~~~.......
  ......~~~..G##..

sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  monsters:
    hobgoblin-soldier: {at: S}
    goblin-warrior: {at: G}
    ogre-warrior: {at: O}
    marsh-witch: {at: M}
