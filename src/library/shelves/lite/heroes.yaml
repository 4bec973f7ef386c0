# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The text leaves these out, so they are critlab's own, on the scale of the System Reference Document 3.5.

creatures:
  fighter:
    description: Defender. The best melee and damage bonuses, and a second blow from 6th level.
    hero: true
    level: level
    abilities: {str: 16 + level / 3, dex: 12, int: 9, wis: 10}
    stats:
      levelHp: 5 * (level - 1)
      armourPlus: level / 3
      meleeBonus: level + 1
      missileBonus: level
      magicBonus: level / 2
      damageBonus: 3 + level / 2
    armour: [chainmail]
    weapons: [longsword, shortbow]
    powers:
      heavy-blow: {attack: melee - 4, hit: 2W}
      sweep: {for: level >= 3, range: close burst 5 ft, target: each enemy, attack: melee - 2, hit: 1W}
      two-blows: {for: level >= 6, attack: melee - 5 * swing, times: 2, hit: 1W}
      potion: {extends: potion}

  rogue:
    description: Striker. The best missile bonus, and a backstab against a foe that an ally holds.
    hero: true
    level: level
    abilities: {str: 12, dex: 16 + level / 3, int: 12, wis: 9}
    stats:
      levelHp: 4 * (level - 1)
      armourPlus: level / 4
      meleeBonus: level + 1
      missileBonus: level
      magicBonus: level / 2
      damageBonus: 1 + level / 2
    armour: [leather]
    weapons: [shortsword, shortbow]
    powers:
      backstab:
        requires: count(each ally within 5 ft of target) > 0
        attack: melee
        hit: 1W + (1 + level / 3)d6
      poisoned-arrow:
        for: level >= 3
        usage: 2/day
        weapon: shortbow
        attack: missile
        hit: [1W, {ongoing: 1d6 poison, until: 3 rounds}]
      two-arrows: {for: level >= 6, weapon: shortbow, attack: missile - 5 * swing, times: 2, hit: 1W}
      potion: {extends: potion}

  cleric:
    description: Leader. A priest who heals, enchants the party's bonuses and curses the enemy's.
    hero: true
    level: level
    abilities: {str: 13, dex: 10, int: 9, wis: 16 + level / 3}
    stats:
      priest: 1
      levelHp: 4 * (level - 1)
      armourPlus: level / 3
      meleeBonus: 1 + 3 * level / 4
      missileBonus: level / 2
      magicBonus: 1 + level / 2
      damageBonus: 1 + level / 3
    resources: {spells: 2 + level}
    armour: [chainmail]
    weapons: [mace, sling]
    spells: {cure: {}, bless: {}, wrath: {}, curse: {for: level >= 3}, mass-cure: {for: level >= 7}}

  priest:
    description: Leader. The cleric, under the text's name for the class.
    extends: cleric

  wizard:
    description: Controller. Sleep, fire and lightning, all resting on the magic bonus.
    hero: true
    level: level
    abilities: {str: 10, dex: 14, int: 16 + level / 3, wis: 12}
    stats:
      levelHp: 3 * (level - 1)
      meleeBonus: level / 2
      missileBonus: level / 2
      magicBonus: 1 + level / 2
      damageBonus: level / 4
    resources: {spells: 2 + level}
    weapons: [staff]
    spells:
      spark: {}
      magic-missile: {}
      sleep: {}
      mage-armour: {}
      fireball: {for: level >= 5}
      lightning-bolt: {for: level >= 7}
