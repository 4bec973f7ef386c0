# Who gains from maximum-plus-roll crits?
# The house rule holds for everyone: a critical hit deals the dice's maximum, and then rolls them once more.
#   critlab compare scenarios/questions/big-crits.yaml -n 50000
name: Maximum-plus-roll critical hits
rules: 5e
params: {level: 3}

sides:
  heroes: party
  monsters: {ogre: 3, orc: 3}

variants:
  max-plus-roll: {rules.criticalDamage: max-plus-roll}
