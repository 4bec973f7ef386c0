# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
name: 3e
description: The third edition, after its glossary and, where that is silent, the System Reference Document 3.5.

# Rolls
d20: d20
hitOn: equal or more
natural20: crit
natural1: miss
wideCritical: if it hits
confirmCriticals: true
criticalDamage: reroll
naturalSaves: automatic
opposedTies: attacker
sameTypeBonuses: best
stackingBonusTypes: [dodge, circumstance]
sameTypePenalties: worst
stackingPenaltyTypes: [dodge, circumstance]
typedStats:
  armour: {type: [armour, armor], to: ac}
  shield: {type: shield, to: ac}
  naturalArmour: {type: [natural, natural-armour, natural-armor], to: ac}
  sizeModifier: {type: size, to: [ac, touch, attack]}
enhancementBonus: {type: enhancement, to: [attack, damage]}
attackBonus: bab + sizeModifier + weapon.enhancement

# Damage
damageTypes:
  [bludgeoning, piercing, slashing, acid, cold, electricity, fire, sonic, force, positive, negative, subdual]
physicalTypes: [bludgeoning, piercing, slashing]
enhancementBeats: [silver, cold-iron, adamantine]
reductionPiercesItsLike: true
ignoresReduction: [spell, supernatural]
subdualType: subdual
damageBonus: weapon.enhancement
rangedDamageUsesAbility: false
leastDamage: 1
resistance: amount
halving: before resistance
ongoingAt: start of turn
ongoingStacks: true
concentration: keepConcentrating vs 10 + event.damage
massiveDamage: {damage: 50, save: fortitude vs 15}

# Dying
dying: clock
whoCanBeDying: everyone
dyingDc: 10
dyingRollsAt: end of round
negativeHp: true
healFromZero: false
downCondition: unconscious
zeroCondition: disabled
staggeredCondition: staggered

# Stats
units: feet
abilities: [str, dex, con, int, wis, cha]
abilityScores: true
tables:
  bySize: {-4: 8, -3: 4, -2: 2, -1: 1, 0: 0, 1: -1, 2: -2, 3: -4, 4: -8}
stats:
  hitDie: 8
  hp: max(level, floor(level * (hitDie + 1) / 2) + level * con)
  deadAt: -10
  bab: level
  iteratives: min(4, max(1, (bab + 4) / 5))
  sizeModifier: bySize(size)
  armour: 0
  shield: 0
  naturalArmour: 0
  armourEnhancement: 0
  shieldEnhancement: 0
  # What an item already adds to the score, which a spell's enhancement does not add again.
  strengthItem: 0
  dexterityItem: 0
  constitutionItem: 0
  maxDex: 100
  # Apart from the penalty, which the flat-footed keep.
  dexBonus: min(max(dex, 0), maxDex)
  ac: 10 + armour + shield + naturalArmour + sizeModifier + dexBonus + min(dex, 0)
  initiative: dex
  speed: 30
  opportunityAttacks: 1
  baseFortitude: level / 3
  baseReflex: level / 3
  baseWill: level / 3
  # For a power that attacks a save.
  fortitudeDc: 10 + saves.fortitude
  reflexDc: 10 + saves.reflex
  willDc: 10 + saves.will
  meleeBonus: bab + str + sizeModifier
  grappleBonus: bab + str + 4 * size
  weaponSize: size
  weaponHands: 1
  # For Power Attack.
  traded: min(bab, 2 + level / 4)
  # Here alone, a tie goes to the defender.
  bullRushLead: 1
  healSkill: wis
  hideSkill: dex - 4 * size
  spotSkill: wis
  concentration: con
  keepConcentrating: concentration
  castsDefensively: 0
  casterLevel: level
  spellAbility: max(int, max(wis, cha))
  # The modifier spell-level adds the rest.
  castingDc: 10 + spellAbility
  closeRange: 25 + 5 * floor(casterLevel / 2)
  mediumRange: 100 + 10 * casterLevel
  longRange: 400 + 40 * casterLevel
  spellPenetration: 0
  spellResistance: 0
  fastHealing: 0
  levelsDrained: 1
  turningLevel: level
  turnResistance: 0
  turnAttempts: max(1, 3 + cha)
  # These hold a number that a later step reads.
  spellLevel: 0
  turningCheck: 0
  turningDamage: 0
  confusionRoll: 0
