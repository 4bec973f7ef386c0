# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  blink-dog:
    description: Fey, challenge 1/4.
    challenge: 1/4
    level: 4
    keywords: [fey]
    hp: 22
    ac: 13
    speed: 40
    abilities: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
    stats: {perception: +3}
    powers:
      bite: {keywords: weapon, attack: +3, hit: 1d6+1 piercing}
      teleport: {usage: recharge 4, requires: map, effect: [{use: bite}, {teleport: 40 ft, direction: away, target: self}]}

  dryad:
    description: Fey, challenge 1. It has cast barkskin and shillelagh.
    challenge: 1
    level: 5
    keywords: [fey]
    hp: 22
    ac: 16
    abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
    stats: {perception: +4, spellAbility: cha, spellDc: 14, spellAttack: +6, casterLevel: 1}
    traits: [magic-resistance]
    spells: {entangle: {usage: 3/day}}
    powers:
      club: {keywords: [weapon, magical], attack: +6, ability: cha, hit: 1d8+4 bludgeoning}
      fey-charm:
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: (target.humanoid or target.beast) and not (target.charmed by you or target.inured by you)
        save: wis vs 14
        fail:
          - {remove: charmed, each: self is creator, target: each enemy, if: target.humanoid}
          - {apply: charmed, until: you are slain}
        success: {apply: inured}
      charm-wavers:
        action: none
        trigger: an enemy takes damage
        range: ranged 500 ft
        requires: target.charmed by you
        save: wis vs 14
        success: {remove: charmed, each: self is creator}

  green-hag:
    description: Fey, challenge 3.
    challenge: 3
    level: 11
    keywords: [fey]
    hp: 82
    ac: 17
    abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
    stats: {perception: +4, spellAbility: cha, spellDc: 12, spellAttack: +4, casterLevel: 3}
    spells: [vicious-mockery]
    powers:
      claws: {keywords: weapon, attack: +6, hit: 2d8+4 slashing}
      invisible-passage: {extends: turn-invisible}

  satyr:
    description: Fey, challenge 1/2.
    challenge: 1/2
    level: 7
    keywords: [fey]
    hp: 31
    ac: 14
    speed: 40
    abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
    stats: {perception: +2}
    traits: [magic-resistance]
    powers:
      ram: {keywords: weapon, attack: +3, hit: 2d4+1 bludgeoning}
      shortsword: {keywords: weapon, attack: +5, hit: 1d6+3 piercing}
      shortbow: {keywords: weapon, range: ranged 80/320 ft, attack: +5, hit: 1d6+3 piercing}

  sea-hag:
    description: Fey, challenge 2. Nobody looks away from her.
    challenge: 2
    level: 7
    keywords: [fey]
    hp: 52
    ac: 14
    abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
    powers:
      claws: {keywords: weapon, attack: +5, hit: 2d6+3 slashing}
      death-glare:
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: target.frightened and not target.blinded
        save: wis vs 11
        fail: {lose: target.hp}
      horrific-appearance:
        action: none
        trigger: start of an enemy's turn
        range: ranged 30 ft
        requires: >-
          self.standing and target.humanoid and not (target.blinded or target.frightened by you or target.inured by you)
        save: wis vs 11
        fail:
          apply: frightened
          modifier: {disadvantage: saves.wis, if: event.horrific-appearance}
          until: [save ends, 1 minute]
          save: wis vs 11
          onEnd: {apply: inured}
        success: {apply: inured}

  sprite:
    description: Fey, challenge 1/4.
    challenge: 1/4
    level: 1
    size: tiny
    keywords: [fey]
    hp: 2
    ac: 15
    speed: 40
    abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
    stats: {perception: +3}
    traits: [flying, puts-to-sleep]
    powers:
      longsword: {keywords: weapon, attack: +2, hit: 1 slashing}
      shortbow: {keywords: weapon, range: ranged 40/160 ft, attack: +6, hit: [1 piercing, {use: shortbow-save}]}
      shortbow-save:
        save: con vs 10
        fail:
          - {apply: poisoned, until: 1 minute, onEnd: {remove: unconscious, each: self is creator}}
          - {if: target.poisoned by you and event.margin <= -5, apply: unconscious, until: [it takes damage, 1 minute]}
      invisibility: {extends: turn-invisible}
