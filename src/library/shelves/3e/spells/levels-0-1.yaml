# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

spells:
  acid-splash:
    level: 0
    keywords: [conjuration, no-resistance]
    range: ranged closeRange
    attack: dex vs touch
    hit: 1d3 acid
  cure-minor-wounds: {level: 0, keywords: [conjuration, healing], requires: not target.undead, effect: {heal: 1}}
  daze:
    level: 0
    keywords: [enchantment, mind-affecting, sight]
    range: ranged closeRange
    requires: target.humanoid and target.level <= 4
    save: will vs castingDc
    fail: {apply: dazed, until: 1 round}
  disrupt-undead:
    level: 0
    keywords: [necromancy]
    range: ranged closeRange
    requires: target.undead
    attack: dex vs touch
    hit: 1d6 positive
  flare:
    level: 0
    keywords: [evocation]
    range: ranged closeRange
    save: fortitude vs castingDc
    fail: {apply: dazzled, until: 1 minute}
  ray-of-frost: {level: 0, keywords: [evocation], range: ranged closeRange, attack: dex vs touch, hit: 1d3 cold}

  bane:
    level: 1
    keywords: [enchantment, fear, mind-affecting]
    range: close burst 50 ft
    target: each enemy
    save: will vs castingDc
    fail: {modifier: [{add: -1, to: attack}, {add: -1, to: saves, if: event.fear}]}
  bless:
    level: 1
    keywords: [enchantment, mind-affecting]
    range: close burst 50 ft
    target: you and each ally
    effect: {modifier: [{add: +1, to: attack, type: morale}, {add: +1, to: saves, type: morale, if: event.fear}]}
  burning-hands:
    level: 1
    keywords: [evocation]
    range: cone 15 ft
    save: reflex vs castingDc
    fail: (min(casterLevel, 5))d4 fire
    success: half
  cause-fear:
    level: 1
    keywords: [necromancy, fear, mind-affecting, sight]
    range: ranged closeRange
    requires: target.level <= 5
    save: will vs castingDc
    fail: {apply: frightened, until: 1d4 rounds}
    success: {apply: shaken, until: 1 round}
  color-spray:
    description: The stronger the creature, the sooner it recovers.
    level: 1
    keywords: [illusion, mind-affecting]
    range: cone 15 ft
    save: will vs castingDc
    fail:
      - {apply: helpless, until: 2d4 rounds, if: target.level <= 2}
      - {apply: [blinded, stunned], until: 3d4+1 rounds, if: target.level <= 2}
      - {apply: [blinded, stunned], until: 1d4+1 rounds, if: target.level > 2 and target.level <= 4}
      - {apply: stunned, until: 1 round, if: target.level > 4}
  command:
    description: The command is to halt.
    level: 1
    keywords: [enchantment, mind-affecting, sight]
    range: ranged closeRange
    requires: target.int.score >= 3
    save: will vs castingDc
    fail: {apply: dazed, until: 1 round}
  cure-light-wounds:
    level: 1
    keywords: [conjuration, healing]
    requires: not target.undead
    effect: {heal: "1d8 + min(casterLevel, 5)"}
  divine-favor:
    level: 1
    keywords: [evocation]
    range: personal
    effect:
      modifier:
        add: max(1, min(casterLevel / 3, 6))
        to: [attack, damage]
        type: luck
        if: (event.attack or event.weapon) and not event.spell
      until: 1 minute
  doom:
    level: 1
    keywords: [necromancy, fear, mind-affecting, sight]
    range: ranged mediumRange
    save: will vs castingDc
    fail: {apply: shaken}
  entangle:
    description: There are always plants to hand.
    unmodelled: [Entangling in later rounds]
    level: 1
    keywords: [transmutation, no-resistance]
    range: burst 40 ft within longRange
    save: reflex vs castingDc
    fail: {apply: held-by-plants}
  grease:
    unmodelled: [Slipping in later rounds]
    level: 1
    keywords: [conjuration, no-resistance]
    range: burst 5 ft within closeRange
    save: reflex vs castingDc
    fail: {apply: prone}
  inflict-light-wounds:
    level: 1
    keywords: [necromancy]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: light-wounds}
  mage-armor:
    level: 1
    keywords: [conjuration, no-resistance]
    target: you or one ally
    effect: {modifier: {add: +4, to: ac, type: armour}, until: 1 hour}
  magic-missile:
    level: 1
    keywords: [evocation, force-missile, sight]
    action: standard
    range: ranged mediumRange
    times: min(5, (casterLevel + 1) / 2)
    effect: 1d4+1 force
  produce-flame:
    description: It gives a flame to throw, once a turn, for each caster level.
    level: 1
    keywords: [evocation]
    range: personal
    requires: not self.flame-in-hand
    effect: {apply: flame-in-hand, value: casterLevel}
  protection-from-evil:
    unmodelled: [Blocking mental control, Barring summoned creatures]
    level: 1
    keywords: [abjuration, no-resistance]
    target: you or one ally
    effect:
      modifier:
        - {add: +2, to: ac, type: deflection, if: target.evil}
        - {add: +2, to: saves, type: resistance, if: target.evil}
  ray-of-enfeeblement:
    level: 1
    keywords: [necromancy]
    range: ranged closeRange
    attack: dex vs touch
    hit: {modifier: [{add: "-1d6 - min(floor(casterLevel / 2), 5)", to: str}, {atLeast: 1, to: str}]}
  shield:
    level: 1
    keywords: [abjuration]
    range: personal
    effect: {modifier: [{add: +4, to: ac, type: shield}, {multiply: 0, to: damageTaken, if: event.force-missile}]}
  shield-of-faith:
    level: 1
    keywords: [abjuration]
    target: you or one ally
    effect: {modifier: {add: "min(2 + casterLevel / 6, 5)", to: ac, type: deflection}}
  shocking-grasp:
    description: It never has the bonus against metal armour.
    level: 1
    keywords: [evocation]
    attack: str vs touch
    hit: (min(casterLevel, 5))d6 electricity
  sleep:
    unmodelled: [One-round casting time, Waking an ally]
    level: 1
    keywords: [enchantment, mind-affecting, sleep]
    action: full-round
    range: burst 10 ft within mediumRange
    requires: target.level <= 4 and not (target.helpless or target.undead or target.construct)
    effect: {use: fall-asleep, if: target.level + self.sleep-spent <= 4}
  true-strike:
    unmodelled: [Ignoring concealment]
    level: 1
    keywords: [divination]
    range: personal
    effect: {modifier: {add: +20, to: attack, type: insight}, until: [end of your next turn, it attacks]}

powers:
  light-wounds:
    keywords: [no-resistance]
    target: target
    save: will vs castingDc
    fail: 1d8 + min(casterLevel, 5) negative
    success: half
  fall-asleep:
    keywords: [no-resistance]
    target: target
    save: will vs castingDc
    fail: {apply: slumbering}
    effect: {apply: sleep-spent, value: target.level, target: self}

conditions:
  held-by-plants:
    includes: [entangled, checked]
    powers:
      tear-free: {action: full-round, range: personal, check: "max(str, dex) vs 20", hit: {remove: held-by-plants}}
  flame-in-hand:
    stacks: true
    powers:
      hurl-flame:
        keywords: [spell-effect]
        range: ranged 120 ft
        attack: dex vs touch
        hit: 1d6 + min(casterLevel, 5) fire
        effect: {remove: flame-in-hand, count: 1, target: self}
  slumbering:
    includes: [helpless]
    until: it takes damage
  sleep-spent:
    description: One for each Hit Die that this casting has used up.
    stacks: true
    until: end of turn
