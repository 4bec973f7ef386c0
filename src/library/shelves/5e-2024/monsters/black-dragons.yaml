# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  black-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 6
    keywords: [dragon]
    hp: 33
    ac: 17
    speed: 60
    initiative: +4
    abilities: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: +4, wis: +2}
    stats: {stealth: 4, perception: 4, proficiency: 2}
    immune: [acid]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +4, hit: [1d6+2 slashing, 1d4 acid]}
      acid-breath: {usage: recharge 5, range: line 15 ft, save: dex vs 11, fail: 5d8 acid, success: half}

  young-black-dragon:
    description: Dragon, challenge 7.
    challenge: 7
    level: 15
    size: large
    keywords: [dragon]
    hp: 127
    ac: 18
    speed: 80
    initiative: +5
    abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +5, wis: +3}
    stats: {stealth: 5, perception: 6, proficiency: 3}
    immune: [acid]
    traits: [blindsight, flying]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +7, hit: [2d4+4 slashing, 1d6 acid]}
      acid-breath: {usage: recharge 5, range: line 30 ft, save: dex vs 14, fail: 14d6 acid, success: half}

  adult-black-dragon:
    description: Dragon, challenge 14.
    challenge: 14
    level: 17
    size: huge
    keywords: [dragon]
    hp: 195
    ac: 19
    speed: 80
    initiative: +12
    abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 19}
    saves: {dex: +7, wis: +6}
    stats: {stealth: 7, perception: 11, proficiency: 5, spellAbility: cha, spellDc: 17, spellAttack: 9}
    immune: [acid]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-acid-arrow: {effect: [{use: rend, times: 2}, {use: acid-arrow}]}
      rend: {range: melee 10 ft, attack: +11, hit: [2d6+6 slashing, 1d8 acid]}
      acid-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 18, fail: 12d8 acid, success: half}
      cloud-of-insects:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: dex vs 17
        fail: [4d10 poison, {apply: pestered, until: end of its next turn}]
      cloud-of-insects-distracts:
        action: none
        trigger: an enemy would take damage
        requires: event.target.pestered by you and event.target.concentrating
        range: ranged 500 ft
        effect: {modifier: {disadvantage: saves.con}, until: end of event, target: event.target}
      pounce:
        action: legendary
        range: melee 10 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      frightful-presence: {action: legendary, usage: 1/round, requires: not self.concentrating, effect: {use: fear}}
    spells: {acid-arrow: {usage: at-will, slot: 3}, fear: {usage: at-will}, vitriolic-sphere: {usage: 1/day}}

  ancient-black-dragon:
    description: Dragon, challenge 21.
    challenge: 21
    level: 21
    size: gargantuan
    keywords: [dragon]
    hp: 367
    ac: 22
    speed: 80
    initiative: +16
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 22}
    saves: {dex: +9, wis: +9}
    stats: {stealth: 9, perception: 16, spellAbility: cha, spellDc: 21, spellAttack: 13}
    immune: [acid]
    traits: [blindsight, flying, legendary-resistance]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      multiattack-acid-arrow: {effect: [{use: rend, times: 2}, {use: acid-arrow}]}
      rend: {range: melee 15 ft, attack: +15, hit: [2d8+8 slashing, 2d8 acid]}
      acid-breath: {usage: recharge 5, range: line 90 ft by 10 ft, save: dex vs 22, fail: 15d8 acid, success: half}
      cloud-of-insects:
        action: legendary
        usage: 1/round
        keywords: [sight]
        range: ranged 120 ft
        save: dex vs 21
        fail: [6d10 poison, {apply: pestered, until: end of its next turn}]
      cloud-of-insects-distracts:
        action: none
        trigger: an enemy would take damage
        requires: event.target.pestered by you and event.target.concentrating
        range: ranged 500 ft
        effect: {modifier: {disadvantage: saves.con}, until: end of event, target: event.target}
      pounce:
        action: legendary
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: rend}]
      legendary-resistance: {action: none, usage: 4/day, trigger: you would fail a save, range: personal, effect: cancel}
      frightful-presence: {action: legendary, usage: 1/round, requires: not self.concentrating, effect: {use: fear}}
    spells: {acid-arrow: {usage: at-will, slot: 4}, fear: {usage: at-will}, vitriolic-sphere: {usage: 1/day, slot: 5}}