defenses:
  touch: 10 + sizeModifier + dexBonus + min(dex, 0)
saves: {fortitude: baseFortitude + con, reflex: baseReflex + dex, will: baseWill + wis}
saveSynonyms: {con: fortitude, dex: reflex, wis: will}
shares:
  touch: {from: ac, except: [armour, armor, shield, natural, natural-armour, natural-armor, enhancement]}
  initiative: {from: checks}
  keepConcentrating: {from: checks}
sizes:
  fine: {rank: -4, squares: 1, reach: 5}
  diminutive: {rank: -3, squares: 1, reach: 5}
  tiny: {rank: -2, squares: 1, reach: 5}
  small: {rank: -1, squares: 1, reach: 5}
  medium: {rank: 0, squares: 1, reach: 5}
  large: {rank: 1, squares: 2, reach: 10}
  huge: {rank: 2, squares: 3, reach: 15}
  gargantuan: {rank: 3, squares: 4, reach: 20}
  colossal: {rank: 4, squares: 6, reach: 30}

# Turns
pools: {standard: 1, move: 1}
actions:
  standard: {pay: {standard: 1}}
  move: {pay: [{move: 1}, {standard: 1}]}
  full-round: {pay: {standard: 1, move: 1}}
defaultAction: standard
multipleAttacks: full-round
opportunityPer: round
opportunityAction: free
startOfCombat: {apply: flat-footed}
surpriseRound: true
# A turn in the surprise round is not yet a regular one.
aware:
  - {apply: partial-action, until: end of its next turn}
  - {apply: flat-footed, until: start of its turn, untilIf: round >= 1}

# The map
diagonals: alternating
burstOrigin: corner
moveAction: move
splitMovement: false
stepAction: free
stepOrMove: true
doubleMoveStartsSafe: true
onCharge: {apply: charging}
shakeOffProvokes: true
opportunityOn: leaving a square
coverStopsOpportunity: true
flanking: +2
modifiers:
  cover: {for: map, add: 4 * event.cover, to: ac, type: cover, if: event.cover}
  cover-from-areas: {for: map, add: 2 * event.cover, to: saves.reflex, type: cover, if: event.cover}
  spell-level: {for: self.has.spell, add: event.level, to: castingDc}

# Rests
shortRest:
  once: {heal: self.maxHp - self.hp, if: fastHealing > 0}
  while: not self.standing
  repeat: {heal: 1}
longRest:
  once:
    - {remove: [str-damage, dex-damage, con-damage, int-damage, wis-damage, cha-damage], count: 1}
    - {heal: "max(1, level)"}
    - {heal: self.maxHp - self.hp, if: fastHealing > 0}
  while: not self.standing
  repeat: {heal: 1}

# Weapons and spells
keywords:
  [weapon, light, finesse, reach, thrown, bow, mighty, double, two-handed, off-hand, ghost-touch,
   spell, spell-like, supernatural, extraordinary,
   silver, cold-iron, adamantine, magic, epic, good, evil, lawful, chaotic,
   no-resistance, level1, level2, level3, level4, level5, level6, level7, level8, level9, energy-drain, poison, disease,
   death, fear, mind-affecting, running, sleep, sight, healing, spell-effect, force-missile,
   abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation,
   finessable, loading, slow-loading, crossbow, ki]
creatureTypes: [elf, humanoid, giant, dragon, animal, outsider, elemental, construct, plant, good, evil]
weaponAttack:
  keywords: [weapon]
  attack: ability - 5 * swing
  hit: 1W
  times: iteratives
  modifiers:
    - {add: str, to: damage, source: strength, if: event.melee or event.thrown or event.mighty or (event.bow and str < 0)}
    - {add: "max(str, 0) / 2", to: damage, source: two hands, if: event.melee and weapon.hands == 2 and not event.light}
