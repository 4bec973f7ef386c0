# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  animal-friendship:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 30 ft
    requires: target.beast and target.int.score < 4
    save: wis vs spellDc
    fail: {apply: charmed, until: it takes damage}
  bane:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: up to (slot + 2) enemies
    save: cha vs spellDc
    fail: {modifier: {add: -1d4, to: [attack, saves]}, until: [concentration, 1 minute]}
  bless:
    level: 1
    keywords: [enchantment]
    range: ranged 30 ft
    target: up to (slot + 2) creatures
    effect: {modifier: {add: 1d4, to: [attack, saves]}, until: [concentration, 1 minute]}
  burning-hands:
    level: 1
    keywords: [evocation]
    range: cone 15 ft
    save: dex vs spellDc
    fail: (slot + 2)d6 fire
    success: half
  charm-person:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: up to (slot) enemies
    requires: target.humanoid
    save: wis vs spellDc
    modifiers: [{advantage: savesAgainst}]
    fail: {apply: charmed, until: it takes damage}
  color-spray:
    description: It is cast only where it catches no ally.
    level: 1
    keywords: [illusion]
    range: cone 15 ft
    requires: bystanders = 0
    effect:
      - {use: color-spray-cone, target: self}
      - {apply: hit-points-to-affect, value: (2 * slot + 4)d10, target: self, until: end of turn}
      - {use: dazzle-the-weakest, times: 12, target: self}
  command:
    description: The word is "grovel". Beasts, and whatever has Intelligence below 4, do not understand it.
    level: 1
    keywords: [enchantment, sight]
    range: ranged 60 ft
    target: up to (slot) enemies
    requires: not (target.undead or target.beast or target.deafened) and target.int.score >= 4
    save: wis vs spellDc
    fail: {apply: made-to-grovel, until: end of its next turn}
  cure-wounds:
    level: 1
    keywords: [evocation, healing]
    range: melee
    target: you or one ally
    requires: not (target.undead or target.construct)
    effect: {heal: "max((slot)d8, 8 * slot * target.full-of-hope) + spellAbility"}
  divine-favor:
    level: 1
    keywords: [evocation]
    action: bonus
    range: personal
    effect: {apply: divinely-favored, until: [concentration, 1 minute]}
  entangle:
    level: 1
    keywords: [conjuration]
    range: burst 10 ft within 90 ft
    save: str vs spellDc
    fail:
      - {apply: restrained, until: [concentration, 1 minute]}
      - {apply: snared-by-magic, value: spellDc, until: [concentration, 1 minute], if: target.restrained}
    effect: {zone: {terrain: difficult}, until: [concentration, 1 minute]}
  expeditious-retreat:
    level: 1
    keywords: [transmutation]
    action: bonus
    range: personal
    requires: map
    effect: [{gain: {move: 1}}, {apply: fleet-of-foot, until: [concentration, 10 minutes]}]
  faerie-fire:
    description: It ends invisibility for good.
    level: 1
    keywords: [evocation]
    range: burst 10 ft within 60 ft
    save: dex vs spellDc
    fail:
      - {remove: [invisible, hidden, hiding], target: target}
      - apply: revealed-by-magic
        modifier: {advantage: attacksAgainst, if: not target.blinded}
        until: [concentration, 1 minute]
        target: target
  false-life:
    level: 1
    keywords: [necromancy]
    range: personal
    effect: {tempHp: 1d4 + 5 * slot - 1}
  fog-cloud:
    level: 1
    keywords: [conjuration, obscuring]
    range: burst (20 * slot) ft within 120 ft
    target: each creature
    effect:
      - {use: enter-murk}
      - zone:
          modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attack, if: not target.blindsight}]
          onEnter: {use: enter-murk}
        until: [concentration, 1 hour]
  grease:
    level: 1
    keywords: [conjuration]
    range: burst 5 ft within 60 ft
    save: dex vs spellDc
    fail: {apply: prone}
    effect: {zone: {terrain: difficult, onEnter: {use: grease-slip}, endOfTurn: {use: grease-slip}}, until: 1 minute}
  guiding-bolt:
    level: 1
    keywords: [evocation]
    range: ranged 120 ft
    attack: spellAttack
    hit:
      - (slot + 3)d6 radiant
      - {modifier: {advantage: attacksAgainst}, until: [end of your next turn, it is hit or missed]}
  healing-word:
    level: 1
    keywords: [evocation, healing, sight]
    action: bonus
    range: ranged 60 ft
    target: you or one ally
    requires: not (target.undead or target.construct)
    effect: {heal: "max((slot)d4, 4 * slot * target.full-of-hope) + spellAbility"}
  hellish-rebuke:
    level: 1
    keywords: [evocation, sight]
    action: reaction
    trigger: you take damage
    range: ranged 60 ft
    save: dex vs spellDc
    fail: (slot + 1)d10 fire
    success: half
  heroism:
    level: 1
    keywords: [enchantment]
    range: melee
    target: you or one ally
    effect:
      - {remove: frightened}
      - {apply: imbued-with-bravery, value: "max(1, spellAbility)", until: [concentration, 1 minute]}
  hideous-laughter:
    level: 1
    keywords: [enchantment, sight]
    range: ranged 30 ft
    requires: target.int.score > 4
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
  inflict-wounds:
    level: 1
    keywords: [necromancy]
    range: melee
    attack: spellAttack
    hit: (slot + 2)d10 necrotic
  longstrider:
    level: 1
    keywords: [transmutation]
    range: melee
    target: up to (slot) creatures
    effect: {modifier: {add: +10, to: speed}, until: 1 hour}
  mage-armor:
    level: 1
    keywords: [abjuration]
    range: melee
    target: you or one ally
    requires: target.armour = 0 and target.ac < 13 + target.dex + target.shieldBonus
    effect: {apply: mage-armored, value: 13 + target.dex + target.shieldBonus - target.ac, until: 8 hours}
  magic-missile:
    description: Each dart is rolled by itself, and is a blow of its own.
    level: 1
    keywords: [evocation, sight]
    range: ranged 120 ft
    times: slot + 2
    effect: 1d4+1 force
  protection-from-evil-and-good:
    level: 1
    keywords: [abjuration]
    range: melee
    target: you or one ally
    effect: {apply: warded-from-evil-and-good, until: [concentration, 10 minutes]}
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
      until: [1 minute, it hits or misses, it uses a power]
      untilIf: event.attack or (event.spell and not target.ally)
  shield:
    description: It is cast when it turns the hit into a miss, or against magic missile.
    level: 1
    keywords: [abjuration]
    action: reaction
    trigger: [you would be hit, you would be targeted]
    requires: (event.hit and event.margin < 5 and event.natural < 20) or event.magic-missile
    range: personal
    effect:
      modifier: [{add: +5, to: ac}, {multiply: 0, to: damageTaken, if: event.magic-missile}]
      until: start of your next turn
  shield-of-faith:
    level: 1
    keywords: [abjuration]
    action: bonus
    range: ranged 60 ft
    target: you or one ally
    effect: {modifier: {add: +2, to: ac}, until: [concentration, 10 minutes]}
  sleep:
    description: It is cast only where it catches no ally.
    level: 1
    keywords: [enchantment]
    range: burst 20 ft within 90 ft
    requires: bystanders = 0
    effect:
      - {use: sleep-sphere, target: self}
      - {apply: hit-points-to-affect, value: (2 * slot + 3)d8, target: self, until: end of turn}
      - {use: lull-the-weakest, times: 12, target: self}
      - {apply: ready-to-rouse, target: each enemy within 200 ft, until: 1 minute}
  thunderwave:
    level: 1
    keywords: [evocation]
    range: close blast 15 ft
    save: con vs spellDc
    fail: [(slot + 1)d8 thunder, {push: 10 ft}]
    success: half

