# What every system shares. A system's own definition of one of these names comes first.

params:
  # The party's. Ready-made heroes write `level: level`.
  level: 1

traits:
  flying:
    description: >-
      It keeps 30 feet up, out of reach of melee. A melee attack of its own brings it down until the end of its next
      turn without one. It falls when it is knocked down or cannot move.
    powers:
      take-off:
        action: none
        trigger: [start of combat, end of your turn]
        requires: self.standing and not self.aloft and not self.swooping
        range: personal
        effect: {apply: aloft}
      swoop:
        action: none
        trigger: [you would attack, you would deal damage, you would use a power]
        requires: >-
          (self.aloft or self.hovering or not self.swooping) and event.melee and not target.aloft and not target.hovering and
          not event.ongoing and (event.attack or event.save or event.damage > 0)
        range: personal
        effect: [{remove: [aloft, hovering]}, {apply: swooping}]
  hovering-flight:
    description: As flying, but it never falls.
    extends: flying
    powers:
      take-off: {requires: self.standing and not self.hovering and not self.swooping, effect: {apply: hovering}}

conditions:
  aloft:
    cannot: [be reached]
    onStop: [3d6, {apply: prone}]
  hovering:
    cannot: [be reached]
  swooping:
    description: It has come down to strike.
    until: start of its next turn
  enclosed:
    description: Swallowed or engulfed. Only its creator can reach it, and it can reach only its creator.
    cannot: [leave creator, move]
    until: you are slain
  controlled:
    description: It fights for its creator's side. The last of a side loses its turns instead.
    cannot: [choose its side, attack creator]
    replaces: true
