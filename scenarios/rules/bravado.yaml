# An invented system, to copy as the start of your own. scenarios/tavern-brawl.yaml plays it.
name: bravado
description: Swashbuckling on a bell curve, where an insult can open a guard.

# From 5e: abilities, conditions, advantage, and resistance that halves.
extends: 5e
d20: 2d10

# From pf2e: beating a defence by 10 is a crit, which doubles everything.
degrees: 10
natural20: one degree better
natural1: one degree worse
naturalSaves: one degree
criticalDamage: double-total

# From 3e: everyone bleeds towards -10.
dying: clock
whoCanBeDying: everyone
negativeHp: true
healFromZero: false
damageWhileDying: false
deathNatural20: null
massiveDamage: none

# Its own: the stat nerve, one quip a turn, and the rattled condition that a taunt brings on.
stats:
  deadAt: -10
  nerve: cha + level
pools: {quip: 1}
actions:
  quip: {pay: {quip: 1}}
conditions:
  rattled:
    countsDown: true
    modifiers: [{add: -value, to: [attack, ac]}]
powers:
  taunt:
    action: quip
    range: ranged 30 ft
    check: nerve vs 12 + target.nerve
    hit: {apply: rattled 2}
    onCrit: {apply: rattled 4}
