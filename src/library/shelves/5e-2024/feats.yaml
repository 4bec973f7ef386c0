# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# Archery and Defense are as in 5e, whose shelf serves.

traits:
  alert:
    description: An origin feat. It never swaps its initiative.
    modifiers:
      alert: {add: proficiency, to: initiative}
  savage-attacker:
    description: >-
      An origin feat, for its main weapon. It adds what a second roll would gain, rolled apart from the first, so the
      mean is exact and the spread a little wide.
    powers:
      savage-attacker:
        action: free
        usage: 1/turn
        trigger: you would hit
        requires: event.weapon
        weapon: main
        effect: max(0, 1W - 1W)
  grappler:
    description: A general feat. Write its ability increase yourself.
    modifiers:
      grappler: {advantage: attack, if: target.grappled by you}
    powers:
      punch-and-grab:
        action: free
        usage: 1/turn
        trigger: you hit
        requires: self.active and event.unarmed and not target.grappled by you
        effect: {use: grapple}

  great-weapon-fighting:
    description: >-
      A fighting style, for a main weapon held in both hands. It adds what low dice would gain on average, so the mean
      is exact and the spread is not. A weapon of 2d6 needs the keyword two-dice.
    powers:
      great-weapon-fighting:
        action: free
        trigger: you would hit
        requires: event.weapon and event.melee and (event.two-handed or weapon.hands = 2)
        weapon: main
        effect:
          - {damage: 1, if: not event.two-dice and 1W <= 3 + 3 * event.critical}
          - {damage: 1 + event.critical, if: event.two-dice}
  two-weapon-fighting:
    description: A fighting style.
    modifiers:
      two-weapon-fighting: {add: "max(0, str, dex)", to: damage, if: event.off-hand-attack or event.nick-attack}

  boon-of-combat-prowess:
    description: An epic boon. It turns the first miss of each round.
    powers:
      combat-prowess: {action: free, usage: 1/round, trigger: you would miss, range: personal, effect: cancel}
  boon-of-dimensional-travel:
    description: An epic boon. On a map, it leaves melee after a spell or a shot.
    powers:
      blink-steps:
        for: map
        action: free
        trigger: you use a power
        requires: self.active and event.action and not event.melee and self.threatened
        range: personal
        effect: {teleport: 30 ft, direction: away}
  boon-of-fate:
    description: An epic boon. It is spent on its own side's saves.
    powers:
      improve-fate:
        action: free
        usage: encounter
        trigger: [you would fail a save, an ally would fail a save]
        requires: event.margin >= -5
        range: ranged 60 ft
        target: you or one ally
        effect: {modifier: {add: 2d4, to: saves}, until: end of event}
  boon-of-irresistible-offense:
    description: An epic boon, for the better of Strength and Dexterity.
    unmodelled: [Overcome Defenses]
    powers:
      overwhelming-strike:
        action: free
        trigger: you would hit
        requires: event.natural = 20
        effect: max(str.score, dex.score)
  boon-of-spell-recall:
    description: An epic boon, for a caster with slots of the first four levels.
    resources: {slot1: firstSlots(level), slot2: secondSlots(level), slot3: thirdSlots(level), slot4: fourthSlots(level)}
    powers:
      free-casting:
        action: free
        trigger: you use a power
        requires: event.slot > 0 and event.slot <= 4 and not event.slotless and 1d4 = 1
        range: personal
        effect:
          - {gain: {slot1: 1}, if: event.slot = 1}
          - {gain: {slot2: 1}, if: event.slot = 2}
          - {gain: {slot3: 1}, if: event.slot = 3}
          - {gain: {slot4: 1}, if: event.slot = 4}
  boon-of-the-night-spirit:
    description: An epic boon. Give it only to one who fights in dim light or darkness.
    resist: [{types: [all], unless: [psychic, radiant]}]
    powers:
      merge-with-shadows:
        action: bonus
        range: personal
        effect: {apply: invisible, until: it uses a power, untilIf: event.action or event.bonus or event.reaction}
  boon-of-truesight:
    description: An epic boon.
    includes: [truesight]
