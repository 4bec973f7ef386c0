# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  remorhaz:
    description: Monstrosity, challenge 11.
    challenge: 11
    level: 17
    size: huge
    keywords: [monstrosity]
    hp: 195
    ac: 17
    speed: 40
    initiative: +5
    abilities: {str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
    stats: {proficiency: 4, regurgitateDc: 15, escapeDc: 17}
    immune: [cold, fire]
    traits: [counts-swallowed, regurgitating, swallowing]
    powers:
      heat-aura:
        action: none
        trigger: end of your turn
        requires: self.standing
        range: close burst 5 ft
        effect: {damage: 3d10 fire, if: not target.enclosed}
      bite:
        requires: not target.enclosed
        range: melee 10 ft
        attack: +11
        hit: [2d10+7 piercing, 4d6 fire, {use: grab-and-restrain, if: target.size <= large}]
      digest-fire:
        action: none
        trigger: start of your turn
        requires: target.swallowed by you
        range: ranged 30 ft
        target: each enemy
        effect: 3d6 fire
      swallow:
        action: bonus
        trigger: end of your turn
        requires: target.grappled by you and target.size <= large and self.bellyful < 2
        range: melee 10 ft
        save: str vs 19
        fail: [{remove: grappled}, {apply: swallowed 3}]

  roc:
    description: Monstrosity, challenge 11. Its swoop drops a victim 60 feet.
    challenge: 11
    level: 16
    size: gargantuan
    keywords: [monstrosity]
    hp: 248
    ac: 15
    speed: 120
    initiative: +8
    abilities: {str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9}
    saves: {dex: +4, wis: +4}
    stats: {escapeDc: 19, perception: 8, proficiency: 4}
    traits: [flying, grasping]
    powers:
      multiattack: {effect: {use: beak, times: 2}}
      multiattack-talons: {effect: [{use: beak}, {use: talons}]}
      beak: {range: melee 10 ft, attack: +13, hit: 3d12+9 piercing}
      talons:
        attack: +13
        hit: [4d6+9 slashing, {use: grab-and-restrain, if: target.size <= huge and self.keeping-hold < 1}]
      swoop-and-drop:
        action: bonus
        usage: recharge 5
        requires: target.grappled by you
        effect: [{remove: grappled, each: self is creator}, 6d6 bludgeoning, {apply: prone}]

  rust-monster:
    description: >-
      Monstrosity, challenge 1/2. Armour that gives +3 or more is taken to be metal. It goes for that first, and else for a
      melee weapon.
    challenge: 1/2
    level: 6
    keywords: [monstrosity]
    hp: 33
    ac: 14
    speed: 40
    initiative: +1
    abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
    stats: {proficiency: 2}
    powers:
      multiattack: {effect: [{use: bite}, {use: antennae, times: 2}]}
      bite: {attack: +3, hit: 1d8+1 piercing}
      antennae:
        save: dex vs 11
        fail:
          - apply: pitted-weapon
            if: target.pitted-weapon < 5 and (target.armour < 3 or target.pitted-armour >= target.armour)
          - {apply: pitted-armour, if: target.armour >= 3 and target.pitted-armour < target.armour}
      reflexive-antennae: {action: reaction, trigger: you are hit, requires: event.adjacent, effect: {use: antennae}}

  stirge:
    description: Monstrosity, challenge 1/8.
    challenge: 1/8
    level: 2
    size: tiny
    keywords: [monstrosity]
    hp: 5
    ac: 13
    speed: 40
    initiative: +3
    abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
    stats: {escapeDc: 0}
    traits: [flying]
    powers:
      proboscis:
        keywords: [clings]
        requires: not self.clinging
        attack: +5
        hit:
          - 1d6+3 piercing
          - {if: target.standing, apply: latched-onto}
          - {if: target.latched-onto by you, apply: clinging, target: self}
      drink:
        action: none
        trigger: start of your turn
        requires: target.latched-onto by you
        range: ranged 500 ft
        target: each enemy
        effect: [2d4 necrotic, {apply: swooping, target: self}]

  tarrasque:
    description: Monstrosity, challenge 30.
    challenge: 30
    level: 34
    size: gargantuan
    keywords: [monstrosity]
    hp: 697
    ac: 25
    speed: 60
    initiative: +18
    abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
    saves: {dex: +9, int: +5, wis: +9, cha: +9}
    stats: {escapeDc: 20, perception: 9, proficiency: 9, regurgitateDc: 20}
    resist: [bludgeoning, piercing, slashing]
    immune: [fire, poison, charmed, deafened, frightened, paralyzed, poisoned]
    traits: [blindsight, counts-swallowed, legendary-resistance, magic-resistance, regurgitating, swallowing]
    resources: {gut: 60/turn}
    powers:
      multiattack: {requires: not target.enclosed, effect: [{use: bite}, {use: claw, times: 3}]}
      multiattack-tail: {requires: not target.enclosed, effect: [{use: bite}, {use: tail, times: 3}]}
      bite:
        requires: not target.enclosed
        range: melee 15 ft
        attack: +19
        hit: [4d12+10 piercing, {use: grab-and-restrain}]
      claw: {requires: not target.enclosed, range: melee 15 ft, attack: +19, hit: 4d8+10 slashing}
      tail:
        requires: not target.enclosed
        range: melee 30 ft
        attack: +19
        hit: [3d8+10 bludgeoning, {if: target.size <= huge, apply: prone}]
      reflective-carapace:
        action: none
        trigger: you would be targeted
        range: personal
        requires: event.spell and (event.ranged and event.attack or event.magic-missile)
        effect: cancel
      thunderous-bellow:
        usage: recharge 5
        range: cone 150 ft
        save: con vs 27
        fail: [12d12 thunder, {apply: [deafened, frightened], until: end of its next turn}]
        success: half
      onslaught:
        action: legendary
        requires: not target.enclosed
        range: melee 15 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: claw}]
      legendary-resistance: {action: none, usage: 6/day, trigger: you would fail a save, range: personal, effect: cancel}
      onslaught-tail:
        action: legendary
        requires: not target.enclosed
        range: melee 30 + speed / 2
        effect: [{move: speed / 2, direction: toward, target: self}, {use: tail}]
      world-shaking-movement:
        action: legendary
        usage: 1/round
        range: close burst 60 ft
        effect:
          - {apply: incapacitated, if: target.concentrating, until: end of event}
          - {apply: prone, if: target.size <= medium}
      swallow:
        action: bonus
        trigger: end of your turn
        requires: target.grappled by you and target.size <= large and self.bellyful < 6
        range: melee 15 ft
        save: str vs 27
        fail: [{remove: grappled}, {apply: swallowed 16}]
    unmodelled: [Reflecting a spell]

  werebear:
    description: Monstrosity, challenge 5. It fights in hybrid form.
    challenge: 5
    level: 18
    size: large
    keywords: [monstrosity]
    hp: 135
    ac: 15
    initiative: +3
    abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
    stats: {perception: 7, proficiency: 3}
    powers:
      multiattack: {effect: [{use: bite}, {use: handaxe}]}
      multiattack-handaxe-ranged: {effect: {use: handaxe-ranged, times: 2}}
      bite: {attack: +7, hit: 2d12+4 piercing}
      handaxe: {attack: +7, hit: 3d6+4 slashing}
      handaxe-ranged: {range: ranged 20/60 ft, attack: +7, hit: 3d6+4 slashing}
      rend: {attack: +7, hit: 2d8+4 slashing}
    unmodelled: [Lycanthropy]

  wereboar:
    description: Monstrosity, challenge 4. It fights in hybrid form.
    challenge: 4
    level: 15
    keywords: [monstrosity]
    hp: 97
    ac: 15
    initiative: +2
    abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
    stats: {perception: 2, proficiency: 2}
    powers:
      multiattack: {effect: [{use: gore}, {use: javelin}]}
      multiattack-tusk: {effect: [{use: tusk}, {use: javelin}]}
      multiattack-javelin: {effect: {use: javelin, times: 2}}
      multiattack-javelin-ranged: {effect: {use: javelin-ranged, times: 2}}
      gore: {attack: +5, hit: 2d8+3 piercing}
      javelin: {attack: +5, hit: 3d6+3 piercing}
      javelin-ranged: {range: ranged 30/120 ft, attack: +5, hit: 3d6+3 piercing}
      tusk:
        attack: +5
        hit:
          - 2d6+3 piercing
          - {damage: 2d6 piercing, if: target.size <= medium and self.moved >= 20}
          - {apply: prone, if: target.size <= medium and self.moved >= 20}
    unmodelled: [Lycanthropy]

  wererat:
    description: Monstrosity, challenge 2. It fights in hybrid form.
    challenge: 2
    level: 11
    keywords: [monstrosity]
    hp: 60
    ac: 13
    initiative: +3
    abilities: {str: 10, dex: 16, con: 12, int: 11, wis: 10, cha: 8}
    stats: {stealth: 5, perception: 4, proficiency: 2}
    powers:
      multiattack: {effect: {use: scratch, times: 2}}
      multiattack-hand-crossbow: {effect: {use: hand-crossbow, times: 2}}
      multiattack-bite: {effect: [{use: scratch}, {use: bite}]}
      bite: {attack: +5, hit: 2d4+3 piercing}
      scratch: {attack: +5, hit: 1d6+3 slashing}
      hand-crossbow: {range: ranged 30/120 ft, attack: +5, hit: 1d6+3 piercing}
    unmodelled: [Lycanthropy]

  weretiger:
    description: Monstrosity, challenge 4. It fights in hybrid form.
    challenge: 4
    level: 16
    size: large
    keywords: [monstrosity]
    hp: 120
    ac: 12
    initiative: +2
    abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
    stats: {stealth: 4, perception: 5, proficiency: 2}
    powers:
      multiattack: {effect: {use: scratch, times: 2}}
      multiattack-longbow: {effect: {use: longbow, times: 2}}
      multiattack-bite: {effect: [{use: scratch}, {use: bite}]}
      bite: {attack: +5, hit: 2d8+3 piercing}
      scratch: {attack: +5, hit: 2d6+3 slashing}
      longbow: {range: ranged 150/600 ft, attack: +4, hit: 2d8+2 piercing}
      prowl: {extends: hide, action: bonus}
    unmodelled: [Lycanthropy]

  werewolf:
    description: Monstrosity, challenge 3. It fights in hybrid form.
    challenge: 3
    level: 11
    size: large
    keywords: [monstrosity]
    hp: 71
    ac: 15
    initiative: +4
    abilities: {str: 16, dex: 14, con: 14, int: 10, wis: 11, cha: 10}
    stats: {stealth: 4, perception: 4, proficiency: 2}
    traits: [pack-tactics]
    powers:
      multiattack: {effect: {use: scratch, times: 2}}
      multiattack-longbow: {effect: {use: longbow, times: 2}}
      multiattack-bite: {effect: [{use: scratch}, {use: bite}]}
      bite: {attack: +5, hit: 2d8+3 piercing}
      scratch: {attack: +5, hit: 2d6+3 slashing}
      longbow: {range: ranged 150/600 ft, attack: +4, hit: 2d8+2 piercing}
    unmodelled: [Lycanthropy]

  winter-wolf:
    description: Monstrosity, challenge 3.
    challenge: 3
    level: 10
    size: large
    keywords: [monstrosity]
    hp: 75
    ac: 13
    speed: 50
    initiative: +1
    abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
    stats: {stealth: 5, perception: 5, proficiency: 2}
    immune: [cold]
    traits: [pack-tactics]
    powers:
      bite: {attack: +6, hit: [2d6+4 piercing, {if: target.size <= large, apply: prone}]}
      cold-breath: {usage: recharge 5, range: cone 15 ft, save: con vs 12, fail: 4d8 cold, success: half}
