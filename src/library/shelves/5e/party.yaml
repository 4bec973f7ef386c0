# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The four classes of `party`, and their features. The other eight are in classes/.

tables:
  rogueCon: {1: 14, 10: 16, 12: 18, 16: 20}
  fighterStr: {1: 16, 4: 18, 6: 20}
  fighterCon: {1: 14, 8: 16, 12: 18, 14: 20}
  fighterExtraAttacks: {1: 0, 5: 1, 11: 2, 20: 3}
  # A challenge below 1 counts as 0.
  destroyedChallenge: {1: -1, 5: 0, 8: 1, 11: 2, 14: 3, 17: 4}

creatures:
  fighter:
    description: Defender. A champion with longsword and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: fighterStr(level), dex: 12, con: fighterCon(level), int: 8, wis: 13, cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {str: str + proficiency, con: con + proficiency}
    stats:
      hitDie: 10
      extraAttacks: fighterExtraAttacks(level)
      athletics: str + proficiency
      perception: wis + proficiency
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: shield}
    traits: {dueling: dueling, defense: {for: level >= 10}}
    modifiers:
      improved-critical: {add: 1, to: critRange, for: level >= 3}
      superior-critical: {add: 1, to: critRange, for: level >= 15}
      remarkable-athlete: {add: ceil(proficiency / 2), to: initiative, for: level >= 7}
    weapons:
      longsword: {extends: longsword, enhancement: magicWeapons * magicWeaponBonus(level)}
      javelin: javelin
    resources:
      surges: (1 + floor(level / 17))/short rest
      indomitable-uses: max(0, floor((level - 5) / 4))
    powers:
      second-wind: second-wind
      action-surge: {extends: action-surge, for: level >= 2, usage: null, cost: {surges: 1}}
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
    description: Striker. A thief with two shortswords and a shortbow, in leather, and in studded leather from level 2.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: mainScore(level), con: rogueCon(level), int: 12, wis: 13, cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {dex: dex + proficiency, int: int + proficiency}
    stats: {acrobatics: dex + 2 * proficiency, stealth: dex + 2 * proficiency, perception: wis + proficiency}
    armour: {leather: {for: level < 2}, studded-leather: {for: level >= 2}}
    traits: {evasion: {for: level >= 7}, thiefs-reflexes: {for: level >= 17}}
    modifiers:
      supreme-sneak: {for: level >= 9, advantage: checks, if: event.sneaking and self.moved <= speed / 2}
      reliable-talent: {for: level >= 11, succeed: checks, if: event.sneaking and stealth >= target.perception}
      slippery-mind: {for: level >= 15, add: proficiency, to: saves.wis}
    weapons:
      shortsword: {extends: shortsword, enhancement: magicWeapons * magicWeaponBonus(level)}
      spare-shortsword: {extends: shortsword, enhancement: 0}
      shortbow: {extends: shortbow, enhancement: magicWeapons * magicWeaponBonus(level)}
    powers:
      off-hand-attack: {extends: off-hand-attack, requires: self.attacks > 0 and not self.bow-in-hand}
      shortbow:
        keywords: [weapon]
        weapon: shortbow
        attack: dex
        hit: 1W + dex
        effect: {apply: bow-in-hand, target: self}
      sneak-attack: sneak-attack
      cunning-dash: {extends: dash, for: level >= 2, action: bonus, requires: map}
      cunning-disengage: {extends: disengage, for: level >= 2, action: bonus, requires: map}
      cunning-hide: {extends: hide, for: level >= 2 and hidingPlaces, action: bonus}
      uncanny-dodge: {for: level >= 5}
      elusive:
        description: An attack that had advantage is rolled again without it.
        for: level >= 18
        action: free
        trigger: [you would be hit, you would be missed]
        requires: event.advantage
        range: personal
        effect: [{modifier: {disadvantage: attacksAgainst}, until: end of event}, reroll]
      stroke-of-luck:
        for: level >= 20
        action: free
        usage: 1/short rest
        trigger: you would miss
        range: personal
        effect: cancel

  cleric:
    description: Healer. A priest of life with mace and shield, in chain mail, and in plate from level 5.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 15, dex: 10, con: casterCon(level), int: 8, wis: mainScore(level), cha: 12}
    ac: 10 + acDex + armour + shieldBonus
    saves: {wis: wis + proficiency, cha: cha + proficiency}
    stats: {spellAbility: wis, spellDc: 8 + proficiency + wis, medicine: wis + proficiency}
    armour: {chain-mail: {for: level < 5}, plate: {for: level >= 5}, shield: shield}
    traits:
      disciple-of-life: disciple-of-life
      blessed-healer: {for: level >= 6}
      unanswered-prayers: {for: level >= 10 and level < 20, unmodelled: [Divine Intervention]}
      supreme-healing: {for: level >= 17}
    resources:
      slot1: firstSlots(level)
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
      slot6: sixthSlots(level)
      slot7: seventhSlots(level)
      slot8: eighthSlots(level)
      slot9: ninthSlots(level)
      channel-divinity: channelDivinityUses(level)/short rest
    weapons:
      mace: {extends: mace, enhancement: magicWeapons * magicWeaponBonus(level)}
    spells:
      [sacred-flame, bless, cure-wounds, guiding-bolt, healing-word, hold-person, spiritual-weapon, mass-healing-word,
       spirit-guardians, banishment, flame-strike, mass-cure-wounds, harm, heal, fire-storm, holy-aura, mass-heal]
    powers:
      turn-undead:
        description: With Destroy Undead.
        for: level >= 2
        keywords: [magical, turning]
        cost: {channel-divinity: 1}
        requires: target.undead
        range: close burst 30 ft
        target: each enemy
        save: wis vs spellDc
        fail:
          - {apply: turned-away, if: target.undead}
          - {do: die, if: target.undead and target.challenge <= destroyedChallenge(level)}
      preserve-life:
        description: All of it goes to one creature.
        for: level >= 2
        cost: {channel-divinity: 1}
        requires: target.bloodied and not (target.undead or target.construct)
        range: ranged 30 ft
        effect: {heal: "max(0, min(5 * level, floor(target.maxHp / 2) - target.hp))"}
      divine-strike:
        for: level >= 8
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: event.weapon and self.active
        effect: (1 + floor(level / 14))d8 radiant
      divine-intervention:
        description: It asks only once it is sure of an answer, which is a mass heal.
        extends: mass-heal
        for: level >= 20
        usage: daily

  wizard:
    description: >-
      Artillery. An evoker, who starts the day under mage armor, which has taken one first-level slot. From shatter up,
      Sculpt Spells spares all its allies.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 8, dex: 14, con: casterCon(level), int: mainScore(level), wis: 12, cha: 10}
    ac: 10 + acDex + armour + shieldBonus
    saves: {int: int + proficiency, wis: wis + proficiency}
    stats: {hitDie: 6, armour: 3, spellAbility: int, spellDc: 8 + proficiency + int}
    traits: {arcane-recovery: arcane-recovery, empowered-evocation: {for: level >= 10}}
    resources:
      slot1: firstSlots(level) - 1
      slot2: secondSlots(level)
      slot3: thirdSlots(level)
      slot4: fourthSlots(level)
      slot5: fifthSlots(level)
      slot6: sixthSlots(level)
      slot7: seventhSlots(level)
      slot8: eighthSlots(level)
      slot9: ninthSlots(level)
      overchannels: 1 * (level >= 14)
    weapons: [dagger]
    spells:
      fire-bolt: {}
      shocking-grasp: {}
      acid-splash: {description: With Potent Cantrip., for: level >= 6, success: half}
      burning-hands: {}
      magic-missile: {}
      shield: {for: level < 18}
      misty-step: {for: level < 18}
      scorching-ray: {}
      shatter: {target: each enemy}
      counterspell: {for: level >= 7}
      fireball: {target: each enemy}
      lightning-bolt: {target: each enemy}
      blight: {}
      ice-storm: {target: each enemy}
      cone-of-cold: {target: each enemy}
      hold-monster: {}
      chain-lightning: {}
      disintegrate: {}
      finger-of-death: {}
      sunburst: {target: each enemy}
      meteor-swarm: {target: each enemy}
      overchannel:
        description: A cone of cold at its greatest, once a day, which does its caster no harm.
        extends: cone-of-cold
        for: level >= 14
        cost: {slot5: 1, overchannels: 1}
        fail: 64 cold
      mastered-shield: {extends: shield, for: level >= 18, usage: at-will}
      mastered-misty-step: {extends: misty-step, for: level >= 18, usage: at-will}
      signature-fireball: {extends: fireball, for: level >= 20, usage: 1/short rest}
      signature-lightning-bolt: {extends: lightning-bolt, for: level >= 20, usage: 1/short rest}

