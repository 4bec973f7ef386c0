# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The spells that are new or changed. The others are those of 5e.

tables:
  # The percentage of throws in which two of so many d8s are alike.
  orbLeapChance: {3: 34, 4: 59, 5: 79, 6: 92, 7: 98, 8: 100}

spells:
  animal-friendship:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: up to (slot) enemies
    requires: target.beast
    save: wis vs spellDc
    fail: {apply: charmed, until: it takes damage}
  chromatic-orb:
    description: It deals thunder damage. Whether it leaps is rolled apart from the damage, at the same odds.
    level: 1
    keywords: [evocation]
    range: ranged 90 ft
    attack: spellAttack
    hit:
      - (slot + 2)d8 thunder
      - {apply: struck-by-orb, until: end of turn}
      - apply: orb-leaping
        target: self
        until: end of turn
        if: count(another enemy within 30 ft of target) > 0 and 1d100 <= orbLeapChance(slot + 2)
      - {use: chromatic-orb-leap, times: slot}
  color-spray:
    level: 1
    keywords: [illusion]
    range: cone 15 ft
    save: con vs spellDc
    fail: {apply: blinded, until: end of your next turn}
  command:
    description: The word is "grovel".
    level: 1
    keywords: [enchantment, sight]
    range: ranged 60 ft
    target: up to (slot) enemies
    save: wis vs spellDc
    fail: {apply: made-to-grovel, until: end of its next turn}
  cure-wounds:
    level: 1
    keywords: [abjuration, healing]
    range: melee
    target: you or one ally
    effect: {heal: "max((2 * slot)d8, 16 * slot * target.full-of-hope) + spellAbility"}
  dissonant-whispers:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 60 ft
    save: wis vs spellDc
    fail:
      - (slot + 2)d6 psychic
      - {move: target.speed, direction: away, if: target.reaction > 0 and not target.incapacitated}
      - {spend: {reaction: 1}, target: target}
    success: half
  divine-favor:
    level: 1
    keywords: [transmutation]
    action: bonus
    range: personal
    requires: not self.divinely-favored
    effect: {apply: divinely-favored, until: 1 minute}
  divine-smite:
    level: 1
    keywords: [evocation]
    action: bonus
    trigger: you would hit
    requires: self.active and event.melee and (event.weapon or not event.magical)
    effect: [(slot + 1)d8 radiant, {damage: 1d8 radiant, if: target.fiend or target.undead}]
  ensnaring-strike:
    description: It is not cast while its caster concentrates on another spell.
    level: 1
    keywords: [conjuration]
    action: bonus
    trigger: you hit
    requires: self.active and (event.weapon or not event.magical) and not self.concentrating
    save: str vs spellDc
    modifiers: [{advantage: savesAgainst, if: target.size >= large}]
    fail:
      - {apply: restrained, until: [concentration, 1 minute]}
      - apply: snared-by-magic
        value: spellDc
        ongoing: (slot)d6 piercing
        until: [concentration, 1 minute]
        if: target.restrained
  false-life:
    level: 1
    keywords: [necromancy]
    range: personal
    effect: {tempHp: 2d4 + 5 * slot - 1}
  healing-word:
    level: 1
    keywords: [abjuration, healing, sight]
    action: bonus
    range: ranged 60 ft
    target: you or one ally
    effect: {heal: "max((2 * slot)d4, 8 * slot * target.full-of-hope) + spellAbility"}
  heroism:
    level: 1
    keywords: [enchantment]
    range: melee
    target: up to (slot) creatures
    effect:
      - {remove: frightened}
      - {apply: imbued-with-bravery, value: "max(1, spellAbility)", until: [concentration, 1 minute]}
  hex:
    description: The ability is Strength, which is taken to bear on every check of a fight.
    level: 1
    keywords: [enchantment, curse, sight]
    action: bonus
    range: ranged 90 ft
    target: one enemy
    effect:
      - {apply: hex-cursed, until: concentration}
      - {use: hex-damage, times: 0, description: This gives the caster that triggered power.}
  hideous-laughter:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: up to (slot) enemies
    save: wis vs spellDc
    fail: [{apply: prone}, {apply: helpless-with-laughter, until: [save ends, concentration, 1 minute]}]
  hunters-mark:
    level: 1
    keywords: [divination, sight]
    action: bonus
    range: ranged 90 ft
    target: one enemy
    effect:
      - {apply: hunters-quarry, until: concentration}
      - {use: hunters-mark-damage, times: 0, description: This gives the caster that triggered power.}
  ice-knife:
    description: Without a map, the burst catches the target and one more enemy.
    level: 1
    keywords: [conjuration]
    range: ranged 60 ft
    attack: spellAttack
    hit: 1d10 piercing
    effect:
      - {use: ice-knife-burst}
      - {use: ice-knife-burst, target: each creature within 5 ft of target, if: map}
      - {use: ice-knife-burst, target: another enemy within 5 ft of target, if: not map}
  inflict-wounds:
    level: 1
    keywords: [necromancy]
    range: melee
    save: con vs spellDc
    fail: (slot + 1)d10 necrotic
    success: half
  ray-of-sickness:
    level: 1
    keywords: [necromancy]
    range: ranged 60 ft
    attack: spellAttack
    hit: [(slot + 1)d8 poison, {apply: poisoned, until: end of your next turn}]
  sanctuary:
    description: An attacker that fails its save loses the attack.
    unmodelled: [Choosing a new target]
    level: 1
    keywords: [abjuration]
    action: bonus
    range: ranged 30 ft
    target: you or one ally
    effect:
      apply: in-sanctuary
      value: spellDc
      until: [1 minute, it hits or misses, it deals damage, it uses a power]
      untilIf: event.attack or event.spell or event.damage > 0
  searing-smite:
    description: The save comes at the end of the target's turn.
    level: 1
    keywords: [evocation]
    action: bonus
    trigger: you would hit
    requires: self.active and event.melee and (event.weapon or not event.magical) and not target.affected.searing-smite
    effect: [(slot)d6 fire, {ongoing: (slot)d6 fire, until: [save ends, 1 minute], save: con vs spellDc}]
  sleep:
    description: Constructs, elementals, elves, oozes and the undead are taken not to sleep.
    level: 1
    keywords: [enchantment]
    range: burst 5 ft within 60 ft
    target: each enemy
    save: wis vs spellDc
    fail:
      apply: nodding-off
      until: [concentration, save ends, it takes damage]
      onFailedSave: [{remove: nodding-off}, {apply: magical-slumber, until: [concentration, 9 rounds, it takes damage]}]
      if: not (target.construct or target.elemental or target.elf or target.ooze or target.undead)
    effect: {apply: ready-to-rouse, target: each enemy within 200 ft, until: 1 minute}

