# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  black-pudding:
    description: >-
      Ooze, challenge 4. The halves of a split keep its space and its maximum hit points, so only slashing or lightning
      splits them again.
    challenge: 4
    level: 8
    size: large
    keywords: [ooze]
    hp: 68
    ac: 7
    speed: 20
    initiative: -3
    abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
    stats: {proficiency: 2}
    immune: [acid, cold, lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits: [blindsight, corrodes-weapons]
    powers:
      dissolving-pseudopod:
        range: melee 10 ft
        attack: +5
        hit: [4d6+3 acid, {apply: pitted-armour, if: target.armour > target.pitted-armour}]
      acid-touch: {action: none, trigger: you are hit, requires: event.melee, effect: 1d8 acid}
      split:
        action: reaction
        trigger: [you are bloodied]
        requires: self.hp >= 10 and self.divided < 2
        range: personal
        effect: [{lose: ceil(self.hp / 2)}, {apply: divided}, {summon: black-pudding}]
      split-when-cut:
        action: reaction
        trigger: you are targeted
        requires: (event.slashing or event.lightning) and not event.missed and self.hp >= 10 and self.divided < 2
        range: personal
        effect: [{lose: ceil(self.hp / 2)}, {apply: divided}, {summon: black-pudding}]
      take-half:
        action: none
        trigger: start of combat
        range: ranged 30 ft
        target: master
        effect:
          - {lose: self.hp - target.hp, target: self, if: target.divided}
          - {apply: divided, value: target.divided, target: self}

  gelatinous-cube:
    description: >-
      Ooze, challenge 2. It engulfs up to two within 15 feet. To have it go unnoticed, make its enemies surprised.
    challenge: 2
    level: 6
    size: large
    keywords: [ooze]
    hp: 63
    ac: 6
    speed: 15
    initiative: -4
    abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
    stats: {proficiency: 2}
    immune: [acid, blinded, charmed, deafened, exhaustion, frightened, prone]
    traits: [blindsight, counts-swallowed]
    powers:
      pseudopod: {attack: +4, hit: 3d6+2 acid}
      engulf:
        requires: target.size <= large and self.bellyful < 4 and not target.enclosed
        range: melee 15 ft
        target: up to 2 enemies
        save: dex vs 12
        fail: [3d6 acid, {apply: in-the-cube}]
        success: half
      digest:
        action: none
        trigger: start of your turn
        requires: target.in-the-cube by you
        range: ranged 30 ft
        target: each enemy
        effect: 3d6 acid
      digest-fallen: {extends: digest, target: each dying enemy}

  gray-ooze:
    description: Ooze, challenge 1/2.
    challenge: 1/2
    level: 3
    keywords: [ooze]
    hp: 22
    ac: 9
    speed: 10
    initiative: -2
    abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
    stats: {stealth: 2}
    resist: [acid, cold, fire]
    immune: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits: [blindsight, corrodes-weapons]
    powers: {pseudopod: {attack: +3, hit: [2d8+1 acid, {apply: pitted-armour, if: target.armour > target.pitted-armour}]}}

  ochre-jelly:
    description: >-
      Ooze, challenge 2. The halves of a split keep its space and its maximum hit points, so only slashing or lightning
      splits them again.
    challenge: 2
    level: 7
    size: large
    keywords: [ooze]
    hp: 52
    ac: 8
    speed: 20
    initiative: -2
    abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
    stats: {proficiency: 2}
    resist: [acid]
    immune: [lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
    traits: [blindsight]
    powers:
      pseudopod: {attack: +4, hit: 3d6+2 acid}
      split:
        action: reaction
        trigger: [you are bloodied]
        requires: self.hp >= 10 and self.divided < 2
        range: personal
        effect: [{lose: ceil(self.hp / 2)}, {apply: divided}, {summon: ochre-jelly}]
      split-when-cut:
        action: reaction
        trigger: you are targeted
        requires: (event.slashing or event.lightning) and not event.missed and self.hp >= 10 and self.divided < 2
        range: personal
        effect: [{lose: ceil(self.hp / 2)}, {apply: divided}, {summon: ochre-jelly}]
      take-half:
        action: none
        trigger: start of combat
        range: ranged 30 ft
        target: master
        effect:
          - {lose: self.hp - target.hp, target: self, if: target.divided}
          - {apply: divided, value: target.divided, target: self}
