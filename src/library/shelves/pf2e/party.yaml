# A party for levels 1 to 10, and monsters of levels -1 to 8. docs/creatures/pf2e.md says who is here.
# This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and available online
# at various locations. All warranties are disclaimed as set forth therein.
# It is based on Pathfinder Player Core © 2023 Paizo Inc. and Pathfinder Monster Core © 2024 Paizo Inc.; that page has
# the full attribution notice.

tables:
  # Runes, at the levels of the items.
  potency: {1: 0, 2: 1, 10: 2}
  weaponDice: {1: 1, 4: 2}
  armourPotency: {1: 0, 5: 1}
  resilience: {1: 0, 8: 1}
  # A key attribute, and the boosts that three others have gained.
  keyAttribute: {1: 4, 10: 5}
  boosts: {1: 0, 5: 1, 10: 2}
  topRank: {1: 1, 3: 2, 5: 3, 7: 4, 9: 5}

conditions:
  clawed: {description: One for each hit of a troll's claw in this turn., stacks: true, until: end of turn}

traits:
  formation:
    description: It is harder to harm beside two allies. Without a map, any two that stand count.
    modifiers:
      - {add: +1, to: [ac, saves], type: circumstance, if: count(each ally within 5 ft) >= 2}
      - {add: +2, to: saves.reflex, type: circumstance, if: event.area and count(each ally within 5 ft) >= 2}
  resilient-armour:
    modifiers: [{add: resilience(level), to: saves, type: item}]

powers:
  fear:
    action: 2
    usage: daily
    keywords: [spell, concentrate, manipulate, emotion, fear, mental]
    range: ranged 30 ft
    save: will vs spellDc
    success: {apply: frightened 1}
    fail: {apply: frightened 2}
    criticalFail: [{apply: frightened 3}, {apply: fleeing, until: 1 round}]

# Each step of proficiency above trained adds 2, from the level in its test. The casters' spells are prepared, so each
# has its own uses.
creatures:
  fighter:
    description: Defender. Sword and shield, with Reactive Strike.
    hero: true
    level: level
    abilities: {str: keyAttribute(level), dex: 2 + boosts(level), con: 2 + boosts(level), wis: 1 + boosts(level)}
    stats:
      classHp: 10
      # A breastplate, then full plate.
      armour: 4 + 2 * (level >= 2) + armourPotency(level)
      dexCap: 1 - (level >= 2)
      perception: wis + proficiency + 2 + 2 * (level >= 7)
      athletics: str + proficiency + 2 * (level >= 3) + 2 * (level >= 7)
      # A steel shield, then sturdy ones.
      hardness: 5 + 3 * (level >= 4) + 2 * (level >= 7) + 3 * (level >= 10)
    resources: {shield: 10 + 22 * (level >= 4) + 8 * (level >= 7) + 12 * (level >= 10)}
    saves:
      fortitude: con + proficiency + 2 + 2 * (level >= 9)
      reflex: dex + proficiency + 2
      will: wis + proficiency + 2 * (level >= 3)
    speed: 25 - 5 * (level >= 2)
    traits: [reactive-strike, shield-block, resilient-armour]
    modifiers:
      specialization: {add: 2 + event.melee, to: damage, if: event.weapon, for: level >= 7}
    weapons:
      longsword: {damage: (weaponDice(level))d8 slashing, proficiency: 2 + 2 * (level >= 5), enhancement: potency(level)}
      javelin: {damage: 1d6 piercing, proficiency: 2, range: ranged 30/180 ft, keywords: [thrown]}
    powers:
      vicious-swing:
        description: It counts as two attacks for the multiple attack penalty.
        action: 2
        keywords: [flourish]
        attack: str
        hit: 1W + (1 + (level >= 10))d8 + str
        effect: {modifier: {add: -5, to: attack, if: self.attacks < 2}, target: self, until: end of turn}
      intimidating-strike:
        for: level >= 2
        action: 2
        keywords: [emotion, fear]
        attack: str
        hit: [1W + str, {apply: frightened 1}]
        onCrit: {apply: frightened 2}
      slam-down:
        for: level >= 4
        action: 2
        keywords: [flourish]
        attack: str
        hit: [1W + str, {use: slam-down-trip}]
      slam-down-trip:
        for: level >= 4
        requires: target.size <= self.size + 1
        check: athletics vs target.reflexDc
        hit: {apply: prone}
        onCrit: 1d6 bludgeoning
        effect: {modifier: {add: -5, to: attack, if: self.attacks < 2}, target: self, until: end of turn}

  rogue:
    description: Striker. A thief whose sneak attack needs an off-guard target, by a flank or a feint.
    hero: true
    level: level
    abilities: {dex: keyAttribute(level), con: 2 + boosts(level), wis: 1 + boosts(level), cha: 2 + boosts(level)}
    stats:
      armour: 1 + armourPotency(level)
      dexCap: 4
      perception: wis + proficiency + 2 + 2 * (level >= 7)
      deception: cha + proficiency + 2 * (level >= 2) + 2 * (level >= 7)
      intimidation: cha + proficiency + 2 * (level >= 3) + 2 * (level >= 8)
    saves:
      fortitude: con + proficiency + 2 * (level >= 9)
      reflex: dex + proficiency + 2 + 2 * (level >= 7)
      will: wis + proficiency + 2
    traits: [resilient-armour]
    modifiers:
      # Its Strength is +0.
      thief: {add: dex, to: damage, if: event.melee and event.finesse}
      specialization: {add: +2, to: damage, if: event.weapon, for: level >= 7}
    weapons:
      shortsword:
        damage: (weaponDice(level))d6 piercing
        keywords: [agile, finesse]
        proficiency: 2 * (level >= 5)
        enhancement: potency(level)
      shortbow: {damage: 1d6 piercing, deadly: d10, proficiency: 2 * (level >= 5), range: ranged 60/360 ft}
    powers:
      sneak-attack:
        action: none
        trigger: you would hit
        requires: event.weapon and (target.off-guard or event.flanking or event.melee and target.feinted by you)
        effect: (1 + (level >= 5))d6
      feint: {extends: feint}
      demoralize: {extends: demoralize}
      nimble-dodge:
        action: reaction
        trigger: you would be attacked
        range: personal
        effect: {modifier: {add: +2, to: ac, type: circumstance}, until: end of event}
      debilitating-strike:
        for: level >= 9
        action: none
        trigger: you hit
        requires: event.weapon and (target.off-guard or event.flanking)
        effect: {apply: enfeebled 1, until: end of your next turn}

  cleric:
    description: Leader. A warpriest with a font of healing, a mace and a shield.
    hero: true
    level: level
    abilities: {str: "min(4, 3 + boosts(level))", dex: 1 + boosts(level), con: 1 + boosts(level), wis: keyAttribute(level)}
    stats:
      armour: 4 + armourPotency(level)
      dexCap: 1
      perception: wis + proficiency + 2 * (level >= 5)
      spellDc: 10 + wis + proficiency
    saves: {fortitude: con + proficiency + 2, will: wis + proficiency + 2 + 2 * (level >= 9)}
    resources: {font: 4 + (level >= 5)}
    traits: [shield-block, resilient-armour]
    weapons:
      mace: {damage: (weaponDice(level))d6 bludgeoning, proficiency: 2 * (level >= 7), enhancement: potency(level)}
    powers:
      heal:
        action: 2
        cost: {font: 1}
        keywords: [spell, concentrate, manipulate]
        range: ranged 30 ft
        effect: {heal: (topRank(level))d8 + 8 * topRank(level)}
      heal-by-touch: {cost: {font: 1}, keywords: [spell, manipulate], effect: {heal: (topRank(level))d8}}
      divine-lance:
        action: 2
        keywords: [spell, cantrip, concentrate, manipulate]
        range: ranged 60 ft
        ability: wis
        attack: spellDc - 10
        hit: (1 + topRank(level))d4 spirit
      bless:
        action: 2
        usage: daily
        keywords: [spell, concentrate, manipulate, mental]
        range: close burst 15 ft
        target: you and each ally
        effect: {zone: {follows: self, modifiers: [{add: +1, to: attack, type: status}]}, until: 1 minute}
      fear: {extends: fear}
      noise-blast:
        for: level >= 3
        action: 2
        usage: 2/day
        keywords: [spell, concentrate, manipulate]
        range: burst 10 ft within 30 ft
        save: fortitude vs spellDc
        fail: (2 + (level >= 6))d10 sonic
        success: half
      heroism:
        for: level >= 5
        action: 2
        usage: daily
        keywords: [spell, concentrate, manipulate, mental]
        target: you or one ally
        effect: {modifier: {add: +1, to: [attack, saves, checks], type: status}}
      divine-wrath:
        for: level >= 7
        action: 2
        usage: 2/day
        keywords: [spell, concentrate, manipulate]
        range: burst 20 ft within 120 ft
        target: each enemy
        save: fortitude vs spellDc
        success: (topRank(level))d10 / 2 spirit
        fail: [(topRank(level))d10 spirit, {apply: sickened 1, until: 1 minute}]
        criticalFail: [(topRank(level))d10 spirit, {apply: [sickened 2, slowed 1], until: 1 minute}]

  wizard:
    description: Controller. Cantrips, and a few spells a day that hurt allies too.
    hero: true
    level: level
    abilities: {dex: "min(4, 3 + boosts(level))", con: 1 + boosts(level), int: keyAttribute(level), wis: 1 + boosts(level)}
    stats:
      classHp: 6
      armour: armourPotency(level)
      spellDc: 10 + int + proficiency + 2 * (level >= 7)
    saves:
      fortitude: con + proficiency + 2 * (level >= 9)
      reflex: dex + proficiency + 2 * (level >= 5)
      will: wis + proficiency + 2
    traits: [resilient-armour]
    weapons:
      dagger: {damage: 1d4 piercing, keywords: [agile, finesse]}
    powers:
      electric-arc:
        action: 2
        keywords: [spell, cantrip, concentrate, manipulate]
        range: ranged 30 ft
        target: up to 2 enemies
        save: reflex vs spellDc
        fail: (1 + topRank(level))d4 electricity
        success: half
      frostbite:
        action: 2
        keywords: [spell, cantrip, concentrate, manipulate]
        range: ranged 60 ft
        save: fortitude vs spellDc
        fail: (1 + topRank(level))d4 cold
        success: half
      shield-spell:
        usage: 1/turn
        keywords: [spell, cantrip, concentrate]
        range: personal
        effect: {modifier: {add: +1, to: ac, type: circumstance}, until: start of your next turn}
      force-bolt:
        usage: encounter
        keywords: [spell, manipulate]
        range: ranged 30 ft
        effect: ((level + 3) / 4)d4 + floor((level + 3) / 4) force
      force-barrage:
        description: Every shard goes to one target.
        action: 3
        usage: daily
        keywords: [spell, concentrate, manipulate]
        range: ranged 120 ft
        effect: (3 * floor((level + 3) / 4))d4 + 3 * floor((level + 3) / 4) force
      breathe-fire:
        action: 2
        usage: (1 + (level >= 2))/day
        keywords: [spell, concentrate, manipulate]
        range: cone 15 ft
        save: reflex vs spellDc
        fail: (2 + 2 * (level >= 3))d6 fire
        success: half
      fear: {extends: fear}
      thunderstrike:
        for: level >= 3
        action: 2
        usage: daily
        keywords: [spell, concentrate, manipulate]
        range: ranged 120 ft
        save: reflex vs spellDc
        fail: (topRank(level) - (level >= 5))d12 electricity plus (topRank(level) - (level >= 5))d4 sonic
        success: half
      fireball:
        for: level >= 5
        action: 2
        usage: (1 + (level >= 6))/day
        keywords: [spell, concentrate, manipulate]
        range: burst 20 ft within 500 ft
        save: reflex vs spellDc
        fail: (2 * topRank(level))d6 fire
        success: half
      slow:
        for: level >= 5
        action: 2
        usage: daily
        keywords: [spell, concentrate, manipulate]
        range: ranged 30 ft
        save: fortitude vs spellDc
        success: {apply: slowed 1, until: 1 round}
        fail: {apply: slowed 1, until: 1 minute}
        criticalFail: {apply: slowed 2, until: 1 minute}
      haste:
        for: level >= 7
        action: 2
        usage: daily
        keywords: [spell, concentrate, manipulate]
        range: ranged 30 ft
        target: one ally
        effect: {apply: quickened, until: 1 minute}

  # A monster's numbers are fixed, as in a stat block: changing its level does not change them.
  goblin-warrior:
    description: Minion, level -1. Stabs harder at the off-guard.
    level: -1
    size: small
    hp: 6
    ac: 16
    saves: {fortitude: +5, reflex: +7, will: +3}
    stats: {perception: 2, athletics: 2, acrobatics: 5}
    unmodelled: "Goblin Scuttle: a Step when a goblin ally moves next to it"
    powers:
      blade:
        keywords: [agile, finesse]
        attack: +7
        hit: [1d6 slashing, {damage: 1 slashing, if: target.off-guard or event.flanking}]
      shortbow: {range: ranged 60/360 ft, attack: +7, hit: 1d6 piercing, deadly: d10}

  skeleton-guard:
    description: Minion, level -1. Shrugs off blades and most energy, but not a mace.
    level: -1
    keywords: [undead]
    hp: 4
    ac: 16
    saves: {fortitude: +2, reflex: +8, will: +2}
    stats: {perception: 2, athletics: 3, acrobatics: 6}
    resist: {cold: 5, electricity: 5, fire: 5, piercing: 5, slashing: 5}
    immune: [mental, poison, bleed, void, death, disease, paralyzed, unconscious]
    unmodelled:
      - "Void healing: any healing works on it"
      - "Sweep: +1 to the scimitar after an attack on another target"
    powers:
      scimitar:
        description: It is forceful.
        attack: +6
        hit: 1d6+2 slashing
        modifiers: [{add: "min(2, self.attacks - 1)", to: damage, type: circumstance, if: self.attacks > 1}]
      claw: {keywords: [agile, finesse], attack: +6, hit: 1d4+2 slashing}
      shortbow: {range: ranged 60/360 ft, attack: +6, hit: 1d6 piercing, deadly: d10}

  wolf:
    description: Skirmisher, level 1. Bites harder in a pack, and can trip what it has bitten.
    level: 1
    hp: 24
    ac: 15
    saves: {fortitude: +6, reflex: +9, will: +5}
    stats: {perception: 7, athletics: 6, acrobatics: 7}
    speed: 35
    powers:
      jaws:
        attack: +9
        hit: [1d6+2 piercing, {damage: 1d4 piercing, if: count(each ally within 5 ft of target) >= 2}]
      knockdown:
        trigger: you hit
        action: 1
        requires: self.active and not target.prone and target.size <= large
        check: athletics vs target.reflexDc
        hit: {apply: prone}
        onCrit: 1d6 bludgeoning
        onFumble: {apply: prone, target: self}

  hobgoblin-soldier:
    description: Soldier, level 1. Has a shield and Reactive Strike.
    level: 1
    hp: 20
    ac: 18
    saves: {fortitude: +5, reflex: +6, will: +5}
    stats: {perception: 7, athletics: 6, hardness: 3}
    resources: {shield: 6}
    traits: [reactive-strike, shield-block, formation]
    unmodelled: "Versatile: its longsword never pierces"
    powers:
      longsword: {attack: +8, hit: 1d8+3 slashing}
      shortbow: {range: ranged 60/360 ft, attack: +8, hit: 1d6 piercing, deadly: d10}

  ogre-warrior:
    description: Brute, level 3. Long reach and brutal crits, but easy to hit and to frighten.
    level: 3
    size: large
    hp: 50
    ac: 17
    saves: {fortitude: +11, reflex: +6, will: +5}
    stats: {perception: 5, athletics: 12, intimidation: 9}
    unmodelled: "Trip with its hook: it does so only if its tactics name trip"
    powers:
      hook: {range: melee 10 ft, attack: +12, hit: 1d10+7 piercing, deadly: d10}
      javelin: {keywords: [thrown], range: ranged 30/180 ft, attack: +6, hit: 1d6+7 piercing}

  hobgoblin-archer:
    description: Archer, level 4. Its crossbow takes an action to load, and its first hit in a round is precise.
    level: 4
    hp: 50
    ac: 23
    saves: {fortitude: +10, reflex: +12, will: +8}
    stats: {perception: 10, athletics: 8, acrobatics: 8}
    traits: [formation]
    unmodelled:
      - "Perfect Aim: concealment and cover count against it as usual"
      - "Running Reload: it does not move as it loads"
      - "Versatile: its shortsword never slashes"
    powers:
      shortsword: {keywords: [agile], attack: +12, hit: 1d6+4 piercing}
      # Two actions to load and shoot leave one hit a round, which always has the die of Crossbow Precision.
      crossbow: {action: 2, range: ranged 120/720 ft, attack: +14, hit: 2d8+2 piercing}

  marsh-witch:
    description: Controller, level 4. Slows one hero, and sows thorns under the rest.
    level: 4
    hp: 48
    ac: 20
    saves: {fortitude: +8, reflex: +11, will: +14}
    stats: {perception: 11, athletics: 7, acrobatics: 9, intimidation: 12, spellDc: 21}
    powers:
      claw: {keywords: [agile], attack: +11, hit: 2d4+4 slashing}
      withering-glare:
        action: 2
        keywords: [spell, cantrip, concentrate, manipulate]
        range: ranged 30 ft
        save: fortitude vs spellDc
        fail: 3d6 void
        success: half
      leaden-hex:
        action: 2
        usage: 2/day
        keywords: [spell, concentrate, manipulate, mental]
        range: ranged 30 ft
        save: will vs spellDc
        success: {apply: frightened 1}
        fail: {apply: slowed 1, until: 2 rounds}
        criticalFail: {apply: slowed 1, until: 1 minute}
      thorns:
        action: 2
        usage: daily
        keywords: [spell, concentrate, manipulate]
        range: burst 10 ft within 60 ft
        save: reflex vs spellDc
        fail: 3d6 piercing
        success: half
        effect: {zone: {terrain: difficult, endOfTurn: 3 piercing}, until: 1 minute}

  forest-troll:
    description: Brute, level 5. Rends whom both claws hit. Regenerates, except after fire or electricity.
    level: 5
    size: large
    hp: 125
    ac: 20
    saves: {fortitude: +17, reflex: +11, will: +7}
    # It is easily misled, so a feint meets a DC that is 4 lower.
    stats: {perception: 11, perceptionDc: 6 + perception, athletics: 12, intimidation: 12}
    speed: 30
    vulnerable: {fire: 10, electricity: 10}
    unmodelled:
      - "Regeneration does not keep it from dying at 0 hit points"
      - "Furious Flailing never strikes an ally, and does not put out persistent fire"
    tactics:
      - {use: rend}
      - {use: chase-prey, if: nearest > 10 and nearest <= speed + 10}
      - {use: jaws, if: self.action < 3 and self.attacks == 0}
      - {use: claw}
    powers:
      jaws: {range: melee 10 ft, attack: +14, hit: 2d10+5 piercing}
      claw: {keywords: [agile], range: melee 10 ft, attack: +14, hit: [2d8+5 slashing, {apply: clawed}]}
      rend: {range: melee 10 ft, requires: target.clawed >= 2, effect: 2d8+5 slashing}
      chase-prey:
        action: 2
        range: melee 10 ft
        charge: {speeds: 1, least: 5 ft}
        effect: {use: claw, times: 2}
      furious-flailing:
        action: reaction
        trigger: you take damage
        requires: event.fire or event.electricity
        range: personal
        effect: {use: claw, target: random enemy}
      knit: {action: none, trigger: start of your turn, requires: not self.seared, range: personal, effect: {heal: 20}}
      sear:
        action: none
        trigger: you take damage
        requires: event.fire or event.electricity
        range: personal
        effect: {apply: {name: seared}, until: end of its next turn}

  venom-dragon:
    description: Solo, level 8. Frightens as the fight begins, and breathes poison every few rounds.
    level: 8
    size: large
    hp: 135
    ac: 27
    saves: {fortitude: +16, reflex: +16, will: +17}
    stats: {perception: 16, athletics: 18, acrobatics: 14, intimidation: 16}
    speed: 30
    immune: [poison, paralyzed]
    unmodelled: Flying
    traits: [reactive-strike]
    powers:
      jaws: {range: melee 10 ft, attack: +20, hit: 2d10+8 piercing plus 1d4 poison}
      claw: {keywords: [agile], range: melee 5 ft, attack: +20, hit: 2d8+8 slashing}
      breath:
        action: 2
        usage: recharge 5
        range: cone 40 ft
        save: reflex vs 25
        fail: 9d6 poison
        success: half
      frightful-presence:
        action: none
        trigger: start of combat
        keywords: [emotion, fear, mental]
        range: close burst 90 ft
        target: each enemy
        save: will vs 24
        success: {apply: frightened 1}
        fail: {apply: frightened 2}
        criticalFail: {apply: frightened 4}
