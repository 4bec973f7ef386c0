# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  wildShapeUses: {1: 0, 2: 2, 6: 3, 17: 4}
  landsAidDice: {1: 2, 10: 3, 14: 4}

creatures:
  druid:
    description: >-
      Controller. A magician of the arid land with sickle and shield, in leather, and in studded leather from level 2. It
      takes a beast's shape only when it is out of slots.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: laterScore(level), int: 12, wis: boonScore(level), cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {spellAbility: wis, medicine: wis + proficiency, perception: wis + proficiency}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}, shield: shield}
    traits:
      full-caster: full-caster
      wild-shape-uses: {for: level >= 2}
      lands-aid: {for: level >= 3}
      natural-recovery: {for: level >= 6}
      potent-spellcasting: {for: level >= 7}
      natures-ward: {for: level >= 10}
      natures-sanctuary: {for: level >= 14}
      beast-spells: {for: level >= 18}
      boon-of-spell-recall: {for: level >= 19}
      archdruid: {for: level >= 20}
    weapons: [sickle]
    spells:
      poison-spray: {}
      starry-wisp: {}
      cure-wounds: {for: level >= 2}
      entangle: {}
      faerie-fire: {}
      healing-word: {}
      thunderwave: {}
      flaming-sphere: {}
      moonbeam: {}
      call-lightning: {}
      conjure-animals: {}
      fireball: {}
      circle-fireball: {description: Natural Recovery., extends: fireball, for: level >= 6, usage: daily}
      blight: {}
      conjure-woodland-beings: {}
      cone-of-cold: {}
      mass-cure-wounds: {}
      heal: {}
      sunbeam: {}
      fire-storm: {}
      sunburst: {}
      foresight: {}
    powers:
      wild-shape:
        description: A wolf, a black bear from level 4, and a brown bear from level 8, kept to the end of the fight.
        for: level >= 2
        action: bonus
        cost: {wild-shapes: 1}
        requires: self.slot1 + self.slot2 + self.slot3 + self.slot4 + self.slot5 = 0
        range: personal
        effect:
          - become: wolf
            keeps: [hp, saves.int, saves.wis, saves.cha]
            until: you are incapacitated
            if: level < 4
          - become: black-bear
            keeps: [hp, saves.int, saves.wis, saves.cha]
            until: you are incapacitated
            if: level >= 4 and level < 8
          - become: brown-bear
            keeps: [hp, saves.int, saves.wis, saves.cha]
            until: you are incapacitated
            if: level >= 8
          - {tempHp: level}

traits:
  wild-shape-uses:
    description: A short rest gives one back.
    resources: {wild-shapes: wildShapeUses(level)}
    powers:
      regain-wild-shape:
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and self.wild-shapes < wildShapeUses(level) and not self.shape-returning
        range: personal
        effect: {apply: shape-returning}
  lands-aid:
    description: It heals the most hurt ally that stands near the first enemy that it catches.
    resources: {wild-shapes: wildShapeUses(level)}
    powers:
      lands-aid:
        keywords: [magical]
        cost: {wild-shapes: 1}
        range: burst 10 ft within 60 ft
        target: each enemy
        save: con vs spellDc
        fail: (landsAidDice(level))d6 necrotic
        success: half
        effect: {heal: (landsAidDice(level))d6, target: most hurt ally within 10 ft of target}
  natures-ward:
    description: That of the arid land.
    immune: [poisoned]
    resist: [fire]
  natures-sanctuary:
    description: The trees stay where they rise.
    resources: {wild-shapes: wildShapeUses(level)}
    powers:
      natures-sanctuary:
        keywords: [magical]
        cost: {wild-shapes: 1}
        range: burst 5 ft within 120 ft
        target: you and each ally
        effect:
          zone:
            affects: you and each ally
            modifiers:
              - {add: +2, to: [ac, saves.dex], source: cover}
              - {multiply: 0.5, to: damageTaken, if: event.fire and not self.natures-ward}
          until: [1 minute, you are incapacitated]
  beast-spells: {unmodelled: [Beast Spells]}
  archdruid:
    description: It turns all its wild shapes into an eighth-level slot as the day's first fight begins.
    resources: {wild-shapes: wildShapeUses(level), slot8: eighthSlots(level)}
    powers:
      convert-wild-shapes:
        action: none
        usage: daily
        trigger: start of combat
        requires: self.wild-shapes >= 4
        range: personal
        effect: [{spend: {wild-shapes: 4}}, {gain: {slot8: 1}}]
      evergreen-wild-shape:
        action: none
        trigger: start of combat
        requires: self.wild-shapes = 0
        range: personal
        effect: {gain: {wild-shapes: 1}}

conditions:
  shape-returning: {until: short rest, onEnd: {gain: {wild-shapes: 1}}}
