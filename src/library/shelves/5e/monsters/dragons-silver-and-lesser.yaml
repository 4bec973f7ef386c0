# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  adult-silver-dragon:
    description: Dragon, challenge 16.
    challenge: 16
    level: 18
    size: huge
    keywords: [dragon]
    hp: 243
    ac: 19
    speed: 80
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
    saves: {dex: +5, con: +12, wis: +6, cha: +10}
    stats: {perception: +11, frightDc: 18}
    immune: [cold]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +13, hit: 2d10+8 piercing}
      claw: {keywords: weapon, attack: +13, hit: 2d6+8 slashing}
      cold-breath: {cost: {breath: 1}, range: cone 60 ft, save: con vs 20, fail: 13d8 cold, success: half}
      paralyzing-breath:
        cost: {breath: 1}
        range: cone 60 ft
        save: con vs 20
        fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 20}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +13, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 22
        fail: [2d6+8 bludgeoning, {apply: prone}]

  ancient-silver-dragon:
    description: Dragon, challenge 23.
    challenge: 23
    level: 25
    size: gargantuan
    keywords: [dragon]
    hp: 487
    ac: 22
    speed: 80
    abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
    saves: {dex: +7, con: +16, wis: +9, cha: +13}
    stats: {perception: +16, frightDc: 21}
    immune: [cold]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +17, hit: 2d10+10 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +17, hit: 2d6+10 slashing}
      cold-breath: {cost: {breath: 1}, range: cone 90 ft, save: con vs 24, fail: 15d8 cold, success: half}
      paralyzing-breath:
        cost: {breath: 1}
        range: cone 90 ft
        save: con vs 24
        fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 24}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +17, hit: 2d8+10 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 25
        fail: [2d6+10 bludgeoning, {apply: prone}]

  dragon-turtle:
    description: Dragon, challenge 17.
    challenge: 17
    level: 22
    size: gargantuan
    keywords: [dragon]
    hp: 341
    ac: 20
    speed: 20
    abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
    saves: {dex: +6, con: +11, wis: +7}
    resist: [fire]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      multiattack-tail: {effect: [{use: bite}, {use: tail}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +13, hit: 3d12+7 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +13, hit: 2d8+7 slashing}
      tail: {keywords: weapon, range: melee 15 ft, attack: +13, hit: [3d12+7 bludgeoning, {use: tail-save}]}
      tail-save: {save: str vs 20, fail: [{push: 10 ft}, {apply: prone}]}
      steam-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 18, fail: 15d6 fire, success: half}

  pseudodragon:
    description: Dragon, challenge 1/4.
    challenge: 1/4
    level: 2
    size: tiny
    keywords: [dragon]
    hp: 7
    ac: 13
    speed: 60
    abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
    stats: {perception: +3}
    traits: [flying, magic-resistance, blindsight, puts-to-sleep]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}
      sting: {keywords: weapon, attack: +4, hit: [1d4+2 piercing, {use: sting-save}]}
      sting-save:
        save: con vs 11
        fail:
          - {apply: poisoned, until: 1 hour}
          - {if: event.margin <= -5, apply: unconscious, until: [1 hour, it takes damage]}

  silver-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 6
    keywords: [dragon]
    hp: 45
    ac: 17
    speed: 60
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, con: +5, wis: +2, cha: +4}
    stats: {perception: +4}
    immune: [cold]
    traits: [flying, blindsight, two-breaths]
    powers:
      bite: {keywords: weapon, attack: +6, hit: 1d10+4 piercing}
      cold-breath: {cost: {breath: 1}, range: cone 15 ft, save: con vs 13, fail: 4d8 cold, success: half}
      paralyzing-breath:
        cost: {breath: 1}
        range: cone 15 ft
        save: con vs 13
        fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 13}

  wyvern:
    description: Dragon, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [dragon]
    hp: 110
    ac: 13
    speed: 80
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
    stats: {perception: +4}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: claws}, {use: stinger}]}
      multiattack-bite: {effect: [{use: bite}, {use: stinger}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: 2d6+4 piercing}
      claws: {keywords: weapon, attack: +7, hit: 2d8+4 slashing}
      stinger: {keywords: weapon, range: melee 10 ft, attack: +7, hit: [2d6+4 piercing, {use: stinger-save}]}
      stinger-save: {save: con vs 15, fail: 7d6 poison, success: half}

  young-silver-dragon:
    description: Dragon, challenge 9.
    challenge: 9
    level: 16
    size: large
    keywords: [dragon]
    hp: 168
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19}
    saves: {dex: +4, con: +9, wis: +4, cha: +8}
    stats: {perception: +8}
    immune: [cold]
    traits: [flying, blindsight, two-breaths]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +10, hit: 2d10+6 piercing}
      claw: {keywords: weapon, attack: +10, hit: 2d6+6 slashing}
      cold-breath: {cost: {breath: 1}, range: cone 30 ft, save: con vs 17, fail: 12d8 cold, success: half}
      paralyzing-breath:
        cost: {breath: 1}
        range: cone 30 ft
        save: con vs 17
        fail: {apply: paralyzed, until: [save ends, 1 minute], save: con vs 17}
