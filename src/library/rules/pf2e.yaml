# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.
name: pf2e
description: Three actions and four degrees of success, after the Pathfinder Player Core.

# Rolls
d20: d20
hitOn: equal or more
degrees: 10
natural20: one degree better
natural1: one degree worse
wideCritical: if it hits
confirmCriticals: false
criticalDamage: double-total
criticalOngoing: true
naturalSaves: one degree
naturalChecks: one degree
opposedTies: defender
sameTypeBonuses: best
sameTypePenalties: worst
typedStats:
  armour: {type: item, to: ac}
enhancementBonus: {type: item, to: attack}
attackBonus: proficiency + weapon.proficiency + weapon.enhancement
dcBonus: dcs
multipleAttackPenalty: {normal: [0, -5, -10], agile: [0, -4, -8]}

# Damage
damageTypes:
  [acid, bleed, bludgeoning, cold, electricity, fire, force, mental, piercing, poison, slashing, sonic, spirit, vitality,
   void]
physicalTypes: [bludgeoning, piercing, slashing]
rangedDamageUsesAbility: false
leastDamage: 1
resistance: amount
halving: before resistance
leastHalfDamage: 1
resistAll: against one type
vulnerabilitiesStack: true
ongoingAt: end of turn
ongoingStacks: false
ongoingUntil: save ends
saveEnds: flat vs 15
massiveDamage: {damage: 2 * self.maxHp}

# Dying
dying: recovery
whoCanBeDying: heroes
dyingDc: 10
dyingRollsAt: start of turn
deathFailures: 4
damageWhileDying: true
failuresLast: false
negativeHp: false
healFromZero: true
downCondition: unconscious
onRecover: {apply: wounded}

# Stats
units: feet
abilities: [str, dex, con, int, wis, cha]
abilityScores: false
stats:
  # Trained 2, expert 4, master 6, legendary 8.
  training: 2
  proficiency: level + training
  ancestryHp: 8
  classHp: 8
  hp: max(1, ancestryHp + level * (classHp + con))
  armour: 0
  dexCap: 10
  ac: 10 + min(dex, dexCap) + proficiency + armour
  perception: wis + proficiency
  initiative: perception
  speed: 25
  athletics: str + proficiency
  acrobatics: dex + proficiency
  deception: cha + proficiency
  intimidation: cha + proficiency
  medicine: wis + proficiency
  stealth: dex + proficiency
  spellAbility: max(int, wis, cha)
  spellDc: 10 + spellAbility + proficiency
  spellAttack: spellDc - 10
  # The rank of its cantrips and focus spells.
  cantripRank: max(1, (level + 1) / 2)
  # The runes of the weapons and armour that it takes from the shelves.
  potencyRune: 0
  strikingRune: 0
  armourRune: 0
  fortitudeDc: 10 + saves.fortitude
  reflexDc: 10 + saves.reflex
  willDc: 10 + saves.will
  perceptionDc: 10 + perception
  athleticsDc: 10 + athletics
  # What conditions add to the DC of each save that it forces.
  dcs: 0
  opportunityAttacks: 0
  shieldBonus: 2
  hardness: 5
  healingRate: 5
saves: {fortitude: con + proficiency, reflex: dex + proficiency, will: wis + proficiency}
saveSynonyms: {con: fortitude, dex: reflex, wis: will}
sizes:
  tiny: {rank: -2, squares: 1, reach: 5}
  small: {rank: -1, squares: 1, reach: 5}
  medium: {rank: 0, squares: 1, reach: 5}
  large: {rank: 1, squares: 2, reach: 10}
  huge: {rank: 2, squares: 3, reach: 15}
  gargantuan: {rank: 3, squares: 4, reach: 20}

# Turns
pools: {action: 3, reaction: 1}
actions:
  action: {pay: {action: 1}}
  reaction: {pay: {reaction: 1}}
defaultAction: action
opportunityPer: turn
opportunityAction: reaction
surpriseRound: false
surprised: {apply: surprised}

# The map
diagonals: alternating
burstOrigin: corner
moveAction: action
splitMovement: false
stepAction: action
stepOrMove: false
opportunityOn: leaving a square
shakeOffProvokes: after
flanking: off-guard
modifiers:
  cover: {for: map, add: 2 * event.cover, to: ac, type: circumstance, if: event.cover}
  cover-from-areas: {for: map, add: 2 * event.cover, to: saves.reflex, type: circumstance, if: event.cover and event.area}

# Rests
shortRest:
  once: [{heal: 1, if: self.hp <= 0}, {remove: [prone, wounded]}, {use: treat-wounds}]
longRest:
  once:
    - {heal: "max(1, con) * max(1, level)"}
    - {remove: [prone, wounded]}
    - {use: treat-wounds}

