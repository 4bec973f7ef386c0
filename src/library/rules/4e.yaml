# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
name: 4e
description: The fourth edition's power block, with the rest of combat after Orcus.

# Rolls
d20: d20
hitOn: equal or more
natural20: hit
natural1: miss
wideCritical: if it hits
confirmCriticals: false
criticalDamage: maximum
naturalSaves: nothing
opposedTies: higher bonus
sameTypeBonuses: best
sameTypePenalties: stack
advantageType: combat advantage
typedStats:
  armour: {type: [armour, armor], to: ac}
  shieldBonus: {type: shield, to: [ac, reflex]}
enhancementBonus: {type: enhancement, to: [attack, damage]}
attackBonus: halfLevel + weapon.proficiency + weapon.enhancement

# Damage
# Weapon damage has no type in this edition, but a stat block that gives it one plays the same.
damageTypes:
  [acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder, bludgeoning, piercing, slashing]
physicalTypes: [bludgeoning, piercing, slashing]
damageBonus: weapon.enhancement
damageBonusNeedsDice: true
leastDamage: 0
resistance: amount
halving: after resistance
combinedTypes: split and round
immunityStopsOngoing: false
ongoingAt: start of turn
ongoingStacks: false
weakerOngoing: waits
ongoingUntil: save ends
saveEnds: savingThrow vs 10
concentration: none
massiveDamage: none
zoneOverlap: worst
zonesEndWithCreator: true
zonesNeedRange: true

# Dying
dying: saves
whoCanBeDying: heroes
dyingDc: 10
dyingRollsAt: end of turn
deathFailures: 3
deathSuccesses: 0
deathNatural1: 1
deathNatural20:
  - {heal: 1, if: self.surges < 1}
  - {spend: {surges: 1}}
  - {heal: surgeValue}
deathTotal20: true
damageWhileDying: false
failuresLast: true
negativeHp: true
healFromZero: true
downCondition: unconscious
onRecover: {apply: prone}

# Stats
units: squares
abilities: [str, con, dex, int, wis, cha]
abilityScores: true
stats:
  halfLevel: level / 2
  tier: min(3, (level + 9) / 10)
  startingHp: 12
  hpPerLevel: 5
  hp: con.score + startingHp + hpPerLevel * (level - 1)
  deadAt: 0 - floor(self.maxHp / 2)
  surgeValue: self.maxHp / 4
  armour: 0
  heavyArmour: 0
  shieldBonus: 0
  # The plus of the weapons, implements and armour that it takes from the shelves.
  enchantment: 0
  # What the shelf's powers attack with.
  keyAbility: max(str, con, dex, int, wis, cha)
  ac: 10 + halfLevel + armour + shieldBonus + (1 - heavyArmour) * max(dex, int)
  initiative: halfLevel + dex
  speed: 6
  opportunityAttacks: 1
  athletics: halfLevel + str
  acrobatics: halfLevel + dex
  bluff: halfLevel + cha
  insight: halfLevel + wis
  medicine: halfLevel + wis
  stealth: halfLevel + dex
  perception: halfLevel + wis
  regenerationRate: 5
defenses:
  fortitude: 10 + halfLevel + max(str, con)
  reflex: 10 + halfLevel + shieldBonus + max(dex, int)
  will: 10 + halfLevel + max(wis, cha)
saves: {savingThrow: 0}
alsoSaves: [deathSave]
sizes:
  tiny: {rank: -2, squares: 1, reach: 1}
  small: {rank: -1, squares: 1, reach: 1}
  medium: {rank: 0, squares: 1, reach: 1}
  large: {rank: 1, squares: 2, reach: 1}
  huge: {rank: 2, squares: 3, reach: 1}
  gargantuan: {rank: 3, squares: 4, reach: 1}
resources:
  surges: hero * max(0, 6 + con) + (1 - hero) * tier
  action-points: max(hero, self.elite, 2 * self.solo)

