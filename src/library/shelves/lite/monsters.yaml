# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The text leaves these out, so they are critlab's own, on the scale of the System Reference Document 3.5.

creatures:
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
