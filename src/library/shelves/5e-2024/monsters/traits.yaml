# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

traits:
  agile:
    description: Its movement provokes no opportunity attacks.
    cannot: [provoke]
  bloodied-fury:
    modifiers: [{advantage: attack, if: self.bloodied}]
  bloodied-rampage:
    description: Once a day, it follows up a blow to one who was already bloodied with a melee attack.
    powers:
      rampage:
        action: bonus
        usage: 1/day
        trigger: you deal damage
        requires: self.active and 2 * (event.target.hp + event.damage) <= event.target.maxHp
        range: melee 5 + speed / 2
        target: weakest enemy
        effect: [{move: speed / 2, direction: toward, target: self}, {use: basic-attack}]
  corrodes-weapons:
    description: A nonmagical melee weapon that hits it takes -1 to attack, down to -5. Arrows are plentiful.
    powers:
      corrosive-form:
        action: none
        trigger: you are hit
        requires: event.melee and event.weapon and not event.magical and target.pitted-weapon < 5
        effect: {apply: pitted-weapon}
  counts-holds:
    description: The condition holding-victims counts those whom it has grappled, for a limit on its limbs.
    powers:
      count-held:
        action: none
        trigger: start of your turn
        range: ranged 120 ft
        target: each enemy
        requires: target.grappled by you
        effect:
          - {remove: holding-victims, target: self}
          - {apply: holding-victims, value: targets, target: self, until: start of your next turn}
  deathless-agility:
    powers:
      agile-dash: {extends: dash, action: bonus, requires: map}
      agile-disengage: {extends: disengage, action: bonus, requires: map}
  digests:
    description: >-
      Those inside it take digestDice d6 of acid as its turn starts. The condition gorged counts those who are conscious.
    stats: {digestDice: 3}
    powers:
      digest-dying:
        action: none
        trigger: start of your turn
        range: ranged 120 ft
        target: each dying enemy
        requires: target.enclosed by you
        effect: (digestDice)d6 acid
      digest-living:
        action: none
        trigger: start of your turn
        range: ranged 120 ft
        target: each enemy
        requires: target.enclosed by you
        effect: [(digestDice)d6 acid, {apply: gorged, value: targets, target: self, until: start of your next turn}]
  leap:
    description: On a map, a bonus action takes it 20 feet farther.
    powers:
      leap: {action: bonus, requires: map and nearest > 5, range: personal, effect: {move: 20 ft, direction: toward}}
  nimble-escape:
    powers:
      nimble-disengage: {extends: disengage, action: bonus, requires: map}
      nimble-hide: {extends: hide, action: bonus}
  flyby:
    cannot: [provoke]
  parry:
    description: The stat parryBonus is added to its AC against one melee hit.
    stats: {parryBonus: 2}
    powers:
      parry:
        action: reaction
        usage: 1/turn
        trigger: you would be hit
        requires: event.melee and not event.critical and event.margin < parryBonus
        range: personal
        effect: {modifier: {add: parryBonus, to: ac}, until: end of event}
  regrows:
    description: >-
      It regains regenerationRate hit points a turn, even at 0, unless it has taken acid or fire damage. Only then can it die.
    powers:
      cling-to-life: {action: none, trigger: start of combat, range: personal, effect: {apply: slow-to-die}}
      regenerate:
        action: none
        trigger: start of your turn
        range: personal
        effect: [{heal: regenerationRate, if: not self.cauterised}, {do: die, if: self.hp <= 0}]
      stop-regenerating:
        action: none
        trigger: you take damage
        requires: event.acid or event.fire
        range: personal
        effect: {apply: cauterised, until: end of its next turn}
  regurgitates:
    description: >-
      When those inside it deal regurgitateAt damage in one turn, it must make a Constitution save against regurgitateDc, or
      bring them all up.
    stats: {regurgitateAt: 30, regurgitateDc: 15}
    powers:
      gut-ache:
        action: none
        trigger: you take damage
        requires: target.enclosed by you
        range: personal
        effect: {apply: hurt-this-turn, value: self.hurt-this-turn + event.damage, until: end of turn}
      regurgitate:
        action: none
        trigger: end of a turn
        requires: self.hurt-this-turn >= regurgitateAt
        range: personal
        save: con vs regurgitateDc
        fail:
          - {remove: in-the-gullet, target: each enemy within 120 ft, each: self is creator}
          - {remove: in-the-gullet, target: each dying enemy within 120 ft, each: self is creator}
          - {remove: gorged}
  shares-wounds:
    description: While it clings to a victim, half of the damage that it would take goes to that victim.
    modifiers: [{multiply: 0.5, to: damageTaken, if: self.clinging}]
    powers:
      share-wound:
        action: none
        trigger: you take damage
        requires: self.clinging
        range: personal
        effect: {damage: event.damage, target: each enemy within 120 ft, if: target.clung-to by you}
  swarm:
    cannot: [be healed]
  undead-fortitude:
    powers:
      undead-fortitude:
        action: none
        trigger: you would drop
        requires: not (event.radiant or event.critical)
        range: personal
        save: con vs 5 + event.damage
        success: cancel
  victims-can-be-woken:
    description: An enemy within 30 feet of a friend whom it has put to sleep spends an action to wake that friend.
    powers:
      friend-comes:
        action: none
        trigger: start of an enemy's turn
        range: ranged 500 ft
        requires: target.standing and not target.incapacitated
        effect:
          use: friend-wakes
          target: another enemy within 30 ft of target
          if: target.unconscious by you and target.standing
      friend-wakes:
        range: ranged 500 ft
        requires: self.using.friend-comes
        effect:
          - {remove: unconscious, each: self is creator, target: target}
          - {spend: {action: 1}, target: each enemy, if: target.active}

