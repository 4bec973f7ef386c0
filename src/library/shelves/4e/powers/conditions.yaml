# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# What the reference powers leave on a creature.

conditions:
  laid-open: {vulnerable: {all: 5}}
  laid-bare: {vulnerable: {all: 10}}
  kindled: {vulnerable: {fire: 5}}
  wading-in: {resist: {all: 5}}
  held-back: {cannot: [attack, make opportunity attacks]}
  cloak-blind: {cannot: [attack creator]}
  kept-down: {cannot: [stand up]}
  dispersed:
    description: It takes half damage, and deals half.
    modifiers: [{multiply: 0.5, to: [damage, damageTaken]}]
  sunlit:
    description: It has had the healing of judgement-day.
  flowed-past:
    description: The last target of flow-like-water.
  flowing:
    powers:
      flow-on:
        keywords: [martial, weapon]
        range: melee weapon
        requires: not (target.flowed-past by you)
        ability: keyAbility
        attack: ability vs ac
        hit: 3W + ability
        effect:
          - {apply: flowed-past, until: end of your next turn}
          - {apply: flowing, target: self, until: end of your next turn}
