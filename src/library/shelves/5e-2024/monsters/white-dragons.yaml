# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  white-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 5
    keywords: [dragon]
    hp: 32
    ac: 16
    speed: 60
    initiative: +2
    abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
    saves: {dex: +2, wis: +2}
    stats: {stealth: 2, perception: 4, proficiency: 2}
    immune: [cold]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +4, hit: [1d8+2 slashing, 1d4 cold]}
      cold-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 12, fail: 5d8 cold, success: half}

  young-white-dragon:
    description: Dragon, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [dragon]
    hp: 123
    ac: 17
    speed: 80
    initiative: +3
    abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
    saves: {dex: +3, int: +2, wis: +3}
    stats: {stealth: 3, perception: 6, proficiency: 3}
    immune: [cold]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +7, hit: [2d4+4 slashing, 1d4 cold]}
      cold-breath: {usage: recharge 5, range: cone 30 ft, save: con vs 15, fail: 9d8 cold, success: half}

  adult-white-dragon:
    description: Dragon, challenge 13.
    challenge: 13
    level: 16
    size: huge
    keywords: [dragon]
    hp: 200
    ac: 18
    speed: 80
    initiative: +10
    abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
    saves: {dex: +5, wis: +6}
    stats: {stealth: 5, perception: 11, spellDc: 14, spellAbility: cha}
    immune: [cold]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +11, hit: [2d6+6 slashing, 1d8 cold]}
      cold-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 19, fail: 12d8 cold, success: half}
      freezing-burst:
        action: legendary
        usage: 1/round
        range: burst 30 ft within 120 ft
        save: con vs 14
        fail: [2d6 cold, {until: end of its next turn, modifier: {atMost: 0, to: speed}}]
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
    spells: {frightful-presence: {extends: fear, action: legendary, usage: 1/round, requires: not self.concentrating}}

  ancient-white-dragon:
    description: Dragon, challenge 20.
    challenge: 20
    level: 18
    size: gargantuan
    keywords: [dragon]
    hp: 333
    ac: 20
    speed: 80
    initiative: +12
    abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 18}
    saves: {dex: +6, wis: +7}
    stats: {stealth: 6, perception: 13, spellDc: 18, spellAbility: cha}
    immune: [cold]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 15 ft, attack: +14, hit: [2d8+8 slashing, 2d6 cold]}
      cold-breath: {usage: recharge 5, range: cone 90 ft, save: con vs 22, fail: 14d8 cold, success: half}
      freezing-burst:
        action: legendary
        usage: 1/round
        range: burst 30 ft within 120 ft
        save: con vs 20
        fail: [4d6 cold, {until: end of its next turn, modifier: {atMost: 0, to: speed}}]
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
    spells: {frightful-presence: {extends: fear, action: legendary, usage: 1/round, requires: not self.concentrating}}
