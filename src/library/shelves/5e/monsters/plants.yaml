# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  animated-tree:
    description: Plant. What a treant's Animate Trees calls up.
    extends: treant
    abilities: {int: 1, cha: 1}
    powers:
      slam: {times: 1}
      rock: null
      animate-trees: null

  awakened-shrub:
    description: Plant, challenge 0.
    challenge: 0
    level: 3
    size: small
    keywords: [plant]
    hp: 10
    ac: 9
    speed: 20
    abilities: {str: 3, dex: 8, con: 11, int: 10, wis: 10, cha: 6}
    resist: [piercing]
    vulnerable: [fire]
    powers:
      rake: {keywords: weapon, attack: +1, hit: 1d4-1 slashing}

  awakened-tree:
    description: Plant, challenge 2.
    challenge: 2
    level: 7
    size: huge
    keywords: [plant]
    hp: 59
    ac: 13
    speed: 20
    abilities: {str: 19, dex: 6, con: 15, int: 10, wis: 10, cha: 7}
    resist: [bludgeoning, piercing]
    vulnerable: [fire]
    powers:
      slam: {keywords: weapon, range: melee 10 ft, attack: +6, hit: 3d6+4 bludgeoning}

  shambling-mound:
    description: Plant, challenge 5.
    challenge: 5
    level: 16
    size: large
    keywords: [plant]
    hp: 136
    ac: 15
    speed: 20
    abilities: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
    stats: {escapeDc: 14}
    resist: [cold, fire]
    immune: [lightning, blinded, blinded, exhaustion]
    traits: [blindsight, grasping]
    unmodelled: [Lightning Absorption]
    powers:
      multiattack: {effect: {use: slam, times: 2}}
      slam:
        keywords: weapon
        attack: +7
        hit:
          - 2d8+4 bludgeoning
          - {use: engulf, if: target.slammed by you and target.size <= medium and not self.keeping-hold}
          - {apply: slammed}
      engulf:
        keywords: smothering
        effect:
          - {apply: grappled, until: you are incapacitated, onEnd: {remove: smothering, each: self is creator}}
          - {apply: [blinded, restrained], until: you are incapacitated, if: target.grappled by you}
      crush:
        action: none
        trigger: start of your turn
        target: each enemy
        requires: target.grappled by you
        save: con vs 14
        fail: 2d8+4 bludgeoning

  shrieker:
    description: Plant, challenge 0.
    challenge: 0
    level: 3
    keywords: [plant]
    hp: 13
    ac: 5
    speed: 0
    abilities: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    immune: [blinded, blinded, frightened]
    traits: [blindsight]

  treant:
    description: Plant, challenge 9. There are two trees at hand.
    challenge: 9
    level: 12
    size: huge
    keywords: [plant]
    hp: 138
    ac: 16
    abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
    resist: [bludgeoning, piercing]
    vulnerable: [fire]
    powers:
      slam: {times: 2, keywords: weapon, attack: +10, hit: 3d6+6 bludgeoning}
      rock: {keywords: weapon, range: ranged 60/180 ft, attack: +10, hit: 4d10+6 bludgeoning}
      animate-trees: {usage: 1/day, range: personal, effect: {summon: animated-tree, count: 2, until: you are slain}}

  violet-fungus:
    description: Plant, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [plant]
    hp: 18
    ac: 5
    speed: 5
    abilities: {str: 3, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
    immune: [blinded, blinded, frightened]
    traits: [blindsight]
    powers:
      multiattack: {effect: {use: rotting-touch, times: 1d4}}
      rotting-touch: {keywords: weapon, range: melee 10 ft, attack: +2, hit: 1d8 necrotic}
