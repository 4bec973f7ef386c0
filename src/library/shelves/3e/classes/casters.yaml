# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

tables:
  # By the ability modifier less the spell's level.
  bonusSpells: {-20: 0, 0: 1, 4: 2, 8: 3, 12: 4}
  # Slots of one spell level, by the class levels for which it has been known.
  wizardSlots: {-20: 0, 1: 1, 2: 2, 4: 3, 7: 4}
  divineSlots: {-20: 0, 1: 1, 2: 2, 4: 3, 7: 4, 11: 5}
  sorcererSlots: {-20: 0, 1: 3, 2: 4, 3: 5, 4: 6}
  bardSlots1: {1: 0, 3: 1, 4: 2, 5: 3, 15: 4}
  bardSlots2: {1: 0, 5: 1, 6: 2, 8: 3, 16: 4}
  bardSlots3: {1: 0, 8: 1, 9: 2, 11: 3, 17: 4}
  bardSlots4: {1: 0, 11: 1, 12: 2, 14: 3, 18: 4}
  bardSlots5: {1: 0, 14: 1, 15: 2, 17: 3, 19: 4}
  bardSlots6: {1: 0, 17: 1, 18: 2, 19: 3, 20: 4}

creatures:
  bard:
    description: Leader. Sings the party into courage, and enchants its enemies.
    unmodelled: [Countersong]
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 12, dex: 14, con: 12 + secondItem(level), int: 10, wis: 8, cha: primeScore(level)}
    hp: 6 + floor(3.5 * (level - 1)) + level * con
    stats:
      hitDie: 6
      bab: 3 * level / 4
      baseReflex: 2 + level / 2
      baseWill: 2 + level / 2
      spellAbility: cha
      concentration: level + 3 + con
    resources:
      slot0: 2 + (level >= 2) + (level >= 14)
      slot1: bardSlots1(level) + (level >= 2) * bonusSpells(cha - 1)
      slot2: bardSlots2(level) + (level >= 4) * bonusSpells(cha - 2)
      slot3: bardSlots3(level) + (level >= 7) * bonusSpells(cha - 3)
      slot4: bardSlots4(level) + (level >= 10) * bonusSpells(cha - 4)
      slot5: bardSlots5(level) + (level >= 13) * bonusSpells(cha - 5)
      slot6: bardSlots6(level) + (level >= 16) * bonusSpells(cha - 6)
    armour: {studded-leather: {for: level < 2}, chain-shirt: {for: level >= 2}}
    weapons:
      rapier: {extends: rapier, enhancement: magicWeapons * weaponPlus(level)}
      shortbow: {extends: shortbow, enhancement: "magicWeapons * weaponPlus(max(1, level - 4))"}
    traits:
      magic-gear: magic-gear
      bardic-music: bardic-music
      improved-initiative: improved-initiative
      spell-focus: {extends: spell-focus, modifiers: {spell-focus: {if: event.enchantment}}}
      weapon-finesse: {for: level >= 3}
      greater-spell-focus:
        extends: greater-spell-focus
        for: level >= 6
        modifiers: {greater-spell-focus: {if: event.enchantment}}
      great-fortitude: {for: level >= 9}
      spell-penetration: {for: level >= 12}
      greater-spell-penetration: {for: level >= 15}
    spells:
      cure-light-wounds: cure-light-wounds
      hideous-laughter: {level: 1}
      sleep: {for: level >= 3}
      glitterdust: glitterdust
      cure-moderate-wounds: cure-moderate-wounds
      hold-person: {for: level >= 5}
      haste: haste
      slow: slow
      fear: {level: 3, for: level >= 8}
      hold-monster: {level: 4}
      cure-critical-wounds: cure-critical-wounds
      dominate-person: {level: 4, for: level >= 11}
      greater-heroism: {level: 5}
      mass-cure-light-wounds: mass-cure-light-wounds
      irresistible-dance: {level: 6}
      greater-shout: {level: 6}

  cleric:
    description: Leader. Cures, blesses, turns undead and fights with mace and shield.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 14, dex: 10, con: 13 + secondItem(level), int: 8, wis: primeScore(level), cha: 12}
    hp: 8 + floor(4.5 * (level - 1)) + level * con
    speed: 20
    stats:
      bab: 3 * level / 4
      baseFortitude: 2 + level / 2
      baseWill: 2 + level / 2
      spellAbility: wis
      concentration: level + 3 + con
    # Each spell level has a domain slot as well.
    resources:
      slot0: 3 + (level >= 2) + (level >= 4) + (level >= 7)
      slot1: divineSlots(level) + 1 + bonusSpells(wis - 1)
      slot2: divineSlots(level - 2) + (level >= 3) * (1 + bonusSpells(wis - 2))
      slot3: divineSlots(level - 4) + (level >= 5) * (1 + bonusSpells(wis - 3))
      slot4: divineSlots(level - 6) + (level >= 7) * (1 + bonusSpells(wis - 4))
      slot5: divineSlots(level - 8) + (level >= 9) * (1 + bonusSpells(wis - 5))
      slot6: divineSlots(level - 10) + (level >= 11) * (1 + bonusSpells(wis - 6))
      slot7: divineSlots(level - 12) + (level >= 13) * (1 + bonusSpells(wis - 7))
      slot8: divineSlots(level - 14) + (level >= 15) * (1 + bonusSpells(wis - 8)) + (level >= 20)
      slot9: divineSlots(level - 16) + (level >= 17) * (1 + bonusSpells(wis - 9)) + (level >= 19)
    armour:
      scale-mail: {for: level < 2}
      banded-mail: {for: level >= 2 and level < 4}
      full-plate: {for: level >= 4}
      heavy-steel-shield: heavy-steel-shield
    weapons:
      heavy-mace: {extends: heavy-mace, enhancement: magicWeapons * weaponPlus(level)}
      sling: sling
    traits:
      magic-gear: magic-gear
      spell-penetration: {for: level >= 12}
      improved-initiative: {for: level >= 15}
      greater-spell-penetration: {for: level >= 18}
    powers:
      turn-undead: aimed-turning
    spells:
      [cure-light-wounds, bless, shield-of-faith, cure-moderate-wounds, hold-person, sound-burst,
       cure-serious-wounds, searing-light, cure-critical-wounds, divine-power, flame-strike, mass-cure-light-wounds,
       heal, harm, destruction, holy-word, fire-storm, mass-cure-critical-wounds, implosion, mass-heal]

  druid:
    description: Controller. Summons beasts, calls down fire and lightning, takes an animal's shape and keeps a wolf.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 10, dex: 12, con: 14 + secondItem(level), int: 10, wis: primeScore(level), cha: 10}
    hp: 8 + floor(4.5 * (level - 1)) + level * con
    stats:
      bab: 3 * level / 4
      baseFortitude: 2 + level / 2
      baseWill: 2 + level / 2
      spellAbility: wis
      concentration: level + 3 + con
      companionLevel: level
    resources:
      slot0: 3 + (level >= 2) + (level >= 4) + (level >= 7)
      slot1: divineSlots(level) + bonusSpells(wis - 1)
      slot2: divineSlots(level - 2) + (level >= 3) * bonusSpells(wis - 2)
      slot3: divineSlots(level - 4) + (level >= 5) * bonusSpells(wis - 3)
      slot4: divineSlots(level - 6) + (level >= 7) * bonusSpells(wis - 4)
      slot5: divineSlots(level - 8) + (level >= 9) * bonusSpells(wis - 5)
      slot6: divineSlots(level - 10) + (level >= 11) * bonusSpells(wis - 6)
      slot7: divineSlots(level - 12) + (level >= 13) * bonusSpells(wis - 7)
      slot8: divineSlots(level - 14) + (level >= 15) * bonusSpells(wis - 8) + (level >= 20)
      slot9: divineSlots(level - 16) + (level >= 17) * bonusSpells(wis - 9) + (level >= 19)
    armour: [hide-armor, heavy-wooden-shield]
    weapons:
      scimitar: {extends: scimitar, enhancement: magicWeapons * weaponPlus(level)}
      sling: sling
    traits:
      magic-gear: magic-gear
      animal-companion: animal-companion
      wild-shape: {for: level >= 5}
      venom-immunity: {for: level >= 9}
      greater-shapes: {for: level >= 12}
      improved-initiative: improved-initiative
      combat-casting: combat-casting
      spell-focus: {for: level >= 3}
      natural-spell: {for: level >= 6}
      lightning-reflexes: {for: level >= 9}
      spell-penetration: {for: level >= 12}
      greater-spell-focus: {for: level >= 15}
      greater-spell-penetration: {for: level >= 18}
    spells:
      cure-light-wounds: cure-light-wounds
      entangle: entangle
      produce-flame: produce-flame
      summon-natures-ally-i: {for: level < 5}
      barkskin: barkskin
      flaming-sphere: flaming-sphere
      call-lightning: call-lightning
      cure-moderate-wounds: {level: 3}
      summon-natures-ally-iii: {for: level < 11}
      flame-strike: {level: 4}
      ice-storm: ice-storm
      baleful-polymorph: baleful-polymorph
      cure-critical-wounds: {level: 5}
      summon-natures-ally-vi: summon-natures-ally-vi
      fire-storm: {level: 7}
      heal: {level: 7}
      finger-of-death: {level: 8}
      sunburst: sunburst
      summon-natures-ally-ix: summon-natures-ally-ix

  sorcerer:
    description: Controller. Few spells, cast often.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 8, dex: 14, con: 14 + secondItem(level), int: 10, wis: 12, cha: primeScore(level)}
    hp: 4 + floor(2.5 * (level - 1)) + level * con
    stats: {hitDie: 4, bab: level / 2, baseWill: 2 + level / 2, spellAbility: cha, concentration: level + 3 + con}
    modifiers:
      # From 3rd level it lasts for hours, so it is cast beforehand with a 1st-level slot.
      mage-armour: {for: level >= 3, atLeast: 4, to: armour}
    resources:
      slot0: 5 + (level >= 2)
      slot1: sorcererSlots(level) + bonusSpells(cha - 1) - (level >= 3)
      slot2: sorcererSlots(level - 3) + (level >= 4) * bonusSpells(cha - 2)
      slot3: sorcererSlots(level - 5) + (level >= 6) * bonusSpells(cha - 3)
      slot4: sorcererSlots(level - 7) + (level >= 8) * bonusSpells(cha - 4)
      slot5: sorcererSlots(level - 9) + (level >= 10) * bonusSpells(cha - 5)
      slot6: sorcererSlots(level - 11) + (level >= 12) * bonusSpells(cha - 6)
      slot7: sorcererSlots(level - 13) + (level >= 14) * bonusSpells(cha - 7)
      slot8: sorcererSlots(level - 15) + (level >= 16) * bonusSpells(cha - 8)
      slot9: sorcererSlots(level - 17) + (level >= 18) * bonusSpells(cha - 9) + (level >= 20)
    weapons: [morningstar, light-crossbow]
    traits:
      magic-gear: magic-gear
      improved-initiative: improved-initiative
      combat-casting: combat-casting
      spell-focus: {for: level >= 3}
      greater-spell-focus: {for: level >= 6}
      spell-penetration: {for: level >= 9}
      great-fortitude: {for: level >= 12}
      greater-spell-penetration: {for: level >= 15}
      lightning-reflexes: {for: level >= 18}
    spells:
      magic-missile: magic-missile
      sleep: sleep
      ray-of-enfeeblement: {for: level >= 5}
      scorching-ray: scorching-ray
      mirror-image: {for: level >= 5}
      fireball: fireball
      haste: {for: level >= 7}
      greater-invisibility: greater-invisibility
      enervation: {for: level >= 9}
      cone-of-cold: cone-of-cold
      hold-monster: {for: level >= 11}
      chain-lightning: chain-lightning
      disintegrate: {for: level >= 13}
      finger-of-death: finger-of-death
      delayed-blast-fireball: {for: level >= 15}
      horrid-wilting: horrid-wilting
      polar-ray: {for: level >= 17}
      meteor-swarm: meteor-swarm
      power-word-kill: {for: level >= 19}

  wizard:
    description: Controller. Frail, with spells for one foe, for a crowd and for the party.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 8, dex: 14, con: 14 + secondItem(level), int: primeScore(level), wis: 12, cha: 10}
    hp: 4 + floor(2.5 * (level - 1)) + level * con
    stats: {hitDie: 4, bab: level / 2, baseWill: 2 + level / 2, spellAbility: int, concentration: level + 3 + con}
    modifiers:
      # From 3rd level it lasts for hours, so it is cast beforehand with a 1st-level slot.
      mage-armour: {for: level >= 3, atLeast: 4, to: armour}
    resources:
      slot0: 3 + (level >= 2)
      slot1: wizardSlots(level) + bonusSpells(int - 1) - (level >= 3)
      slot2: wizardSlots(level - 2) + (level >= 3) * bonusSpells(int - 2)
      slot3: wizardSlots(level - 4) + (level >= 5) * bonusSpells(int - 3)
      slot4: wizardSlots(level - 6) + (level >= 7) * bonusSpells(int - 4)
      slot5: wizardSlots(level - 8) + (level >= 9) * bonusSpells(int - 5)
      slot6: wizardSlots(level - 10) + (level >= 11) * bonusSpells(int - 6)
      slot7: wizardSlots(level - 12) + (level >= 13) * bonusSpells(int - 7)
      slot8: wizardSlots(level - 14) + (level >= 15) * bonusSpells(int - 8) + (level >= 20)
      slot9: wizardSlots(level - 16) + (level >= 17) * bonusSpells(int - 9) + (level >= 19)
    weapons: [quarterstaff, light-crossbow]
    traits:
      magic-gear: magic-gear
      spell-penetration: {for: level >= 12}
      improved-initiative: {for: level >= 15}
      greater-spell-penetration: {for: level >= 18}
    spells:
      magic-missile: magic-missile
      burning-hands: burning-hands
      colour-spray: color-spray
      scorching-ray: scorching-ray
      glitterdust: glitterdust
      fireball: fireball
      lightning-bolt: lightning-bolt
      displacement: {for: level >= 6}
      ice-storm: ice-storm
      cone-of-cold: cone-of-cold
      hold-monster: hold-monster
      chain-lightning: chain-lightning
      disintegrate: disintegrate
      delayed-blast-fireball: delayed-blast-fireball
      finger-of-death: finger-of-death
      horrid-wilting: horrid-wilting
      power-word-stun: power-word-stun
      meteor-swarm: meteor-swarm
      wail-of-the-banshee: wail-of-the-banshee
