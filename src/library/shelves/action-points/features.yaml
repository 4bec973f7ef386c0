# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# Class features and fighting styles. The system has no feats of its own.

traits:
  archery: {modifiers: [{add: +2, to: attack, if: event.weapon and event.ranged and not event.thrown}]}
  defense: {modifiers: [{add: +1, to: ac, for: armour > 0}]}
  dueling: {modifiers: {dueling: {add: +2, to: damage, if: event.weapon and event.melee}}}
  improved-critical: {modifiers: {improved-critical: {add: 1, to: critRange, if: event.weapon}}}
  disciple-of-life: {description: Its healing spells heal 2 + their slot more.}
  second-wind:
    powers:
      second-wind: {action: minor, usage: 1/short rest, range: personal, effect: {heal: 1d10 + level}}
  indomitable:
    powers:
      indomitable:
        action: none
        usage: daily
        trigger: you would fail a save
        range: personal
        effect: reroll
  sneak-attack:
    powers:
      sneak-attack:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: >-
          event.weapon and (event.finesse or event.ranged) and
          (event.advantage or (count(each ally within 5 ft of target) > 0 and not event.disadvantage))
        effect: (ceil(level / 2))d6
  uncanny-dodge:
    powers:
      uncanny-dodge:
        action: reaction
        trigger: you would take damage
        requires: event.attack and event.hit
        range: personal
        effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}
