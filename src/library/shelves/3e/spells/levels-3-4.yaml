# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

spells:
  bestow-curse:
    description: The curse is -4 to attacks, saves and checks.
    level: 3
    keywords: [necromancy]
    attack: str vs touch
    hit: {use: lay-curse}
  call-lightning:
    description: The weather is fair.
    unmodelled: [One-round casting time]
    level: 3
    keywords: [evocation]
    action: full-round
    range: ranged mediumRange
    save: reflex vs castingDc
    fail: 3d6 electricity
    success: half
    effect: {apply: bolts-in-hand, value: "min(casterLevel, 10) - 1", target: self}
  cure-serious-wounds:
    level: 3
    keywords: [conjuration, healing]
    requires: not target.undead
    effect: {heal: "3d8 + min(casterLevel, 15)"}
  deep-slumber:
    extends: sleep
    level: 3
    range: burst 10 ft within closeRange
    requires: target.level <= 10 and not (target.helpless or target.undead or target.construct)
    effect: {use: fall-asleep, if: target.level + self.sleep-spent <= 10}
  dispel-magic:
    description: The targeted dispel.
    level: 3
    keywords: [abjuration, no-resistance, sight]
    range: ranged mediumRange
    effect:
      remove: spell
      target: target
      each: self is creator or 1d20 + min(casterLevel, 10) >= 11 + creator.casterLevel
  displacement:
    level: 3
    keywords: [illusion]
    target: you or one ally
    effect: {apply: total-concealment, until: (casterLevel) rounds}
  fireball:
    level: 3
    keywords: [evocation]
    range: burst 20 ft within longRange
    save: reflex vs castingDc
    fail: (min(casterLevel, 10))d6 fire
    success: half
  fly:
    description: The caster stays 30 feet up, out of reach of melee.
    level: 3
    keywords: [transmutation]
    range: personal
    effect: [{apply: aloft}, {modifier: {atLeast: 60, to: speed}}]
  good-hope:
    level: 3
    keywords: [enchantment, mind-affecting]
    range: ranged mediumRange
    target: up to (casterLevel) creatures
    effect:
      modifier:
        - {add: +2, to: [attack, saves, checks], type: morale}
        - {add: +2, to: damage, type: morale, if: (event.attack or event.weapon) and not event.spell}
  haste:
    description: The extra attack is a plain one, with the first melee attack or ranged weapon.
    level: 3
    keywords: [transmutation]
    range: ranged closeRange
    target: up to (casterLevel) creatures
    effect:
      - {apply: hasted, until: (casterLevel) rounds}
      - {modifier: {add: 30, to: speed, type: enhancement}, until: (casterLevel) rounds, if: target.speed >= 30}
      - {modifier: {add: 20, to: speed, type: enhancement}, until: (casterLevel) rounds, if: target.speed < 30}
  heroism:
    level: 3
    keywords: [enchantment, mind-affecting]
    target: you or one ally
    effect: {modifier: {add: +2, to: [attack, saves], type: morale}}
  inflict-serious-wounds:
    level: 3
    keywords: [necromancy]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: serious-wounds}
  lightning-bolt:
    level: 3
    keywords: [evocation]
    range: line 120 ft
    save: reflex vs castingDc
    fail: (min(casterLevel, 10))d6 electricity
    success: half
  prayer:
    level: 3
    keywords: [enchantment, mind-affecting]
    range: close burst 40 ft
    target: you and each ally
    effect:
      - modifier:
          - {add: +1, to: [attack, saves], type: luck}
          - {add: +1, to: damage, type: luck, if: (event.attack or event.weapon) and not event.spell}
        until: (casterLevel) rounds
      - {use: disfavour, target: self}
  ray-of-exhaustion:
    level: 3
    keywords: [necromancy]
    range: ranged closeRange
    attack: dex vs touch
    hit: {use: tire-out}
  searing-light:
    level: 3
    keywords: [evocation]
    range: ranged mediumRange
    attack: dex vs touch
    hit:
      - {damage: "(min(casterLevel / 2, 5))d8", if: not target.undead and not target.construct}
      - {damage: "(min(casterLevel, 10))d6", if: target.undead}
      - {damage: "(min(casterLevel / 2, 5))d6", if: target.construct}
  slow:
    level: 3
    keywords: [transmutation, sight]
    range: burst 15 ft within closeRange
    target: each enemy
    save: will vs castingDc
    fail: {apply: slowed-down, until: (casterLevel) rounds}
  stinking-cloud:
    description: Its victims are taken to leave the cloud on their next turn.
    unmodelled: [Lasting cloud]
    level: 3
    keywords: [conjuration, no-resistance]
    range: burst 20 ft within mediumRange
    save: fortitude vs castingDc
    fail: {apply: nauseated, until: 1d4+2 rounds}
  vampiric-touch:
    level: 3
    keywords: [necromancy]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: [{apply: feeding-on-life, target: self}, "(min(casterLevel / 2, 10))d6 negative"]

  black-tentacles:
    unmodelled: [Grasping in later rounds]
    level: 4
    keywords: [conjuration, no-resistance]
    range: burst 20 ft within mediumRange
    opposed: casterLevel + 8 vs grappleBonus
    hit: {apply: in-tentacles, value: casterLevel + 8, until: (casterLevel) rounds}
  confusion:
    description: It follows the system's table for the confused, not the spell's.
    unmodelled: [Attacking allies]
    level: 4
    keywords: [enchantment, mind-affecting]
    range: burst 15 ft within mediumRange
    save: will vs castingDc
    fail: {apply: confused, until: (casterLevel) rounds}
  crushing-despair:
    level: 4
    keywords: [enchantment, mind-affecting]
    range: cone 30 ft
    save: will vs castingDc
    fail:
      modifier:
        - {add: -2, to: [attack, saves, checks]}
        - {add: -2, to: damage, if: (event.attack or event.weapon) and not event.spell}
  cure-critical-wounds:
    level: 4
    keywords: [conjuration, healing]
    requires: not target.undead
    effect: {heal: "4d8 + min(casterLevel, 20)"}
  death-ward: {level: 4, keywords: [necromancy], target: you or one ally, effect: {apply: warded-from-death}}
  divine-power:
    description: An attack that the higher base attack bonus would add comes at the end of a full attack.
    level: 4
    keywords: [evocation]
    range: personal
    effect:
      - {apply: divinely-empowered, until: (casterLevel) rounds}
      - {tempHp: casterLevel}
  enervation:
    level: 4
    keywords: [necromancy]
    range: ranged closeRange
    requires: not target.undead and not target.construct
    attack: dex vs touch
    hit: {apply: negative-level, value: 1d4}
  fear:
    level: 4
    keywords: [necromancy, fear, mind-affecting]
    range: cone 30 ft
    save: will vs castingDc
    fail: {apply: panicked, until: (casterLevel) rounds}
    success: {apply: shaken, until: 1 round}
  fire-shield:
    description: The warm shield.
    level: 4
    keywords: [evocation]
    range: personal
    effect: {apply: wreathed-in-flame, until: (casterLevel) rounds}
  greater-invisibility:
    level: 4
    keywords: [illusion]
    target: you or one ally
    effect: {apply: invisible, until: (casterLevel) rounds}
  holy-smite:
    description: It is aimed only at creatures with the keyword evil.
    level: 4
    keywords: [evocation]
    range: burst 20 ft within mediumRange
    requires: target.evil
    save: will vs castingDc
    fail:
      - {damage: "(min(casterLevel / 2, 5))d8", if: target.evil and not target.outsider}
      - {damage: "(min(casterLevel / 2, 5))d8 / 2", if: not (target.good or target.evil)}
      - {damage: "(min(casterLevel, 10))d6", if: target.evil and target.outsider}
      - {apply: blinded, until: 1 round, if: target.evil}
    success: half
  holy-sword:
    description: It covers all the caster's melee weapons.
    unmodelled: [Magic circle against evil, Good alignment against damage reduction]
    level: 4
    keywords: [evocation, no-resistance]
    range: personal
    effect: {apply: holy-armed, until: (casterLevel) rounds}
  ice-storm:
    level: 4
    keywords: [evocation]
    range: burst 20 ft within longRange
    effect: 3d6 bludgeoning plus 2d6 cold
  inflict-critical-wounds:
    level: 4
    keywords: [necromancy]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: critical-wounds}
  phantasmal-killer:
    level: 4
    keywords: [illusion, fear, mind-affecting, sight]
    range: ranged mediumRange
    requires: not target.undead and not target.construct
    save: will vs castingDc
    fail: {use: die-of-fright}
  poison:
    description: The second dose, a minute later, is left out.
    level: 4
    keywords: [necromancy, poison]
    requires: not target.undead and not target.construct
    attack: str vs touch
    hit: {use: envenom}
  shout:
    level: 4
    keywords: [evocation]
    range: cone 30 ft
    save: fortitude vs castingDc
    fail: [5d6 sonic, {apply: deafened, until: 2d6 rounds}]
    success: half
  stoneskin:
    unmodelled: [Discharge]
    level: 4
    keywords: [abjuration]
    target: you or one ally
    effect: {apply: stone-skinned}
  unholy-blight:
    description: It is aimed only at creatures with the keyword good, as the heroes have.
    level: 4
    keywords: [evocation]
    range: burst 20 ft within mediumRange
    requires: target.good
    save: will vs castingDc
    fail:
      - {damage: "(min(casterLevel / 2, 5))d8", if: target.good and not target.outsider}
      - {damage: "(min(casterLevel / 2, 5))d8 / 2", if: not (target.good or target.evil)}
      - {damage: "(min(casterLevel, 10))d6", if: target.good and target.outsider}
      - {apply: sickened, until: 1d4 rounds, if: target.good}
    success: half

