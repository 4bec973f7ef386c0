# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
# A party of levels 1 to 10. Each step of proficiency above trained adds 2, from the level in its test.

tables:
  # Runes, at the levels of the items.
  potency: {1: 0, 2: 1, 10: 2}
  weaponDice: {1: 1, 4: 2}
  armourPotency: {1: 0, 5: 1}
  resilience: {1: 0, 8: 1}
  # A key attribute, and the boosts that three others have gained.
  keyAttribute: {1: 4, 10: 5}
  boosts: {1: 0, 5: 1, 10: 2}
  # The slots of a rank, by the levels for which it has been had. A wizard's school gives one more.
  clericSlots: {-10: 0, 1: 2, 2: 3}
  wizardSlots: {-10: 0, 1: 3, 2: 4}

traits:
  resilient-armour:
    modifiers: [{add: resilience(level), to: saves, type: item}]

creatures:
  fighter:
    description: Defender. Sword and shield, with Reactive Strike.
    hero: true
    level: level
    abilities: {str: keyAttribute(level), dex: 2 + boosts(level), con: 2 + boosts(level), wis: 1 + boosts(level)}
    stats:
      classHp: 10
      armourRune: armourPotency(level)
      potencyRune: potency(level)
      strikingRune: weaponDice(level) - 1
      perception: wis + proficiency + 2 + 2 * (level >= 7)
      athletics: str + proficiency + 2 * (level >= 3) + 2 * (level >= 7)
      # A steel shield, then sturdy ones.
      hardness: 5 + 3 * (level >= 4) + 2 * (level >= 7) + 3 * (level >= 10)
    resources: {shield: 10 + 22 * (level >= 4) + 8 * (level >= 7) + 12 * (level >= 10)}
    saves:
      fortitude: con + proficiency + 2 + 2 * (level >= 9)
      reflex: dex + proficiency + 2
      will: wis + proficiency + 2 * (level >= 3)
    traits:
      reactive-strike: {extends: reactive-strike}
      shield-block: {extends: shield-block}
      resilient-armour: {extends: resilient-armour}
      vicious-swing: {extends: vicious-swing}
      intimidating-strike: {for: level >= 2}
      slam-down: {for: level >= 4}
    armour: {breastplate: {for: level < 2}, full-plate: {for: level >= 2}}
    modifiers:
      specialization: {add: 2 + event.melee, to: damage, if: event.weapon, for: level >= 7}
    weapons:
      longsword: {extends: longsword, proficiency: 2 + 2 * (level >= 5)}
      javelin: {extends: javelin, damage: 1d6 piercing, enhancement: 0, proficiency: 2}

  rogue:
    description: Striker. A thief whose sneak attack needs an off-guard target, by a flank or a feint.
    hero: true
    level: level
    abilities: {dex: keyAttribute(level), con: 2 + boosts(level), wis: 1 + boosts(level), cha: 2 + boosts(level)}
    stats:
      armourRune: armourPotency(level)
      potencyRune: potency(level)
      strikingRune: weaponDice(level) - 1
      perception: wis + proficiency + 2 + 2 * (level >= 7)
      deception: cha + proficiency + 2 * (level >= 2) + 2 * (level >= 7)
      intimidation: cha + proficiency + 2 * (level >= 3) + 2 * (level >= 8)
    saves:
      fortitude: con + proficiency + 2 * (level >= 9)
      reflex: dex + proficiency + 2 + 2 * (level >= 7)
      will: wis + proficiency + 2
    traits:
      resilient-armour: {extends: resilient-armour}
      sneak-attack: {extends: sneak-attack}
      nimble-dodge: {extends: nimble-dodge}
      debilitating-strike: {for: level >= 9}
    armour: [leather]
    modifiers:
      # Its Strength is +0.
      thief: {add: dex, to: damage, if: event.melee and event.finesse}
      specialization: {add: +2, to: damage, if: event.weapon, for: level >= 7}
    weapons:
      shortsword: {extends: shortsword, proficiency: 2 * (level >= 5)}
      shortbow: {extends: shortbow, damage: 1d6 piercing, enhancement: 0, proficiency: 2 * (level >= 5)}
    powers:
      feint: {extends: feint}
      demoralize: {extends: demoralize}

  cleric:
    description: Leader. A warpriest with a font of healing, a mace and a shield.
    hero: true
    level: level
    abilities: {str: "min(4, 3 + boosts(level))", dex: 1 + boosts(level), con: 1 + boosts(level), wis: keyAttribute(level)}
    stats:
      armourRune: armourPotency(level)
      potencyRune: potency(level)
      strikingRune: weaponDice(level) - 1
      perception: wis + proficiency + 2 * (level >= 5)
      spellAbility: wis
    saves: {fortitude: con + proficiency + 2, will: wis + proficiency + 2 + 2 * (level >= 9)}
    resources:
      font: 4 + (level >= 5)
      slot1: clericSlots(level)
      slot2: clericSlots(level - 2)
      slot3: clericSlots(level - 4)
      slot4: clericSlots(level - 6)
      slot5: clericSlots(level - 8)
    traits: [shield-block, resilient-armour]
    armour: [breastplate]
    weapons:
      mace: {extends: mace, proficiency: 2 * (level >= 7)}
    spells:
      # The font's spells are always of its highest rank.
      heal: {extends: heal, cost: {font: 1}, effect: {heal: (cantripRank)d8 + 8 * cantripRank}}
      heal-by-touch: {extends: heal-by-touch, cost: {font: 1}, effect: {heal: (cantripRank)d8}}
      divine-lance: {}
      bless: {}
      fear: {}
      noise-blast: {}
      heroism: {}
      divine-wrath: {}

  wizard:
    description: Controller. Cantrips, and wide spells that hurt allies too.
    hero: true
    level: level
    abilities: {dex: "min(4, 3 + boosts(level))", con: 1 + boosts(level), int: keyAttribute(level), wis: 1 + boosts(level)}
    stats:
      classHp: 6
      armourRune: armourPotency(level)
      spellAbility: int
      spellDc: 10 + spellAbility + proficiency + 2 * (level >= 7)
    saves:
      fortitude: con + proficiency + 2 * (level >= 9)
      reflex: dex + proficiency + 2 * (level >= 5)
      will: wis + proficiency + 2
    traits: [resilient-armour]
    resources:
      slot1: wizardSlots(level)
      slot2: wizardSlots(level - 2)
      slot3: wizardSlots(level - 4)
      slot4: wizardSlots(level - 6)
      slot5: wizardSlots(level - 8)
    armour: [explorers-clothing]
    weapons: [dagger]
    spells:
      [electric-arc, frostbite, shield-spell, force-bolt, force-barrage, breathe-fire, fear, thunderstrike, fireball, slow,
       haste, howling-blizzard]
