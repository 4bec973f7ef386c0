# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  paladin:
    description: Defender. Sworn to devotion, with longsword and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: mainScore(level), dex: 10, con: 14, int: 8, wis: 12, cha: secondScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {hitDie: 10, spellAbility: cha, athletics: str + proficiency}
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: shield}
    traits:
      half-caster: half-caster
      lay-on-hands: lay-on-hands
      dueling: {for: level >= 2}
      divine-smite: {for: level >= 2}
      divine-health: {for: level >= 3}
      extra-attack: {for: level >= 5}
      aura-of-protection: {for: level >= 6}
      aura-of-devotion: {for: level >= 7}
      aura-of-courage: {for: level >= 10}
      improved-divine-smite: {for: level >= 11}
    modifiers:
      purity-of-spirit:
        for: level >= 15
        disadvantage: attacksAgainst
        if: target.aberration or target.celestial or target.elemental or target.fey or target.fiend or target.undead
    resources:
      channel-divinity: (1 * (level >= 3))/short rest
      cleansing-touches: cha * (level >= 14)
    weapons:
      longsword: {extends: longsword, enhancement: magicWeapons * magicWeaponBonus(level)}
      javelin: javelin
    spells: [bless, cure-wounds, shield-of-faith]
    powers:
      sacred-weapon:
        description: It does not make a plain weapon magical.
        for: level >= 3
        cost: {channel-divinity: 1}
        range: personal
        effect: {modifier: {add: "max(1, cha)", to: attack, if: event.weapon and event.melee}, until: [1 minute, it drops]}
      turn-the-unholy:
        for: level >= 3
        keywords: [magical, turning]
        cost: {channel-divinity: 1}
        requires: target.undead or target.fiend
        range: close burst 30 ft
        target: each enemy
        save: wis vs spellDc
        fail: {apply: turned-away, if: target.undead or target.fiend}
      cleansing-touch:
        for: level >= 14
        cost: {cleansing-touches: 1}
        target: you or one ally
        requires: target.affected.spell
        effect: {remove: spell, each: not creator.ally, count: 1}
      holy-nimbus:
        for: level >= 20
        usage: daily
        keywords: [magical]
        range: close burst 30 ft
        target: each enemy
        effect:
          - {zone: {follows: self, affects: each enemy, startOfTurn: 10 radiant}, until: 1 minute}
          - modifier: {advantage: saves, if: event.spell and (target.fiend or target.undead)}
            target: self
            until: 1 minute

traits:
  lay-on-hands:
    description: The pool is spent in fifths, one or four at a time.
    resources: {healing-fifths: 5}
    powers:
      lay-on-hands: {cost: {healing-fifths: 4}, requires: not (target.undead or target.construct), effect: {heal: 4 * level}}
      lay-on-hands-lightly: {extends: lay-on-hands, cost: {healing-fifths: 1}, effect: {heal: level}}
  divine-smite:
    description: >-
      It spends the highest slot in the day's last fight, and the lowest before that. It spares those with 10 hit points
      or fewer. It is no spell, so each slot has a power of its own.
    extends: half-caster
    powers:
      divine-smite:
        action: free
        trigger: you would hit
        cost: {slot1: 1}
        requires: >-
          event.weapon and event.melee and target.hp > 10 and not self.smiting-now and
          (encountersLeft > 0 or self.slot2 + self.slot3 + self.slot4 + self.slot5 = 0)
        effect: [(2 + (target.undead or target.fiend))d8 radiant, {apply: smiting-now, target: self}]
      divine-smite-2:
        extends: divine-smite
        for: level >= 5
        cost: {slot1: null, slot2: 1}
        requires: >-
          event.weapon and event.melee and target.hp > 10 and not self.smiting-now and
          (encountersLeft > 0 or self.slot3 + self.slot4 + self.slot5 = 0)
        effect: [(3 + (target.undead or target.fiend))d8 radiant, {apply: smiting-now, target: self}]
      divine-smite-3:
        extends: divine-smite
        for: level >= 9
        cost: {slot1: null, slot3: 1}
        requires: >-
          event.weapon and event.melee and target.hp > 10 and not self.smiting-now and
          (encountersLeft > 0 or self.slot4 + self.slot5 = 0)
        effect: [(4 + (target.undead or target.fiend))d8 radiant, {apply: smiting-now, target: self}]
      divine-smite-4:
        extends: divine-smite
        for: level >= 13
        cost: {slot1: null, slot4: 1}
        requires: >-
          event.weapon and event.melee and target.hp > 10 and not self.smiting-now and
          (encountersLeft > 0 or self.slot5 = 0)
        effect: [(5 + (target.undead or target.fiend))d8 radiant, {apply: smiting-now, target: self}]
      divine-smite-5:
        extends: divine-smite
        for: level >= 17
        cost: {slot1: null, slot5: 1}
        requires: event.weapon and event.melee and target.hp > 10 and not self.smiting-now
        effect: [(5 + (target.undead or target.fiend))d8 radiant, {apply: smiting-now, target: self}]
  improved-divine-smite:
    powers:
      improved-divine-smite:
        {action: free, trigger: you would hit, requires: event.weapon and event.melee, effect: 1d8 radiant}
  divine-health: {immune: [disease]}
  aura-of-protection:
    powers:
      aura-of-protection:
        action: none
        trigger: start of combat
        range: close burst (10 + 20 * (level >= 18)) ft
        target: you and each ally
        effect:
          zone:
            follows: self
            affects: you and each ally
            modifiers: [{add: "max(1, cha)", to: saves, if: creator.standing and not creator.unconscious}]
  aura-of-devotion:
    description: An ally in it is rid of a charm as its turn starts.
    immune: [charmed]
    powers:
      aura-of-devotion:
        action: free
        trigger: start of an ally's turn
        requires: target.charmed
        range: ranged (10 + 20 * (level >= 18)) ft
        effect: {remove: charmed}
  aura-of-courage:
    description: An ally in it is rid of fear as its turn starts.
    immune: [frightened]
    powers:
      aura-of-courage:
        action: free
        trigger: start of an ally's turn
        requires: target.frightened
        range: ranged (10 + 20 * (level >= 18)) ft
        effect: {remove: frightened}

conditions:
  smiting-now: {description: One smite to a hit., until: end of event}
