# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ankheg:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [monstrosity]
    hp: 39
    ac: 14
    abilities: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
    stats: {escapeDc: 13}
    traits: [grasping]
    modifiers: {soft-belly: {add: -3, to: ac, if: self.prone}}
    powers:
      bite:
        keywords: weapon
        requires: target.grappled by you or not self.keeping-hold
        attack: +5
        modifiers: [{advantage: attack, if: target.grappled by you}]
        hit: [2d6+3 slashing, 1d6 acid, {use: grab, if: target.size <= large}]
      acid-spray:
        usage: recharge 6
        range: line 30 ft
        requires: not self.keeping-hold
        save: dex vs 13
        fail: 3d6 acid
        success: half

  centaur:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [monstrosity]
    hp: 45
    ac: 12
    speed: 50
    abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
    stats: {athletics: +6, perception: +3}
    powers:
      multiattack: {effect: [{use: pike}, {use: hooves}]}
      pike:
        keywords: weapon
        range: melee 10 ft
        attack: +6
        hit: [1d10+4 piercing, {damage: 3d6 piercing, if: self.moved >= 30}]
      hooves: {keywords: weapon, attack: +6, hit: 2d6+4 bludgeoning}
      longbow: {times: 2, keywords: weapon, range: ranged 150/600 ft, attack: +4, hit: 1d8+2 piercing}

  cockatrice:
    description: Monstrosity, challenge 1/2.
    challenge: 1/2
    level: 6
    size: small
    keywords: [monstrosity]
    hp: 27
    ac: 11
    speed: 40
    abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
    traits: [flying]
    powers:
      bite: {keywords: weapon, attack: +3, hit: [1d4+1 piercing, {use: bite-save}]}
      bite-save:
        keywords: magical
        save: con vs 11
        fail:
          apply: restrained
          save: con vs 11
          until: save ends
          onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: end of day}]

  darkmantle:
    description: Monstrosity, challenge 1/2.
    challenge: 1/2
    level: 5
    size: small
    keywords: [monstrosity]
    hp: 22
    ac: 11
    abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    traits: [flying, blindsight]
    unmodelled: [Darkness Aura]
    powers:
      crush:
        keywords: weapon
        attack: +5
        modifiers: [{advantage: attack, if: target.clung-to by you}]
        hit:
          - 1d6+3 bludgeoning
          - apply: blinded
            until: you are incapacitated
            if: event.advantage and target.size <= medium and not target.clung-to
          - {apply: clung-to 13}

  death-dog:
    description: Monstrosity, challenge 1.
    challenge: 1
    level: 6
    keywords: [monstrosity]
    hp: 39
    ac: 12
    speed: 40
    abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
    stats: {perception: +5}
    traits: [several-heads]
    powers:
      bite: {times: 2, keywords: weapon, attack: +4, hit: [1d6+2 piercing, {use: bite-save}]}
      bite-save: {keywords: disease, save: con vs 12, fail: {apply: poisoned, until: end of day}}

  ettercap:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 8
    keywords: [monstrosity]
    hp: 44
    ac: 13
    abilities: {str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
    stats: {perception: +3}
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      bite: {keywords: weapon, attack: +4, hit: [1d8+2 piercing, 1d8 poison, {use: bite-save}]}
      bite-save: {save: con vs 11, fail: {apply: poisoned, until: [save ends, 1 minute], save: con vs 11}}
      claws: {keywords: weapon, attack: +4, hit: 2d4+2 slashing}
      web:
        usage: recharge 5
        keywords: weapon
        range: ranged 30/60 ft
        requires: target.size <= large
        attack: +4
        hit: {apply: caught-fast 11}

  grick:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 6
    keywords: [monstrosity]
    hp: 27
    ac: 14
    abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    resist: [bludgeoning and piercing and slashing from nonmagical attacks]
    powers:
      tentacles: {keywords: weapon, attack: +4, hit: [2d6+2 slashing, {use: beak, if: self.active}]}
      beak: {keywords: weapon, attack: +4, hit: 1d6+2 piercing}

  griffon:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 7
    size: large
    keywords: [monstrosity]
    hp: 59
    ac: 12
    speed: 80
    abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
    stats: {perception: +5}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: beak}, {use: claws}]}
      beak: {keywords: weapon, attack: +6, hit: 1d8+4 piercing}
      claws: {keywords: weapon, attack: +6, hit: 2d6+4 slashing}

  harpy:
    description: Monstrosity, challenge 1. Its song holds its victims where they stand.
    challenge: 1
    level: 7
    keywords: [monstrosity]
    hp: 38
    ac: 11
    speed: 40
    abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: claws}, {use: club}]}
      claws: {keywords: weapon, attack: +3, hit: 2d4+1 slashing}
      club: {keywords: weapon, attack: +3, hit: 1d4+1 bludgeoning}
      luring-song:
        keywords: magical
        range: ranged 300 ft
        target: each enemy
        requires: (target.humanoid or target.giant) and not (target.deafened or target.charmed or target.inured by you)
        save: wis vs 11
        fail:
          - apply: charmed
            until: [save ends, you are incapacitated]
            save: wis vs 11
            onEnd: [{remove: incapacitated, each: self is creator}, {apply: inured}]
          - {apply: incapacitated, until: you are incapacitated, if: target.charmed by you}
        success: {apply: inured}
      charm-wavers:
        action: none
        trigger: an enemy takes damage
        range: ranged 500 ft
        requires: target.charmed by you and event.attacker is not self
        save: wis vs 11
        success: {remove: charmed, each: self is creator}

  hippogriff:
    description: Monstrosity, challenge 1.
    challenge: 1
    level: 3
    size: large
    keywords: [monstrosity]
    hp: 19
    ac: 11
    speed: 60
    abilities: {str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
    stats: {perception: +5}
    traits: [flying]
    powers:
      multiattack: {effect: [{use: beak}, {use: claws}]}
      beak: {keywords: weapon, attack: +5, hit: 1d10+3 piercing}
      claws: {keywords: weapon, attack: +5, hit: 2d6+3 slashing}

  merrow:
    description: Monstrosity, challenge 2.
    challenge: 2
    level: 6
    size: large
    keywords: [monstrosity]
    hp: 45
    ac: 13
    speed: 10
    abilities: {str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
    powers:
      multiattack: {effect: [{use: bite}, {use: claws}]}
      multiattack-harpoon: {effect: [{use: bite}, {use: harpoon}]}
      bite: {keywords: weapon, attack: +6, hit: 1d8+4 piercing}
      claws: {keywords: weapon, attack: +6, hit: 2d4+4 slashing}
      harpoon: {keywords: weapon, attack: +6, hit: [2d6+4 piercing, {use: harpoon-contest, if: target.size <= huge}]}
      harpoon-contest: {range: ranged 20/60 ft, opposed: str vs str, hit: {pull: 20 ft}}
      thrown-harpoon:
        usage: encounter
        keywords: weapon
        range: ranged 20/60 ft
        attack: +6
        ability: str
        hit: [2d6+4 piercing, {use: harpoon-contest, if: target.size <= huge}]

  mimic:
    description: Monstrosity, challenge 2. It fights in the shape of an object.
    challenge: 2
    level: 9
    keywords: [monstrosity, shapechanger]
    hp: 58
    ac: 12
    speed: 15
    abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
    stats: {escapeDc: 13}
    immune: [acid, prone]
    modifiers: {grappler: {advantage: attack, if: target.grappled by you}}
    powers:
      pseudopod: {keywords: weapon, attack: +5, hit: [1d8+3 bludgeoning, {use: adhere, if: target.size <= huge}]}
      bite: {keywords: weapon, attack: +5, hit: [1d8+3 piercing, 1d8 acid]}
      adhere:
        keywords: adhesive
        requires: not target.grappled by you
        effect:
          - {apply: grappled, until: you are slain, onEnd: {remove: adhesive, each: self is creator}}
          - {modifier: {disadvantage: checks}, until: you are slain, if: target.grappled by you}

  rust-monster:
    description: Monstrosity, challenge 1/2.
    challenge: 1/2
    level: 5
    keywords: [monstrosity]
    hp: 27
    ac: 14
    speed: 40
    abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
    unmodelled: [Antennae, Rust Metal]
    powers:
      bite: {keywords: weapon, attack: +3, hit: 1d8+1 piercing}

  worg:
    description: Monstrosity, challenge 1/2.
    challenge: 1/2
    level: 4
    size: large
    keywords: [monstrosity]
    hp: 26
    ac: 13
    speed: 50
    abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
    stats: {perception: +4}
    powers:
      bite: {keywords: weapon, attack: +5, hit: [2d6+3 piercing, {use: bite-save}]}
      bite-save: {save: str vs 13, fail: {apply: prone}}
