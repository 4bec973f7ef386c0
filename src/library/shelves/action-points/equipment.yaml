# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# A melee weapon that could be thrown is not, but for the javelin.

weapons:
  club: {damage: 1d4 bludgeoning, keywords: [light]}
  dagger: {damage: 1d4 piercing, keywords: [finesse, light]}
  greatclub: {damage: 1d8 bludgeoning, keywords: [two-handed]}
  handaxe: {damage: 1d6 slashing, keywords: [light]}
  # Only one can be drawn in a turn.
  javelin: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [thrown, loading]}
  light-hammer: {damage: 1d4 bludgeoning, keywords: [light]}
  mace: {damage: 1d6 bludgeoning}
  quarterstaff: {damage: 1d6 bludgeoning, versatile: 1d8}
  sickle: {damage: 1d4 slashing, keywords: [light]}
  spear: {damage: 1d6 piercing, versatile: 1d8}
  light-crossbow: {damage: 1d8 piercing, range: ranged 80/320 ft, keywords: [loading, two-handed]}
  dart: {damage: 1d4 piercing, range: ranged 20/60 ft, keywords: [finesse]}
  shortbow: {damage: 1d6 piercing, range: ranged 80/320 ft, keywords: [two-handed]}
  sling: {damage: 1d4 bludgeoning, range: ranged 30/120 ft}
  battleaxe: {damage: 1d8 slashing, versatile: 1d10}
  flail: {damage: 1d8 bludgeoning}
  glaive: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed]}
  greataxe: {damage: 1d12 slashing, keywords: [heavy, two-handed]}
  greatsword: {damage: 2d6 slashing, keywords: [heavy, two-handed]}
  halberd: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed]}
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
  hand-crossbow: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [light, loading]}
  heavy-crossbow: {damage: 1d10 piercing, range: ranged 100/400 ft, keywords: [heavy, loading, two-handed]}
  longbow: {damage: 1d8 piercing, range: ranged 150/600 ft, keywords: [heavy, two-handed]}

armour:
  padded: {stats: {armour: 1}}
  leather: {stats: {armour: 1}}
  studded-leather: {stats: {armour: 2}}
  hide: {stats: {armour: 2, acDex: "min(2, dex)"}}
  chain-shirt: {stats: {armour: 3, acDex: "min(2, dex)"}}
  scale-mail: {stats: {armour: 4, acDex: "min(2, dex)"}}
  breastplate: {stats: {armour: 4, acDex: "min(2, dex)"}}
  half-plate: {stats: {armour: 5, acDex: "min(2, dex)"}}
  ring-mail: {stats: {armour: 4, acDex: 0}}
  chain-mail: {stats: {armour: 6, acDex: 0}}
  splint: {stats: {armour: 7, acDex: 0}}
  plate: {stats: {armour: 8, acDex: 0}}
  shield: {stats: {shieldBonus: 2}}
