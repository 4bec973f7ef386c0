# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  brass-dragon-wyrmling:
    description: Dragon, challenge 1.
    challenge: 1
    level: 4
    keywords: [dragon]
    hp: 22
    ac: 15
    speed: 60
    initiative: +2
    abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: +2, wis: +2}
    stats: {stealth: 2, perception: 4}
    immune: [fire]
    traits: [blindsight, flying, puts-to-sleep]
    powers:
      rend: {attack: +4, hit: 1d10+2 slashing}
      fire-breath: {usage: recharge 5, range: line 20 ft, save: dex vs 11, fail: 4d6 fire, success: half}
      sleep-breath:
        range: cone 15 ft
        save: con vs 11
        fail:
          apply: incapacitated
          save: con vs 11
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: unconscious, until: [1 minute, it takes damage]}

  young-brass-dragon:
    description: Dragon, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [dragon]
    hp: 110
    ac: 17
    speed: 80
    initiative: +3
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +3, wis: +3}
    stats: {stealth: 3, perception: 6, proficiency: 3}
    immune: [fire]
    traits: [blindsight, flying, puts-to-sleep]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-sleep-breath: {effect: [{use: rend}, {use: sleep-breath}]}
      rend: {range: melee 10 ft, attack: +7, hit: 2d10+4 slashing}
      fire-breath: {usage: recharge 5, range: line 40 ft, save: dex vs 14, fail: 11d6 fire, success: half}
      sleep-breath:
        range: cone 30 ft
        save: con vs 14
        fail:
          apply: incapacitated
          save: con vs 14
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: unconscious, until: [1 minute, it takes damage]}

  adult-brass-dragon:
    description: Dragon, challenge 13.
    challenge: 13
    level: 15
    size: huge
    keywords: [dragon]
    hp: 172
    ac: 18
    speed: 80
    initiative: +10
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
    saves: {dex: +5, wis: +6}
    stats: {stealth: 5, perception: 11, spellAbility: cha, spellDc: 16, spellAttack: 8}
    immune: [fire]
    traits: [blindsight, flying, legendary-resistance, puts-to-sleep]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-sleep-breath: {effect: [{use: rend, times: 2}, {use: sleep-breath}]}
      multiattack-scorching-ray: {effect: [{use: rend, times: 2}, {use: scorching-ray}]}
      rend: {range: melee 10 ft, attack: +11, hit: [2d10+6 slashing, 1d8 fire]}
      fire-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 18, fail: 10d8 fire, success: half}
      sleep-breath:
        range: cone 60 ft
        save: con vs 18
        fail:
          apply: incapacitated
          save: con vs 18
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: unconscious, until: [10 minutes, it takes damage]}
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      scorching-sands:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: dex vs 16
        fail: [6d8 fire, {until: end of its next turn, modifier: {multiply: 0.5, to: speed}}]
      blazing-light: {action: legendary, effect: {use: scorching-ray}}
    spells: {scorching-ray: {usage: at-will}}

  ancient-brass-dragon:
    description: Dragon, challenge 20.
    challenge: 20
    level: 19
    size: gargantuan
    keywords: [dragon]
    hp: 332
    ac: 20
    speed: 80
    initiative: +12
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 22}
    saves: {dex: +6, wis: +8}
    stats: {stealth: 6, perception: 14, spellAbility: cha, spellDc: 20, spellAttack: 12}
    immune: [fire]
    traits: [blindsight, flying, legendary-resistance, puts-to-sleep]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-sleep-breath: {effect: [{use: rend, times: 2}, {use: sleep-breath}]}
      multiattack-scorching-ray: {effect: [{use: rend, times: 2}, {use: scorching-ray}]}
      rend: {range: melee 15 ft, attack: +14, hit: [2d10+8 slashing, 2d6 fire]}
      fire-breath: {usage: recharge 5, range: line 90 ft, save: dex vs 21, fail: 13d8 fire, success: half}
      sleep-breath:
        range: cone 90 ft
        save: con vs 21
        fail:
          apply: incapacitated
          save: con vs 21
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: unconscious, until: [10 minutes, it takes damage]}
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      scorching-sands:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: dex vs 20
        fail: [8d8 fire, {until: end of its next turn, modifier: {multiply: 0.5, to: speed}}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      blazing-light: {action: legendary, effect: {use: scorching-ray}}
    spells: {scorching-ray: {usage: at-will, slot: 3}}