# Turns
powerLevels: character
pools: {standard: 1, move: 1, minor: 1, immediate: 1}
actions:
  standard: {pay: {standard: 1}}
  move: {pay: [{move: 1}, {standard: 1}]}
  minor: {pay: [{minor: 1}, {move: 1}, {standard: 1}]}
  immediate: {pay: {immediate: 1}, offTurn: true}
  opportunity: {pay: {}, offTurn: true, usage: 1/turn}
defaultAction: standard
opportunityPer: turn
opportunityAction: free
surpriseRound: true
surprised: {apply: surprised}
aware: {apply: surprising}

# The map
diagonals: even
burstOrigin: square
moveAction: move
splitMovement: false
stepAction: move
stepOrMove: false
opportunityOn: leaving a square
opportunityAdjacentOnly: true
flanking: +2
flankingType: combat advantage
modifiers:
  cover: {for: map, add: 1 - 3 * event.cover, to: attacksAgainst, source: cover, if: event.cover}

# Rests
shortRest:
  once:
    - {heal: 1, if: self.hp <= 0 and self.surges < 1}
    - {remove: prone}
    - {apply: toward-milestone, if: self.hero}
    - {gain: {action-points: 1}, if: self.toward-milestone >= 2}
    - {remove: toward-milestone, if: self.toward-milestone >= 2}
  while: self.surges > 0 and self.maxHp - self.hp >= max(1, surgeValue)
  repeat: [{spend: {surges: 1}}, {heal: "max(1, surgeValue)"}, {remove: prone}]
longRest:
  once: [{heal: self.maxHp}, {remove: prone}]

# Weapons and powers
keywords:
  [arcane, divine, martial, charm, conjuration, fear, healing, illusion, poison, polymorph, reliable, sleep, stance,
   teleportation, zone, implement, weapon, reach, thrown, heavy-thrown, two-handed, disease,
   light-blade, heavy-blade, axe, hammer, mace, spear, polearm, staff, flail, pick, bow, crossbow, sling]
# Besides types, these are facts about a creature that imported stat blocks ask about.
creatureTypes:
  [aberration, aquatic, beast, celestial, construct, demon, devil, dragon, elemental, elf, fey, fiend, giant, humanoid,
   monstrosity, ooze, plant, undead, in-water, swimmer, breathes-water, stone, metal, metal-armor]
weaponAttack:
  keywords: [weapon]
  attack: ability vs ac
  hit: (1 + (level >= 21))W + ability
everyPower:
  reliable: {if: event.reliable, keptOnMiss: true}
  stance: {if: event.stance, replaces: stance, until: 5 minutes}
  conjuration: {if: event.conjuration, summonsUntil: you are slain}
  polymorph: {if: event.polymorph, replaces: polymorph}
  reach: {if: event.reach and event.melee, reach: 1}
  heavy-thrown: {if: event.heavy-thrown, ability: str}
  from-afar: {if: map and (event.ranged or event.area and not event.close), provokes: true}
  shooting:
    if: map and event.ranged and event.attack
    modifiers:
      long-range: {add: -2, to: attack, if: event.longRange}
      enemy-in-the-way:
        add: -2
        to: attack
        if: event.screened == 2 and not (event.cover or target.cover or target.superior-cover)

synonyms:
  {grants-combat-advantage: granting-advantage, granting-combat-advantage: granting-advantage, immobilised: immobilized,
   blind: blinded, asleep: unconscious, sleeping: unconscious, grappled: grabbed, electricity: lightning, sonic: thunder,
   stabilize: stabilise, aid-defence: aid-defense, total-defence: total-defense}

