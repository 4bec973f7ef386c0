# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  aura-of-life:
    description: Those who are in the aura when it is cast are taken to stay in it.
    level: 4
    keywords: [abjuration]
    range: close burst 30 ft
    target: you and each ally
    unmodelled: [Guarding the hit point maximum]
    effect: {apply: kept-in-life, until: [concentration, 10 minutes]}

  banishment:
    description: One that is gone for good counts as slain.
    level: 4
    keywords: [abjuration, sight]
    range: ranged 30 ft
    target: up to (slot - 3) enemies
    requires: >-
      count(each enemy) > 1 or not self.builtInPlayer or
      target.aberration or target.celestial or target.elemental or target.fey or target.fiend
    save: cha vs spellDc
    fail:
      - {apply: homeward-bound, if: target.aberration or target.celestial or target.elemental or target.fey or target.fiend}
      - {apply: banished-away, until: [concentration, 1 minute]}
    effect: {apply: holding-a-prisoner, target: self, until: concentration}

  black-tentacles:
    level: 4
    keywords: [conjuration]
    range: burst 10 ft within 90 ft
    save: str vs spellDc
    fail: [3d6 bludgeoning, {apply: tentacle-gripped, until: [concentration, 1 minute]}]
    effect:
      zone: {terrain: difficult, onEnter: {use: tentacle-grab}, endOfTurn: {use: tentacle-grab}}
      until: [concentration, 1 minute]

  blight:
    level: 4
    keywords: [necromancy, sight]
    range: ranged 30 ft
    save: con vs spellDc
    modifiers: [{fail: savesAgainst, if: target.plant}]
    fail: (slot + 4)d8 necrotic
    success: half

  charm-monster:
    level: 4
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: up to (slot - 3) enemies
    save: wis vs spellDc
    modifiers: [{advantage: savesAgainst}]
    fail: {apply: charmed, until: [it takes damage, 1 hour]}

  compulsion:
    description: Its victims are marched away from their enemies.
    level: 4
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: each enemy
    save: wis vs spellDc
    fail:
      - {apply: charmed, until: end of turn}
      - {apply: [charmed, marched-about], if: target.charmed by you, until: [sustained, concentration, save ends, 1 minute]}
    sustain: bonus

  confusion:
    description: One that would wander off at random stays where it is.
    level: 4
    keywords: [enchantment]
    range: burst (5 * slot - 10) within 90 ft
    save: wis vs spellDc
    fail: {apply: [mind-reeling, too-muddled-to-hurry], until: [save ends, concentration, 1 minute]}

  conjure-minor-elementals:
    description: The damage is lightning. Without a map, every target is near enough.
    level: 4
    keywords: [conjuration]
    range: personal
    effect:
      - {apply: ringed-by-elementals, value: slot - 2, until: [concentration, 10 minutes]}
      - zone: {follows: self, affects: each enemy within 15 ft, terrain: difficult}
        if: map
        until: [concentration, 10 minutes]

  conjure-woodland-beings:
    level: 4
    keywords: [conjuration]
    range: close burst 10 ft
    target: each enemy
    save: wis vs spellDc
    unmodelled: [Striking those that it moves onto]
    fail: (slot + 1)d8 force
    success: half
    effect:
      - zone: {follows: self, affects: each enemy, onEnter: {use: nature-spirits}, endOfTurn: {use: nature-spirits}}
        until: [concentration, 10 minutes]
      - {apply: ringed-by-nature-spirits, target: self, until: [concentration, 10 minutes]}

  faithful-hound:
    description: The hound bites as its victim's turn starts, and is never moved.
    level: 4
    keywords: [conjuration]
    range: burst 5 ft within 30 ft
    target: each enemy
    catches: 1
    effect: {zone: {startOfTurn: {use: phantom-bite}}}

  freedom-of-movement:
    level: 4
    keywords: [abjuration]
    range: melee
    target: up to (slot - 3) creatures
    unmodelled: [Ignoring difficult terrain]
    effect: [{remove: [grappled, restrained, paralyzed]}, {apply: moving-freely, value: target.speed, until: 1 hour}]

  giant-insect:
    description: The spider.
    level: 4
    keywords: [conjuration]
    range: personal
    effect:
      - {summon: conjured-insect, until: [concentration, 10 minutes]}
      - {apply: conjured-insect-bond, value: slot, target: each ally, if: target.unbound-spirit}
      - {remove: unbound-spirit, target: each ally}

  guardian-of-faith:
    level: 4
    keywords: [conjuration, guardian]
    range: burst 15 ft within 30 ft
    target: each enemy
    effect:
      - {apply: guardian-toll, value: 1, target: self}
      - zone: {onEnter: {use: guardian-sword}, startOfTurn: {use: guardian-sword}}

  ice-storm:
    level: 4
    keywords: [evocation]
    range: burst 20 ft within 300 ft
    save: dex vs spellDc
    fail: [(slot - 2)d10 bludgeoning, 4d6 cold]
    success: half
    effect: {zone: {terrain: difficult}, until: end of your next turn, if: map}

  phantasmal-killer:
    level: 4
    keywords: [illusion, sight]
    range: ranged 120 ft
    save: wis vs spellDc
    fail:
      - (slot)d10 psychic
      - modifier: {disadvantage: [attack, checks]}
        until: [save ends, concentration, 1 minute]
        onFailedSave: (slot)d10 psychic
    success: half

  polymorph:
    description: It makes a frog of an enemy. For a friend, see polymorph-ally.
    level: 4
    keywords: [transmutation, sight]
    range: ranged 60 ft
    save: wis vs spellDc
    fail: {become: frog, until: concentration}

  stoneskin:
    level: 4
    keywords: [transmutation]
    range: melee
    target: you or one ally
    effect: {apply: stone-skinned, until: [concentration, 1 hour]}

  vitriolic-sphere:
    level: 4
    keywords: [evocation]
    range: burst 20 ft within 150 ft
    save: dex vs spellDc
    fail: [(2 * slot + 2)d4 acid, {apply: coated-in-vitriol, until: end of its next turn, onEnd: 5d4 acid}]
    success: half

