# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  frog:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 20
    initiative: +1
    abilities: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
    stats: {stealth: 3, perception: 1}
    powers: {bite: {attack: +3, hit: 1 piercing}}

  goat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 4
    ac: 10
    speed: 40
    initiative: +0
    abilities: {str: 11, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
    saves: {str: +2}
    stats: {perception: 2}
    powers:
      ram:
        attack: +2
        hit: [{damage: 1 bludgeoning, if: not (self.moved >= 20)}, {damage: 1d4 bludgeoning, if: self.moved >= 20}]

  hawk:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 13
    speed: 60
    initiative: +3
    abilities: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
    stats: {perception: 6}
    traits: [flying]
    powers: {talons: {attack: +5, hit: 1 slashing}}

  hippopotamus:
    description: Beast, challenge 4.
    challenge: 4
    level: 11
    size: large
    keywords: [beast]
    hp: 82
    ac: 14
    initiative: -2
    abilities: {str: 21, dex: 7, con: 15, int: 2, wis: 12, cha: 4}
    saves: {str: +7}
    stats: {perception: 3, proficiency: 2}
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +7, hit: 2d10+5 piercing}

  hunter-shark:
    description: Beast, challenge 2. It moves at its swimming speed.
    challenge: 2
    level: 6
    size: large
    keywords: [beast]
    hp: 45
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 18, dex: 14, con: 15, int: 1, wis: 10, cha: 4}
    stats: {perception: 2, proficiency: 2}
    traits: [blindsight]
    powers: {bite: {attack: +6, modifiers: [{advantage: attack, if: target.hp < target.maxHp}], hit: 3d6+4 piercing}}

  hyena:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 5
    ac: 11
    speed: 50
    initiative: +1
    abilities: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
    stats: {perception: 3}
    traits: [pack-tactics]
    powers: {bite: {attack: +2, hit: 1d6 piercing}}

  jackal:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
    stats: {stealth: 4, perception: 5}
    powers: {bite: {attack: +1, hit: 1d4-1 piercing}}

  killer-whale:
    description: Beast, challenge 3. It moves at its swimming speed.
    challenge: 3
    level: 12
    size: huge
    keywords: [beast]
    hp: 90
    ac: 12
    speed: 60
    initiative: +2
    abilities: {str: 19, dex: 14, con: 13, int: 3, wis: 12, cha: 7}
    stats: {stealth: 4, perception: 3, proficiency: 2}
    traits: [blindsight]
    powers: {bite: {attack: +6, hit: 5d6+4 piercing}}

  lion:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 22
    ac: 12
    speed: 50
    initiative: +2
    abilities: {str: 17, dex: 15, con: 11, int: 3, wis: 12, cha: 8}
    stats: {stealth: 4, perception: 3}
    traits: [pack-tactics]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      multiattack-roar: {effect: [{use: rend}, {use: roar}]}
      rend: {attack: +5, hit: 1d8+3 slashing}
      roar: {range: ranged 15 ft, save: wis vs 11, fail: {apply: frightened, until: start of your next turn}}

  lizard:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 10
    speed: 20
    initiative: +0
    abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
    powers: {bite: {attack: +2, hit: 1 piercing}}

  mammoth:
    description: Beast, challenge 6.
    challenge: 6
    level: 11
    size: huge
    keywords: [beast]
    hp: 126
    ac: 13
    speed: 50
    initiative: +2
    abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
    saves: {str: +10, con: +8}
    stats: {proficiency: 3}
    powers:
      multiattack: {effect: {use: gore, times: 2}}
      gore:
        range: melee 10 ft
        attack: +10
        hit: [2d10+7 piercing, {if: target.size <= huge and self.moved >= 20, apply: prone}]
      trample: {action: bonus, requires: target.prone, save: dex vs 18, fail: 4d10+7 bludgeoning, success: half}

  mastiff:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 1
    keywords: [beast]
    hp: 5
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
    saves: {wis: +3}
    stats: {perception: 5}
    powers: {bite: {attack: +3, hit: [1d6+1 piercing, {if: target.size <= medium, apply: prone}]}}

  mule:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [beast]
    hp: 11
    ac: 10
    speed: 40
    initiative: +0
    abilities: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    saves: {str: +4}
    powers: {hooves: {attack: +4, hit: 1d4+2 bludgeoning}}

  octopus:
    description: Beast, challenge 0. It moves at its swimming speed.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    initiative: +2
    abilities: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
    stats: {stealth: 6, perception: 2}
    powers: {tentacles: {attack: +4, hit: 1 bludgeoning}}
    unmodelled: [Ink Cloud]

  owl:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 60
    initiative: +1
    abilities: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
    stats: {stealth: 5, perception: 5}
    traits: [flyby, flying]
    powers: {talons: {attack: +3, hit: 1 slashing}}

  panther:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    keywords: [beast]
    hp: 13
    ac: 13
    speed: 50
    initiative: +3
    abilities: {str: 14, dex: 16, con: 10, int: 3, wis: 14, cha: 7}
    stats: {stealth: 7, perception: 4}
    traits: [nimble-escape]
    powers: {rend: {attack: +5, hit: 1d6+3 slashing}}

  piranha:
    description: Beast, challenge 0. It moves at its swimming speed.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    powers: {bite: {attack: +5, modifiers: [{advantage: attack, if: target.hp < target.maxHp}], hit: 1 piercing}}

  plesiosaurus:
    description: Beast, challenge 2.
    challenge: 2
    level: 8
    size: large
    keywords: [beast]
    hp: 68
    ac: 13
    speed: 20
    initiative: +2
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
    stats: {stealth: 4, perception: 3, proficiency: 2}
    powers: {bite: {range: melee 10 ft, attack: +6, hit: 2d6+4 piercing}}

  polar-bear:
    description: Beast, challenge 2.
    challenge: 2
    level: 5
    size: large
    keywords: [beast]
    hp: 42
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 20, dex: 14, con: 16, int: 2, wis: 13, cha: 7}
    stats: {stealth: 4, perception: 5, proficiency: 2}
    resist: [cold]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +7, hit: 1d8+5 slashing}

  pony:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [beast]
    hp: 11
    ac: 10
    speed: 40
    initiative: +0
    abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
    saves: {str: +4}
    powers: {hooves: {attack: +4, hit: 1d4+2 bludgeoning}}

  pteranodon:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    keywords: [beast]
    hp: 13
    ac: 13
    speed: 60
    initiative: +2
    abilities: {str: 12, dex: 15, con: 10, int: 2, wis: 9, cha: 5}
    stats: {perception: 1}
    traits: [flyby, flying]
    powers: {bite: {attack: +4, hit: 1d8+2 piercing}}
