# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The core rules have no classes, so these are critlab's own, on the scale of the System Reference Document 3.5.

creatures:
  fighter:
    description: Defender. Sword and shield, a swift second wind and an immediate block.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 16 + hd / 4, dex: 12, con: 14, int: 10, wis: 12, cha: 8}
    hp: 10 + 6 * (hd - 1) + hd * con
    stats: {baseFortitude: 2 + hd / 2, armour: 5 + hd / 2, shield: 2, maxDex: 1}
    modifiers:
      weapon-training: {add: 1 + hd / 3, to: damage, type: competence, if: event.weapon}
    weapons:
      longsword: {extends: longsword, enhancement: magicWeapons * hd / 4}
      javelin: javelin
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
    keywords: [humanoid, good]
    abilities: {str: 12, dex: 16 + hd / 4, con: 12, int: 14, wis: 10, cha: 10}
    hp: 6 + 4 * (hd - 1) + hd * con
    stats: {pma: int, bab: 3 * hd / 4, baseReflex: 2 + hd / 2, armour: 3 + hd / 3}
    traits: [evasion]
    weapons:
      rapier: {extends: rapier, keywords: [finesse], enhancement: magicWeapons * hd / 4}
      shortbow: shortbow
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
    keywords: [humanoid, good]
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
      mace: {extends: heavy-mace, enhancement: magicWeapons * hd / 4}
      sling: sling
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
    keywords: [humanoid, good]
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
      staff: quarterstaff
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
        extends: fireball
        for: hd >= 5
        cost: {spells: 2}
        save: reflex vs spellDc
        fail: (hd)d6 fire
      stupefy:
        for: hd >= 7
        keywords: [spell, mind-affecting]
        cost: {spells: 2}
        range: ranged 60 ft
        save: will vs spellDc
        fail: {apply: stunned, until: 2 rounds}
