# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  foresight:
    description: It lasts all day, so its caster takes it before the first fight.
    level: 9
    keywords: [divination]
    action: none
    trigger: start of combat
    requires: not self.foreseeing
    range: personal
    effect: [{remove: surprised}, {apply: foreseeing, until: 8 hours}]

  mass-heal:
    description: Its 700 hit points are shared evenly among those who are hurt.
    level: 9
    keywords: [conjuration, healing, sight]
    requires: target.hp < target.maxHp and not (target.undead or target.construct)
    range: ranged 60 ft
    target: you and each ally
    effect:
      - {remove: [blinded, deafened, disease, harmed-to-the-core]}
      - {heal: "700 / max(1, targets)"}

  meteor-swarm:
    description: On a map the four meteors fall together.
    level: 9
    keywords: [evocation]
    range: spread 40 ft within 5280 ft
    save: dex vs spellDc
    fail: [20d6 fire, 20d6 bludgeoning]
    success: half

  power-word-kill:
    level: 9
    keywords: [enchantment, sight]
    requires: target.hp <= 100
    range: ranged 60 ft
    effect: [{do: die, if: not target.death-warded}, {remove: death-warded, target: target}]

  shapechange:
    description: Its caster becomes a marilith.
    level: 9
    keywords: [transmutation]
    range: personal
    unmodelled: [Casting spells in the new form]
    effect: {become: marilith, keeps: [saves.int, saves.wis, saves.cha], until: concentration}

  storm-of-vengeance:
    description: It goes on lashing those whom it first caught.
    level: 9
    keywords: [conjuration]
    range: burst 360 ft within 5280 ft
    save: con vs spellDc
    unmodelled: [The gusts from the fifth round]
    fail: [2d6 thunder, {apply: deafened, until: 5 minutes}]
    effect:
      - {apply: under-the-storm, until: [concentration, 1 minute]}
      - {apply: calling-the-storm, target: self, until: [concentration, 1 minute]}

  true-polymorph:
    description: It makes an object of an enemy, which counts as slain if the spell outlasts the fight.
    level: 9
    keywords: [transmutation, sight]
    requires: not target.shapechanger
    range: ranged 30 ft
    save: wis vs spellDc
    fail: [{apply: homeward-bound}, {apply: banished-away, until: concentration}]
    effect: {apply: holding-a-prisoner, target: self, until: concentration}

  weird:
    description: The save is repeated at the end of the victim's turns, as in the later printings.
    level: 9
    keywords: [illusion]
    range: burst 30 ft within 120 ft
    save: wis vs spellDc
    fail:
      apply: [frightened, nightmare-ridden]
      until: [save ends, concentration, 1 minute]
      onFailedSave: 4d10 psychic

powers:
  storm-bolts:
    action: none
    keywords: [magical]
    requires: target.under-the-storm
    range: ranged 5280 ft
    target: up to 6 enemies
    save: dex vs spellDc
    fail: 10d6 lightning
    success: half

conditions:
  foreseeing:
    immune: [surprised]
    modifiers: [{advantage: [attack, checks, saves]}, {disadvantage: attacksAgainst}]
  under-the-storm: {description: It is beneath the storm cloud.}
  storm-rounds: {description: The rounds that its storm has had since the first., stacks: true}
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
          - {damage: 1d6 acid, target: each creature, if: self.storm-rounds = 1 and target.under-the-storm}
          - {use: storm-bolts, if: self.storm-rounds = 2}
          - {damage: 2d6 bludgeoning, target: each creature, if: self.storm-rounds = 3 and target.under-the-storm}
          - {damage: 1d6 cold, target: each creature, if: self.storm-rounds > 3 and target.under-the-storm}
