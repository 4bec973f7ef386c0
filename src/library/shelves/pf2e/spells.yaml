# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
# A spell's `level` is its rank, and `slot` the rank that it is heightened to. A cantrip grows with `cantripRank`.

spells:
  divine-lance:
    level: 0
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 60 ft
    ability: spellAbility
    attack: spellAttack
    hit: (1 + cantripRank)d4 spirit
  electric-arc:
    level: 0
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 30 ft
    target: up to 2 enemies
    save: reflex vs spellDc
    fail: (1 + cantripRank)d4 electricity
    success: half
  frostbite:
    description: The weakness to bludgeoning that a critical failure brings is left out.
    level: 0
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 60 ft
    save: fortitude vs spellDc
    fail: (1 + cantripRank)d4 cold
    success: half
  shield-spell:
    description: The cantrip shield. It is never used to block.
    level: 0
    usage: 1/turn
    keywords: [concentrate]
    range: personal
    effect: {modifier: {add: +1, to: ac, type: circumstance}, until: start of your next turn}
  force-bolt:
    description: A focus spell, cast once in a fight.
    level: 1
    usage: encounter
    keywords: [manipulate]
    range: ranged 30 ft
    effect: ((cantripRank + 1) / 2)d4 + floor((cantripRank + 1) / 2) force
  bless:
    description: It is never widened.
    level: 1
    action: 2
    keywords: [concentrate, manipulate, mental]
    range: close burst 15 ft
    target: you and each ally
    effect: {zone: {follows: self, modifiers: [{add: +1, to: attack, type: status}]}, until: 1 minute}
  breathe-fire:
    level: 1
    action: 2
    keywords: [concentrate, manipulate]
    range: cone 15 ft
    save: reflex vs spellDc
    fail: (2 * slot)d6 fire
    success: half
  fear:
    level: 1
    action: 2
    keywords: [concentrate, manipulate, emotion, fear, mental]
    range: ranged 30 ft
    target: up to (1 + 4 * (slot >= 3)) enemies
    save: will vs spellDc
    success: {apply: frightened 1}
    fail: {apply: frightened 2}
    criticalFail: [{apply: frightened 3}, {apply: fleeing, until: 1 round}]
  force-barrage:
    description: It takes three actions, and every shard goes to one target.
    level: 1
    action: 3
    keywords: [concentrate, manipulate, sight]
    range: ranged 120 ft
    effect: (3 * floor((slot + 1) / 2))d4 + 3 * floor((slot + 1) / 2) force
  heal:
    description: With two actions, on the living. Its other forms have names that start with heal.
    level: 1
    action: 2
    keywords: [concentrate, manipulate, healing]
    range: ranged 30 ft
    requires: not target.undead
    effect: {heal: (slot)d8 + 8 * slot}
  heal-by-touch: {level: 1, keywords: [manipulate, healing], requires: not target.undead, effect: {heal: (slot)d8}}
  heal-against-undead:
    level: 1
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 30 ft
    requires: target.undead
    save: fortitude vs spellDc
    fail: (slot)d8 vitality
    success: half
  thunderstrike:
    description: No target counts as wearing metal.
    level: 1
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 120 ft
    save: reflex vs spellDc
    fail: (slot)d12 electricity plus (slot)d4 sonic
    success: half
  noise-blast:
    level: 2
    action: 2
    keywords: [concentrate, manipulate]
    range: burst 10 ft within 30 ft
    save: fortitude vs spellDc
    success: half
    fail: [(slot)d10 sonic, {apply: deafened, until: 1 round}]
    criticalFail: [2 * (slot)d10 sonic, {apply: deafened, until: 1 minute}, {apply: stunned 1}]
  fireball:
    level: 3
    action: 2
    keywords: [concentrate, manipulate]
    range: burst 20 ft within 500 ft
    save: reflex vs spellDc
    fail: (2 * slot)d6 fire
    success: half
  haste:
    description: The extra action can be any action.
    level: 3
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 30 ft
    target: up to (1 + 5 * (slot >= 7)) allies
    effect: {apply: quickened, until: 1 minute}
  heroism:
    level: 3
    action: 2
    keywords: [concentrate, manipulate, mental]
    target: you or one ally
    effect: {modifier: {add: floor(slot / 3), to: [attack, saves, checks], type: status}}
  lightning-bolt:
    level: 3
    action: 2
    keywords: [concentrate, manipulate]
    range: line 120 ft
    save: reflex vs spellDc
    fail: (slot + 1)d12 electricity
    success: half
  slow:
    level: 3
    action: 2
    keywords: [concentrate, manipulate]
    range: ranged 30 ft
    target: up to (1 + 9 * (slot >= 6)) enemies
    save: fortitude vs spellDc
    success: {apply: slowed 1, until: 1 round}
    fail: {apply: slowed 1, until: 1 minute}
    criticalFail: {apply: slowed 2, until: 1 minute}
  divine-wrath:
    level: 4
    action: 2
    keywords: [concentrate, manipulate]
    range: burst 20 ft within 120 ft
    target: each enemy
    save: fortitude vs spellDc
    success: (slot)d10 / 2 spirit
    fail: [(slot)d10 spirit, {apply: sickened 1, until: 1 minute}]
    criticalFail: [(slot)d10 spirit, {apply: [sickened 2, slowed 1], until: 1 minute}]
  howling-blizzard:
    description: With two actions, as a cone.
    level: 5
    action: 2
    keywords: [concentrate, manipulate]
    range: cone 60 ft
    save: reflex vs spellDc
    fail: (2 * slot)d6 cold
    success: half
    effect: {zone: {terrain: difficult}, until: start of your next turn}
