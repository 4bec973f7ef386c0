# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  sorcerer:
    description: >-
      Artillery. Of a red dragon's blood. Before level 3 it starts the day under mage armor, which has taken one slot. Its
      points go on Quickened and Heightened Spell, and from level 10 on Seeking Spell. From level 14 it starts each fight
      on its wings.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: laterScore(level), int: 10, wis: 12, cha: boonScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    saves: {con: con + proficiency, cha: cha + proficiency}
    stats: {hitDie: 6, spellAbility: cha, armour: 3 * (level < 3) + cha * (level >= 3)}
    traits:
      full-caster: full-caster
      innate-sorcery: innate-sorcery
      font-of-magic: font-of-magic
      heightened-spell: {for: level >= 2}
      quickened-spell: {for: level >= 2}
      draconic-resilience: {for: level >= 3}
      sorcerous-restoration: {for: level >= 5}
      elemental-affinity: {for: level >= 6}
      seeking-spell: {for: level >= 10}
      flying: {for: level >= 14}
      boon-of-spell-recall: {for: level >= 19}
    resources:
      slot1: firstSlots(level) - (level < 3)
    weapons: [dagger]
    spells:
      fire-bolt: {}
      shocking-grasp: {}
      burning-hands: {for: level >= 2}
      chromatic-orb: {for: level >= 2}
      magic-missile: {for: level >= 3 and level < 11}
      shield: {}
      scorching-ray: {}
      counterspell: {for: level >= 6}
      fireball: {}
      haste: {}
      banishment: {}
      cone-of-cold: {}
      hold-monster: {for: level >= 10}
      summon-dragon: {}
      disintegrate: {}
      fire-storm: {}
      power-word-stun: {}
      meteor-swarm: {}
      dragon-companion: {description: It concentrates on it., extends: summon-dragon, for: level >= 18, usage: daily}
    powers:
      sorcery-incarnate:
        for: level >= 7
        action: bonus
        cost: {sorcery-points: 2}
        requires: self.innate-uses = 0 and not self.magic-unleashed
        range: personal
        effect: {apply: magic-unleashed}
      arcane-apotheosis:
        description: A Quickened Spell for no points.
        for: level >= 20
        action: bonus
        requires: self.magic-unleashed
        range: ranged 120 ft
        effect: {use: fire-bolt}

traits:
  innate-sorcery:
    resources: {innate-uses: 2}
    powers:
      innate-sorcery:
        action: bonus
        cost: {innate-uses: 1}
        requires: not self.magic-unleashed
        range: personal
        effect: {apply: magic-unleashed}
  draconic-resilience:
    stats: {armour: cha}
    modifiers:
      draconic-resilience: {add: level, to: hp}
  heightened-spell:
    description: It is kept for single-target spells of the third level and above, and hinders only the first save.
    resources: {sorcery-points: level * (level >= 2)}
    powers:
      heightened-spell:
        action: free
        usage: 1/turn
        trigger: an enemy would be targeted
        cost: {sorcery-points: 2}
        requires: self.using.spell and event.slot >= 3 and event.dc > 0 and not event.area
        range: ranged 1000 ft
        effect: {modifier: {disadvantage: saves}, until: [end of turn, it makes a save, it fails a save]}
  seeking-spell:
    resources: {sorcery-points: level * (level >= 2)}
    powers:
      seeking-spell:
        action: free
        usage: 1/turn
        trigger: you would miss
        cost: {sorcery-points: 1}
        requires: event.spell
        range: personal
        # Only one die of two is rolled again.
        effect: [{modifier: {disadvantage: attack}, until: end of event, if: event.advantage}, reroll]
  sorcerous-restoration:
    resources: {sorcery-points: level * (level >= 2)}
    powers:
      sorcerous-restoration:
        action: none
        usage: daily
        trigger: end of combat
        requires: encountersLeft > 0 and self.sorcery-points <= level / 2
        range: personal
        effect: {apply: sorcery-returning}
  elemental-affinity:
    description: With fire. Of several rays, the first that hits has it.
    resist: [fire]
    modifiers:
      elemental-affinity: {add: cha, to: damage, if: event.spell and event.fire and (event.cantrip or not event.attack)}
    powers:
      kindled-ray:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: event.spell and event.fire and not event.cantrip
        effect: cha

conditions:
  magic-unleashed:
    modifiers: [{add: +1, to: spellDc}, {advantage: attack, if: event.spell}]
    until: 1 minute
  sorcery-returning:
    until: short rest
    onEnd: {gain: {sorcery-points: "min(floor(level / 2), level - self.sorcery-points)"}}
