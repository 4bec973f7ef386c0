# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.
# Features that several monsters share. Those that hold or swallow a creature are in holds.yaml.

traits:
  aggressive:
    description: On a map, a bonus action takes it its speed toward the enemy.
    powers:
      aggressive: {action: bonus, requires: map and nearest > 5, range: personal, effect: {move: speed, direction: toward}}
  blood-frenzy:
    modifiers: {blood-frenzy: {advantage: attack, if: event.melee and target.hp < target.maxHp}}
  flyby:
    description: It provokes no opportunity attacks.
    cannot: [provoke]
  frightful-presence:
    description: Once a fight, as whoever saves is then immune. The stat frightDc is its DC. A multiattack should use it.
    stats: {frightDc: 8 + proficiency + cha}
    powers:
      frightful-presence:
        usage: encounter
        range: ranged 120 ft
        target: each enemy
        save: wis vs frightDc
        fail: {apply: frightened, until: [save ends, 1 minute], save: wis vs frightDc}
  parrying:
    description: The stat parryBonus is what its reaction adds to its AC.
    stats: {parryBonus: 2}
    powers:
      parry:
        action: reaction
        trigger: you would be hit
        requires: event.melee and not event.critical and event.margin < parryBonus and not self.blinded
        range: personal
        effect: {modifier: {add: parryBonus, to: ac}, until: end of event}
  petrifying-gaze:
    description: >-
      The stat gazeDc is its DC, and a save that fails by gazeMargin petrifies at once. Enemies who are not surprised
      look away, and fight it as if it were unseen. With the stat gazeAvoided at 0 they meet its eyes.
    stats: {gazeDc: 8 + proficiency + con, gazeAvoided: 1, gazeMargin: 100}
    powers:
      averted-eyes:
        action: free
        trigger: start of an enemy's turn
        requires: gazeAvoided and not (target.surprised or target.blinded or target.blindsight)
        range: ranged 30 ft
        effect: {apply: looking-away}
      petrifying-gaze:
        action: free
        trigger: start of an enemy's turn
        keywords: [magical, sight]
        requires: (target.surprised or not gazeAvoided) and not (target.blinded or target.blindsight or target.petrified)
        range: ranged 30 ft
        save: con vs gazeDc
        fail:
          - {apply: petrified, until: cured, if: event.margin <= -gazeMargin}
          - apply: restrained
            if: not target.petrified
            save: con vs gazeDc
            until: save ends
            onFailedSave: [{remove: restrained, each: self is creator}, {apply: petrified, until: cured}]
  puts-to-sleep:
    description: An enemy within 30 feet of one whom it has put to sleep spends its action to wake the sleeper.
    powers:
      sleeper-is-noticed:
        action: none
        trigger: start of an enemy's turn
        range: ranged 500 ft
        requires: >-
          count(each enemy) > count(each able enemy) and target.standing and not (target.incapacitated or target.surprised)
        effect:
          use: sleeper-is-woken
          target: another enemy within 30 ft of target
          if: target.unconscious by you and target.standing
  rampage:
    description: When it drops an enemy in melee on its turn, it moves and uses its bite.
    powers:
      rampage:
        action: bonus
        trigger: you drop an enemy
        requires: event.melee and self.active
        range: personal
        effect: [{move: speed / 2, direction: toward, target: self}, {use: bite, target: one enemy}]
  reckless:
    description: It is reckless on every turn.
    powers:
      reckless:
        action: free
        trigger: start of your turn
        range: personal
        effect:
          modifier: [{advantage: attack, if: event.melee and self.active}, {advantage: attacksAgainst}]
          until: start of your next turn
  stench:
    description: The stat stenchDc is its DC. It reaches 5 feet, and without a map every enemy.
    stats: {stenchDc: 8 + proficiency + con}
    powers:
      stench:
        action: none
        trigger: start of another creature's turn
        requires: self.standing and (map or not target.ally) and not target.inured by you
        save: con vs stenchDc
        fail: {apply: poisoned, until: start of its next turn}
        success: {apply: inured}
  swarm-of-creatures:
    cannot: [be healed]
  troll-regeneration:
    description: Acid or fire stops it for a turn, and it dies only if it starts such a turn at 0 hit points.
    cannot: [die]
    powers:
      regenerate:
        action: none
        trigger: start of your turn
        range: personal
        effect: [{heal: regenerationRate, if: not self.regeneration-halted}, {do: die, if: self.hp <= 0}]
      seared:
        action: none
        trigger: you take damage
        requires: event.acid or event.fire
        range: personal
        effect: {apply: regeneration-halted}
  undead-fortitude:
    powers:
      undead-fortitude:
        action: none
        trigger: you would drop
        requires: not event.radiant and not event.critical
        range: personal
        check: saves.con vs 5 + event.damage
        hit: cancel
  vampiric-regeneration:
    description: The stat regenerationRate says how much. Radiant damage stops it for a turn.
    powers:
      regenerate:
        action: none
        trigger: start of your turn
        requires: self.hp > 0 and not self.regeneration-halted
        range: personal
        effect: {heal: regenerationRate}
      seared:
        action: none
        trigger: you take damage
        requires: event.radiant
        range: personal
        effect: {apply: regeneration-halted}
  two-breaths:
    description: The resource breath, which its breath weapons share, recharges on a 5 or 6.
    resources: {breath: 1/encounter}
    powers:
      breath-recharge:
        action: none
        trigger: start of your turn
        requires: self.breath < 1
        range: personal
        effect: {gain: {breath: 1}, if: 1d6 >= 5}

  # Advantage on some saves.
  brave:
    modifiers: {brave: {advantage: saves, if: event.frightened}}
  dark-devotion:
    modifiers: {dark-devotion: {advantage: saves, if: event.charmed or event.frightened}}
  fey-ancestry:
    immune: [magical-slumber]
    modifiers: {fey-ancestry: {advantage: saves, if: event.charmed}}
  several-heads:
    modifiers:
      several-heads:
        advantage: saves
        if: event.blinded or event.charmed or event.deafened or event.frightened or event.stunned or event.unconscious
  sure-footed:
    modifiers: {sure-footed: {advantage: [saves.str, saves.dex], if: event.prone}}
  turn-resistance:
    modifiers: {turn-resistance: {advantage: saves, if: event.turning}}

