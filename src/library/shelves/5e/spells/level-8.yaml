# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  animal-shapes:
    description: It makes giant scorpions of its caster's allies.
    level: 8
    keywords: [transmutation, sight]
    range: ranged 30 ft
    target: each ally
    effect: {become: giant-scorpion, keeps: [saves.int, saves.wis, saves.cha], until: concentration}

  antimagic-field:
    description: It shuts its caster off from spells, both ways.
    level: 8
    keywords: [abjuration]
    range: personal
    unmodelled: [Sheltering others, Suppressing spells and magic items]
    effect: {apply: beyond-magic, until: [concentration, 1 hour]}

  dominate-monster:
    extends: dominate-beast
    level: 8
    requires: null
    fail:
      - {apply: charmed, until: concentration, onEnd: {remove: [controlled, straining-for-control]}}
      - {apply: [controlled, straining-for-control], if: target.charmed by you, until: concentration}

  earthquake:
    description: It goes on shaking those whom it first caught. Its fissures are the GM's to place, and none opens.
    level: 8
    keywords: [evocation]
    range: burst 100 ft within 500 ft
    effect:
      - {zone: {terrain: difficult}, until: [concentration, 1 minute]}
      - {apply: on-shaking-ground, until: [concentration, 1 minute]}
      - {use: rattle, if: target.concentrating and not (target.aloft or target.hovering)}
      - {use: tremor, if: not (target.aloft or target.hovering)}
      - {apply: shaking-the-earth, target: self, until: [concentration, 1 minute]}

  feeblemind:
    level: 8
    keywords: [enchantment, sight]
    range: ranged 150 ft
    save: int vs spellDc
    fail: [4d6 psychic, {apply: mind-shattered}]
    success: 4d6 psychic

  holy-aura:
    level: 8
    keywords: [abjuration]
    range: close burst 30 ft
    target: you and each ally
    effect: {apply: bathed-in-holy-light, until: [concentration, 1 minute]}

  incendiary-cloud:
    level: 8
    keywords: [conjuration]
    range: spread 20 ft within 150 ft
    save: dex vs spellDc
    unmodelled: [Drifting]
    fail: 10d8 fire
    success: half
    effect:
      zone:
        onEnter: {use: swirling-embers}
        endOfTurn: {use: swirling-embers}
        # Neither party sees the other, unless it has blindsight.
        modifiers:
          - {disadvantage: attack, if: not self.blindsight}
          - {advantage: attack, if: not target.blindsight}
          - {advantage: attacksAgainst, if: not self.blindsight}
          - {disadvantage: attacksAgainst, if: not target.blindsight}
      until: [concentration, 1 minute]

  maze:
    level: 8
    keywords: [conjuration, sight]
    range: ranged 60 ft
    requires: count(each enemy) > 1 or not self.builtInPlayer
    effect:
      - {apply: lost-in-the-maze, until: [concentration, 10 minutes]}
      - {apply: holding-a-prisoner, target: self, until: concentration}

  mind-blank:
    description: It lasts all day, so its caster takes it before the first fight.
    level: 8
    keywords: [abjuration]
    action: none
    trigger: start of combat
    requires: not self.mind-blanked
    range: personal
    effect: {apply: mind-blanked, until: end of day}

  power-word-stun:
    level: 8
    keywords: [enchantment, sight]
    requires: target.hp <= 150
    range: ranged 60 ft
    effect: {apply: stunned, until: save ends, save: con vs spellDc}

  sunburst:
    level: 8
    keywords: [evocation]
    range: burst 60 ft within 150 ft
    save: con vs spellDc
    modifiers: [{disadvantage: savesAgainst, if: target.undead or target.ooze}]
    fail: [12d6 radiant, {apply: blinded, until: [save ends, 1 minute]}]
    success: half

powers:
  tremor:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: {apply: prone}
  rattle:
    extends: tremor
    save: con vs spellDc
    fail: [{apply: jarred}, {remove: jarred, target: target}]
  swirling-embers:
    extends: tremor
    fail: 10d8 fire
    success: half

conditions:
  beyond-magic:
    cannot: [spell]
    modifiers:
      - {multiply: 0, to: damageTaken, if: event.magical and not event.weapon}
      - {succeed: saves, if: event.magical and not event.weapon}
    immune: [spell]
  jarred: {description: "A moment's loss of control, which ends its concentration.", cannot: [act], until: end of turn}
  on-shaking-ground: {description: It is where the earth quakes.}
  shaking-the-earth:
    powers:
      aftershock:
        action: none
        trigger: end of your turn
        range: personal
        effect: {use: tremor, target: each creature, if: target.on-shaking-ground and not (target.aloft or target.hovering)}
  mind-shattered:
    until: cured
    cannot: [spell]
    modifiers: [{set: 1, to: [int, cha]}]
  bathed-in-holy-light:
    modifiers: [{advantage: saves}, {disadvantage: attacksAgainst}]
    onEnd: {remove: dazzled-by-holy-light, target: each enemy}
    powers:
      holy-flash:
        action: none
        keywords: [magical]
        trigger: you are hit
        requires: event.melee and (target.fiend or target.undead)
        range: ranged 1000 ft
        save: con vs creator.spellDc
        fail: {apply: dazzled-by-holy-light}
  dazzled-by-holy-light: {includes: [blinded], until: 1 minute}
  lost-in-the-maze:
    includes: [cut-off]
    cannot: [action]
    powers:
      seek-the-way-out:
        action: none
        trigger: end of your turn
        range: personal
        check: int vs 20
        hit: {remove: lost-in-the-maze}
  mind-blanked:
    immune: [psychic, charmed]
