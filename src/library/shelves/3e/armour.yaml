# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

armour:
  # Light
  padded-armor: {stats: {armour: 1 + armourEnhancement, maxDex: 8}}
  leather-armor: {stats: {armour: 2 + armourEnhancement, maxDex: 6}}
  studded-leather: {stats: {armour: 3 + armourEnhancement, maxDex: 5}}
  chain-shirt: {stats: {armour: 4 + armourEnhancement, maxDex: 4}}
  mithral-shirt: {stats: {armour: 4 + armourEnhancement, maxDex: 6}}
  # Medium
  hide-armor: {stats: {armour: 3 + armourEnhancement, maxDex: 4, speed: 20}}
  scale-mail: {stats: {armour: 4 + armourEnhancement, maxDex: 3, speed: 20}}
  chainmail: {stats: {armour: 5 + armourEnhancement, maxDex: 2, speed: 20}}
  breastplate: {stats: {armour: 5 + armourEnhancement, maxDex: 3, speed: 20}}
  # Heavy
  splint-mail: {stats: {armour: 6 + armourEnhancement, maxDex: 0, speed: 20}}
  banded-mail: {stats: {armour: 6 + armourEnhancement, maxDex: 1, speed: 20}}
  half-plate: {stats: {armour: 7 + armourEnhancement, maxDex: 0, speed: 20}}
  full-plate: {stats: {armour: 8 + armourEnhancement, maxDex: 1, speed: 20}}
  # Shields
  buckler: {stats: {shield: 1 + shieldEnhancement}}
  light-wooden-shield: {stats: {shield: 1 + shieldEnhancement}}
  light-steel-shield: {stats: {shield: 1 + shieldEnhancement}}
  heavy-wooden-shield: {stats: {shield: 2 + shieldEnhancement}}
  heavy-steel-shield: {stats: {shield: 2 + shieldEnhancement}}
  tower-shield:
    description: It is never used for total cover.
    stats: {shield: 4 + shieldEnhancement}
    modifiers: [{atMost: 2, to: maxDex}, {add: -2, to: attack}]
