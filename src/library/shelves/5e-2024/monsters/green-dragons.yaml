# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  green-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 7
    keywords: [dragon]
    hp: 38
    ac: 17
    speed: 60
    initiative: +3
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: +3, wis: +2}
    stats: {stealth: 3, perception: 4, proficiency: 2}
    immune: [poison, poisoned]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +4, hit: [1d10+2 slashing, 1d6 poison]}
      poison-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 11, fail: 6d6 poison, success: half}

  young-green-dragon:
    description: Solo, challenge 8.
    challenge: 8
    level: 16
    size: large
    keywords: [dragon]
    hp: 136
    ac: 18
    speed: 80
    initiative: +4
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: +4, wis: +4}
    stats: {stealth: 4, perception: 7, proficiency: 3}
    immune: [poison, poisoned]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +7, hit: [2d6+4 slashing, 2d6 poison]}
      poison-breath: {usage: recharge 5, range: cone 30 ft, save: con vs 14, fail: 12d6 poison, success: half}

  adult-green-dragon:
    description: Dragon, challenge 15.
    challenge: 15
    level: 18
    size: huge
    keywords: [dragon]
    hp: 207
    ac: 19
    speed: 80
    initiative: +11
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
    saves: {dex: +6, wis: +7}
    stats: {stealth: 6, perception: 12, proficiency: 5, spellAbility: cha, spellDc: 17}
    immune: [poison, poisoned]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-mind-spike: {effect: [{use: rend, times: 2}, {use: mind-spike}]}
      rend: {range: melee 10 ft, attack: +11, hit: [2d8+6 slashing, 2d6 poison]}
      poison-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 18, fail: 16d6 poison, success: half}
      noxious-miasma:
        action: legendary
        usage: 1/round
        range: burst 20 ft within 90 ft
        save: con vs 17
        fail: [2d6 poison, {modifier: {add: -2, to: ac}, until: end of its next turn}]
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      mind-invasion: {action: legendary, effect: {use: mind-spike}}
    spells: {mind-spike: {usage: at-will, slot: 3}}

  ancient-green-dragon:
    description: Dragon, challenge 22.
    challenge: 22
    level: 23
    size: gargantuan
    keywords: [dragon]
    hp: 402
    ac: 21
    speed: 80
    initiative: +15
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
    saves: {dex: +8, wis: +10}
    stats: {stealth: 8, perception: 17, spellAbility: cha, spellDc: 21}
    immune: [poison, poisoned]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-mind-spike: {effect: [{use: rend, times: 2}, {use: mind-spike}]}
      rend: {range: melee 15 ft, attack: +15, hit: [2d8+8 slashing, 3d6 poison]}
      poison-breath: {usage: recharge 5, range: cone 90 ft, save: con vs 22, fail: 22d6 poison, success: half}
      noxious-miasma:
        action: legendary
        usage: 1/round
        range: burst 30 ft within 90 ft
        save: con vs 21
        fail: [5d6 poison, {modifier: {add: -2, to: ac}, until: end of its next turn}]
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      mind-invasion: {action: legendary, effect: {use: mind-spike}}
    spells:
      modify-memory: {usage: 1/day}
      mind-spike: {usage: at-will, slot: 5}
