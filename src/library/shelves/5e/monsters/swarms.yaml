# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  swarm-of-bats:
    description: Swarm, challenge 1/4.
    challenge: 1/4
    level: 5
    keywords: [swarm, beast]
    hp: 22
    ac: 12
    abilities: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [flying, swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +4
        hit: [{damage: 2d4 piercing, if: not self.bloodied}, {damage: 1d4 piercing, if: self.bloodied}]

  swarm-of-beetles:
    description: Swarm, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [swarm, beast]
    hp: 22
    ac: 12
    speed: 20
    abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +3
        hit: [{damage: 4d4 piercing, if: not self.bloodied}, {damage: 2d4 piercing, if: self.bloodied}]

  swarm-of-centipedes:
    description: Swarm, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [swarm, beast]
    hp: 22
    ac: 12
    speed: 20
    abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +3
        hit:
          - {damage: 4d4 piercing, if: not self.bloodied}
          - {damage: 2d4 piercing, if: self.bloodied}
          - {do: stabilise, if: target.hp <= 0}
          - {apply: [poisoned, paralyzed], until: 1 hour, if: target.hp <= 0}

  swarm-of-insects:
    description: Swarm, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [swarm, beast]
    hp: 22
    ac: 12
    speed: 20
    abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +3
        hit: [{damage: 4d4 piercing, if: not self.bloodied}, {damage: 2d4 piercing, if: self.bloodied}]

  swarm-of-poisonous-snakes:
    description: Swarm, challenge 2.
    challenge: 2
    level: 8
    keywords: [swarm, beast]
    hp: 36
    ac: 14
    abilities: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +6
        hit: [{damage: 2d6 piercing, if: not self.bloodied}, {damage: 1d6 piercing, if: self.bloodied}, {use: bites-save}]
      bites-save: {save: con vs 10, fail: 4d6 poison, success: half}

  swarm-of-quippers:
    description: Swarm, challenge 1.
    challenge: 1
    level: 8
    keywords: [swarm, beast]
    hp: 28
    ac: 13
    speed: 40
    abilities: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [blood-frenzy, swarm-of-creatures]
    powers:
      bites:
        keywords: weapon
        attack: +5
        hit: [{damage: 4d6 piercing, if: not self.bloodied}, {damage: 2d6 piercing, if: self.bloodied}]

  swarm-of-rats:
    description: Swarm, challenge 1/4.
    challenge: 1/4
    level: 7
    keywords: [swarm, beast]
    hp: 24
    ac: 10
    abilities: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures]
    powers:
      bites:
        keywords: weapon
        attack: +2
        hit: [{damage: 2d6 piercing, if: not self.bloodied}, {damage: 1d6 piercing, if: self.bloodied}]

  swarm-of-ravens:
    description: Swarm, challenge 1/4.
    challenge: 1/4
    level: 7
    keywords: [swarm, beast]
    hp: 24
    ac: 12
    speed: 50
    abilities: {str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [flying, swarm-of-creatures]
    powers:
      beaks:
        keywords: weapon
        attack: +4
        hit: [{damage: 2d6 piercing, if: not self.bloodied}, {damage: 1d6 piercing, if: self.bloodied}]

  swarm-of-spiders:
    description: Swarm, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [swarm, beast]
    hp: 22
    ac: 12
    speed: 20
    abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
    traits: [swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +3
        hit: [{damage: 4d4 piercing, if: not self.bloodied}, {damage: 2d4 piercing, if: self.bloodied}]

  swarm-of-wasps:
    description: Swarm, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [swarm, beast]
    hp: 22
    ac: 12
    abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
    resist: [bludgeoning, piercing, slashing]
    immune: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
    traits: [flying, swarm-of-creatures, blindsight]
    powers:
      bites:
        keywords: weapon
        attack: +3
        hit: [{damage: 4d4 piercing, if: not self.bloodied}, {damage: 2d4 piercing, if: self.bloodied}]