powers:
  chromatic-orb-leap:
    keywords: [magical, evocation]
    action: none
    range: ranged 1000 ft
    target: another enemy within 30 ft of target
    requires: self.orb-leaping and not target.struck-by-orb
    attack: spellAttack
    hit:
      - (slot + 2)d8 thunder
      - {apply: struck-by-orb, until: end of turn}
      - {remove: orb-leaping, target: self, if: 1d100 > orbLeapChance(slot + 2)}
    miss: {remove: orb-leaping, target: self}
  hex-damage:
    action: none
    trigger: you would hit
    requires: target.hex-cursed by you
    effect: 1d6 necrotic
  hunters-mark-damage:
    action: none
    trigger: you would hit
    requires: target.hunters-quarry by you
    effect: 1d6 force
  ice-knife-burst:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: one creature
    save: dex vs spellDc
    fail: (slot + 1)d6 cold

conditions:
  struck-by-orb: {description: The orb cannot leap back to it.}
  orb-leaping: {description: Its orb has a leap to make.}
  hex-cursed:
    modifiers: [{disadvantage: checks}]
    onDrop: [{apply: seeking-a-victim, until: concentration}, {apply: just-cast}]
  seeking-a-victim:
    powers:
      move-hex:
        keywords: [magical, curse, sight]
        action: bonus
        range: ranged 90 ft
        target: one enemy
        requires: not self.just-cast
        effect: [{remove: seeking-a-victim, target: self}, {apply: hex-cursed, until: concentration}]
  hunters-quarry:
    onDrop: {apply: seeking-quarry, until: concentration}
  nodding-off: {includes: [incapacitated]}
  ready-to-rouse:
    description: It can shake an ally out of a magical sleep or trance.
    powers:
      shake-awake:
        range: melee
        target: one ally
        requires: target.nodding-off or target.magical-slumber or target.entranced
        effect: [{remove: charmed, if: target.entranced}, {remove: [nodding-off, magical-slumber, entranced]}]
  snared-by-magic:
    description: Its value is the DC to tear free.
    powers:
      tear-free:
        range: personal
        requires: self.restrained
        check: athletics vs self.snared-by-magic
        hit: {remove: [ensnaring-strike, snared-by-magic, restrained]}
