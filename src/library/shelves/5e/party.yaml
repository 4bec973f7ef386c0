# A party of levels 1 to 20, and monsters, for the fifth edition. docs/creatures/5e.md lists what is left out.
#
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
# Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
# Its figures are restated here in critlab's language, and some features are simplified.

tables:
  # Ability increases go to the main ability, then to Constitution. The fighter and the rogue get some sooner.
  mainScore: {1: 16, 4: 18, 8: 20}
  casterCon: {1: 14, 12: 16, 16: 18, 19: 20}
  rogueCon: {1: 14, 10: 16, 12: 18, 16: 20}
  fighterStr: {1: 16, 4: 18, 6: 20}
  fighterCon: {1: 14, 8: 16, 12: 18, 14: 20}
  fighterExtraAttacks: {1: 0, 5: 1, 11: 2, 20: 3}

creatures:
  fighter:
    description: Defender. A champion with longsword and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: fighterStr(level), dex: 12, con: fighterCon(level), int: 8, wis: 13, cha: 10}
    # The Defense style comes at level 10.
    ac: 18 + 2 * min(1, floor(level / 5)) + min(1, floor(level / 10))
    saves: {str: str + proficiency, con: con + proficiency}
    stats: {hitDie: 10, extraAttacks: fighterExtraAttacks(level), athletics: str + proficiency}
    modifiers:
      dueling: {add: +2, to: damage, if: event.weapon and event.melee}
      improved-critical: {add: 1, to: critRange, for: level >= 3}
      superior-critical: {add: 1, to: critRange, for: level >= 15}
      remarkable-athlete: {add: ceil(proficiency / 2), to: initiative, for: level >= 7}
    weapons:
      longsword: {damage: 1d8 slashing}
      # Only one can be drawn in a turn.
      javelin: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [thrown, loading]}
    resources:
      surges: (1 + floor(level / 17))/short rest
      indomitable-uses: max(0, floor((level - 5) / 4))
    powers:
      second-wind: {action: bonus, usage: 1/short rest, range: personal, effect: {heal: 1d10 + level}}
      action-surge: {for: level >= 2, action: free, cost: {surges: 1}, range: personal, effect: {gain: {action: 1}}}
      indomitable:
        for: level >= 9
        action: none
        trigger: you would fail a save
        cost: {indomitable-uses: 1}
        range: personal
        effect: reroll
      survivor:
        for: level >= 18
        action: none
        trigger: start of your turn
        requires: self.bloodied and self.hp > 0
        range: personal
        effect: {heal: 5 + con}

  rogue:
    description: Striker. Two shortswords and a shortbow, in leather, and in studded leather from level 2.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: mainScore(level), con: rogueCon(level), int: 12, wis: 13, cha: 10}
    saves: {dex: dex + proficiency, int: int + proficiency}
    stats: {armour: "min(2, level)", acrobatics: dex + 2 * proficiency}
    modifiers:
      evasion: {for: level >= 7, multiply: 0, to: damageTaken, if: event.dex and event.forHalf and event.saved}
      partial-evasion:
        for: level >= 7
        multiply: 0.5
        to: damageTaken
        if: event.dex and event.forHalf and not event.saved and not event.ongoing
      slippery-mind: {for: level >= 15, add: proficiency, to: saves.wis}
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
          (event.advantage or (count(each able ally within 5 ft of target) > 0 and not event.disadvantage))
        effect: (ceil(level / 2))d6
      cunning-dash: {extends: dash, for: level >= 2, action: bonus, requires: map}
      cunning-disengage: {extends: disengage, for: level >= 2, action: bonus, requires: map}
      uncanny-dodge:
        for: level >= 5
        action: reaction
        trigger: you would take damage
        requires: event.attack and event.hit
        range: personal
        effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}

  cleric:
    description: Healer. A priest of life with mace and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 15, dex: 10, con: casterCon(level), int: 8, wis: mainScore(level), cha: 12}
    ac: 18 + 2 * min(1, floor(level / 5))
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellDc: 8 + proficiency + wis, medicine: wis + proficiency}
    resources:
      slot1: firstSlots(level)
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
      slot6: sixthSlots(level)
      slot7: seventhSlots(level)
      slot8: min(1, floor(level / 15))
      slot9: min(1, floor(level / 17))
    weapons:
      mace: {damage: 1d6 bludgeoning}
    powers:
      divine-strike:
        for: level >= 8
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: event.weapon and self.active
        effect: (1 + floor(level / 14))d8 radiant
      sacred-flame:
        keywords: [cantrip]
        range: ranged 60 ft
        save: dex vs spellDc
        fail: (cantripDice(level))d8 radiant
      # Each healing spell has Disciple of Life in it: 2 more, plus the level of the slot.
      healing-word:
        keywords: [spell]
        action: bonus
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
      cure-wounds-2: {extends: cure-wounds, for: level >= 3, cost: {slot1: null, slot2: 1}, effect: {heal: 2d8 + wis + 4}}
      spiritual-weapon:
        for: level >= 3
        keywords: [spell]
        action: bonus
        cost: {slot2: 1}
        requires: not self.weapon-summoned
        range: melee 60 ft
        attack: wis
        hit: 1d8 + wis force
        effect: {apply: weapon-summoned, target: self}
      spiritual-strike:
        for: level >= 3
        keywords: [magical]
        action: bonus
        requires: self.weapon-summoned
        range: melee 60 ft
        attack: wis
        hit: 1d8 + wis force
      hold-person:
        for: level >= 3
        keywords: [spell]
        cost: {slot2: 1}
        requires: target.humanoid
        range: ranged 60 ft
        save: wis vs spellDc
        fail: {apply: paralyzed, until: [save ends, concentration, 1 minute], save: wis vs spellDc}
      spirit-guardians:
        for: level >= 5
        keywords: [spell]
        cost: {slot3: 1}
        range: close burst 15 ft
        target: each enemy
        effect:
          zone: {follows: self, affects: each enemy, startOfTurn: {use: guardian-spirits}}
          until: [concentration, 10 minutes]
      guardian-spirits:
        for: level >= 5
        keywords: [magical]
        action: none
        range: ranged 15 ft
        save: wis vs spellDc
        fail: 3d8 radiant
        success: half
      mass-healing-word:
        for: level >= 5
        keywords: [spell]
        action: bonus
        cost: {slot3: 1}
        range: ranged 60 ft
        target: you and each ally within 60 ft
        effect: {heal: 1d4 + wis + 5}
      cure-wounds-4: {extends: cure-wounds, for: level >= 7, cost: {slot1: null, slot4: 1}, effect: {heal: 4d8 + wis + 6}}
      guiding-bolt-4:
        for: level >= 7
        keywords: [spell]
        cost: {slot4: 1}
        range: ranged 120 ft
        attack: wis
        hit:
          - 7d6 radiant
          - {modifier: {advantage: attacksAgainst}, until: [end of your next turn, it is hit or missed]}
      flame-strike:
        for: level >= 9
        keywords: [spell]
        cost: {slot5: 1}
        range: burst 10 ft within 60 ft
        save: dex vs spellDc
        fail: 4d6 fire plus 4d6 radiant
        success: half
      mass-cure-wounds:
        for: level >= 9
        keywords: [spell]
        cost: {slot5: 1}
        range: ranged 60 ft
        target: you and each ally within 60 ft
        effect: {heal: 3d8 + wis + 7}
      heal: {for: level >= 11, keywords: [spell], cost: {slot6: 1}, range: ranged 60 ft, effect: {heal: 78}}
      fire-storm:
        for: level >= 13
        keywords: [spell]
        cost: {slot7: 1}
        range: burst 15 ft within 150 ft
        save: dex vs spellDc
        fail: 7d10 fire
        success: half
      heal-8: {for: level >= 15, keywords: [spell], cost: {slot8: 1}, range: ranged 60 ft, effect: {heal: 100}}
      # Its 700 hit points are shared evenly among a party of four.
      mass-heal:
        for: level >= 17
        keywords: [spell]
        cost: {slot9: 1}
        range: ranged 60 ft
        target: you and each ally within 60 ft
        effect: {heal: 175 + 11}

  wizard:
    description: Artillery. Starts the day under mage armor, which has taken one first-level slot.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: casterCon(level), int: mainScore(level), wis: 12, cha: 10}
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {hitDie: 6, armour: 3, spellDc: 8 + proficiency + int}
    resources:
      slot1: firstSlots(level) - 1
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
      slot6: sixthSlots(level)
      slot7: seventhSlots(level)
      slot8: min(1, floor(level / 15))
      slot9: min(1, floor(level / 17))
    weapons:
      dagger: {damage: 1d4 piercing, keywords: [finesse, light]}
    powers:
      fire-bolt: {keywords: [cantrip], range: ranged 120 ft, attack: int, hit: (cantripDice(level))d10 fire}
      shocking-grasp:
        keywords: [cantrip]
        attack: int
        hit:
          - (cantripDice(level))d8 lightning
          - {apply: {name: jolted, cannot: [react]}, until: start of its next turn}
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
        cost: {slot2: 1}
        range: burst 10 ft within 60 ft
        save: con vs spellDc
        fail: 3d8 thunder
        success: half
      misty-step:
        for: level >= 3
        keywords: [spell]
        action: bonus
        cost: {slot2: 1}
        requires: map and self.threatened
        range: personal
        effect: {teleport: 30 ft, direction: away}
      fireball:
        for: level >= 5
        keywords: [spell]
        cost: {slot3: 1}
        range: burst 20 ft within 150 ft
        save: dex vs spellDc
        fail: 8d6 fire
        success: half
      lightning-bolt:
        for: level >= 5
        keywords: [spell]
        cost: {slot3: 1}
        range: line 100 ft
        save: dex vs spellDc
        fail: 8d6 lightning
        success: half
      blight:
        for: level >= 7
        keywords: [spell]
        cost: {slot4: 1}
        range: ranged 30 ft
        save: con vs spellDc
        fail: 8d8 necrotic
        success: half
      ice-storm:
        for: level >= 7
        keywords: [spell]
        cost: {slot4: 1}
        range: burst 20 ft within 300 ft
        save: dex vs spellDc
        fail: 2d8 bludgeoning plus 4d6 cold
        success: half
      cone-of-cold:
        for: level >= 9
        keywords: [spell]
        cost: {slot5: 1}
        range: cone 60 ft
        save: con vs spellDc
        fail: 8d8 cold
        success: half
      hold-monster:
        for: level >= 9
        keywords: [spell]
        cost: {slot5: 1}
        requires: not target.undead
        range: ranged 90 ft
        save: wis vs spellDc
        fail: {apply: paralyzed, until: [save ends, concentration, 1 minute], save: wis vs spellDc}
      chain-lightning:
        for: level >= 11
        keywords: [spell]
        cost: {slot6: 1}
        range: ranged 150 ft
        target: up to 4 enemies
        save: dex vs spellDc
        fail: 10d8 lightning
        success: half
      disintegrate:
        for: level >= 11
        keywords: [spell]
        cost: {slot6: 1}
        range: ranged 60 ft
        save: dex vs spellDc
        fail: 10d6+40 force
      finger-of-death:
        for: level >= 13
        keywords: [spell]
        cost: {slot7: 1}
        range: ranged 60 ft
        save: con vs spellDc
        fail: 7d8+30 necrotic
        success: half
      sunburst:
        for: level >= 15
        keywords: [spell]
        cost: {slot8: 1}
        range: burst 60 ft within 150 ft
        save: con vs spellDc
        fail: [12d6 radiant, {apply: blinded, until: [save ends, 1 minute], save: con vs spellDc}]
        success: half
      meteor-swarm:
        for: level >= 17
        keywords: [spell]
        cost: {slot9: 1}
        range: burst 40 ft within 1000 ft
        save: dex vs spellDc
        fail: 20d6 fire plus 20d6 bludgeoning
        success: half

conditions:
  bow-in-hand: {description: It has no hand for a second sword., until: end of turn}
  weapon-summoned: {description: Its spiritual weapon is in the fight., until: 1 minute}
