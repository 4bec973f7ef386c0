# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# The spells that are new or changed. The others are those of 5e.

tables:
  # The percentage of throws in which one of so many d6s shows 3 or more.
  mirrorImageChance: {0: 0, 1: 67, 2: 89, 3: 96}

spells:
  barkskin:
    level: 2
    keywords: [transmutation]
    action: bonus
    range: melee
    target: you or one ally
    effect: {modifier: {atLeast: 17, to: ac}, until: 1 hour}
  blindness-deafness:
    description: It blinds.
    level: 2
    keywords: [transmutation, sight]
    range: ranged 120 ft
    target: up to (slot - 1) enemies
    save: con vs spellDc
    fail: {apply: blinded, until: [save ends, 1 minute]}
  dragons-breath:
    description: The breath is fire.
    level: 2
    keywords: [transmutation]
    action: bonus
    range: melee
    target: you or one ally
    effect: {apply: breathing-fire, value: slot + 1, until: [concentration, 1 minute]}
  flame-blade:
    level: 2
    keywords: [evocation]
    action: bonus
    range: personal
    effect: {apply: flame-in-hand, value: slot + 1, until: [concentration, 10 minutes]}
  gust-of-wind:
    description: The line stays where it was cast, and is difficult ground in every direction.
    unmodelled: [Turning the wind]
    level: 2
    keywords: [evocation]
    range: line 60 ft by 10 ft
    save: str vs spellDc
    fail: {push: 15 ft}
    effect: {zone: {terrain: difficult, endOfTurn: {use: gust-of-wind-push}}, until: [concentration, 1 minute]}
  invisibility:
    level: 2
    keywords: [illusion]
    range: melee
    target: up to (slot - 1) creatures
    effect:
      apply: invisible
      until: [concentration, 1 hour, it hits or misses, it deals damage, it uses a power]
      untilIf: event.attack or event.spell or event.damage > 0
  lesser-restoration:
    description: It ends the worst that it can.
    level: 2
    keywords: [abjuration]
    action: bonus
    range: melee
    target: you or one ally
    requires: target.paralyzed or target.blinded or target.poisoned or target.deafened
    effect:
      - {remove: deafened, if: not (target.paralyzed or target.blinded or target.poisoned)}
      - {remove: poisoned, if: not (target.paralyzed or target.blinded)}
      - {remove: blinded, if: not target.paralyzed}
      - {remove: paralyzed}
  magic-weapon:
    level: 2
    keywords: [transmutation]
    action: bonus
    range: melee
    target: you or one ally
    effect:
      - {remove: magic-weapon, target: you and each ally within 1000 ft, each: creator is self}
      - modifier: {add: "min(3, 1 + floor(slot / 3))", to: [attack, damage], if: event.weapon and not event.magical}
        until: 1 hour
  mind-spike:
    description: The caster does not concentrate on tracking the target, which it can already see.
    level: 2
    keywords: [divination, sight]
    range: ranged 120 ft
    save: wis vs spellDc
    fail: (slot + 1)d8 psychic
    success: half
  moonbeam:
    unmodelled: [Reverting a Wild Shape or a monster]
    level: 2
    keywords: [evocation]
    range: burst 5 ft within 120 ft
    save: con vs spellDc
    fail: [(slot)d10 radiant, {remove: [polymorph, polymorph-ally, true-polymorph, shapechange], target: target}]
    success: half
    effect:
      - {apply: guiding-a-moonbeam, value: slot, target: self, until: [concentration, 1 minute]}
      - {use: place-moonbeam, target: self}
  phantasmal-force:
    description: The phantasm clings to its victim, and hurts it at the start of the victim's turns.
    level: 2
    keywords: [illusion, sight]
    range: ranged 60 ft
    save: int vs spellDc
    fail: {apply: beset-by-a-phantasm, value: spellDc, ongoing: 2d8 psychic, until: [concentration, 1 minute]}
  ray-of-enfeeblement:
    description: An attack is taken to use Strength if it is melee or thrown, and Dexterity is no higher.
    level: 2
    keywords: [necromancy]
    range: ranged 60 ft
    save: con vs spellDc
    fail:
      modifier:
        - {disadvantage: attack, if: (event.melee or event.thrown) and not event.spell and self.str >= self.dex}
        - {disadvantage: saves.str}
        - {add: -1d8, to: damage}
      until: [save ends, concentration, 1 minute]
    success: {modifier: {disadvantage: attack}, until: [start of your next turn, it hits or misses]}
  shining-smite:
    description: It is not cast while its caster concentrates on another spell. It ends invisibility for good.
    level: 2
    keywords: [transmutation]
    action: bonus
    trigger: you would hit
    requires: self.active and event.melee and (event.weapon or not event.magical) and not self.concentrating
    effect:
      - (slot)d6 radiant
      - {remove: [invisible, hidden, hiding], target: target}
      - {apply: revealed-by-magic, modifier: {advantage: attacksAgainst}, target: target, until: [concentration, 1 minute]}
  spiritual-weapon:
    description: The weapon can strike anyone in range, however far from its last target.
    level: 2
    keywords: [evocation]
    action: bonus
    range: melee 60 ft
    attack: spellAttack
    hit: (slot - 1)d8 + spellAbility force
    effect: {apply: wielding-a-spirit, value: slot - 1, target: self, until: [concentration, 1 minute]}

