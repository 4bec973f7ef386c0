# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Figures are Orcus's. The stat `enchantment` is the plus of all that a creature wields and wears.

weapons:
  dagger: {damage: 1d4, proficiency: 3, keywords: [light-blade], enhancement: enchantment, onCrit: (enchantment)d6}
  mace: {damage: 1d8, proficiency: 2, keywords: [mace], enhancement: enchantment, onCrit: (enchantment)d6}
  spear: {damage: 1d8, proficiency: 2, keywords: [spear], enhancement: enchantment, onCrit: (enchantment)d6}
  quarterstaff:
    damage: 1d8
    proficiency: 2
    keywords: [staff, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6
  short-sword: {damage: 1d6, proficiency: 3, keywords: [light-blade], enhancement: enchantment, onCrit: (enchantment)d6}
  handaxe: {damage: 1d8, proficiency: 2, keywords: [axe], enhancement: enchantment, onCrit: (enchantment)d6}
  rapier: {damage: 1d8, proficiency: 3, keywords: [light-blade], enhancement: enchantment, onCrit: (enchantment)d6}
  longsword: {damage: 1d8, proficiency: 3, keywords: [heavy-blade], enhancement: enchantment, onCrit: (enchantment)d6}
  battleaxe: {damage: 1d10, proficiency: 2, keywords: [axe], enhancement: enchantment, onCrit: (enchantment)d6}
  warhammer:
    damage: 1d8
    proficiency: 2
    keywords: [hammer]
    enhancement: enchantment
    onCrit: (enchantment)d6 + (tier)d8
  greatsword:
    damage: 1d10
    proficiency: 3
    keywords: [heavy-blade, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6
  greataxe:
    damage: 1d12
    proficiency: 2
    keywords: [axe, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6
  maul:
    damage: 1d10
    proficiency: 2
    keywords: [hammer, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6 + (tier)d10
  glaive:
    damage: 1d8
    proficiency: 3
    keywords: [heavy-blade, polearm, reach, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6
  halberd:
    damage: 1d10
    proficiency: 2
    keywords: [axe, polearm, reach, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6
  javelin:
    damage: 1d6
    proficiency: 2
    range: ranged 10/20
    keywords: [spear, heavy-thrown]
    enhancement: enchantment
    onCrit: (enchantment)d6
  sling:
    damage: 1d6
    proficiency: 2
    range: ranged 10/20
    keywords: [sling]
    enhancement: enchantment
    onCrit: (enchantment)d6
  hand-crossbow:
    damage: 1d6
    proficiency: 2
    range: ranged 10/20
    keywords: [crossbow]
    enhancement: enchantment
    onCrit: (enchantment)d6
  shortbow:
    damage: 1d8
    proficiency: 2
    range: ranged 15/30
    keywords: [bow, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6
  longbow:
    damage: 1d10
    proficiency: 2
    range: ranged 20/40
    keywords: [bow, two-handed]
    enhancement: enchantment
    onCrit: (enchantment)d6

  # Implements
  holy-symbol: {keywords: [implement], enhancement: enchantment, onCrit: (enchantment)d6}
  orb: {keywords: [implement], enhancement: enchantment, onCrit: (enchantment)d6}
  rod: {keywords: [implement], enhancement: enchantment, onCrit: (enchantment)d6}
  staff: {keywords: [implement], enhancement: enchantment, onCrit: (enchantment)d6}
  wand: {keywords: [implement], enhancement: enchantment, onCrit: (enchantment)d6}

armour:
  # Enchanted light armour gains 1 more in each later tier, and heavy armour counts its plus twice.
  cloth: {stats: {armour: enchantment + (enchantment > 0) * (tier - 1)}}
  leather: {stats: {armour: 2 + enchantment + (enchantment > 0) * (tier - 1)}}
  hide-armor: {stats: {armour: 3 + enchantment + (enchantment > 0) * (tier - 1)}}
  chainmail: {stats: {armour: 6 + 2 * enchantment, heavyArmour: 1, speed: 5}}
  scale: {stats: {armour: 7 + 2 * enchantment, heavyArmour: 1, speed: 5}}
  plate: {stats: {armour: 8 + 2 * enchantment, heavyArmour: 1, speed: 5}}
  light-shield: {stats: {shieldBonus: 1}}
  heavy-shield: {stats: {shieldBonus: 2}}
