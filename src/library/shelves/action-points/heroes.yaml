# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# A party of levels 1 to 10, adapted from the fifth edition, with each power priced in points.

tables:
  # A point buy checks the abilities that a hero starts with, so later increases are modifiers.
  abilityIncrease: {1: 0, 4: 1, 8: 2}
  firstSlots: {1: 2, 2: 3, 3: 4}
  secondSlots: {1: 0, 3: 2, 4: 3}
  thirdSlots: {1: 0, 5: 2, 6: 3}
  fourthSlots: {1: 0, 7: 1, 8: 2, 9: 3}
  fifthSlots: {1: 0, 9: 1, 10: 2}

conditions:
  bow-in-hand: {description: It has no hand for a second sword., until: end of turn}

creatures:
  fighter:
    description: Defender. Longsword and shield; the third point goes on a bash, a guard or a breather.
    hero: true
    level: level
    abilities: {str: 3, dex: 1, con: 2, int: 0, wis: 1, cha: 1}
    saves: {str: str + proficiency, con: con + proficiency}
    stats: {hitDie: 10, extraAttacks: "min(1, floor(level / 5))", athletics: str + proficiency}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: str, for: level >= 4}
    traits:
      dueling: {extends: dueling}
      second-wind: {extends: second-wind}
      improved-critical: {for: level >= 3}
      indomitable: {for: level >= 9}
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: {extends: shield}}
    weapons: [longsword, javelin]
    powers:
      charge: {extends: charge, requires: map}
      shield-bash: {action: minor, attack: str, hit: 1d4 bludgeoning}
      raise-shield: {action: minor, range: personal, effect: {modifier: {add: +1, to: ac}, until: start of your next turn}}
      # No power works twice in a turn, so a surge of points would buy no second attack.
      surging-strike:
        for: level >= 2
        action: minor
        usage: 1/short rest
        keywords: [weapon]
        times: 1 + extraAttacks
        attack: str
        hit: 1W + str
      sweep:
        for: level >= 3
        action: major
        keywords: [weapon]
        range: close burst 5 ft
        target: each enemy
        attack: str
        hit: (1 + extraAttacks)d8 + str slashing

  rogue:
    description: Striker. Two shortswords and a shortbow; the third point goes on the off hand, on aim or on footwork.
    hero: true
    level: level
    abilities: {str: 0, dex: 3, con: 2, int: 1, wis: 1, cha: 1}
    saves: {dex: dex + proficiency, int: int + proficiency}
    stats: {acrobatics: dex + 2 * proficiency}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: dex, for: level >= 4}
    traits: {sneak-attack: {extends: sneak-attack}, uncanny-dodge: {for: level >= 5}, evasion: {for: level >= 7}}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}}
    weapons:
      shortsword: {extends: shortsword}
      spare-shortsword: {extends: shortsword}
      shortbow: {extends: shortbow}
    powers:
      off-hand-attack: {extends: off-hand-attack, requires: self.attacks > 0 and not self.bow-in-hand}
      shortbow:
        keywords: [weapon]
        weapon: shortbow
        attack: dex
        hit: 1W + dex
        effect: {apply: bow-in-hand, target: self}
      aimed-shot:
        for: level >= 3
        action: major
        requires: not self.threatened
        weapon: shortbow
        keywords: [weapon]
        modifiers: [{advantage: attack}]
        attack: dex
        hit: 1W + dex
      cunning-dash: {extends: dash, for: level >= 2, action: minor, requires: map}
      cunning-disengage: {extends: disengage, for: level >= 2, action: minor, requires: map}

  cleric:
    description: Healer. Mace and shield; a word of healing costs one point, and the great prayers all three.
    hero: true
    level: level
    abilities: {str: 2, dex: 0, con: 2, int: 0, wis: 3, cha: 0}
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellAbility: wis, medicine: wis + proficiency}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: wis, for: level >= 4}
    resources:
      slot1: firstSlots(level)
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
    traits: [disciple-of-life]
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: {extends: shield}}
    weapons: [mace]
    spells:
      [sacred-flame, healing-word, cure-wounds, bless, guiding-bolt, spiritual-weapon, mass-healing-word, radiant-burst,
       flame-strike]

  wizard:
    description: Artillery. Wide spells take the whole turn. Mage armor has taken one first-level slot.
    hero: true
    level: level
    abilities: {str: -1, dex: 2, con: 2, int: 3, wis: 1, cha: 0}
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {hitDie: 6, armour: 3, spellAbility: int}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: int, for: level >= 4}
    resources:
      slot1: firstSlots(level) - 1
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
    weapons: [quarterstaff]
    spells:
      [fire-bolt, numbing-ray, spark, shield, magic-missile, burning-hands, scorching-ray, shatter, fireball, blight,
       cone-of-cold]
