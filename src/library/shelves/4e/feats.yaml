# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Figures are Orcus's. Its feats name no type of bonus; here they are feat bonuses, which do not stack.

traits:
  great-fortitude: {modifiers: [{add: 1 + tier, to: fortitude, type: feat}]}
  lightning-reflexes: {modifiers: [{add: 1 + tier, to: reflex, type: feat}]}
  iron-will: {modifiers: [{add: 1 + tier, to: will, type: feat}]}
  improved-initiative: {modifiers: [{add: +4, to: initiative, type: feat}]}
  toughness: {modifiers: [{add: level, to: hp}]}
  resilience: {modifiers: [{add: 2 + tier, to: surgeValue, type: feat}]}
  touch-of-grace: {modifiers: [{add: tier, to: saves, type: feat}]}
  avoidance: {modifiers: [{add: -2, to: attacksAgainst, if: event.opportunity}]}
  deck-fire: {modifiers: [{add: +2, to: attack, if: self.prone and event.ranged}]}
  two-weapon-defense: {stats: {shieldBonus: 1}}
  armor-grace:
    description: It makes up the square that heavy armour takes from its speed.
    modifiers: [{add: heavyArmour, to: speed}]
  weapon-specialisation:
    description: It counts for every weapon that its bearer has.
    modifiers: [{add: tier, to: damage, type: feat, if: event.weapon}]
