# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  secondWindUses: {1: 2, 4: 3, 10: 4}

creatures:
  fighter:
    description: >-
      Defender. A champion with longsword and shield, in chain mail, and in plate from level 5. Its style is Defense, and
      no second style in the book helps it.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: fighterStr(level) + (level >= 19), dex: 12, con: fighterCon(level), int: 8, wis: 13, cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {str: str + proficiency, con: con + proficiency}
    stats:
      {hitDie: 10, extraAttacks: fighterExtraAttacks(level), athletics: str + proficiency, perception: wis + proficiency}
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: shield}
    traits:
      defense: defense
      second-wind: second-wind
      weapon-mastery: weapon-mastery
      remarkable-athlete: {for: level >= 3}
      indomitable: {for: level >= 9}
      heroic-warrior: {for: level >= 10}
      studied-attacks: {for: level >= 13}
      boon-of-combat-prowess: {for: level >= 19}
    modifiers:
      improved-critical: {add: 1, to: critRange, for: level >= 3}
      superior-critical: {add: 1, to: critRange, for: level >= 15}
      defy-death: {advantage: deathSave, for: level >= 18}
    weapons:
      longsword: {extends: longsword, enhancement: magicWeapons * magicWeaponBonus(level)}
      javelin: javelin
    resources:
      surges: (1 + floor(level / 17))/short rest
      indomitable-uses: max(0, floor((level - 5) / 4))
    powers:
      action-surge: {for: level >= 2}
      survivor:
        unmodelled: [Defy Death on an 18 or 19]
        for: level >= 18
        action: none
        trigger: start of your turn
        requires: self.bloodied and self.hp > 0
        range: personal
        effect: {heal: 5 + con}

traits:
  indomitable:
    resources: {indomitable-uses: 1}
    powers:
      indomitable:
        action: none
        trigger: you would fail a save
        cost: {indomitable-uses: 1}
        range: personal
        effect: [{modifier: {add: level, to: saves}, until: end of event}, reroll]
  second-wind:
    description: A short rest gives one back. From level 5, Tactical Shift closes on an enemy that is out of reach.
    resources: {second-winds: secondWindUses(level)}
    powers:
      second-wind:
        action: bonus
        cost: {second-winds: 1}
        range: personal
        effect: {heal: 1d10 + level}
      tactical-shift:
        for: map and level >= 5
        action: free
        trigger: you use a power
        requires: event.second-wind and nearest > 5
        range: personal
        effect: {shift: speed / 2, direction: toward}
      regain-second-wind:
        action: none
        trigger: end of combat
        requires: encountersLeft > 0 and self.second-winds < secondWindUses(level) and not self.wind-returning
        range: personal
        effect: {apply: wind-returning}
  remarkable-athlete:
    description: It stays where it is after a crit.
    modifiers:
      remarkable-athlete: {advantage: initiative}
      remarkable-escape: {advantage: checks, if: event.escape-by-check}
  heroic-warrior:
    description: Each round it rerolls its first miss, or else a failed save that Indomitable is not there for.
    resources: {indomitable-uses: 0}
    powers:
      heroic-warrior:
        action: free
        usage: 1/round
        trigger: [you would miss, you would fail a save]
        requires: event.missed or (self.turns > 0 and self.indomitable-uses = 0)
        range: personal
        # Only one die of two is rolled again.
        effect: [{modifier: {disadvantage: attack}, until: end of event, if: event.advantage}, reroll]
  studied-attacks:
    powers:
      studied-attacks:
        action: free
        trigger: you miss
        effect: {apply: vexed, until: [end of your next turn, it is hit or missed], untilIf: target is creator}

conditions:
  wind-returning: {until: short rest, onEnd: {gain: {second-winds: 1}}}