powers:
  second-wind: {action: bonus, usage: 1/short rest, range: personal, effect: {heal: 1d10 + level}}
  action-surge: {action: free, usage: (1 + floor(level / 17))/short rest, range: personal, effect: {gain: {action: 1}}}
  sneak-attack:
    action: free
    usage: 1/turn
    trigger: you would hit
    requires: >-
      event.weapon and (event.finesse or event.ranged) and
      (event.advantage or (count(each able ally within 5 ft of target) > 0 and not event.disadvantage))
    effect: (ceil(level / 2))d6

traits:
  second-wind: {powers: [second-wind]}
  action-surge: {powers: [action-surge]}
  sneak-attack: {powers: [sneak-attack]}
  cunning-action:
    powers:
      cunning-dash: {extends: dash, action: bonus, requires: map}
      cunning-disengage: {extends: disengage, action: bonus, requires: map}
      cunning-hide: {extends: hide, action: bonus}
  thiefs-reflexes:
    description: Its second turn is one shot, straight after the turn that follows its first.
    resources: {second-turns: 1/encounter}
    powers:
      caught-napping:
        action: none
        trigger: start of combat
        requires: self.surprised
        range: personal
        effect: {spend: {second-turns: 1}}
      second-turn:
        action: free
        trigger: end of another creature's turn
        cost: {second-turns: 1}
        requires: self.turns = 1
        keywords: [weapon]
        range: ranged 80/320 ft
        target: weakest enemy
        attack: dex
        hit: 1W + dex
  disciple-of-life:
    description: Its healing spells heal 2 more, and as much again as the level of the slot.
    powers:
      disciple-of-life:
        keywords: [life-domain]
        action: free
        trigger: you would use a power
        requires: event.healing and event.slot > 0
        range: ranged 60 ft
        target: you and each ally
        effect: {modifier: {add: 2 + event.slot, to: healing}, until: end of event}
  blessed-healer:
    powers:
      blessed-healer:
        action: free
        trigger: you use a power
        requires: >-
          event.healing and event.slot > 0 and
          (event.target is not self or event.mass-healing-word or event.mass-cure-wounds)
        range: personal
        effect: [{remove: life-domain}, {heal: 2 + event.slot}]
  supreme-healing:
    description: It adds what the dice of the book's healing spells fall short of their greatest, on average.
    powers:
      supreme-healing:
        keywords: [life-domain]
        action: free
        trigger: you would use a power
        requires: event.cure-wounds or event.healing-word or event.mass-cure-wounds or event.mass-healing-word
        range: ranged 60 ft
        target: you and each ally
        effect:
          modifier:
            add: >-
              (1.5 + 2 * (event.cure-wounds or event.mass-cure-wounds)) *
              (event.slot - 2 * (event.mass-cure-wounds or event.mass-healing-word))
            to: healing
          until: end of event
  empowered-evocation:
    description: Every dart of a magic missile has it, as they share a roll. Of several rays, the first that hits has it.
    modifiers:
      empowered-evocation: {add: int, to: damage, if: event.evocation and (event.cantrip or not event.attack)}
    powers:
      empowered-ray:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: event.evocation and not event.cantrip
        effect: int

conditions:
  bow-in-hand: {description: It has no hand for a second sword., until: end of turn}
