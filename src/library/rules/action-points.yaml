# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
name: action-points
description: The fifth edition with three action points a turn in place of the action and the bonus action.
extends: 5e

# Stats
abilityScores: false
# The text lacks its table of costs, so nothing is checked until a scenario gives one.
pointBuy: {points: 18}
sizes:
  minuscule: {rank: -3, squares: 1, reach: 5}
tables:
  hitDieBySize: {-3: 1}
  dieBySize: {-3: 1d1, -2: 1d4, -1: 1d6, 0: 1d8, 1: 1d10, 2: 1d12, 3: 1d20}
stats:
  sizeDie: dieBySize(size)

# Turns
pools: {ap: 3, action: null, bonus: null}
actions:
  minor: {pay: {ap: 1}}
  standard: {pay: {ap: 2}}
  major: {pay: {ap: 3}}
  action: null
  bonus: null
synonyms: {action-point: ap, action-points: ap}
defaultAction: standard
repeatPowers: false
companions: {needs: commanded, otherwise: dodge}
hurryAction: standard

resources: {casting: null, attack-action: 1/turn}
everyPower:
  # With no bonus action, points are the only limit on the spells of a turn.
  bonus-action-spell: null
  other-spell: null
  own-action: {if: event.spell or not event.at-will, keywords: [own-action]}
  attack-action:
    if: event.standard and event.attack and not event.own-action
    cost: {attack-action: 1}
  other-weapon:
    if: >-
      event.weapon and not (event.light or event.natural) and
      (self.main.light or self.main.natural) and (self.offHand.light or self.offHand.natural)

weapons:
  fists: {damage: 1 bludgeoning, keywords: [natural]}
  # The off hand of a creature that holds nothing.
  other-fist: {damage: 1 bludgeoning, keywords: [natural]}

conditions:
  commanded:
    description: A companion follows its tactics only while it has this.
    until: end of its next turn

powers:
  charge:
    action: major
    # Its own move and one more.
    charge: {speeds: 2, least: 5 ft, straight: false}
    requires: not map or self.move > 0
    effect: [{spend: {move: 1}, target: self, if: map}, {use: basic-attack}]
  command: {action: minor, range: ranged 60 ft, target: your companion, effect: {apply: commanded}}
  off-hand-attack:
    action: minor
    for: (self.main.light or self.main.natural) and (self.offHand.light or self.offHand.natural)
    requires: null

encounterBudget: null