# Weapons and spells
keywords:
  [weapon, unarmed, agile, finesse, reach, thrown, propulsive, flourish, press, manipulate, concentrate, spell, cantrip,
   stance, maneuver, move, emotion, fear, mental, poison, disease, death, magical, silver, cold-iron, adamantine, holy, unholy]
weaponAttack:
  keywords: [weapon]
  attack: ability
  hit: 1W + str * (event.melee or event.thrown) + min(str, floor(str / 2) * (str > 0)) * event.propulsive
resources:
  flourishes: 1/turn
  # The damage that its shield takes before it is broken. This is a steel shield's.
  shield: 10
everyPower:
  finesse: {if: event.finesse, ability: "max(str, dex)", standsIn: {str: attack}}
  reach: {if: event.reach and event.melee, reach: 5}
  flourish: {if: event.flourish, cost: {flourishes: 1}}
  press: {if: event.press, requires: self.attacks > 0}
  stance: {if: event.stance, replaces: stance}
  cantrip: {if: event.cantrip, keywords: [spell]}
  magical: {if: event.spell or weapon.enhancement > 0, keywords: [magical]}
  # Nearly all spells are manipulate actions. One that lists concentrate has had its traits written out.
  spell: {if: event.spell and not event.concentrate, keywords: [manipulate]}
  manipulate: {if: map and (event.manipulate or event.move), provokes: true}
  shooting:
    if: map and event.ranged and event.attack
    provokes: true
    modifiers:
      range: {add: -2 * event.increments, to: attack, if: event.longRange}
      # Lesser cover, which any other circumstance bonus to AC would match.
      creature-in-the-way:
        add: -1
        to: attack
        if: >-
          event.screened and
          not (event.cover or target.lesser-cover or target.cover or target.greater-cover or target.shield-raised)

synonyms:
  {flat-footed: off-guard, immobilised: immobilized, paralysed: paralyzed, raise-shield: raise-a-shield, stride: advance,
   blind: blinded, asleep: unconscious, sleeping: unconscious, grappled: grabbed, lightning: electricity, thunder: sonic}