powers:
  color-spray-cone:
    action: none
    range: cone 15 ft
    effect: {apply: in-the-spray, until: end of turn}
  dazzle-the-weakest:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: weakest enemy
    requires: >-
      target.in-the-spray and not (target.blinded or target.unconscious) and
      target.hp <= self.hit-points-to-affect - self.hit-points-affected
    effect:
      - {apply: hit-points-affected, value: self.hit-points-affected + target.hp, target: self, until: end of turn}
      - {remove: in-the-spray, target: target}
      - {apply: blinded, until: end of your next turn}
  sleep-sphere:
    description: Sleep charms those that it catches for a moment, which leaves out whoever is immune to that.
    action: none
    range: burst 20 ft within 90 ft
    effect: {apply: charmed, until: end of turn, if: not target.undead}
  lull-the-weakest:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: weakest enemy
    requires: >-
      target.charmed by you and not target.unconscious and
      target.hp <= self.hit-points-to-affect - self.hit-points-affected
    effect:
      - {apply: hit-points-affected, value: self.hit-points-affected + target.hp, target: self, until: end of turn}
      - {apply: magical-slumber, until: [1 minute, it takes damage]}
  grease-slip:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    requires: not (target.prone or target.aloft or target.hovering)
    save: dex vs spellDc
    fail: {apply: prone}
  hunters-mark-damage:
    action: none
    trigger: you would hit
    requires: target.hunters-quarry by you and (event.weapon or not event.magical)
    effect: 1d6

