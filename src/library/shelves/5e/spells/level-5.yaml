# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  animate-objects:
    description: Ten tiny objects. One command lasts them the fight.
    level: 5
    keywords: [transmutation]
    range: personal
    effect: {summon: tiny-animated-object, count: 2 * slot, until: [concentration, 1 minute]}

  antilife-shell:
    description: Blows between its caster and the living miss, unless they come from farther than 5 feet.
    level: 5
    keywords: [abjuration]
    range: personal
    effect:
      modifier:
        fail: [attack, attacksAgainst]
        if: event.melee and event.adjacent and not (target.undead or target.construct)
      until: [concentration, 1 hour]

  arcane-hand:
    description: The clenched fist. Nobody attacks the hand.
    level: 5
    keywords: [evocation]
    range: melee 120 ft
    attack: spellAttack
    hit: (2 * slot - 6)d8 force
    effect:
      - {apply: guiding-a-hand, value: 2 * slot - 6, target: self, until: [concentration, 1 minute]}
      - {apply: just-conjured, target: self}

  cloudkill:
    level: 5
    keywords: [conjuration]
    range: spread 20 ft within 120 ft
    unmodelled: [Drifting]
    effect:
      zone:
        onEnter: {use: killing-fog}
        startOfTurn: {use: killing-fog}
        # Neither party sees the other, unless it has blindsight.
        modifiers:
          - {disadvantage: attack, if: not self.blindsight}
          - {advantage: attack, if: not target.blindsight}
          - {advantage: attacksAgainst, if: not self.blindsight}
          - {disadvantage: attacksAgainst, if: not target.blindsight}
      until: [concentration, 10 minutes]

  cone-of-cold:
    level: 5
    keywords: [evocation]
    range: cone 60 ft
    save: con vs spellDc
    fail: (slot + 3)d8 cold
    success: half

  conjure-elemental:
    description: An earth elemental, whatever the slot. It takes a minute, so it is cast just before the fight.
    level: 5
    keywords: [conjuration]
    action: none
    trigger: start of combat
    requires: not self.concentrating
    range: personal
    unmodelled: [Turning hostile]
    effect: {summon: earth-elemental, until: concentration}

  contagion:
    description: Blinding sickness, which takes hold at once.
    level: 5
    keywords: [necromancy, disease]
    range: melee
    attack: spellAttack
    hit: {apply: blinding-sickness, until: end of day}

  dispel-evil-and-good:
    description: Its victims are taken to be from another plane. One that is dismissed counts as slain.
    level: 5
    keywords: [abjuration]
    range: personal
    effect: {apply: warded-from-outsiders, until: [concentration, 1 minute]}

  dominate-person:
    extends: dominate-beast
    level: 5
    requires: target.humanoid

  flame-strike:
    description: A higher slot adds to the radiant damage.
    level: 5
    keywords: [evocation]
    range: burst 10 ft within 60 ft
    save: dex vs spellDc
    fail: [4d6 fire, (slot - 1)d6 radiant]
    success: half

  greater-restoration:
    description: It ends the worst one of the things that it can.
    level: 5
    keywords: [abjuration]
    requires: >-
      target.petrified or target.charmed or target.mind-shattered or target.affected.curse or target.exhaustion or
      target.harmed-to-the-core
    range: melee
    target: you or one ally
    unmodelled: [Undoing drains]
    effect:
      - remove: harmed-to-the-core
        if: not (target.petrified or target.charmed or target.mind-shattered or target.affected.curse or target.exhaustion)
      - remove: exhaustion
        count: 1
        if: not (target.petrified or target.charmed or target.mind-shattered or target.affected.curse)
      - {remove: curse, if: not (target.petrified or target.charmed or target.mind-shattered)}
      - {remove: mind-shattered, if: not (target.petrified or target.charmed)}
      - {remove: charmed, if: not target.petrified}
      - {remove: [petrified, turning-to-stone]}

  hold-monster:
    level: 5
    keywords: [enchantment, sight]
    requires: not target.undead
    range: ranged 90 ft
    target: up to (slot - 4) enemies
    save: wis vs spellDc
    fail: {apply: paralyzed, until: [save ends, concentration, 1 minute]}

  insect-plague:
    level: 5
    keywords: [conjuration]
    range: spread 20 ft within 300 ft
    save: con vs spellDc
    fail: (slot - 1)d10 piercing
    success: half
    effect:
      zone: {terrain: difficult, onEnter: {use: biting-locusts}, endOfTurn: {use: biting-locusts}}
      until: [concentration, 10 minutes]

  mass-cure-wounds:
    level: 5
    keywords: [conjuration, healing]
    requires: not (target.undead or target.construct)
    range: ranged 60 ft
    target: up to 6 creatures
    effect: {heal: "max((slot - 2)d8, 8 * (slot - 2) * target.full-of-hope) + spellAbility"}

  mislead:
    description: Nobody is fooled by the double.
    level: 5
    keywords: [illusion]
    range: personal
    effect:
      apply: invisible
      until: [concentration, you attack, you use a power]
      untilIf: event.attack or event.spell

  modify-memory:
    level: 5
    keywords: [enchantment, sight]
    range: ranged 30 ft
    save: wis vs spellDc
    modifiers: [{advantage: savesAgainst}]
    fail:
      - {apply: charmed, until: [concentration, 1 minute, it takes damage]}
      - {apply: incapacitated, if: target.charmed by you, until: [concentration, 1 minute, it takes damage]}

  telekinesis:
    level: 5
    keywords: [transmutation, sight]
    requires: target.size <= huge
    range: ranged 60 ft
    opposed: spellAbility vs str
    hit: [{slide: 30 ft}, {apply: restrained, until: [end of your next turn, concentration]}]
    effect: {apply: moving-by-thought, target: self, until: [concentration, 10 minutes]}

  wall-of-force:
    description: A dome over as many enemies as it can hold.
    level: 5
    keywords: [evocation]
    range: burst 10 ft within 120 ft
    requires: count(each enemy) > targets or not self.builtInPlayer
    effect:
      - {apply: cut-off, if: target.size <= huge, until: [concentration, 10 minutes]}
      - {apply: holding-a-prisoner, target: self, until: concentration}

  wall-of-stone:
    description: A cell around as many enemies as it can hold.
    level: 5
    keywords: [evocation]
    range: burst 10 ft within 120 ft
    save: dex vs spellDc
    unmodelled: [Breaking through]
    requires: count(each enemy) > 1 or not self.builtInPlayer
    fail: {apply: cut-off, if: target.size <= huge, until: [concentration, 10 minutes]}
    effect: {apply: holding-a-prisoner, target: self, until: concentration}