conditions:
  granting-advantage:
    description: Attackers have combat advantage against it.
    modifiers: [{add: +2, to: attacksAgainst, type: combat advantage}]
  blinded:
    includes: [granting-advantage]
    cannot: [flank, make opportunity attacks, see]
    modifiers: [{add: -5, to: attack, source: concealment, if: not event.area}]
  dazed:
    includes: [granting-advantage]
    cannot: [react, make opportunity attacks, flank]
    modifiers: [{atMost: 0, to: [move, minor]}]
  deafened:
    description: It changes no roll of a fight, but tests and immunities can name it.
  dominated:
    description: Its one action is a basic attack on an ally of its own.
    includes: [dazed]
    cannot: [take free actions]
    powers:
      obey:
        action: none
        trigger: start of your turn
        requires: self.hp > 0 and not (self.stunned or self.unconscious or self.petrified or self.surprised)
        range: personal
        effect:
          - {use: basic-attack, target: weakest ally, if: not map}
          - {use: basic-attack, target: nearest ally, if: map}
          - {spend: {standard: self.standard}}
  grabbed:
    holds: true
    includes: [immobilized]
    powers:
      escape:
        action: move
        target: creator
        check: max(athletics - target.fortitude, acrobatics - target.reflex) vs 0
        hit: {remove: grabbed, target: self}
  helpless:
    description: A hit from an adjacent creature's standard action is a coup de grace.
    includes: [granting-advantage]
    modifiers: [{critical: attacksAgainst, if: event.adjacent and event.standard}]
    powers:
      coup-de-grace:
        action: none
        trigger: you would take damage
        requires: event.critical and event.adjacent and event.standard and event.damage >= floor(self.maxHp / 2)
        range: personal
        effect: die
  immobilized:
    cannot: [move]
  invisible:
    cannot: [provoke, be seen]
    modifiers:
      - {add: +2, to: attack, type: combat advantage}
      - {add: -5, to: attacksAgainst, source: concealment, if: not event.area}
  marked:
    replaces: true
    modifiers: [{add: -2, to: attack, if: not creator.targeted}]
    powers:
      mark-lapses:
        action: none
        trigger: an enemy drops
        requires: not creator.standing
        range: personal
        effect: {remove: marked}
  petrified:
    includes: [granting-advantage]
    cannot: [act, react, take free actions, make opportunity attacks, move, flank]
    resist: {all: 20}
  prone:
    shakeOff: move
    modifiers:
      - {add: -2, to: attack}
      - {add: +2, to: attacksAgainst, type: combat advantage, if: event.melee}
      - {add: +2, to: defenses, if: event.ranged and not event.adjacent}
  restrained:
    includes: [granting-advantage, immobilized]
    cannot: [be moved]
    modifiers: [{add: -2, to: attack}]
  slowed:
    modifiers: [{atMost: 2, to: speed}]
  stunned:
    includes: [granting-advantage]
    cannot: [act, react, take free actions, make opportunity attacks, move, flank]
  unconscious:
    includes: [helpless, prone]
    cannot: [act, react, take free actions, make opportunity attacks, move, flank]
    modifiers: [{add: -5, to: defenses}]
    onEnd: {apply: prone}
  weakened:
    modifiers: [{multiply: 0.5, to: damage}]

  # What the other rules of combat leave on a creature.
  surprised:
    includes: [granting-advantage]
    cannot: [act, react, take free actions, make opportunity attacks, move, flank]
    powers:
      surprise-ends:
        action: none
        trigger: start of a turn
        requires: round >= 1
        range: personal
        effect: {remove: surprised}
  surprising:
    description: In a surprise round the others have one action, and no action point.
    until: end of its next turn
    modifiers: [{atMost: 0, to: [move, minor]}]
  sprinting:
    until: start of its next turn
    includes: [granting-advantage]
    modifiers: [{add: -5, to: attack}]
  toward-milestone:
    description: One for each short rest since its last milestone.
    stacks: true
    until: end of day
  hidden:
    includes: [invisible]
    until: it hits or misses
  defending:
    until: start of its next turn
    modifiers: [{add: +2, to: defenses}]
  has-momentum:
    description: It changes nothing itself, but some powers ask for it.
    until: it is hit
  cover:
    modifiers: [{add: -2, to: attacksAgainst, source: cover}]
  superior-cover:
    modifiers: [{add: -5, to: attacksAgainst, source: cover}]
  concealed:
    modifiers: [{add: -2, to: attacksAgainst, source: concealment, if: not event.area}]
  totally-concealed:
    modifiers: [{add: -5, to: attacksAgainst, source: concealment, if: not event.area}]

