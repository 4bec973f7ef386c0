# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

tables:
  # What a hero has added to its two best scores.
  raises: {1: 0, 4: 1, 8: 2, 11: 3, 14: 4, 18: 5, 21: 6, 24: 7, 28: 8}
  # The plus of a hero's weapon, armour and amulet. Each comes one level after that of the item.
  magic: {1: 0, 2: 1, 7: 2, 12: 3, 17: 4, 22: 5, 27: 6}

traits:
  adventurer:
    description: Enchanted gear, and the feats that keep a hero's attacks, damage and defences in step with the monsters'.
    stats: {enchantment: magic(level)}
    modifiers:
      amulet: {add: enchantment, to: [fortitude, reflex, will], type: enhancement}
      expertise: {add: (level + 5) / 10, to: attack, type: feat, for: level >= 5}
      focus: {add: tier, to: damage, type: feat}
      hardened: {add: 2 * (tier - 1), to: [fortitude, reflex, will], type: feat}
