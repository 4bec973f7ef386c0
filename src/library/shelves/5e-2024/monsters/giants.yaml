# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  cloud-giant:
    description: Giant, challenge 9.
    challenge: 9
    level: 16
    size: huge
    keywords: [giant]
    hp: 200
    ac: 14
    speed: 40
    initiative: +4
    abilities: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
    saves: {con: +10, wis: +7}
    stats: {perception: 11, proficiency: 4, spellAbility: cha, spellDc: 15}
    traits: [hovering-flight]
    powers:
      multiattack: {effect: {use: thunderous-mace, times: 2}}
      multiattack-thundercloud: {effect: {use: thundercloud, times: 2}}
      thunderous-mace: {range: melee 10 ft, attack: +12, hit: [3d8+8 bludgeoning, 2d6 thunder]}
      thundercloud:
        range: ranged 240 ft
        attack: +12
        hit: [3d6+8 thunder, {apply: incapacitated, until: end of its next turn}]
    spells: {fog-cloud: {usage: at-will}, telekinesis: {usage: 1/day}, misty-step: {usage: at-will}}

  ettin:
    description: Giant, challenge 4.
    challenge: 4
    level: 10
    size: large
    keywords: [giant]
    hp: 85
    ac: 12
    speed: 40
    initiative: -1
    abilities: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8}
    stats: {perception: 4, proficiency: 2}
    immune: [blinded, charmed, deafened, frightened, stunned, unconscious]
    powers:
      multiattack: {effect: [{use: battleaxe}, {use: morningstar}]}
      battleaxe: {attack: +7, hit: [2d8+5 slashing, {if: target.size <= large, apply: prone}]}
      morningstar:
        attack: +7
        hit: [2d8+5 piercing, {modifier: {disadvantage: attack}, until: [it hits or misses, end of its next turn]}]

  fire-giant:
    description: Giant, challenge 9.
    challenge: 9
    level: 13
    size: huge
    keywords: [giant]
    hp: 162
    ac: 18
    initiative: +3
    abilities: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13}
    saves: {dex: +3, con: +10, cha: +5}
    stats: {athletics: 11, perception: 6, proficiency: 4}
    immune: [fire]
    powers:
      multiattack: {effect: {use: flame-sword, times: 2}}
      multiattack-hammer-throw: {effect: {use: hammer-throw, times: 2}}
      flame-sword: {range: melee 10 ft, attack: +11, hit: [4d6+7 slashing, 3d6 fire]}
      hammer-throw:
        range: ranged 60/240 ft
        attack: +11
        hit:
          - 3d10+7 bludgeoning
          - 1d8 fire
          - {push: 15 ft}
          - {modifier: {disadvantage: attack}, until: [it hits or misses, end of its next turn]}

  frost-giant:
    description: Giant, challenge 8.
    challenge: 8
    level: 13
    size: huge
    keywords: [giant]
    hp: 149
    ac: 15
    speed: 40
    initiative: +2
    abilities: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
    saves: {con: +8, wis: +3, cha: +4}
    stats: {athletics: 9, perception: 3, proficiency: 3}
    immune: [cold]
    powers:
      multiattack: {effect: {use: frost-axe, times: 2}}
      multiattack-great-bow: {effect: {use: great-bow, times: 2}}
      frost-axe: {range: melee 10 ft, attack: +9, hit: [2d12+6 slashing, 2d8 cold]}
      great-bow:
        range: ranged 150/600 ft
        attack: +9
        hit: [2d10+6 piercing, 2d6 cold, {until: end of its next turn, modifier: {add: -10, to: speed}}]
      war-cry:
        action: bonus
        usage: recharge 5
        range: ranged 120 ft
        target: you or one ally
        effect: [{tempHp: 2d10+5}, {modifier: {advantage: attack}, until: start of your next turn}]

  hill-giant:
    description: Brute, challenge 5.
    challenge: 5
    level: 10
    size: huge
    keywords: [giant]
    hp: 105
    ac: 13
    speed: 40
    initiative: +2
    abilities: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6}
    stats: {perception: 2, proficiency: 3}
    powers:
      multiattack: {effect: {use: tree-club, times: 2}}
      multiattack-trash-lob: {effect: {use: trash-lob, times: 2}}
      tree-club: {range: melee 10 ft, attack: +8, hit: [3d8+5 bludgeoning, {if: target.size <= large, apply: prone}]}
      trash-lob:
        range: ranged 60/240 ft
        attack: +8
        hit: [2d10+5 bludgeoning, {apply: poisoned, until: end of its next turn}]

  ogre:
    description: Brute, challenge 2.
    challenge: 2
    level: 8
    size: large
    keywords: [giant]
    hp: 68
    ac: 11
    speed: 40
    initiative: -1
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    stats: {proficiency: 2}
    powers:
      greatclub: {attack: +6, hit: 2d8+4 bludgeoning}
      javelin: {attack: +6, hit: 2d6+4 piercing}
      javelin-ranged: {range: ranged 30/120 ft, attack: +6, hit: 2d6+4 piercing}

  stone-giant:
    description: Giant, challenge 7. Whether a missile is turned back is rolled apart from how much of it is stopped.
    challenge: 7
    level: 11
    size: huge
    keywords: [giant]
    hp: 126
    ac: 17
    speed: 40
    initiative: +5
    abilities: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
    saves: {dex: +5, con: +8, wis: +4}
    stats: {athletics: 12, stealth: 5, perception: 4, proficiency: 3}
    powers:
      multiattack: {effect: {use: stone-club, times: 2}}
      multiattack-boulder: {effect: {use: boulder, times: 2}}
      stone-club: {range: melee 15 ft, attack: +9, hit: 3d10+6 bludgeoning}
      boulder: {range: ranged 60/240 ft, attack: +9, hit: [2d8+6 bludgeoning, {if: target.size <= large, apply: prone}]}
      deflect-missile:
        action: reaction
        usage: recharge 5
        trigger: you would take damage
        requires: event.ranged and event.attack and (event.bludgeoning or event.piercing or event.slashing)
        range: personal
        effect:
          - {modifier: {add: -(1d10+6), to: damageTaken}, until: end of event}
          - {use: redirect-force, target: attacker, if: event.damage <= 1d10+6}
      redirect-force: {requires: self.using.deflect-missile, range: ranged 60 ft, save: dex vs 17, fail: 1d10+6 force}

  storm-giant:
    description: Giant, challenge 13.
    challenge: 13
    level: 20
    size: huge
    keywords: [giant]
    hp: 230
    ac: 16
    speed: 50
    initiative: +7
    abilities: {str: 29, dex: 14, con: 20, int: 16, wis: 20, cha: 18}
    saves: {str: +14, con: +10, wis: +10, cha: +9}
    stats: {athletics: 14, perception: 10, proficiency: 5}
    resist: [cold]
    immune: [lightning, thunder]
    traits: [hovering-flight, truesight]
    powers:
      multiattack: {effect: {use: storm-sword, times: 2}}
      multiattack-thunderbolt: {effect: {use: thunderbolt, times: 2}}
      storm-sword: {range: melee 10 ft, attack: +14, hit: [4d6+9 slashing, 3d8 lightning]}
      thunderbolt:
        range: ranged 500 ft
        attack: +14
        hit: [2d12+9 lightning, {apply: [blinded, deafened], until: start of your next turn}]
      lightning-storm:
        usage: recharge 5
        range: burst 10 ft within 500 ft
        save: dex vs 18
        fail: 10d10 lightning
        success: half

  troll:
    description: Giant, challenge 5.
    challenge: 5
    level: 9
    size: large
    keywords: [giant]
    hp: 94
    ac: 15
    initiative: +1
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    stats: {perception: 5, proficiency: 3, regenerationRate: 15}
    traits: [troll-regeneration]
    powers:
      multiattack: {effect: {use: rend, times: 3}}
      rend: {range: melee 10 ft, attack: +7, hit: 2d6+4 slashing}
      charge: {action: bonus, requires: map and nearest > 5, range: personal, effect: {move: speed / 2, direction: toward}}
      count-cuts:
        action: none
        trigger: you take damage
        requires: event.slashing
        range: personal
        effect: {apply: hurt-this-turn, value: self.hurt-this-turn + event.damage, until: end of turn}
      loathsome-limbs:
        action: none
        usage: 4/day
        trigger: end of a turn
        requires: self.bloodied and self.hurt-this-turn >= 15
        range: personal
        effect: [{summon: troll-limb}, {apply: exhaustion}]
      regrow-limbs:
        action: none
        trigger: start of your turn
        requires: self.exhaustion and not self.regeneration-halted
        range: personal
        effect: {remove: exhaustion, each: self is creator}

  troll-limb:
    description: Giant, challenge 1/2.
    challenge: 1/2
    level: 4
    size: small
    keywords: [giant]
    hp: 14
    ac: 13
    speed: 20
    initiative: +1
    abilities: {str: 18, dex: 12, con: 10, int: 1, wis: 9, cha: 1}
    stats: {regenerationRate: 5}
    traits: [troll-regeneration]
    powers: {rend: {attack: +6, hit: 2d4+4 slashing}}
