# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  divineSparkDice: {1: 1, 7: 2, 13: 3, 18: 4}

creatures:
  cleric:
    description: Healer. A protector of the life domain with mace and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 15, dex: 10, con: laterScore(level), int: 8, wis: boonScore(level), cha: 12}
    ac: 10 + acDex + armour + shieldBonus
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellAbility: wis, medicine: wis + proficiency, channelUses: 2 + (level >= 6) + (level >= 18)}
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: shield}
    traits:
      full-caster: full-caster
      divine-channel: {for: level >= 2}
      disciple-of-life: {for: level >= 3}
      blessed-healer: {for: level >= 6}
      potent-spellcasting: {for: level >= 7}
      supreme-healing: {for: level >= 17}
      boon-of-fate: {for: level >= 19}
    resources:
      interventions: 1 * (level >= 10)
    weapons:
      mace: {extends: mace, enhancement: magicWeapons * magicWeaponBonus(level)}
    spells:
      sacred-flame: {}
      bless: {}
      cure-wounds: {}
      guiding-bolt: {}
      healing-word: {}
      hold-person: {}
      spiritual-weapon: {}
      mass-healing-word: {}
      spirit-guardians: {}
      banishment: {}
      flame-strike: {}
      mass-cure-wounds: {}
      harm: {}
      heal: {}
      fire-storm: {}
      holy-aura: {}
      mass-heal: {}
      divine-intervention:
        description: A flame strike.
        extends: flame-strike
        for: level >= 10
        cost: {interventions: 1}
        keywords: [evocation, slotless]
      greater-divine-intervention:
        description: A wish for a sunburst.
        extends: sunburst
        for: level >= 20
        cost: {interventions: 1}
        keywords: [evocation, slotless]
    powers:
      divine-spark:
        for: level >= 2
        keywords: [magical, sight]
        cost: {channel-divinity: 1}
        range: ranged 30 ft
        save: con vs spellDc
        fail: (divineSparkDice(level))d8 + wis radiant
        success: half
      healing-spark:
        description: Divine Spark, to heal.
        for: level >= 2
        keywords: [magical, sight]
        cost: {channel-divinity: 1}
        range: ranged 30 ft
        target: one ally
        effect:
          - {heal: (divineSparkDice(level))d8 + wis, if: not self.supreme-healing}
          - {heal: 8 * divineSparkDice(level) + wis, if: self.supreme-healing}
      turn-undead:
        description: With Sear Undead from level 5. The turned stay where they are.
        for: level >= 2
        keywords: [magical]
        cost: {channel-divinity: 1}
        requires: target.undead
        range: close burst 30 ft
        target: each enemy
        save: wis vs spellDc
        fail:
          - {damage: "(max(1, wis))d8 radiant", if: target.undead and level >= 5}
          - {apply: [frightened, incapacitated], until: [1 minute, it takes damage, you are incapacitated], if: target.undead}
      preserve-life:
        description: All of it goes to one creature.
        for: level >= 3
        keywords: [magical]
        cost: {channel-divinity: 1}
        requires: target.bloodied
        range: ranged 30 ft
        effect: {heal: "max(0, min(5 * level, floor(target.maxHp / 2) - target.hp))"}
      improved-blessed-strikes:
        description: It keeps the temporary hit points for itself.
        for: level >= 14
        action: free
        trigger: you deal damage
        requires: event.cantrip
        range: personal
        effect: {tempHp: 2 * wis}

traits:
  disciple-of-life:
    description: A healing spell that takes a slot heals 2 more, and as much again as the level of the slot.
    powers:
      disciple-of-life:
        action: free
        trigger: you would use a power
        requires: event.healing and event.slot > 0 and not event.slotless
        range: ranged 60 ft
        target: you and each ally
        effect: {modifier: {add: 2 + event.slot, to: healing}, until: end of event}
  supreme-healing:
    description: For the length of a healing spell, its side is healed as under a beacon of hope.
    powers:
      supreme-healing:
        action: free
        trigger: you would use a power
        requires: event.healing and event.spell
        range: ranged 60 ft
        target: you and each ally
        effect: {apply: full-of-hope, until: end of event, if: not target.full-of-hope}
