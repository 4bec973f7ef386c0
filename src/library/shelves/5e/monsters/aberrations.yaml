# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  aboleth:
    description: Aberration, challenge 10. It is at its swimming speed.
    challenge: 10
    level: 18
    size: large
    keywords: [aberration]
    hp: 135
    ac: 17
    speed: 40
    abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
    saves: {con: +6, int: +8, wis: +6}
    stats: {perception: +10}
    powers:
      tentacle: {times: 3, keywords: weapon, range: melee 10 ft, attack: +9, hit: 2d6+5 bludgeoning}
      tail: {keywords: weapon, range: melee 10 ft, attack: +9, hit: 3d6+5 bludgeoning}
      enslave:
        usage: 3/day
        keywords: [magical, sight]
        range: ranged 30 ft
        requires: not target.charmed by you
        save: wis vs 14
        fail:
          - {apply: charmed, until: you are slain, onEnd: {remove: [controlled, enthralled], each: self is creator}}
          - {apply: [controlled, enthralled 14], until: you are slain, if: target.charmed by you}
      tail-swipe: {action: legendary, range: melee 10 ft, effect: {use: tail}}
      psychic-drain:
        action: legendary 2
        range: ranged 500 ft
        target: one creature
        requires: target.charmed by you
        effect: [3d6 psychic, {heal: event.damage, target: self}]

  chuul:
    description: Aberration, challenge 4.
    challenge: 4
    level: 11
    size: large
    keywords: [aberration]
    hp: 93
    ac: 16
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
    stats: {escapeDc: 14, perception: +4}
    immune: [poison, poisoned]
    traits: [grasping]
    powers:
      multiattack: {effect: [{use: pincer, times: 2}, {use: tentacles, target: one enemy, if: target.grappled by you}]}
      pincer:
        keywords: weapon
        range: melee 10 ft
        attack: +6
        hit: [2d6+4 bludgeoning, {use: grab, if: target.size <= large and self.keeping-hold < 2}]
      tentacles:
        range: melee 10 ft
        requires: target.grappled by you
        save: con vs 13
        fail:
          - apply: poisoned
            until: [save ends, 1 minute]
            save: con vs 13
            onEnd: {remove: paralyzed, each: self is creator}
          - {apply: paralyzed, until: 1 minute, if: target.poisoned by you}

  cloaker:
    description: Aberration, challenge 8.
    challenge: 8
    level: 12
    size: large
    keywords: [aberration]
    hp: 78
    ac: 14
    speed: 40
    abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 12, cha: 14}
    traits: [flying]
    unmodelled: [Damage Transfer, Phantasms]
    powers:
      multiattack: {effect: [{use: bite}, {use: tail}]}
      bite:
        keywords: weapon
        attack: +6
        modifiers: [{advantage: attack, if: target.clung-to by you}]
        hit:
          - 2d6+3 piercing
          - {apply: clung-to 16, if: target.size <= large}
          - {apply: blinded, until: you are incapacitated, if: event.advantage and target.clung-to by you}
      tail: {keywords: weapon, range: melee 10 ft, attack: +6, hit: 1d8+3 slashing}
      moan:
        range: close burst 60 ft
        requires: not (target.deafened or target.aberration or target.inured by you)
        save: wis vs 13
        fail: {apply: frightened, until: end of your next turn, if: not (target.aberration or target.inured by you)}
        success: {apply: inured}

  gibbering-mouther:
    description: Aberration, challenge 2. One who gibbers loses its turn, and strikes nobody.
    challenge: 2
    level: 9
    keywords: [aberration]
    hp: 67
    ac: 9
    speed: 10
    abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
    immune: [prone]
    powers:
      multiattack: {effect: [{use: bites}, {use: blinding-spittle}]}
      bites: {keywords: weapon, attack: +2, hit: [5d6 piercing, {use: bites-save, if: target.size <= medium}]}
      bites-save: {save: str vs 10, fail: {apply: prone}}
      blinding-spittle:
        usage: recharge 5
        range: burst 5 ft within 15 ft
        save: dex vs 13
        fail: {apply: blinded, until: end of your next turn}
      aberrant-ground:
        action: none
        trigger: start of an enemy's turn
        range: ranged 10 ft
        requires: map and self.standing
        save: str vs 10
        fail: {modifier: {atMost: 0, to: speed}, until: start of its next turn}
      gibbering:
        action: free
        trigger: start of an enemy's turn
        range: ranged 20 ft
        requires: not target.deafened
        save: wis vs 10
        fail: {modifier: {atMost: 0, to: [action, bonus, reaction, move]}, until: start of its next turn}

  otyugh:
    description: Aberration, challenge 5.
    challenge: 5
    level: 12
    size: large
    keywords: [aberration]
    hp: 114
    ac: 14
    abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
    saves: {con: +7}
    stats: {escapeDc: 13}
    traits: [grasping]
    powers:
      multiattack: {effect: [{use: bite}, {use: tentacle, times: 2}]}
      bite: {keywords: weapon, attack: +6, hit: [2d8+3 piercing, {use: bite-save}]}
      bite-save: {keywords: disease, save: con vs 15, fail: {apply: poisoned, until: end of day}}
      tentacle:
        keywords: weapon
        range: melee 10 ft
        attack: +6
        hit:
          - 1d8+3 bludgeoning
          - 1d8 piercing
          - {use: grab-and-restrain, if: target.size <= medium and self.keeping-hold < 2}
      tentacle-slam:
        range: ranged 120 ft
        target: each enemy
        requires: target.grappled by you
        save: con vs 14
        fail: [2d6+3 bludgeoning, {apply: stunned, until: end of your next turn}]
        success: half
