# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  axe-beak:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 11
    speed: 50
    abilities: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
    powers:
      beak: {keywords: weapon, attack: +4, hit: 1d8+2 slashing}

  blood-hawk:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: small
    keywords: [beast]
    hp: 7
    ac: 12
    speed: 60
    abilities: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
    stats: {perception: +4}
    traits: [flying, pack-tactics]
    powers:
      beak: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}

  boar:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 11
    speed: 40
    abilities: {str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
    powers:
      tusk:
        keywords: weapon
        attack: +3
        hit: [1d6+1 slashing, {damage: 1d6 slashing, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 11, fail: {apply: prone}}
      relentless:
        action: none
        trigger: you would drop
        usage: 1/short rest
        range: personal
        requires: event.damage <= 7
        effect: cancel

  camel:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: large
    keywords: [beast]
    hp: 15
    ac: 9
    speed: 50
    abilities: {str: 16, dex: 8, con: 14, int: 2, wis: 8, cha: 5}
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d4 bludgeoning}

  constrictor-snake:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 13
    ac: 12
    abilities: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
    stats: {escapeDc: 14}
    traits: [blindsight, grasping]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      constrict:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +4
        hit: [1d8+2 bludgeoning, {use: grab-and-restrain}]

  draft-horse:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 10
    speed: 40
    abilities: {str: 18, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    powers:
      hooves: {keywords: weapon, attack: +6, hit: 2d4+4 bludgeoning}

  elk:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 13
    ac: 10
    speed: 50
    abilities: {str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6}
    powers:
      ram:
        keywords: weapon
        attack: +5
        hit: [1d6+3 bludgeoning, {damage: 2d6 bludgeoning, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      hooves: {keywords: weapon, requires: target.prone, attack: +5, hit: 2d4+3 bludgeoning}
      charge: {save: str vs 13, fail: {apply: prone}}

  flying-snake:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: tiny
    keywords: [beast]
    hp: 5
    ac: 14
    speed: 60
    abilities: {str: 4, dex: 18, con: 11, int: 2, wis: 12, cha: 5}
    traits: [flying, flyby, blindsight]
    powers:
      bite: {keywords: weapon, attack: +6, hit: [1 piercing, 3d4 poison]}

  giant-badger:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 13
    ac: 10
    abilities: {str: 13, dex: 10, con: 15, int: 2, wis: 12, cha: 5}
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +3, hit: 1d6+1 piercing}
      claws: {keywords: weapon, attack: +3, hit: 2d4+1 slashing}

  giant-bat:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 4
    size: large
    keywords: [beast]
    hp: 22
    ac: 13
    speed: 60
    abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}

  giant-centipede:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 1
    size: small
    keywords: [beast]
    hp: 4
    ac: 13
    abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1d4+2 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 11
        fail:
          - 3d6 poison
          - {do: stabilise, if: target.hp <= 0}
          - {apply: [poisoned, paralyzed], until: 1 hour, if: target.hp <= 0}

  giant-crab:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 3
    keywords: [beast]
    hp: 13
    ac: 15
    abilities: {str: 13, dex: 15, con: 11, int: 1, wis: 9, cha: 3}
    stats: {escapeDc: 11}
    traits: [blindsight, grasping]
    powers:
      claw: {keywords: weapon, attack: +3, hit: [1d6+1 bludgeoning, {use: grab, if: self.keeping-hold < 2}]}

  giant-frog:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [beast]
    hp: 18
    ac: 11
    abilities: {str: 12, dex: 13, con: 11, int: 2, wis: 10, cha: 3}
    stats: {escapeDc: 11, perception: +2}
    traits: [grasping]
    powers:
      bite:
        keywords: weapon
        requires: not target.swallowed and (target.grappled by you or not self.keeping-hold)
        attack: +3
        hit:
          - 1d6+1 piercing
          - {use: swallow, if: target.grappled by you and target.size <= small and not self.gorged}
          - {use: grab-and-restrain, if: not target.swallowed}
      swallow: {effect: [{remove: grappled}, {apply: swallowed}, {apply: gorged, target: self}]}
      digest: {extends: digest, effect: [2d4 acid, {apply: gorged, target: self}]}
      digest-fallen: {extends: digest-fallen, effect: [2d4 acid, {apply: gorged, target: self}]}

  giant-lizard:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 12
    abilities: {str: 15, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d8+2 piercing}

  giant-owl:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    size: large
    keywords: [beast]
    hp: 19
    ac: 12
    speed: 60
    abilities: {str: 13, dex: 15, con: 12, int: 8, wis: 13, cha: 10}
    stats: {perception: +5}
    traits: [flying, flyby]
    powers:
      talons: {keywords: weapon, attack: +3, hit: 2d6+1 slashing}

  giant-poisonous-snake:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 14
    abilities: {str: 10, dex: 18, con: 13, int: 2, wis: 10, cha: 3}
    stats: {perception: +2}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, range: melee 10 ft, attack: +6, hit: [1d4+4 piercing, {use: bite-save}]}
      bite-save: {save: con vs 11, fail: 3d6 poison, success: half}

  giant-rat:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: small
    keywords: [beast]
    hp: 7
    ac: 12
    abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}

  giant-rat-diseased:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    size: small
    keywords: [beast]
    hp: 7
    ac: 12
    abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d4+2 piercing}

  giant-weasel:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [beast]
    hp: 9
    ac: 13
    speed: 40
    abilities: {str: 11, dex: 16, con: 10, int: 4, wis: 12, cha: 5}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1d4+3 piercing}

  giant-wolf-spider:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 13
    speed: 40
    abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
    stats: {perception: +3}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, attack: +3, hit: [1d6+1 piercing, {use: bite-save}]}
      bite-save:
        save: con vs 11
        fail: 2d6 poison
        success: half
        effect: [{do: stabilise, if: target.hp <= 0}, {apply: [poisoned, paralyzed], until: 1 hour, if: target.hp <= 0}]

  mastiff:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 1
    keywords: [beast]
    hp: 5
    ac: 12
    speed: 40
    abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, attack: +3, hit: [1d6+1 piercing, {use: bite-save}]}
      bite-save: {save: str vs 11, fail: {apply: prone}}

  mule:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [beast]
    hp: 11
    ac: 10
    speed: 40
    abilities: {str: 14, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
    traits: [sure-footed]
    powers:
      hooves: {keywords: weapon, attack: +2, hit: 1d4+2 bludgeoning}

  panther:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 3
    keywords: [beast]
    hp: 13
    ac: 12
    speed: 50
    abilities: {str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7}
    stats: {perception: +4}
    powers:
      bite: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}
      claw: {keywords: [weapon, charging], attack: +4, hit: [1d4+2 slashing, {use: pounce, if: self.moved >= 20}]}
      pounce: {save: str vs 12, fail: {apply: prone}}
      pounce-bite:
        action: bonus
        trigger: you hit
        requires: event.charging and self.moved >= 20 and target.prone
        effect: {use: bite}

  poisonous-snake:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 13
    abilities: {str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, attack: +5, hit: [1 piercing, {use: bite-save}]}
      bite-save: {save: con vs 10, fail: 2d4 poison, success: half}

  pony:
    description: Beast, challenge 1/8.
    challenge: 1/8
    level: 2
    keywords: [beast]
    hp: 11
    ac: 10
    speed: 40
    abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 11, cha: 7}
    powers:
      hooves: {keywords: weapon, attack: +4, hit: 2d4+2 bludgeoning}

  riding-horse:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    size: large
    keywords: [beast]
    hp: 13
    ac: 10
    speed: 60
    abilities: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    powers:
      hooves: {keywords: weapon, attack: +5, hit: 2d4+3 bludgeoning}

  stirge:
    description: Beast, challenge 1/8. It stays on for two more draughts, and nobody spends an action to pull it off.
    challenge: 1/8
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 14
    speed: 40
    abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
    traits: [flying]
    powers:
      blood-drain:
        keywords: weapon
        requires: not self.gorged
        attack: +5
        hit:
          - 1d4+3 piercing
          - {ongoing: 1d4+3, until: [2 rounds, you are incapacitated]}
          - {apply: [gorged, swooping], until: 3 rounds, target: self}

  wolf:
    description: Beast, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [beast]
    hp: 11
    ac: 13
    speed: 40
    abilities: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    stats: {perception: +3}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +4, hit: [2d4+2 piercing, {use: bite-save}]}
      bite-save: {save: str vs 11, fail: {apply: prone}}
