# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  adult-black-dragon:
    description: Dragon, challenge 14.
    challenge: 14
    level: 17
    size: huge
    keywords: [dragon]
    hp: 195
    ac: 19
    speed: 80
    abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
    saves: {dex: +7, con: +10, wis: +6, cha: +8}
    stats: {perception: +11, frightDc: 16}
    immune: [acid]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +11, hit: [2d10+6 piercing, 1d8 acid]}
      claw: {keywords: weapon, attack: +11, hit: 2d6+6 slashing}
      acid-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 18, fail: 12d8 acid, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +11, hit: 2d8+6 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 19
        fail: [2d6+6 bludgeoning, {apply: prone}]

  adult-blue-dragon:
    description: Dragon, challenge 16.
    challenge: 16
    level: 18
    size: huge
    keywords: [dragon]
    hp: 225
    ac: 19
    speed: 80
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
    saves: {dex: +5, con: +11, wis: +7, cha: +9}
    stats: {perception: +12, frightDc: 17}
    immune: [lightning]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +12, hit: [2d10+7 piercing, 1d10 lightning]}
      claw: {keywords: weapon, attack: +12, hit: 2d6+7 slashing}
      lightning-breath: {usage: recharge 5, range: line 90 ft, save: dex vs 19, fail: 12d10 lightning, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +12, hit: 2d8+7 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 20
        fail: [2d6+7 bludgeoning, {apply: prone}]

  adult-green-dragon:
    description: Dragon, challenge 15.
    challenge: 15
    level: 18
    size: huge
    keywords: [dragon]
    hp: 207
    ac: 19
    speed: 80
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
    saves: {dex: +6, con: +10, wis: +7, cha: +8}
    stats: {perception: +12, frightDc: 16}
    immune: [poison, poisoned]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +11, hit: [2d10+6 piercing, 2d6 poison]}
      claw: {keywords: weapon, attack: +11, hit: 2d6+6 slashing}
      poison-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 18, fail: 16d6 poison, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +11, hit: 2d8+6 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 19
        fail: [2d6+6 bludgeoning, {apply: prone}]

  ancient-black-dragon:
    description: Dragon, challenge 21.
    challenge: 21
    level: 21
    size: gargantuan
    keywords: [dragon]
    hp: 367
    ac: 22
    speed: 80
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19}
    saves: {dex: +9, con: +14, wis: +9, cha: +11}
    stats: {perception: +16, frightDc: 19}
    immune: [acid]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +15, hit: [2d10+8 piercing, 2d8 acid]}
      claw: {keywords: weapon, range: melee 10 ft, attack: +15, hit: 2d6+8 slashing}
      acid-breath: {usage: recharge 5, range: line 90 ft by 10 ft, save: dex vs 22, fail: 15d8 acid, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +15, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 23
        fail: [2d6+8 bludgeoning, {apply: prone}]

  ancient-blue-dragon:
    description: Dragon, challenge 23.
    challenge: 23
    level: 26
    size: gargantuan
    keywords: [dragon]
    hp: 481
    ac: 22
    speed: 80
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
    saves: {dex: +7, con: +15, wis: +10, cha: +12}
    stats: {perception: +17, frightDc: 20}
    immune: [lightning]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +16, hit: [2d10+9 piercing, 2d10 lightning]}
      claw: {keywords: weapon, range: melee 10 ft, attack: +16, hit: 2d6+9 slashing}
      lightning-breath:
        usage: recharge 5
        range: line 120 ft by 10 ft
        save: dex vs 23
        fail: 16d10 lightning
        success: half
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +16, hit: 2d8+9 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 24
        fail: [2d6+9 bludgeoning, {apply: prone}]

  ancient-green-dragon:
    description: Dragon, challenge 22.
    challenge: 22
    level: 22
    size: gargantuan
    keywords: [dragon]
    hp: 385
    ac: 21
    speed: 80
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
    saves: {dex: +8, con: +14, wis: +10, cha: +11}
    stats: {perception: +17, frightDc: 19}
    immune: [poison, poisoned]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +15, hit: [2d10+8 piercing, 3d6 poison]}
      claw: {keywords: weapon, range: melee 10 ft, attack: +15, hit: 4d6+8 slashing}
      poison-breath: {usage: recharge 5, range: cone 90 ft, save: con vs 22, fail: 22d6 poison, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +15, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 23
        fail: [2d6+8 bludgeoning, {apply: prone}]

  black-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 6
    keywords: [dragon]
    hp: 33
    ac: 17
    speed: 60
    abilities: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: +4, con: +3, wis: +2, cha: +3}
    stats: {perception: +4}
    immune: [acid]
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1d10+2 piercing, 1d4 acid]}
      acid-breath: {usage: recharge 5, range: line 15 ft, save: dex vs 11, fail: 5d8 acid, success: half}

  blue-dragon-wyrmling:
    description: Dragon, challenge 3.
    challenge: 3
    level: 8
    keywords: [dragon]
    hp: 52
    ac: 17
    speed: 60
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, con: +4, wis: +2, cha: +4}
    stats: {perception: +4}
    immune: [lightning]
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +5, hit: [1d10+3 piercing, 1d6 lightning]}
      lightning-breath: {usage: recharge 5, range: line 30 ft, save: dex vs 12, fail: 4d10 lightning, success: half}

  green-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 7
    keywords: [dragon]
    hp: 38
    ac: 17
    speed: 60
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: +3, con: +3, wis: +2, cha: +3}
    stats: {perception: +4}
    immune: [poison, poisoned]
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1d10+2 piercing, 1d6 poison]}
      poison-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 11, fail: 6d6 poison, success: half}

  young-black-dragon:
    description: Dragon, challenge 7.
    challenge: 7
    level: 15
    size: large
    keywords: [dragon]
    hp: 127
    ac: 18
    speed: 80
    abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +5, con: +6, wis: +3, cha: +5}
    stats: {perception: +6}
    immune: [acid]
    traits: [flying, blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: [2d10+4 piercing, 1d8 acid]}
      claw: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      acid-breath: {usage: recharge 5, range: line 30 ft, save: dex vs 14, fail: 11d8 acid, success: half}

  young-blue-dragon:
    description: Dragon, challenge 9.
    challenge: 9
    level: 16
    size: large
    keywords: [dragon]
    hp: 152
    ac: 18
    speed: 80
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: +4, con: +8, wis: +5, cha: +7}
    stats: {perception: +9}
    immune: [lightning]
    traits: [flying, blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +9, hit: [2d10+5 piercing, 1d10 lightning]}
      claw: {keywords: weapon, attack: +9, hit: 2d6+5 slashing}
      lightning-breath: {usage: recharge 5, range: line 60 ft, save: dex vs 16, fail: 10d10 lightning, success: half}

  young-green-dragon:
    description: Solo, challenge 8. Three attacks, or a cone of poison.
    challenge: 8
    level: 16
    size: large
    keywords: [dragon]
    hp: 136
    ac: 18
    speed: 80
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: +4, con: +6, wis: +4, cha: +5}
    stats: {perception: +7}
    immune: [poison, poisoned]
    traits: [flying, blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: [2d10+4 piercing, 2d6 poison]}
      claw: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      poison-breath: {usage: recharge 5, range: cone 30 ft, save: con vs 14, fail: 12d6 poison, success: half}
