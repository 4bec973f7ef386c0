# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  cantripTier: {1: 1, 5: 2, 11: 3, 17: 4}

spells:
  acid-splash:
    description: It takes one target without a map, and on a map a second that stands beside the first.
    level: 0
    keywords: [conjuration]
    range: ranged 60 ft
    save: dex vs spellDc
    fail: (cantripTier(casterLevel))d6 acid
    effect: {use: acid-splash-second, target: another enemy within 5 ft of target, if: map}
  chill-touch:
    level: 0
    keywords: [necromancy]
    range: ranged 120 ft
    attack: spellAttack
    hit:
      - (cantripTier(casterLevel))d8 necrotic
      - {apply: grave-chilled, until: start of your next turn}
      - {modifier: {disadvantage: attack, if: target is creator}, until: end of your next turn, if: target.undead}
  eldritch-blast:
    level: 0
    keywords: [evocation]
    range: ranged 120 ft
    times: cantripTier(casterLevel)
    attack: spellAttack
    hit: 1d10 force
  fire-bolt:
    level: 0
    keywords: [evocation]
    range: ranged 120 ft
    attack: spellAttack
    hit: (cantripTier(casterLevel))d10 fire
  poison-spray:
    level: 0
    keywords: [conjuration, sight]
    range: ranged 10 ft
    save: con vs spellDc
    fail: (cantripTier(casterLevel))d12 poison
  produce-flame:
    level: 0
    keywords: [conjuration]
    range: ranged 30 ft
    attack: spellAttack
    hit: (cantripTier(casterLevel))d8 fire
  ray-of-frost:
    level: 0
    keywords: [evocation]
    range: ranged 60 ft
    attack: spellAttack
    hit:
      - (cantripTier(casterLevel))d8 cold
      - {modifier: {add: -10, to: speed}, until: start of your next turn, if: map}
  resistance:
    description: The die goes to the next save.
    level: 0
    keywords: [abjuration]
    range: melee
    target: you or one ally
    effect: {modifier: {add: 1d4, to: saves}, until: [concentration, 1 minute, it makes a save, it fails a save]}
  sacred-flame:
    description: The DC rises by what cover adds to the save, so that cover counts for nothing.
    level: 0
    keywords: [evocation, sight]
    range: ranged 60 ft
    save: dex vs spellDc + max(3 * event.cover - 1, 2 * target.half-cover, 5 * target.three-quarters-cover)
    fail: (cantripTier(casterLevel))d8 radiant
  shillelagh:
    description: Its caster is taken to hold a club or a quarterstaff.
    level: 0
    keywords: [transmutation]
    action: bonus
    range: personal
    requires: not self.wood-imbued
    effect: {apply: wood-imbued, until: 1 minute}
  shocking-grasp:
    description: A humanoid whose AC is 4 or more above what Dexterity gives is taken to wear metal.
    level: 0
    keywords: [evocation]
    range: melee
    attack: spellAttack
    modifiers: [{advantage: attack, if: target.humanoid and target.ac >= 14 + target.dex}]
    hit:
      - (cantripTier(casterLevel))d8 lightning
      - {apply: shock-numbed, until: start of its next turn}
  spare-the-dying:
    level: 0
    keywords: [necromancy]
    range: melee
    target: one dying ally
    requires: target.dying and not (target.undead or target.construct)
    effect: stabilise
  true-strike:
    level: 0
    keywords: [divination]
    range: ranged 30 ft
    target: one enemy
    effect:
      modifier: {advantage: attacksAgainst, if: target is creator}
      until: [concentration, end of your next turn, it is hit or missed]
      untilIf: target is creator
  vicious-mockery:
    level: 0
    keywords: [enchantment, sight]
    range: ranged 60 ft
    requires: not target.deafened
    save: wis vs spellDc
    fail:
      - (cantripTier(casterLevel))d4 psychic
      - {modifier: {disadvantage: attack}, until: [end of its next turn, it hits or misses]}

powers:
  acid-splash-second:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    save: dex vs spellDc
    fail: (cantripTier(casterLevel))d6 acid

conditions:
  grave-chilled: {cannot: [be healed]}
  shock-numbed: {cannot: [react]}
  wood-imbued:
    powers:
      shillelagh-strike:
        keywords: [weapon, magical]
        range: melee
        times: 1 + extraAttacks
        attack: spellAttack
        hit: 1d8 + spellAbility bludgeoning
