# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
name: "5e-2024"
extends: 5e
description: The fifth edition as revised in 2024, after the System Reference Document 5.2.

concentration: con vs min(30, max(10, event.damage / 2))
stats:
  unarmedDc: 8 + str + proficiency
  escapeDc: unarmedDc
surprised: {apply: surprised, until: start of its next turn}
# An ally's space costs nothing more, and an enemy's is seldom open.
creaturesAreDifficult: false
shortRest:
  repeat: [{spend: {hit-dice: 1}}, {heal: "max(1, 1d(hitDie) + con)"}]

keywords:
  [weapon, finesse, heavy, light, loading, reach, thrown, two-handed, ammunition, magical, silver, adamantine, spell,
   off-hand, cantrip, disease, untrained, unwieldy, sneaking, unarmed, slotless,
   cleave, graze, nick, push, sap, slow, topple, vex]
everyPower:
  heavy:
    modifiers: [{disadvantage: attack, if: (event.melee and str.score < 13) or (event.ranged and dex.score < 13)}]
  bonus-action-spell: null
  other-spell: null
  one-slot-a-turn:
    if: event.spell and not (event.cantrip or event.atWill or event.slotless)
    cost: {casting: 10}

conditions:
  exhaustion:
    modifiers: [{add: -2, to: [attack, saves, checks]}, {add: -5, to: speed}]
    powers:
      succumb: {requires: self.exhaustion >= 6, effect: die}
    onEnd: null
  worn-out: null
  grappled:
    modifiers: [{atMost: 0, to: speed}, {disadvantage: attack, if: target is not creator}]
    powers:
      escape: {effect: {use: escape-by-check}}
  incapacitated:
    modifiers: [{disadvantage: initiative}]
  invisible:
    modifiers:
      - {advantage: attack, if: not (target.blindsight or target.truesight)}
      - {disadvantage: attacksAgainst, if: not (target.blindsight or target.truesight)}
      - {advantage: initiative}
  petrified:
    immune: [poisoned]
  stunned:
    cannot: null
  surprised:
    cannot: null
    until: start of its next turn
    modifiers: [{disadvantage: initiative}]

  # What weapon masteries leave on a creature.
  sapped:
    modifiers: [{disadvantage: attack}]
  vexed:
    modifiers: [{advantage: attacksAgainst, if: target is creator}]

traits:
  evasion:
    modifiers:
      - {multiply: 0, to: damageTaken, if: event.dex and event.forHalf and event.saved and not self.incapacitated}
      - multiply: 0.5
        to: damageTaken
        if: event.dex and event.forHalf and not (event.saved or event.ongoing or self.incapacitated)
  weapon-mastery:
    description: It can use the mastery property of each of its weapons.
    powers:
      cleave-mastery:
        for: self.main.cleave
        action: free
        usage: 1/turn
        trigger: you hit
        requires: event.cleave and event.melee
        weapon: main
        target: another enemy within 5 ft of target
        attack: ability
        hit: 1W + min(ability, 0)
      graze-mastery:
        for: self.has.graze and str > 0
        action: free
        trigger: you miss
        requires: event.graze
        effect:
          - {damage: str bludgeoning, if: event.bludgeoning}
          - {damage: str piercing, if: event.piercing}
          - {damage: str slashing, if: not (event.bludgeoning or event.piercing)}
      push-mastery:
        for: map and self.has.push
        action: free
        trigger: you hit
        requires: event.push and target.size <= large
        effect: {push: 10 ft}
      sap-mastery:
        for: self.has.sap
        action: free
        trigger: you hit
        requires: event.sap
        effect: {apply: sapped, until: [start of your next turn, it hits or misses]}
      slow-mastery:
        for: map and self.has.slow
        action: free
        trigger: you hit
        requires: event.slow and event.damage > 0
        effect: {modifier: {add: -10, to: speed, source: slow-mastery}, until: start of your next turn}
      topple-mastery:
        for: self.has.topple
        action: free
        trigger: you hit
        requires: event.topple and not target.prone
        save: con vs 8 + str + proficiency
        fail: {apply: prone}
      vex-mastery:
        for: self.has.vex
        action: free
        trigger: you hit
        requires: event.vex and event.damage > 0
        effect: {apply: vexed, until: [end of your next turn, it is hit or missed], untilIf: target is creator}

powers:
  hide:
    description: One roll hides it from all.
    check: stealth vs 15
    hit:
      apply: hiding
      target: self
      until: [it hits or misses, it is hit or missed, it uses a power]
      untilIf: (event.attack and (self.active or event.melee)) or (event.spell and self.active)
  # The target saves with the better of Strength and Dexterity.
  grapple:
    opposed: null
    hit: null
    effect:
      - {use: grapple-vs-str, if: target.saves.str >= target.saves.dex}
      - {use: grapple-vs-dex, if: target.saves.str < target.saves.dex}
  grapple-vs-str: {save: str vs unarmedDc, fail: {apply: grappled, until: you are incapacitated}}
  grapple-vs-dex: {extends: grapple-vs-str, save: dex vs unarmedDc}
  escape-by-contest: null
  shove:
    opposed: null
    hit: null
    effect:
      - {use: shove-vs-str, if: target.saves.str >= target.saves.dex}
      - {use: shove-vs-dex, if: target.saves.str < target.saves.dex}
  shove-vs-str: {save: str vs unarmedDc, fail: {apply: prone}}
  shove-vs-dex: {extends: shove-vs-str, save: dex vs unarmedDc}
  shove-away:
    opposed: null
    hit: null
    effect:
      - {use: shove-away-vs-str, if: target.saves.str >= target.saves.dex}
      - {use: shove-away-vs-dex, if: target.saves.str < target.saves.dex}
  shove-away-vs-str: {save: str vs unarmedDc, fail: {push: 5 ft}}
  shove-away-vs-dex: {extends: shove-away-vs-str, save: dex vs unarmedDc}
  off-hand-attack:
    for: self.main.light and self.offHand.light and not (self.weapon-mastery and (self.main.nick or self.offHand.nick))
  nick-attack:
    extends: off-hand-attack
    action: free
    for: self.main.light and self.offHand.light and self.weapon-mastery and (self.main.nick or self.offHand.nick)

# A budget is the most that may be spent, so each word begins just past the one before.
encounterBudget:
  name: XP
  amount: total
  words:
    trivial: null
    easy: null
    medium: null
    hard: null
    deadly: null
    low: 0
    moderate: heroes * low(level) + 1
    high: heroes * moderate(level) + 1
    beyond high: heroes * high(level) + 1
  dayWords: null
  tables:
    low:
      {1: 50, 2: 100, 3: 150, 4: 250, 5: 500, 6: 600, 7: 750, 8: 1000, 9: 1300, 10: 1600, 11: 1900, 12: 2200,
       13: 2600, 14: 2900, 15: 3300, 16: 3800, 17: 4500, 18: 5000, 19: 5500, 20: 6400}
    moderate:
      {1: 75, 2: 150, 3: 225, 4: 375, 5: 750, 6: 1000, 7: 1300, 8: 1700, 9: 2000, 10: 2300, 11: 2900, 12: 3700,
       13: 4200, 14: 4900, 15: 5400, 16: 6100, 17: 7200, 18: 8700, 19: 10700, 20: 13200}
    high:
      {1: 100, 2: 200, 3: 400, 4: 500, 5: 1100, 6: 1400, 7: 1700, 8: 2100, 9: 2600, 10: 3100, 11: 4100, 12: 4700,
       13: 5400, 14: 6200, 15: 7800, 16: 9800, 17: 11700, 18: 14200, 19: 17200, 20: 22000}
