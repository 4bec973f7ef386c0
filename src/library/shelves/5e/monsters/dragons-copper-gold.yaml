# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  adult-copper-dragon:
    description: Dragon, challenge 14.
    challenge: 14
    level: 16
    size: huge
    keywords: [dragon]
    hp: 184
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
    saves: {dex: +6, con: +10, wis: +7, cha: +8}
    stats: {perception: +12, frightDc: 16}
    immune: [acid]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +11, hit: 2d10+6 piercing}
      claw: {keywords: weapon, attack: +11, hit: 2d6+6 slashing}
      acid-breath: {cost: {breath: 1}, range: line 60 ft, save: dex vs 18, fail: 12d8 acid, success: half}
      slowing-breath:
        cost: {breath: 1}
        range: cone 60 ft
        save: con vs 18
        fail: {apply: sluggish, until: [save ends, 1 minute], save: con vs 18}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +11, hit: 2d8+6 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 19
        fail: [2d6+6 bludgeoning, {apply: prone}]

  adult-gold-dragon:
    description: Dragon, challenge 17.
    challenge: 17
    level: 19
    size: huge
    keywords: [dragon]
    hp: 256
    ac: 19
    speed: 80
    abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
    saves: {dex: +8, con: +13, wis: +8, cha: +13}
    stats: {perception: +14, frightDc: 21}
    immune: [fire]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +14, hit: 2d10+8 piercing}
      claw: {keywords: weapon, attack: +14, hit: 2d6+8 slashing}
      fire-breath: {cost: {breath: 1}, range: cone 60 ft, save: dex vs 21, fail: 12d10 fire, success: half}
      weakening-breath:
        cost: {breath: 1}
        range: cone 60 ft
        save: str vs 21
        fail: {apply: strength-sapped, until: [save ends, 1 minute], save: str vs 21}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +14, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 22
        fail: [2d6+8 bludgeoning, {apply: prone}]

  ancient-copper-dragon:
    description: Dragon, challenge 21.
    challenge: 21
    level: 20
    size: gargantuan
    keywords: [dragon]
    hp: 350
    ac: 21
    speed: 80
    abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
    saves: {dex: +8, con: +14, wis: +10, cha: +11}
    stats: {perception: +17, frightDc: 19}
    immune: [acid]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +15, hit: 2d10+8 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +15, hit: 2d6+8 slashing}
      acid-breath: {cost: {breath: 1}, range: line 90 ft by 10 ft, save: dex vs 22, fail: 14d8 acid, success: half}
      slowing-breath:
        cost: {breath: 1}
        range: cone 90 ft
        save: con vs 22
        fail: {apply: sluggish, until: [save ends, 1 minute], save: con vs 22}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +15, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 23
        fail: [2d6+8 bludgeoning, {apply: prone}]

  ancient-gold-dragon:
    description: Dragon, challenge 24.
    challenge: 24
    level: 28
    size: gargantuan
    keywords: [dragon]
    hp: 546
    ac: 22
    speed: 80
    abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
    saves: {dex: +9, con: +16, wis: +10, cha: +16}
    stats: {perception: +17, frightDc: 24}
    immune: [fire]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +17, hit: 2d10+10 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +17, hit: 2d6+10 slashing}
      fire-breath: {cost: {breath: 1}, range: cone 90 ft, save: dex vs 24, fail: 13d10 fire, success: half}
      weakening-breath:
        cost: {breath: 1}
        range: cone 90 ft
        save: str vs 24
        fail: {apply: strength-sapped, until: [save ends, 1 minute], save: str vs 24}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +17, hit: 2d8+10 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 25
        fail: [2d6+10 bludgeoning, {apply: prone}]

  copper-dragon-wyrmling:
    description: Dragon, challenge 1.
    challenge: 1
    level: 4
    keywords: [dragon]
    hp: 22
    ac: 16
    speed: 60
    abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
    saves: {dex: +3, con: +3, wis: +2, cha: +3}
    stats: {perception: +4}
    immune: [acid]
    traits: [flying, blindsight, two-breaths]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d10+2 piercing}
      acid-breath: {cost: {breath: 1}, range: line 20 ft, save: dex vs 11, fail: 4d8 acid, success: half}
      slowing-breath:
        cost: {breath: 1}
        range: cone 15 ft
        save: con vs 11
        fail: {apply: sluggish, until: [save ends, 1 minute], save: con vs 11}

  gold-dragon-wyrmling:
    description: Dragon, challenge 3.
    challenge: 3
    level: 8
    keywords: [dragon]
    hp: 60
    ac: 17
    speed: 60
    abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
    saves: {dex: +4, con: +5, wis: +2, cha: +5}
    stats: {perception: +4}
    immune: [fire]
    traits: [flying, blindsight, two-breaths]
    powers:
      bite: {keywords: weapon, attack: +6, hit: 1d10+4 piercing}
      fire-breath: {cost: {breath: 1}, range: cone 15 ft, save: dex vs 13, fail: 4d10 fire, success: half}
      weakening-breath:
        cost: {breath: 1}
        range: cone 15 ft
        save: str vs 13
        fail: {apply: strength-sapped, until: [save ends, 1 minute], save: str vs 13}

  young-copper-dragon:
    description: Dragon, challenge 7.
    challenge: 7
    level: 14
    size: large
    keywords: [dragon]
    hp: 119
    ac: 17
    speed: 80
    abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
    saves: {dex: +4, con: +6, wis: +4, cha: +5}
    stats: {perception: +7}
    immune: [acid]
    traits: [flying, blindsight, two-breaths]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: 2d10+4 piercing}
      claw: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      acid-breath: {cost: {breath: 1}, range: line 40 ft, save: dex vs 14, fail: 9d8 acid, success: half}
      slowing-breath:
        cost: {breath: 1}
        range: cone 30 ft
        save: con vs 14
        fail: {apply: sluggish, until: [save ends, 1 minute], save: con vs 14}

  young-gold-dragon:
    description: Dragon, challenge 10.
    challenge: 10
    level: 17
    size: large
    keywords: [dragon]
    hp: 178
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
    saves: {dex: +6, con: +9, wis: +5, cha: +9}
    stats: {perception: +9}
    immune: [fire]
    traits: [flying, blindsight, two-breaths]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +10, hit: 2d10+6 piercing}
      claw: {keywords: weapon, attack: +10, hit: 2d6+6 slashing}
      fire-breath: {cost: {breath: 1}, range: cone 30 ft, save: dex vs 17, fail: 10d10 fire, success: half}
      weakening-breath:
        cost: {breath: 1}
        range: cone 30 ft
        save: str vs 17
        fail: {apply: strength-sapped, until: [save ends, 1 minute], save: str vs 17}