powers:
  tentacle-grab:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: str vs spellDc
    fail: [3d6 bludgeoning, {apply: tentacle-gripped, until: [concentration, 1 minute]}]
  nature-spirits:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: wis vs spellDc
    fail: (slot + 1)d8 force
    success: half
  phantom-bite:
    action: none
    usage: 1/round
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: 4d8 force

conditions:
  kept-in-life:
    resist: [necrotic]
    powers:
      stir-to-life: {action: none, trigger: start of your turn, requires: self.hp <= 0, range: personal, effect: {heal: 1}}
  tentacle-gripped:
    includes: [restrained]
    powers:
      escape-tentacles: {range: personal, check: athletics vs creator.spellDc, hit: {remove: tentacle-gripped}}
  too-muddled-to-hurry: {cannot: [bonus]}
  ringed-by-elementals:
    description: Its value is the dice that it adds to a hit.
    powers:
      elemental-sting:
        action: none
        keywords: [magical]
        trigger: you would hit
        range: ranged 15 ft
        effect: (self.ringed-by-elementals)d8 lightning
  ringed-by-nature-spirits:
    powers:
      slip-among-spirits: {extends: disengage, action: bonus, requires: map}
  unbound-spirit: {description: It has just been conjured and has yet to take its conjurer's numbers.}
  conjured-insect-bond:
    description: Its value is the level of the spell.
    modifiers:
      - {set: value, to: casterLevel}
      - {set: spellAttack, to: spellAttack}
      - {add: value - 4, to: ac}
      - {add: 10 * (value - 4), to: hp}
  stone-skinned:
    resist: [bludgeoning, piercing, slashing]
  coated-in-vitriol: {description: The acid will burn it once more.}

creatures:
  conjured-insect:
    description: Striker. The spider of giant-insect. The spell gives it its level, as casterLevel, and its attack.
    size: large
    keywords: [beast]
    hp: 30
    ac: 15
    speed: 40
    abilities: {str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3}
    stats: {casterLevel: 4, spellAttack: 7}
    conditions: [unbound-spirit]
    powers:
      jabs: {effect: {use: poison-jab, times: casterLevel / 2}}
      bolts: {effect: {use: web-bolt, times: casterLevel / 2}}
      poison-jab: {range: melee 10 ft, attack: spellAttack, hit: [1d6 + 3 + casterLevel piercing, 1d4 poison]}
      web-bolt:
        range: ranged 60 ft
        attack: spellAttack
        hit:
          - 1d10 + 3 + casterLevel bludgeoning
          - {modifier: {atMost: 0, to: speed}, until: start of your next turn}
