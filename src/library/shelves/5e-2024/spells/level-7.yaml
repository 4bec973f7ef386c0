# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  arcane-sword:
    level: 7
    keywords: [evocation]
    range: melee 90 ft
    attack: spellAttack
    hit: 4d12 + spellAbility force
    effect:
      - {apply: guiding-a-sword, target: self, until: [concentration, 1 minute]}
      - {apply: just-conjured, target: self}

  conjure-celestial:
    level: 7
    keywords: [conjuration, healing]
    range: burst 10 ft within 90 ft
    target: each enemy
    save: dex vs spellDc
    unmodelled: [Moving the light]
    fail: (slot - 1)d12 radiant
    success: half
    effect:
      - zone: {affects: each enemy, onEnter: {use: searing-pillar}, endOfTurn: {use: searing-pillar}}
        until: [concentration, 10 minutes]
      - zone: {affects: you and each ally, endOfTurn: {heal: (slot - 3)d12 + spellAbility}}
        target: self
        until: [concentration, 10 minutes]

  divine-word:
    description: One that is sent back to its own plane counts as slain.
    level: 7
    action: bonus
    keywords: [evocation]
    range: ranged 30 ft
    target: each enemy
    save: cha vs spellDc
    fail:
      - {apply: deafened, if: target.hp <= 50, until: 1 minute}
      - {apply: [blinded, deafened], if: target.hp <= 40, until: 10 minutes}
      - {apply: [blinded, deafened, stunned], if: target.hp <= 30, until: 1 hour}
      - {use: snuff-out, if: target.hp <= 20}
      - {do: die, if: target.celestial or target.elemental or target.fey or target.fiend}

  forcecage:
    description: The cage with bars, which arrows and spells pass.
    level: 7
    keywords: [evocation]
    range: burst 10 ft within 100 ft
    unmodelled: [Teleporting out]
    effect: {apply: behind-bars, if: target.size <= huge, until: concentration}

  plane-shift:
    description: In these rules it takes only the willing, so it is never cast in a fight.
    level: 7
    keywords: [conjuration]
    requires: round < 0
    range: personal
    effect: {apply: just-conjured}

  prismatic-spray:
    description: One that is sent to another plane counts as slain.
    level: 7
    keywords: [evocation]
    range: cone 60 ft
    save: dex vs spellDc
    fail:
      - {use: pick-rays}
      - {damage: 12d6 fire, if: target.first-ray = 1}
      - {damage: 12d6 acid, if: target.first-ray = 2}
      - {damage: 12d6 lightning, if: target.first-ray = 3}
      - {damage: 12d6 poison, if: target.first-ray = 4}
      - {damage: 12d6 cold, if: target.first-ray = 5}
      - {damage: 12d6 fire, if: target.second-ray = 1}
      - {damage: 12d6 acid, if: target.second-ray = 2}
      - {damage: 12d6 lightning, if: target.second-ray = 3}
      - {damage: 12d6 poison, if: target.second-ray = 4}
      - {damage: 12d6 cold, if: target.second-ray = 5}
      - {apply: turning-to-stone, if: target.first-ray = 6 or target.second-ray = 6}
      - apply: blinded
        if: target.first-ray = 7 or target.second-ray = 7
        until: start of your next turn
        onEnd: {use: violet-ray}
    success: [{use: pick-rays}, half]

powers:
  searing-pillar:
    extends: whirling-blades
    fail: (slot - 1)d12 radiant

conditions:
  guiding-a-sword:
    powers:
      sword-of-force:
        action: bonus
        keywords: [magical]
        requires: not self.just-conjured
        range: melee 120 ft
        attack: spellAttack
        hit: 4d12 + spellAbility force
