# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  animate-objects:
    description: Large objects, and a Medium one if there is room for it. One command lasts them the fight.
    level: 5
    keywords: [transmutation]
    range: personal
    effect:
      - {summon: large-animated-object, count: "max(0, floor(spellAbility / 2))", until: [concentration, 1 minute]}
      - {summon: medium-animated-object, if: spellAbility > 2 * floor(spellAbility / 2), until: [concentration, 1 minute]}
      - {apply: animated-object-bond, value: slot, target: each ally, if: target.unbound-spirit}
      - {remove: unbound-spirit, target: each ally}

  arcane-hand:
    description: The clenched fist. Nobody attacks the hand.
    level: 5
    keywords: [evocation]
    range: melee 120 ft
    attack: spellAttack
    hit: (2 * slot - 5)d8 force
    effect:
      - {apply: guiding-a-hand, value: 2 * slot - 5, target: self, until: [concentration, 1 minute]}
      - {apply: just-conjured, target: self}

  cloudkill:
    level: 5
    keywords: [conjuration]
    range: burst 20 ft within 120 ft
    save: con vs spellDc
    unmodelled: [Drifting]
    fail: (slot)d8 poison
    success: half
    effect:
      zone:
        onEnter: {use: killing-fog}
        endOfTurn: {use: killing-fog}
        # Neither party sees the other, unless it has blindsight.
        modifiers:
          - {disadvantage: attack, if: not self.blindsight}
          - {advantage: attack, if: not target.blindsight}
          - {advantage: attacksAgainst, if: not self.blindsight}
          - {disadvantage: attacksAgainst, if: not target.blindsight}
      until: [concentration, 10 minutes]

  conjure-elemental:
    description: A spirit of earth.
    level: 5
    keywords: [conjuration]
    range: burst 10 ft within 60 ft
    target: each enemy
    effect:
      zone:
        onEnter: {use: spirit-seizes}
        startOfTurn:
          - {use: spirit-crushes, if: target.seized-by-a-spirit}
          - {use: spirit-seizes, if: not target.slipped-the-spirit}
      until: [concentration, 10 minutes]

  contagion:
    description: It weakens Constitution saves.
    level: 5
    keywords: [necromancy]
    range: melee
    save: con vs spellDc
    fail: [11d8 necrotic, {apply: poisoned, until: end of turn}, {apply: racked-by-contagion, if: target.poisoned by you}]

  dispel-evil-and-good:
    description: Its victims are taken to be from another plane. One that is dismissed counts as slain.
    level: 5
    keywords: [abjuration]
    range: personal
    effect: {apply: warded-from-outsiders, until: [concentration, 1 minute]}

  flame-strike:
    level: 5
    keywords: [evocation]
    range: burst 10 ft within 60 ft
    save: dex vs spellDc
    fail: [(slot)d6 fire, (slot)d6 radiant]
    success: half

  hold-monster:
    level: 5
    keywords: [enchantment, sight]
    range: ranged 90 ft
    target: up to (slot - 4) enemies
    save: wis vs spellDc
    fail: {apply: paralyzed, until: [save ends, concentration, 1 minute]}

  mass-cure-wounds:
    level: 5
    keywords: [abjuration, healing]
    range: ranged 60 ft
    target: up to 6 creatures
    effect: {heal: "max((slot)d8, 8 * slot * target.full-of-hope) + spellAbility"}

  summon-dragon:
    description: It breathes fire, and shares its resistance to fire.
    level: 5
    keywords: [conjuration]
    range: personal
    effect:
      - {summon: draconic-spirit, until: concentration}
      - {apply: draconic-spirit-bond, value: slot, target: each ally, if: target.unbound-spirit}
      - {remove: unbound-spirit, target: each ally}
      - {apply: sharing-dragon-scales, until: concentration}

  telekinesis:
    level: 5
    keywords: [transmutation, sight]
    requires: target.size <= huge
    range: ranged 60 ft
    save: str vs spellDc
    fail: [{slide: 30 ft}, {apply: restrained, until: [end of your next turn, concentration]}]
    effect: {apply: moving-by-thought, target: self, until: [concentration, 10 minutes]}

