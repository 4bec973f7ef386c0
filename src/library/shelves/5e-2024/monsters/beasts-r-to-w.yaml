# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  rat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 10
    speed: 20
    initiative: +0
    abilities: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
    stats: {perception: 2}
    traits: [agile]
    powers: {bite: {attack: +2, hit: 1 piercing}}

  raven:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 12
    speed: 50
    initiative: +2
    abilities: {str: 2, dex: 14, con: 10, int: 5, wis: 13, cha: 6}
    stats: {perception: 3}
    traits: [flying]
    powers: {beak: {attack: +4, hit: 1 piercing}}

  reef-shark:
    description: Beast, challenge 1/2. It moves at its swimming speed.
    challenge: 1/2
    level: 4
    keywords: [beast]
    hp: 22
    ac: 12
    initiative: +2
    abilities: {str: 14, dex: 15, con: 13, int: 1, wis: 10, cha: 4}
    stats: {perception: 2}
    traits: [blindsight, pack-tactics]
    powers: {bite: {attack: +4, hit: 2d4+2 piercing}}

  rhinoceros:
    description: Beast, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [beast]
    hp: 45
    ac: 13
    speed: 40
    initiative: -1
    abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
    stats: {proficiency: 2}
    powers:
      gore:
        attack: +7
        hit:
          - 2d8+5 piercing
          - {damage: 2d8 piercing, if: target.size <= large and self.moved >= 20}
          - {apply: prone, if: target.size <= large and self.moved >= 20}

  riding-horse:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 13
    ac: 11
    speed: 60
    initiative: +1
    abilities: {str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7}
    powers: {hooves: {attack: +5, hit: 1d8+3 bludgeoning}}

  saber-toothed-tiger:
    description: Beast, challenge 2.
    challenge: 2
    level: 7
    size: large
    keywords: [beast]
    hp: 52
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 18, dex: 17, con: 15, int: 3, wis: 12, cha: 8}
    saves: {str: +6, dex: +5}
    stats: {stealth: 7, perception: 5, proficiency: 2}
    traits: [nimble-escape]
    powers:
      multiattack: {effect: {use: rend, times: 2}}
      rend: {attack: +6, hit: 2d6+4 slashing}

  scorpion:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 10
    initiative: +0
    abilities: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
    traits: [blindsight]
    powers: {sting: {attack: +2, hit: [1 piercing, 1d6 poison]}}

  seahorse:
    description: Beast, challenge 0. It moves at its swimming speed.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 12
    speed: 20
    initiative: +1
    abilities: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
    stats: {stealth: 5, perception: 2}

  spider:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 12
    speed: 20
    initiative: +2
    abilities: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
    stats: {stealth: 4}
    powers: {bite: {attack: +4, hit: [1 piercing, 1d4 poison]}}

  swarm-of-bats:
    description: Swarm, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [swarm, beast]
    hp: 11
    ac: 12
    initiative: +2
    abilities: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [blindsight, flying, swarm-of-creatures]
    powers:
      bites: {attack: +4, hit: [{damage: 2d4 piercing, if: not self.bloodied}, {damage: 1d4 piercing, if: self.bloodied}]}

  swarm-of-insects:
    description: Swarm, challenge 1/2. It is a kind that climbs, and does not fly.
    challenge: 1/2
    level: 3
    keywords: [swarm, beast]
    hp: 19
    ac: 11
    speed: 20
    initiative: +1
    abilities: {str: 3, dex: 13, con: 14, int: 1, wis: 7, cha: 1}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [blindsight, swarm-of-creatures]
    powers:
      bites: {attack: +3, hit: [{damage: 2d4+1 poison, if: not self.bloodied}, {damage: 1d4+1 poison, if: self.bloodied}]}

  swarm-of-piranhas:
    description: Swarm, challenge 1. It moves at its swimming speed.
    challenge: 1
    level: 8
    keywords: [swarm, beast]
    hp: 28
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    stats: {proficiency: 2}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures]
    powers:
      bites:
        attack: +5
        modifiers: [{advantage: attack, if: target.hp < target.maxHp}]
        hit: [{damage: 2d4+3 piercing, if: not self.bloodied}, {damage: 1d4+3 piercing, if: self.bloodied}]

  swarm-of-rats:
    description: Swarm, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [swarm, beast]
    hp: 14
    ac: 10
    initiative: +0
    abilities: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
    saves: {dex: +2}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures]
    powers:
      bites: {attack: +2, hit: [{damage: 2d4 piercing, if: not self.bloodied}, {damage: 1d4 piercing, if: self.bloodied}]}

  swarm-of-ravens:
    description: Swarm, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [swarm, beast]
    hp: 11
    ac: 12
    speed: 50
    initiative: +2
    abilities: {str: 6, dex: 14, con: 12, int: 5, wis: 12, cha: 6}
    stats: {perception: 5}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [flying, swarm-of-creatures]
    powers:
      beaks: {attack: +4, hit: [{damage: 1d6+2 piercing, if: not self.bloodied}, {damage: 1d4 piercing, if: self.bloodied}]}
      cacophony:
        usage: recharge 6
        keywords: [cacophony-lingering]
        save: wis vs 10
        fail:
          - {apply: deafened, until: start of your next turn, onEnd: {remove: cacophony-lingering, each: self is creator}}
          - if: target.deafened by you
            until: start of your next turn
            modifier: [{disadvantage: checks}, {disadvantage: attack}]

  swarm-of-venomous-snakes:
    description: Swarm, challenge 2.
    challenge: 2
    level: 8
    keywords: [swarm, beast]
    hp: 36
    ac: 14
    initiative: +4
    abilities: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
    stats: {proficiency: 2}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [blindsight, swarm-of-creatures]
    powers:
      bites:
        attack: +6
        hit: [{damage: 1d8+4 piercing, if: not self.bloodied}, {damage: 1d4+4 piercing, if: self.bloodied}, 3d6 poison]

  tiger:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 30
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 17, dex: 16, con: 14, int: 3, wis: 12, cha: 8}
    stats: {stealth: 7, perception: 3}
    traits: [nimble-escape]
    powers: {rend: {attack: +5, hit: [2d6+3 slashing, {if: target.size <= large, apply: prone}]}}

  triceratops:
    description: Beast, challenge 5.
    challenge: 5
    level: 12
    size: huge
    keywords: [beast]
    hp: 114
    ac: 14
    speed: 50
    initiative: -1
    abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
    stats: {proficiency: 3}
    powers:
      multiattack: {effect: {use: gore, times: 2}}
      gore:
        attack: +9
        hit:
          - 2d12+6 piercing
          - {damage: 2d8 piercing, if: target.size <= huge and self.moved >= 20}
          - {if: target.size <= huge and self.moved >= 20, apply: prone}

  tyrannosaurus-rex:
    description: Beast, challenge 8.
    challenge: 8
    level: 13
    size: huge
    keywords: [beast]
    hp: 136
    ac: 13
    speed: 50
    initiative: +3
    abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
    saves: {str: +10, wis: +4}
    stats: {escapeDc: 17, perception: 4, proficiency: 3}
    powers:
      multiattack: {effect: [{use: bite}, {use: tail, target: one enemy, if: not target.grappled by you}]}
      bite: {range: melee 10 ft, attack: +10, hit: [4d12+7 piercing, {use: grab-and-restrain, if: target.size <= large}]}
      tail:
        requires: not target.grappled by you
        range: melee 15 ft
        attack: +10
        hit: [4d8+7 bludgeoning, {if: target.size <= huge, apply: prone}]

  venomous-snake:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: tiny
    keywords: [beast]
    hp: 5
    ac: 12
    initiative: +2
    abilities: {str: 2, dex: 15, con: 11, int: 1, wis: 10, cha: 3}
    traits: [blindsight]
    powers: {bite: {attack: +4, hit: [1d4+2 piercing, 1d6 poison]}}

  vulture:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 5
    ac: 10
    speed: 50
    initiative: +0
    abilities: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
    stats: {perception: 3}
    traits: [flying, pack-tactics]
    powers: {beak: {attack: +2, hit: 1d4 piercing}}

  warhorse:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 11
    speed: 60
    initiative: +1
    abilities: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
    saves: {wis: +3}
    powers:
      hooves:
        attack: +6
        hit:
          - 2d4+4 bludgeoning
          - {damage: 2d4 bludgeoning, if: target.size <= large and self.moved >= 20}
          - {if: target.size <= large and self.moved >= 20, apply: prone}

  weasel:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 13
    initiative: +3
    abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
    stats: {acrobatics: 5, stealth: 5, perception: 3}
    powers: {bite: {attack: +5, hit: 1 piercing}}

  wolf:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 12
    speed: 40
    initiative: +2
    abilities: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    stats: {stealth: 4, perception: 5}
    traits: [pack-tactics]
    powers: {bite: {attack: +4, hit: [1d6+2 piercing, {if: target.size <= medium, apply: prone}]}}