powers:
  place-moonbeam:
    keywords: [magical]
    action: none
    range: burst 5 ft within 120 ft
    effect: {zone: {endOfTurn: {use: moonbeam-burn}, onEnter: {use: moonbeam-burn}}, until: concentration}
  moonbeam-burn:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    requires: not target.moonstruck
    save: con vs spellDc
    fail:
      - (max(2, self.guiding-a-moonbeam))d10 radiant
      - {remove: [polymorph, polymorph-ally, true-polymorph, shapechange], target: target}
    success: half
    effect: {apply: moonstruck, until: end of turn}

conditions:
  grown-claws:
    powers:
      altered-claws: {range: melee, times: 1 + extraAttacks, attack: spellAttack, hit: 1d6 + spellAbility slashing}
  breathing-fire:
    description: Its value is the number of dice.
    powers:
      exhale-fire:
        keywords: [magical]
        range: cone 15 ft
        save: dex vs creator.spellDc
        fail: (max(3, self.breathing-fire))d6 fire
        success: half
  flame-in-hand:
    description: Its value is the number of dice.
    powers:
      flame-blade-strike:
        keywords: [magical]
        range: melee
        attack: spellAttack
        hit: (max(3, self.flame-in-hand))d6 + spellAbility fire
  mirror-images:
    description: One for each duplicate. A hit that goes to one is played as a miss chance.
    stacks: true
    modifiers:
      - atLeast: mirrorImageChance(self.mirror-images)
        to: concealment
        if: not (target.blindsight or target.truesight or target.blinded)
    powers:
      lose-an-image:
        action: none
        trigger: you are missed
        requires: event.natural > 1 and (event.margin >= 0 or event.natural = 20)
        range: personal
        effect: {remove: mirror-images, count: 1}
  moonstruck: {description: It has saved against the moonbeam in this turn.}
  guiding-a-moonbeam:
    description: Its value is the number of dice.
    onEnd: {remove: place-moonbeam}
    powers:
      move-moonbeam:
        keywords: [magical]
        range: burst 5 ft within 120 ft
        save: con vs spellDc
        fail:
          - (max(2, self.guiding-a-moonbeam))d10 radiant
          - {remove: [polymorph, polymorph-ally, true-polymorph, shapechange], target: target}
        success: half
        effect: [{remove: place-moonbeam, target: self}, {use: place-moonbeam, target: self}]
  beset-by-a-phantasm:
    description: Its value is the DC to see through it.
    powers:
      study-the-phantasm: {range: personal, check: int vs self.beset-by-a-phantasm, hit: {remove: phantasmal-force}}