powers:
  spirit-seizes:
    action: none
    requires: not self.spirit-has-a-victim
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail:
      - (slot + 3)d8 thunder
      - {apply: seized-by-a-spirit, if: target.standing, until: concentration}
      - {apply: spirit-has-a-victim, target: self, if: target.standing, until: concentration}
  spirit-crushes:
    extends: spirit-seizes
    requires: null
    fail: (slot - 1)d8 thunder
    success: [{remove: seized-by-a-spirit}, {apply: slipped-the-spirit}]

conditions:
  animated-object-bond:
    description: Its value is the level of the spell.
    modifiers:
      - {set: value, to: casterLevel}
      - {set: spellAttack, to: spellAttack}
      - {set: spellAbility, to: spellAbility}
  seized-by-a-spirit:
    includes: [restrained]
    onEnd: {remove: spirit-has-a-victim, target: self}
    onDrop: {remove: spirit-has-a-victim}
  spirit-has-a-victim: {description: Its elemental spirit holds one creature at a time.}
  slipped-the-spirit: {until: end of turn}
  racked-by-contagion:
    includes: [poisoned]
    until: end of day
    modifiers: [{disadvantage: saves.con}]
    onEnd: {remove: [sickness-resisted, sickness-suffered]}
    powers:
      fight-the-contagion:
        action: none
        keywords: [magical]
        trigger: end of your turn
        requires: self.sickness-suffered < 3
        range: personal
        save: con vs creator.spellDc
        fail: {apply: sickness-suffered}
        success: [{apply: sickness-resisted}, {remove: racked-by-contagion, if: self.sickness-resisted >= 3}]
  warded-from-outsiders:
    modifiers:
      - disadvantage: attacksAgainst
        if: target.celestial or target.elemental or target.fey or target.fiend or target.undead
    powers:
      dismissal:
        keywords: [magical, sight]
        requires: target.celestial or target.elemental or target.fey or target.fiend or target.undead
        save: cha vs spellDc
        fail: die
        effect: {remove: warded-from-outsiders, target: self}
      break-enchantment:
        keywords: [magical]
        requires: target.charmed or target.frightened
        range: melee
        target: you or one ally
        effect:
          - remove: [charmed, frightened]
            each: creator.celestial or creator.elemental or creator.fey or creator.fiend or creator.undead
          - {remove: warded-from-outsiders, target: self}
  draconic-spirit-bond:
    description: Its value is the level of the spell.
    modifiers:
      - {set: value, to: casterLevel}
      - {set: spellAttack, to: spellAttack}
      - {set: spellDc, to: spellDc}
      - {add: value - 5, to: ac}
      - {add: 10 * (value - 5), to: hp}
  sharing-dragon-scales: {resist: [fire]}
  moving-by-thought:
    powers:
      telekinetic-grip:
        keywords: [magical, sight]
        requires: target.size <= huge
        range: ranged 60 ft
        save: str vs spellDc
        fail: [{slide: 30 ft}, {apply: restrained, until: [end of your next turn, concentration]}]

creatures:
  medium-animated-object:
    description: Minion. What animate-objects brings to life. The spell gives it its level, as casterLevel, and its attack.
    keywords: [construct]
    hp: 10
    ac: 15
    abilities: {str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
    stats: {casterLevel: 5, spellAttack: 8, spellAbility: 4}
    immune: [poison, psychic, charmed, exhaustion, frightened, paralyzed, poisoned]
    traits: [blindsight]
    conditions: [unbound-spirit]
    powers:
      slam: {attack: spellAttack, hit: (casterLevel - 4)d4 + 3 force}
  large-animated-object:
    extends: medium-animated-object
    size: large
    hp: 20
    powers:
      slam: {hit: (casterLevel - 3)d6 + 3 + spellAbility force}
  draconic-spirit:
    description: Brute. What summon-dragon brings. The spell gives it its level, as casterLevel, its attack and its DC.
    size: large
    keywords: [dragon]
    hp: 50
    ac: 19
    speed: 60
    abilities: {str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14}
    stats: {casterLevel: 5, spellAttack: 8, spellDc: 16}
    resist: [acid, cold, fire, lightning, poison]
    immune: [charmed, frightened, poisoned]
    traits: [blindsight, flying]
    conditions: [unbound-spirit]
    powers:
      multiattack: {effect: [{use: rend, times: casterLevel / 2}, {use: breath-weapon}]}
      rend: {range: melee 10 ft, attack: spellAttack, hit: 1d6 + 4 + casterLevel piercing}
      breath-weapon: {range: cone 30 ft, save: dex vs spellDc, fail: 2d6 fire, success: half}
