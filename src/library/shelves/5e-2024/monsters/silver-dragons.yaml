# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  silver-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 6
    keywords: [dragon]
    hp: 45
    ac: 17
    speed: 60
    initiative: +2
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, wis: +2}
    stats: {stealth: 2, perception: 4, proficiency: 2}
    immune: [cold]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +6, hit: 1d10+4 piercing}
      cold-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 13, fail: 4d8 cold, success: half}
      paralyzing-breath:
        range: cone 15 ft
        save: con vs 13
        fail:
          apply: incapacitated
          save: con vs 13
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: paralyzed, save: con vs 13, until: [save ends, 1 minute]}

  young-silver-dragon:
    description: Dragon, challenge 9.
    challenge: 9
    level: 16
    size: large
    keywords: [dragon]
    hp: 168
    ac: 18
    speed: 80
    initiative: +4
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: +4, wis: +4}
    stats: {stealth: 4, perception: 8, proficiency: 4}
    immune: [cold]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-paralyzing-breath: {effect: [{use: rend, times: 2}, {use: paralyzing-breath}]}
      rend: {range: melee 10 ft, attack: +10, hit: 2d8+6 slashing}
      cold-breath: {usage: recharge 5, range: cone 30 ft, save: con vs 17, fail: 11d8 cold, success: half}
      paralyzing-breath:
        range: cone 30 ft
        save: con vs 17
        fail:
          apply: incapacitated
          save: con vs 17
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: paralyzed, save: con vs 17, until: [save ends, 1 minute]}

  adult-silver-dragon:
    description: Dragon, challenge 16.
    challenge: 16
    level: 16
    size: huge
    keywords: [dragon]
    hp: 216
    ac: 19
    speed: 80
    initiative: +10
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 22}
    saves: {dex: +5, wis: +6}
    stats: {stealth: 5, perception: 11, spellAbility: cha, spellDc: 19, spellAttack: 11}
    immune: [cold]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-paralyzing-breath: {effect: [{use: rend, times: 2}, {use: paralyzing-breath}]}
      multiattack-ice-knife: {effect: [{use: rend, times: 2}, {use: ice-knife}]}
      rend: {range: melee 10 ft, attack: +13, hit: [2d8+8 slashing, 1d8 cold]}
      cold-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 20, fail: 12d8 cold, success: half}
      paralyzing-breath:
        range: cone 60 ft
        save: con vs 20
        fail:
          apply: incapacitated
          save: con vs 20
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: paralyzed, save: con vs 20, until: [save ends, 1 minute]}
      cold-gale:
        action: legendary
        usage: 1/round
        range: line 60 ft by 10 ft
        save: dex vs 19
        fail: [4d6 cold, {push: 30 ft}]
        success: half
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      chill: {action: legendary, usage: 1/round, requires: not self.concentrating, effect: {use: hold-monster}}
    spells: {hold-monster: {usage: at-will}, ice-knife: {usage: at-will}, ice-storm: {usage: 1/day, slot: 5}}

  ancient-silver-dragon:
    description: Dragon, challenge 23.
    challenge: 23
    level: 24
    size: gargantuan
    keywords: [dragon]
    hp: 468
    ac: 22
    speed: 80
    initiative: +14
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 26}
    saves: {dex: +7, wis: +9}
    stats: {stealth: 7, perception: 16, spellAbility: cha, spellDc: 23, spellAttack: 15}
    immune: [cold]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-paralyzing-breath: {effect: [{use: rend, times: 2}, {use: paralyzing-breath}]}
      multiattack-ice-knife: {effect: [{use: rend, times: 2}, {use: ice-knife}]}
      rend: {range: melee 15 ft, attack: +17, hit: [2d8+10 slashing, 2d8 cold]}
      cold-breath: {usage: recharge 5, range: cone 90 ft, save: con vs 24, fail: 15d8 cold, success: half}
      paralyzing-breath:
        range: cone 90 ft
        save: con vs 24
        fail:
          apply: incapacitated
          save: con vs 24
          until: save ends
          onFailedSave:
            - {remove: incapacitated, each: self is creator}
            - {apply: paralyzed, save: con vs 24, until: [save ends, 1 minute]}
      cold-gale:
        action: legendary
        usage: 1/round
        range: line 60 ft by 10 ft
        save: dex vs 23
        fail: [4d6 cold, {push: 30 ft}]
        success: half
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      chill: {action: legendary, usage: 1/round, requires: not self.concentrating, effect: {use: hold-monster}}
    spells: {hold-monster: {usage: at-will}, ice-knife: {usage: at-will, slot: 2}, ice-storm: {usage: 1/day, slot: 7}}
