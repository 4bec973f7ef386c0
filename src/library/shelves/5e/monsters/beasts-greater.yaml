# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  elephant:
    description: Beast, challenge 4.
    challenge: 4
    level: 8
    size: huge
    keywords: [beast]
    hp: 76
    ac: 12
    speed: 40
    abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
    powers:
      gore: {keywords: [weapon, charging], attack: +8, hit: [3d8+6 piercing, {use: trampling-charge, if: self.moved >= 20}]}
      stomp: {keywords: weapon, requires: target.prone, attack: +8, hit: 3d10+6 bludgeoning}
      trampling-charge: {save: str vs 12, fail: {apply: prone}}
      trample:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: stomp}

  giant-ape:
    description: Beast, challenge 7.
    challenge: 7
    level: 15
    size: huge
    keywords: [beast]
    hp: 157
    ac: 12
    speed: 40
    abilities: {str: 23, dex: 14, con: 18, int: 7, wis: 12, cha: 7}
    stats: {athletics: +9, perception: +4}
    powers:
      fist: {times: 2, keywords: weapon, range: melee 10 ft, attack: +9, hit: 3d10+6 bludgeoning}
      rock: {keywords: weapon, range: ranged 50/100 ft, attack: +9, hit: 7d6+6 bludgeoning}

  giant-boar:
    description: Beast, challenge 2.
    challenge: 2
    level: 5
    size: large
    keywords: [beast]
    hp: 42
    ac: 12
    speed: 40
    abilities: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
    powers:
      tusk:
        keywords: weapon
        attack: +5
        hit: [2d6+3 slashing, {damage: 2d6 slashing, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 13, fail: {apply: prone}}
      relentless:
        action: none
        trigger: you would drop
        usage: 1/short rest
        range: personal
        requires: event.damage <= 10
        effect: cancel

  giant-constrictor-snake:
    description: Beast, challenge 2.
    challenge: 2
    level: 8
    size: huge
    keywords: [beast]
    hp: 60
    ac: 12
    abilities: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    stats: {escapeDc: 16, perception: +2}
    traits: [blindsight, grasping]
    powers:
      bite: {keywords: weapon, range: melee 10 ft, attack: +6, hit: 2d6+4 piercing}
      constrict:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +6
        hit: [2d8+4 bludgeoning, {use: grab-and-restrain}]

  giant-crocodile:
    description: Beast, challenge 5.
    challenge: 5
    level: 9
    size: huge
    keywords: [beast]
    hp: 85
    ac: 14
    abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
    stats: {escapeDc: 16}
    traits: [grasping]
    powers:
      multiattack:
        effect:
          - {use: bite, target: one enemy, if: target.grappled by you or not self.keeping-hold}
          - {use: tail, target: one enemy, if: not target.grappled by you}
      bite:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +8
        hit: [3d10+5 piercing, {use: grab-and-restrain}]
      tail:
        keywords: weapon
        range: melee 10 ft
        requires: not target.grappled by you
        attack: +8
        hit: [2d8+5 bludgeoning, {use: tail-save}]
      tail-save: {save: str vs 16, fail: {apply: prone}}

  giant-elk:
    description: Beast, challenge 2.
    challenge: 2
    level: 5
    size: huge
    keywords: [beast]
    hp: 42
    ac: 14
    speed: 60
    abilities: {str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10}
    stats: {perception: +4}
    powers:
      ram:
        keywords: weapon
        range: melee 10 ft
        attack: +6
        hit: [2d6+4 bludgeoning, {damage: 2d6 bludgeoning, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      hooves: {keywords: weapon, requires: target.prone, attack: +6, hit: 4d8+4 bludgeoning}
      charge: {save: str vs 14, fail: {apply: prone}}

  giant-scorpion:
    description: Beast, challenge 3.
    challenge: 3
    level: 7
    size: large
    keywords: [beast]
    hp: 52
    ac: 15
    speed: 40
    abilities: {str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
    stats: {escapeDc: 12}
    traits: [blindsight, grasping]
    powers:
      multiattack: {effect: [{use: claw, times: 2}, {use: sting}]}
      claw: {keywords: weapon, attack: +4, hit: [1d8+2 bludgeoning, {use: grab, if: self.keeping-hold < 2}]}
      sting: {keywords: weapon, attack: +4, hit: [1d10+2 piercing, {use: sting-save}]}
      sting-save: {save: con vs 12, fail: 4d10 poison, success: half}

  giant-shark:
    description: Beast, challenge 5.
    challenge: 5
    level: 11
    size: huge
    keywords: [beast]
    hp: 126
    ac: 13
    speed: 50
    abilities: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
    stats: {perception: +3}
    traits: [blood-frenzy, blindsight]
    powers:
      bite: {keywords: weapon, attack: +9, hit: 3d10+6 piercing}

  hunter-shark:
    description: Beast, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [beast]
    hp: 45
    ac: 12
    speed: 40
    abilities: {str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4}
    stats: {perception: +2}
    traits: [blood-frenzy]
    powers:
      bite: {keywords: weapon, attack: +6, hit: 2d8+4 piercing}

  killer-whale:
    description: Beast, challenge 3.
    challenge: 3
    level: 12
    size: huge
    keywords: [beast]
    hp: 90
    ac: 12
    speed: 60
    abilities: {str: 19, dex: 10, con: 13, int: 3, wis: 12, cha: 7}
    stats: {perception: +3}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, attack: +6, hit: 5d6+4 piercing}

  mammoth:
    description: Beast, challenge 6.
    challenge: 6
    level: 11
    size: huge
    keywords: [beast]
    hp: 126
    ac: 13
    speed: 40
    abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
    powers:
      gore:
        keywords: [weapon, charging]
        range: melee 10 ft
        attack: +10
        hit: [4d8+7 piercing, {use: trampling-charge, if: self.moved >= 20}]
      stomp: {keywords: weapon, requires: target.prone, attack: +10, hit: 4d10+7 bludgeoning}
      trampling-charge: {save: str vs 18, fail: {apply: prone}}
      trample:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: stomp}

  plesiosaurus:
    description: Beast, challenge 2.
    challenge: 2
    level: 8
    size: large
    keywords: [beast]
    hp: 68
    ac: 13
    speed: 20
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, range: melee 10 ft, attack: +6, hit: 3d6+4 piercing}

  polar-bear:
    description: Beast, challenge 2.
    challenge: 2
    level: 5
    size: large
    keywords: [beast]
    hp: 42
    ac: 12
    speed: 40
    abilities: {str: 20, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
    stats: {perception: +3}
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +7, hit: 1d8+5 piercing}
      claws: {keywords: weapon, attack: +7, hit: 2d6+5 slashing}

  rhinoceros:
    description: Beast, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [beast]
    hp: 45
    ac: 11
    speed: 40
    abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
    powers:
      gore:
        keywords: weapon
        attack: +7
        hit: [2d8+5 bludgeoning, {damage: 2d8 bludgeoning, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 15, fail: {apply: prone}}

  saber-toothed-tiger:
    description: Beast, challenge 2.
    challenge: 2
    level: 7
    size: large
    keywords: [beast]
    hp: 52
    ac: 12
    speed: 40
    abilities: {str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, attack: +6, hit: 1d10+5 piercing}
      claw: {keywords: [weapon, charging], attack: +6, hit: [2d6+5 slashing, {use: pounce, if: self.moved >= 20}]}
      pounce: {save: str vs 14, fail: {apply: prone}}
      pounce-bite:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: bite}

  triceratops:
    description: Beast, challenge 5.
    challenge: 5
    level: 10
    size: huge
    keywords: [beast]
    hp: 95
    ac: 13
    speed: 50
    abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
    powers:
      gore: {keywords: [weapon, charging], attack: +9, hit: [4d8+6 piercing, {use: trampling-charge, if: self.moved >= 20}]}
      stomp: {keywords: weapon, requires: target.prone, attack: +9, hit: 3d10+6 bludgeoning}
      trampling-charge: {save: str vs 13, fail: {apply: prone}}
      trample:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: stomp}

  tyrannosaurus-rex:
    description: Beast, challenge 8.
    challenge: 8
    level: 13
    size: huge
    keywords: [beast]
    hp: 136
    ac: 13
    speed: 50
    abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
    stats: {escapeDc: 17, perception: +4}
    traits: [grasping]
    powers:
      multiattack: {effect: [{use: bite}, {use: tail, target: another enemy}]}
      bite:
        keywords: weapon
        range: melee 10 ft
        requires: target.grappled by you or not self.keeping-hold
        attack: +10
        hit: [4d12+7 piercing, {use: grab-and-restrain, if: target.size <= medium}]
      tail: {keywords: weapon, range: melee 10 ft, attack: +10, hit: 3d8+7 bludgeoning}