conditions:
  # On a monster's victim.
  aboleth-thrall:
    description: It saves again whenever it takes damage.
    includes: [charmed, controlled]
    until: you are slain
    powers:
      resist-aboleth:
        action: none
        trigger: you take damage
        range: personal
        save: wis vs 16
        success: {remove: aboleth-thrall}
  beyond-healing: {cannot: [be healed]}
  bleeding-infernally:
    description: Its value is the DC of the Medicine check with which its bearer can stanch it.
    powers:
      stanch-infernal-wound: {range: personal, check: medicine vs self.bleeding-infernally, hit: {remove: infernal}}
  choked-silent: {cannot: [spell]}
  clung-to:
    description: A monster is attached to it. Only its bearer tries to pull the monster off.
    until: you are slain
    onDrop: {remove: clinging}
    powers:
      pull-it-off: {target: creator, check: athletics vs target.escapeDc, hit: {remove: clung-to, target: self}}
  in-a-demiplane:
    includes: [incapacitated]
    cannot: [be affected]
  in-the-cube:
    description: Only its bearer tries to get it out.
    includes: [enclosed, restrained]
    cannot: [spell]
    until: you are slain
    powers:
      leave-the-cube: {range: personal, check: athletics vs 12, hit: {remove: in-the-cube}}
  in-the-gullet:
    includes: [enclosed, restrained]
    until: you are slain
    onEnd: [{remove: [blinded, digesting], each: self is creator}, {apply: prone}]
  inured: {description: It has saved against its creator's fear or stench and is now immune to it., until: end of day}
  lost-to-babble: {cannot: [act, move]}
  numbed:
    description: It has one action on its turn, and no bonus action or reaction.
    cannot: [bonus, react]
  off-guard-to-lightning: {cannot: [react]}
  pitted-armour:
    stacks: true
    until: long rest
    modifiers: [{add: -1, to: ac}]
  pitted-weapon:
    stacks: true
    until: long rest
    modifiers: [{add: -1, to: attack, if: event.melee and event.weapon and not event.magical}]
  pestered: {description: Insects break its concentration.}
  rooted-by-frost: {cannot: [bonus, react, move]}
  roped: {includes: [restrained], until: you are slain}
  stuck-in-strands:
    description: It cuts itself free with an action and one hit on AC 10, rolled at disadvantage.
    includes: [restrained]
    powers:
      cut-the-strands:
        range: personal
        check: max(str, dex) + proficiency vs 10
        modifiers: [{disadvantage: checks}]
        hit: {remove: stuck-in-strands}

  # On the monster.
  cauterised: {description: Acid or fire has stopped its regrowth.}
  clinging: {description: It is attached to a victim.}
  divided: {description: Its value is the number of sizes that it has lost by splitting., stacks: true}
  fresh-stump: {description: A head that it has lost since its last turn., stacks: true}
  gorged: {description: Its value is the number of creatures inside it.}
  head-grown: {stacks: true}
  head-lost: {stacks: true}
  holding-victims: {description: Each is one creature that it has grappled., stacks: true}
  hurt-this-turn: {description: Its value is the damage of this turn that counts toward a threshold., replaces: true}
  slow-to-die: {cannot: [die]}
