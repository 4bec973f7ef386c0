# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

params:
  # 0 takes the enhancement off the heroes' weapons.
  magicWeapons: 1

tables:
  # A class's main ability: a point every four levels, and primeItem.
  primeScore: {1: 16, 4: 17, 7: 19, 8: 20, 12: 23, 16: 26, 20: 27}
  primeItem: {1: 0, 7: 2, 12: 4, 16: 6}
  # For Constitution, and a monk's Wisdom or a paladin's Charisma.
  secondItem: {1: 0, 11: 2, 15: 4, 19: 6}
  weaponPlus: {1: 0, 4: 1, 8: 2, 12: 3, 16: 4, 20: 5}
  armourPlus: {1: 0, 5: 1, 9: 2, 13: 3, 17: 4, 20: 5}
  # For a ring of protection, and a shield.
  ringPlus: {1: 0, 11: 1, 13: 2, 15: 3, 17: 4, 19: 5}

powers:
  potion: {description: Cure light wounds., usage: 1/day, provokes: true, range: personal, effect: {heal: 1d8+1}}
  alchemists-fire:
    usage: 2/day
    range: ranged 10/50 ft
    attack: dex vs touch
    hit: [1d6 fire, {ongoing: 1d6 fire, until: 1 round}]
  tanglefoot-bag:
    usage: 1/day
    range: ranged 10/50 ft
    attack: dex vs touch
    hit: {apply: entangled, until: 5 rounds}

traits:
  magic-gear:
    description: The cloak, ring, armour and shield of a hero of its level. Its amulet of health is in its Constitution.
    stats:
      armourEnhancement: armourPlus(max(1, level))
      shieldEnhancement: ringPlus(max(1, level))
      constitutionItem: secondItem(max(1, level))
    modifiers:
      cloak-of-resistance: {for: level >= 3, add: "min(5, level / 3)", to: saves, type: resistance}
      ring-of-protection: {for: level >= 11, add: ringPlus(level), to: ac, type: deflection}
