# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

traits:
  elemental-traits:
    immune: [poison, sleep, paralyzed, stunned, critical hits]
    modifiers: {unflankable: {add: -2, to: attacksAgainst, if: event.flanking}}
  earth-mastery:
    modifiers:
      grounded: {add: +1, to: [attack, damage], if: not (target.aloft or target.hovering or target.swooping)}
      airborne: {add: -4, to: [attack, damage], if: target.aloft or target.hovering or target.swooping}

creatures:
  lemure:
    description: Minion, CR 1. A mindless devil that plain weapons hardly hurt.
    challenge: 1
    level: 2
    keywords: [outsider, evil]
    abilities: {wis: 11, cha: 5}
    hp: 2d8
    ac: 14
    speed: 20
    saves: {fortitude: +3, reflex: +3, will: +3}
    reduction: 5/good or silver
    immune: [fire, poison, mind-affecting]
    resist: {acid: 10, cold: 10}
    powers:
      claws: {keywords: [evil, lawful], attack: +2/+2, hit: 1d4 slashing}
  hell-hound:
    description: Skirmisher, CR 3. A fiery bite, and a short cone of flame.
    challenge: 3
    level: 4
    keywords: [outsider, evil]
    abilities: {str: 13, dex: 13, con: 13, int: 6, cha: 6}
    hp: 4d8+4
    ac: 16
    initiative: +5
    speed: 40
    saves: {fortitude: +5, reflex: +5, will: +4}
    immune: [fire]
    modifiers: {fire-subtype: {multiply: 1.5, to: damageTaken, if: event.cold}}
    powers:
      bite: {keywords: [evil, lawful], attack: +5, hit: 1d8+1 piercing plus 1d6 fire}
      breath:
        keywords: [supernatural]
        requires: not self.out-of-breath
        range: cone 10 ft
        save: reflex vs 13
        fail: 2d6 fire
        success: half
        effect: {apply: out-of-breath, target: self, until: 2d4 rounds}
  dire-wolf:
    description: Skirmisher, CR 3. A heavy bite that trips.
    challenge: 3
    level: 6
    size: large
    keywords: [animal]
    abilities: {str: 25, dex: 15, con: 17, int: 2, wis: 12}
    hp: 6d8+18
    ac: 14
    speed: 50
    saves: {fortitude: +8, reflex: +7, will: +6}
    stats: {bab: 4}
    powers:
      bite: {range: melee 5 ft, attack: +11, hit: [1d8+10 piercing, {use: trip, if: not target.prone}]}
      trip: {target: target, opposed: "str + 4 vs max(str, dex) + 4 * size", hit: {apply: prone}}
  dire-bear:
    description: Brute, CR 7. Two claws and a bite.
    unmodelled: [Improved Grab]
    challenge: 7
    level: 12
    size: large
    keywords: [animal]
    abilities: {str: 31, dex: 13, con: 19, int: 2, wis: 12}
    hp: 12d8+51
    ac: 17
    speed: 40
    saves: {fortitude: +12, reflex: +9, will: +9}
    stats: {bab: 9}
    powers:
      claw: {range: melee 5 ft, attack: +19, hit: 2d4+10 slashing}
      bite: {range: melee 5 ft, attack: +13, hit: 2d8+5 piercing}
      full-attack: {action: full-round, range: melee 5 ft, effect: [{use: claw, times: 2}, {use: bite}]}
  small-earth-elemental:
    description: Brute, CR 1. Slow, and stronger against those who stand on the ground.
    unmodelled: [Push]
    challenge: 1
    level: 2
    size: small
    keywords: [elemental]
    traits: [elemental-traits, earth-mastery, power-attack]
    abilities: {str: 17, dex: 8, con: 13, int: 4, wis: 11, cha: 11}
    hp: 2d8+2
    ac: 17
    speed: 20
    saves: {fortitude: +4, reflex: -1, will: +0}
    stats: {bab: 1}
    powers:
      slam: {attack: +5, hit: 1d6+4 bludgeoning}
  medium-earth-elemental:
    description: Brute, CR 3. Slow, and stronger against those who stand on the ground.
    unmodelled: [Push]
    challenge: 3
    level: 4
    keywords: [elemental]
    traits: [elemental-traits, earth-mastery, power-attack, cleave]
    abilities: {str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11}
    hp: 4d8+12
    ac: 18
    speed: 20
    saves: {fortitude: +7, reflex: +0, will: +1}
    stats: {bab: 3}
    powers:
      slam: {attack: +8, hit: 1d8+7 bludgeoning}
  large-earth-elemental:
    description: Brute, CR 5. Slow, and stronger against those who stand on the ground.
    unmodelled: [Push]
    challenge: 5
    level: 8
    size: large
    keywords: [elemental]
    traits: [elemental-traits, earth-mastery, power-attack, great-cleave]
    abilities: {str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11}
    hp: 8d8+32
    ac: 18
    speed: 20
    saves: {fortitude: +10, reflex: +1, will: +2}
    stats: {bab: 6}
    reduction: 5
    powers:
      slam: {attack: +12/+12, hit: 2d8+7 bludgeoning}
  huge-earth-elemental:
    description: Brute, CR 7. Slow, and stronger against those who stand on the ground.
    unmodelled: [Push, Awesome Blow]
    challenge: 7
    level: 16
    size: huge
    keywords: [elemental]
    traits: [elemental-traits, earth-mastery, power-attack, great-cleave]
    abilities: {str: 29, dex: 8, con: 21, int: 6, wis: 11, cha: 11}
    hp: 16d8+80
    ac: 18
    speed: 30
    saves: {fortitude: +15, reflex: +4, will: +7}
    stats: {bab: 12}
    reduction: 5
    powers:
      slam: {attack: +19/+19, hit: 2d10+9 bludgeoning}
  greater-earth-elemental:
    description: Brute, CR 9. Slow, and stronger against those who stand on the ground.
    unmodelled: [Push, Awesome Blow]
    challenge: 9
    level: 21
    size: huge
    keywords: [elemental]
    traits: [elemental-traits, earth-mastery, power-attack, great-cleave]
    abilities: {str: 31, dex: 8, con: 21, int: 8, wis: 11, cha: 11}
    hp: 21d8+105
    ac: 20
    speed: 30
    saves: {fortitude: +17, reflex: +6, will: +9}
    stats: {bab: 15}
    reduction: 10
    powers:
      slam: {attack: +23/+23, hit: 2d10+10 bludgeoning}
  elder-earth-elemental:
    description: Brute, CR 11. Slow, and stronger against those who stand on the ground.
    unmodelled: [Push, Awesome Blow]
    challenge: 11
    level: 24
    size: huge
    keywords: [elemental]
    traits: [elemental-traits, earth-mastery, power-attack, great-cleave]
    abilities: {str: 33, dex: 8, con: 21, int: 10, wis: 11, cha: 11}
    hp: 24d8+120
    ac: 22
    speed: 30
    saves: {fortitude: +19, reflex: +7, will: +10}
    stats: {bab: 18}
    reduction: 10
    powers:
      slam: {attack: +27/+27, critical: 19-20, hit: 2d10+11 bludgeoning}
