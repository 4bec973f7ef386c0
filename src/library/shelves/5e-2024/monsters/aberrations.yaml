# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  aboleth:
    description: Aberration, challenge 10. It fights out of the water.
    challenge: 10
    level: 20
    size: large
    keywords: [aberration]
    hp: 150
    ac: 17
    speed: 10
    initiative: +7
    abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
    saves: {dex: +3, con: +6, int: +8, wis: +6}
    stats: {escapeDc: 14, perception: 10, proficiency: 4}
    traits: [grasping, legendary-resistance]
    powers:
      multiattack:
        effect:
          - {use: tentacle, times: 2}
          - {use: consume-memories, target: one enemy, if: target.charmed by you or target.grappled by you}
      multiattack-dominate-mind: {effect: [{use: tentacle, times: 2}, {use: dominate-mind, target: strongest enemy}]}
      tentacle:
        range: melee 15 ft
        attack: +9
        hit: [2d6+5 bludgeoning, {use: grab, if: target.size <= large and self.keeping-hold < 4}]
      consume-memories:
        requires: target.charmed by you or target.grappled by you
        range: ranged 30 ft
        save: int vs 16
        fail: 3d6 psychic
        success: half
      lash: {action: legendary, effect: {use: tentacle}}
      dominate-mind: {usage: 2/day, keywords: [sight], range: ranged 30 ft, save: wis vs 16, fail: {apply: aboleth-thrall}}
      psychic-drain:
        action: legendary
        requires: target.charmed by you or target.grappled by you
        range: ranged 30 ft
        effect: [{use: consume-memories}, {heal: 1d10, target: self}]

  chuul:
    description: Aberration, challenge 4.
    challenge: 4
    level: 9
    size: large
    keywords: [aberration]
    hp: 76
    ac: 16
    initiative: +0
    abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
    stats: {escapeDc: 14, perception: 4, proficiency: 2}
    immune: [poison, poisoned]
    traits: [grasping]
    powers:
      multiattack:
        effect: [{use: pincer, times: 2}, {use: paralyzing-tentacles, target: one enemy, if: target.grappled by you}]
      pincer:
        range: melee 10 ft
        attack: +6
        hit: [1d10+4 bludgeoning, {use: grab, if: target.size <= large and self.keeping-hold < 2}]
      paralyzing-tentacles:
        requires: target.grappled by you
        range: ranged 120 ft
        save: con vs 13
        fail:
          - apply: poisoned
            save: con vs 13
            until: [save ends, 1 minute]
            onEnd: {remove: paralyzed, each: self is creator}
          - {if: target.poisoned by you, apply: paralyzed, until: 1 minute}

  cloaker:
    description: Aberration, challenge 8. It fights in dim light.
    challenge: 8
    level: 14
    size: large
    keywords: [aberration]
    hp: 91
    ac: 14
    speed: 40
    initiative: +5
    abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 14, cha: 7}
    stats: {stealth: 5, proficiency: 3, escapeDc: 14}
    immune: [frightened]
    traits: [flying, shares-wounds]
    powers:
      multiattack:
        effect:
          - {use: attach, target: one enemy, if: target.latched-onto by you or not self.clinging}
          - {use: tail, times: 2}
      attach:
        keywords: [clings]
        requires: target.latched-onto by you or not self.clinging
        attack: +6
        hit:
          - 3d6+3 piercing
          - {if: target.size <= large and target.standing, apply: [latched-onto, blinded], until: you are slain}
          - {if: target.latched-onto by you, apply: clinging, target: self}
      tail: {range: melee 10 ft, attack: +6, hit: 1d10+3 slashing}
      moan:
        action: bonus
        requires: not target.inured by you
        range: close burst 60 ft
        save: wis vs 13
        fail: {apply: frightened, until: end of your next turn, if: not target.inured by you}
        success: {apply: inured, if: not target.inured by you}
    spells: {mirror-image: {action: bonus, usage: 1/short rest}}

  darkmantle:
    description: Aberration, challenge 1/2.
    challenge: 1/2
    level: 5
    size: small
    keywords: [aberration]
    hp: 22
    ac: 11
    initiative: +3
    abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    stats: {stealth: 3, proficiency: 2, escapeDc: 13}
    traits: [blindsight, flying]
    powers:
      crush:
        keywords: [clings]
        requires: target.latched-onto by you or not self.clinging
        attack: +5
        modifiers: [{advantage: attack, if: self.clinging}]
        hit:
          - 1d6+3 bludgeoning
          - {if: target.size <= medium and event.advantage and target.standing, apply: blinded, until: you are slain}
          - {if: target.standing, apply: latched-onto}
          - {if: target.latched-onto by you, apply: clinging, target: self}
    unmodelled: [Darkness Aura]

  gibbering-mouther:
    description: Aberration, challenge 2. Whoever fails against its gibbering loses the turn, and never lashes out.
    challenge: 2
    level: 7
    keywords: [aberration]
    hp: 52
    ac: 9
    speed: 20
    initiative: -1
    abilities: {str: 10, dex: 8, con: 16, int: 3, wis: 10, cha: 6}
    stats: {proficiency: 2}
    immune: [prone]
    powers:
      bite: {attack: +2, hit: [2d6 piercing, {if: target.size <= medium, apply: prone}, {do: die, if: target.hp <= 0}]}
      blinding-spittle:
        usage: recharge 5
        range: burst 10 ft within 30 ft
        save: dex vs 10
        fail: [2d6 radiant, {apply: blinded, until: end of your next turn}]
      aberrant-ground:
        for: map
        action: none
        trigger: start of combat
        range: close burst 10 ft
        effect: {zone: {terrain: difficult, follows: self}}
      gibbering:
        action: none
        trigger: start of another creature's turn
        requires: self.standing and not self.incapacitated and (map or not target.ally)
        range: ranged 20 ft
        save: wis vs 10
        fail: {apply: lost-to-babble, until: end of turn}

  grick:
    description: Aberration, challenge 2.
    challenge: 2
    level: 12
    keywords: [aberration]
    hp: 54
    ac: 14
    initiative: +2
    abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    stats: {escapeDc: 12, stealth: 4, proficiency: 2}
    traits: [grasping]
    powers:
      multiattack: {effect: [{use: beak}, {use: tentacles}]}
      beak: {attack: +4, hit: 2d6+2 piercing}
      tentacles: {attack: +4, hit: [1d10+2 slashing, {use: grab, if: target.size <= medium and self.keeping-hold < 1}]}

  grimlock:
    description: Aberration, challenge 1/4.
    challenge: 1/4
    level: 2
    keywords: [aberration]
    hp: 11
    ac: 11
    initiative: +1
    abilities: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6}
    stats: {athletics: 5, stealth: 5, perception: 3}
    traits: [blindsight]
    powers: {bone-cudgel: {attack: +5, hit: [1d6+3 bludgeoning, 1d4 psychic]}}

  otyugh:
    description: Aberration, challenge 5.
    challenge: 5
    level: 11
    size: large
    keywords: [aberration]
    hp: 104
    ac: 14
    initiative: +0
    abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
    saves: {con: +7}
    stats: {escapeDc: 13, proficiency: 3}
    traits: [grasping]
    powers:
      multiattack: {effect: [{use: bite}, {use: tentacle, times: 2}]}
      bite: {attack: +6, hit: [2d8+3 piercing, {apply: poisoned, until: end of day}]}
      tentacle:
        range: melee 10 ft
        attack: +6
        hit: [2d8+3 piercing, {use: grab, if: target.size <= medium and self.keeping-hold < 2}]
      tentacle-slam:
        requires: target.grappled by you
        range: ranged 120 ft
        target: each enemy
        save: con vs 14
        fail: [3d8+3 bludgeoning, {apply: stunned, until: start of your next turn}]
        success: half

  roper:
    description: Aberration, challenge 5.
    challenge: 5
    level: 11
    size: large
    keywords: [aberration]
    hp: 93
    ac: 20
    speed: 10
    initiative: +5
    abilities: {str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
    stats: {escapeDc: 14, stealth: 5, perception: 6, proficiency: 3}
    traits: [grasping]
    powers:
      multiattack:
        range: melee 60 ft
        effect:
          - {use: tentacle, times: 2, target: one enemy, if: not target.grappled by you}
          - {use: reel, target: one enemy, if: map and target.grappled by you}
          - {use: bite, times: 2}
      bite: {attack: +7, hit: 3d8+4 piercing}
      tentacle:
        range: melee 60 ft
        attack: +7
        hit:
          - apply: grappled
            until: you are incapacitated
            if: self.keeping-hold < 6
            onEnd: {remove: poisoned, each: self is creator}
          - {if: self.keeping-hold < 6 and target.grappled by you, apply: poisoned, until: you are incapacitated}
      reel: {requires: map and target.grappled by you, range: ranged 60 ft, target: each enemy, effect: {pull: 30 ft}}
    unmodelled: [Cutting a tentacle]
