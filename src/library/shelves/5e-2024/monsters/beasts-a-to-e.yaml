# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  allosaurus:
    description: Beast, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [beast]
    hp: 51
    ac: 13
    speed: 60
    initiative: +1
    abilities: {str: 19, dex: 13, con: 17, int: 2, wis: 12, cha: 5}
    stats: {perception: 5, proficiency: 2}
    powers:
      bite: {attack: +6, hit: 2d10+4 piercing}
      claws:
        attack: +6
        hit:
          - 1d8+4 slashing
          - {apply: prone, if: target.size <= large and self.moved >= 30}
          - {use: pouncing-bite, if: target.size <= large and self.moved >= 30}
      pouncing-bite: {extends: bite}

  ankylosaurus:
    description: Beast, challenge 3.
    challenge: 3
    level: 8
    size: huge
    keywords: [beast]
    hp: 68
    ac: 15
    initiative: +0
    abilities: {str: 19, dex: 11, con: 15, int: 2, wis: 12, cha: 5}
    saves: {str: +6}
    stats: {proficiency: 2}
    powers:
      multiattack: {effect: {use: tail, times: 2}}
      tail: {range: melee 10 ft, attack: +6, hit: [1d10+4 bludgeoning, {if: target.size <= huge, apply: prone}]}

  ape:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [beast]
    hp: 19
    ac: 12
    initiative: +2
    abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
    stats: {athletics: 5, perception: 3}
    powers:
      multiattack: {effect: {use: fist, times: 2}}
      fist: {attack: +5, hit: 1d4+3 bludgeoning}
      rock: {usage: recharge 6, range: ranged 25/50 ft, attack: +5, hit: 2d6+3 bludgeoning}

  archelon:
    description: Beast, challenge 4.
    challenge: 4
    level: 12
    size: huge
    keywords: [beast]
    hp: 90
    ac: 17
    speed: 20
    initiative: +3
    abilities: {str: 18, dex: 16, con: 13, int: 4, wis: 14, cha: 6}
    stats: {stealth: 5, proficiency: 2}
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +6, hit: 3d6+4 piercing}

  baboon:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    initiative: +2
    abilities: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
    traits: [pack-tactics]
    powers: {bite: {attack: +1, hit: 1d4-1 piercing}}

  badger:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 5
    ac: 11
    speed: 20
    initiative: +0
    abilities: {str: 10, dex: 11, con: 16, int: 2, wis: 12, cha: 5}
    stats: {perception: 3}
    resist: [poison]
    powers: {bite: {attack: +2, hit: 1 piercing}}

  bat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 12
    initiative: +2
    abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
    traits: [blindsight, flying]
    powers: {bite: {attack: +4, hit: 1 piercing}}

  black-bear:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [beast]
    hp: 19
    ac: 11
    initiative: +1
    abilities: {str: 15, dex: 12, con: 14, int: 2, wis: 12, cha: 7}
    stats: {perception: 5}
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +4, hit: 1d6+2 slashing}

  blood-hawk:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: small
    keywords: [beast]
    hp: 7
    ac: 12
    speed: 60
    initiative: +2
    abilities: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
    stats: {perception: 6}
    traits: [flying, pack-tactics]
    powers:
      beak:
        attack: +4
        hit: [{damage: 1d4+2 piercing, if: not target.bloodied}, {damage: 1d8+2 piercing, if: target.bloodied}]

  boar:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 13
    ac: 11
    speed: 40
    initiative: +0
    abilities: {str: 13, dex: 11, con: 14, int: 2, wis: 9, cha: 5}
    traits: [bloodied-fury]
    powers:
      gore:
        attack: +3
        hit:
          - 1d6+1 piercing
          - {damage: 1d6 piercing, if: target.size <= medium and self.moved >= 20}
          - {if: target.size <= medium and self.moved >= 20, apply: prone}

  brown-bear:
    description: Beast, challenge 1.
    challenge: 1
    level: 3
    size: large
    keywords: [beast]
    hp: 22
    ac: 11
    speed: 40
    initiative: +1
    abilities: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}
    stats: {perception: 3}
    powers:
      multiattack: {effect: [{use: bite}, {use: claw}]}
      bite: {attack: +5, hit: 1d8+3 piercing}
      claw: {attack: +5, hit: [1d4+3 slashing, {if: target.size <= large, apply: prone}]}

  camel:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: large
    keywords: [beast]
    hp: 17
    ac: 10
    speed: 50
    initiative: -1
    abilities: {str: 15, dex: 8, con: 17, int: 2, wis: 11, cha: 5}
    saves: {con: +5}
    powers: {bite: {attack: +4, hit: 1d4+2 bludgeoning}}

  cat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
    saves: {dex: +4}
    stats: {stealth: 4, perception: 3}
    powers: {scratch: {attack: +4, hit: 1 slashing}}

  constrictor-snake:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 13
    ac: 13
    initiative: +2
    abilities: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    stats: {escapeDc: 12, stealth: 4, perception: 2}
    traits: [blindsight]
    powers:
      bite: {attack: +4, hit: 1d8+2 piercing}
      constrict: {keywords: [sight], requires: target.size <= medium, save: str vs 12, fail: [3d4 bludgeoning, {use: grab}]}

  crab:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 3
    ac: 11
    speed: 20
    initiative: +0
    abilities: {str: 6, dex: 11, con: 12, int: 1, wis: 8, cha: 2}
    stats: {stealth: 2}
    traits: [blindsight]
    powers: {claw: {attack: +2, hit: 1 bludgeoning}}

  crocodile:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 2
    size: large
    keywords: [beast]
    hp: 13
    ac: 12
    speed: 20
    initiative: +0
    abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    saves: {con: +3}
    stats: {escapeDc: 12, stealth: 2}
    powers: {bite: {attack: +4, hit: [1d8+2 piercing, {use: grab-and-restrain, if: target.size <= medium}]}}

  deer:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 4
    ac: 13
    speed: 50
    initiative: +3
    abilities: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
    stats: {perception: 4}
    traits: [agile]
    powers: {ram: {attack: +2, hit: 1d4 bludgeoning}}

  dire-wolf:
    description: Skirmisher, challenge 1.
    challenge: 1
    level: 3
    size: large
    keywords: [beast]
    hp: 22
    ac: 14
    speed: 50
    initiative: +2
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    stats: {stealth: 4, perception: 5}
    traits: [pack-tactics]
    powers: {bite: {attack: +5, hit: [1d10+3 piercing, {if: target.size <= large, apply: prone}]}}

  draft-horse:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 15
    ac: 10
    speed: 40
    initiative: +0
    abilities: {str: 18, dex: 10, con: 15, int: 2, wis: 11, cha: 7}
    powers: {hooves: {attack: +6, hit: 1d4+4 bludgeoning}}

  eagle:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 4
    ac: 12
    speed: 60
    initiative: +2
    abilities: {str: 6, dex: 15, con: 12, int: 2, wis: 14, cha: 7}
    stats: {perception: 6}
    traits: [flying]
    powers: {talons: {attack: +4, hit: 1d4+2 slashing}}

  elephant:
    description: Beast, challenge 4.
    challenge: 4
    level: 8
    size: huge
    keywords: [beast]
    hp: 76
    ac: 12
    speed: 40
    initiative: -1
    abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
    stats: {proficiency: 2}
    powers:
      multiattack: {effect: {use: gore, times: 2}}
      gore: {attack: +8, hit: [2d8+6 piercing, {if: target.size <= huge and self.moved >= 20, apply: prone}]}
      trample: {action: bonus, requires: target.prone, save: dex vs 16, fail: 2d10+6 bludgeoning, success: half}

  elk:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 11
    ac: 10
    speed: 50
    initiative: +0
    abilities: {str: 16, dex: 10, con: 11, int: 2, wis: 10, cha: 6}
    stats: {perception: 2}
    powers:
      ram:
        attack: +5
        hit:
          - 1d6+3 bludgeoning
          - {damage: 1d6 bludgeoning, if: target.size <= large and self.moved >= 20}
          - {if: target.size <= large and self.moved >= 20, apply: prone}
