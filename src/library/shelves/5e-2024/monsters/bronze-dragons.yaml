# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  bronze-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 6
    keywords: [dragon]
    hp: 39
    ac: 15
    speed: 60
    initiative: +2
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, wis: +2}
    stats: {stealth: 2, perception: 4, proficiency: 2}
    immune: [lightning]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +5, hit: 1d10+3 slashing}
      lightning-breath: {usage: recharge 5, range: line 40 ft, save: dex vs 12, fail: 3d10 lightning, success: half}
      repulsion-breath: {range: cone 30 ft, save: str vs 12, fail: [{push: 30 ft}, {apply: prone}]}

  young-bronze-dragon:
    description: Dragon, challenge 8.
    challenge: 8
    level: 15
    size: large
    keywords: [dragon]
    hp: 142
    ac: 17
    speed: 80
    initiative: +3
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: +3, wis: +4}
    stats: {stealth: 3, perception: 7, proficiency: 3}
    immune: [lightning]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-repulsion-breath: {effect: [{use: rend, times: 2}, {use: repulsion-breath}]}
      rend: {range: melee 10 ft, attack: +8, hit: 2d10+5 slashing}
      lightning-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 15, fail: 9d10 lightning, success: half}
      repulsion-breath: {range: cone 30 ft, save: str vs 15, fail: [{push: 40 ft}, {apply: prone}]}

  adult-bronze-dragon:
    description: Dragon, challenge 15.
    challenge: 15
    level: 17
    size: huge
    keywords: [dragon]
    hp: 212
    ac: 18
    speed: 80
    initiative: +10
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
    saves: {dex: +5, wis: +7}
    stats: {stealth: 5, perception: 12, proficiency: 5, spellAbility: cha, spellDc: 17, spellAttack: 10}
    immune: [lightning]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-repulsion-breath: {effect: [{use: rend, times: 2}, {use: repulsion-breath}]}
      multiattack-guiding-bolt: {effect: [{use: rend, times: 2}, {use: guiding-bolt}]}
      rend: {range: melee 10 ft, attack: +12, hit: [2d8+7 slashing, 1d10 lightning]}
      lightning-breath: {usage: recharge 5, range: line 90 ft, save: dex vs 19, fail: 10d10 lightning, success: half}
      repulsion-breath: {range: cone 30 ft, save: str vs 19, fail: [{push: 60 ft}, {apply: prone}]}
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      thunderclap:
        action: legendary
        range: burst 20 ft within 90 ft
        save: con vs 17
        fail: [3d6 thunder, {apply: deafened, until: end of its next turn}]
      guiding-light: {action: legendary, effect: {use: guiding-bolt}}
    spells: {guiding-bolt: {usage: at-will, slot: 2}}

  ancient-bronze-dragon:
    description: Dragon, challenge 22.
    challenge: 22
    level: 24
    size: gargantuan
    keywords: [dragon]
    hp: 444
    ac: 22
    speed: 80
    initiative: +14
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
    saves: {dex: +7, wis: +10}
    stats: {stealth: 7, perception: 17, spellAbility: cha, spellDc: 22, spellAttack: 14}
    immune: [lightning]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-repulsion-breath: {effect: [{use: rend, times: 2}, {use: repulsion-breath}]}
      multiattack-guiding-bolt: {effect: [{use: rend, times: 2}, {use: guiding-bolt}]}
      rend: {range: melee 15 ft, attack: +16, hit: [2d8+9 slashing, 2d8 lightning]}
      lightning-breath:
        usage: recharge 5
        range: line 120 ft by 10 ft
        save: dex vs 23
        fail: 15d10 lightning
        success: half
      repulsion-breath: {range: cone 30 ft, save: str vs 23, fail: [{push: 60 ft}, {apply: prone}]}
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      thunderclap:
        action: legendary
        range: burst 20 ft within 120 ft
        save: con vs 22
        fail: [3d8 thunder, {apply: deafened, until: end of its next turn}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      guiding-light: {action: legendary, effect: {use: guiding-bolt}}
    spells: {guiding-bolt: {usage: at-will, slot: 2}}
