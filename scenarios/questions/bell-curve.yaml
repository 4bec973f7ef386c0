# What does 2d10 in place of the d20 do over a day?
# Middling rolls become common and extremes rare, which should favour whoever already hits more often than not.
#   critlab compare scenarios/questions/bell-curve.yaml -n 10000
name: 2d10 in place of the d20, over a day
rules: 5e
params: {level: 3}

sides:
  heroes: party

# No maps, which keeps a day quick to play. A defeat ends the day.
encounters:
  - {name: patrols, sides: {monsters: {orc: 4}}, repeat: 2, rest: short}
  - {name: kennel, sides: {monsters: {dire-wolf: 2, goblin: 3}}, rest: short}
  - {name: chiefs, sides: {monsters: {ogre: 2, orc: 2}}}

variants:
  # Only the highest roll is a critical hit: 1 in 100, where it was 1 in 20.
  2d10: {rules.d20: 2d10}
