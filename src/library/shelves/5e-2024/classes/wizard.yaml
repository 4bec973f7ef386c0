# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  wizard:
    description: Artillery. An evoker, who starts the day under mage armor, which has taken one first-level slot.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: laterScore(level), int: boonScore(level), wis: 12, cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {hitDie: 6, armour: 3, spellAbility: int}
    traits:
      full-caster: full-caster
      arcane-recovery: arcane-recovery
      sculpt-spells: {for: level >= 6}
      empowered-evocation: {for: level >= 10}
      boon-of-spell-recall: {for: level >= 19}
    resources:
      slot1: firstSlots(level) - 1
      overchannels: 1 * (level >= 14)
    weapons: [dagger]
    spells:
      fire-bolt: {description: With Potent Cantrip., miss: {damage: half, if: level >= 3}}
      shocking-grasp: {description: With Potent Cantrip., miss: {damage: half, if: level >= 3}}
      acid-splash: {description: With Potent Cantrip., success: {damage: half, if: level >= 3}}
      burning-hands: {}
      magic-missile: {}
      shield: {}
      misty-step: {}
      scorching-ray: {}
      shatter: {}
      counterspell: {}
      fireball: {}
      lightning-bolt: {}
      blight: {}
      ice-storm: {}
      cone-of-cold: {}
      hold-monster: {}
      chain-lightning: {}
      disintegrate: {}
      finger-of-death: {}
      sunburst: {}
      meteor-swarm: {}
      overchannel:
        description: A cone of cold at its greatest, once a day, which does its caster no harm.
        extends: cone-of-cold
        for: level >= 14
        cost: {slot5: 1, overchannels: 1}
        fail: 64 cold
      mastered-magic-missile: {extends: magic-missile, for: level >= 18, usage: at-will}
      mastered-scorching-ray: {extends: scorching-ray, for: level >= 18, usage: at-will}
      signature-fireball: {extends: fireball, for: level >= 20, usage: 1/short rest}
      signature-lightning-bolt: {extends: lightning-bolt, for: level >= 20, usage: 1/short rest}

traits:
  sculpt-spells:
    description: It spares every ally that an evocation catches, however many.
    powers:
      sculpt-spells:
        for: map
        action: none
        trigger: an ally would be targeted
        requires: self.using.evocation and event.evocation and event.area
        range: ranged 5000 ft
        effect: cancel
  empowered-evocation:
    description: Of several rays or darts, the first that does damage has it.
    modifiers:
      empowered-evocation: {add: int, to: damage, if: event.evocation and (event.cantrip or event.dc > 0)}
    powers:
      empowered-ray:
        action: free
        usage: 1/turn
        trigger: you would deal damage
        requires: event.evocation and not event.cantrip and event.dc = 0
        effect: int