everyPower:
  spell-like: {if: event.spell-like, keywords: [spell]}
  magic: {if: weapon.enhancement > 0, keywords: [magic]}
  finesse: {if: event.finesse, ability: "max(str, dex)", standsIn: {str: attack}}
  reach: {if: event.reach and event.melee, reach: 5}
  loading: {if: event.slow-loading or (event.loading and not (event.crossbow and self.rapid-reload)), times: 1}
  slow-loading: {if: event.slow-loading and not self.rapid-reload, requires: self.turns != 2 * floor(self.turns / 2)}
  ki-magic: {if: event.ki and level >= 4, keywords: [magic]}
  ki-lawful: {if: event.ki and level >= 10, keywords: [lawful]}
  ki-adamantine: {if: event.ki and level >= 16, keywords: [adamantine]}
  casting: {if: map and event.spell and not event.free, provokes: true}
  shooting:
    if: map and event.ranged and event.attack
    provokes: true
    modifiers:
      range: {add: -2 * event.increments, to: attack, if: event.longRange}
      into-melee: {add: -4, to: attack, if: map and not self.precise-shot and count(each ally within 5 ft of target) > 0}
      creature-in-the-way:
        add: -4
        to: attack
        if: event.screened and not (event.cover or target.cover or target.improved-cover)

synonyms:
  {blind: blinded, deaf: deafened, paralysed: paralyzed, asleep: helpless, sleeping: helpless,
   knocked-down: prone, blown-away: prone,
   nonlethal: subdual, aid-another: aid-attack, aid-defense: aid-defence, total-defense: total-defence,
   energy-drained: negative-level, immobilized: checked, lightning: electricity, thunder: sonic}

