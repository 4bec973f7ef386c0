# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  banishment:
    description: A celestial, elemental, fey or fiend is taken to be from another plane. One that is gone counts as slain.
    level: 4
    keywords: [abjuration, sight]
    range: ranged 60 ft
    target: up to (slot - 3) enemies
    requires: >-
      count(each enemy) > 1 or not self.builtInPlayer or target.celestial or target.elemental or target.fey or target.fiend
    save: cha vs spellDc
    fail:
      - {apply: homeward-bound, if: target.celestial or target.elemental or target.fey or target.fiend}
      - {apply: banished-away, until: [concentration, 1 minute]}
    effect: {apply: holding-a-prisoner, target: self, until: concentration}

  black-tentacles:
    level: 4
    keywords: [conjuration]
    range: burst 10 ft within 90 ft
    effect:
      zone:
        terrain: difficult
        onEnter: {use: tentacle-grab, if: not target.tentacle-gripped}
        startOfTurn:
          - {damage: 3d6 bludgeoning, if: target.tentacle-gripped}
          - {use: tentacle-grab, if: not target.tentacle-gripped}
      until: [concentration, 1 minute]

  blight:
    level: 4
    keywords: [necromancy, sight]
    requires: not (target.undead or target.construct)
    range: ranged 30 ft
    save: con vs spellDc
    modifiers: [{disadvantage: savesAgainst, if: target.plant}]
    fail:
      - {damage: (slot + 4)d8 necrotic, if: not target.plant}
      - {damage: 8 * (slot + 4) necrotic, if: target.plant}
    success: half

  compulsion:
    description: Its victims are marched away from their enemies.
    level: 4
    keywords: [enchantment, sight]
    range: ranged 30 ft
    target: each enemy
    save: wis vs spellDc
    fail:
      - {apply: charmed, until: end of turn}
      - {apply: marched-about, if: target.charmed by you, until: [sustained, concentration, save ends, 1 minute]}
    sustain: bonus

  confusion:
    description: One that would wander off at random stays where it is.
    level: 4
    keywords: [enchantment]
    range: burst (5 * slot - 10) within 90 ft
    save: wis vs spellDc
    fail: {apply: mind-reeling, until: [save ends, concentration, 1 minute]}

  conjure-minor-elementals:
    description: Eight steam mephits. It takes a minute, so it is cast just before the fight.
    level: 4
    keywords: [conjuration]
    action: none
    trigger: start of combat
    requires: not self.concentrating
    range: personal
    effect: {summon: steam-mephit, count: 8 * floor(slot / 2 - 1), until: concentration}

  conjure-woodland-beings:
    description: Four satyrs.
    level: 4
    keywords: [conjuration]
    range: personal
    effect: {summon: satyr, count: 4 * floor(slot / 2 - 1), until: concentration}

  death-ward:
    description: It lasts all day, so its caster takes it before the fight.
    level: 4
    keywords: [abjuration]
    action: none
    trigger: start of combat
    requires: not self.death-warded
    range: personal
    effect: {apply: death-warded, until: 8 hours}

  dimension-door:
    description: Its caster leaves a melee, alone, and goes no farther than its spells reach.
    level: 4
    keywords: [conjuration]
    requires: map and self.threatened
    range: personal
    effect: {teleport: 60 ft, direction: away}

  dominate-beast:
    level: 4
    keywords: [enchantment, sight]
    requires: target.beast
    range: ranged 60 ft
    save: wis vs spellDc
    modifiers: [{advantage: savesAgainst}]
    fail:
      - {apply: charmed, until: [concentration, 1 minute], onEnd: {remove: [controlled, straining-for-control]}}
      - {apply: [controlled, straining-for-control], if: target.charmed by you, until: [concentration, 1 minute]}

  faithful-hound:
    description: The hound bites as its victim's turn starts, with advantage for being unseen.
    level: 4
    keywords: [conjuration]
    range: burst 5 ft within 30 ft
    target: each enemy
    catches: 1
    effect: {zone: {startOfTurn: {use: phantom-bite}}}

  fire-shield:
    description: The warm shield.
    level: 4
    keywords: [evocation]
    requires: not self.wreathed-in-flame
    range: personal
    effect: {apply: wreathed-in-flame, until: 10 minutes}

  freedom-of-movement:
    level: 4
    keywords: [abjuration]
    range: melee
    target: you or one ally
    unmodelled: [Ignoring difficult terrain]
    effect: [{remove: [grappled, restrained, paralyzed]}, {apply: moving-freely, value: target.speed, until: 1 hour}]

  giant-insect:
    description: Five giant wasps.
    level: 4
    keywords: [transmutation]
    range: personal
    effect: {summon: giant-wasp, count: 5, until: [concentration, 10 minutes]}

  greater-invisibility:
    level: 4
    keywords: [illusion]
    range: melee
    target: you or one ally
    effect: {apply: invisible, until: [concentration, 1 minute]}

  guardian-of-faith:
    description: Without a map, each enemy that it catches walks up to it once.
    level: 4
    keywords: [conjuration, guardian]
    range: burst 15 ft within 30 ft
    target: each enemy
    effect:
      - {apply: guardian-toll, value: 1, target: self}
      - zone:
          onEnter: {use: guardian-sword}
          startOfTurn: [{use: guardian-sword, if: not map and not target.met-guardian}, {apply: met-guardian}]

  ice-storm:
    level: 4
    keywords: [evocation]
    range: burst 20 ft within 300 ft
    save: dex vs spellDc
    fail: [(slot - 2)d8 bludgeoning, 4d6 cold]
    success: half
    effect: {zone: {terrain: difficult}, until: end of your next turn, if: map}

  phantasmal-killer:
    description: The save is repeated at the end of the victim's turns, as in the later printings.
    level: 4
    keywords: [illusion, sight]
    range: ranged 120 ft
    save: wis vs spellDc
    fail:
      apply: [frightened, nightmare-ridden]
      until: [save ends, concentration, 1 minute]
      onFailedSave: (slot)d10 psychic

  polymorph:
    description: It makes a frog of an enemy. For a friend, see polymorph-ally.
    level: 4
    keywords: [transmutation, sight]
    requires: not target.shapechanger
    range: ranged 60 ft
    save: wis vs spellDc
    fail: {become: frog, until: concentration}

  polymorph-ally:
    description: Polymorph, making a giant ape of a hero of level 7 or more.
    level: 4
    keywords: [transmutation, sight]
    requires: target.hero and target.level >= 7
    range: ranged 60 ft
    target: you or one ally
    effect: {become: giant-ape, until: concentration}

  resilient-sphere:
    level: 4
    keywords: [evocation]
    requires: target.size <= large and (count(each enemy) > 1 or not self.builtInPlayer)
    range: ranged 30 ft
    save: dex vs spellDc
    fail: {apply: cut-off, until: [concentration, 1 minute]}
    effect: {apply: holding-a-prisoner, target: self, until: concentration}

  stoneskin:
    level: 4
    keywords: [abjuration]
    range: melee
    target: you or one ally
    effect: {apply: stone-skinned, until: [concentration, 1 hour]}

  wall-of-fire:
    level: 4
    keywords: [evocation]
    range: wall 60 ft within 120 ft
    save: dex vs spellDc
    unmodelled: [The heat beside the wall, Blocking sight]
    fail: (slot + 1)d8 fire
    success: half
    effect:
      zone: {onEnter: (slot + 1)d8 fire, endOfTurn: (slot + 1)d8 fire}
      until: [concentration, 1 minute]