conditions:
  hit-points-to-affect: {description: Its value is what the caster rolled.}
  hit-points-affected: {description: Its value is how much of that roll is used up.}
  in-the-spray: {description: Color spray has caught it.}
  made-to-grovel:
    cannot: [action, bonus, move]
    onEnd: {apply: prone}
  divinely-favored:
    powers:
      divine-favor-damage:
        action: none
        trigger: you would hit
        requires: event.weapon or not event.magical
        effect: 1d4 radiant
  fleet-of-foot:
    powers:
      expeditious-dash: {action: bonus, range: personal, requires: map, effect: {gain: {move: 1}}}
  imbued-with-bravery:
    immune: [frightened]
    powers:
      take-heart: {action: none, trigger: start of your turn, range: personal, effect: {tempHp: self.imbued-with-bravery}}
  helpless-with-laughter:
    includes: [incapacitated]
    cannot: [stand up]
    powers:
      stop-laughing:
        action: none
        trigger: you take damage
        range: personal
        effect: [{modifier: {advantage: saves.wis, if: event.hideous-laughter}, until: end of turn}, save]
  hunters-quarry:
    onDrop: [{apply: seeking-quarry, until: concentration}, {apply: just-cast}]
  seeking-quarry:
    powers:
      move-hunters-mark:
        keywords: [magical, sight]
        action: bonus
        range: ranged 90 ft
        target: one enemy
        requires: not self.just-cast
        effect: [{remove: seeking-quarry, target: self}, {apply: hunters-quarry, until: concentration}]
  mage-armored:
    modifiers: [{add: value, to: ac}]
  warded-from-evil-and-good:
    modifiers:
      - disadvantage: attacksAgainst
        if: target.aberration or target.celestial or target.elemental or target.fey or target.fiend or target.undead
    powers:
      shrug-off-outsider:
        action: none
        trigger: you fail a save
        requires: self.charmed or self.frightened
        range: personal
        effect:
          remove: [charmed, frightened, controlled]
          each: >-
            creator.aberration or creator.celestial or creator.elemental or creator.fey or creator.fiend or creator.undead
  in-sanctuary:
    description: Its value is the DC.
    powers:
      sanctuary-ward:
        keywords: [magical]
        action: none
        trigger: you would be targeted
        requires: (event.attack or event.spell) and not event.area
        range: ranged 1000 ft
        save: wis vs self.in-sanctuary
        fail: cancel
