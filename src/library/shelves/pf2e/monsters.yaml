# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
# A monster's numbers are fixed, as in a stat block: changing its level does not change them.

conditions:
  clawed: {description: One for each hit of a troll's claw in this turn., stacks: true, until: end of turn}
  seared: {description: Its regeneration is stopped.}
  sweeping: {description: One for each of its sweeping attacks in this turn., stacks: true, until: end of turn}
  swept: {description: One for each sweeping attack on it in this turn., stacks: true, until: end of turn}
  aloft:
    description: It spends one action of each turn on flying, and a fall of 30 feet deals half of that.
    cannot: [be reached]
    onStop: [15 bludgeoning, {apply: prone}]
    powers:
      stay-aloft: {action: none, trigger: start of your turn, range: personal, effect: {spend: {action: 1}}}

traits:
  void-healing: {cannot: [be healed]}
  formation:
    description: It is harder to harm beside two allies. Without a map, any two that stand count.
    modifiers:
      - {add: +1, to: [ac, saves], type: circumstance, if: count(each ally within 5 ft) >= 2}
      - {add: +2, to: saves.reflex, type: circumstance, if: event.area and count(each ally within 5 ft) >= 2}

creatures:
  goblin-warrior:
    description: Minion, level -1. Stabs harder at the off-guard.
    level: -1
    size: small
    hp: 6
    ac: 16
    saves: {fortitude: +5, reflex: +7, will: +3}
    stats: {perception: 2, athletics: 2, acrobatics: 5}
    unmodelled: [Goblin Scuttle]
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
    traits: [void-healing]
    powers:
      scimitar:
        description: It is forceful, and sweeps.
        attack: +6
        hit: 1d6+2 slashing
        modifiers:
          - {add: "min(2, self.attacks - 1)", to: damage, type: circumstance, if: self.attacks > 1}
          - {add: +1, to: attack, type: circumstance, if: self.sweeping > target.swept}
        effect: [{apply: swept}, {apply: sweeping, target: self}]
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
    unmodelled: [Versatile]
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
    unmodelled: [Perfect Aim, Running Reload, Versatile]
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
    unmodelled: [Regeneration at 0 hit points, Furious Flailing at allies]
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
        effect: {apply: seared, until: end of its next turn}

  venom-dragon:
    description: Solo, level 8. Flies, frightens as the fight begins, and breathes poison every few rounds.
    level: 8
    size: large
    hp: 135
    ac: 27
    saves: {fortitude: +16, reflex: +16, will: +17}
    stats: {perception: 16, athletics: 18, acrobatics: 14, intimidation: 16}
    speed: 30
    immune: [poison, paralyzed]
    traits: [reactive-strike, flying]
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
