# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# The text leaves out its equipment. These have the dice and armour bonuses of the System Reference Document 3.5.

weapons:
  dagger: {damage: 1d4 piercing}
  club: {damage: 1d6 bludgeoning}
  staff: {damage: 1d6 bludgeoning}
  shortsword: {damage: 1d6 piercing}
  mace: {damage: 1d8 bludgeoning}
  spear: {damage: 1d8 piercing}
  longsword: {damage: 1d8 slashing}
  battleaxe: {damage: 1d8 slashing}
  greataxe: {damage: 1d12 slashing}
  greatsword: {damage: 2d6 slashing}
  sling: {damage: 1d4 bludgeoning, range: ranged 50 ft}
  shortbow: {damage: 1d6 piercing, range: ranged 60 ft}
  longbow: {damage: 1d8 piercing, range: ranged 100 ft}

armour:
  leather: {stats: {armour: 2 + armourPlus}}
  studded-leather: {stats: {armour: 3 + armourPlus}}
  chain-shirt: {stats: {armour: 4 + armourPlus}}
  chainmail: {stats: {armour: 5 + armourPlus}}
  full-plate: {stats: {armour: 8 + armourPlus}}
  light-shield: {stats: {shieldBonus: 1}}
  heavy-shield: {stats: {shieldBonus: 2}}

powers:
  potion: {usage: 1/day, range: personal, effect: {heal: 2d4 + level}}
