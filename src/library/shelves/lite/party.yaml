# A party of levels 1 to 10, and monsters, for lite. Its text leaves out classes, spells and monsters, so these are
# critlab's own, after the manner of Microlite20 and on the scale of the System Reference Document 3.5.
# Open Game Content under the Open Game License 1.0a. Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
# System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook,
# Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas Reid,
# James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.

creatures:
  fighter:
    description: Defender. The best melee and damage bonuses, and a second blow from 6th level.
    hero: true
    level: level
    abilities: {str: 16 + level / 3, dex: 12, int: 9, wis: 10}
    stats:
      levelHp: 5 * (level - 1)
      armour: 5 + level / 3
      meleeBonus: level + 1
      missileBonus: level
      magicBonus: level / 2
      damageBonus: 3 + level / 2
    weapons:
      longsword: {damage: 1d8 slashing}
      shortbow: {damage: 1d6 piercing, range: ranged 60 ft}
    powers:
      heavy-blow: {attack: melee - 4, hit: 2W}
      sweep: {for: level >= 3, range: close burst 5 ft, target: each enemy, attack: melee - 2, hit: 1W}
      two-blows: {for: level >= 6, attack: melee - 5 * swing, times: 2, hit: 1W}
      potion: &potion {usage: 1/day, range: personal, effect: {heal: 2d4 + level}}

  rogue:
    description: Striker. The best missile bonus, and a backstab against a foe that an ally holds.
    hero: true
    level: level
    abilities: {str: 12, dex: 16 + level / 3, int: 12, wis: 9}
    stats:
      levelHp: 4 * (level - 1)
      armour: 2 + level / 4
      meleeBonus: level + 1
      missileBonus: level
      magicBonus: level / 2
      damageBonus: 1 + level / 2
    weapons:
      shortsword: {damage: 1d6 piercing}
      shortbow: {damage: 1d6 piercing, range: ranged 60 ft}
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
      potion: *potion

  cleric:
    description: Leader. A priest who heals, enchants the party's bonuses and curses the enemy's.
    hero: true
    level: level
    abilities: {str: 13, dex: 10, int: 9, wis: 16 + level / 3}
    stats:
      priest: 1
      levelHp: 4 * (level - 1)
      armour: 5 + level / 3
      meleeBonus: 1 + 3 * level / 4
      missileBonus: level / 2
      magicBonus: 1 + level / 2
      damageBonus: 1 + level / 3
    resources: {spells: 2 + level}
    weapons:
      mace: {damage: 1d8 bludgeoning}
      sling: {damage: 1d4 bludgeoning, range: ranged 50 ft}
    powers:
      cure: {keywords: [spell], cost: {spells: 1}, effect: {heal: (1 + level / 3)d8 + level}}
      bless:
        keywords: [spell]
        cost: {spells: 1}
        range: close burst 30 ft
        target: you and each ally
        effect: {modifier: {add: 1 + level / 5, to: [melee, missile, damageBonus]}}
      wrath:
        keywords: [spell]
        cost: {spells: 1}
        range: ranged 30 ft
        save: magic vs magicDc
        fail: (2 + level / 3)d6 holy
        success: half
      curse:
        for: level >= 3
        keywords: [spell]
        cost: {spells: 1}
        range: ranged 30 ft
        save: magic vs magicDc
        fail: {modifier: {add: -4, to: [melee, missile, ac]}, until: 3 rounds}
      mass-cure:
        for: level >= 7
        keywords: [spell]
        cost: {spells: 3}
        range: close burst 30 ft
        target: you and each ally
        effect: {heal: 2d8 + level}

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
    weapons:
      staff: {damage: 1d6 bludgeoning}
    powers:
      spark: {keywords: [spell], range: ranged 60 ft, attack: magic vs magicDc, hit: (1 + level / 4)d6 electricity}
      magic-missile: {keywords: [spell], cost: {spells: 1}, range: ranged 100 ft, effect: (2 + level / 2)d4 force}
      sleep:
        keywords: [spell]
        cost: {spells: 1}
        range: burst 10 ft within 60 ft
        save: magic vs magicDc
        fail:
          apply: {name: asleep, cannot: [act, react, move]}
          until: [3 rounds, it takes damage]
          if: target.level <= 4 and not target.undead
      mage-armour: {keywords: [spell], cost: {spells: 1}, range: personal, effect: {modifier: {add: +4, to: ac}}}
      fireball:
        for: level >= 5
        keywords: [spell]
        cost: {spells: 3}
        range: burst 20 ft within 150 ft
        save: magic vs magicDc
        fail: (level)d6 fire
        success: half
      lightning-bolt:
        for: level >= 7
        keywords: [spell]
        cost: {spells: 2}
        range: line 60 ft
        save: magic vs magicDc
        fail: (level - 1)d6 electricity
        success: half

  goblin:
    description: Minion. Dangerous only in numbers.
    size: small
    abilities: {dex: 13}
    hp: 5
    ac: 13
    powers:
      club: {attack: +2, hit: 1d6 bludgeoning}
      dart: {usage: 2/encounter, range: ranged 20 ft, attack: +2, hit: 1d4 piercing}
  skeleton:
    description: Minion. Undead that arrows and points barely scratch.
    keywords: [undead]
    abilities: {dex: 12}
    hp: 7
    ac: 13
    resist: {piercing: 3}
    vulnerable: {holy: 3}
    immune: [poison]
    powers:
      rusty-sword: {attack: +2, hit: 1d6+1 slashing}
  wolf:
    description: Skirmisher. Fast, and surer of its bite in a pack.
    level: 2
    abilities: {str: 13, dex: 15}
    hp: 2d8+4
    ac: 13
    speed: 50
    modifiers: {pack: {add: +2, to: attack, if: count(each ally within 5 ft of target) > 0}}
    powers:
      bite: {attack: +3, hit: 1d6+1 piercing}
  hobgoblin-archer:
    description: Archer. Outranges the party's bows.
    level: 2
    abilities: {str: 12, dex: 14}
    hp: 2d8+3
    ac: 14
    stats: {magicBonus: 1}
    powers:
      shortsword: {attack: +3, hit: 1d6+1 piercing}
      longbow: {range: ranged 100 ft, attack: +4, hit: 1d8+1 piercing}
  goblin-shaman:
    description: Controller. Curses Strength and armour, and mends its own side.
    level: 3
    size: small
    abilities: {dex: 12, wis: 15}
    hp: 3d8+4
    ac: 13
    stats: {priest: 1, magicBonus: 2}
    powers:
      staff: {attack: +1, hit: 1d4 bludgeoning}
      spite: {keywords: [spell], range: ranged 60 ft, attack: magic vs magicDc, hit: 1d6+1 unholy}
      curse:
        keywords: [spell]
        usage: 2/day
        range: burst 10 ft within 60 ft
        target: each enemy
        save: magic vs magicDc
        fail: [1d6 unholy, {modifier: {add: -2, to: [melee, missile, ac]}, until: 3 rounds}]
      mend: {keywords: [spell], usage: 1/day, range: ranged 30 ft, effect: {heal: 2d8}}
  ogre:
    description: Brute. Easy to hit, and its club kills outright.
    level: 4
    size: large
    abilities: {str: 21, dex: 8, int: 6}
    hp: 4d8+21
    ac: 14
    stats: {magicBonus: 2}
    powers:
      greatclub: {attack: +8, hit: 2d8+5 bludgeoning}
      javelin: {usage: 1/encounter, range: ranged 30 ft, attack: +2, hit: 1d8+5 piercing}
  wraith:
    description: Controller. Undead that drains Strength, and half ignores weapons.
    level: 6
    keywords: [undead]
    abilities: {dex: 16, int: 14}
    hp: 6d12
    ac: 15
    speed: 60
    stats: {magicBonus: 3}
    immune: [poison, cold]
    vulnerable: {holy: 5}
    modifiers: {bodiless: {multiply: 0.5, to: damageTaken, if: event.weapon}}
    powers:
      chill-touch:
        keywords: [spell]
        attack: magic vs magicDc
        hit: [3d6 cold, {modifier: {add: -4, to: str}}]
  hill-giant:
    description: Brute. Throws rocks until it can swing its club.
    level: 8
    size: large
    abilities: {str: 25, dex: 8, int: 6}
    hp: 8d8+60
    ac: 18
    speed: 40
    stats: {magicBonus: 4}
    powers:
      greatclub: {range: melee 10 ft, attack: +14, hit: 3d8+10 bludgeoning}
      rock: {usage: 3/encounter, range: ranged 120 ft, attack: +8, hit: 2d6+7 bludgeoning}
  red-dragon:
    description: Solo. Bites and claws in one action, between breaths.
    level: 10
    size: huge
    abilities: {str: 27, int: 14}
    hp: 10d12+150
    ac: 21
    speed: 40
    stats: {magicBonus: 6}
    immune: [fire]
    powers:
      bite: {range: melee 10 ft, attack: +16, hit: 2d8+8 piercing}
      claw: {attack: +14, hit: 2d6+4 slashing}
      rend: {effect: [{use: bite}, {use: claw, times: 2}]}
      breath: {usage: recharge 5, range: cone 40 ft, save: reflex vs 22, fail: 8d6 fire, success: half}
