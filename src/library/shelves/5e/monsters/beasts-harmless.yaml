# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  baboon:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    abilities: {str: 8, dex: 14, con: 11, int: 4, wis: 12, cha: 6}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +1, hit: 1d4-1 piercing}

  badger:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 3
    ac: 10
    speed: 20
    abilities: {str: 4, dex: 11, con: 12, int: 2, wis: 12, cha: 5}
    powers:
      bite: {keywords: weapon, attack: +2, hit: 1 piercing}

  bat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 12
    abilities: {str: 2, dex: 15, con: 8, int: 2, wis: 12, cha: 4}
    traits: [flying, blindsight]
    powers:
      bite: {keywords: weapon, attack: +0, hit: 1 piercing}

  cat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 12
    speed: 40
    abilities: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
    stats: {perception: +3}
    powers:
      claws: {keywords: weapon, attack: +0, hit: 1 slashing}

  crab:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 11
    speed: 20
    abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2}
    traits: [blindsight]
    powers:
      claw: {keywords: weapon, attack: +0, hit: 1 bludgeoning}

  deer:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 4
    ac: 13
    speed: 50
    abilities: {str: 11, dex: 16, con: 11, int: 2, wis: 14, cha: 5}
    powers:
      bite: {keywords: weapon, attack: +2, hit: 1d4 piercing}

  eagle:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    speed: 60
    abilities: {str: 6, dex: 15, con: 10, int: 2, wis: 14, cha: 7}
    stats: {perception: +4}
    traits: [flying]
    powers:
      talons: {keywords: weapon, attack: +4, hit: 1d4+2 slashing}

  frog:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 20
    abilities: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
    stats: {perception: +1}

  giant-fire-beetle:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 4
    ac: 13
    abilities: {str: 8, dex: 10, con: 12, int: 1, wis: 7, cha: 3}
    traits: [blindsight]
    powers:
      bite: {keywords: weapon, attack: +1, hit: 1d6-1 slashing}

  goat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 4
    ac: 10
    speed: 40
    abilities: {str: 12, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
    traits: [sure-footed]
    powers:
      ram:
        keywords: weapon
        attack: +3
        hit: [1d4+1 bludgeoning, {damage: 1d4 bludgeoning, if: self.moved >= 20}, {use: charge, if: self.moved >= 20}]
      charge: {save: str vs 10, fail: {apply: prone}}

  hawk:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 13
    speed: 60
    abilities: {str: 5, dex: 16, con: 8, int: 2, wis: 14, cha: 6}
    stats: {perception: +4}
    traits: [flying]
    powers:
      talons: {keywords: weapon, attack: +5, hit: 1 slashing}

  hyena:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 5
    ac: 11
    speed: 50
    abilities: {str: 11, dex: 13, con: 12, int: 2, wis: 12, cha: 5}
    stats: {perception: +3}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +2, hit: 1d6 piercing}

  jackal:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    speed: 40
    abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
    stats: {perception: +3}
    traits: [pack-tactics]
    powers:
      bite: {keywords: weapon, attack: +1, hit: 1d4-1 piercing}

  lizard:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 2
    ac: 10
    speed: 20
    abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 3}
    powers:
      bite: {keywords: weapon, attack: +0, hit: 1 piercing}

  octopus:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: small
    keywords: [beast]
    hp: 3
    ac: 12
    speed: 5
    abilities: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
    stats: {escapeDc: 10, perception: +2}
    traits: [grasping]
    powers:
      tentacles:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +4
        hit: [1 bludgeoning, {use: grab}]

  owl:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 60
    abilities: {str: 3, dex: 13, con: 8, int: 2, wis: 12, cha: 7}
    stats: {perception: +3}
    traits: [flying, flyby]
    powers:
      talons: {keywords: weapon, attack: +3, hit: 1 slashing}

  quipper:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 13
    speed: 40
    abilities: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    traits: [blood-frenzy]
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1 piercing}

  rat:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 10
    speed: 20
    abilities: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
    powers:
      bite: {keywords: weapon, attack: +0, hit: 1 piercing}

  raven:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 12
    speed: 50
    abilities: {str: 2, dex: 14, con: 8, int: 2, wis: 12, cha: 6}
    stats: {perception: +3}
    traits: [flying]
    powers:
      beak: {keywords: weapon, attack: +4, hit: 1 piercing}

  scorpion:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 10
    abilities: {str: 2, dex: 11, con: 8, int: 1, wis: 8, cha: 2}
    traits: [blindsight]
    powers:
      sting: {keywords: weapon, attack: +2, hit: [1 piercing, {use: sting-save}]}
      sting-save: {save: con vs 9, fail: 1d8 poison, success: half}

  sea-horse:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 11
    speed: 20
    abilities: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}

  spider:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 12
    speed: 20
    abilities: {str: 2, dex: 14, con: 8, int: 1, wis: 10, cha: 2}
    powers:
      bite: {keywords: weapon, attack: +4, hit: [1 piercing, {use: bite-save}]}
      bite-save: {save: con vs 9, fail: 1d4 poison}

  vulture:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    keywords: [beast]
    hp: 5
    ac: 10
    speed: 50
    abilities: {str: 7, dex: 10, con: 13, int: 2, wis: 12, cha: 4}
    stats: {perception: +3}
    traits: [flying, pack-tactics]
    powers:
      beak: {keywords: weapon, attack: +2, hit: 1d4 piercing}

  weasel:
    description: Beast, challenge 0.
    challenge: 0
    level: 1
    size: tiny
    keywords: [beast]
    hp: 1
    ac: 13
    abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, attack: +5, hit: 1 piercing}