conditions:
  # Parts of other conditions.
  dex-denied:
    modifiers: [{atMost: 0, to: dexBonus}, {ignore: dodge, to: [ac, saves.reflex]}]
  partial-action:
    description: A standard action or a move, not both.
    modifiers: [{atMost: 0, to: move}]
  wrestling:
    cannot: [move, make opportunity attacks, ranged, running]
    modifiers: [{add: -4, to: attack}]
    powers:
      exposed-by-grapple:
        action: none
        trigger: you would be attacked
        requires: not event.attacker.wrestling
        range: personal
        effect: {apply: dex-denied, until: end of event}
  fleeing:
    description: On a map it withdraws, and keeps its actions only if it has nowhere to go.
    powers:
      flee:
        for: map
        action: none
        trigger: start of your turn
        requires: map and self.standing
        range: personal
        effect:
          - {use: withdraw, if: not self.prone and not self.partial-action}
          - {move: speed, direction: away, if: not self.prone and self.partial-action}
          - {spend: {standard: self.standard, move: self.move}, if: self.moved > 0}
  ability-loss:
    modifiers: [{atLeast: 0, to: [str, dex, con, int, wis, cha]}]
    powers:
      succumb:
        action: none
        trigger: [you are targeted, start of a turn]
        requires: >-
          self.con.score <= 0 or
          (not self.helpless and min(self.str.score, self.dex.score, self.int.score, self.wis.score, self.cha.score) <= 0)
        range: personal
        effect:
          - {do: die, if: self.con.score <= 0}
          - {apply: helpless, until: start of a turn, untilIf: not self.ability-loss}

  blinded:
    includes: [dex-denied]
    cannot: [make opportunity attacks, see]
    modifiers: [{atLeast: 50, to: missChance}, {add: +2, to: attacksAgainst}, {multiply: 0.5, to: speed}]
  checked:
    cannot: [move, running]
  confused:
    powers:
      note-attacker: {action: none, trigger: you are attacked, range: personal, effect: {apply: provoked}}
      act-confused:
        action: none
        trigger: start of your turn
        requires: self.hp > 0 and not self.dazed
        range: personal
        effect:
          - {modifier: {add: 1d10, to: confusionRoll}, until: end of turn, if: not self.provoked}
          - {use: obey-confusion}
      obey-confusion:
        range: personal
        requires: self.confusionRoll < 10
        effect:
          - {apply: dazed, until: 10 rounds, if: confusionRoll == 1}
          - {use: single-attack, if: self.provoked or confusionRoll >= 7}
          - {apply: dazed, until: end of turn}
  cowering:
    includes: [dex-denied]
    cannot: [act, react, move, make opportunity attacks]
    modifiers: [{add: +2, to: attacksAgainst}]
  dazed:
    cannot: [act, react, move, make opportunity attacks]
  dazzled:
    modifiers: [{add: -1, to: attack}]
  deafened:
    modifiers: [{add: -4, to: initiative}]
    powers:
      miscast:
        action: none
        trigger: you would use a power
        requires: event.spell and not event.spell-like
        range: personal
        effect: {do: cancel, if: 1d100 <= 20}
  disabled:
    includes: [partial-action]
    modifiers: [{multiply: 0.5, to: speed}]
    powers:
      strain:
        action: none
        trigger: you use a power
        requires: event.standard and self.hp <= 0
        range: personal
        effect: {apply: strained, value: round + 1, until: start of a turn, untilIf: round >= self.strained}
  entangled:
    cannot: [running]
    modifiers: [{add: -2, to: attack}, {add: -4, to: dex}, {multiply: 0.5, to: speed}]
    powers:
      cast-entangled:
        action: none
        trigger: you would use a power
        requires: event.spell
        range: personal
        check: concentration vs event.dc + 15 * (event.dc == 0)
        miss: disrupt
  ethereal:
    description: Only force and other ethereal creatures touch it, and it touches only them.
    cannot: [provoke, flank, make opportunity attacks]
    modifiers: [{multiply: 0, to: damageTaken, if: not (event.force or target.ethereal or event.ongoing)}]
    powers:
      out-of-reach:
        action: none
        trigger: you would be targeted
        requires: not (event.force or event.attacker.ethereal)
        range: personal
        effect: cancel
      out-of-touch:
        action: none
        trigger: another creature would be targeted
        requires: event.attacker is self and not event.target.ethereal
        range: personal
        effect: cancel
  exhausted:
    cannot: [running]
    modifiers: [{add: -6, to: [str, dex], source: tiredness}, {multiply: 0.5, to: speed}]
  fascinated:
    cannot: [act, react, move, make opportunity attacks]
    until: it is attacked
  fatigued:
    cannot: [running]
    modifiers: [{add: -2, to: [str, dex], source: tiredness}]
  flat-footed:
    includes: [dex-denied]
    cannot: [make opportunity attacks]
    until: start of its next turn
  frightened:
    includes: [fleeing]
    cannot: [approach creator]
    modifiers:
      - {add: -2, to: [attack, saves], type: morale, source: fear}
      - {add: -2, to: damage, type: morale, source: fear, if: not event.spell and event.attack}
  grappled:
    includes: [wrestling]
    onEnd: [{remove: pinned}, {remove: grappling, target: self}]
    powers:
      escape:
        target: creator
        opposed: grappleBonus vs grappleBonus
        hit: [{remove: grappled, target: self, if: not self.pinned}, {remove: pinned, target: self}]
  grappling:
    includes: [wrestling]
  held:
    includes: [helpless]
  helpless:
    includes: [dex-denied]
    cannot: [act, react, move, flank, make opportunity attacks]
    modifiers: [{set: 0, to: dex}, {add: +4, to: attacksAgainst, if: event.melee}]
  incorporeal:
    reduction: 1000000/+1
    modifiers: [{atLeast: 50, to: concealment, if: not (event.force or event.ghost-touch)}]
  invisible:
    includes: [total-concealment]
    cannot: [provoke, be seen]
    modifiers: [{add: +2, to: attack}]
    powers:
      strike-unseen:
        action: none
        trigger: you would attack
        requires: not target.uncanny-dodge
        effect: {apply: dex-denied, until: end of event}
  nauseated:
    includes: [partial-action]
    cannot: [standard, full-round, make opportunity attacks]
  negative-level:
    stacks: true
    until: end of day
    includes: [level-loss]
    modifiers: [{add: -1, to: [attack, saves, checks, casterLevel]}, {add: -5, to: hp}]
  level-loss:
    powers:
      drained-away:
        action: none
        trigger: [you are targeted, start of a turn]
        requires: self.negative-level >= self.level
        range: personal
        effect: die
  panicked:
    includes: [fleeing]
    cannot: [act, react, make opportunity attacks, approach creator]
    modifiers: [{add: -2, to: [saves, checks], type: morale, source: fear}]
  paralyzed:
    includes: [helpless]
    modifiers: [{set: 0, to: str}]
  petrified:
    includes: [helpless]
  pinned:
    includes: [dex-denied]
    cannot: [attack, spell]
    modifiers: [{add: +4, to: attacksAgainst, if: target is not creator}]
  prone:
    shakeOff: move
    modifiers:
      - {add: -4, to: attack, if: event.melee}
      - {add: +4, to: attacksAgainst, if: event.melee}
      - {add: -4, to: attacksAgainst, if: event.ranged}
  shaken:
    modifiers: [{add: -2, to: [attack, saves, checks], type: morale, source: fear}]
  sickened:
    modifiers: [{add: -2, to: [attack, saves, checks]}, {add: -2, to: damage, if: not event.spell and event.attack}]
  staggered:
    includes: [partial-action]
  stunned:
    includes: [dex-denied]
    cannot: [act, react, move, make opportunity attacks]
    modifiers: [{add: -2, to: ac}]
  turned:
    includes: [fleeing]
    cannot: [act, react, make opportunity attacks, approach creator]
  unconscious:
    includes: [helpless]

  # Each application is one point.
  str-damage: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: str}]}
  dex-damage: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: dex}]}
  con-damage: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: con}]}
  int-damage: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: int}]}
  wis-damage: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: wis}]}
  cha-damage: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: cha}]}
  str-drain: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: str}]}
  dex-drain: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: dex}]}
  con-drain: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: con}]}
  int-drain: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: int}]}
  wis-drain: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: wis}]}
  cha-drain: {stacks: true, until: cured, includes: [ability-loss], modifiers: [{add: -1, to: cha}]}

  # What the other rules of combat leave on a creature.
  concealed:
    modifiers: [{atLeast: 20, to: concealment}]
  total-concealment:
    modifiers: [{atLeast: 50, to: concealment}]
  cover:
    cannot: [provoke]
    modifiers: [{add: +4, to: ac, type: cover}, {add: +2, to: saves.reflex, type: cover}]
  improved-cover:
    cannot: [provoke]
    modifiers: [{add: +8, to: ac, type: cover}, {add: +4, to: saves.reflex, type: cover}]
  hidden:
    description: Unseen until it attacks or casts, or is hurt.
    includes: [invisible]
  charging:
    until: start of its next turn
    modifiers: [{add: -2, to: ac}]
  fighting-defensively:
    until: start of its next turn
    modifiers: [{add: -4, to: attack}, {add: +2, to: ac, type: dodge}]
  defending:
    until: start of its next turn
    cannot: [make opportunity attacks]
    modifiers: [{add: +4, to: ac, type: dodge}]
  distracted:
    stacks: true
    until: [start of your next turn, it is attacked]
    modifiers: [{add: +2, to: attacksAgainst, if: target is not creator}]
  hindered:
    stacks: true
    until: [start of your next turn, it attacks]
    modifiers: [{add: -2, to: attack, if: target is not creator}]
  disarmed:
    description: Picking the weapon up takes a move.
    cannot: [weapon]
    shakeOff: move
  lunging:
    description: It has made the touch attack of a grapple, and has not been hurt since.
    until: [end of event, it takes damage]
  at-mercy:
    description: A coup de grace is falling on it.
    until: end of event
    modifiers: [{succeed: attacksAgainst}, {critical: attacksAgainst}]
    powers:
      death-blow:
        action: none
        trigger: you take damage
        requires: event.critical
        range: personal
        save: fortitude vs 10 + event.damage
        fail: die
  strained:
    description: It acted while disabled, and pays for it once the round is over.
    onEnd: {lose: 1}
  provoked:
    description: A confused creature that was attacked strikes back.
    until: end of its next turn
  turning-spent:
    description: One for each Hit Die that this turning has used up.
    stacks: true
    until: end of turn