powers:
  serious-wounds: {extends: light-wounds, fail: "3d8 + min(casterLevel, 15) negative"}
  critical-wounds: {extends: light-wounds, fail: "4d8 + min(casterLevel, 20) negative"}
  lay-curse:
    keywords: [no-resistance]
    target: target
    save: will vs castingDc
    fail: {modifier: {add: -4, to: [attack, saves, checks]}, until: end of day}
  disfavour:
    range: close burst 40 ft
    target: each enemy
    effect:
      modifier:
        - {add: -1, to: [attack, saves]}
        - {add: -1, to: damage, if: (event.attack or event.weapon) and not event.spell}
      until: (casterLevel) rounds
  tire-out:
    keywords: [no-resistance]
    target: target
    save: fortitude vs castingDc
    fail: {apply: exhausted}
    success: [{apply: exhausted, if: target.fatigued}, {apply: fatigued}]
  die-of-fright: {keywords: [no-resistance], target: target, save: fortitude vs castingDc, fail: die, success: 3d6}
  envenom:
    keywords: [no-resistance]
    target: target
    save: fortitude vs 10 + casterLevel / 2 + wis
    fail: {apply: con-damage, value: 1d10}

conditions:
  bolts-in-hand:
    stacks: true
    powers:
      call-bolt:
        keywords: [spell-effect, evocation]
        range: ranged mediumRange
        save: reflex vs castingDc + 3
        fail: 3d6 electricity
        success: half
        effect: {remove: bolts-in-hand, count: 1, target: self}
  hasted:
    modifiers:
      - {add: +1, to: attack}
      - {add: +1, to: [ac, saves.reflex], type: dodge}
    powers:
      hasted-swing:
        action: free
        requires: self.attacks > 0 and self.moved <= 5 and not (self.haste-spent or self.partial-action or self.charging)
        effect: [{apply: haste-spent, target: self}, {use: basic-attack}]
      hasted-shot:
        extends: armed-shot
        action: free
        requires: self.attacks > 0 and self.moved <= 5 and not (self.haste-spent or self.partial-action or self.charging)
        effect: {apply: haste-spent, target: self}
      forgo-haste:
        action: none
        trigger: you use a power
        requires: event.spell or event.move
        range: personal
        effect: {apply: haste-spent}
  haste-spent: {until: end of turn}
  slowed-down:
    includes: [partial-action]
    modifiers: [{add: -1, to: [attack, ac, saves.reflex]}, {multiply: 0.5, to: speed}]
  feeding-on-life:
    until: end of event
    powers:
      absorb-life: {action: none, trigger: you deal damage, range: personal, effect: {tempHp: event.damage}}
  in-tentacles:
    description: Its value is the tentacles' grapple bonus.
    includes: [wrestling]
    powers:
      crushed-by-tentacles:
        action: none
        trigger: start of your turn
        range: personal
        check: grappleBonus vs 1d20 + self.in-tentacles + 1
        miss: 1d6+4 bludgeoning
      escape-tentacles:
        range: personal
        check: grappleBonus vs 1d20 + self.in-tentacles
        hit: {remove: in-tentacles}
  warded-from-death: {immune: [death, negative, negative-level]}
  divinely-empowered:
    modifiers:
      - {add: level - bab, to: attack}
      - {add: "max(0, 6 - strengthItem)", to: str, type: enhancement}
    powers:
      empowered-swing:
        action: free
        requires: >-
          iteratives < min(4, floor((level + 4) / 5)) and self.attacks >= iteratives and self.moved <= 5 and
          not (self.partial-action or self.charging or self.casting-spent)
        effect:
          - {modifier: {add: -5 * iteratives, to: attack}, target: self, until: end of event}
          - {use: basic-attack}
      forgo-swing:
        action: none
        trigger: you use a power
        requires: event.spell or event.move
        range: personal
        effect: {apply: casting-spent}
  casting-spent: {until: end of turn}
  wreathed-in-flame:
    modifiers:
      - {multiply: 0.5, to: damageTaken, if: event.cold and not (event.saved and event.reflex)}
      - {multiply: 0, to: damageTaken, if: event.cold and event.saved and event.reflex}
    powers:
      scorch-attacker:
        action: none
        trigger: you are hit
        requires: event.melee and not event.reach
        keywords: [spell-effect]
        range: melee 30 ft
        effect: 1d6 + min(casterLevel, 15) fire
  holy-armed:
    modifiers: [{add: +5, to: [attack, damage], type: enhancement, if: event.melee and event.weapon}]
    powers:
      holy-blow:
        action: none
        trigger: you would hit
        requires: event.melee and event.weapon and target.evil
        effect: {damage: 2d6, bonusDice: true}
  stone-skinned: {reduction: 10/adamantine}