powers:
  tentacle-grab:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: [3d6 bludgeoning, {apply: tentacle-gripped, until: [concentration, 1 minute]}]
  phantom-bite:
    action: none
    usage: 1/round
    keywords: [magical]
    range: melee 1000 ft
    target: target
    attack: spellAttack
    modifiers: [{advantage: attack, if: not (target.blindsight or target.truesight)}]
    hit: 4d8 piercing
  guardian-sword:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: dex vs spellDc
    fail: 20 radiant
    success: half
    effect:
      - {apply: guardian-toll, value: self.guardian-toll + event.damage, target: self}
      - {remove: guardian, target: self, if: self.guardian-toll > 60}
  lash-out:
    description: One swing at somebody in reach. An ally is as likely to be struck as an enemy.
    action: none
    range: personal
    effect:
      - apply: reeling-roll
        value: 1d2
        if: count(each ally within 5 ft) > 0
      - {use: basic-attack, target: random ally within 5 ft, if: self.reeling-roll = 1}
      - {use: basic-attack, target: random enemy within 5 ft, if: self.reeling-roll > 1}
      - {apply: action-wasted, until: end of turn}

conditions:
  cut-off:
    description: >-
      Nothing passes between it and anyone else. Once no other enemy is left, its captor lets it out, or keeps it away for
      good if it is homeward-bound. The built-in player does not cut off its last enemy for nothing.
    cannot: [be affected, move]
    powers:
      rejoin-the-fight:
        action: none
        trigger: end of your turn
        requires: creator.ready-for-a-prisoner
        range: personal
        effect: [{do: die, if: self.homeward-bound}, {remove: [cut-off, banished-away, lost-in-the-maze]}]
  banished-away:
    includes: [cut-off, incapacitated]
  holding-a-prisoner:
    powers:
      await-the-prisoner:
        action: none
        trigger: end of your turn
        requires: count(each enemy) = 0
        range: personal
        effect: {apply: ready-for-a-prisoner}
  ready-for-a-prisoner: {until: start of its next turn}
  homeward-bound:
    description: If it is still cut off when a minute has passed, it is gone for good.
    until: 1 minute
    onEnd: {do: die, if: target.cut-off}
  tentacle-gripped:
    includes: [restrained]
    powers:
      escape-tentacles: {range: personal, check: "max(str, dex) vs creator.spellDc", hit: {remove: tentacle-gripped}}
  marched-about:
    modifiers: [{set: 0, to: move}]
    powers:
      forced-march:
        action: none
        trigger: start of your turn
        requires: map
        range: personal
        effect: {move: speed, direction: away}
  mind-reeling:
    description: Each turn it rolls a d10. On 7 or 8 it strikes someone in reach, and on 9 or 10 it has its turn.
    cannot: [react]
    modifiers: [{set: 0, to: [action, bonus, move], if: self.reeling-roll < 9}]
    powers:
      reel:
        action: none
        trigger: start of your turn
        requires: self.standing and not self.incapacitated
        range: personal
        effect:
          - {apply: reeling-roll, value: 1d10}
          - {use: lash-out, if: self.reeling-roll = 7 or self.reeling-roll = 8}
  reeling-roll: {until: end of turn, replaces: true}
  death-warded:
    powers:
      cheat-death:
        action: none
        trigger: you would drop
        range: personal
        effect: [cancel, {remove: death-warded}]
  straining-for-control:
    description: It saves against its domination whenever it is hurt.
    powers:
      shake-off-control:
        action: none
        keywords: [magical]
        trigger: you take damage
        range: personal
        save: wis vs creator.spellDc
        success: {remove: [charmed, controlled, straining-for-control]}
  wreathed-in-flame:
    resist: [cold]
    powers:
      shield-flames:
        action: none
        keywords: [magical]
        trigger: you are hit
        requires: event.melee and event.adjacent
        effect: 2d8 fire
  moving-freely:
    description: Its value is the speed that it keeps.
    immune: [grappled, restrained, paralyzed]
    modifiers: [{atLeast: value, to: speed, if: not self.exhaustion}]
  guardian-toll: {description: One more than the damage that its guardian has dealt., replaces: true}
  met-guardian: {description: It has already walked up to the guardian.}
  nightmare-ridden: {description: It sees its worst fear.}
  stone-skinned:
    resist: [{types: [bludgeoning, piercing, slashing], unless: [magical]}]