traits:
  evasion:
    modifiers:
      evasion: {multiply: 0, to: damageTaken, if: event.saved and event.half and event.reflex and not self.helpless}
  improved-evasion:
    modifiers:
      - {multiply: 0, to: damageTaken, if: event.saved and event.half and event.reflex and not self.helpless}
      - {multiply: 0.5, to: damageTaken, if: event.reflex and event.forHalf and not event.saved and not self.helpless}
  uncanny-dodge:
    immune: [flat-footed]
  combat-reflexes:
    modifiers: [{add: "max(dex, 0)", to: opportunityAttacks}]
  precise-shot:
    description: It shoots into a melee at no penalty.
  two-weapon-fighting:
    description: It lessens the penalties of two-weapon-attack.
  improved-two-weapon-fighting:
    description: A second attack with the off hand in two-weapon-attack, at -5.
  greater-two-weapon-fighting:
    description: With improved-two-weapon-fighting, a third attack with the off hand, at -10.
  rapid-reload:
    description: A light or hand crossbow makes full attacks, and a heavy one shoots every round.
  hide-in-plain-sight:
    description: It needs no cover or concealment to hide.
  rebukes-undead:
    description: Its turn-undead makes them cower instead.
  undead:
    description: Destroyed at 0 hit points.
    modifiers: [{atLeast: 0, to: deadAt}, {succeed: saves.fortitude}]
    immune:
      [critical hits, subdual, poison, disease, death, fear, mind-affecting, negative-level, paralyzed, stunned, fatigued,
       exhausted, str-damage, dex-damage, con-damage, str-drain, dex-drain, con-drain, int-drain, wis-drain, cha-drain]

