# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
name: definition
description: The Definition core rules, over the third edition where they are silent.
extends: 3e

# Rolls
criticalDamage: multiply
naturalSaves: nothing
opposedTies: reroll
stackingBonusTypes: [dodge]
sameTypePenalties: stack
stackingPenaltyTypes: []

# Damage
moreDamageTypes: [holy, unholy]
leastDamage: 0
# Reduction meets all physical damage, a spell's too.
ignoresReduction: [not-physical]
massiveDamage: none

# Stats
abilityStats: [pma]
stats:
  hd: level
  bullRushLead: 0
  spellAbility: pma
  # A caster names its own, as in stats: {pma: wis}.
  pma: >-
    int * (base.int >= max(base.wis, base.cha)) + wis * (base.wis > base.int and base.wis >= base.cha) +
    cha * (base.cha > max(base.int, base.wis))

# Turns
pools:
  # It fills as the turn ends, so an immediate action uses up the next turn's swift action.
  swift: {size: 1, refresh: end of turn}
actions:
  swift: {pay: {swift: 1}}
  immediate: {pay: {swift: 1}}

everyPower:
  same-effect: {ongoingStacks: false}
  not-physical:
    if: (event.spell or event.supernatural) and not (event.bludgeoning or event.piercing or event.slashing)
    keywords: [not-physical]
  casting: {if: map and event.spell and not (event.free or event.swift or event.immediate)}

powers:
  cast-defensively: {requires: self.threatened and event.spell and not (event.free or event.swift or event.immediate)}

conditions:
  incorporeal: {reduction: 1000000/+1 or spell or supernatural}
  flat-footed:
    cannot: [make opportunity attacks, immediate]

encounterBudget: null
