# A party of levels 1 to 10, and monsters, for Definition. Its core rules have no classes or monsters, so these are
# critlab's own, on the scale of the System Reference Document 3.5.
# Open Game Content under the Open Game License 1.0a. Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
# System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook,
# Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas Reid,
# James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.

creatures:
  fighter:
    description: Defender. Sword and shield, a swift second wind and an immediate block.
    hero: true
    level: level
    abilities: {str: 16 + hd / 4, dex: 12, con: 14, int: 10, wis: 12, cha: 8}
    hp: 10 + 6 * (hd - 1) + hd * con
    stats: {baseFortitude: 2 + hd / 2, armour: 5 + hd / 2, shield: 2, maxDex: 1}
    modifiers:
      weapon-training: {add: 1 + hd / 3, to: damage, type: competence, if: event.weapon}
    weapons:
      longsword: {damage: 1d8 slashing, critical: 19-20, enhancement: hd / 4}
      javelin: {damage: 1d6 piercing, range: ranged 30/150 ft, keywords: [thrown]}
    powers:
      mighty-blow: {usage: 1/encounter, attack: str, hit: [1W + str, {damage: (1 + hd / 2)d6, bonusDice: true}]}
      second-wind: {action: swift, usage: 1/day, range: personal, effect: {heal: 1d8 + 2 * hd}}
      shield-block:
        for: hd >= 2
        action: immediate
        trigger: you would be hit
        requires: event.melee and event.margin < 2 and event.natural < 20
        range: personal
        effect: {modifier: {add: +2, to: ac, type: dodge}, until: end of event}
      shield-bash:
        for: hd >= 4
        action: swift
        usage: 2/encounter
        requires: not target.prone
        opposed: str vs str + 4 * size
        hit: {apply: prone}
      whirlwind:
        for: hd >= 6
        action: full-round
        range: close burst 5 ft
        target: each enemy
        attack: str
        hit: 1W + str

  rogue:
    description: Striker. Sneak attacks, set up by a flank or a swift feint.
    hero: true
    level: level
    abilities: {str: 12, dex: 16 + hd / 4, con: 12, int: 14, wis: 10, cha: 10}
    hp: 6 + 4 * (hd - 1) + hd * con
    stats: {pma: int, bab: 3 * hd / 4, baseReflex: 2 + hd / 2, armour: 3 + hd / 3}
    traits: [evasion]
    weapons:
      rapier: {damage: 1d6 piercing, critical: 18-20, keywords: [finesse], enhancement: hd / 4}
      shortbow: {damage: 1d6 piercing, critical: x3, range: ranged 60/600 ft, keywords: [bow]}
    powers:
      sneak-attack:
        action: none
        trigger: you would hit
        requires: event.weapon and (target.dex-denied or event.flanking)
        effect: {damage: ((hd + 1) / 2)d6, bonusDice: true}
      feint:
        action: swift
        requires: self.standard > 0 and not target.dex-denied
        opposed: pma + hd vs wis + hd
        hit: {apply: dex-denied, until: end of turn}
      hamstring:
        for: hd >= 3
        usage: 1/encounter
        attack: dex
        hit: [1W + str, {apply: dex-damage, value: 1d4}, {ongoing: hd / 2, until: 3 rounds}]
      roll-with-it:
        for: hd >= 5
        action: immediate
        usage: 1/encounter
        trigger: you would take damage
        requires: event.attack and event.damage >= 2 * hd
        range: personal
        effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}

  cleric:
    description: Leader. Heals by touch or with a swift word, and deals holy damage.
    hero: true
    level: level
    abilities: {str: 14, dex: 10, con: 13, int: 8, wis: 16 + hd / 4, cha: 12}
    hp: 8 + 5 * (hd - 1) + hd * con
    stats:
      pma: wis
      spellDc: 10 + hd / 2 + pma
      bab: 3 * hd / 4
      baseFortitude: 2 + hd / 2
      baseWill: 2 + hd / 2
      armour: 4 + hd / 2
      shield: 2
      concentration: hd + 3 + con
    resources: {spells: pma + hd / 2}
    weapons:
      mace: {damage: 1d8 bludgeoning, enhancement: hd / 4}
      sling: {damage: 1d4 bludgeoning, range: ranged 50/500 ft, keywords: [thrown]}
    powers:
      cure: {keywords: [spell], cost: {spells: 1}, effect: {heal: ((hd + 1) / 2)d8 + pma}}
      healing-word: {action: swift, usage: "max(1, pma - 2)/day", range: ranged 30 ft, effect: {heal: 1d6 + hd}}
      bless:
        keywords: [spell]
        cost: {spells: 1}
        range: close burst 30 ft
        target: you and each ally
        effect: {modifier: {add: 1 + hd / 5, to: [attack, saves], type: morale}, until: 1 minute}
      smite:
        keywords: [spell]
        cost: {spells: 1}
        range: ranged 60 ft
        save: will vs spellDc
        fail: (1 + hd / 2)d8 holy
        success: half
      ward:
        for: hd >= 3
        keywords: [spell]
        cost: {spells: 1}
        target: you or one ally
        effect: [{tempHp: 2 * hd}, {modifier: {add: +2, to: ac, type: deflection}, until: 1 minute}]
      sunburst:
        for: hd >= 5
        keywords: [spell]
        cost: {spells: 2}
        range: close burst 15 ft
        target: each enemy
        save: will vs spellDc
        fail: [(hd / 2 + 1)d6 holy, {apply: dazzled, until: 1 round}]
        success: half
      mass-cure:
        for: hd >= 7
        keywords: [spell]
        cost: {spells: 2}
        range: close burst 30 ft
        target: you and each ally
        effect: {heal: 2d8 + hd}

  wizard:
    description: Controller. A damage type for each weakness, a curse and an immediate shield.
    hero: true
    level: level
    abilities: {str: 8, dex: 14, con: 14, int: 16 + hd / 4, wis: 12, cha: 10}
    hp: 4 + 3 * (hd - 1) + hd * con
    stats:
      pma: int
      spellDc: 10 + hd / 2 + pma
      bab: hd / 2
      baseWill: 2 + hd / 2
      armour: hd / 2
      concentration: hd + 3 + con
    resources: {spells: pma + hd / 2}
    weapons:
      staff: {damage: 1d6 bludgeoning, hands: 2}
    powers:
      frost-ray: {keywords: [spell], range: ranged 60 ft, attack: dex vs touch, hit: (1 + hd / 4)d6 cold}
      force-darts: {keywords: [spell], cost: {spells: 1}, range: ranged 100 ft, effect: (1 + hd / 2)d4 + pma force}
      flame-fan:
        keywords: [spell]
        cost: {spells: 1}
        range: cone 15 ft
        save: reflex vs spellDc
        fail: (2 + hd / 3)d4 fire
        success: half
      shield:
        action: immediate
        cost: {spells: 1}
        trigger: you would be hit
        requires: event.margin < 4 and event.natural < 20
        range: personal
        effect: {modifier: {add: +4, to: ac, type: deflection}, until: start of your next turn}
      enfeeble:
        for: hd >= 3
        keywords: [spell]
        cost: {spells: 1}
        range: ranged 30 ft
        save: fortitude vs spellDc
        fail: {modifier: {add: -6, to: str}, until: 1 minute}
      fireball:
        for: hd >= 5
        keywords: [spell]
        cost: {spells: 2}
        range: burst 20 ft within 400 ft
        save: reflex vs spellDc
        fail: (hd)d6 fire
        success: half
      stupefy:
        for: hd >= 7
        keywords: [spell, mind-affecting]
        cost: {spells: 2}
        range: ranged 60 ft
        save: will vs spellDc
        fail: {apply: stunned, until: 2 rounds}

  plague-rat:
    description: Minion. Its bite saps Constitution, and so hit points.
    size: small
    abilities: {dex: 16, con: 12, int: 2}
    hp: 4
    ac: 14
    speed: 40
    powers:
      bite: {attack: +3, hit: [1d4 piercing, {use: fever}]}
      fever: {target: target, keywords: [disease], save: fortitude vs 11, fail: {apply: con-damage, value: 1}}
  cultist:
    description: Minion. A knife, and one unholy bolt.
    keywords: [humanoid]
    abilities: {str: 12, dex: 12, cha: 13}
    hp: 6
    ac: 13
    powers:
      knife: {attack: +3, critical: 19-20, hit: 1d4+2 piercing}
      dark-bolt: {keywords: [spell], usage: 1/day, range: ranged 30 ft, attack: +2 vs touch, hit: 1d6+1 unholy}
  bandit-archer:
    description: Archer. Takes swift aim, and its crits treble.
    level: 2
    keywords: [humanoid]
    abilities: {str: 12, dex: 16, con: 12}
    hp: 2d8+2
    ac: 15
    saves: {reflex: +6}
    powers:
      shortsword: {attack: +3, critical: 19-20, hit: 1d6+1 piercing}
      longbow: {range: ranged 100/1000 ft, attack: +5, critical: x3, hit: 1d8+1 piercing}
      take-aim:
        action: swift
        usage: 1/encounter
        range: personal
        effect: {modifier: {add: +4, to: attack, type: insight, if: event.ranged}, until: end of turn}
  ember-hound:
    description: Skirmisher. A fast fiend with a burning bite, weak to cold and holy damage.
    level: 3
    abilities: {str: 14, dex: 15, con: 13, int: 6}
    hp: 3d8+6
    ac: 15
    speed: 50
    saves: {fortitude: +4, reflex: +5}
    immune: [fire]
    vulnerable: {cold: 3, holy: 3}
    powers:
      bite: {attack: +5, hit: 1d6+2 piercing plus 1d4 fire}
      breath: {usage: 1/encounter, range: cone 15 ft, save: reflex vs 12, fail: 2d6 fire, success: half}
  grave-hulk:
    description: Brute. Undead that shrugs off weapons, but not holy damage.
    level: 5
    size: large
    traits: [undead]
    abilities: {str: 20, dex: 8, int: 3}
    hp: 5d12+15
    ac: 15
    speed: 20
    reduction: 3
    vulnerable: {holy: 5}
    powers:
      slam: {attack: +8, hit: 2d6+7 bludgeoning}
  hexer:
    description: Controller. Withers Strength, frightens a crowd and curses with a swift word.
    level: 5
    keywords: [humanoid]
    abilities: {dex: 14, con: 12, cha: 18}
    hp: 5d6+12
    ac: 15
    stats: {pma: cha, spellDc: 10 + hd / 2 + pma, bab: 2, baseWill: 4, concentration: 9}
    powers:
      sickle: {attack: +2, hit: 1d6 slashing}
      wither:
        keywords: [spell]
        range: ranged 60 ft
        attack: dex vs touch
        hit: [2d6 unholy, {apply: str-damage, value: 1}]
      dread:
        keywords: [spell, fear, mind-affecting]
        usage: 1/day
        range: burst 15 ft within 60 ft
        target: each enemy
        save: will vs spellDc
        fail: [3d6 unholy, {apply: shaken, until: 3 rounds}]
        success: half
      evil-eye:
        action: swift
        usage: max(1, pma - 2)/day
        range: ranged 30 ft
        save: will vs spellDc
        fail: {modifier: {add: -2, to: [ac, saves]}, until: 3 rounds}
  barbed-fiend:
    description: Archer. Hurls burning barbs, and pricks back those who strike it.
    level: 7
    abilities: {str: 16, dex: 18, con: 16}
    hp: 7d8+28
    ac: 19
    saves: {fortitude: +8, reflex: +9, will: +5}
    resist: {fire: 10}
    vulnerable: {holy: 5}
    powers:
      claws: {attack: +10/+5, hit: 1d8+3 slashing}
      barbs: {range: ranged 60/300 ft, attack: +11/+6, hit: 1d8+4 piercing plus 1d6 fire}
      bristle: {action: immediate, trigger: you are hit, requires: event.melee, effect: 1d8 piercing}
  frost-giant:
    description: Brute. Its axe trebles on a crit. Fire hurts it more.
    level: 10
    size: large
    abilities: {str: 26, dex: 9, con: 20}
    hp: 10d8+60
    ac: 20
    speed: 40
    saves: {fortitude: +12, reflex: +2, will: +5}
    immune: [cold]
    vulnerable: {fire: 10}
    powers:
      greataxe: {attack: +15/+10, critical: x3, hit: 3d6+10 slashing}
      rock: {usage: 3/encounter, range: ranged 120/600 ft, attack: +8, hit: 2d6+8 bludgeoning}
  pit-tyrant:
    description: Solo. A fiend with a use for its swift or immediate action in every round.
    level: 12
    size: large
    abilities: {str: 24, dex: 14, con: 20, cha: 18}
    hp: 12d10+130
    ac: 23
    speed: 40
    saves: {fortitude: +13, reflex: +8, will: +11}
    stats: {pma: cha}
    immune: [stunned]
    resist: {fire: 10}
    vulnerable: {holy: 5}
    powers:
      glaive: {attack: +18/+13/+8, hit: 2d6+9 slashing plus 1d6 unholy}
      hellfire:
        usage: recharge 5
        range: burst 15 ft within 60 ft
        save: reflex vs 10 + hd / 2 + pma
        fail: 4d6 fire plus 4d6 unholy
        success: half
      glare:
        action: swift
        keywords: [fear, mind-affecting]
        range: ranged 30 ft
        save: will vs 10 + hd / 2 + pma
        fail: {apply: shaken, until: 2 rounds}
      tail-lash: {action: immediate, trigger: you are hit, requires: event.melee, attack: +16, hit: 1d8+7 bludgeoning}
