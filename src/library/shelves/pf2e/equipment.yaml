# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
# The stats `potencyRune`, `strikingRune` and `armourRune` give the runes of all that a creature takes from here.

weapons:
  dagger: {damage: (1 + strikingRune)d4 piercing, enhancement: potencyRune, keywords: [agile, finesse]}
  mace: {damage: (1 + strikingRune)d6 bludgeoning, enhancement: potencyRune}
  spear: {damage: (1 + strikingRune)d6 piercing, enhancement: potencyRune}
  shortsword: {damage: (1 + strikingRune)d6 piercing, enhancement: potencyRune, keywords: [agile, finesse]}
  rapier: {damage: (1 + strikingRune)d6 piercing, enhancement: potencyRune, deadly: d8, keywords: [finesse]}
  pick: {damage: (1 + strikingRune)d6 piercing, enhancement: potencyRune, fatal: d10}
  longsword: {damage: (1 + strikingRune)d8 slashing, enhancement: potencyRune}
  warhammer: {damage: (1 + strikingRune)d8 bludgeoning, enhancement: potencyRune}
  halberd: {damage: (1 + strikingRune)d10 piercing, enhancement: potencyRune, hands: 2, keywords: [reach]}
  greatsword: {damage: (1 + strikingRune)d12 slashing, enhancement: potencyRune, hands: 2}
  maul: {damage: (1 + strikingRune)d12 bludgeoning, enhancement: potencyRune, hands: 2}
  javelin: {damage: (1 + strikingRune)d6 piercing, enhancement: potencyRune, range: ranged 30/180 ft, keywords: [thrown]}
  shortbow: {damage: (1 + strikingRune)d6 piercing, enhancement: potencyRune, deadly: d10, range: ranged 60/360 ft}

# Its wearer is taken to be strong enough for it, so only heavy armour slows.
armour:
  explorers-clothing: {stats: {armour: armourRune, dexCap: 5}}
  leather: {stats: {armour: 1 + armourRune, dexCap: 4}}
  studded-leather: {stats: {armour: 2 + armourRune, dexCap: 3}}
  chain-shirt: {stats: {armour: 2 + armourRune, dexCap: 3}}
  scale-mail: {stats: {armour: 3 + armourRune, dexCap: 2}}
  chain-mail: {stats: {armour: 4 + armourRune, dexCap: 1}}
  breastplate: {stats: {armour: 4 + armourRune, dexCap: 1}}
  half-plate: {stats: {armour: 5 + armourRune, dexCap: 1, speed: 20}}
  full-plate: {stats: {armour: 6 + armourRune, dexCap: 0, speed: 20}}
