# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# Armour has the same figures as in 5e, whose shelf serves.

weapons:
  # Simple melee
  club: {damage: 1d4 bludgeoning, keywords: [light, slow]}
  dagger: {damage: 1d4 piercing, keywords: [finesse, light, nick]}
  greatclub: {damage: 1d8 bludgeoning, keywords: [two-handed, push]}
  handaxe: {damage: 1d6 slashing, keywords: [light, vex]}
  javelin: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [thrown, slow]}
  light-hammer: {damage: 1d4 bludgeoning, keywords: [light, nick]}
  mace: {damage: 1d6 bludgeoning, keywords: [sap]}
  quarterstaff: {damage: 1d6 bludgeoning, versatile: 1d8, keywords: [topple]}
  sickle: {damage: 1d4 slashing, keywords: [light, nick]}
  spear: {damage: 1d6 piercing, versatile: 1d8, keywords: [sap]}
  # Simple ranged
  dart: {damage: 1d4 piercing, range: ranged 20/60 ft, keywords: [finesse, thrown, vex]}
  light-crossbow: {damage: 1d8 piercing, range: ranged 80/320 ft, keywords: [ammunition, loading, two-handed, slow]}
  shortbow: {damage: 1d6 piercing, range: ranged 80/320 ft, keywords: [ammunition, two-handed, vex]}
  sling: {damage: 1d4 bludgeoning, range: ranged 30/120 ft, keywords: [ammunition, slow]}
  # Martial melee
  battleaxe: {damage: 1d8 slashing, versatile: 1d10, keywords: [topple]}
  flail: {damage: 1d8 bludgeoning, keywords: [sap]}
  glaive: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed, graze]}
  greataxe: {damage: 1d12 slashing, keywords: [heavy, two-handed, cleave]}
  greatsword: {damage: 2d6 slashing, keywords: [heavy, two-handed, two-dice, graze]}
  halberd: {damage: 1d10 slashing, keywords: [heavy, reach, two-handed, cleave]}
  lance: {damage: 1d10 piercing, keywords: [heavy, reach, two-handed, topple]}
  longsword: {damage: 1d8 slashing, versatile: 1d10, keywords: [sap]}
  maul: {damage: 2d6 bludgeoning, keywords: [heavy, two-handed, two-dice, topple]}
  morningstar: {damage: 1d8 piercing, keywords: [sap]}
  pike: {damage: 1d10 piercing, keywords: [heavy, reach, two-handed, push]}
  rapier: {damage: 1d8 piercing, keywords: [finesse, vex]}
  scimitar: {damage: 1d6 slashing, keywords: [finesse, light, nick]}
  shortsword: {damage: 1d6 piercing, keywords: [finesse, light, vex]}
  trident: {damage: 1d8 piercing, versatile: 1d10, keywords: [topple]}
  warhammer: {damage: 1d8 bludgeoning, versatile: 1d10, keywords: [push]}
  war-pick: {damage: 1d8 piercing, versatile: 1d10, keywords: [sap]}
  whip: {damage: 1d4 slashing, keywords: [finesse, reach, slow]}
  # Martial ranged
  blowgun: {damage: 1 piercing, range: ranged 25/100 ft, keywords: [ammunition, loading, vex]}
  hand-crossbow: {damage: 1d6 piercing, range: ranged 30/120 ft, keywords: [ammunition, light, loading, vex]}
  heavy-crossbow:
    damage: 1d10 piercing
    range: ranged 100/400 ft
    keywords: [ammunition, heavy, loading, two-handed, push]
  longbow: {damage: 1d8 piercing, range: ranged 150/600 ft, keywords: [ammunition, heavy, two-handed, slow]}
  musket: {damage: 1d12 piercing, range: ranged 40/120 ft, keywords: [ammunition, loading, two-handed, slow]}
  pistol: {damage: 1d10 piercing, range: ranged 30/90 ft, keywords: [ammunition, loading, vex]}
  # A weapon has one range, so those that serve both ways are here twice.
  thrown-dagger: {damage: 1d4 piercing, range: ranged 20/60 ft, keywords: [finesse, light, thrown, nick]}
  thrown-handaxe: {damage: 1d6 slashing, range: ranged 20/60 ft, keywords: [light, thrown, vex]}
  thrown-light-hammer: {damage: 1d4 bludgeoning, range: ranged 20/60 ft, keywords: [light, thrown, nick]}
  thrown-spear: {damage: 1d6 piercing, range: ranged 20/60 ft, keywords: [thrown, sap]}
  thrown-trident: {damage: 1d8 piercing, range: ranged 20/60 ft, keywords: [thrown, topple]}

powers:
  net:
    description: It is thrown once, and takes the whole action.
    usage: encounter
    keywords: [sight]
    range: ranged 15 ft
    requires: target.size <= large
    save: dex vs 8 + dex + proficiency
    fail: {apply: netted}
  potion-of-healing:
    description: One potion, drunk or given to a friend.
    action: bonus
    usage: daily
    effect: {heal: 2d4 + 2}
