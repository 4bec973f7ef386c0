# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  paladin:
    description: Defender. Sworn to devotion, with longsword and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: boonScore(level), dex: 10, con: 14, int: 8, wis: 12, cha: laterScore(level)}
    ac: 10 + acDex + armour + shieldBonus
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {hitDie: 10, spellAbility: cha, athletics: str + proficiency, channelUses: 2 + (level >= 11)}
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: shield}
    traits:
      half-caster: half-caster
      lay-on-hands: lay-on-hands
      weapon-mastery: weapon-mastery
      defense: {for: level >= 2}
      divine-channel: {for: level >= 3}
      extra-attack: {for: level >= 5}
      faithful-steed: {for: level >= 5}
      aura-of-protection: {for: level >= 6}
      aura-of-devotion: {for: level >= 7}
      aura-of-courage: {for: level >= 10}
      radiant-strikes: {for: level >= 11}
      boon-of-combat-prowess: {for: level >= 19}
    weapons:
      longsword: {extends: longsword, enhancement: magicWeapons * magicWeaponBonus(level)}
      javelin: javelin
    spells:
      bless: {}
      cure-wounds: {for: level >= 3}
      divine-favor: {for: level >= 2}
      divine-smite:
        description: >-
          It spends the highest slot in the day's last fight, and the lowest before that. It spares those with 10 hit points
          or fewer.
        requires: >-
          self.active and event.melee and (event.weapon or event.unarmed) and target.hp > 10 and
          (encountersLeft > 0 or
          (slot < 2) * self.slot2 + (slot < 3) * self.slot3 + (slot < 4) * self.slot4 + (slot < 5) * self.slot5 = 0)
      daily-smite: {description: Paladin's Smite., extends: divine-smite, for: level >= 2, usage: daily}
      shield-of-faith: {for: level >= 3}
      flame-strike: {}
    powers:
      sacred-weapon:
        description: The weapon keeps its own damage type.
        for: level >= 3
        action: free
        trigger: you would attack
        cost: {channel-divinity: 1}
        requires: self.active and event.weapon and event.melee and not self.weapon-made-sacred
        range: personal
        effect: {apply: weapon-made-sacred}
      abjure-foes:
        description: Those who fail lose their bonus action, but may both move and act.
        for: level >= 9
        keywords: [magical, sight]
        cost: {channel-divinity: 1}
        range: ranged 60 ft
        target: up to (max(1, cha)) enemies
        save: wis vs spellDc
        fail: {apply: [frightened, overawed], until: [1 minute, it takes damage]}
      restoring-touch:
        for: level >= 14
        action: bonus
        cost: {healing-pool: 5}
        target: you or one ally
        requires: target.blinded or target.charmed or target.frightened or target.paralyzed or target.stunned
        effect: {remove: [paralyzed, stunned, blinded, charmed, frightened], count: 1}
      smite-of-protection:
        for: level >= 15
        action: free
        trigger: you use a power
        requires: event.divine-smite or event.daily-smite
        range: close burst (10 + 20 * (level >= 18)) ft
        target: you and each ally
        effect: {apply: half-cover, until: start of your next turn}
      holy-nimbus:
        for: level >= 20
        action: bonus
        usage: daily
        keywords: [magical]
        range: close burst 30 ft
        target: each enemy
        effect:
          - {zone: {follows: self, affects: each enemy, startOfTurn: cha + proficiency radiant}, until: 10 minutes}
          - {modifier: {advantage: saves, if: event.dc > 0 and (target.fiend or target.undead)}, target: self}

traits:
  faithful-steed: {unmodelled: [Faithful Steed]}
  lay-on-hands:
    description: The pool is spent in fifths, one or four at a time.
    resources: {healing-pool: 5 * level}
    powers:
      lay-on-hands: {action: bonus, cost: {healing-pool: 4 * level}, effect: {heal: 4 * level}}
      lay-on-hands-lightly: {action: bonus, cost: {healing-pool: level}, effect: {heal: level}}
      draw-out-poison:
        action: bonus
        cost: {healing-pool: 5}
        target: you or one ally
        requires: target.poisoned
        effect: {remove: poisoned}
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
            modifiers: [{add: "max(1, cha)", to: saves, if: creator.standing and not creator.incapacitated}]
  radiant-strikes:
    powers:
      radiant-strikes:
        action: free
        trigger: you would hit
        requires: (event.weapon and (event.melee or event.thrown)) or event.unarmed
        effect: 1d8 radiant

conditions:
  weapon-made-sacred:
    modifiers: [{add: "max(1, cha)", to: attack, if: event.weapon and event.melee}]
  overawed: {cannot: [bonus]}
