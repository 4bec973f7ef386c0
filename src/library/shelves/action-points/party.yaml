# A party of levels 1 to 10, and monsters, for action points. That system has no classes or monsters of its own, so the
# party is adapted from the fifth edition, with each power priced in points, and the monsters are written for critlab.
#
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
# Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.

tables:
  # A point buy checks the abilities that a hero starts with, so later increases are modifiers.
  abilityIncrease: {1: 0, 4: 1, 8: 2}
  cantripDice: {1: 1, 5: 2, 11: 3, 17: 4}
  firstSlots: {1: 2, 2: 3, 3: 4}
  secondSlots: {1: 0, 3: 2, 4: 3}
  thirdSlots: {1: 0, 5: 2, 6: 3}
  fourthSlots: {1: 0, 7: 1, 8: 2, 9: 3}
  fifthSlots: {1: 0, 9: 1, 10: 2}

creatures:
  fighter:
    description: Defender. Longsword and shield; the third point goes on a bash, a guard or a breather.
    hero: true
    level: level
    abilities: {str: 3, dex: 1, con: 2, int: 0, wis: 1, cha: 1}
    ac: 18 + 2 * min(1, floor(level / 5))
    saves: {str: str + proficiency, con: con + proficiency}
    stats: {hitDie: 10, extraAttacks: "min(1, floor(level / 5))", athletics: str + proficiency}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: str, for: level >= 4}
      dueling: {add: +2, to: damage, if: event.weapon and event.melee}
      improved-critical: {add: 1, to: critRange, for: level >= 3}
    weapons:
      longsword: {damage: 1d8 slashing}
      # Only one can be drawn in a turn.
      javelin: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [thrown, loading]}
    powers:
      charge: {extends: charge, requires: map}
      shield-bash: {action: minor, attack: str, hit: 1d4 bludgeoning}
      raise-shield: {action: minor, range: personal, effect: {modifier: {add: +1, to: ac}, until: start of your next turn}}
      second-wind: {action: minor, usage: 1/short rest, range: personal, effect: {heal: 1d10 + level}}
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
      indomitable:
        for: level >= 9
        action: none
        usage: daily
        trigger: you would fail a save
        range: personal
        effect: reroll

  rogue:
    description: Striker. Two shortswords and a shortbow; the third point goes on the off hand, on aim or on footwork.
    hero: true
    level: level
    abilities: {str: 0, dex: 3, con: 2, int: 1, wis: 1, cha: 1}
    saves: {dex: dex + proficiency, int: int + proficiency}
    stats: {armour: "min(2, level)", acrobatics: dex + 2 * proficiency}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: dex, for: level >= 4}
      evasion: {for: level >= 7, multiply: 0, to: damageTaken, if: event.dex and event.forHalf and event.saved}
      partial-evasion:
        for: level >= 7
        multiply: 0.5
        to: damageTaken
        if: event.dex and event.forHalf and not event.saved and not event.ongoing
    weapons:
      shortsword: {damage: 1d6 piercing, keywords: [finesse, light]}
      spare-shortsword: {damage: 1d6 piercing, keywords: [finesse, light]}
      shortbow: {damage: 1d6 piercing, range: ranged 80/320 ft}
    powers:
      off-hand-attack: {extends: off-hand-attack, requires: self.attacks > 0 and not self.bow-in-hand}
      shortbow:
        keywords: [weapon]
        weapon: shortbow
        attack: dex
        hit: 1W + dex
        effect: {apply: bow-in-hand, target: self}
      sneak-attack:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: >-
          event.weapon and (event.finesse or event.ranged) and
          (event.advantage or (count(each ally within 5 ft of target) > 0 and not event.disadvantage))
        effect: (ceil(level / 2))d6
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
      uncanny-dodge:
        for: level >= 5
        action: reaction
        trigger: you would take damage
        requires: event.attack and event.hit
        range: personal
        effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}

  cleric:
    description: Healer. Mace and shield; a word of healing costs one point, and the great prayers all three.
    hero: true
    level: level
    abilities: {str: 2, dex: 0, con: 2, int: 0, wis: 3, cha: 0}
    ac: 18 + 2 * min(1, floor(level / 5))
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellDc: 8 + proficiency + wis, medicine: wis + proficiency}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: wis, for: level >= 4}
    resources:
      slot1: firstSlots(level)
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
    weapons:
      mace: {damage: 1d6 bludgeoning}
    powers:
      sacred-flame:
        keywords: [cantrip]
        range: ranged 60 ft
        save: dex vs spellDc
        fail: (cantripDice(level))d8 radiant
      healing-word:
        keywords: [spell]
        action: minor
        cost: {slot1: 1}
        range: ranged 60 ft
        effect: {heal: 1d4 + wis + 3}
      cure-wounds: {keywords: [spell], cost: {slot1: 1}, effect: {heal: 1d8 + wis + 3}}
      bless:
        keywords: [spell]
        cost: {slot1: 1}
        range: ranged 30 ft
        target: up to 3 allies
        effect: {modifier: {add: 1d4, to: [attack, saves]}, until: [concentration, 1 minute]}
      guiding-bolt:
        keywords: [spell]
        cost: {slot1: 1}
        range: ranged 120 ft
        attack: wis
        hit:
          - 4d6 radiant
          - {modifier: {advantage: attacksAgainst}, until: [end of your next turn, it is hit or missed]}
      spiritual-weapon:
        for: level >= 3
        keywords: [spell]
        action: minor
        cost: {slot2: 1}
        requires: not self.weapon-summoned
        range: melee 60 ft
        attack: wis
        hit: 1d8 + wis force
        effect: [{apply: weapon-summoned, target: self}, {apply: weapon-swung, target: self}]
      spiritual-strike:
        for: level >= 3
        keywords: [magical]
        action: minor
        requires: self.weapon-summoned and not self.weapon-swung
        range: melee 60 ft
        attack: wis
        hit: 1d8 + wis force
      mass-healing-word:
        for: level >= 5
        keywords: [spell]
        action: minor
        cost: {slot3: 1}
        range: ranged 60 ft
        target: you and each ally within 60 ft
        effect: {heal: 1d4 + wis + 5}
      radiant-burst:
        for: level >= 5
        keywords: [spell]
        action: major
        cost: {slot3: 1}
        range: close burst 15 ft
        target: each enemy
        save: wis vs spellDc
        fail: 5d8 radiant
        success: half
      cure-wounds-4: {for: level >= 7, keywords: [spell], cost: {slot4: 1}, effect: {heal: 4d8 + wis + 6}}
      flame-strike:
        for: level >= 9
        keywords: [spell]
        action: major
        cost: {slot5: 1}
        range: burst 10 ft within 60 ft
        save: dex vs spellDc
        fail: 4d6 fire plus 4d6 radiant
        success: half

  wizard:
    description: Artillery. Wide spells take the whole turn. Mage armor has taken one first-level slot.
    hero: true
    level: level
    abilities: {str: -1, dex: 2, con: 2, int: 3, wis: 1, cha: 0}
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {hitDie: 6, armour: 3, spellDc: 8 + proficiency + int}
    modifiers:
      ability-increase: {add: abilityIncrease(level), to: int, for: level >= 4}
    resources:
      slot1: firstSlots(level) - 1
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
    weapons:
      quarterstaff: {damage: 1d6 bludgeoning}
    powers:
      fire-bolt: {keywords: [cantrip], range: ranged 120 ft, attack: int, hit: (cantripDice(level))d10 fire}
      numbing-ray:
        keywords: [cantrip]
        range: ranged 60 ft
        save: con vs spellDc
        fail: [(cantripDice(level))d6 cold, {modifier: {atMost: 2, to: ap}, until: end of its next turn}]
      spark: {keywords: [cantrip], action: minor, range: ranged 30 ft, save: dex vs spellDc, fail: 1d4 lightning}
      shield:
        keywords: [spell]
        action: reaction
        trigger: you would be hit
        requires: event.margin < 5 and not event.critical
        cost: {slot1: 1}
        range: personal
        effect: {modifier: {add: +5, to: ac}, until: start of your next turn}
      magic-missile: {keywords: [spell], cost: {slot1: 1}, range: ranged 120 ft, times: 3, effect: 1d4+1 force}
      burning-hands:
        keywords: [spell]
        cost: {slot1: 1}
        range: cone 15 ft
        save: dex vs spellDc
        fail: 3d6 fire
        success: half
      scorching-ray:
        for: level >= 3
        keywords: [spell]
        cost: {slot2: 1}
        range: ranged 120 ft
        times: 3
        attack: int
        hit: 2d6 fire
      shatter:
        for: level >= 3
        keywords: [spell]
        action: major
        cost: {slot2: 1}
        range: burst 10 ft within 60 ft
        save: con vs spellDc
        fail: 3d8 thunder
        success: half
      fireball:
        for: level >= 5
        keywords: [spell]
        action: major
        cost: {slot3: 1}
        range: burst 20 ft within 150 ft
        save: dex vs spellDc
        fail: 8d6 fire
        success: half
      blight:
        for: level >= 7
        keywords: [spell]
        cost: {slot4: 1}
        range: ranged 30 ft
        save: con vs spellDc
        fail: 8d8 necrotic
        success: half
      cone-of-cold:
        for: level >= 9
        keywords: [spell]
        action: major
        cost: {slot5: 1}
        range: cone 60 ft
        save: con vs spellDc
        fail: 8d8 cold
        success: half

  # A monster's level is its Hit Dice, and its size die gives its hit points.
  gutter-rat:
    description: Minion. It has only two points, and bites best in a pack.
    level: 2
    size: tiny
    ac: 12
    abilities: {str: -2, dex: 2, int: -4}
    stats: {ap: 2}
    traits: [pack-tactics]
    powers:
      bite: {keywords: [natural], attack: dex, hit: sizeDie + dex piercing}

  cutthroat:
    description: Skirmisher. Its third point is a second knife or a way out.
    level: 3
    ac: 14
    abilities: {dex: 2, con: 1}
    weapons:
      scimitar: {damage: 1d6 slashing, keywords: [finesse, light]}
      knife: {damage: 1d4 piercing, keywords: [finesse, light]}
    powers:
      off-hand-attack: {extends: off-hand-attack}
      slip-away: {extends: disengage, action: minor, requires: map}

  crossbowman:
    description: Archer. Shoots for two points, or takes aim for three.
    level: 3
    ac: 13
    abilities: {dex: 2, con: 1, wis: 1}
    weapons:
      club: {damage: 1d4 bludgeoning}
      crossbow: {damage: 1d10 piercing, range: ranged 100/400 ft, keywords: [heavy, loading]}
    powers:
      aimed-shot:
        action: major
        requires: not self.threatened
        weapon: crossbow
        keywords: [weapon]
        modifiers: [{add: +2, to: attack}]
        attack: dex
        hit: 1W + dex

  war-hound:
    description: Skirmisher. Fast, and drags its prey down. With companionOf, it fights only when commanded.
    level: 4
    ac: 13
    speed: 40
    abilities: {str: 3, dex: 2, con: 1, int: -4, wis: 1}
    powers:
      bite: {keywords: [natural], attack: str, hit: sizeDie + str piercing}
      drag-down: {action: minor, save: str vs 12, fail: {apply: prone}}

  houndmaster:
    description: Leader. A glaive with reach, and a point to spare for commanding a companion.
    level: 7
    ac: 15
    abilities: {str: 3, dex: 1, con: 2, wis: 1, cha: 1}
    weapons:
      glaive: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed]}
    powers:
      command: {extends: command}
      javelin: {usage: 2/encounter, keywords: [thrown], range: ranged 30/120 ft, attack: str, hit: 1d6 + str piercing}

  frost-witch:
    description: Controller. Her cold takes points away.
    level: 8
    ac: 13
    abilities: {dex: 2, con: 1, wis: 2, cha: 3}
    resist: [cold]
    powers:
      icy-touch: {keywords: [cantrip], attack: cha, hit: 2d6 cold}
      rime-bolt: {keywords: [cantrip], range: ranged 60 ft, attack: cha, hit: 2d8 cold}
      numb:
        keywords: [cantrip]
        action: minor
        range: ranged 60 ft
        save: con vs 14
        fail: {modifier: {atMost: 2, to: ap}, until: end of its next turn}
      whiteout:
        keywords: [spell]
        action: major
        usage: recharge 6
        range: burst 10 ft within 60 ft
        save: con vs 14
        fail: [3d6 cold, {modifier: {atMost: 1, to: ap}, until: end of its next turn}]
        success: half

  ogre:
    description: Brute. A club and a kick, or one sweep at everyone near.
    level: 7
    size: large
    ac: 11
    speed: 40
    abilities: {str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2}
    powers:
      greatclub: {attack: str, hit: 2d8 + str bludgeoning}
      kick: {action: minor, keywords: [natural], attack: str, hit: sizeDie bludgeoning}
      sweep: {action: major, range: close burst 5 ft, target: each enemy, attack: str, hit: 2d6 + str bludgeoning}
      charge: {extends: charge, requires: map}

  crag-giant:
    description: Brute. A long maul and a stamp, or a whole turn to throw a boulder.
    level: 12
    size: huge
    ac: 15
    speed: 40
    abilities: {str: 6, con: 4, int: -1}
    powers:
      maul: {times: 2, range: melee 10 ft, attack: str, hit: 2d10 + str bludgeoning}
      stamp: {action: minor, save: dex vs 15, fail: [sizeDie bludgeoning, {apply: prone}]}
      boulder: {action: major, range: ranged 60/240 ft, attack: str, hit: 4d10 + str bludgeoning}

  cinder-wyrm:
    description: Solo. It has five points a turn, and lashes back at those who wound it.
    level: 16
    size: huge
    ac: 17
    speed: 40
    abilities: {str: 5, dex: 1, con: 4, wis: 2, cha: 2}
    saves: {dex: +4, con: +8, wis: +6}
    stats: {ap: 5, proficiency: 4}
    immune: [fire]
    traits: [legendary-resistance]
    powers:
      bite: {keywords: [natural], range: melee 10 ft, attack: str, hit: [2d10 + str piercing, 1d6 fire]}
      claws: {keywords: [natural, own-action], times: 2, attack: str, hit: 1d10 + str slashing}
      tail: {keywords: [natural], action: minor, range: melee 15 ft, attack: str, hit: sizeDie + str bludgeoning}
      cinder-breath: {action: major, usage: recharge 5, range: cone 30 ft, save: dex vs 16, fail: 10d6 fire, success: half}
      lash-back:
        keywords: [natural]
        action: reaction
        trigger: you are hit
        requires: event.adjacent
        attack: str
        hit: sizeDie bludgeoning

conditions:
  bow-in-hand: {description: It has no hand for a second sword., until: end of turn}
  weapon-summoned: {description: Its spiritual weapon is in the fight., until: 1 minute}
  weapon-swung: {description: Its spiritual weapon has struck as it came., until: end of turn}
