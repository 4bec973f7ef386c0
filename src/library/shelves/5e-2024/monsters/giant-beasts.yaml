# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  giant-ape:
    description: Beast, challenge 7.
    challenge: 7
    level: 16
    size: huge
    keywords: [beast]
    hp: 168
    ac: 12
    speed: 40
    initiative: +5
    abilities: {str: 23, dex: 14, con: 18, int: 5, wis: 12, cha: 7}
    stats: {athletics: 9, perception: 4, proficiency: 3}
    traits: [leap]
    powers:
      multiattack: {effect: {use: fist, times: 2}}
      fist: {range: melee 10 ft, attack: +9, hit: 3d10+6 bludgeoning}
      boulder-toss:
        usage: recharge 6
        range: burst 5 ft within 90 ft
        save: dex vs 17
        fail: [7d6 bludgeoning, {if: target.size <= large, apply: prone}]
        success: half

  giant-badger:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 15
    ac: 13
    initiative: +0
    abilities: {str: 13, dex: 10, con: 17, int: 2, wis: 12, cha: 5}
    stats: {perception: 3}
    resist: [poison]
    powers: {bite: {attack: +3, hit: 2d4+1 piercing}}

  giant-bat:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 4
    size: large
    keywords: [beast]
    hp: 22
    ac: 13
    speed: 60
    initiative: +3
    abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
    traits: [blindsight, flying]
    powers: {bite: {attack: +5, hit: 1d6+3 piercing}}

  giant-boar:
    description: Beast, challenge 2.
    challenge: 2
    level: 5
    size: large
    keywords: [beast]
    hp: 42
    ac: 13
    speed: 40
    initiative: +0
    abilities: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
    saves: {str: +5}
    stats: {proficiency: 2}
    traits: [bloodied-fury]
    powers:
      gore:
        attack: +5
        hit:
          - 2d6+3 piercing
          - {damage: 2d6 piercing, if: target.size <= large and self.moved >= 20}
          - {if: target.size <= large and self.moved >= 20, apply: prone}

  giant-centipede:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: small
    keywords: [beast]
    hp: 9
    ac: 14
    initiative: +2
    abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
    traits: [blindsight]
    powers: {bite: {attack: +4, hit: [1d4+2 piercing, {apply: poisoned, until: start of your next turn}]}}

  giant-constrictor-snake:
    description: Beast, challenge 2.
    challenge: 2
    level: 8
    size: huge
    keywords: [beast]
    hp: 60
    ac: 12
    initiative: +2
    abilities: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    stats: {escapeDc: 14, perception: 2, proficiency: 2}
    traits: [blindsight]
    powers:
      multiattack: {effect: [{use: bite}, {use: constrict, target: one enemy, if: target.size <= large}]}
      bite: {range: melee 10 ft, attack: +6, hit: 2d6+4 piercing}
      constrict:
        keywords: [sight]
        requires: target.size <= large
        range: melee 10 ft
        save: str vs 14
        fail: [2d8+4 bludgeoning, {use: grab}]

  giant-crab:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 3
    keywords: [beast]
    hp: 13
    ac: 15
    initiative: +1
    abilities: {str: 13, dex: 13, con: 11, int: 1, wis: 9, cha: 3}
    stats: {escapeDc: 11, stealth: 3}
    traits: [blindsight, grasping]
    powers: {claw: {attack: +3, hit: [1d6+1 bludgeoning, {use: grab, if: target.size <= medium and self.keeping-hold < 2}]}}

  giant-crocodile:
    description: Beast, challenge 5.
    challenge: 5
    level: 9
    size: huge
    keywords: [beast]
    hp: 85
    ac: 14
    initiative: -1
    abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
    stats: {escapeDc: 15, stealth: 5, proficiency: 3}
    powers:
      multiattack: {effect: [{use: bite}, {use: tail, target: one enemy, if: not target.grappled by you}]}
      bite: {attack: +8, hit: [3d10+5 piercing, {use: grab-and-restrain, if: target.size <= large}]}
      tail:
        requires: not target.grappled by you
        range: melee 10 ft
        attack: +8
        hit: [3d8+5 bludgeoning, {if: target.size <= large, apply: prone}]

  giant-fire-beetle:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 4
    ac: 13
    initiative: +0
    abilities: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
    resist: [fire]
    traits: [blindsight]
    powers: {bite: {attack: +1, hit: 1 fire}}

  giant-frog:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [beast]
    hp: 18
    ac: 11
    initiative: +1
    abilities: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
    stats: {escapeDc: 11, stealth: 4, perception: 2}
    powers:
      bite: {requires: not self.gorged, attack: +3, hit: [1d6+2 piercing, {use: grab, if: target.size <= medium}]}
      swallow:
        requires: target.grappled by you and target.size <= small and not self.gorged
        effect:
          - {remove: grappled}
          - {apply: swallowed, until: [end of your next turn, you are slain], onEnd: {damage: 2d4 acid, if: self.standing}}
          - {apply: gorged, target: self, until: end of your next turn}

  giant-goat:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 11
    speed: 40
    initiative: +1
    abilities: {str: 17, dex: 13, con: 12, int: 3, wis: 12, cha: 6}
    saves: {str: +5}
    stats: {perception: 3}
    powers:
      ram:
        attack: +5
        hit:
          - 1d6+3 bludgeoning
          - {damage: 2d4 bludgeoning, if: target.size <= large and self.moved >= 20}
          - {if: target.size <= large and self.moved >= 20, apply: prone}

  giant-hyena:
    description: Beast, challenge 1.
    challenge: 1
    level: 6
    size: large
    keywords: [beast]
    hp: 45
    ac: 12
    speed: 50
    initiative: +2
    abilities: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
    stats: {perception: 3, proficiency: 2}
    traits: [bloodied-rampage]
    powers: {bite: {attack: +5, hit: 2d6+3 piercing}}

  giant-lizard:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 12
    speed: 40
    initiative: +1
    abilities: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    saves: {dex: +3}
    powers: {bite: {attack: +4, hit: 1d8+2 piercing}}

  giant-octopus:
    description: Beast, challenge 1. It moves at its swimming speed.
    challenge: 1
    level: 7
    size: large
    keywords: [beast]
    hp: 45
    ac: 11
    speed: 60
    initiative: +1
    abilities: {str: 17, dex: 13, con: 13, int: 5, wis: 10, cha: 4}
    stats: {escapeDc: 13, stealth: 5, perception: 4, proficiency: 2}
    traits: [grasping]
    powers:
      tentacles:
        range: melee 10 ft
        attack: +5
        hit: [2d6+3 bludgeoning, {use: grab-and-restrain, if: target.size <= medium and self.keeping-hold < 1}]
    unmodelled: [Ink Cloud]

  giant-rat:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: small
    keywords: [beast]
    hp: 7
    ac: 13
    initiative: +3
    abilities: {str: 7, dex: 16, con: 11, int: 2, wis: 10, cha: 4}
    saves: {dex: +5}
    stats: {perception: 2}
    traits: [pack-tactics]
    powers: {bite: {attack: +5, hit: 1d4+3 piercing}}

  giant-scorpion:
    description: Beast, challenge 3.
    challenge: 3
    level: 7
    size: large
    keywords: [beast]
    hp: 52
    ac: 15
    speed: 40
    initiative: +1
    abilities: {str: 16, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
    stats: {escapeDc: 13, proficiency: 2}
    traits: [blindsight, grasping]
    powers:
      multiattack: {effect: [{use: claw, times: 2}, {use: sting}]}
      claw: {attack: +5, hit: [1d6+3 bludgeoning, {use: grab, if: target.size <= large and self.keeping-hold < 2}]}
      sting: {attack: +5, hit: [1d8+3 piercing, 2d10 poison]}

  giant-seahorse:
    description: Beast, challenge 1/2. It moves at its swimming speed.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 16
    ac: 14
    speed: 40
    initiative: +1
    abilities: {str: 15, dex: 12, con: 11, int: 2, wis: 12, cha: 5}
    powers:
      ram:
        attack: +4
        hit: [{damage: 2d6+2 bludgeoning, if: not (self.moved >= 20)}, {damage: 2d8+2 bludgeoning, if: self.moved >= 20}]

  giant-shark:
    description: Beast, challenge 5. It moves at its swimming speed.
    challenge: 5
    level: 8
    size: huge
    keywords: [beast]
    hp: 92
    ac: 13
    speed: 60
    initiative: +3
    abilities: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
    stats: {perception: 3}
    traits: [blindsight]
    powers:
      multiattack: {effect: {use: bite, times: 2}}
      bite: {attack: +9, modifiers: [{advantage: attack, if: target.hp < target.maxHp}], hit: 3d10+6 piercing}

  giant-spider:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 26
    ac: 14
    initiative: +3
    abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
    stats: {stealth: 7, perception: 4}
    powers:
      bite: {attack: +5, hit: [1d8+3 piercing, 2d6 poison]}
      web: {usage: recharge 5, keywords: [sight], range: ranged 60 ft, save: dex vs 13, fail: {apply: stuck-in-strands}}

  giant-toad:
    description: Beast, challenge 1. It digests as its turn starts, not as it ends.
    challenge: 1
    level: 6
    size: large
    keywords: [beast]
    hp: 39
    ac: 11
    initiative: +1
    abilities: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
    stats: {escapeDc: 12, proficiency: 2}
    traits: [swallowing]
    powers:
      bite:
        requires: not self.gorged
        attack: +4
        hit: [1d6+2 piercing, 2d4 poison, {use: grab, if: target.size <= medium}]
      swallow:
        requires: target.grappled by you and target.size <= medium and not self.gorged
        effect: [{remove: grappled}, {apply: swallowed 3}]

  giant-venomous-snake:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 14
    speed: 40
    initiative: +4
    abilities: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
    stats: {perception: 2}
    traits: [blindsight]
    powers: {bite: {range: melee 10 ft, attack: +6, hit: [1d4+4 piercing, 1d8 poison]}}

  giant-wasp:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [beast]
    hp: 22
    ac: 13
    speed: 50
    initiative: +2
    abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
    stats: {proficiency: 2}
    traits: [flyby, flying]
    powers: {sting: {attack: +4, hit: [1d6+2 piercing, 2d4 poison]}}

  giant-weasel:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [beast]
    hp: 9
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 11, dex: 17, con: 10, int: 4, wis: 12, cha: 5}
    stats: {acrobatics: 5, stealth: 5, perception: 3}
    powers: {bite: {attack: +5, hit: 1d4+3 piercing}}

  giant-wolf-spider:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
    stats: {stealth: 7, perception: 3}
    traits: [blindsight]
    powers: {bite: {attack: +5, hit: [1d4+3 piercing, 2d4 poison]}}
