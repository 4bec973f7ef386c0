# Two fighters who differ only in their weapon. Does the axe's bigger critical hit make up for its lower average?
#   critlab run scenarios/greatsword-or-greataxe.yaml --precision 0.1%
#   critlab run scenarios/greatsword-or-greataxe.yaml --set params.tier=11
name: Greatsword or greataxe?
rules: 5e

params:
  tier: 5                       # the level of both fighters

# A row holds until the next one: at level 7, swings(level) is 2.
tables:
  swings: {1: 1, 5: 2, 11: 3, 20: 4}
  training: {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}

creatures:
  swordfighter:
    level: tier
    abilities: {str: 18, con: 14}
    hp: 4 + level * (6 + con)   # in a formula, con is the modifier: +2
    ac: 18
    powers:
      strike:
        attack: 4 + training(level)
        hit: 2d6ro<=2 + str slashing      # ro<=2 rerolls each 1 or 2, once
        times: swings(level)

  # Maps are merged key by key, so the axe keeps the sword's attack bonus and swings.
  axefighter:
    extends: swordfighter
    powers:
      strike:
        hit: 1d12ro<=2 + str slashing
        onCrit: 1d12 slashing   # a house rule: one more die on a critical hit

sides:
  sword: {swordfighter: 1}
  axe: {axefighter: 1}