powers:
  killing-fog:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: con vs spellDc
    fail: (slot)d8 poison
    success: half
  biting-locusts:
    extends: killing-fog
    fail: (slot - 1)d10 piercing
  dismissal-save:
    action: none
    keywords: [magical]
    save: cha vs spellDc
    fail: die

conditions:
  guiding-a-hand:
    description: Its value is the dice of the fist.
    powers:
      clenched-fist:
        action: bonus
        keywords: [magical]
        requires: not self.just-conjured
        range: melee 180 ft
        attack: spellAttack
        hit: (self.guiding-a-hand)d8 force
  just-conjured: {description: What it has conjured has already struck this turn., until: end of turn}
  blinding-sickness:
    includes: [blinded]
    modifiers: [{disadvantage: saves.wis}]
    onEnd: {remove: [sickness-resisted, sickness-suffered]}
    powers:
      fight-the-sickness:
        action: none
        keywords: [magical]
        trigger: end of your turn
        requires: self.sickness-suffered < 3
        range: personal
        save: con vs creator.spellDc
        fail: {apply: sickness-suffered}
        success: [{apply: sickness-resisted}, {remove: blinding-sickness, if: self.sickness-resisted >= 3}]
  sickness-resisted: {stacks: true, until: end of day}
  sickness-suffered: {stacks: true, until: end of day}
  warded-from-outsiders:
    modifiers:
      - disadvantage: attacksAgainst
        if: target.celestial or target.elemental or target.fey or target.fiend or target.undead
    powers:
      dismissal:
        keywords: [magical]
        requires: target.celestial or target.elemental or target.fey or target.fiend or target.undead
        attack: spellAttack
        hit: {use: dismissal-save}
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
  moving-by-thought:
    powers:
      telekinetic-grip:
        keywords: [magical, sight]
        requires: target.size <= huge
        range: ranged 60 ft
        opposed: spellAbility vs str
        hit: [{slide: 30 ft}, {apply: restrained, until: [end of your next turn, concentration]}]

creatures:
  tiny-animated-object:
    description: Minion. What animate-objects brings to life.
    size: tiny
    keywords: [construct]
    hp: 20
    ac: 18
    abilities: {str: 4, dex: 18, con: 10, int: 3, wis: 3, cha: 1}
    traits: [blindsight, hovering-flight]
    powers:
      slam: {attack: +8, ability: dex, hit: 1d4+4 bludgeoning}
