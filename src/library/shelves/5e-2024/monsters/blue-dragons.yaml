# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  blue-dragon-wyrmling:
    description: Dragon, challenge 3.
    challenge: 3
    level: 10
    keywords: [dragon]
    hp: 65
    ac: 17
    speed: 60
    initiative: +2
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, wis: +2}
    stats: {stealth: 2, perception: 4, proficiency: 2}
    immune: [lightning]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +5, hit: [1d10+3 slashing, 1d6 lightning]}
      lightning-breath: {usage: recharge 5, range: line 30 ft, save: dex vs 12, fail: 6d6 lightning, success: half}

  young-blue-dragon:
    description: Dragon, challenge 9.
    challenge: 9
    level: 16
    size: large
    keywords: [dragon]
    hp: 152
    ac: 18
    speed: 80
    initiative: +4
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: +4, wis: +5}
    stats: {stealth: 4, perception: 9, proficiency: 4}
    immune: [lightning]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +9, hit: [2d6+5 slashing, 1d10 lightning]}
      lightning-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 16, fail: 10d10 lightning, success: half}

  adult-blue-dragon:
    description: Dragon, challenge 16.
    challenge: 16
    level: 17
    size: huge
    keywords: [dragon]
    hp: 212
    ac: 19
    speed: 80
    initiative: +10
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
    saves: {dex: +5, wis: +7}
    stats: {stealth: 5, perception: 12, proficiency: 5, spellAbility: cha, spellDc: 18}
    immune: [lightning]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-shatter: {effect: [{use: rend, times: 2}, {use: shatter}]}
      rend: {range: melee 10 ft, attack: +12, hit: [2d8+7 slashing, 1d10 lightning]}
      lightning-breath: {usage: recharge 5, range: line 90 ft, save: dex vs 19, fail: 11d10 lightning, success: half}
      tail-swipe: {action: legendary, effect: {use: rend}}
      cloaked-flight:
        action: legendary
        usage: 1/round
        requires: not self.concentrating
        range: personal
        effect: {use: invisibility}
      sonic-boom: {action: legendary, usage: 1/round, effect: {use: shatter}}
    spells: {invisibility: {usage: at-will}, shatter: {usage: at-will}}

  ancient-blue-dragon:
    description: Dragon, challenge 23.
    challenge: 23
    level: 26
    size: gargantuan
    keywords: [dragon]
    hp: 481
    ac: 22
    speed: 80
    initiative: +14
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
    saves: {dex: +7, wis: +10}
    stats: {stealth: 7, perception: 17, proficiency: 7, spellAbility: cha, spellDc: 22}
    immune: [lightning]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-shatter: {effect: [{use: rend, times: 2}, {use: shatter}]}
      rend: {range: melee 15 ft, attack: +16, hit: [2d8+9 slashing, 2d10 lightning]}
      lightning-breath:
        usage: recharge 5
        range: line 120 ft by 10 ft
        save: dex vs 23
        fail: 16d10 lightning
        success: half
      tail-swipe: {action: legendary, effect: {use: rend}}
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      cloaked-flight:
        action: legendary
        usage: 1/round
        requires: not self.concentrating
        range: personal
        effect: {use: invisibility}
      sonic-boom: {action: legendary, usage: 1/round, effect: {use: shatter}}
    spells: {invisibility: {usage: at-will}, shatter: {usage: at-will, slot: 3}}
