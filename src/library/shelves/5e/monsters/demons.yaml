# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  balor:
    description: Fiend, challenge 19.
    challenge: 19
    level: 21
    size: huge
    keywords: [fiend, demon]
    hp: 262
    ac: 19
    speed: 80
    abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
    saves: {str: +14, con: +12, wis: +9, cha: +12}
    resist: [cold, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [fire, poison, poisoned]
    traits: [flying, magic-resistance, truesight]
    powers:
      multiattack: {effect: [{use: longsword}, {use: whip}]}
      longsword:
        keywords: [weapon, magical]
        range: melee 10 ft
        attack: +14
        hit: [3d8+8 slashing, 3d8 lightning]
        onCrit: [3d8 slashing, 3d8 lightning]
      whip:
        keywords: [weapon, magical]
        range: melee 30 ft
        attack: +14
        hit: [2d6+8 slashing, 3d6 fire, {use: whip-save}]
      whip-save: {save: str vs 20, fail: {pull: 25 ft}}
      teleport: {extends: teleport-closer}
      fire-aura:
        action: none
        trigger: start of your turn
        range: close burst 5 ft
        target: each creature
        requires: self.standing
        effect: 3d6 fire
      fire-aura-touch: {action: none, trigger: you are hit, requires: event.melee and event.adjacent, effect: 3d6 fire}
      death-throes:
        action: none
        trigger: you drop
        range: close burst 30 ft
        save: dex vs 20
        fail: 20d6 fire
        success: half

  dretch:
    description: Fiend, challenge 1/4.
    challenge: 1/4
    level: 4
    size: small
    keywords: [fiend, demon]
    hp: 18
    ac: 11
    speed: 20
    abilities: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
    resist: [cold, fire, lightning]
    immune: [poison, poisoned]
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +2, hit: 1d6 piercing}
      claws: {keywords: weapon, attack: +2, hit: 2d4 slashing}
      fetid-cloud:
        usage: 1/day
        range: close burst 10 ft
        effect: {zone: {startOfTurn: {use: fetid-cloud-save}}, until: 1 minute}
      fetid-cloud-save:
        action: none
        range: ranged 500 ft
        target: one creature
        save: con vs 11
        fail:
          - {apply: poisoned, until: start of its next turn}
          - {modifier: {atMost: 0, to: [bonus, reaction]}, until: start of its next turn, if: target.poisoned by you}

  glabrezu:
    description: Fiend, challenge 9.
    challenge: 9
    level: 15
    size: large
    keywords: [fiend, demon]
    hp: 157
    ac: 17
    speed: 40
    abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
    saves: {str: +9, con: +9, wis: +7, cha: +7}
    stats: {escapeDc: 15, spellAbility: int, spellDc: 16, spellAttack: +8, casterLevel: 9}
    resist: [cold, fire, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, poisoned]
    traits: [magic-resistance, truesight, grasping]
    spells:
      darkness: {usage: at-will}
      dispel-magic: {usage: at-will}
      confusion: {usage: 1/day}
      fly: {usage: 1/day}
      power-word-stun: {usage: 1/day}
    powers:
      multiattack: {effect: [{use: pincer, times: 2}, {use: fist, times: 2}]}
      multiattack-stun: {effect: [{use: pincer, times: 2}, {use: power-word-stun}]}
      multiattack-confusion: {effect: [{use: pincer, times: 2}, {use: confusion}]}
      pincer:
        keywords: weapon
        range: melee 10 ft
        attack: +9
        hit: [2d10+5 bludgeoning, {use: grab, if: target.size <= medium and self.keeping-hold < 2}]
      fist: {keywords: weapon, attack: +9, hit: 2d4+2 bludgeoning}

  hezrou:
    description: Fiend, challenge 8.
    challenge: 8
    level: 13
    size: large
    keywords: [fiend, demon]
    hp: 136
    ac: 16
    abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
    saves: {str: +7, con: +8, wis: +4}
    resist: [cold, fire, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, poisoned]
    traits: [magic-resistance]
    powers:
      multiattack: {effect: [{use: bite}, {use: claws, times: 2}]}
      bite: {keywords: weapon, attack: +7, hit: 2d10+4 piercing}
      claws: {keywords: weapon, attack: +7, hit: 2d6+4 slashing}
      stench:
        action: none
        trigger: start of another creature's turn
        range: ranged 10 ft
        requires: self.standing and (map or not target.ally) and not target.inured by you
        save: con vs 14
        fail: {apply: poisoned, until: start of its next turn}
        success: {apply: inured}

  marilith:
    description: Fiend, challenge 16.
    challenge: 16
    level: 18
    size: large
    keywords: [fiend, demon]
    hp: 189
    ac: 18
    speed: 40
    abilities: {str: 18, dex: 20, con: 20, int: 18, wis: 16, cha: 20}
    saves: {str: +9, con: +10, wis: +8, cha: +10}
    stats: {escapeDc: 19}
    resist: [cold, fire, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, poisoned]
    traits: [magic-resistance, truesight, grasping]
    modifiers: {reactive: {add: +9, to: reaction}}
    powers:
      multiattack:
        effect:
          - {use: longsword, times: 6}
          - {use: tail, target: one enemy, if: target.grappled by you or not self.keeping-hold}
      longsword: {keywords: [weapon, magical], attack: +9, hit: 2d8+4 slashing}
      tail:
        keywords: [weapon, magical]
        range: melee 10 ft
        requires: target.grappled by you or not self.keeping-hold
        attack: +9
        modifiers: [{succeed: attack, if: target.grappled by you}]
        hit: [2d10+4 bludgeoning, {use: grab-and-restrain, if: target.size <= medium}]
      teleport: {extends: teleport-closer}
      parry:
        action: reaction
        trigger: you would be hit
        usage: 1/turn
        range: personal
        requires: event.melee and not event.critical and event.margin < 5 and not self.blinded
        effect: {modifier: {add: +5, to: ac}, until: end of event}

  nalfeshnee:
    description: Fiend, challenge 13.
    challenge: 13
    level: 16
    size: large
    keywords: [fiend, demon]
    hp: 184
    ac: 18
    abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
    saves: {con: +11, int: +9, wis: +6, cha: +7}
    resist: [cold, fire, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, poisoned]
    traits: [flying, magic-resistance, truesight]
    powers:
      multiattack:
        effect: [{use: horror-nimbus, target: one enemy, if: not target.inured by you}, {use: bite}, {use: claw, times: 2}]
      bite: {keywords: weapon, attack: +10, hit: 5d10+5 piercing}
      claw: {keywords: weapon, range: melee 10 ft, attack: +10, hit: 3d6+5 slashing}
      horror-nimbus:
        usage: recharge 5
        keywords: magical
        range: close burst 15 ft
        save: wis vs 15
        fail:
          apply: frightened
          until: [save ends, 1 minute]
          save: wis vs 15
          onEnd: {apply: inured}
          if: not (target.blinded or target.inured by you)
        success: {apply: inured}
      teleport: {extends: teleport-closer}

  quasit:
    description: Fiend, challenge 1.
    challenge: 1
    level: 3
    size: tiny
    keywords: [fiend, demon]
    hp: 7
    ac: 13
    speed: 40
    abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
    resist: [cold, fire, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, poisoned]
    traits: [magic-resistance]
    powers:
      claw: {keywords: weapon, attack: +4, hit: [1d4+3 piercing, {use: claw-save}]}
      claw-save: {save: con vs 10, fail: [2d4 poison, {apply: poisoned, until: [save ends, 1 minute], save: con vs 10}]}
      scare:
        usage: 1/day
        range: ranged 20 ft
        save: wis vs 10
        fail:
          apply: frightened
          modifier: {disadvantage: saves.wis, if: event.scare}
          until: [save ends, 1 minute]
          save: wis vs 10
      invisibility: {extends: turn-invisible}

  vrock:
    description: Fiend, challenge 6.
    challenge: 6
    level: 11
    size: large
    keywords: [fiend, demon]
    hp: 104
    ac: 15
    speed: 60
    abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
    saves: {dex: +5, wis: +4, cha: +2}
    resist: [cold, fire, lightning, bludgeoning and piercing and slashing from nonmagical attacks]
    immune: [poison, poisoned]
    traits: [flying, magic-resistance]
    powers:
      multiattack: {effect: [{use: beak}, {use: talons}]}
      beak: {keywords: weapon, attack: +6, hit: 2d6+3 piercing}
      talons: {keywords: weapon, attack: +6, hit: 2d10+3 slashing}
      spores:
        usage: recharge 6
        keywords: vrock-spores
        range: close burst 15 ft
        save: con vs 14
        fail:
          - {apply: poisoned, until: save ends, save: con vs 14, onEnd: {remove: vrock-spores, each: self is creator}}
          - {ongoing: 1d10 poison, if: target.poisoned by you}
      stunning-screech:
        usage: 1/day
        range: close burst 20 ft
        requires: not target.deafened and not target.demon
        save: con vs 14
        fail: {apply: stunned, until: end of your next turn, if: not target.deafened and not target.demon}
