# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  animated-tree:
    description: Plant, challenge 9. A tree that a treant has animated.
    extends: treant
    abilities: {int: 1, cha: 1}
    powers: {animate-trees: null}

  awakened-shrub:
    description: Plant, challenge 0.
    challenge: 0
    level: 3
    size: small
    keywords: [plant]
    hp: 10
    ac: 9
    speed: 20
    initiative: -1
    abilities: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
    resist: [piercing]
    vulnerable: [fire]
    powers: {rake: {attack: +1, hit: 1 slashing}}

  awakened-tree:
    description: Plant, challenge 2.
    challenge: 2
    level: 7
    size: huge
    keywords: [plant]
    hp: 59
    ac: 13
    speed: 20
    initiative: -2
    abilities: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
    stats: {proficiency: 2}
    resist: [bludgeoning, piercing]
    vulnerable: [fire]
    powers: {slam: {range: melee 10 ft, attack: +6, hit: 3d6+4 bludgeoning}}

  shambling-mound:
    description: Plant, challenge 5.
    challenge: 5
    level: 13
    size: large
    keywords: [plant]
    hp: 110
    ac: 15
    initiative: -1
    abilities: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
    stats: {escapeDc: 14, stealth: 3, proficiency: 3}
    resist: [cold, fire]
    immune: [lightning, deafened, exhaustion]
    traits: [blindsight, grasping]
    powers:
      multiattack: {effect: {use: charged-tendril, times: 3}}
      multiattack-engulf:
        effect: [{use: charged-tendril, times: 2}, {use: engulf, target: one enemy, if: target.size <= medium}]
      charged-tendril:
        range: melee 10 ft
        attack: +7
        hit: [1d6+4 bludgeoning, 2d4 lightning, {pull: 5 ft, if: target.size <= medium}]
      engulf:
        keywords: [engulf-lingering]
        requires: target.size <= medium and not self.keeping-hold
        save: str vs 15
        fail:
          - {pull: 5 ft}
          - apply: grappled
            until: you are incapacitated
            onEnd: {remove: [blinded, restrained, engulf-lingering], each: self is creator}
          - {if: target.grappled by you, apply: [blinded, restrained], ongoing: 3d6 lightning, until: you are incapacitated}
    unmodelled: [Lightning Absorption]

  shrieker-fungus:
    description: Plant, challenge 0.
    challenge: 0
    level: 3
    keywords: [plant]
    hp: 13
    ac: 5
    speed: 5
    initiative: -5
    abilities: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    immune: [blinded, charmed, deafened, frightened]
    traits: [blindsight]

  treant:
    description: Plant, challenge 9. Two trees stand near enough for it to animate.
    challenge: 9
    level: 12
    size: huge
    keywords: [plant]
    hp: 138
    ac: 16
    initiative: +3
    abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
    resist: [bludgeoning, piercing]
    vulnerable: [fire]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      slam: {attack: +10, hit: 3d6+6 bludgeoning}
      hail-of-bark: {range: ranged 180 ft, attack: +10, hit: 4d10+6 piercing}
      animate-trees: {usage: 1/day, range: personal, effect: {summon: animated-tree, count: 2, until: you are slain}}

  violet-fungus:
    description: Plant, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [plant]
    hp: 18
    ac: 5
    speed: 5
    initiative: -5
    abilities: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    immune: [blinded, charmed, deafened, frightened]
    traits: [blindsight]
    powers:
      multiattack: {effect: {use: rotting-touch, times: 2}}
      rotting-touch: {range: melee 10 ft, attack: +2, hit: 1d8 necrotic}
