# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  red-dragon-wyrmling:
    description: Dragon, challenge 4.
    challenge: 4
    level: 10
    keywords: [dragon]
    hp: 75
    ac: 17
    speed: 60
    initiative: +2
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, wis: +2}
    stats: {stealth: 2, perception: 4, proficiency: 2}
    immune: [fire]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +6, hit: [1d10+4 slashing, 1d6 fire]}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 13, fail: 7d6 fire, success: half}

  young-red-dragon:
    description: Dragon, challenge 10.
    challenge: 10
    level: 17
    size: large
    keywords: [dragon]
    hp: 178
    ac: 18
    speed: 80
    initiative: +4
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: +4, wis: +4}
    stats: {stealth: 4, perception: 8, proficiency: 4}
    immune: [fire]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +10, hit: [2d6+6 slashing, 1d6 fire]}
      fire-breath: {usage: recharge 5, range: cone 30 ft, save: dex vs 17, fail: 16d6 fire, success: half}

  adult-red-dragon:
    description: Solo, challenge 17.
    challenge: 17
    level: 19
    size: huge
    keywords: [dragon]
    hp: 256
    ac: 19
    speed: 80
    initiative: +12
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 23}
    saves: {dex: +6, wis: +7}
    stats: {stealth: 6, perception: 13, spellAbility: cha, spellDc: 20, spellAttack: 12}
    immune: [fire]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-scorching-ray: {effect: [{use: rend, times: 2}, {use: scorching-ray}]}
      rend: {range: melee 10 ft, attack: +14, hit: [1d10+8 slashing, 2d4 fire]}
      fire-breath: {usage: recharge 5, range: cone 60 ft, save: dex vs 21, fail: 17d6 fire, success: half}
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      commanding-presence: {action: legendary, usage: 1/round, effect: {use: command}}
      fiery-rays: {action: legendary, usage: 1/round, effect: {use: scorching-ray}}
    spells: {command: {usage: at-will, slot: 2}, scorching-ray: {usage: at-will}, fireball: {usage: 1/day}}

  ancient-red-dragon:
    description: Dragon, challenge 24.
    challenge: 24
    level: 26
    size: gargantuan
    keywords: [dragon]
    hp: 507
    ac: 22
    speed: 80
    initiative: +14
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 27}
    saves: {dex: 7, wis: 9}
    stats: {stealth: 7, perception: 16, proficiency: 7, spellAbility: cha, spellDc: 23, spellAttack: 15}
    immune: [fire]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-scorching-ray: {effect: [{use: rend, times: 2}, {use: scorching-ray}]}
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      rend: {range: melee 15 ft, attack: +17, hit: [2d8+10 slashing, 3d6 fire]}
      fire-breath: {usage: recharge 5, range: cone 90 ft, save: dex vs 24, fail: 26d6 fire, success: half}
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      commanding-presence: {action: legendary, usage: 1/round, effect: {use: command}}
      fiery-rays: {action: legendary, usage: 1/round, effect: {use: scorching-ray}}
    spells:
      command: {usage: at-will, slot: 2}
      scorching-ray: {usage: at-will, slot: 3}
      fireball: {usage: 1/day, slot: 6}
