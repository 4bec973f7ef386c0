# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  dragon-turtle:
    description: Dragon, challenge 17.
    challenge: 17
    level: 23
    size: gargantuan
    keywords: [dragon]
    hp: 356
    ac: 20
    speed: 20
    initiative: +6
    abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
    saves: {con: +11, wis: +7}
    stats: {proficiency: 6}
    resist: [fire]
    powers:
      multiattack: {effect: {use: bite, times: 3}}
      multiattack-tail: {effect: [{use: tail}, {use: bite, times: 2}]}
      bite: {range: melee 15 ft, attack: +13, hit: [3d10+7 piercing, 2d6 fire]}
      tail: {range: melee 15 ft, attack: +13, hit: [2d10+7 bludgeoning, {if: target.size <= huge, apply: prone}]}
      steam-breath: {usage: recharge 5, range: cone 60 ft, save: con vs 19, fail: 16d6 fire, success: half}

  half-dragon:
    description: Dragon, challenge 5. Its draconic origin is fire.
    challenge: 5
    level: 14
    keywords: [dragon]
    hp: 105
    ac: 18
    speed: 40
    initiative: +5
    abilities: {str: 19, dex: 14, con: 16, int: 10, wis: 15, cha: 14}
    saves: {dex: +5, wis: +5}
    stats: {athletics: 7, stealth: 5, perception: 5, proficiency: 3}
    resist: [fire]
    traits: [blindsight, leap]
    powers:
      multiattack: {effect: {use: claw, times: 2}}
      claw: {range: melee 10 ft, attack: +7, hit: [1d4+4 slashing, 2d6 fire]}
      dragons-breath: {usage: recharge 5, range: cone 30 ft, save: dex vs 14, fail: 8d6 fire, success: half}

  kobold-warrior:
    description: Dragon, challenge 1/8.
    challenge: 1/8
    level: 3
    size: small
    keywords: [dragon]
    hp: 7
    ac: 14
    initiative: +2
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    traits: [pack-tactics]
    powers:
      dagger: {attack: +4, hit: 1d4+2 piercing}
      dagger-ranged: {range: ranged 20/60 ft, attack: +4, hit: 1d4+2 piercing}

  pseudodragon:
    description: Dragon, challenge 1/4.
    challenge: 1/4
    level: 3
    size: tiny
    keywords: [dragon]
    hp: 10
    ac: 14
    speed: 60
    initiative: +2
    abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
    stats: {stealth: 4, perception: 5}
    traits: [blindsight, flying, magic-resistance, puts-to-sleep]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +4, hit: 1d4+2 piercing}
      sting:
        keywords: [sight]
        save: con vs 12
        fail:
          - 2d4 poison
          - {apply: poisoned, until: 60 minutes, onEnd: {remove: unconscious, each: self is creator}}
          - {if: target.poisoned by you and event.margin <= -5, apply: unconscious, until: [it takes damage, 60 minutes]}

  wyvern:
    description: Dragon, challenge 6.
    challenge: 6
    level: 15
    size: large
    keywords: [dragon]
    hp: 127
    ac: 14
    speed: 80
    initiative: +0
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
    stats: {perception: 4, proficiency: 3}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: bite}, {use: sting}]}
      bite: {attack: +7, hit: 2d8+4 piercing}
      sting:
        range: melee 10 ft
        attack: +7
        hit: [2d6+4 piercing, 7d6 poison, {apply: poisoned, until: start of your next turn}]
