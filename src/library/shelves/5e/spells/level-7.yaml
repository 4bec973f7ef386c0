# Adapted from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

spells:
  arcane-sword:
    level: 7
    keywords: [evocation]
    range: melee 60 ft
    attack: spellAttack
    hit: 3d10 force
    effect: {apply: guiding-a-sword, target: self, until: [concentration, 1 minute]}

  conjure-celestial:
    description: A couatl, or from a 9th-level slot a unicorn. It takes a minute, so it is cast just before the fight.
    level: 7
    keywords: [conjuration]
    action: none
    trigger: start of combat
    requires: not self.concentrating
    range: personal
    effect:
      - {summon: couatl, if: slot < 9, until: concentration}
      - {summon: unicorn, if: slot = 9, until: concentration}

  delayed-blast-fireball:
    description: It is set off at once, but still takes its caster's concentration for that moment.
    level: 7
    keywords: [evocation]
    range: spread 20 ft within 150 ft
    save: dex vs spellDc
    fail: (slot + 5)d6 fire
    success: half
    effect: {apply: just-conjured, target: self, until: [concentration, end of turn]}

  divine-word:
    description: One that is sent back to its own plane counts as slain.
    level: 7
    action: bonus
    keywords: [evocation, sight]
    requires: not target.deafened
    range: ranged 30 ft
    target: each enemy
    save: cha vs spellDc
    fail:
      - {apply: deafened, if: target.hp <= 50, until: 1 minute}
      - {apply: [blinded, deafened], if: target.hp <= 40, until: 10 minutes}
      - {apply: [blinded, deafened, stunned], if: target.hp <= 30, until: 1 hour}
      - {use: snuff-out, if: target.hp <= 20}
      - {do: die, if: target.celestial or target.elemental or target.fey or target.fiend}

  finger-of-death:
    level: 7
    keywords: [necromancy, sight]
    range: ranged 60 ft
    save: con vs spellDc
    fail: 7d8+30 necrotic
    success: half
    effect:
      apply: raising-a-corpse
      target: self
      if: target.humanoid and target.hp <= 0 and not target.dying
      until: start of your next turn
      onEnd: {summon: zombie}

  fire-storm:
    description: Its ten cubes are laid as one block, less the squares of its caster's allies.
    level: 7
    keywords: [evocation]
    range: burst 15 ft within 150 ft
    target: each enemy
    save: dex vs spellDc
    fail: 7d10 fire
    success: half

  forcecage:
    description: The cage with bars, which arrows and spells pass.
    level: 7
    keywords: [evocation]
    range: burst 10 ft within 100 ft
    unmodelled: [Teleporting out]
    effect: {apply: behind-bars, if: target.size <= huge}

  plane-shift:
    description: Cast at an enemy. One that is sent away counts as slain.
    level: 7
    keywords: [conjuration]
    range: melee
    attack: spellAttack
    hit: {use: dismissal-save}

  prismatic-spray:
    description: One that is sent to another plane counts as slain.
    level: 7
    keywords: [evocation]
    range: cone 60 ft
    save: dex vs spellDc
    fail:
      - {use: pick-rays}
      - {damage: 10d6 fire, if: target.first-ray = 1}
      - {damage: 10d6 acid, if: target.first-ray = 2}
      - {damage: 10d6 lightning, if: target.first-ray = 3}
      - {damage: 10d6 poison, if: target.first-ray = 4}
      - {damage: 10d6 cold, if: target.first-ray = 5}
      - {damage: 10d6 fire, if: target.second-ray = 1}
      - {damage: 10d6 acid, if: target.second-ray = 2}
      - {damage: 10d6 lightning, if: target.second-ray = 3}
      - {damage: 10d6 poison, if: target.second-ray = 4}
      - {damage: 10d6 cold, if: target.second-ray = 5}
      - {apply: turning-to-stone, if: target.first-ray = 6 or target.second-ray = 6}
      - apply: blinded
        if: target.first-ray = 7 or target.second-ray = 7
        until: start of your next turn
        onEnd: {use: violet-ray}
    success: [{use: pick-rays}, half]

  reverse-gravity:
    description: Those who find no handhold hang 100 feet up, and fall when it ends. Fliers are not troubled.
    level: 7
    keywords: [transmutation]
    range: burst 50 ft within 100 ft
    save: dex vs spellDc
    fail:
      apply: fallen-upward
      if: not (target.flying or target.hovering-flight)
      until: [concentration, 1 minute]

powers:
  snuff-out:
    description: Instant death, unless a death ward takes it.
    action: none
    range: ranged 1000 ft
    target: target
    effect: [{do: die, if: not target.death-warded}, {remove: death-warded, target: target}]
  pick-rays:
    description: Rolled apart from the cone, so that each target has rays of its own.
    action: none
    range: ranged 1000 ft
    target: target
    effect: [{apply: first-ray, value: 1d7, target: target}, {apply: second-ray, value: 1d7, target: target, if: 1d8 = 8}]
  violet-ray:
    action: none
    keywords: [magical]
    range: ranged 1000 ft
    target: target
    save: wis vs spellDc
    fail: die

conditions:
  guiding-a-sword:
    powers:
      sword-of-force: {action: bonus, keywords: [magical], range: melee 80 ft, attack: spellAttack, hit: 3d10 force}
  raising-a-corpse: {stacks: true}
  behind-bars:
    cannot: [move, be moved, make opportunity attacks]
    modifiers: [{fail: [attack, attacksAgainst], if: event.melee and (event.weapon or not event.magical)}]
  first-ray: {until: end of turn, replaces: true}
  second-ray: {until: end of turn, replaces: true}
  fallen-upward:
    cannot: [move, be reached, make opportunity attacks]
    modifiers: [{fail: attack, if: event.melee}]
    onEnd: [10d6 bludgeoning, {apply: prone}]
    powers:
      let-fall:
        action: none
        trigger: end of your turn
        requires: count(each ally) = 0
        range: personal
        effect: {remove: fallen-upward}