traits:
  minion:
    description: A missed attack never damages it. Give it 1 hit point.
    modifiers: [{multiply: 0, to: damageTaken, if: event.missed}]
  elite:
    modifiers: [{add: +2, to: saves}]
  solo:
    modifiers: [{add: +5, to: saves}]
  insubstantial:
    modifiers: [{multiply: 0.5, to: damageTaken}]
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
    requires: map and nearest > 1
    effect: {move: speed, direction: toward}
  retreat:
    action: move
    range: personal
    requires: map
    effect: {move: speed, direction: away}
  shift:
    action: move
    range: personal
    requires: map and self.threatened
    effect: {shift: 1, direction: away}
  run:
    action: move
    range: personal
    requires: map and nearest > 1
    effect: [{apply: sprinting}, {move: speed + 2, direction: toward}]
  second-wind:
    usage: encounter
    cost: {surges: 1}
    keywords: [healing]
    range: personal
    effect:
      - {heal: surgeValue}
      - {modifier: {add: +2, to: defenses}, until: start of your next turn}
  healing-surge:
    description: For use steps. The target spends a surge, if it is hurt, however far away the step finds it.
    range: melee 100
    target: you or one ally
    requires: target.hp < target.maxHp
    effect:
      - {heal: 1, if: target.hp <= 0 and target.surges < 1}
      - {spend: {surges: 1}}
      - {heal: target.surgeValue}
  action-point:
    action: free
    usage: (1 + self.solo)/encounter
    cost: {action-points: 1}
    requires: not self.surprising
    range: personal
    effect: {gain: {standard: 1}}
  total-defense: {range: personal, effect: {apply: defending}}
  charge:
    charge: {speeds: 1, least: 2, straight: false}
    effect:
      - {modifier: {add: +1, to: attack}, target: self, until: end of event}
      - {use: basic-attack}
      - {spend: {move: self.move, minor: self.minor}, target: self, if: map}
  bull-rush:
    requires: target.size <= self.size + 1
    attack: str vs fortitude
    hit: [{push: 1}, {shift: 1, direction: toward, target: self, if: map}]
  grab:
    requires: target.size <= self.size + 1
    attack: str vs reflex
    hit: {apply: grabbed, until: you are incapacitated}
  feint:
    usage: encounter
    check: bluff vs 10 + target.insight
    hit:
      modifier: {add: +2, to: attacksAgainst, type: combat advantage, if: target is creator}
      until: end of your next turn
  hide:
    description: It needs superior cover or total concealment, which is taken to be at hand.
    action: move
    range: close burst 20
    target: nearest enemy
    requires: not (self.hidden or self.threatened)
    check: stealth vs 10 + target.perception
    hit: {apply: hidden, target: self}
  aid-attack:
    effect:
      modifier: {add: +2, to: attacksAgainst, if: target is not creator}
      until: [end of your next turn, it is hit or missed]
  aid-defense:
    effect:
      modifier: {add: -2, to: attack, if: target is not creator}
      until: [end of your next turn, it hits or misses]
  stabilise: {target: one dying ally, check: medicine vs 15, hit: stabilise}
  grant-save: {target: one ally, check: medicine vs 15, hit: save}
  unarmed-strike: {attack: str vs ac, hit: 1d4 + str}

encounterBudget:
  name: XP
  by: level
  each: xp(rating) * (1 - 0.75 * self.minion + self.elite + 4 * self.solo)
  words:
    easy: 0
    standard: heroes * xp(level)
    hard: heroes * xp(level + 2)
    beyond hard: heroes * xp(level + 5)
  tables:
    xp:
      {1: 100, 2: 125, 3: 150, 4: 175, 5: 200, 6: 250, 7: 300, 8: 350, 9: 400, 10: 500, 11: 600, 12: 700, 13: 800,
       14: 1000, 15: 1200, 16: 1400, 17: 1600, 18: 2000, 19: 2400, 20: 2800, 21: 3200, 22: 4150, 23: 5100, 24: 6050,
       25: 7000, 26: 9000, 27: 11000, 28: 13000, 29: 15000, 30: 19000, 31: 23000, 32: 27000, 33: 31000, 34: 39000,
       35: 47000}
