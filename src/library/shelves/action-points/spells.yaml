# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The figures are the SRD's, and each price in points is critlab's. The wide spells take the whole turn.

tables:
  cantripDice: {1: 1, 5: 2, 11: 3, 17: 4}

spells:
  fire-bolt: {level: 0, range: ranged 120 ft, attack: spellAttack, hit: (cantripDice(casterLevel))d10 fire}
  sacred-flame:
    level: 0
    keywords: [sight]
    range: ranged 60 ft
    save: dex vs spellDc
    fail: (cantripDice(casterLevel))d8 radiant
  numbing-ray:
    description: Written for critlab. It takes a point away.
    level: 0
    range: ranged 60 ft
    save: con vs spellDc
    fail: [(cantripDice(casterLevel))d6 cold, {modifier: {atMost: 2, to: ap}, until: end of its next turn}]
  spark:
    description: Written for critlab, as a use for the third point.
    level: 0
    action: minor
    range: ranged 30 ft
    save: dex vs spellDc
    fail: 1d4 lightning
  bless:
    level: 1
    range: ranged 30 ft
    target: up to (slot + 2) creatures
    effect: {modifier: {add: 1d4, to: [attack, saves]}, until: [concentration, 1 minute]}
  burning-hands: {level: 1, range: cone 15 ft, save: dex vs spellDc, fail: (slot + 2)d6 fire, success: half}
  cure-wounds:
    level: 1
    keywords: [healing]
    requires: not (target.undead or target.construct)
    effect: {heal: (slot)d8 + spellAbility + self.disciple-of-life * (2 + slot)}
  guiding-bolt:
    level: 1
    range: ranged 120 ft
    attack: spellAttack
    hit:
      - (slot + 3)d6 radiant
      - {modifier: {advantage: attacksAgainst}, until: [end of your next turn, it is hit or missed]}
  healing-word:
    level: 1
    action: minor
    keywords: [healing, sight]
    range: ranged 60 ft
    requires: not (target.undead or target.construct)
    effect: {heal: (slot)d4 + spellAbility + self.disciple-of-life * (2 + slot)}
  inflict-wounds: {level: 1, attack: spellAttack, hit: (slot + 2)d10 necrotic}
  magic-missile:
    level: 1
    keywords: [sight]
    range: ranged 120 ft
    requires: not target.affected.shield
    times: slot + 2
    effect: 1d4+1 force
  shield:
    description: It is cast only against an attack, but once it is up it also stops magic missiles.
    level: 1
    action: reaction
    trigger: you would be hit
    requires: event.margin < 5 and not event.critical
    range: personal
    effect: {modifier: {add: +5, to: ac}, until: start of your next turn}
  scorching-ray: {level: 2, range: ranged 120 ft, times: slot + 1, attack: spellAttack, hit: 2d6 fire}
  shatter:
    level: 2
    action: major
    range: burst 10 ft within 60 ft
    save: con vs spellDc
    fail: (slot + 1)d8 thunder
    success: half
  spiritual-weapon:
    level: 2
    action: minor
    requires: not self.weapon-summoned
    range: melee 60 ft
    attack: spellAttack
    hit: (slot / 2)d8 + spellAbility force
    effect: [{apply: weapon-summoned, value: slot, target: self}, {apply: weapon-swung, target: self}]
  fireball:
    level: 3
    action: major
    range: burst 20 ft within 150 ft
    save: dex vs spellDc
    fail: (slot + 5)d6 fire
    success: half
  lightning-bolt:
    level: 3
    action: major
    range: line 100 ft
    save: dex vs spellDc
    fail: (slot + 5)d6 lightning
    success: half
  mass-healing-word:
    level: 3
    action: minor
    keywords: [healing, sight]
    range: ranged 60 ft
    target: up to 6 creatures
    requires: not (target.undead or target.construct)
    effect: {heal: (slot - 2)d4 + spellAbility + self.disciple-of-life * (2 + slot)}
  radiant-burst:
    description: Written for critlab.
    level: 3
    action: major
    range: close burst 15 ft
    target: each enemy
    save: wis vs spellDc
    fail: (slot + 2)d8 radiant
    success: half
  blight:
    level: 4
    keywords: [sight]
    range: ranged 30 ft
    requires: not (target.undead or target.construct)
    save: con vs spellDc
    fail: (slot + 4)d8 necrotic
    success: half
  cone-of-cold:
    level: 5
    action: major
    range: cone 60 ft
    save: con vs spellDc
    fail: (slot + 3)d8 cold
    success: half
  flame-strike:
    level: 5
    action: major
    range: burst 10 ft within 60 ft
    save: dex vs spellDc
    fail: 4d6 fire plus (slot - 1)d6 radiant
    success: half

conditions:
  weapon-summoned:
    description: Its spiritual weapon is in the fight. The value is the slot.
    until: 1 minute
    powers:
      spiritual-strike:
        keywords: [magical]
        action: minor
        requires: not self.weapon-swung
        range: melee 60 ft
        attack: spellAttack
        hit: (self.weapon-summoned / 2)d8 + spellAbility force
  weapon-swung: {description: Its spiritual weapon has struck as it came., until: end of turn}
