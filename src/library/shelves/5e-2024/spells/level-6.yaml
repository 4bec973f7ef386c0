# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  blade-barrier:
    level: 6
    keywords: [evocation]
    range: wall 100 ft within 90 ft
    save: dex vs spellDc
    unmodelled: [Cover]
    fail: 6d10 force
    success: half
    effect:
      zone: {terrain: difficult, onEnter: {use: blades-of-force}, endOfTurn: {use: blades-of-force}}
      until: [concentration, 10 minutes]

  circle-of-death:
    level: 6
    keywords: [necromancy]
    range: burst 60 ft within 150 ft
    save: con vs spellDc
    fail: (2 * slot - 4)d8 necrotic
    success: half

  conjure-fey:
    level: 6
    keywords: [conjuration]
    range: melee 60 ft
    attack: spellAttack
    hit: [(slot - 3)d12 + spellAbility psychic, {apply: frightened, until: start of your next turn}]
    effect:
      - {apply: guiding-a-fey-spirit, value: slot - 3, target: self, until: [concentration, 10 minutes]}
      - {apply: just-conjured, target: self}

  flesh-to-stone:
    level: 6
    keywords: [transmutation, sight]
    range: ranged 60 ft
    save: con vs spellDc
    modifiers: [{succeed: savesAgainst, if: target.construct}]
    fail: {apply: turning-to-stone, until: concentration}
    success: {modifier: {atMost: 0, to: speed}, until: start of your next turn}

  harm:
    level: 6
    keywords: [necromancy, sight]
    range: ranged 60 ft
    save: con vs spellDc
    fail: [14d6 necrotic, {apply: harmed-to-the-core, value: "min(event.damage, target.maxHp - 1)", until: end of day}]
    success: half

  heal:
    level: 6
    keywords: [abjuration, healing, sight]
    range: ranged 60 ft
    target: you or one ally
    effect: [{remove: [blinded, deafened, poisoned, mind-shattered]}, {heal: 10 * slot + 10}]

  heroes-feast:
    description: It lasts all day, so it is eaten before the first fight.
    level: 6
    keywords: [conjuration]
    action: none
    trigger: start of combat
    requires: not self.well-feasted
    range: ranged 1000 ft
    target: you and each ally
    effect: {apply: well-feasted, value: 2d10, until: end of day}

  irresistible-dance:
    level: 6
    keywords: [enchantment, sight]
    range: ranged 30 ft
    save: wis vs spellDc
    fail:
      - {apply: charmed, until: [concentration, 1 minute], onEnd: {remove: capering}}
      - {apply: capering, if: target.charmed by you, until: [concentration, 1 minute], onEnd: {remove: charmed}}
    success: {modifier: {set: 0, to: move}, until: [end of its next turn, concentration]}

powers:
  blades-of-force:
    extends: whirling-blades
    fail: 6d10 force

conditions:
  guiding-a-fey-spirit:
    description: Its value is the dice of the spirit's attack.
    powers:
      fey-terror:
        action: bonus
        keywords: [magical]
        requires: not self.just-conjured
        range: melee 90 ft
        attack: spellAttack
        hit: [(self.guiding-a-fey-spirit)d12 + spellAbility psychic, {apply: frightened, until: start of your next turn}]
  well-feasted:
    resist: [poison]
    immune: [poisoned, frightened]
    modifiers: [{add: value, to: hp}]
  mind-shattered:
    description: It can cast no spell.
    until: cured
    cannot: [spell]