conditions:
  blinded:
    cannot: [see]
    includes: [off-guard]
    modifiers: [{atLeast: 50, to: missChance}]
  clumsy:
    modifiers:
      - {add: -value, to: [ac, saves.reflex, acrobatics], type: status}
      - add: -value
        to: attack
        type: status
        if: not event.spell and (event.ranged or event.finesse and dex > str)
  concealed:
    modifiers: [{atLeast: 20, to: concealment}]
  confused:
    description: It spends its actions on Strikes at anyone, and damage may bring it round.
    includes: [off-guard]
    cannot: [react, flank]
    powers:
      act-confused:
        action: none
        trigger: start of your turn
        requires: self.standing and not (self.stunned or self.paralyzed or self.petrified or self.unconscious)
        range: personal
        effect: [{use: lash-out, times: self.action}, {spend: {action: self.action}}]
      lash-out:
        action: none
        range: personal
        effect:
          - {apply: mistaking-friend, if: 1d(count(each ally) + count(each enemy)) <= count(each ally)}
          - {use: basic-attack, target: random ally, if: self.mistaking-friend and not map}
          - {use: basic-attack, target: nearest ally, if: self.mistaking-friend and map}
          - {use: basic-attack, target: random enemy, if: not self.mistaking-friend}
          - {remove: mistaking-friend}
      come-to-senses:
        action: none
        trigger: you take damage
        requires: (event.attack or event.spell) and not event.ongoing
        range: personal
        effect: {remove: confused, if: d20 >= 11}
  dazzled:
    modifiers: [{atLeast: 20, to: missChance}]
  deafened:
    modifiers: [{add: -2, to: initiative, type: status}]
  doomed:
    until: long rest
    restsOff: true
    modifiers: [{add: -value, to: dyingLimit}]
    powers:
      meet-doom:
        action: none
        trigger: [you are targeted, start of a turn]
        requires: self.doomed >= 4
        range: personal
        effect: die
  drained:
    until: long rest
    restsOff: true
    modifiers:
      - {add: -value, to: saves.fortitude, type: status}
      - {add: "-value * max(1, self.level)", to: hp}
  encumbered:
    includes: [clumsy]
    modifiers: [{add: -10, to: speed}]
  enfeebled:
    modifiers:
      - {add: -value, to: athleticsDc, type: status}
      - add: -value
        to: attack
        type: status
        if: event.melee and not event.spell and not (event.finesse and dex > str)
      - {add: -value, to: damage, type: status, if: event.attack and not event.spell and (event.melee or event.thrown)}
  fascinated:
    cannot: [concentrate]
    until: it is targeted
    modifiers: [{add: -2, to: [perception, checks], type: status}]
  fatigued:
    until: long rest
    modifiers: [{add: -1, to: [ac, saves], type: status}]
  fleeing:
    description: It spends its actions on getting away.
    cannot: [act, approach creator]
    powers:
      flee:
        for: map
        action: none
        trigger: start of your turn
        requires: map and self.standing and not self.prone and not self.stunned
        range: personal
        effect: {use: retreat, times: self.action}
  frightened:
    countsDown: true
    modifiers: [{add: -value, to: [attack, checks, saves, ac, perception, athleticsDc, dcs], type: status}]
  grabbed:
    holds: true
    includes: [off-guard, immobilized]
    powers:
      fumble-while-grabbed:
        action: none
        trigger: you would use a power
        requires: event.manipulate
        range: personal
        effect: {do: disrupt, if: d20 < 5}
      escape:
        target: creator
        attack: max(athletics, acrobatics) vs athleticsDc
        hit: {remove: [grabbed, restrained], target: self}
  hidden:
    cannot: [be seen]
    modifiers:
      - {atLeast: 50, to: concealment}
      # Its targets are off-guard to it alone.
      - {add: +2, to: attack, source: unseen, if: event.ac and not target.off-guard}
  immobilized:
    cannot: [move, stand up]
  invisible:
    includes: [hidden]
  off-guard:
    modifiers: [{add: -2, to: ac, type: circumstance}]
  paralyzed:
    includes: [off-guard]
    cannot: [act, react, move]
  petrified:
    cannot: [act, react, move]
  prone:
    description: Standing up takes one action.
    includes: [off-guard]
    shakeOff: action
    modifiers: [{add: -2, to: attack, type: circumstance}]
  quickened:
    modifiers: [{add: +1, to: action}]
  restrained:
    includes: [grabbed]
    cannot: [ac, maneuver, manipulate]
  sickened:
    modifiers: [{add: -value, to: [attack, checks, saves, ac, perception, athleticsDc, dcs], type: status}]
  slowed:
    modifiers: [{add: -value, to: action}]
  stunned:
    description: Its value is the actions still to lose. Those lost to slowed count towards it.
    cannot: [act, react]
    ifTimed: stunned-throughout
    powers:
      come-round:
        action: none
        trigger: start of your turn
        requires: not self.stunned-throughout
        range: personal
        effect:
          - {spend: {action: "min(self.action, max(0, self.stunned - self.slowed))"}}
          - {apply: still-stunned, value: self.stunned - 3 - self.quickened}
          - {remove: stunned}
          - {apply: stunned, value: target.still-stunned}
          - {remove: still-stunned}
  stunned-throughout:
    description: Stunned for a duration and not for a number of actions, it loses them all.
  still-stunned:
    description: Holds what is left of stunned while its value is lowered.
  stupefied:
    modifiers:
      - {add: -value, to: [saves.will, perception, dcs], type: status}
      - {add: -value, to: attack, type: status, if: event.spell}
      - {add: -value, to: checks, type: status}
    powers:
      lose-spell:
        action: none
        trigger: you would use a power
        requires: event.spell
        range: personal
        effect: {do: disrupt, if: d20 < 5 + self.stupefied}
  unconscious:
    includes: [off-guard]
    cannot: [act, react, move]
    modifiers: [{add: -4, to: [ac, perception, saves.reflex], type: status}]
    onEnd: {apply: prone}
  undetected:
    includes: [hidden]
  wounded:
    stacks: true
    until: short rest
    modifiers: [{add: +1, to: wounded}]

  # What the other rules of combat leave on a creature.
  surprised:
    includes: [off-guard]
    cannot: [react]
    until: start of its next turn
  shield-raised:
    until: start of its next turn
    modifiers: [{add: self.shieldBonus, to: ac, type: circumstance}]
  demoralized:
    description: The same creature cannot demoralize it again.
  mistaking-friend:
    description: The next Strike of a confused creature goes to an ally.
  feinted:
    modifiers: [{add: -2, to: ac, type: circumstance, if: target is creator and event.melee}]
  lesser-cover:
    modifiers: [{add: +1, to: ac, type: circumstance}]
  cover:
    modifiers:
      - {add: +2, to: ac, type: circumstance}
      - {add: +2, to: saves.reflex, type: circumstance, if: event.area}
  greater-cover:
    modifiers:
      - {add: +4, to: ac, type: circumstance}
      - {add: +4, to: saves.reflex, type: circumstance, if: event.area}

