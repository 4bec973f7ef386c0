# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
name: lite
description: A light game of four abilities and three attack bonuses, descended from Microlite20.

# Rolls
d20: d20
hitOn: more
natural20: crit
natural1: miss
wideCritical: if it hits
confirmCriticals: false
criticalDamage: maximum
naturalSaves: automatic
naturalChecks: automatic
opposedTies: defender
sameTypeBonuses: stack
sameTypePenalties: stack

# Damage
damageTypes: [acid, bludgeoning, cold, electricity, fire, force, holy, piercing, poison, slashing, sonic, unholy]
physicalTypes: [bludgeoning, piercing, slashing]
damageBonus: damageBonus + weapon.enhancement
meleeDamageUsesAbility: false
rangedDamageUsesAbility: false
leastDamage: 0
resistance: amount
halving: before resistance
ongoingAt: start of turn
ongoingStacks: true
massiveDamage: none

# Dying: unconscious at exactly 0, dead below.
dying: none
whoCanBeDying: everyone
negativeHp: true
healFromZero: true
downCondition: unconscious

# Stats
units: feet
abilities: [str, dex, int, wis]
abilityScores: true
stats:
  levelHp: 0
  hp: str.score + levelHp
  deadAt: -1
  armour: 0
  shieldBonus: 0
  # The enchantment of armour from the shelves.
  armourPlus: 0
  ac: 10 + dex + armour + shieldBonus
  initiative: dex
  speed: 30
  # Each of these four is the starting bonus and the level bonuses together.
  meleeBonus: 0
  missileBonus: 0
  magicBonus: 0
  damageBonus: 0
  # 1 for a priest, whose magic comes from Wisdom.
  priest: 0
  melee: str + meleeBonus
  missile: dex + missileBonus
  magic: (1 - priest) * int + priest * wis + magicBonus
  magicDc: 10 + magic
  fortitudeDc: 10 + saves.fortitude
  reflexDc: 10 + saves.reflex
  willDc: 10 + saves.will
  opportunityAttacks: 1
saves:
  {magic: magic, fortitude: str + level, reflex: dex + level, will: wis + level, str: str, dex: dex, int: int, wis: wis}
saveSynonyms: {con: fortitude}
sizes:
  small: {rank: -1, squares: 1, reach: 5}
  medium: {rank: 0, squares: 1, reach: 5}
  large: {rank: 1, squares: 2, reach: 5}
  huge: {rank: 2, squares: 3, reach: 5}

# Turns
pools: {action: 1, move: 1}
actions:
  action: {pay: {action: 1}}
  move: {pay: {move: 1}}
defaultAction: action
surpriseRound: true

# The map
diagonals: even
burstOrigin: corner
moveAction: move
hurryAction: action
splitMovement: false
stepAction: none
opportunityOn: never
flanking: none

# Rests
shortRest:
  once: {heal: 1, if: self.hp <= 0}
longRest:
  once: {heal: "max(1, level)"}

# Weapons and spells
keywords: [weapon, spell, magical, silver]
# What the shelf's spells are paid from.
resources: {spells: 2 + level}
weaponAttack:
  keywords: [weapon]
  attack: melee * event.melee + missile * event.ranged + weapon.proficiency + weapon.enhancement
  hit: 1W
# A written attack moves with the bonus that it stands for.
everyPower:
  melee: {if: event.melee, ability: melee}
  missile: {if: event.ranged, ability: missile}
  magic: {if: event.spell, ability: magic}

synonyms:
  {blind: blinded, paralysed: paralyzed, immobilised: immobilized, asleep: unconscious, sleeping: unconscious,
   held: paralyzed, shaken: frightened, poisoned: sickened, helpless: paralyzed, lightning: electricity, thunder: sonic}

# The text has none. These follow the third edition, from which Microlite20 comes.
conditions:
  blinded:
    cannot: [see]
    modifiers: [{atLeast: 50, to: missChance}, {add: -2, to: ac}, {multiply: 0.5, to: speed}]
  concealed:
    modifiers: [{atLeast: 20, to: concealment}]
  dazed:
    cannot: [act, react, move]
  entangled:
    modifiers: [{add: -2, to: attack}, {add: -4, to: dex}, {multiply: 0.5, to: speed}]
  frightened:
    cannot: [approach creator]
    modifiers: [{add: -2, to: [attack, saves, checks]}]
  immobilized:
    cannot: [move]
  invisible:
    cannot: [be seen]
    modifiers: [{atLeast: 50, to: concealment}, {add: +2, to: attack}]
  paralyzed:
    cannot: [act, react, move]
  petrified:
    cannot: [act, react, move]
  prone:
    shakeOff: move
    modifiers:
      - {add: -4, to: attack, if: event.melee}
      - {add: +4, to: attacksAgainst, if: event.melee}
      - {add: -4, to: attacksAgainst, if: event.ranged}
  restrained:
    includes: [entangled, immobilized]
  sickened:
    modifiers: [{add: -2, to: [attack, saves, checks]}, {add: -2, to: damage, if: event.attack and not event.spell}]
  slowed:
    modifiers: [{add: -1, to: [attack, ac, saves.reflex]}, {multiply: 0.5, to: speed}]
  stunned:
    cannot: [act, react, move]
  unconscious:
    cannot: [act, react, move]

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
