# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  blade-barrier:
    level: 6
    keywords: [evocation]
    range: wall 100 ft within 90 ft
    unmodelled: [Cover]
    effect:
      zone: {terrain: difficult, onEnter: {use: whirling-blades}, startOfTurn: {use: whirling-blades}}
      until: [concentration, 10 minutes]

  chain-lightning:
    description: The further bolts go to any enemies in range.
    level: 6
    keywords: [evocation, sight]
    range: ranged 150 ft
    target: up to (slot - 2) enemies
    save: dex vs spellDc
    fail: 10d8 lightning
    success: half

  circle-of-death:
    level: 6
    keywords: [necromancy]
    range: burst 60 ft within 150 ft
    save: con vs spellDc
    fail: (2 * slot - 4)d6 necrotic
    success: half

  conjure-fey:
    description: A mammoth, whatever the slot. It takes a minute, so it is cast just before the fight.
    level: 6
    keywords: [conjuration]
    action: none
    trigger: start of combat
    requires: not self.concentrating
    range: personal
    unmodelled: [Turning hostile]
    effect: {summon: mammoth, until: concentration}

  disintegrate:
    level: 6
    keywords: [transmutation, sight]
    range: ranged 60 ft
    save: dex vs spellDc
    fail: [(3 * slot - 8)d6 + 40 force, {do: die, if: target.hp <= 0}]

  eyebite:
    description: It puts its victims to sleep. Nobody shakes them awake.
    level: 6
    keywords: [necromancy, sight]
    range: ranged 60 ft
    save: wis vs spellDc
    fail: {apply: unconscious, until: [it takes damage, concentration, 1 minute]}
    success: {apply: proof-against-the-glance, until: concentration}
    effect: {apply: void-eyed, target: self, until: [concentration, 1 minute]}

  flesh-to-stone:
    description: Constructs and elementals are taken to have no flesh.
    level: 6
    keywords: [transmutation, sight]
    requires: not (target.construct or target.elemental)
    range: ranged 60 ft
    save: con vs spellDc
    fail: {apply: turning-to-stone, until: concentration}

  freezing-sphere:
    level: 6
    keywords: [evocation]
    range: burst 60 ft within 300 ft
    save: con vs spellDc
    fail: (slot + 4)d6 cold
    success: half

  globe-of-invulnerability:
    description: It shelters its caster, who is taken to stay inside, from spells that are cast from outside.
    level: 6
    keywords: [abjuration]
    range: personal
    unmodelled: [Sheltering others]
    effect: {apply: inside-the-globe, value: slot - 1, until: [concentration, 1 minute]}

  harm:
    level: 6
    keywords: [necromancy, sight]
    requires: target.hp > 1
    range: ranged 60 ft
    save: con vs spellDc
    fail:
      - {apply: left-alive}
      - 14d6 necrotic
      - {apply: harmed-to-the-core, value: "min(event.damage, target.maxHp - 1)"}
    success: [{apply: left-alive}, half]
    effect: {remove: left-alive, target: target}

  heal:
    level: 6
    keywords: [evocation, healing, sight]
    requires: not (target.undead or target.construct)
    range: ranged 60 ft
    target: you or one ally
    effect:
      - {remove: [blinded, deafened, disease, harmed-to-the-core, mind-shattered]}
      - {heal: 10 * slot + 10}

  heroes-feast:
    description: It lasts all day, so it is eaten before the first fight.
    level: 6
    keywords: [conjuration]
    action: none
    trigger: start of combat
    requires: not self.well-feasted
    range: ranged 1000 ft
    target: you and each ally
    effect: {apply: well-feasted, value: 2d10, until: end of day}

  irresistible-dance:
    level: 6
    keywords: [enchantment, sight]
    range: ranged 30 ft
    effect:
      - {apply: charmed, until: end of turn}
      - {apply: capering, if: target.charmed by you, until: [concentration, 1 minute]}

  mass-suggestion:
    description: Its victims stand aside until they are hurt. Beasts, and those below Intelligence 4, do not understand.
    level: 6
    keywords: [enchantment, sight]
    range: ranged 60 ft
    target: up to 12 enemies
    requires: not (target.beast or target.deafened) and target.int.score >= 4
    save: wis vs spellDc
    fail:
      - {apply: charmed, until: it takes damage}
      - {apply: following-a-suggestion, if: target.charmed by you, until: it takes damage}

  sunbeam:
    level: 6
    keywords: [evocation]
    range: line 60 ft
    save: con vs spellDc
    modifiers: [{disadvantage: savesAgainst, if: target.undead or target.ooze}]
    fail: [6d8 radiant, {apply: blinded, until: start of your next turn}]
    success: half
    effect: {apply: holding-sunlight, target: self, until: [concentration, 1 minute]}

  true-seeing:
    level: 6
    keywords: [divination]
    range: melee
    target: you or one ally
    effect: {apply: seeing-truly, until: 1 hour}

  wall-of-ice:
    level: 6
    keywords: [evocation]
    range: wall 100 ft within 120 ft
    save: dex vs spellDc
    unmodelled: [Breaking through, Blocking attacks]
    fail: (2 * slot - 2)d6 cold
    success: half
    effect:
      - {push: 5 ft}
      - {zone: {terrain: solid}, until: [concentration, 10 minutes]}

  wall-of-thorns:
    description: Its ground costs twice the movement, not four times.
    level: 6
    keywords: [conjuration]
    range: wall 60 ft within 120 ft
    save: dex vs spellDc
    unmodelled: [Blocking sight]
    fail: (slot + 1)d8 piercing
    success: half
    effect:
      zone: {terrain: difficult, onEnter: {use: raking-thorns}, endOfTurn: {use: raking-thorns}}
      until: [concentration, 10 minutes]

