# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  beacon-of-hope:
    description: Healing spells give their most. Other healing is rolled as usual.
    level: 3
    keywords: [abjuration]
    range: ranged 30 ft
    target: you and each ally within 30 ft
    effect: {apply: full-of-hope, until: [concentration, 1 minute]}
  bestow-curse:
    description: The curse is the one that wastes actions.
    level: 3
    keywords: [necromancy, curse]
    range: melee
    save: wis vs spellDc
    fail:
      - {apply: cursed-to-idleness, value: spellDc, until: [concentration, (1 + 9 * (slot - 3)) minutes], if: slot < 5}
      - {apply: cursed-to-idleness, value: spellDc, until: 8 hours, if: slot >= 5}
  blink:
    level: 3
    keywords: [transmutation]
    range: personal
    requires: not self.blinking
    effect: {apply: blinking, until: 1 minute}
  call-lightning:
    description: There is room for the cloud, and no storm.
    level: 3
    keywords: [conjuration]
    range: burst 5 ft within 120 ft
    save: dex vs spellDc
    fail: (slot)d10 lightning
    success: half
    effect: {apply: calling-lightning, value: slot, target: self, until: [concentration, 10 minutes]}
  conjure-animals:
    description: It brings dire wolves, which appear beside the caster and act straight after it.
    level: 3
    keywords: [conjuration]
    range: personal
    effect: {summon: dire-wolf, count: 2 * floor((slot - 1) / 2), until: [concentration, 1 hour]}
  counterspell:
    description: >-
      It is not spent on a cantrip, or on a spell that is three levels or more below its slot. The check takes no
      modifier but the casting ability.
    level: 3
    keywords: [abjuration, sight]
    action: reaction
    trigger: an enemy would use a power
    requires: event.spell and event.slot >= slot - 2
    range: ranged 60 ft
    effect: {do: cancel, if: event.slot <= slot or 1d20 + spellAbility >= 10 + event.slot}
  dispel-magic:
    description: A zone or a summons is ended at its caster. The check takes no modifier but the casting ability.
    level: 3
    keywords: [abjuration]
    range: ranged 120 ft
    target: one creature
    requires: target.affected.spell
    effect:
      - {remove: [level0, level1, level2, level3]}
      - {remove: level4, each: slot >= 4 or 1d20 + spellAbility >= 14}
      - {remove: level5, each: slot >= 5 or 1d20 + spellAbility >= 15}
      - {remove: level6, each: slot >= 6 or 1d20 + spellAbility >= 16}
      - {remove: level7, each: slot >= 7 or 1d20 + spellAbility >= 17}
      - {remove: level8, each: slot >= 8 or 1d20 + spellAbility >= 18}
      - {remove: level9, each: slot >= 9 or 1d20 + spellAbility >= 19}
  fear:
    description: Those who flee never get out of the caster's sight.
    unmodelled: [Dropping what it holds, The save out of sight]
    level: 3
    keywords: [illusion]
    range: cone 30 ft
    save: wis vs spellDc
    fail:
      - {apply: frightened, until: [concentration, 1 minute]}
      - {apply: running-in-terror, until: [concentration, 1 minute], if: target.frightened by you}
  fireball:
    level: 3
    keywords: [evocation]
    range: burst 20 ft within 150 ft
    save: dex vs spellDc
    fail: (slot + 5)d6 fire
    success: half
  fly:
    level: 3
    keywords: [transmutation]
    range: melee
    target: you or up to (slot - 2) allies
    requires: not (target.flying or target.hovering-flight)
    effect: [{apply: borne-by-magic, until: [concentration, 10 minutes]}, {apply: aloft}]
  gaseous-form:
    level: 3
    keywords: [transmutation]
    range: melee
    target: you or one ally
    effect: {apply: turned-to-mist, until: [concentration, 1 hour, it drops]}
  haste:
    description: The extra action is always an attack.
    level: 3
    keywords: [transmutation, sight]
    range: ranged 30 ft
    target: you or one ally
    requires: not target.hasted
    effect: {apply: hasted, until: [concentration, 1 minute]}
  hypnotic-pattern:
    level: 3
    keywords: [illusion]
    range: burst 15 ft within 120 ft
    save: wis vs spellDc
    fail:
      - {apply: charmed, until: [concentration, 1 minute, it takes damage], if: not target.blinded}
      - {apply: entranced, until: [concentration, 1 minute, it takes damage], if: target.charmed by you}
    effect: {apply: ready-to-rouse, target: each enemy within 200 ft, until: 1 minute}
  lightning-bolt:
    level: 3
    keywords: [evocation]
    range: line 100 ft
    save: dex vs spellDc
    fail: (slot + 5)d6 lightning
    success: half
  mass-healing-word:
    level: 3
    keywords: [evocation, healing, sight]
    action: bonus
    range: ranged 60 ft
    target: up to 6 creatures
    requires: not (target.undead or target.construct)
    effect: {heal: "max((slot - 2)d4, 4 * (slot - 2) * target.full-of-hope) + spellAbility"}
  plant-growth:
    description: There are plants everywhere, and the caster's side is left paths through them.
    level: 3
    keywords: [transmutation]
    range: burst 100 ft within 150 ft
    target: each enemy
    requires: map
    effect: {zone: {affects: each enemy, modifiers: [{multiply: 0.25, to: speed}]}}
  protection-from-energy:
    description: It wards against fire. For another type, copy the condition with that type.
    level: 3
    keywords: [abjuration]
    range: melee
    target: you or one ally
    effect: {apply: warded-from-fire, until: [concentration, 1 hour]}
  remove-curse:
    description: It ends the effects of powers with the keyword curse.
    level: 3
    keywords: [abjuration]
    range: melee
    target: you or one ally
    requires: target.affected.curse
    effect: {remove: curse}
  sleet-storm:
    description: Those that it catches make their first save at once, and not at the start of their turn.
    level: 3
    keywords: [conjuration, obscuring]
    range: burst 40 ft within 150 ft
    save: dex vs spellDc
    fail: {apply: prone}
    effect:
      - {apply: saved-ahead}
      - {use: enter-murk}
      - zone:
          terrain: difficult
          startOfTurn:
            - {use: sleet-slip, if: not target.saved-ahead}
            - {use: sleet-distraction, if: target.concentrating}
          onEnter: [{use: enter-murk}, {use: sleet-slip}]
          modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attack, if: not target.blindsight}]
        until: [concentration, 1 minute]
  slow:
    level: 3
    keywords: [transmutation]
    range: burst 20 ft within 120 ft
    target: up to 6 enemies
    save: wis vs spellDc
    fail: {apply: slowed-in-time, until: [save ends, concentration, 1 minute]}
  spirit-guardians:
    level: 3
    keywords: [conjuration]
    range: close burst 15 ft
    target: each enemy
    effect:
      zone:
        follows: self
        affects: each enemy
        modifiers: [{multiply: 0.5, to: speed}]
        startOfTurn: {use: guardian-spirits}
        onEnter: {use: guardian-spirits}
      until: [concentration, 10 minutes]
  stinking-cloud:
    description: >-
      Those that it catches make their first save at once, and not at the start of their turn. Constructs and the undead
      do not breathe.
    level: 3
    keywords: [conjuration, poison, obscuring]
    range: burst 20 ft within 90 ft
    save: con vs spellDc
    fail: {apply: action-wasted, until: [concentration, end of its next turn], if: not (target.construct or target.undead)}
    effect:
      - {apply: saved-ahead}
      - {use: enter-murk}
      - zone:
          startOfTurn: {use: cloud-retching, if: not target.saved-ahead}
          onEnter: {use: enter-murk}
          modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attack, if: not target.blindsight}]
        until: [concentration, 1 minute]
  vampiric-touch:
    level: 3
    keywords: [necromancy]
    range: melee
    attack: spellAttack
    hit: [(slot)d6 necrotic, {heal: event.damage / 2, target: self}]
    effect: {apply: shadow-handed, value: slot, target: self, until: [concentration, 1 minute]}
  wind-wall:
    unmodelled: [Stopping arrows and small fliers]
    level: 3
    keywords: [evocation]
    range: wall 50 ft within 120 ft
    save: str vs spellDc
    fail: 3d8 bludgeoning
    success: half