reservedPowers: [turn-undead, dispel, hide]
powers:
  # Movement. One that has moved and still has its move action took a 5-foot step.
  advance:
    action: move
    range: personal
    requires: map and nearest > 5 and (self.moved == 0 or self.move == 0)
    effect: {move: speed, direction: toward}
  retreat:
    action: move
    range: personal
    requires: map and (self.moved == 0 or self.move == 0)
    effect: {move: speed, direction: away}
  double-move:
    action: full-round
    range: personal
    requires: map and nearest > 5 and self.moved == 0
    effect: {move: 2 * speed, direction: toward}
  withdraw:
    description: A double move away, whose first square does not provoke.
    action: full-round
    range: personal
    requires: map and self.moved == 0
    effect: [{shift: 5, direction: away}, {move: 2 * speed - self.moved, direction: away}]
  run:
    action: full-round
    keywords: [running]
    range: personal
    requires: map and nearest > 5 and self.moved == 0
    effect: [{apply: dex-denied, until: start of your next turn}, {move: 4 * speed, direction: toward}]

  # Attacks
  single-attack: {effect: {use: basic-attack}}
  unarmed-strike: {provokes: true, attack: str, hit: 1d3 + str subdual}
  charge:
    action: full-round
    keywords: [running]
    charge: {speeds: 2, least: 10 ft, straight: true}
    effect:
      - {apply: charging, target: self, if: not self.charging}
      - {modifier: {add: +2, to: attack}, until: end of event, target: self}
      - {use: basic-attack}
  partial-charge:
    keywords: [running]
    requires: self.partial-action
    charge: {speeds: 1, least: 10 ft, straight: true}
    effect: {use: charge}
  two-weapon-attack:
    action: full-round
    weapon: off-hand
    effect:
      - {modifier: {add: -6, to: attack, source: two weapons}, until: end of event, target: self}
      - {modifier: {add: +2, to: attack, source: light off hand}, until: end of event, target: self, if: event.light or event.double}
      - {modifier: {add: +2, to: attack, source: two-weapon-fighting}, until: end of event, target: self, if: self.two-weapon-fighting}
      - {use: main-hand-attack}
      - {use: off-hand-attack}
  main-hand-attack:
    action: full-round
    weapon: main
    attack: ability - 5 * swing
    hit: 1W + str
    times: iteratives
  off-hand-attack:
    weapon: off-hand
    attack: ability - 5 * swing
    times: 1 + self.improved-two-weapon-fighting + self.greater-two-weapon-fighting
    modifiers: [{add: -4, to: attack, if: not self.two-weapon-fighting}]
    hit: 1W + min(str, floor(str / 2))
  coup-de-grace:
    action: full-round
    requires: target.helpless and not target.immuneToCrits
    provokes: true
    effect: [{apply: at-mercy}, {use: basic-attack}]

  # Manoeuvres
  fight-defensively:
    action: free
    range: personal
    # It goes with an attack, which the built-in player might not go on to make if it has spells.
    requires: self.attacks == 0 and self.standard > 0 and not (self.builtInPlayer and self.has.spell)
    effect: {apply: fighting-defensively}
  total-defence: {range: personal, effect: {apply: defending}}
  aid-attack: {check: meleeBonus vs 10, hit: {apply: distracted, if: event.natural > 1}}
  aid-defence: {check: meleeBonus vs 10, hit: {apply: hindered, if: event.natural > 1}}
  delay: {action: free, usage: 1/round, range: personal, effect: delay}
  bull-rush:
    requires: target.size <= self.size + 1
    provokes: true
    opposed: str + 4 * size vs str + 4 * size + bullRushLead
    hit:
      - {push: "min(5 + event.margin + bullRushLead, max(5, speed))"}
      - {shift: "min(5 + event.margin + bullRushLead, speed)", direction: toward, target: self, if: map}
  disarm:
    requires: not target.disarmed
    provokes: target
    opposed: meleeBonus + 4 * weaponSize vs meleeBonus + 4 * weaponSize + 4 * (weaponHands - 1)
    hit: {apply: disarmed}
    miss: {use: keep-weapon}
  keep-weapon:
    description: The defender's answer to a failed disarm.
    opposed: meleeBonus + 4 * weaponSize + 4 * (weaponHands - 1) vs meleeBonus + 4 * weaponSize
    hit: {apply: disarmed, target: self, if: event.margin == 0}
    miss: {apply: disarmed, target: self}
  grapple:
    requires: target.size <= self.size + 1 and not self.wrestling
    attack: str vs touch
    hit: [{use: take-hold, if: not map}, {apply: lunging, target: self, if: map}]
    effect: {use: lunge, if: map}
  lunge:
    description: The part of a grapple that provokes, hit or miss. Damage spoils the hold.
    provokes: target
    effect: {use: take-hold, if: self.lunging}
  take-hold:
    opposed: grappleBonus vs grappleBonus
    hit:
      - {apply: grappled, until: [you are incapacitated, it drops]}
      - {apply: grappling, target: self}
  grapple-damage:
    requires: self.wrestling and target.wrestling and not self.pinned
    opposed: grappleBonus vs grappleBonus
    hit: 1d3 + str subdual
  pin:
    requires: target.grappled by you
    opposed: grappleBonus vs grappleBonus
    hit: {apply: pinned, until: 1 round}
  hide:
    action: move
    range: ranged 1000 ft
    target: nearest enemy
    requires: >-
      not self.invisible and
      (self.concealed or self.total-concealment or self.cover or self.improved-cover or self.hide-in-plain-sight)
    opposed: hideSkill - 20 * (self.attacks > 0) vs spotSkill
    hit:
      apply: hidden
      target: self
      until: [it attacks, it uses a power, it takes damage]
      untilIf: event.attack or event.spell or event.damage > 0
  first-aid: {target: one dying ally, provokes: true, check: healSkill vs 15, hit: stabilise}

  # Magic
  resist-spell:
    for: spellResistance > 0
    action: none
    trigger: you would be targeted
    requires: (event.spell or event.spell-effect) and not event.no-resistance and not event.attacker.ally
    range: personal
    effect: {do: cancel, if: 1d20 + event.attacker.casterLevel + event.attacker.spellPenetration < spellResistance}
  begin-casting:
    description: It notes the spell's level for keep-casting.
    for: self.has.spell or self.has.spell-like
    action: none
    trigger: you would use a power
    requires: event.spell
    range: personal
    effect:
      modifier:
        add: >-
          event.level1 + 2 * event.level2 + 3 * event.level3 + 4 * event.level4 + 5 * event.level5 +
          6 * event.level6 + 7 * event.level7 + 8 * event.level8 + 9 * event.level9
        to: spellLevel
      until: end of event
  cast-defensively:
    for: (castsDefensively or self.builtInPlayer) and (self.has.spell or self.has.spell-like)
    action: none
    trigger: you would use a power
    requires: self.threatened and event.spell and not event.free
    range: personal
    check: concentration vs 15 + spellLevel
    miss: disrupt
    effect: {apply: {name: casting-defensively, cannot: [provoke]}, until: end of event}
  keep-casting:
    for: self.has.spell or self.has.spell-like
    action: none
    trigger: you take damage
    requires: self.using.spell
    range: personal
    check: concentration vs 10 + event.damage + spellLevel
    miss: disrupt
  dispel:
    effect: {remove: spell, each: "self is creator or 1d20 + min(casterLevel, 10) >= 11 + creator.casterLevel"}
  drain-energy:
    for: self.has.energy-drain
    action: none
    trigger: you hit
    requires: event.energy-drain and not target.undead
    effect:
      - {apply: negative-level, value: levelsDrained * (1 + event.critical)}
      - {tempHp: self.tempHp + 5 * levelsDrained * (1 + event.critical), target: self, if: target.negative-level}
  fast-healing:
    for: fastHealing > 0
    action: none
    trigger: start of your turn
    range: personal
    effect: {heal: fastHealing}
  turn-undead:
    usage: turnAttempts/day
    range: personal
    effect:
      - modifier: [{add: 1d20 + cha, to: turningCheck}, {add: 2d6 + turningLevel + cha, to: turningDamage}]
        until: end of turn
      - {use: turn-one, times: count(each enemy)}
  turn-one:
    range: ranged 60 ft
    target: nearest enemy
    requires: >-
      target.undead and not target.turned and not target.cowering and
      target.level + target.turnResistance <= turningLevel + max(-4, min(4, floor((turningCheck - 10) / 3))) and
      target.level + target.turnResistance <= turningDamage - self.turning-spent
    effect:
      - {apply: turning-spent, value: target.level + target.turnResistance, target: self}
      - {apply: cowering, until: 10 rounds, if: self.rebukes-undead}
      - {apply: turned, until: 10 rounds, if: not self.rebukes-undead}
      - {do: die, if: not self.rebukes-undead and turningLevel >= 2 * (target.level + target.turnResistance)}

