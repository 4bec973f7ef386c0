# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  adult-brass-dragon:
    description: Dragon, challenge 13.
    challenge: 13
    level: 15
    size: huge
    keywords: [dragon]
    hp: 172
    ac: 18
    speed: 80
    abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
    saves: {dex: +5, con: +10, wis: +6, cha: +8}
    stats: {perception: +11, frightDc: 16}
    immune: [fire]
    traits: [flying, legendary-resistance, blindsight, puts-to-sleep, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +11, hit: 2d10+6 piercing}
      claw: {keywords: weapon, attack: +11, hit: 2d6+6 slashing}
      fire-breath: {cost: {breath: 1}, range: line 60 ft, save: dex vs 18, fail: 13d6 fire, success: half}
      sleep-breath:
        cost: {breath: 1}
        range: cone 60 ft
        save: con vs 18
        fail: {apply: unconscious, until: [10 minutes, it takes damage]}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +11, hit: 2d8+6 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 19
        fail: [2d6+6 bludgeoning, {apply: prone}]

  adult-bronze-dragon:
    description: Dragon, challenge 15.
    challenge: 15
    level: 17
    size: huge
    keywords: [dragon]
    hp: 212
    ac: 19
    speed: 80
    abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
    saves: {dex: +5, con: +11, wis: +7, cha: +9}
    stats: {perception: +12, frightDc: 17}
    immune: [lightning]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +12, hit: 2d10+7 piercing}
      claw: {keywords: weapon, attack: +12, hit: 2d6+7 slashing}
      lightning-breath: {cost: {breath: 1}, range: line 90 ft, save: dex vs 19, fail: 12d10 lightning, success: half}
      repulsion-breath: {cost: {breath: 1}, range: cone 30 ft, save: str vs 19, fail: {push: 60 ft}}
      tail: {action: legendary, keywords: weapon, range: melee 15 ft, attack: +12, hit: 2d8+7 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 10 ft
        requires: not self.aloft
        save: dex vs 20
        fail: [2d6+7 bludgeoning, {apply: prone}]

  ancient-brass-dragon:
    description: Dragon, challenge 20.
    challenge: 20
    level: 17
    size: gargantuan
    keywords: [dragon]
    hp: 297
    ac: 20
    speed: 80
    abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19}
    saves: {dex: +6, con: +13, wis: +8, cha: +10}
    stats: {perception: +14, frightDc: 18}
    immune: [fire]
    traits: [flying, legendary-resistance, blindsight, puts-to-sleep, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +14, hit: 2d10+8 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +14, hit: 2d6+8 slashing}
      fire-breath: {cost: {breath: 1}, range: line 90 ft by 10 ft, save: dex vs 21, fail: 16d6 fire, success: half}
      sleep-breath:
        cost: {breath: 1}
        range: cone 90 ft
        save: con vs 21
        fail: {apply: unconscious, until: [10 minutes, it takes damage]}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +14, hit: 2d8+8 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 22
        fail: [2d6+8 bludgeoning, {apply: prone}]

  ancient-bronze-dragon:
    description: Dragon, challenge 22.
    challenge: 22
    level: 24
    size: gargantuan
    keywords: [dragon]
    hp: 444
    ac: 22
    speed: 80
    abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
    saves: {dex: +7, con: +15, wis: +10, cha: +12}
    stats: {perception: +17, frightDc: 20}
    immune: [lightning]
    traits: [flying, legendary-resistance, blindsight, two-breaths, frightful-presence]
    powers:
      multiattack: {effect: [{use: frightful-presence}, {use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 15 ft, attack: +16, hit: 2d10+9 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +16, hit: 2d6+9 slashing}
      lightning-breath:
        cost: {breath: 1}
        range: line 120 ft by 10 ft
        save: dex vs 23
        fail: 16d10 lightning
        success: half
      repulsion-breath: {cost: {breath: 1}, range: cone 30 ft, save: str vs 23, fail: {push: 60 ft}}
      tail: {action: legendary, keywords: weapon, range: melee 20 ft, attack: +16, hit: 2d8+9 bludgeoning}
      wing-attack:
        action: legendary 2
        range: close burst 15 ft
        requires: not self.aloft
        save: dex vs 24
        fail: [2d6+9 bludgeoning, {apply: prone}]

  brass-dragon-wyrmling:
    description: Dragon, challenge 1.
    challenge: 1
    level: 3
    keywords: [dragon]
    hp: 16
    ac: 16
    speed: 60
    abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
    saves: {dex: +2, con: +3, wis: +2, cha: +3}
    stats: {perception: +4}
    immune: [fire]
    traits: [flying, blindsight, puts-to-sleep, two-breaths]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d10+2 piercing}
      fire-breath: {cost: {breath: 1}, range: line 20 ft, save: dex vs 11, fail: 4d6 fire, success: half}
      sleep-breath:
        cost: {breath: 1}
        range: cone 15 ft
        save: con vs 11
        fail: {apply: unconscious, until: [1 minute, it takes damage]}

  bronze-dragon-wyrmling:
    description: Dragon, challenge 2.
    challenge: 2
    level: 5
    keywords: [dragon]
    hp: 32
    ac: 17
    speed: 60
    abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
    saves: {dex: +2, con: +4, wis: +2, cha: +4}
    stats: {perception: +4}
    immune: [lightning]
    traits: [flying, blindsight, two-breaths]
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d10+3 piercing}
      lightning-breath: {cost: {breath: 1}, range: line 40 ft, save: dex vs 12, fail: 3d10 lightning, success: half}
      repulsion-breath: {cost: {breath: 1}, range: cone 30 ft, save: str vs 12, fail: {push: 30 ft}}

  young-brass-dragon:
    description: Dragon, challenge 6.
    challenge: 6
    level: 13
    size: large
    keywords: [dragon]
    hp: 110
    ac: 17
    speed: 80
    abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
    saves: {dex: +3, con: +6, wis: +3, cha: +5}
    stats: {perception: +6}
    immune: [fire]
    traits: [flying, blindsight, puts-to-sleep, two-breaths]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +7, hit: 2d10+4 piercing}
      claw: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      fire-breath: {cost: {breath: 1}, range: line 40 ft, save: dex vs 14, fail: 12d6 fire, success: half}
      sleep-breath:
        cost: {breath: 1}
        range: cone 30 ft
        save: con vs 14
        fail: {apply: unconscious, until: [5 minutes, it takes damage]}

  young-bronze-dragon:
    description: Dragon, challenge 8.
    challenge: 8
    level: 15
    size: large
    keywords: [dragon]
    hp: 142
    ac: 18
    speed: 80
    abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
    saves: {dex: +3, con: +7, wis: +4, cha: +6}
    stats: {perception: +7}
    immune: [lightning]
    traits: [flying, blindsight, two-breaths]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {keywords: weapon, range: melee 10 ft, attack: +8, hit: 2d10+5 piercing}
      claw: {keywords: weapon, attack: +8, hit: 2d6+5 slashing}
      lightning-breath: {cost: {breath: 1}, range: line 60 ft, save: dex vs 15, fail: 10d10 lightning, success: half}
      repulsion-breath: {cost: {breath: 1}, range: cone 30 ft, save: str vs 15, fail: {push: 40 ft}}