powers:
  sleeper-is-woken:
    description: Part of the trait puts-to-sleep.
    range: ranged 500 ft
    effect:
      - {remove: unconscious, each: self is creator, target: target}
      - {spend: {action: 1}, target: each enemy, if: target.active}
  turn-invisible:
    description: Until it attacks or casts a spell.
    range: personal
    requires: not self.invisible
    effect:
      apply: invisible
      until: [concentration, it hits or misses, it uses a power]
      untilIf: event.attack or event.spell
  teleport-closer:
    description: On a map, it jumps 120 feet toward enemies that it could not walk to.
    range: personal
    requires: map and nearest > 2 * speed
    effect: {teleport: 120 ft, direction: toward}

conditions:
  inured:
    description: It has withstood its creator's aura, gaze or charm, which cannot affect it again today.
    until: end of day
  looking-away:
    description: It keeps its eyes off its creator.
    until: start of its next turn
    modifiers:
      - {disadvantage: attack, if: target is creator}
      - {advantage: attacksAgainst, if: target is creator}
  regeneration-halted:
    until: end of its next turn
  life-ebbing:
    description: It has failed its save against the blow that is draining it.
    until: end of turn
  past-healing:
    cannot: [be healed]
  sluggish:
    description: Half speed, no reactions or bonus actions, and any attack after the first of its turn misses.
    cannot: [react, bonus]
    modifiers: [{multiply: 0.5, to: speed}, {fail: attack, if: self.active and self.attacks > 1}]
  strength-sapped:
    description: Disadvantage on what it rolls with Strength.
    modifiers:
      - disadvantage: attack
        if: (event.melee or event.thrown) and not event.spell and not (event.finesse and self.dex > self.str)
      - {disadvantage: checks, if: self.athletics >= self.acrobatics}
      - {disadvantage: saves.str}
  set-alight:
    description: It may spend an action to put the fire out.
    onEnd: {remove: igniting}
    powers:
      douse-flames: {range: personal, effect: {remove: set-alight}}
  enthralled:
    description: Whenever it takes damage it saves again against the charm that holds it. Its value is the DC.
    powers:
      resist-thrall:
        action: none
        trigger: you take damage
        range: personal
        save: wis vs self.enthralled
        success: {remove: charmed}
  infernal-wound:
    description: It loses hit points each turn until it stanches the wound.
    powers:
      stanch-wound: {range: personal, check: medicine vs 12, hit: {remove: wounding}}
  calling-swarms: {description: Its swarms are on their way.}
  slammed: {description: Its creator has hit it once this turn., until: end of turn}
  head-severed: {description: How many heads a hydra has lost., stacks: true}
  head-budding: {description: How many heads it has lost since its last turn., stacks: true}
  head-grown: {description: How many heads it has grown., stacks: true}
  stump-burnt: {description: It has taken fire damage since its last turn.}
