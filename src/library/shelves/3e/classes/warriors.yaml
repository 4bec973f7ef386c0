# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

tables:
  monkFist: {1: 1d6, 4: 1d8, 8: 1d10, 12: 2d6, 16: 2d8, 20: 2d10}
  # A paladin's or a ranger's slots, before bonus spells.
  minorSlots1: {1: 0, 6: 1, 14: 2, 18: 3}
  minorSlots2: {1: 0, 10: 1, 16: 2, 19: 3}
  minorSlots3: {1: 0, 12: 1, 17: 2, 19: 3}
  minorSlots4: {1: 0, 15: 1, 19: 2, 20: 3}

traits:
  minor-spellcasting:
    description: The slots and caster level of a paladin or a ranger.
    stats: {spellAbility: wis, casterLevel: level / 2, concentration: level + 3 + con}
    resources:
      slot1: minorSlots1(level) + (level >= 4) * bonusSpells(wis - 1)
      slot2: minorSlots2(level) + (level >= 8) * bonusSpells(wis - 2)
      slot3: minorSlots3(level) + (level >= 11) * bonusSpells(wis - 3)
      slot4: minorSlots4(level) + (level >= 14) * bonusSpells(wis - 4)

creatures:
  barbarian:
    description: Striker. Rages, with a greataxe, Power Attack and Cleave.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: primeScore(level), dex: 14, con: 14 + secondItem(level), int: 10, wis: 10, cha: 8}
    hp: 12 + floor(6.5 * (level - 1)) + level * con
    speed: 40 - 10 * (level >= 2)
    stats: {hitDie: 12, baseFortitude: 2 + level / 2, weaponHands: 2, strengthItem: primeItem(level)}
    armour: {studded-leather: {for: level < 2}, breastplate: {for: level >= 2}}
    weapons:
      greataxe: {extends: greataxe, enhancement: magicWeapons * weaponPlus(level)}
      javelin: javelin
    traits:
      magic-gear: magic-gear
      rage: rage
      uncanny-dodge: {for: level >= 2}
      improved-uncanny-dodge: {for: level >= 5}
      barbarian-damage-reduction: {for: level >= 7}
      power-attack: power-attack
      cleave: cleave
      weapon-focus: {for: level >= 3}
      iron-will: {for: level >= 6}
      improved-critical: {for: level >= 9}
      great-cleave: {for: level >= 12}
      improved-initiative: {for: level >= 15}
      lightning-reflexes: {for: level >= 18}
    powers:
      potion: {for: level >= 2}

  fighter:
    description: Defender. Heavy armour and a greatsword, with Power Attack, Cleave and a bow.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: primeScore(level), dex: 13, con: 14 + secondItem(level), int: 13, wis: 10, cha: 8}
    hp: 10 + floor(5.5 * (level - 1)) + level * con
    speed: 20
    stats:
      hitDie: 10
      baseFortitude: 2 + level / 2
      weaponHands: 2
      traded: min(bab, 2 + level / 4)
      strengthItem: primeItem(level)
    armour: {scale-mail: {for: level < 2}, banded-mail: {for: level >= 2 and level < 4}, full-plate: {for: level >= 4}}
    weapons:
      greatsword: {extends: greatsword, enhancement: magicWeapons * weaponPlus(level)}
      longbow: {extends: longbow, enhancement: "magicWeapons * weaponPlus(max(1, level - 8))"}
    traits:
      magic-gear: magic-gear
      weapon-focus: weapon-focus
      weapon-specialization: {for: level >= 4}
      greater-weapon-focus: {for: level >= 8}
      improved-critical: {for: level >= 9}
      greater-weapon-specialization: {for: level >= 12}
      great-cleave: {for: level >= 12}
      improved-initiative: {for: level >= 14}
      iron-will: {for: level >= 15}
      combat-reflexes: {for: level >= 16}
      lightning-reflexes: {for: level >= 18}
      dodge: {for: level >= 18}
      great-fortitude: {for: level >= 20}
    powers:
      greatsword: {weapon: greatsword, attack: str - 5 * swing, hit: 1W + floor(1.5 * str), times: iteratives}
      power-attack: power-attack
      cleave: cleave
      improved-trip: {for: level >= 3}
      potion: {for: level >= 2}

  monk:
    description: Skirmisher. A flurry of unarmed blows that stun, with good saves and great speed.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: primeScore(level), dex: 14, con: 12 + secondItem(level), int: 8, wis: 14 + secondItem(level), cha: 8}
    hp: 8 + floor(4.5 * (level - 1)) + level * con
    speed: 30 + 10 * floor(level / 3)
    stats:
      bab: 3 * level / 4
      baseFortitude: 2 + level / 2
      baseReflex: 2 + level / 2
      baseWill: 2 + level / 2
      # Bracers.
      armour: level / 3
      stunsPerDay: level
      strengthItem: primeItem(level)
    weapons:
      unarmed-strike:
        damage: monkFist(level) bludgeoning
        keywords: [light, ki]
        # An amulet of mighty fists, which costs more than a sword.
        enhancement: magicWeapons * weaponPlus(max(1, level - 3))
      sling: sling
    traits:
      magic-gear: magic-gear
      monk-ac-bonus: monk-ac-bonus
      flurry-of-blows: flurry-of-blows
      stunning-fist: stunning-fist
      evasion: {for: level >= 2 and level < 9}
      deflect-arrows: {for: level >= 2}
      still-mind: {for: level >= 3}
      purity-of-body: {for: level >= 5}
      improved-trip: {for: level >= 6}
      wholeness-of-body: {for: level >= 7}
      improved-evasion: {for: level >= 9}
      diamond-body: {for: level >= 11}
      abundant-step: {for: level >= 12}
      diamond-soul: {for: level >= 13}
      quivering-palm: {for: level >= 15}
      empty-body: {for: level >= 19}
      perfect-self: {for: level >= 20}
      dodge: dodge
      improved-initiative: improved-initiative
      weapon-focus: {for: level >= 3}
      mobility: {for: level >= 6}
      combat-reflexes: {for: level >= 9}
      improved-critical: {for: level >= 12}
    powers:
      potion: {for: level >= 2}

  paladin:
    description: Defender. Sword and shield, smites for the evil, and a healing touch.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: primeScore(level), dex: 10, con: 12 + secondItem(level), int: 8, wis: 14, cha: 14 + secondItem(level)}
    hp: 10 + floor(5.5 * (level - 1)) + level * con
    speed: 20
    stats: {hitDie: 10, baseFortitude: 2 + level / 2, turningLevel: level - 3, strengthItem: primeItem(level)}
    armour:
      scale-mail: {for: level < 2}
      banded-mail: {for: level >= 2 and level < 4}
      full-plate: {for: level >= 4}
      heavy-steel-shield: heavy-steel-shield
    weapons:
      longsword: {extends: longsword, enhancement: magicWeapons * weaponPlus(level)}
      javelin: javelin
    traits:
      magic-gear: magic-gear
      minor-spellcasting: minor-spellcasting
      smite-evil: smite-evil
      divine-grace: {for: level >= 2}
      lay-on-hands: {for: level >= 2}
      aura-of-courage: {for: level >= 3}
      divine-health: {for: level >= 3}
      special-mount: {for: level >= 5}
      weapon-focus: weapon-focus
      power-attack: power-attack
      cleave: {for: level >= 3}
      improved-initiative: {for: level >= 6}
      improved-critical: {for: level >= 9}
      great-cleave: {for: level >= 12}
      lightning-reflexes: {for: level >= 15}
      iron-will: {for: level >= 18}
    powers:
      turn-undead: {extends: aimed-turning, for: level >= 4}
    spells:
      bless: bless
      divine-favor: divine-favor
      cure-light-wounds: cure-light-wounds
      bulls-strength: bulls-strength
      prayer: prayer
      cure-moderate-wounds: {level: 3}
      holy-sword: holy-sword

  ranger:
    description: Striker. An archer with Rapid Shot, favoured enemies and a wolf.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 14, dex: primeScore(level), con: 12 + secondItem(level), int: 8, wis: 14, cha: 8}
    hp: 8 + floor(4.5 * (level - 1)) + level * con
    stats:
      baseFortitude: 2 + level / 2
      baseReflex: 2 + level / 2
      spotSkill: level + 3 + wis
      hideSkill: level + 3 + dex
      companionLevel: level / 2
      dexterityItem: primeItem(level)
    armour: {studded-leather: {for: level < 4}, mithral-shirt: {for: level >= 4}}
    weapons:
      composite-longbow: {extends: composite-longbow, enhancement: magicWeapons * weaponPlus(level)}
      longsword: {extends: longsword, enhancement: "magicWeapons * weaponPlus(max(1, level - 4))"}
    traits:
      magic-gear: magic-gear
      minor-spellcasting: minor-spellcasting
      favored-enemy: favored-enemy
      rapid-shot: {for: level >= 2}
      animal-companion: {for: level >= 4}
      manyshot: {for: level >= 6}
      evasion: {for: level >= 9}
      improved-precise-shot: {for: level >= 11}
      point-blank-shot: point-blank-shot
      precise-shot: precise-shot
      ranged-weapon-focus: {for: level >= 3}
      improved-initiative: {for: level >= 6}
      ranged-improved-critical: {for: level >= 9}
      iron-will: {for: level >= 12}
      dodge: {for: level >= 15}
      great-fortitude: {for: level >= 18}
    spells:
      entangle: entangle
      barkskin: barkskin
      cure-light-wounds: {level: 2}
      cure-moderate-wounds: {level: 3}
      cure-serious-wounds: {level: 4}

  rogue:
    description: Striker. Sneak attacks with rapier or shortbow, against the flanked and the unready.
    hero: true
    level: level
    keywords: [humanoid, good]
    abilities: {str: 12, dex: primeScore(level), con: 12 + secondItem(level), int: 13, wis: 10, cha: 10}
    hp: 6 + floor(3.5 * (level - 1)) + level * con
    stats:
      hitDie: 6
      bab: 3 * level / 4
      baseReflex: 2 + level / 2
      spotSkill: level + 3 + wis
      hideSkill: level + 3 + dex
      dexterityItem: primeItem(level)
    armour: {studded-leather: {for: level < 4}, mithral-shirt: {for: level >= 4}}
    weapons:
      rapier: {extends: rapier, enhancement: magicWeapons * weaponPlus(level)}
      shortbow: {extends: shortbow, enhancement: "magicWeapons * weaponPlus(max(1, level - 8))"}
    traits:
      magic-gear: magic-gear
      evasion: {for: level >= 2 and level < 10}
      uncanny-dodge: {for: level >= 4}
      improved-uncanny-dodge: {for: level >= 8}
      improved-evasion: {for: level >= 10}
      crippling-strike: {for: level >= 13}
      opportunist: {for: level >= 16}
      defensive-roll: {for: level >= 19}
      improved-initiative: improved-initiative
      weapon-finesse: {for: level >= 3}
      weapon-focus: {for: level >= 12}
      improved-critical: {for: level >= 15}
      iron-will: {for: level >= 18}
    powers:
      sneak-attack: sneak-attack
      alchemists-fire: alchemists-fire
      tanglefoot-bag: {for: level >= 2}
      potion: {for: level >= 2}
