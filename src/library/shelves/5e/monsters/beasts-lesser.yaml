# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ape:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [beast]
    hp: 19
    ac: 12
    abilities: {str: 16, dex: 14, con: 14, int: 6, wis: 12, cha: 7}
    stats: {athletics: +5, perception: +3}
    powers:
      fist: {times: 2, keywords: weapon, attack: +5, hit: 1d6+3 bludgeoning}
      rock: {keywords: weapon, range: ranged 25/50 ft, attack: +5, hit: 1d6+3 bludgeoning}

  black-bear:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [beast]
    hp: 19
    ac: 11
    speed: 40
    abilities: {str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7}
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +3, hit: 1d6+2 piercing}
      claws: {keywords: weapon, attack: +3, hit: 2d4+2 slashing}

  brown-bear:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 34
    ac: 11
    speed: 40
    abilities: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
    stats: {perception: +3}
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +5, hit: 1d8+4 piercing}
      claws: {keywords: weapon, attack: +5, hit: 2d6+4 slashing}

  crocodile:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 12
    speed: 20
    abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    stats: {escapeDc: 12}
    traits: [grasping]
    powers:
      bite:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +4
        hit: [1d10+2 piercing, {use: grab-and-restrain}]

  dire-wolf:
    description: Skirmisher, challenge 1. Fast, hunts in a pack and pulls its prey down.
    challenge: 1
    level: 5
    size: large
    keywords: [beast]
    hp: 37
    ac: 14
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    stats: {perception: +3}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +5, hit: [2d6+3 piercing, {use: pull-down}]}
      pull-down: {save: str vs 13, fail: {apply: prone}}

  giant-eagle:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 26
    ac: 13
    speed: 80
    abilities: {str: 16, dex: 17, con: 13, int: 8, wis: 14, cha: 10}
    stats: {perception: +4}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: beak}, {use: talons}]}
      beak: {keywords: weapon, attack: +5, hit: 1d6+3 piercing}
      talons: {keywords: weapon, attack: +5, hit: 2d6+3 slashing}

  giant-goat:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 11
    speed: 40
    abilities: {str: 17, dex: 11, con: 12, int: 3, wis: 12, cha: 6}
    traits: [sure-footed]
    powers:
      ram:
        keywords: weapon
        attack: +5
        hit: [2d4+3 bludgeoning, {damage: 2d4 bludgeoning, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 13, fail: {apply: prone}}

  giant-hyena:
    description: Beast, challenge 1.
    challenge: 1
    level: 6
    size: large
    keywords: [beast]
    hp: 45
    ac: 12
    speed: 50
    abilities: {str: 16, dex: 14, con: 14, int: 2, wis: 12, cha: 7}
    stats: {perception: +3}
    traits: [rampage]
    powers:
      bite: {keywords: weapon, attack: +5, hit: 2d6+3 piercing}

  giant-octopus:
    description: Beast, challenge 1.
    challenge: 1
    level: 8
    size: large
    keywords: [beast]
    hp: 52
    ac: 11
    speed: 10
    abilities: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4}
    stats: {escapeDc: 16, perception: +4}
    traits: [grasping]
    powers:
      tentacles:
        keywords: weapon
        range: melee 15 ft
        requires: target.grappled by you or not self.keeping-hold
        attack: +5
        hit: [2d6+3 bludgeoning, {use: grab-and-restrain}]

  giant-sea-horse:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 16
    ac: 13
    speed: 40
    abilities: {str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
    powers:
      ram:
        keywords: weapon
        attack: +3
        hit: [1d6+1 bludgeoning, {damage: 2d6 bludgeoning, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 11, fail: {apply: prone}}

  giant-spider:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 26
    ac: 14
    abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, attack: +5, hit: [1d8+3 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 11
        fail: 2d8 poison
        success: half
        effect: [{do: stabilise, if: target.hp <= 0}, {apply: [poisoned, paralyzed], until: 1 hour, if: target.hp <= 0}]
      web: {usage: recharge 5, keywords: weapon, range: ranged 30/60 ft, attack: +5, hit: {apply: caught-fast 12}}

  giant-toad:
    description: Beast, challenge 1.
    challenge: 1
    level: 6
    size: large
    keywords: [beast]
    hp: 39
    ac: 11
    speed: 20
    abilities: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
    stats: {escapeDc: 13}
    traits: [grasping, swallowing]
    powers:
      bite:
        keywords: weapon
        requires: not target.swallowed and (target.grappled by you or not self.keeping-hold)
        attack: +4
        hit:
          - 1d10+2 piercing
          - 1d10 poison
          - {use: swallow, if: target.grappled by you and target.size <= medium and not self.gorged}
          - {use: grab-and-restrain, if: not target.swallowed}
      swallow: {effect: [{remove: grappled}, {apply: swallowed 3}, {apply: gorged, target: self}]}

  giant-vulture:
    description: Beast, challenge 1.
    challenge: 1
    level: 3
    size: large
    keywords: [beast]
    hp: 22
    ac: 10
    speed: 60
    abilities: {str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7}
    stats: {perception: +3}
    traits: [flying, pack-tactics]
    powers:
      multiattack: {effect: [{use: beak}, {use: talons}]}
      beak: {keywords: weapon, attack: +4, hit: 2d4+2 piercing}
      talons: {keywords: weapon, attack: +4, hit: 2d6+2 slashing}

  giant-wasp:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [beast]
    hp: 13
    ac: 12
    speed: 50
    abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
    traits: [flying]
    powers:
      sting: {keywords: weapon, attack: +4, hit: [1d6+2 piercing, {use: sting-save}]}
      sting-save:
        save: con vs 11
        fail: 3d6 poison
        success: half
        effect: [{do: stabilise, if: target.hp <= 0}, {apply: [poisoned, paralyzed], until: 1 hour, if: target.hp <= 0}]

  lion:
    description: Beast, challenge 1.
    challenge: 1
    level: 4
    size: large
    keywords: [beast]
    hp: 26
    ac: 12
    speed: 50
    abilities: {str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8}
    stats: {perception: +3}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d8+3 piercing}
      claw: {keywords: [weapon, charging], attack: +5, hit: [1d6+3 slashing, {use: pounce, if: self.moved >= 20}]}
      pounce: {save: str vs 13, fail: {apply: prone}}
      pounce-bite:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: bite}

  reef-shark:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 4
    keywords: [beast]
    hp: 22
    ac: 12
    speed: 40
    abilities: {str: 14, dex: 13, con: 13, int: 1, wis: 10, cha: 4}
    stats: {perception: +2}
    traits: [pack-tactics, blindsight]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d8+2 piercing}

  tiger:
    description: Beast, challenge 1.
    challenge: 1
    level: 5
    size: large
    keywords: [beast]
    hp: 37
    ac: 12
    speed: 40
    abilities: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d10+3 piercing}
      claw: {keywords: [weapon, charging], attack: +5, hit: [1d8+3 slashing, {use: pounce, if: self.moved >= 20}]}
      pounce: {save: str vs 13, fail: {apply: prone}}
      pounce-bite:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: bite}

  warhorse:
    description: Beast, challenge 1/2.
    challenge: 1/2
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 11
    speed: 60
    abilities: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
    powers:
      hooves:
        keywords: [weapon, charging]
        attack: +6
        hit: [2d6+4 bludgeoning, {use: trampling-charge, if: self.moved >= 20}]
      trampling-charge: {save: str vs 14, fail: {apply: prone}}
      trample:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: hooves}