traits:
  evasion:
    description: A successful basic Reflex save is a critical success.
    modifiers: [{multiply: 0, to: damageTaken, if: event.reflex and event.saved and event.half}]
  fast-healing:
    description: The stat healingRate says how much.
    powers:
      fast-healing: {action: none, trigger: start of your turn, range: personal, effect: {heal: healingRate}}
  reactive-strike:
    modifiers: [{atLeast: 1, to: opportunityAttacks}]
    powers:
      disrupting-strike:
        for: map
        action: none
        trigger: you hit
        requires: event.opportunity and event.critical and target.using.manipulate
        effect: disrupt
  shield-block:
    powers:
      shield-block:
        action: reaction
        trigger: you would take damage
        requires: self.shield-raised and event.attack and not event.ongoing and (event.bludgeoning or event.piercing or event.slashing or event.untyped)
        range: personal
        effect:
          - {spend: {shield: "min(self.shield, max(0, event.damage - hardness))"}}
          - {modifier: {add: -hardness, to: damageTaken}, until: end of event}
          - {remove: shield-raised, if: self.shield < 1}

reservedPowers: [treat-wounds, take-cover, hide]
powers:
  advance:
    action: action
    range: personal
    requires: map and nearest > 5
    effect: {move: speed, direction: toward}
  retreat:
    action: action
    range: personal
    requires: map
    effect: {move: speed, direction: away}
  step:
    range: personal
    requires: map and self.threatened
    effect: {shift: 5, direction: away}
  treat-wounds:
    description: An hour of it, which doubles the healing. Rests use it.
    range: personal
    requires: self.hp < self.maxHp and count(each enemy) == 0
    check: medicine vs 15
    hit: {heal: 2 * 2d8}
    onCrit: {heal: 2 * 2d8}
    onFumble: {lose: "min(1d8, self.hp - 1)"}
  fist: {keywords: [agile, finesse, unarmed], attack: ability, hit: 1d4 + str bludgeoning}
  raise-a-shield:
    range: personal
    requires: self.shield > 0 and not self.shield-raised
    effect: {apply: shield-raised}
  take-cover:
    range: personal
    requires: not self.cover
    effect: {apply: cover, until: [it attacks, it moves]}
  hide:
    description: It needs cover or concealment, which is taken to be at hand.
    range: close burst 120 ft
    target: nearest enemy
    requires: not (self.hidden or self.threatened)
    check: stealth vs target.perceptionDc
    hit: {apply: hidden, target: self, until: it hits or misses}
  demoralize:
    keywords: [concentrate, emotion, fear, mental]
    range: ranged 30 ft
    requires: not (target.demoralized by you)
    check: intimidation vs target.willDc
    hit: {apply: frightened 1}
    onCrit: {apply: frightened 2}
    effect: {apply: demoralized}
  feint:
    keywords: [mental]
    check: deception vs target.perceptionDc
    hit: {apply: feinted, until: [end of turn, it is hit or missed], untilIf: target is creator}
    onCrit: {apply: feinted, until: end of your next turn}
    onFumble: {apply: off-guard, target: self, until: end of your next turn}
  # These are attack rolls so that they take and raise the multiple attack penalty.
  grapple:
    keywords: [maneuver]
    requires: target.size <= self.size + 1
    attack: athletics vs fortitudeDc
    hit: {apply: grabbed, until: [end of your next turn, you are incapacitated]}
    onCrit: {apply: restrained, until: [end of your next turn, you are incapacitated]}
    miss: {remove: [grabbed, restrained], each: creator is self}
    onFumble: {apply: prone, target: self}
  shove:
    keywords: [maneuver]
    requires: target.size <= self.size + 1
    attack: athletics vs fortitudeDc
    hit: {push: 5 ft}
    onCrit: {push: 5 ft}
    onFumble: {apply: prone, target: self}
  trip:
    keywords: [maneuver]
    requires: target.size <= self.size + 1
    attack: athletics vs reflexDc
    hit: {apply: prone}
    onCrit: 1d6 bludgeoning
    onFumble: {apply: prone, target: self}

# A budget is the most that may be spent, so each word begins just past the one before.
encounterBudget:
  name: XP
  by: level
  each: xp(rating - partyLevel)
  words:
    trivial: 0
    low: 10 * heroes + 1
    moderate: 15 * heroes + 1
    severe: 20 * heroes + 1
    extreme: 30 * heroes + 1
    beyond extreme: 40 * heroes + 1
  tables:
    # The rules stop at four levels either way. Above that, it goes on doubling every two.
    xp: {-5: 0, -4: 10, -3: 15, -2: 20, -1: 30, 0: 40, 1: 60, 2: 80, 3: 120, 4: 160, 5: 240, 6: 320, 7: 480, 8: 640}
