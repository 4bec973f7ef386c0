# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

weapons:
  # Simple melee
  club: {damage: 1d4 bludgeoning, keywords: [light]}
  dagger: {damage: 1d4 piercing, keywords: [finesse, light]}
  greatclub: {damage: 1d8 bludgeoning, keywords: [two-handed]}
  handaxe: {damage: 1d6 slashing, keywords: [light]}
  javelin: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [thrown, loading]}
  light-hammer: {damage: 1d4 bludgeoning, keywords: [light]}
  mace: {damage: 1d6 bludgeoning}
  quarterstaff: {damage: 1d6 bludgeoning, versatile: 1d8}
  sickle: {damage: 1d4 slashing, keywords: [light]}
  spear: {damage: 1d6 piercing, versatile: 1d8}
  # Simple ranged
  light-crossbow: {damage: 1d8 piercing, range: ranged 80/320 ft, keywords: [ammunition, loading, two-handed]}
  dart: {damage: 1d4 piercing, range: ranged 20/60 ft, keywords: [finesse, thrown, loading]}
  shortbow: {damage: 1d6 piercing, range: ranged 80/320 ft, keywords: [ammunition, two-handed]}
  sling: {damage: 1d4 bludgeoning, range: ranged 30/120 ft, keywords: [ammunition]}
  # Martial melee
  battleaxe: {damage: 1d8 slashing, versatile: 1d10}
  flail: {damage: 1d8 bludgeoning}
  glaive: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed]}
  greataxe: {damage: 1d12 slashing, keywords: [heavy, two-handed]}
  greatsword: {damage: 2d6 slashing, keywords: [heavy, two-handed]}
  halberd: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed]}
  lance:
    description: On foot, in two hands. Its disadvantage within 5 feet counts only on a map.
    damage: 1d12 piercing
    keywords: [reach, two-handed, unwieldy]
  longsword: {damage: 1d8 slashing, versatile: 1d10}
  maul: {damage: 2d6 bludgeoning, keywords: [heavy, two-handed]}
  morningstar: {damage: 1d8 piercing}
  pike: {damage: 1d10 piercing, keywords: [heavy, reach, two-handed]}
  rapier: {damage: 1d8 piercing, keywords: [finesse]}
  scimitar: {damage: 1d6 slashing, keywords: [finesse, light]}
  shortsword: {damage: 1d6 piercing, keywords: [finesse, light]}
  trident: {damage: 1d6 piercing, versatile: 1d8}
  war-pick: {damage: 1d8 piercing}
  warhammer: {damage: 1d8 bludgeoning, versatile: 1d10}
  whip: {damage: 1d4 slashing, keywords: [finesse, reach]}
  # Martial ranged
  blowgun: {damage: 1 piercing, range: ranged 25/100 ft, keywords: [ammunition, loading]}
  hand-crossbow: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [ammunition, light, loading]}
  heavy-crossbow: {damage: 1d10 piercing, range: ranged 100/400 ft, keywords: [ammunition, heavy, loading, two-handed]}
  longbow: {damage: 1d8 piercing, range: ranged 150/600 ft, keywords: [ammunition, heavy, two-handed]}
  # A weapon has one range. Only one can be drawn in a turn, so all that are thrown have `loading`.
  thrown-dagger: {damage: 1d4 piercing, range: ranged 20/60 ft, keywords: [finesse, thrown, loading]}
  thrown-handaxe: {damage: 1d6 slashing, range: ranged 20/60 ft, keywords: [thrown, loading]}
  thrown-light-hammer: {damage: 1d4 bludgeoning, range: ranged 20/60 ft, keywords: [thrown, loading]}
  thrown-spear: {damage: 1d6 piercing, range: ranged 20/60 ft, keywords: [thrown, loading]}
  thrown-trident: {damage: 1d6 piercing, range: ranged 20/60 ft, keywords: [thrown, loading]}

powers:
  net:
    description: A net deals no damage, so it is a power. It is thrown once, and its victim frees itself by Strength.
    usage: encounter
    keywords: [thrown]
    range: ranged 5/15 ft
    requires: target.size <= large
    attack: str
    hit: {apply: netted}

conditions:
  netted:
    includes: [restrained]
    powers:
      tear-net: {range: personal, check: str vs 10, hit: {remove: netted}}

armour:
  padded:
    stats: {armour: 1}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
  leather: {stats: {armour: 1}}
  studded-leather: {stats: {armour: 2}}
  hide: {stats: {armour: 2, acDex: "min(2, dex)"}}
  chain-shirt: {stats: {armour: 3, acDex: "min(2, dex)"}}
  scale-mail:
    stats: {armour: 4, acDex: "min(2, dex)"}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
  breastplate: {stats: {armour: 4, acDex: "min(2, dex)"}}
  half-plate:
    stats: {armour: 5, acDex: "min(2, dex)"}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
  ring-mail:
    stats: {armour: 4, acDex: 0}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
  chain-mail:
    stats: {armour: 6, acDex: 0}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
      too-heavy: {for: str.score < 13, add: -10, to: speed}
  splint:
    stats: {armour: 7, acDex: 0}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
      too-heavy: {for: str.score < 15, add: -10, to: speed}
  plate:
    stats: {armour: 8, acDex: 0}
    modifiers:
      noisy: {for: self.has.sneaking, disadvantage: checks, if: event.sneaking}
      too-heavy: {for: str.score < 15, add: -10, to: speed}
  shield: {stats: {shieldBonus: 2}}
