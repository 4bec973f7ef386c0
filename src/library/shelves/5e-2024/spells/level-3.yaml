# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The spells that are new or changed. The others are those of 5e.

spells:
  conjure-animals:
    description: The pack can be moved once a turn, to anywhere in range, and strikes those around where it stops.
    level: 3
    keywords: [conjuration]
    range: burst 15 ft within 60 ft
    target: each enemy
    effect:
      - {apply: leading-a-pack, value: slot, target: self, until: [concentration, 10 minutes]}
      - {apply: just-cast, target: self}
      - {use: place-pack, target: self}
  counterspell:
    description: It is not spent on a cantrip.
    unmodelled: [The slot is kept]
    level: 3
    keywords: [abjuration, sight]
    action: reaction
    trigger: an enemy would use a power
    requires: event.spell and not event.cantrip
    range: ranged 60 ft
    save: con vs spellDc
    fail: cancel
  fly:
    level: 3
    keywords: [transmutation]
    range: melee
    target: you or up to (slot - 2) allies
    requires: not (target.flying or target.hovering-flight)
    effect: [{apply: borne-by-magic, until: [concentration, 10 minutes]}, {apply: hovering}]
  gaseous-form:
    level: 3
    keywords: [transmutation]
    range: melee
    target: you or up to (slot - 2) allies
    effect: {apply: turned-to-mist, until: [concentration, 1 hour, it drops]}
  mass-healing-word:
    level: 3
    keywords: [abjuration, healing, sight]
    action: bonus
    range: ranged 60 ft
    target: up to 6 creatures
    effect: {heal: "max((slot - 1)d4, 4 * (slot - 1) * target.full-of-hope) + spellAbility"}
  sleet-storm:
    description: Those that it catches make their first save at once, and not at the start of their turn.
    level: 3
    keywords: [conjuration, obscuring]
    range: burst 20 ft within 150 ft
    save: dex vs spellDc
    fail:
      - {apply: prone}
      - {apply: losing-concentration, if: target.concentrating}
      - {remove: losing-concentration, target: target}
    effect:
      - {apply: saved-ahead}
      - {use: enter-murk}
      - zone:
          terrain: difficult
          startOfTurn: {use: sleet-slip, if: not target.saved-ahead}
          onEnter: [{use: enter-murk}, {use: sleet-slip}]
          modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attack, if: not target.blindsight}]
        until: [concentration, 1 minute]
  spirit-guardians:
    description: The caster does not walk about to sweep the spirits over its enemies.
    level: 3
    keywords: [conjuration]
    range: close burst 15 ft
    target: each enemy
    save: wis vs spellDc
    fail: (slot)d8 radiant
    success: half
    effect:
      zone:
        follows: self
        affects: each enemy
        modifiers: [{multiply: 0.5, to: speed}]
        endOfTurn: {use: guardian-spirits}
        onEnter: {use: guardian-spirits}
      until: [concentration, 10 minutes]
  stinking-cloud:
    description: Those that it catches make their first save at once, and not at the start of their turn.
    level: 3
    keywords: [conjuration, obscuring]
    range: burst 20 ft within 90 ft
    save: con vs spellDc
    fail:
      - {apply: poisoned, until: [concentration, end of its next turn]}
      - {apply: retching, until: [concentration, end of its next turn], if: target.poisoned by you}
    effect:
      - {apply: saved-ahead}
      - {use: enter-murk}
      - zone:
          startOfTurn: {use: cloud-retching, if: not target.saved-ahead}
          onEnter: {use: enter-murk}
          modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attack, if: not target.blindsight}]
        until: [concentration, 1 minute]
  wind-wall:
    unmodelled: [Stopping arrows and small fliers]
    level: 3
    keywords: [evocation]
    range: wall 50 ft within 120 ft
    save: str vs spellDc
    fail: 4d8 bludgeoning
    success: half

powers:
  place-pack:
    keywords: [magical]
    action: none
    range: burst 15 ft within 60 ft
    target: each enemy
    save: dex vs spellDc
    fail: (max(3, self.leading-a-pack))d10 slashing
    effect:
      zone: {affects: each enemy, endOfTurn: {use: pack-mauling}, onEnter: {use: pack-mauling}}
      until: concentration
  pack-mauling:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    requires: not target.mauled-by-the-pack
    save: dex vs spellDc
    fail: (max(3, self.leading-a-pack))d10 slashing
    effect: {apply: mauled-by-the-pack, until: end of turn}
  sleet-slip:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail:
      - {apply: prone}
      - {apply: losing-concentration, if: target.concentrating}
      - {remove: losing-concentration, target: target}
  guardian-spirits:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    requires: not target.harried-by-spirits
    save: wis vs spellDc
    fail: (slot)d8 radiant
    success: half
    effect: {apply: harried-by-spirits, until: end of turn}
  cloud-retching:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: con vs spellDc
    fail: [{apply: poisoned, until: end of turn}, {apply: retching, until: end of turn, if: target.poisoned by you}]

conditions:
  cursed-to-idleness:
    description: Its value is the DC.
    powers:
      struggle-with-curse:
        keywords: [magical]
        action: none
        trigger: start of your turn
        range: personal
        save: wis vs self.cursed-to-idleness
        fail: [{apply: action-wasted, until: end of turn}, {apply: dodging}]
  leading-a-pack:
    description: Its value is the number of dice.
    onEnd: {remove: place-pack}
    powers:
      move-pack:
        keywords: [magical]
        action: free
        range: burst 15 ft within 60 ft
        target: each enemy
        requires: speed > 0 and not self.just-cast
        effect: [{remove: place-pack, target: self}, {use: place-pack, target: self}]
  mauled-by-the-pack: {description: It has saved against the pack in this turn.}
  harried-by-spirits: {description: It has saved against the spirits in this turn.}
  borne-by-magic:
    includes: [hovering-flight]
    modifiers: [{atLeast: 60, to: speed, if: not (self.grappled or self.restrained)}]
    onEnd: [{damage: 3d6, if: target.hovering}, {apply: prone, if: target.hovering}, {remove: hovering}]
  turned-to-mist:
    resist: [bludgeoning, piercing, slashing]
    immune: [prone]
    cannot: [attack, spell]
    modifiers: [{advantage: [saves.str, saves.dex, saves.con]}, {atMost: 10, to: speed}]
  haste-lethargy:
    includes: [incapacitated]
    cannot: [move]
  slowed-in-time:
    description: It takes its action and no bonus action, and its attacks after the first miss. Any spell may fail.
    cannot: [react, bonus]
    modifiers:
      - {multiply: 0.5, to: speed}
      - {add: -2, to: [ac, saves.dex]}
      - {fail: attack, if: self.active and self.attacks > 1 and not event.spell}
    powers:
      slow-casting:
        action: none
        trigger: you would use a power
        requires: event.spell and 1d4 = 1
        range: personal
        effect: cancel
  retching: {cannot: [action, bonus]}
