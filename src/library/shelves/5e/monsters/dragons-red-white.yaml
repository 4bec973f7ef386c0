# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  adult-red-dragon:
    description: Solo, challenge 17. Legendary actions and resistance, fear and fire.
    challenge: 17
    level: 19
    size: huge
    keywords: [dragon]
    hp: 256
    ac: 19
    speed: 80
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
    saves: {dex: +6, con: +13, wis: +7, cha: +11}
    stats: {perception: +13, frightDc: 19}
    immune: [fire]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +14, hit: [2d10+8 piercing, 2d6 fire]}
      claw: {keywords: weapon, attack: +14, hit: 2d6+8 slashing}
      fire-breath: {usage: recharge 5, range: cone 60 ft, save: dex vs 21, fail: 18d6 fire, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +14, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 22
        fail: [2d6+8 bludgeoning, {apply: prone}]

  adult-white-dragon:
    description: Dragon, challenge 13.
    challenge: 13
    level: 16
    size: huge
    keywords: [dragon]
    hp: 200
    ac: 18
    speed: 80
    abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
    saves: {dex: +5, con: +11, wis: +6, cha: +6}
    stats: {perception: +11, frightDc: 14}
    immune: [cold]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +11, hit: [2d10+6 piercing, 1d8 cold]}
      claw: {keywords: weapon, attack: +11, hit: 2d6+6 slashing}
      cold-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 19, fail: 12d8 cold, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +11, hit: 2d8+6 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 19
        fail: [2d6+6 bludgeoning, {apply: prone}]

  ancient-red-dragon:
    description: Dragon, challenge 24.
    challenge: 24
    level: 28
    size: gargantuan
    keywords: [dragon]
    hp: 546
    ac: 22
    speed: 80
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
    saves: {dex: +7, con: +16, wis: +9, cha: +13}
    stats: {perception: +16, frightDc: 21}
    immune: [fire]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +17, hit: [2d10+10 piercing, 4d6 fire]}
      claw: {keywords: weapon, range: melee 10 ft, attack: +17, hit: 2d6+10 slashing}
      fire-breath: {usage: recharge 5, range: cone 90 ft, save: dex vs 24, fail: 26d6 fire, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +17, hit: 2d8+10 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 25
        fail: [2d6+10 bludgeoning, {apply: prone}]

  ancient-white-dragon:
    description: Dragon, challenge 20.
    challenge: 20
    level: 18
    size: gargantuan
    keywords: [dragon]
    hp: 333
    ac: 20
    speed: 80
    abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14}
    saves: {dex: +6, con: +14, wis: +7, cha: +8}
    stats: {perception: +13, frightDc: 16}
    immune: [cold]
    traits: [flying, legendary-resistance, blindsight, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +14, hit: [2d10+8 piercing, 2d8 cold]}
      claw: {keywords: weapon, range: melee 10 ft, attack: +14, hit: 2d6+8 slashing}
      cold-breath: {usage: recharge 5, range: cone 90 ft, save: con vs 22, fail: 16d8 cold, success: half}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +14, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 22
        fail: [2d6+8 bludgeoning, {apply: prone}]

  red-dragon-wyrmling:
    description: Dragon, challenge 4.
    challenge: 4
    level: 10
    keywords: [dragon]
    hp: 75
    ac: 17
    speed: 60
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, con: +5, wis: +2, cha: +4}
    stats: {perception: +4}
    immune: [fire]
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +6, hit: [1d10+4 piercing, 1d6 fire]}
      fire-breath: {usage: recharge 5, range: cone 15 ft, save: dex vs 13, fail: 7d6 fire, success: half}

  white-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 5
    keywords: [dragon]
    hp: 32
    ac: 16
    speed: 60
    abilities: {str: 14, dex: 10, con: 14, int: 5, wis: 10, cha: 11}
    saves: {dex: +2, con: +4, wis: +2, cha: +2}
    stats: {perception: +4}
    immune: [cold]
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1d10+2 piercing, 1d4 cold]}
      cold-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 12, fail: 5d8 cold, success: half}

  young-red-dragon:
    description: Dragon, challenge 10.
    challenge: 10
    level: 17
    size: large
    keywords: [dragon]
    hp: 178
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: +4, con: +9, wis: +4, cha: +8}
    stats: {perception: +8}
    immune: [fire]
    traits: [flying, blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +10, hit: [2d10+6 piercing, 1d6 fire]}
      claw: {keywords: weapon, attack: +10, hit: 2d6+6 slashing}
      fire-breath: {usage: recharge 5, range: cone 30 ft, save: dex vs 17, fail: 16d6 fire, success: half}

  young-white-dragon:
    description: Dragon, challenge 6.
    challenge: 6
    level: 14
    size: large
    keywords: [dragon]
    hp: 133
    ac: 17
    speed: 80
    abilities: {str: 18, dex: 10, con: 18, int: 6, wis: 11, cha: 12}
    saves: {dex: +3, con: +7, wis: +3, cha: +4}
    stats: {perception: +6}
    immune: [cold]
    traits: [flying, blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: [2d10+4 piercing, 1d8 cold]}
      claw: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      cold-breath: {usage: recharge 5, range: cone 30 ft, save: con vs 15, fail: 10d8 cold, success: half}
