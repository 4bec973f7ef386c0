# A party of levels 1 to 10, and monsters, after the System Reference Document 3.5.
# Open Game Content under the Open Game License 1.0a. Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
# System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook,
# Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas Reid,
# James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.

tables:
  # A class's main ability: a point every four levels, and a +2 item from 7th.
  primeScore: {1: 16, 4: 17, 7: 19, 8: 20}
  weaponPlus: {1: 0, 4: 1, 8: 2}
  armourPlus: {1: 0, 5: 1, 9: 2}
  # Scale mail, banded mail, then full plate.
  heavyArmour: {1: 4, 2: 6, 4: 8}
  heavyMaxDex: {1: 3, 2: 1}
  # Slots of one spell level, by the levels for which it has been known. One bonus spell is counted in.
  spellsPerDay: {-8: 0, 1: 2, 2: 3, 4: 4, 7: 5}

creatures:
  fighter:
    description: Defender. Heavy armour and a greatsword, with Power Attack, Cleave and a bow.
    hero: true
    level: level
    abilities: {str: primeScore(level), dex: 13, con: 14, int: 13, wis: 10, cha: 8}
    hp: 10 + floor(5.5 * (level - 1)) + level * con
    speed: 20
    stats:
      hitDie: 10
      baseFortitude: 2 + level / 2
      armour: heavyArmour(level) + armourPlus(level)
      maxDex: heavyMaxDex(level)
      weaponHands: 2
      traded: min(bab, 2 + level / 4)
    modifiers:
      weapon-focus: {add: 1 + (level >= 8), to: attack, if: event.melee and event.weapon}
      weapon-specialization: {for: level >= 4, add: +2, to: damage, if: event.melee and event.weapon}
      improved-critical: {for: level >= 9, add: +2, to: critRange, if: event.melee and event.weapon}
      cloak-of-resistance: &cloak {for: level >= 3, add: level / 3, to: saves, type: resistance}
    weapons:
      greatsword: {damage: 2d6 slashing, critical: 19-20, hands: 2, enhancement: weaponPlus(level)}
      longbow: {damage: 1d8 piercing, critical: x3, range: ranged 100/1000 ft, keywords: [bow]}
    powers:
      # It stands first so that charges and attacks of opportunity use it.
      greatsword: &swing
        weapon: greatsword
        attack: str - 5 * swing
        hit: 1W + floor(1.5 * str)
        times: min(4, (bab + 4) / 5)
      power-attack:
        <<: *swing
        attack: str - traded - 5 * swing
        hit: 1W + floor(1.5 * str) + 2 * traded
      cleave: &cleave
        action: free
        usage: 1/round
        trigger: you drop an enemy
        requires: event.melee
        target: one enemy
        effect: {use: basic-attack}
      improved-trip:
        for: level >= 3
        requires: not target.prone and target.size <= size + 1
        opposed: str + 4 vs max(str, dex) + 4 * size
        hit: [{apply: prone}, {use: basic-attack}]
      potion: &potion {for: level >= 2, usage: 1/day, provokes: true, range: personal, effect: {heal: 1d8+1}}

  rogue:
    description: Striker. Sneak attacks with rapier or shortbow, against the flanked and the unready.
    hero: true
    level: level
    abilities: {str: 12, dex: primeScore(level), con: 12, int: 13, wis: 10, cha: 10}
    hp: 6 + floor(3.5 * (level - 1)) + level * con
    stats:
      hitDie: 6
      bab: 3 * level / 4
      baseReflex: 2 + level / 2
      # Studded leather, then a mithral shirt.
      armour: 3 + (level >= 4) + armourPlus(level)
    modifiers:
      improved-initiative: {add: +4, to: initiative}
      weapon-finesse: {for: level >= 3, add: dex - str, to: attack, if: event.melee and event.weapon}
      evasion:
        for: level >= 2
        multiply: 0
        to: damageTaken
        if: event.saved and event.half and event.reflex and not self.helpless
      cloak-of-resistance: *cloak
    weapons:
      rapier: {damage: 1d6 piercing, critical: 18-20, enhancement: weaponPlus(level)}
      shortbow: {damage: 1d6 piercing, critical: x3, range: ranged 60/600 ft, keywords: [bow]}
    powers:
      sneak-attack:
        description: Without a map, an ally in melee stands in for flanking.
        action: none
        trigger: you would hit
        requires: >-
          event.weapon and not target.undead and nearest <= 30 and (target.dex-denied or event.flanking or
          (not map and event.melee and count(each ally within 5 ft of target) > 0))
        effect: {damage: ((level + 1) / 2)d6, bonusDice: true}
      uncanny-dodge:
        for: level >= 4
        action: none
        trigger: start of combat
        range: personal
        effect: {remove: flat-footed}
      alchemists-fire:
        usage: 2/day
        range: ranged 10/50 ft
        attack: dex vs touch
        hit: [1d6 fire, {ongoing: 1d6 fire, until: 1 round}]
      tanglefoot-bag:
        for: level >= 2
        usage: 1/day
        range: ranged 10/50 ft
        attack: dex vs touch
        hit: {apply: entangled, until: 5 rounds}
      potion: *potion

  cleric:
    description: Leader. Cures, blesses, turns undead and fights with mace and shield.
    hero: true
    level: level
    abilities: {str: 14, dex: 10, con: 13, int: 8, wis: primeScore(level), cha: 12}
    hp: 8 + floor(4.5 * (level - 1)) + level * con
    speed: 20
    stats:
      bab: 3 * level / 4
      baseFortitude: 2 + level / 2
      baseWill: 2 + level / 2
      armour: heavyArmour(level) + armourPlus(level)
      maxDex: heavyMaxDex(level)
      shield: 2
      concentration: level + 3 + con
    modifiers: {cloak-of-resistance: *cloak}
    # Each spell level has a domain slot as well.
    resources:
      slot1: spellsPerDay(level) + 1 + (wis >= 5)
      slot2: spellsPerDay(level - 2) + (level >= 3)
      slot3: spellsPerDay(level - 4) + (level >= 5)
      slot4: spellsPerDay(level - 6) + (level >= 7)
      slot5: spellsPerDay(level - 8) + (level >= 9)
    weapons:
      heavy-mace: {damage: 1d8 bludgeoning, enhancement: weaponPlus(level)}
      sling: {damage: 1d4 bludgeoning, range: ranged 50/500 ft, keywords: [thrown]}
    powers:
      turn-undead:
        description: Aimed at enemies, so that no attempt is spent where there is nothing to turn.
        extends: turn-undead
        range: ranged 60 ft
        target: each nearest enemy
        requires: target.undead and not target.turned and target.level + target.turnResistance <= turningLevel + 4
        effect:
          - modifier: [{add: 1d20 + cha, to: turningCheck}, {add: 2d6 + turningLevel + cha, to: turningDamage}]
            target: self
            until: end of turn
          - {use: turn-one}
      cure-light-wounds:
        keywords: [spell, level1]
        cost: {slot1: 1}
        effect: {heal: "1d8 + min(level, 5)"}
      bless:
        keywords: [spell, level1]
        cost: {slot1: 1}
        range: close burst 50 ft
        target: you and each ally
        effect: {modifier: {add: +1, to: attack, type: morale}}
      shield-of-faith:
        keywords: [spell, level1]
        cost: {slot1: 1}
        target: you or one ally
        effect: {modifier: {add: 2 + level / 6, to: ac, type: deflection}}
      cure-moderate-wounds:
        for: level >= 3
        keywords: [spell, level2]
        cost: {slot2: 1}
        effect: {heal: "2d8 + min(level, 10)"}
      hold-person:
        for: level >= 3
        keywords: [spell, level2, mind-affecting]
        cost: {slot2: 1}
        range: ranged 100 ft
        requires: target.humanoid
        save: will vs 12 + wis
        fail: {apply: paralyzed, until: [save ends, (level) rounds], save: will vs 12 + wis}
      sound-burst:
        for: level >= 3
        keywords: [spell, level2]
        cost: {slot2: 1}
        range: burst 10 ft within 30 ft
        save: fortitude vs 12 + wis
        fail: {apply: stunned, until: 1 round}
        effect: 1d8 sonic
      cure-serious-wounds:
        for: level >= 5
        keywords: [spell, level3]
        cost: {slot3: 1}
        effect: {heal: "3d8 + min(level, 15)"}
      searing-light:
        for: level >= 5
        keywords: [spell, level3]
        cost: {slot3: 1}
        range: ranged 150 ft
        attack: dex vs touch
        hit:
          - {damage: "(min(level / 2, 5))d8", if: not target.undead}
          - {damage: "(min(level, 10))d6", if: target.undead}
      cure-critical-wounds:
        for: level >= 7
        keywords: [spell, level4]
        cost: {slot4: 1}
        effect: {heal: "4d8 + min(level, 20)"}
      divine-power:
        for: level >= 7
        keywords: [spell, level4]
        cost: {slot4: 1}
        range: personal
        effect:
          - modifier: [{add: level - bab, to: attack}, {add: +6, to: str, type: enhancement}]
            until: (level) rounds
          - {tempHp: level}
      flame-strike:
        description: Half of it is divine power, which no resistance stops.
        for: level >= 9
        keywords: [spell, level5]
        cost: {slot5: 1}
        range: burst 10 ft within 190 ft
        save: reflex vs 15 + wis
        fail: ["(level / 2)d6 fire", "((level + 1) / 2)d6"]
        success: half
      mass-cure-light-wounds:
        for: level >= 9
        keywords: [spell, level5]
        cost: {slot5: 1}
        range: close burst 30 ft
        target: you and each ally
        effect: {heal: 1d8 + level}

  wizard:
    description: Controller. Frail, with spells for one foe, for a crowd and for the party.
    hero: true
    level: level
    abilities: {str: 8, dex: 14, con: 14, int: primeScore(level), wis: 12, cha: 10}
    hp: 4 + floor(2.5 * (level - 1)) + level * con
    stats: {hitDie: 4, bab: level / 2, baseWill: 2 + level / 2, concentration: level + 3 + con}
    modifiers:
      # From 3rd level it lasts for hours, so it is cast beforehand with a 1st-level slot.
      mage-armour: {for: level >= 3, atLeast: 4, to: armour}
      cloak-of-resistance: *cloak
    resources:
      slot1: spellsPerDay(level) + (int >= 5) - (level >= 3)
      slot2: spellsPerDay(level - 2)
      slot3: spellsPerDay(level - 4)
      slot4: spellsPerDay(level - 6)
      slot5: spellsPerDay(level - 8)
    weapons:
      quarterstaff: {damage: 1d6 bludgeoning, hands: 2}
      light-crossbow: {damage: 1d8 piercing, critical: 19-20, range: ranged 80/800 ft}
    powers:
      magic-missile:
        keywords: [spell, level1]
        cost: {slot1: 1}
        range: ranged 110 ft
        times: min(5, (level + 1) / 2)
        action: standard
        effect: 1d4+1 force
      burning-hands:
        keywords: [spell, level1]
        cost: {slot1: 1}
        range: cone 15 ft
        save: reflex vs 11 + int
        fail: (min(level, 5))d4 fire
        success: half
      colour-spray:
        description: The stronger the creature, the sooner it recovers.
        keywords: [spell, level1, mind-affecting]
        cost: {slot1: 1}
        range: cone 15 ft
        save: will vs 11 + int
        fail:
          - {apply: helpless, until: 8 rounds, if: target.level <= 2}
          - {apply: [blinded, stunned], until: 3 rounds, if: target.level > 2 and target.level <= 4}
          - {apply: stunned, until: 1 round, if: target.level > 4}
      scorching-ray:
        for: level >= 3
        keywords: [spell, level2]
        cost: {slot2: 1}
        range: ranged 30 ft
        action: standard
        times: min(3, (level + 1) / 4)
        attack: dex vs touch
        hit: 4d6 fire
      glitterdust:
        for: level >= 3
        keywords: [spell, level2, no-resistance]
        cost: {slot2: 1}
        range: burst 10 ft within 130 ft
        save: will vs 12 + int
        fail: {apply: blinded, until: (level) rounds}
      fireball:
        for: level >= 5
        keywords: [spell, level3]
        cost: {slot3: 1}
        range: burst 20 ft within 600 ft
        save: reflex vs 13 + int
        fail: (min(level, 10))d6 fire
        success: half
      lightning-bolt:
        for: level >= 5
        keywords: [spell, level3]
        cost: {slot3: 1}
        range: line 120 ft
        save: reflex vs 13 + int
        fail: (min(level, 10))d6 electricity
        success: half
      displacement:
        for: level >= 6
        keywords: [spell, level3]
        cost: {slot3: 1}
        target: you or one ally
        effect: {apply: total-concealment, until: (level) rounds}
      ice-storm:
        for: level >= 7
        keywords: [spell, level4]
        cost: {slot4: 1}
        range: burst 20 ft within 680 ft
        effect: 3d6 bludgeoning plus 2d6 cold
      cone-of-cold:
        for: level >= 9
        keywords: [spell, level5]
        cost: {slot5: 1}
        range: cone 60 ft
        save: reflex vs 15 + int
        fail: (min(level, 15))d6 cold
        success: half
      hold-monster:
        for: level >= 9
        keywords: [spell, level5, mind-affecting]
        cost: {slot5: 1}
        range: ranged 190 ft
        save: will vs 15 + int
        fail: {apply: paralyzed, until: [save ends, (level) rounds], save: will vs 15 + int}

  # A monster's level is its Hit Dice.
  kobold:
    description: Minion, CR 1/4. Slings stones from behind its fellows.
    unmodelled: Light sensitivity, which dazzles it in sunlight.
    size: small
    keywords: [humanoid]
    abilities: {str: 9, dex: 13, con: 10, wis: 9, cha: 8}
    hp: 1d8
    ac: 15
    saves: {fortitude: +2, reflex: +1, will: -1}
    powers:
      spear: {attack: +1, critical: x3, hit: 1d6-1 piercing}
      sling: {range: ranged 50/500 ft, attack: +3, hit: 1d3-1 bludgeoning}
  skeleton:
    description: Minion, CR 1/3. Undead that only blunt weapons hurt in full.
    traits: [undead]
    abilities: {str: 13, dex: 13, cha: 1}
    hp: 1d12
    ac: 15
    initiative: +5
    saves: {fortitude: +0, reflex: +1, will: +2}
    reduction: 5/bludgeoning
    immune: [cold]
    powers:
      scimitar: {attack: +1, critical: 18-20, hit: 1d6+1 slashing}
      claws: {attack: +1/+1, hit: 1d4+1 slashing}
  orc:
    description: Brute, CR 1/2. One falchion blow can fell a new hero.
    unmodelled: Light sensitivity, which dazzles it in sunlight.
    keywords: [humanoid]
    abilities: {str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6}
    hp: 1d8+1
    ac: 13
    saves: {fortitude: +3, reflex: +0, will: -2}
    powers:
      falchion: {attack: +4, critical: 18-20, hit: 2d4+4 slashing}
      javelin: {usage: 1/encounter, range: ranged 30/150 ft, attack: +1, hit: 1d6+3 piercing}
  elf:
    description: Archer, CR 1/2. A warrior with a longbow, whose crits treble.
    unmodelled: Immunity to magical sleep, and +2 to saves against enchantments.
    keywords: [humanoid, elf]
    abilities: {str: 13, dex: 13, wis: 9, cha: 8}
    hp: 1d8
    ac: 15
    saves: {fortitude: +2, reflex: +1, will: -1}
    powers:
      longsword: {attack: +2, critical: 19-20, hit: 1d8+1 slashing}
      longbow: {range: ranged 100/1000 ft, attack: +3, critical: x3, hit: 1d8 piercing}
  wolf:
    description: Skirmisher, CR 1. Fast, and trips what it bites.
    level: 2
    abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6}
    hp: 2d8+4
    ac: 14
    speed: 50
    saves: {fortitude: +5, reflex: +5, will: +1}
    powers:
      bite: {attack: +3, hit: [1d6+1 piercing, {use: trip, if: not target.prone}]}
      trip: {target: target, opposed: "str vs max(str, dex) + 4 * size", hit: {apply: prone}}
  ghoul:
    description: Controller, CR 1. Undead whose bite and claws paralyse.
    unmodelled: Ghoul fever, which takes a day to set in.
    level: 2
    traits: [undead]
    abilities: {str: 13, dex: 15, int: 13, wis: 14, cha: 12}
    hp: 2d12
    ac: 14
    saves: {fortitude: +0, reflex: +2, will: +5}
    stats: {turnResistance: 2}
    powers:
      bite: {attack: +2, hit: [1d6+1 piercing, {use: paralysis}]}
      claw: {attack: +0, hit: [1d3 slashing, {use: paralysis}]}
      full-attack: {action: full-round, effect: [{use: bite}, {use: claw, times: 2}]}
      paralysis:
        target: target
        requires: not target.elf
        save: fortitude vs 12
        fail: {apply: paralyzed, until: 1d4+1 rounds}
  centaur:
    description: Skirmisher, CR 3. Quick on its hooves, with a sword and a heavy bow.
    unmodelled: The feat Dodge.
    level: 4
    size: large
    abilities: {str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11}
    hp: 4d8+8
    ac: 14
    speed: 50
    saves: {fortitude: +3, reflex: +6, will: +5}
    powers:
      longsword: {range: melee 5 ft, attack: +7, critical: 19-20, hit: 2d6+6 slashing}
      hoof: {range: melee 5 ft, attack: +3, hit: 1d6+2 bludgeoning}
      full-attack: {action: full-round, range: melee 5 ft, effect: [{use: longsword}, {use: hoof, times: 2}]}
      longbow: {range: ranged 110/1100 ft, attack: +5, critical: x3, hit: 2d6+4 piercing}
  ogre:
    description: Brute, CR 3. Its reach punishes those who walk up to it.
    level: 4
    size: large
    abilities: {str: 21, dex: 8, con: 15, int: 6, cha: 7}
    hp: 4d8+11
    ac: 16
    saves: {fortitude: +6, reflex: +0, will: +1}
    powers:
      greatclub: {attack: +8, hit: 2d8+7 bludgeoning}
      javelin: {usage: 1/encounter, range: ranged 30/150 ft, attack: +1, hit: 1d8+5 piercing}
  manticore:
    description: Archer, CR 5. Four volleys of tail spikes, then claws.
    unmodelled: Flight, and the feat Flyby Attack.
    level: 6
    size: large
    abilities: {str: 20, dex: 15, con: 19, int: 7, wis: 12, cha: 9}
    hp: 6d10+24
    ac: 17
    saves: {fortitude: +9, reflex: +7, will: +3}
    powers:
      claw: {range: melee 5 ft, attack: +10, hit: 2d4+5 slashing}
      bite: {range: melee 5 ft, attack: +8, hit: 1d8+2 piercing}
      full-attack: {action: full-round, range: melee 5 ft, effect: [{use: claw, times: 2}, {use: bite}]}
      spikes:
        action: standard
        usage: 4/day
        range: ranged 180 ft
        times: 6
        attack: +8
        critical: 19-20
        hit: 1d8+2 piercing
  mummy:
    description: Controller, CR 5. Undead whose sight freezes heroes with despair. It burns well.
    unmodelled: Mummy rot, which takes a minute to set in.
    level: 8
    traits: [undead]
    abilities: {str: 24, int: 6, wis: 14, cha: 15}
    hp: 8d12+3
    ac: 20
    speed: 20
    saves: {fortitude: +4, reflex: +2, will: +8}
    reduction: 5
    modifiers: {flammable: {multiply: 1.5, to: damageTaken, if: event.fire}}
    powers:
      slam: {attack: +11, hit: 1d6+10 bludgeoning}
      despair:
        action: none
        trigger: start of combat
        keywords: [supernatural, fear, mind-affecting]
        range: close burst 60 ft
        target: each enemy
        save: will vs 16
        fail: {apply: paralyzed, until: 1d4 rounds}
  hill-giant:
    description: Brute, CR 7. Throws rocks until it can swing its club.
    unmodelled: Rock catching, and the feats Power Attack, Improved Bull Rush and Improved Sunder.
    level: 12
    size: large
    abilities: {str: 25, dex: 8, con: 19, int: 6, cha: 7}
    hp: 12d8+48
    ac: 20
    saves: {fortitude: +12, reflex: +3, will: +4}
    stats: {bab: 9}
    powers:
      greatclub: {attack: +16/+11, hit: 2d8+10 bludgeoning}
      rock: {usage: 3/encounter, range: ranged 120/600 ft, attack: +8, hit: 2d6+7 bludgeoning}
      slams: {attack: +15/+15, hit: 1d4+7 bludgeoning}
      cleave: *cleave
  red-dragon:
    description: Solo, CR 10. A juvenile that fights on the ground, with its breath and six attacks.
    unmodelled:
      - Flight, blindsense, immunity to sleep, and its feats.
      - Its spells as a 3rd-level sorcerer, and locate object.
      - Its breath returns on a 5 or 6, not after 1d4 rounds.
    level: 16
    size: large
    abilities: {str: 29, con: 19, int: 14, wis: 15, cha: 14}
    hp: 16d12+64
    ac: 24
    speed: 40
    saves: {fortitude: +14, reflex: +10, will: +12}
    immune: [fire, paralyzed]
    modifiers: {fire-subtype: {multiply: 1.5, to: damageTaken, if: event.cold}}
    powers:
      bite: {attack: +24, hit: 2d6+9 piercing}
      claw: {range: melee 5 ft, attack: +19, hit: 1d8+4 slashing}
      wing: {range: melee 5 ft, attack: +19, hit: 1d6+4 bludgeoning}
      tail: {range: melee 5 ft, attack: +19, hit: 1d8+13 bludgeoning}
      full-attack:
        action: full-round
        range: melee 5 ft
        effect: [{use: bite}, {use: claw, times: 2}, {use: wing, times: 2}, {use: tail}]
      breath:
        keywords: [supernatural]
        usage: recharge 5
        range: cone 40 ft
        save: reflex vs 22
        fail: 8d10 fire
        success: half
