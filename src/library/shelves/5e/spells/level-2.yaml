# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  acid-arrow:
    level: 2
    keywords: [evocation]
    range: ranged 90 ft
    attack: spellAttack
    hit: [(slot + 2)d4 acid, {apply: dripping-with-acid, until: end of its next turn, onEnd: (slot)d4 acid}]
    miss: half
  aid:
    level: 2
    keywords: [abjuration]
    range: ranged 30 ft
    target: up to 3 creatures
    requires: not target.affected.aid
    effect: [{modifier: {add: 5 * (slot - 1), to: maxHp}, until: 8 hours}, {heal: 5 * (slot - 1)}]
  alter-self:
    description: The caster grows claws.
    level: 2
    keywords: [transmutation]
    range: personal
    effect: {apply: grown-claws, until: [concentration, 1 hour]}
  barkskin:
    level: 2
    keywords: [transmutation]
    range: melee
    target: you or one ally
    effect: {modifier: {atLeast: 16, to: ac}, until: [concentration, 1 hour]}
  blindness-deafness:
    description: It blinds.
    level: 2
    keywords: [necromancy, sight]
    range: ranged 30 ft
    target: up to (slot - 1) enemies
    save: con vs spellDc
    fail: {apply: blinded, until: [save ends, 1 minute]}
  blur:
    level: 2
    keywords: [illusion]
    range: personal
    effect:
      modifier: {disadvantage: attacksAgainst, if: not (target.blindsight or target.truesight)}
      until: [concentration, 1 minute]
  branding-smite:
    description: It ends invisibility for good.
    level: 2
    keywords: [evocation]
    action: bonus
    range: personal
    effect: {apply: brand-ready, value: slot, until: [concentration, 1 minute, it hits], untilIf: event.weapon}
  calm-emotions:
    description: It is cast on allies, and ends their charms and fears for good.
    level: 2
    keywords: [enchantment]
    range: burst 20 ft within 60 ft
    target: you and each ally
    requires: target.humanoid
    effect: [{remove: [charmed, frightened]}, {apply: becalmed, until: [concentration, 1 minute]}]
  darkness:
    level: 2
    keywords: [evocation, obscuring]
    range: burst 15 ft within 60 ft
    target: each creature
    effect:
      - {use: enter-murk}
      - zone:
          modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attack, if: not target.blindsight}]
          onEnter: {use: enter-murk}
        until: [concentration, 10 minutes]
  enlarge-reduce:
    description: It enlarges an ally, who keeps its squares on a map.
    level: 2
    keywords: [transmutation, sight]
    range: ranged 30 ft
    target: you or one ally
    effect:
      modifier:
        - {add: 1, to: size}
        - {advantage: [saves.str, checks]}
        - {add: 1d4, to: damage, if: event.attack and (event.weapon or not event.magical)}
        - {add: 1d4, to: damage, source: enlarged-critical, if: event.critical and (event.weapon or not event.magical)}
      until: [concentration, 1 minute]
  flame-blade:
    level: 2
    keywords: [evocation]
    action: bonus
    range: personal
    effect: {apply: flame-in-hand, value: 2 + floor(slot / 2), until: [concentration, 10 minutes]}
  flaming-sphere:
    description: The sphere can be rolled to anywhere in range.
    level: 2
    keywords: [conjuration]
    range: burst 5 ft within 60 ft
    effect:
      - {apply: guiding-a-sphere, value: slot, target: self, until: [concentration, 1 minute]}
      - {use: place-sphere, target: self}
  gust-of-wind:
    description: The line stays where it was cast, and is difficult ground in every direction.
    unmodelled: [Turning the wind]
    level: 2
    keywords: [evocation]
    range: line 60 ft by 10 ft
    target: each creature
    effect: {zone: {terrain: difficult, startOfTurn: {use: gust-of-wind-push}}, until: [concentration, 1 minute]}
  heat-metal:
    description: Every humanoid and giant is taken to wear or wield metal, and none lets go of it.
    level: 2
    keywords: [transmutation, sight]
    range: ranged 60 ft
    requires: target.humanoid or target.giant
    effect:
      - (slot)d8 fire
      - {modifier: {disadvantage: [attack, checks]}, until: start of your next turn}
      - {apply: in-searing-metal, until: [concentration, 1 minute]}
      - {apply: heating-metal, value: slot, target: self, until: [concentration, 1 minute]}
      - {apply: just-cast, target: self}
  hold-person:
    level: 2
    keywords: [enchantment, sight]
    range: ranged 60 ft
    target: up to (slot - 1) enemies
    requires: target.humanoid
    save: wis vs spellDc
    fail: {apply: paralyzed, until: [save ends, concentration, 1 minute]}
  invisibility:
    level: 2
    keywords: [illusion]
    range: melee
    target: up to (slot - 1) creatures
    effect:
      apply: invisible
      until: [concentration, 1 hour, it hits or misses, it uses a power]
      untilIf: event.attack or event.spell
  lesser-restoration:
    description: It ends the worst that it can.
    level: 2
    keywords: [abjuration]
    range: melee
    target: you or one ally
    requires: target.paralyzed or target.blinded or target.poisoned or target.deafened or target.affected.disease
    effect:
      - {remove: deafened, if: not (target.paralyzed or target.blinded or target.poisoned or target.affected.disease)}
      - {remove: disease, if: not (target.paralyzed or target.blinded or target.poisoned)}
      - {remove: poisoned, if: not (target.paralyzed or target.blinded)}
      - {remove: blinded, if: not target.paralyzed}
      - {remove: paralyzed}
  levitate:
    description: It lifts the caster or an ally out of melee.
    level: 2
    keywords: [transmutation, sight]
    range: ranged 60 ft
    target: you or one ally
    requires: target.size <= medium
    effect: {apply: levitating, until: [concentration, 10 minutes]}
  magic-weapon:
    unmodelled: [Passing resistance to nonmagical attacks]
    level: 2
    keywords: [transmutation]
    action: bonus
    range: melee
    target: you or one ally
    effect:
      modifier: {add: "min(3, floor(slot / 2))", to: [attack, damage], if: event.weapon and not event.magical}
      until: [concentration, 1 hour]
  mirror-image:
    level: 2
    keywords: [illusion]
    range: personal
    requires: not self.mirror-images
    effect: {apply: mirror-images, value: 3, until: 1 minute}
  misty-step:
    description: It is cast to get out of melee, on a map.
    level: 2
    keywords: [conjuration]
    action: bonus
    range: personal
    requires: map and self.threatened
    effect: {teleport: 30 ft, direction: away}
  moonbeam:
    unmodelled: [Reverting a shapechanger]
    level: 2
    keywords: [evocation]
    range: burst 5 ft within 120 ft
    effect:
      - {apply: guiding-a-moonbeam, value: slot, target: self, until: [concentration, 1 minute]}
      - {use: place-moonbeam, target: self}
  protection-from-poison:
    level: 2
    keywords: [abjuration]
    range: melee
    target: you or one ally
    effect: [{remove: poisoned, count: 1}, {apply: proof-against-poison, until: 1 hour}]
  ray-of-enfeeblement:
    description: A weapon attack is taken to use Strength if it is melee or thrown, and Dexterity is no higher.
    level: 2
    keywords: [necromancy]
    range: ranged 60 ft
    attack: spellAttack
    hit:
      modifier:
        multiply: 0.5
        to: damage
        if: event.attack and (event.melee or event.thrown) and not event.spell and self.str >= self.dex
      until: [save ends, concentration, 1 minute]
      save: con vs spellDc
  scorching-ray:
    level: 2
    keywords: [evocation]
    range: ranged 120 ft
    times: slot + 1
    attack: spellAttack
    hit: 2d6 fire
  see-invisibility:
    description: It is played as truesight.
    level: 2
    keywords: [divination]
    range: personal
    effect: {apply: seeing-the-unseen, until: 1 hour}
  shatter:
    description: Constructs are taken to be of stone or metal.
    level: 2
    keywords: [evocation]
    range: burst 10 ft within 60 ft
    save: con vs spellDc
    modifiers: [{disadvantage: savesAgainst, if: target.construct}]
    fail: (slot + 1)d8 thunder
    success: half
  silence:
    description: It stops every spell, even the few that need no words.
    level: 2
    keywords: [illusion]
    range: burst 20 ft within 120 ft
    target: each creature
    effect:
      - {use: enter-silence}
      - zone: {modifiers: [{multiply: 0, to: damageTaken, if: event.thunder}], onEnter: {use: enter-silence}}
        until: [concentration, 10 minutes]
  spike-growth:
    description: Whoever ends a turn in it is hurt for up to 15 feet of that turn's walk. Without a map it does nothing.
    unmodelled: [Damage for each square]
    level: 2
    keywords: [transmutation]
    range: burst 20 ft within 150 ft
    effect:
      zone:
        terrain: difficult
        endOfTurn:
          damage: (2 * min(3, target.moved / 5))d4 piercing
          if: target.moved > 0 and not (target.aloft or target.hovering)
      until: [concentration, 10 minutes]
  spiritual-weapon:
    description: The weapon can strike anyone in range, however far from its last target.
    level: 2
    keywords: [evocation]
    action: bonus
    range: melee 60 ft
    requires: not self.wielding-a-spirit
    attack: spellAttack
    hit: (floor(slot / 2))d8 + spellAbility force
    effect: {apply: wielding-a-spirit, value: floor(slot / 2), target: self, until: 1 minute}
  suggestion:
    description: The target keeps out of the fight. Beasts, and whatever has Intelligence below 4, do not understand.
    level: 2
    keywords: [enchantment, sight]
    range: ranged 30 ft
    requires: not (target.beast or target.deafened) and target.int.score >= 4
    save: wis vs spellDc
    fail:
      - {apply: charmed, until: [concentration, it takes damage]}
      - {apply: following-a-suggestion, until: [concentration, it takes damage], if: target.charmed by you}
  warding-bond:
    description: It holds at any distance, and ends when the caster drops or cannot act.
    level: 2
    keywords: [abjuration]
    range: melee
    target: one ally
    requires: not (self.bond-warded or target.bond-warded)
    effect: {apply: bond-warded, until: [you are incapacitated, 1 hour]}
  web:
    description: Those that it catches make their first save at once, and not at the start of their turn. It does not burn.
    level: 2
    keywords: [conjuration]
    range: burst 10 ft within 60 ft
    save: dex vs spellDc
    fail:
      - {apply: restrained, until: [concentration, 1 hour]}
      - {apply: snared-by-magic, value: spellDc, until: [concentration, 1 hour], if: target.restrained}
    effect:
      - {apply: saved-ahead}
      - zone:
          terrain: difficult
          startOfTurn: {use: web-snare, if: not target.saved-ahead}
          onEnter: {use: web-snare}
        until: [concentration, 1 hour]
