# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  foresight:
    description: It lasts all day, so its caster takes it before the first fight.
    level: 9
    keywords: [divination]
    action: none
    trigger: start of combat
    requires: not self.foreseeing
    range: personal
    effect: {apply: foreseeing, until: 8 hours}

  mass-heal:
    description: Its 700 hit points are shared evenly among those who are hurt.
    level: 9
    keywords: [abjuration, healing, sight]
    requires: target.hp < target.maxHp
    range: ranged 60 ft
    target: you and each ally
    effect: [{remove: [blinded, deafened, poisoned]}, {heal: "700 / max(1, targets)"}]

  power-word-heal:
    level: 9
    keywords: [enchantment, healing, sight]
    range: ranged 60 ft
    target: you or one ally
    effect:
      - {heal: target.maxHp}
      - {remove: [charmed, frightened, paralyzed, poisoned, stunned]}

  power-word-kill:
    level: 9
    keywords: [enchantment, sight]
    range: ranged 60 ft
    effect:
      - {apply: doomed-by-a-word, if: target.hp <= 100}
      - {damage: 12d12 psychic, if: not target.doomed-by-a-word}
      - {use: snuff-out, if: target.doomed-by-a-word}

  shapechange:
    description: Its caster becomes a planetar.
    level: 9
    keywords: [transmutation]
    range: personal
    unmodelled: [Casting spells in the new form]
    effect:
      - become: planetar
        keeps: [hp, saves.int, saves.wis, saves.cha]
        until: concentration
      - {tempHp: 262}
      - {apply: changed-shape, until: concentration, onEnd: {remove: temporary hit points}}

  storm-of-vengeance:
    description: It goes on lashing those whom it first caught.
    level: 9
    keywords: [conjuration]
    range: burst 300 ft within 5280 ft
    save: con vs spellDc
    unmodelled: [The gusts from the fifth round]
    fail: [2d6 thunder, {apply: deafened, until: [concentration, 1 minute]}]
    effect:
      - {apply: under-the-storm, until: [concentration, 1 minute]}
      - {apply: calling-the-storm, target: self, until: [concentration, 1 minute]}

  true-polymorph:
    description: It makes an object of an enemy, which counts as slain if the spell outlasts the fight.
    level: 9
    keywords: [transmutation, sight]
    range: ranged 30 ft
    save: wis vs spellDc
    fail: [{apply: homeward-bound}, {apply: banished-away, until: concentration}]
    effect: {apply: holding-a-prisoner, target: self, until: concentration}

  weird:
    level: 9
    keywords: [illusion]
    range: burst 30 ft within 120 ft
    target: each enemy
    save: wis vs spellDc
    fail:
      - 10d10 psychic
      - {apply: frightened, until: [save ends, concentration, 1 minute], onFailedSave: 5d10 psychic}
    success: half

conditions:
  foreseeing:
    modifiers: [{advantage: [attack, checks, saves]}, {disadvantage: attacksAgainst}]
  doomed-by-a-word: {until: end of turn}
  changed-shape: {description: Its borrowed hit points go when its form does.}
  calling-the-storm:
    onEnd: {remove: storm-rounds}
    powers:
      storm-rages:
        action: none
        keywords: [magical]
        trigger: start of your turn
        range: personal
        effect:
          - {apply: storm-rounds}
          - {damage: 4d6 acid, target: each creature, if: self.storm-rounds = 1 and target.under-the-storm}
          - {use: storm-bolts, if: self.storm-rounds = 2}
          - {damage: 2d6 bludgeoning, target: each creature, if: self.storm-rounds = 3 and target.under-the-storm}
          - {damage: 1d6 cold, target: each creature, if: self.storm-rounds > 3 and target.under-the-storm}
