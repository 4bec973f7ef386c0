# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  sorcerer:
    description: >-
      Artillery. Of a red dragon's blood. Its sorcery points go on Quickened and Twinned Spell, and from level 10 on
      Heightened Spell.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: casterCon(level), int: 10, wis: 12, cha: mainScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    saves: {con: con + proficiency, cha: cha + proficiency}
    stats: {hitDie: 6, spellAbility: cha}
    traits:
      full-caster: full-caster
      draconic-resilience: draconic-resilience
      font-of-magic: font-of-magic
      quickened-spell: {for: level >= 3}
      elemental-affinity: {for: level >= 6}
      heightened-spell: {for: level >= 10}
      flying: {for: level >= 14}
    weapons: [dagger]
    spells:
      fire-bolt: {}
      shocking-grasp: {}
      burning-hands: {}
      magic-missile: {for: level < 11}
      shield: {}
      scorching-ray: {}
      counterspell: {for: level >= 6}
      fireball: {}
      haste: {}
      banishment: {}
      cone-of-cold: {}
      hold-monster: {for: level >= 10}
      disintegrate: {}
      fire-storm: {}
      power-word-stun: {}
      meteor-swarm: {}
      twinned-fire-bolt: {extends: fire-bolt, for: level >= 3, cost: {sorcery-points: 1}, target: up to 2 enemies}
      twinned-haste: {extends: haste, for: level >= 5, cost: {slot3: 1, sorcery-points: 3}, target: up to 2 allies}
      twinned-disintegrate:
        extends: disintegrate
        for: level >= 11
        keywords: [transmutation, sight, twinned]
        cost: {slot6: 1, sorcery-points: 6}
        target: up to 2 enemies
    powers:
      draconic-presence:
        description: Its enemies save once, as it begins.
        for: level >= 18
        cost: {sorcery-points: 5}
        usage: encounter
        range: close burst 60 ft
        target: each enemy
        save: wis vs spellDc
        fail: {apply: frightened, until: [concentration, 1 minute]}
      sorcerous-restoration:
        for: level >= 20
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and not self.sorcery-returning
        range: personal
        effect: {apply: sorcery-returning, onEnd: {gain: {sorcery-points: "min(4, level - self.sorcery-points)"}}}

traits:
  draconic-resilience:
    stats: {armour: 3}
    modifiers:
      draconic-resilience: {add: level, to: hp}
  font-of-magic:
    description: Between fights, once its first-level slots are gone, it makes one out of points.
    extends: full-caster
    resources: {sorcery-points: level * (level >= 2)}
    powers:
      flexible-casting:
        for: level >= 2
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and self.slot1 = 0 and self.sorcery-points >= 2
        range: personal
        effect: [{spend: {sorcery-points: 2}}, {gain: {slot1: 1}}]
  quickened-spell:
    description: A quickened spell leaves the action for a cantrip, so this is the same turn the other way round.
    resources: {sorcery-points: level * (level >= 2)}
    powers:
      quickened-spell: {action: bonus, cost: {sorcery-points: 2}, range: ranged 120 ft, effect: {use: fire-bolt}}
  heightened-spell:
    description: It is kept for spells of the fourth level and above that are aimed at one creature.
    resources: {sorcery-points: level * (level >= 2)}
    powers:
      heightened-spell:
        action: free
        usage: 1/turn
        trigger: an enemy would be targeted
        cost: {sorcery-points: 3}
        requires: self.using.spell and event.slot >= 4 and event.dc > 0 and not (event.area or event.twinned)
        range: ranged 1000 ft
        effect: {modifier: {disadvantage: saves}, until: [it makes a save, end of turn]}
  elemental-affinity:
    description: With fire. Of several rays, the first that hits has it. It buys no resistance.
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
  sorcery-returning: {until: short rest}
