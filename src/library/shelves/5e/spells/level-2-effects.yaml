# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

# What the spells of level 2 use and leave behind. Dice that go by a condition have a floor, as the built-in player first
# sizes a power up without the condition.

tables:
  mirrorImageChance: {0: 0, 1: 50, 2: 65, 3: 75}

powers:
  enter-silence:
    action: none
    range: ranged 1000 ft
    target: target
    effect:
      apply: in-magical-silence
      until: [concentration, it moves]
      untilIf: self is creator or not self.affected.silence
  place-sphere:
    keywords: [magical]
    action: none
    range: burst 5 ft within 60 ft
    effect: {zone: {endOfTurn: {use: sphere-burn}}, until: concentration}
  sphere-burn:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: (max(2, self.guiding-a-sphere))d6 fire
    success: half
  gust-of-wind-push:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: str vs spellDc
    fail: {push: 15 ft}
  place-moonbeam:
    keywords: [magical]
    action: none
    range: burst 5 ft within 120 ft
    effect: {zone: {startOfTurn: {use: moonbeam-burn}, onEnter: {use: moonbeam-burn}}, until: concentration}
  moonbeam-burn:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    save: con vs spellDc
    modifiers: [{disadvantage: savesAgainst, if: target.shapechanger}]
    fail: (max(2, self.guiding-a-moonbeam))d10 radiant
    success: half
  web-snare:
    keywords: [magical]
    action: none
    range: ranged 1000 ft
    target: target
    requires: not target.restrained
    save: dex vs spellDc
    fail:
      - {apply: restrained, until: concentration}
      - {apply: snared-by-magic, value: spellDc, until: concentration, if: target.restrained}

conditions:
  dripping-with-acid: {description: It will be burnt again at the end of its next turn.}
  grown-claws:
    powers:
      altered-claws:
        keywords: [weapon, magical]
        range: melee
        times: 1 + extraAttacks
        attack: str + 1
        hit: 1d6 + str + 1 slashing
  brand-ready:
    description: Its value is the number of dice.
    powers:
      branding-smite-damage:
        keywords: [magical]
        action: none
        trigger: you would hit
        requires: event.weapon
        effect:
          - (self.brand-ready)d6 radiant
          - {remove: [invisible, hidden, hiding], target: target}
          - {apply: revealed-by-magic, target: target, until: [concentration, 1 minute]}
  becalmed: {immune: [charmed, frightened]}
  flame-in-hand:
    description: Its value is the number of dice.
    powers:
      flame-blade-strike:
        keywords: [magical]
        range: melee
        attack: spellAttack
        hit: (max(3, self.flame-in-hand))d6 fire
  guiding-a-sphere:
    description: Its value is the number of dice.
    onEnd: {remove: place-sphere}
    powers:
      ram-sphere:
        keywords: [magical]
        action: bonus
        range: ranged 60 ft
        save: dex vs spellDc
        fail: (max(2, self.guiding-a-sphere))d6 fire
        success: half
        effect: [{remove: place-sphere, target: self}, {use: place-sphere}]
  in-searing-metal:
    onDrop: {remove: heating-metal}
  heating-metal:
    description: Its value is the number of dice.
    powers:
      reheat-metal:
        keywords: [magical]
        action: bonus
        range: ranged 1000 ft
        requires: target.in-searing-metal by you and not self.just-cast
        effect:
          - (max(2, self.heating-metal))d8 fire
          - {modifier: {disadvantage: [attack, checks]}, until: start of your next turn}
  levitating: {cannot: [be reached, move, melee]}
  mirror-images:
    description: One for each duplicate. An attack that goes to one is played as a miss chance.
    stacks: true
    modifiers:
      - atLeast: mirrorImageChance(self.mirror-images)
        to: concealment
        if: not (target.blindsight or target.truesight or target.blinded)
    powers:
      lose-an-image:
        action: none
        trigger: you are missed
        # A roll that missed the caster may still have been aimed at a duplicate, whose AC is lower.
        requires: >-
          not (target.blindsight or target.truesight or target.blinded) and event.natural > 1 and
          (event.margin >= 0 or event.natural = 20 or
          (event.margin + self.ac >= 10 + self.dex and 1d100 <= mirrorImageChance(self.mirror-images)))
        range: personal
        effect: {remove: mirror-images, count: 1}
  guiding-a-moonbeam:
    description: Its value is the number of dice.
    onEnd: {remove: place-moonbeam}
    powers:
      move-moonbeam:
        keywords: [magical]
        range: burst 5 ft within 120 ft
        effect: [{remove: place-moonbeam, target: self}, {use: place-moonbeam, target: self}]
  proof-against-poison:
    description: It has advantage on saves against powers that deal poison damage or have the keyword poison.
    resist: [poison]
    modifiers: [{advantage: saves, if: event.poison}]
  seeing-the-unseen: {includes: [truesight]}
  in-magical-silence:
    includes: [deafened]
    immune: [thunder]
    cannot: [spell]
  wielding-a-spirit:
    description: Its value is the number of dice.
    powers:
      spiritual-strike:
        keywords: [magical]
        action: bonus
        range: melee 60 ft
        attack: spellAttack
        hit: (max(1, self.wielding-a-spirit))d8 + spellAbility force
  following-a-suggestion: {cannot: [act, react]}
  bond-warded:
    resist: [all]
    modifiers: [{add: +1, to: [ac, saves]}]
    powers:
      share-the-wound:
        action: none
        trigger: you take damage
        range: ranged 1000 ft
        target: creator
        effect: event.damage