powers:
  sleet-slip:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: {apply: prone}
  sleet-distraction:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: con vs spellDc
    fail: [{apply: losing-concentration}, {remove: losing-concentration, target: target}]
  guardian-spirits:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: wis vs spellDc
    fail: (slot)d8 radiant
    success: half
  cloud-retching:
    keywords: [magical, poison]
    action: none
    range: ranged 1000 ft
    target: target
    requires: not (target.construct or target.undead)
    save: con vs spellDc
    fail: {apply: action-wasted, until: end of turn}

conditions:
  full-of-hope:
    modifiers: [{advantage: [saves.wis, deathSave]}]
  cursed-to-idleness:
    description: Its value is the DC.
    powers:
      struggle-with-curse:
        keywords: [magical]
        action: none
        trigger: start of your turn
        range: personal
        save: wis vs self.cursed-to-idleness
        fail: {apply: action-wasted, until: end of turn}
  blinking:
    powers:
      blink-out:
        action: none
        trigger: end of your turn
        requires: self.standing and 1d20 >= 11
        range: personal
        effect: {apply: blinked-out, until: start of its next turn}
  blinked-out: {cannot: [be affected, react]}
  calling-lightning:
    description: Its value is the number of dice.
    powers:
      call-another-bolt:
        keywords: [magical]
        range: burst 5 ft within 120 ft
        save: dex vs spellDc
        fail: (max(3, self.calling-lightning))d10 lightning
        success: half
  running-in-terror:
    cannot: [action]
    powers:
      run-in-terror:
        action: none
        trigger: start of your turn
        requires: map and not self.incapacitated
        range: personal
        effect: [{spend: {move: 1}}, {move: 2 * speed, direction: away}]
  borne-by-magic:
    includes: [flying]
    modifiers: [{atLeast: 60, to: speed, if: not (self.grappled or self.restrained)}]
    # To be knocked down is to fall.
    onEnd: [{apply: prone, if: target.aloft}, {remove: aloft}]
  turned-to-mist:
    resist: [{types: [all], unless: [magical]}]
    cannot: [attack, spell]
    modifiers: [{advantage: [saves.str, saves.dex, saves.con]}, {atMost: 10, to: speed}]
  hasted:
    modifiers: [{multiply: 2, to: speed}, {add: +2, to: ac}, {advantage: saves.dex}]
    onEnd: {apply: haste-lethargy, until: end of its next turn}
    powers:
      hasted-weapon-attack: {for: hero, action: free, keywords: [weapon], attack: ability, hit: 1W + ability}
      hasted-attack: {for: not hero, action: free, effect: {use: basic-attack}}
  haste-lethargy: {cannot: [action, bonus, move]}
  warded-from-fire: {resist: [fire]}
  slowed-in-time:
    description: >-
      It takes its action and no bonus action, and its attacks after the first miss. A spell that is delayed takes effect
      at once, and costs its next action.
    cannot: [react, bonus]
    modifiers:
      - {multiply: 0.5, to: speed}
      - {add: -2, to: [ac, saves.dex]}
      - {fail: attack, if: self.active and self.attacks > 1}
    powers:
      slow-casting:
        action: none
        trigger: you use a power
        requires: event.spell and event.action and 1d20 >= 11
        range: personal
        effect: {apply: action-wasted, until: end of its next turn}
  shadow-handed:
    description: Its value is the number of dice.
    powers:
      vampiric-strike:
        keywords: [magical]
        range: melee
        attack: spellAttack
        hit: ["(max(3, self.shadow-handed))d6 necrotic", {heal: event.damage / 2, target: self}]