# Twice the creatures are two levels more. A party of other than four is reckoned in the same way.
encounterBudget:
  name: Encounter Level
  by: challenge
  each: weight(rating)
  amount: levelOfWeight(total)
  words:
    easy: -10
    challenging: partyLevel + partySize(heroes)
    very difficult: partyLevel + partySize(heroes) + 1
    overpowering: partyLevel + partySize(heroes) + 5
  tables:
    weight:
      {0: rating, 1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 7: 12, 8: 16, 9: 24, 10: 32, 11: 48, 12: 64, 13: 96, 14: 128,
       15: 192, 16: 256, 17: 384, 18: 512, 19: 768, 20: 1024, 21: 1536, 22: 2048, 23: 3072, 24: 4096, 25: 6144,
       26: 8192, 27: 12288, 28: 16384, 29: 24576, 30: 32768}
    levelOfWeight:
      {0: total, 1: 1, 1.5: 2, 2.5: 3, 3.5: 4, 5: 5, 7: 6, 10: 7, 14: 8, 20: 9, 28: 10, 40: 11, 56: 12, 80: 13,
       112: 14, 160: 15, 224: 16, 320: 17, 448: 18, 640: 19, 896: 20, 1280: 21, 1792: 22, 2560: 23, 3584: 24,
       5120: 25, 7168: 26, 10240: 27, 14336: 28, 20480: 29, 28672: 30}
    partySize: {1: -4, 2: -2, 3: -1, 4: 0, 6: 1, 8: 2}
