# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The spells that are new or changed. The others are those of 5e.

tables:
  shillelaghDice: {1: 1d8, 5: 1d10, 11: 1d12, 17: 2d6}
  spareTheDyingRange: {1: 15, 5: 30, 11: 60, 17: 120}

spells:
  acid-splash:
    level: 0
    keywords: [evocation]
    range: burst 5 ft within 60 ft
    save: dex vs spellDc
    fail: (cantripTier(casterLevel))d6 acid
  chill-touch:
    level: 0
    keywords: [necromancy]
    range: melee
    attack: spellAttack
    hit: [(cantripTier(casterLevel))d10 necrotic, {apply: grave-chilled, until: end of your next turn}]
  poison-spray:
    level: 0
    keywords: [necromancy]
    range: ranged 30 ft
    attack: spellAttack
    hit: (cantripTier(casterLevel))d12 poison
  produce-flame:
    description: The flame was lit before the fight, so this is the action that hurls it.
    level: 0
    keywords: [conjuration]
    range: ranged 60 ft
    attack: spellAttack
    hit: (cantripTier(casterLevel))d8 fire
  resistance:
    description: It wards against slashing damage.
    level: 0
    keywords: [abjuration]
    range: melee
    target: you or one ally
    effect: {apply: braced-against-blades, until: [concentration, 1 minute]}
  shillelagh:
    description: Its caster is taken to hold a club or a quarterstaff, and to choose force damage.
    level: 0
    keywords: [transmutation]
    action: bonus
    range: personal
    requires: not self.wood-imbued
    effect: {apply: wood-imbued, until: 1 minute}
  shocking-grasp:
    level: 0
    keywords: [evocation]
    range: melee
    attack: spellAttack
    hit: [(cantripTier(casterLevel))d8 lightning, {apply: shock-numbed, until: start of its next turn}]
  sorcerous-burst:
    description: It deals thunder damage. There is no limit to the extra dice, which would seldom be reached.
    level: 0
    keywords: [evocation]
    range: ranged 120 ft
    attack: spellAttack
    hit: (cantripTier(casterLevel))d8! thunder
  spare-the-dying:
    level: 0
    keywords: [necromancy]
    range: ranged (spareTheDyingRange(casterLevel)) ft
    target: one dying ally
    requires: target.dying
    effect: stabilise
  starry-wisp:
    description: Its light cancels the advantage and disadvantage that come of being invisible.
    level: 0
    keywords: [evocation]
    range: ranged 60 ft
    attack: spellAttack
    hit:
      - (cantripTier(casterLevel))d8 radiant
      - modifier: [{advantage: attacksAgainst, if: self.invisible}, {disadvantage: attack, if: self.invisible}]
        until: end of your next turn
        target: target
        if: target.invisible
  true-strike:
    description: It strikes with the caster's first weapon, for radiant damage.
    level: 0
    keywords: [divination, weapon]
    attack: spellAttack + weapon.enhancement
    hit: 1W + spellAbility + (cantripTier(casterLevel) - 1)d6 radiant
  vicious-mockery:
    level: 0
    keywords: [enchantment]
    range: ranged 60 ft
    save: wis vs spellDc
    fail:
      - (cantripTier(casterLevel))d6 psychic
      - {modifier: {disadvantage: attack}, until: [end of its next turn, it hits or misses]}

conditions:
  braced-against-blades:
    powers:
      resist-the-blade:
        action: none
        usage: 1/turn
        trigger: you would take damage
        requires: event.slashing
        range: personal
        effect: {modifier: {add: -1d4, to: damageTaken}, until: end of event}
  shock-numbed: {cannot: [make opportunity attacks]}
  wood-imbued:
    powers:
      shillelagh-strike:
        keywords: [weapon, magical]
        range: melee
        times: 1 + extraAttacks
        attack: spellAttack
        hit: shillelaghDice(casterLevel) + spellAbility force
