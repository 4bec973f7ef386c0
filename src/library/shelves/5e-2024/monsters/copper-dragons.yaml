# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  copper-dragon-wyrmling:
    description: Dragon, challenge 1.
    challenge: 1
    level: 4
    keywords: [dragon]
    hp: 22
    ac: 16
    speed: 60
    initiative: +3
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: +3, wis: +2}
    stats: {stealth: 3, perception: 4}
    immune: [acid]
    traits: [blindsight, flying]
    powers:
      rend: {attack: +4, hit: 1d10+2 slashing}
      acid-breath: {usage: recharge 5, range: line 20 ft, save: dex vs 11, fail: 4d8 acid, success: half}
      slowing-breath:
        range: cone 15 ft
        save: con vs 11
        fail: {apply: numbed, until: end of its next turn, modifier: {multiply: 0.5, to: speed}}

  young-copper-dragon:
    description: Dragon, challenge 7.
    challenge: 7
    level: 14
    size: large
    keywords: [dragon]
    hp: 119
    ac: 17
    speed: 80
    initiative: +4
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: +4, wis: +4}
    stats: {stealth: 4, perception: 7, proficiency: 3}
    immune: [acid]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-slowing-breath: {effect: [{use: rend, times: 2}, {use: slowing-breath}]}
      rend: {range: melee 10 ft, attack: +7, hit: 2d10+4 slashing}
      acid-breath: {usage: recharge 5, range: line 40 ft, save: dex vs 14, fail: 9d8 acid, success: half}
      slowing-breath:
        range: cone 30 ft
        save: con vs 14
        fail: {apply: numbed, until: end of its next turn, modifier: {multiply: 0.5, to: speed}}

  adult-copper-dragon:
    description: Dragon, challenge 14.
    challenge: 14
    level: 16
    size: huge
    keywords: [dragon]
    hp: 184
    ac: 18
    speed: 80
    initiative: +11
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
    saves: {dex: +6, wis: +7}
    stats: {stealth: 6, perception: 12, spellAbility: cha, spellDc: 17}
    immune: [acid]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-slowing-breath: {effect: [{use: rend, times: 2}, {use: slowing-breath}]}
      multiattack-mind-spike: {effect: [{use: rend, times: 2}, {use: mind-spike}]}
      rend: {range: melee 10 ft, attack: +11, hit: [2d10+6 slashing, 1d8 acid]}
      acid-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 18, fail: 12d8 acid, success: half}
      slowing-breath:
        range: cone 60 ft
        save: con vs 18
        fail: {apply: numbed, until: end of its next turn, modifier: {multiply: 0.5, to: speed}}
      giggling-magic:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 90 ft
        save: cha vs 17
        fail: [7d6 psychic, {until: end of its next turn, modifier: {add: -1d6, to: [attack, checks]}}]
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      mind-jolt: {action: legendary, usage: 1/round, effect: {use: mind-spike}}
    spells: {mind-spike: {usage: at-will, slot: 4}, greater-restoration: {usage: 1/day}}

  ancient-copper-dragon:
    description: Dragon, challenge 21.
    challenge: 21
    level: 21
    size: gargantuan
    keywords: [dragon]
    hp: 367
    ac: 21
    speed: 80
    initiative: +15
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
    saves: {dex: +8, wis: +10}
    stats: {stealth: 8, perception: 17, spellAbility: cha, spellDc: 21}
    immune: [acid]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-slowing-breath: {effect: [{use: rend, times: 2}, {use: slowing-breath}]}
      multiattack-mind-spike: {effect: [{use: rend, times: 2}, {use: mind-spike}]}
      rend: {range: melee 15 ft, attack: +15, hit: [2d10+8 slashing, 2d8 acid]}
      acid-breath: {usage: recharge 5, range: line 90 ft by 10 ft, save: dex vs 22, fail: 14d8 acid, success: half}
      slowing-breath:
        range: cone 90 ft
        save: con vs 22
        fail: {apply: numbed, until: end of its next turn, modifier: {multiply: 0.5, to: speed}}
      giggling-magic:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: cha vs 21
        fail: [9d6 psychic, {until: end of its next turn, modifier: {add: -1d8, to: [attack, checks]}}]
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      mind-jolt: {action: legendary, usage: 1/round, effect: {use: mind-spike}}
    spells: {mind-spike: {usage: at-will, slot: 5}, greater-restoration: {usage: 1/day}}
