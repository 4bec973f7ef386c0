# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
name: 5e
description: The fifth edition, after the System Reference Document 5.1.

params:
  # 0 is a bare field, where nobody can hide.
  hidingPlaces: 1

# Rolls
d20: d20
hitOn: equal or more
natural20: crit
natural1: miss
wideCritical: always
confirmCriticals: false
criticalDamage: double-dice
naturalSaves: nothing
opposedTies: defender
sameTypeBonuses: stack
sameTypePenalties: stack
attackBonus: proficiency + weapon.proficiency + weapon.enhancement

# Damage
damageTypes:
  [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
physicalTypes: [bludgeoning, piercing, slashing]
damageBonus: weapon.enhancement
leastDamage: 0
resistance: halve
halving: before resistance
ongoingAt: start of turn
ongoingStacks: true
concentration: con vs max(10, event.damage / 2)
massiveDamage: {leftOver: self.maxHp}

# Dying
dying: saves
whoCanBeDying: heroes
dyingDc: 10
dyingRollsAt: start of turn
deathFailures: 3
deathSuccesses: 3
deathNatural1: 2
deathNatural20: {heal: 1}
damageWhileDying: true
failuresLast: false
negativeHp: false
healFromZero: true
downCondition: unconscious
onDrop: {apply: prone}

# Stats
units: feet
abilities: [str, dex, con, int, wis, cha]
abilityScores: true
tables:
  hitDieBySize: {-2: 4, -1: 6, 0: 8, 1: 10, 2: 12, 3: 20}
stats:
  hitDie: hero * 8 + (1 - hero) * hitDieBySize(size)
  # A monster has the average of its dice. A hero's first die is full, and the others are rounded up.
  hp: max(1, floor(level * (hitDie + 1) / 2 + hero * (hitDie + level - 2) / 2) + level * con)
  armour: 0
  # What armour leaves of Dexterity.
  acDex: dex
  shieldBonus: 0
  ac: 10 + acDex + armour + shieldBonus
  initiative: dex
  speed: 30
  proficiency: max(2, 2 + (level - 1) / 4)
  extraAttacks: 0
  opportunityAttacks: 1
  athletics: str
  acrobatics: dex
  medicine: wis
  stealth: dex
  perception: wis
  spellAbility: max(int, wis, cha)
  spellDc: 8 + proficiency + spellAbility
  spellAttack: proficiency + spellAbility
  casterLevel: level
  challenge: level
  escapeDc: 0
  # 1 makes its powers with the keyword `unarmed` magical.
  magicFists: 0
  regenerationRate: 10
saves: {str: str, dex: dex, con: con, int: int, wis: wis, cha: cha}
saveSynonyms: {fortitude: con, reflex: dex, will: wis}
alsoSaves: [deathSave]
shares:
  initiative: {from: checks}
sizes:
  tiny: {rank: -2, squares: 1, reach: 5}
  small: {rank: -1, squares: 1, reach: 5}
  medium: {rank: 0, squares: 1, reach: 5}
  large: {rank: 1, squares: 2, reach: 5}
  huge: {rank: 2, squares: 3, reach: 5}
  gargantuan: {rank: 3, squares: 4, reach: 5}
# Demons, devils and elves are not types, but stat blocks single them out in the same way.
creatureTypes:
  [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant,
   undead, demon, devil, elf, shapechanger]

# Turns
pools:
  action: 1
  bonus: 1
  reaction: 1
  legendary: 3
  # At speed 0 there is no movement to spend, not even on standing up.
  move: min(1, speed)
actions:
  action: {pay: {action: 1}}
  bonus: {pay: {bonus: 1}}
  reaction: {pay: {reaction: 1}}
  move: {pay: {move: 1}}
  legendary:
    pay: {legendary: 1}
    offTurn: true
    trigger: end of another creature's turn
    usage: 1/turn
  lair: {pay: {}, offTurn: true, trigger: lair count, usage: 1/round}
defaultAction: action
opportunityPer: turn
opportunityAction: reaction
surpriseRound: false
surprised: {apply: surprised, until: end of its next turn}

# The map
diagonals: even
burstOrigin: corner
creaturesAreDifficult: true
moveAction: move
hurryAction: action
splitMovement: true
stepAction: none
opportunityOn: leaving reach
flanking: none
modifiers:
  cover: {for: map, add: 3 * event.cover - 1, to: [ac, saves.dex], source: cover, if: event.cover}

# Rests
shortRest:
  once: [{heal: 1, if: self.hp <= 0}, {remove: prone}]
  # It spends a Hit Die while it is bloodied, or while an average roll would not be wasted.
  while: self.hit-dice > 0 and (self.bloodied or self.maxHp - self.hp >= max(1, (hitDie + 1) / 2 + con))
  repeat: [{spend: {hit-dice: 1}}, {heal: "max(0, 1d(hitDie) + con)"}]
longRest:
  once: [{heal: self.maxHp}, {remove: prone}]

# Weapons and spells
keywords:
  [weapon, finesse, heavy, light, loading, reach, thrown, two-handed, ammunition, magical, silver, adamantine, spell,
   off-hand, cantrip, disease, untrained, unwieldy, sneaking, unarmed]
weaponAttack:
  keywords: [weapon]
  attack: ability
  hit: 1W + ability
  times: 1 + extraAttacks
resources:
  # A bonus-action spell takes all of these, so only a cantrip that takes an action can share its turn.
  casting: 10/turn
  # The off-hand attack takes all of these, so it shares no turn with a weapon that is not light.
  grip: 10/turn
  hit-dice: max(1, level)
everyPower:
  cantrip: {if: event.cantrip, keywords: [spell]}
  same-spell: {if: event.spell, ongoingStacks: false}
  magical: {if: event.spell or weapon.enhancement > 0 or (event.unarmed and magicFists), keywords: [magical]}
  thrown: {if: event.thrown and not event.finesse, ability: str}
  finesse: {if: event.finesse, ability: "max(str, dex)", standsIn: {str: [attack, hit, miss, onCrit]}}
  other-weapon: {if: event.weapon and not event.light and self.main.light and self.offHand.light, cost: {grip: 1}}
  heavy:
    if: event.heavy
    modifiers: [{disadvantage: attack, if: self.size <= small}]
  untrained:
    if: event.untrained
    modifiers: [{add: -proficiency, to: attack}]
  loading: {if: event.loading, times: 1}
  reach: {if: event.reach and event.melee, reach: 5}
  unwieldy:
    if: map and event.unwieldy
    modifiers: [{disadvantage: attack, if: event.adjacent}]
  shooting:
    if: map and event.ranged and event.attack
    modifiers:
      long-range: {disadvantage: attack, if: event.longRange}
      in-melee: {disadvantage: attack, if: self.threatened}
      creature-in-the-way:
        add: -2
        to: attack
        if: event.screened and not (event.cover or target.half-cover or target.three-quarters-cover)
  bonus-action-spell:
    if: event.spell and event.bonus
    cost: {casting: 10}
  other-spell:
    if: event.spell and not event.bonus and not (event.cantrip and event.action)
    cost: {casting: 1}

synonyms:
  {exhausted: exhaustion, paralysed: paralyzed, blind: blinded, asleep: unconscious, sleeping: unconscious,
   electricity: lightning, sonic: thunder, stabilize: stabilise, offhand-attack: off-hand-attack}

conditions:
  blinded:
    modifiers: [{disadvantage: attack, if: not self.blindsight}, {advantage: attacksAgainst, if: not self.blindsight}]
    cannot: [make opportunity attacks, see]
  charmed:
    cannot: [attack creator]
  deafened:
    description: It changes no roll of a fight, but tests and immunities can name it.
  exhaustion:
    description: Each application is one more level.
    stacks: true
    until: long rest
    restsOff: true
    modifiers:
      - {disadvantage: checks}
      - {multiply: 0.5, to: speed, source: exhaustion, if: self.exhaustion >= 2}
      - {disadvantage: [attack, saves], if: self.exhaustion >= 3}
      - {atMost: 0, to: speed, if: self.exhaustion >= 5}
    powers:
      succumb:
        action: none
        trigger: [start of combat, you are targeted, you use a power, end of a turn]
        requires: self.exhaustion >= 6 or (self.exhaustion >= 4 and not self.worn-out)
        range: personal
        effect: [{apply: worn-out, if: not self.worn-out}, {do: die, if: self.exhaustion >= 6}]
    onEnd: {remove: worn-out}
  worn-out:
    description: What the fourth level of exhaustion brings.
    until: long rest
    modifiers: [{add: -ceil(maxHp / 2), to: maxHp}]
  frightened:
    modifiers: [{disadvantage: [attack, checks]}]
    cannot: [approach creator]
  grappled:
    holds: true
    modifiers: [{atMost: 0, to: speed}]
    cannot: [move]
    powers:
      escape:
        target: creator
        effect: [{use: escape-by-contest, if: target.escapeDc <= 0}, {use: escape-by-check, if: target.escapeDc > 0}]
  incapacitated:
    cannot: [act, react]
  invisible:
    modifiers:
      - {advantage: attack, if: not (target.blindsight or target.truesight)}
      - {disadvantage: attacksAgainst, if: not (target.blindsight or target.truesight)}
    cannot: [provoke, be seen]
  paralyzed:
    includes: [incapacitated]
    cannot: [move]
    modifiers:
      - {fail: [saves.str, saves.dex]}
      - {advantage: attacksAgainst}
      - {critical: attacksAgainst, if: event.adjacent}
  petrified:
    includes: [incapacitated]
    cannot: [move]
    modifiers: [{fail: [saves.str, saves.dex]}, {advantage: attacksAgainst}]
    resist: [all]
    immune: [poison, poisoned, disease]
  poisoned:
    modifiers: [{disadvantage: [attack, checks]}]
  prone:
    description: Standing up takes a creature's move.
    shakeOff: move
    modifiers:
      - {disadvantage: attack}
      - {advantage: attacksAgainst, if: event.adjacent}
      - {disadvantage: attacksAgainst, if: not event.adjacent}
  restrained:
    cannot: [move]
    modifiers:
      - {atMost: 0, to: speed}
      - {disadvantage: [attack, saves.dex]}
      - {advantage: attacksAgainst}
  stunned:
    includes: [incapacitated]
    cannot: [move]
    modifiers: [{fail: [saves.str, saves.dex]}, {advantage: attacksAgainst}]
  unconscious:
    includes: [incapacitated, prone]
    cannot: [move]
    modifiers:
      - {fail: [saves.str, saves.dex]}
      - {advantage: attacksAgainst}
      - {critical: attacksAgainst, if: event.adjacent}
    onEnd: {apply: prone}

  # What the other rules of combat leave on a creature.
  surprised:
    cannot: [act, react, move]
    until: end of its next turn
  dodging:
    until: start of its next turn
    modifiers:
      - disadvantage: attacksAgainst
        if: not self.incapacitated and self.speed > 0 and not self.blinded and not target.invisible
      - {advantage: saves.dex, if: not self.incapacitated and self.speed > 0}
  disengaged:
    cannot: [provoke]
    until: end of turn
  distracted:
    modifiers: [{advantage: attacksAgainst, if: target is not creator}]
  hidden:
    includes: [invisible]
    until: it hits or misses
  hiding:
    description: Unseen behind something. To step out into melee, or to be come upon there, gives it away.
    modifiers:
      - {advantage: attack, if: event.ranged and not (target.blindsight or target.truesight)}
      - {disadvantage: attacksAgainst, if: event.ranged and not (target.blindsight or target.truesight)}
    cannot: [be seen]
    until: it hits or misses
  half-cover:
    modifiers: [{add: +2, to: [ac, saves.dex], source: cover}]
  three-quarters-cover:
    modifiers: [{add: +5, to: [ac, saves.dex], source: cover}]

traits:
  blindsight: {cannot: [be fooled]}
  truesight: {cannot: [be fooled]}
  evasion:
    modifiers:
      evasion: {multiply: 0, to: damageTaken, if: event.dex and event.forHalf and event.saved}
      partial-evasion:
        {multiply: 0.5, to: damageTaken, if: event.dex and event.forHalf and not event.saved and not event.ongoing}
  legendary-resistance:
    powers:
      legendary-resistance: {action: none, usage: 3/day, trigger: you would fail a save, range: personal, effect: cancel}
  magic-resistance:
    modifiers: [{advantage: saves, if: event.magical and not event.weapon}]
  pack-tactics:
    modifiers: [{advantage: attack, if: count(each able ally within 5 ft of target) > 0}]
  regeneration:
    description: The stat regenerationRate says how much.
    powers:
      regenerate:
        action: none
        trigger: start of your turn
        requires: self.hp > 0
        range: personal
        effect: {heal: regenerationRate}

reservedPowers: [hide]
powers:
  advance:
    action: move
    range: personal
    requires: map and nearest > 5
    effect: {move: speed, direction: toward}
  retreat:
    action: move
    range: personal
    requires: map
    effect: {move: speed, direction: away}
  dash: {range: personal, effect: {gain: {move: 1}}}
  disengage: {range: personal, effect: {apply: disengaged}}
  dodge: {range: personal, effect: {apply: dodging}}
  help:
    effect: {apply: distracted, until: [start of your next turn, it is hit or missed], untilIf: target is not creator}
  hide:
    description: One roll, against the passive Perception of one enemy, hides it from all.
    keywords: [sneaking]
    requires: hidingPlaces and not (self.hiding or self.threatened or self.grappled or self.restrained)
    range: ranged 1000 ft
    target: strongest enemy
    check: stealth vs 10 + target.perception
    hit: {apply: hiding, target: self, until: [it hits or misses, it is hit or missed], untilIf: self.active or event.melee}
  grapple:
    requires: target.size <= self.size + 1
    opposed: athletics vs max(athletics, acrobatics)
    hit: {apply: grappled, until: you are incapacitated}
  escape-by-contest:
    opposed: max(athletics, acrobatics) vs athletics
    hit: {remove: grappled, target: self}
  escape-by-check:
    check: max(athletics, acrobatics) vs target.escapeDc
    hit: {remove: grappled, target: self}
  shove:
    requires: target.size <= self.size + 1
    opposed: athletics vs max(athletics, acrobatics)
    hit: {apply: prone}
  shove-away:
    requires: target.size <= self.size + 1
    opposed: athletics vs max(athletics, acrobatics)
    hit: {push: 5 ft}
  stabilise: {target: one dying ally, check: medicine vs 10, hit: stabilise}
  unarmed-strike: {keywords: [unarmed], attack: str, hit: 1 + str bludgeoning}
  off-hand-attack:
    action: bonus
    for: self.main.light and self.offHand.light
    weapon: off-hand
    cost: {grip: 10}
    requires: self.attacks > 0
    attack: ability
    hit: 1W + min(ability, 0)

# The thresholds and multipliers are the figures of the Basic Rules of 2014.
encounterBudget:
  name: adjusted XP
  by: challenge
  each: xp(rating)
  amount: total * multiplier(crowd(enemies) + smallParty(heroes))
  words:
    trivial: 0
    easy: heroes * easy(level)
    medium: heroes * medium(level)
    hard: heroes * hard(level)
    deadly: heroes * deadly(level)
  dayWords:
    less than a full day: 0
    a full day or more: heroes * fullDay(level)
  tables:
    xp:
      {0: 10, 0.125: 25, 0.25: 50, 0.5: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900,
       9: 5000, 10: 5900, 11: 7200, 12: 8400, 13: 10000, 14: 11500, 15: 13000, 16: 15000, 17: 18000, 18: 20000,
       19: 22000, 20: 25000, 21: 33000, 22: 41000, 23: 50000, 24: 62000, 25: 75000, 26: 90000, 27: 105000, 28: 120000,
       29: 135000, 30: 155000}
    crowd: {1: 1, 2: 2, 3: 3, 7: 4, 11: 5, 15: 6}
    smallParty: {1: 1, 3: 0, 6: -1}
    multiplier: {0: 0.5, 1: 1, 2: 1.5, 3: 2, 4: 2.5, 5: 3, 6: 4, 7: 5}
    easy:
      {1: 25, 2: 50, 3: 75, 4: 125, 5: 250, 6: 300, 7: 350, 8: 450, 9: 550, 10: 600, 11: 800, 12: 1000, 13: 1100,
       14: 1250, 15: 1400, 16: 1600, 17: 2000, 18: 2100, 19: 2400, 20: 2800}
    medium:
      {1: 50, 2: 100, 3: 150, 4: 250, 5: 500, 6: 600, 7: 750, 8: 900, 9: 1100, 10: 1200, 11: 1600, 12: 2000, 13: 2200,
       14: 2500, 15: 2800, 16: 3200, 17: 3900, 18: 4200, 19: 4900, 20: 5700}
    hard:
      {1: 75, 2: 150, 3: 225, 4: 375, 5: 750, 6: 900, 7: 1100, 8: 1400, 9: 1600, 10: 1900, 11: 2400, 12: 3000,
       13: 3400, 14: 3800, 15: 4300, 16: 4800, 17: 5900, 18: 6300, 19: 7300, 20: 8500}
    deadly:
      {1: 100, 2: 200, 3: 400, 4: 500, 5: 1100, 6: 1400, 7: 1700, 8: 2100, 9: 2400, 10: 2800, 11: 3600, 12: 4500,
       13: 5100, 14: 5700, 15: 6400, 16: 7200, 17: 8800, 18: 9500, 19: 10900, 20: 12700}
    fullDay:
      {1: 300, 2: 600, 3: 1200, 4: 1700, 5: 3500, 6: 4000, 7: 5000, 8: 6000, 9: 7500, 10: 9000, 11: 10500, 12: 11500,
       13: 13500, 14: 15000, 15: 18000, 16: 20000, 17: 25000, 18: 27000, 19: 30000, 20: 40000}
