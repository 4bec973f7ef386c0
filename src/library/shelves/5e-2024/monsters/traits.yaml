# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# What monsters share, beyond the traits and conditions on the shelves of 5e.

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
  counts-swallowed:
    description: It makes self.bellyful the number of conscious creatures inside it as its turn starts.
    powers:
      count-swallowed:
        action: none
        trigger: start of your turn
        range: ranged 30 ft
        target: each enemy
        requires: target.enclosed by you
        effect: {apply: bellyful, value: targets, target: self, until: start of your next turn}
  deathless-agility:
    powers:
      agile-dash: {extends: dash, action: bonus, requires: map}
      agile-disengage: {extends: disengage, action: bonus, requires: map}
  leap:
    description: On a map, a bonus action takes it 20 feet farther.
    powers:
      leap: {action: bonus, requires: map and nearest > 5, range: personal, effect: {move: 20 ft, direction: toward}}
  nimble-escape:
    powers:
      nimble-disengage: {extends: disengage, action: bonus, requires: map}
      nimble-hide: {extends: hide, action: bonus}
  shares-wounds:
    description: While it clings to a victim, half of the damage that it would take goes to that victim.
    modifiers: [{multiply: 0.5, to: damageTaken, if: self.clinging}]
    powers:
      share-wound:
        action: none
        trigger: you take damage
        requires: self.clinging
        range: personal
        effect: {damage: event.damage, target: each enemy within 120 ft, if: target.latched-onto by you}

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
  bleeding-infernally:
    description: Its value is the DC of the Medicine check with which its bearer can stanch it.
    powers:
      stanch-infernal-wound: {range: personal, check: medicine vs self.bleeding-infernally, hit: {remove: infernal}}
  choked-silent: {cannot: [spell]}
  latched-onto:
    description: A monster is attached to it. Only its bearer tries to pull the monster off.
    until: you are slain
    onDrop: {remove: clinging}
    onEnd: [{remove: clings, each: self is creator}, {remove: clinging, target: self}]
    powers:
      pull-it-off: {target: creator, check: athletics vs target.escapeDc, hit: {remove: latched-onto, target: self}}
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
  lost-to-babble: {cannot: [act, move]}
  numbed:
    description: It has one action on its turn, and no bonus action or reaction.
    cannot: [bonus, react]
  jolted-numb: {cannot: [react]}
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
  bellyful: {description: Its value is the number of creatures inside it.}
  clinging: {description: It is attached to a victim.}
  divided: {description: Its value is the number of sizes that it has lost by splitting., stacks: true}
  hurt-this-turn: {description: Its value is the damage of this turn that counts toward a threshold., replaces: true}