powers:
  whirling-blades:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: 6d10 slashing
    success: half
  raking-thorns:
    extends: whirling-blades
    fail: (slot + 1)d8 slashing

conditions:
  void-eyed:
    powers:
      lulling-glance:
        keywords: [magical, sight]
        requires: not target.proof-against-the-glance
        range: ranged 60 ft
        save: wis vs spellDc
        fail: {apply: unconscious, until: [it takes damage, concentration, 1 minute]}
        success: {apply: proof-against-the-glance, until: concentration}
  proof-against-the-glance: {description: It has saved against this casting of eyebite.}
  turning-to-stone:
    description: Three failed saves petrify it, and three successes free it.
    includes: [restrained]
    onEnd: [{remove: petrified, if: target.stone-suffered >= 3}, {remove: [stone-resisted, stone-suffered]}]
    powers:
      fight-the-stone:
        action: none
        keywords: [magical]
        trigger: end of your turn
        requires: self.stone-suffered < 3
        range: personal
        save: con vs creator.spellDc
        fail: [{apply: stone-suffered}, {apply: petrified, if: self.stone-suffered >= 3}]
        success: [{apply: stone-resisted}, {remove: turning-to-stone, if: self.stone-resisted >= 3}]
  stone-resisted: {stacks: true}
  stone-suffered: {stacks: true}
  inside-the-globe:
    description: Its value is the highest level of spell that it stops.
    powers:
      globe-stops-it:
        action: none
        trigger: you would be targeted
        requires: event.spell and event.level <= self.inside-the-globe and not event.attacker.ally
        range: personal
        effect: cancel
  left-alive:
    description: The blow that is coming leaves it 1 hit point at least.
    until: end of turn
    powers:
      barely-alive: {action: none, trigger: you would drop, range: personal, effect: cancel}
  harmed-to-the-core:
    until: 1 hour
    modifiers: [{add: -value, to: maxHp}]
  well-feasted:
    immune: [poison, poisoned, frightened]
    modifiers: [{add: value, to: hp}, {advantage: saves.wis}]
  capering:
    cannot: [move]
    modifiers: [{disadvantage: [attack, saves.dex]}, {advantage: attacksAgainst}]
    powers:
      stop-dancing: {keywords: [magical], range: personal, save: wis vs creator.spellDc, success: {remove: capering}}
  holding-sunlight:
    powers:
      line-of-radiance:
        keywords: [magical]
        range: line 60 ft
        save: con vs spellDc
        modifiers: [{disadvantage: savesAgainst, if: target.undead or target.ooze}]
        fail: [6d8 radiant, {apply: blinded, until: start of your next turn}]
        success: half
  seeing-truly:
    includes: [truesight]
