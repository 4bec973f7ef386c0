# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

tables:
  martialArtsDie: {1: 6, 5: 8, 11: 10, 17: 12}

creatures:
  monk:
    description: Skirmisher. A warrior of the open hand, with a quarterstaff in both hands.
    hero: true
    level: level
    keywords: [humanoid]
    abilities:
      str: 10
      dex: boonScore(level) + 4 * (level >= 20)
      con: 14
      int: 12
      wis: laterScore(level) + 4 * (level >= 20)
      cha: 8
    ac: 10 + acDex + armour + shieldBonus
    speed: 30 + unarmoredMovement(level)
    saves: {str: str + proficiency, dex: dex + proficiency}
    stats: {unarmedDc: 8 + dex + proficiency, acrobatics: dex + proficiency, perception: wis + proficiency}
    traits:
      monks-unarmored-defense: monks-unarmored-defense
      martial-arts: martial-arts
      monks-focus: {for: level >= 2}
      uncanny-metabolism: {for: level >= 2}
      deflect-attacks: {for: level >= 3}
      open-hand-technique: {for: level >= 3}
      extra-attack: {for: level >= 5}
      stunning-strike: {for: level >= 5}
      evasion: {for: level >= 7}
      self-restoration: {for: level >= 10}
      disciplined-survivor: {for: level >= 14}
      quivering-palm: {for: level >= 17}
      superior-defense: {for: level >= 18}
      boon-of-combat-prowess: {for: level >= 19}
    weapons:
      quarterstaff:
        description: Martial Arts lets it use Dexterity, and its own die once that is larger.
        extends: quarterstaff
        hands: 2
        versatile: 1d(max(8, martialArtsDie(level)))
        keywords: [finesse]
        enhancement: magicWeapons * magicWeaponBonus(level)
      dart: dart
    resources:
      wholeness-uses: max(1, wis) * (level >= 6)
    powers:
      wholeness-of-body:
        for: level >= 6
        action: bonus
        cost: {wholeness-uses: 1}
        range: personal
        effect: {heal: 1d(martialArtsDie(level)) + wis}
      fleet-step: {extends: dash, for: level >= 11, action: free, requires: map and self.bonus = 0}

powers:
  monks-strike:
    description: From level 6, Empowered Strikes makes it force.
    keywords: [unarmed]
    attack: dex
    hit:
      - {damage: 1d(martialArtsDie(level)) + dex bludgeoning, if: level < 6}
      - {damage: 1d(martialArtsDie(level)) + dex force, if: level >= 6}

traits:
  martial-arts:
    powers:
      martial-arts: {extends: monks-strike, action: bonus}
  monks-focus:
    resources: {focus-points: level/short rest}
    powers:
      flurry-of-blows: {extends: monks-strike, action: bonus, cost: {focus-points: 1}, times: 2 + (level >= 10)}
      patient-defense:
        action: bonus
        cost: {focus-points: 1}
        range: personal
        effect: [{apply: dodging}, {apply: disengaged, if: map}, {tempHp: 2d(martialArtsDie(level)), if: level >= 10}]
      patient-step: {extends: disengage, action: bonus, requires: map}
      step-of-the-wind: {extends: dash, action: bonus, requires: map}
  uncanny-metabolism:
    description: It waits until a third of its focus or less is left. From level 15 it has Perfect Focus too.
    resources: {focus-points: level/short rest}
    powers:
      metabolism:
        action: none
        usage: daily
        trigger: start of combat
        requires: self.standing and self.focus-points <= level / 3
        range: personal
        effect: [{gain: {focus-points: level - self.focus-points}}, {heal: level + 1d(martialArtsDie(level))}]
      perfect-focus:
        for: level >= 15
        action: none
        trigger: start of combat
        requires: self.focus-points < 4
        range: personal
        effect: {gain: {focus-points: 4 - self.focus-points}}
  deflect-attacks:
    description: From level 13 it has Deflect Energy. What it turns back is always bludgeoning, and goes at the attacker.
    resources: {focus-points: level/short rest}
    powers:
      deflect-attacks:
        action: reaction
        trigger: you would take damage
        requires: event.attack and event.hit and (level >= 13 or event.bludgeoning or event.piercing or event.slashing)
        range: personal
        effect:
          - {apply: deflecting-a-blow, value: 1d10 + dex + level, until: end of event}
          - use: redirect-attack
            target: attacker
            if: self.deflecting-a-blow >= event.damage and (event.adjacent or event.ranged)
      redirect-attack:
        action: none
        cost: {focus-points: 1}
        range: ranged 60 ft
        save: dex vs 8 + proficiency + wis
        fail: 2d(martialArtsDie(level)) + dex bludgeoning
  stunning-strike:
    resources: {focus-points: level/short rest}
    powers:
      stunning-strike:
        action: free
        usage: 1/turn
        trigger: you hit
        cost: {focus-points: 1}
        requires: event.melee and not event.spell and target.standing and not target.stunned
        save: con vs 8 + proficiency + wis
        fail: {apply: stunned, until: start of your next turn}
        success:
          - {modifier: {advantage: attacksAgainst}, until: [start of your next turn, it is hit or missed], target: target}
          - {modifier: {multiply: 0.5, to: speed}, until: start of your next turn, if: map}
  self-restoration:
    powers:
      self-restoration:
        action: none
        trigger: end of your turn
        requires: self.charmed or self.frightened or self.poisoned
        range: personal
        effect: {remove: [charmed, frightened, poisoned], count: 1}
  disciplined-survivor:
    description: It adds the saves that a monk lacks.
    modifiers:
      disciplined-survivor: {add: proficiency, to: [saves.con, saves.int, saves.wis, saves.cha, deathSave]}
    resources: {focus-points: level/short rest}
    powers:
      disciplined-survivor:
        {action: none, trigger: you would fail a save, cost: {focus-points: 1}, range: personal, effect: reroll}
  quivering-palm:
    description: It is kept for one with more than 60 hit points left, and is set off in place of one of its attacks.
    resources: {focus-points: level/short rest}
    powers:
      quivering-palm:
        action: free
        trigger: you hit
        cost: {focus-points: 4}
        requires: event.unarmed and target.hp > 60 and not self.palm-set
        effect: [{apply: quivering}, {apply: palm-set, target: self}]
      end-vibrations:
        requires: target.quivering by you
        range: ranged 1000 ft
        save: con vs 8 + proficiency + wis
        fail: 10d12 force
        success: half
        effect: [{remove: quivering}, {remove: palm-set, target: self}, {use: basic-attack}]
  superior-defense:
    description: It waits until it has lost a quarter of its hit points.
    resources: {focus-points: level/short rest}
    powers:
      superior-defense:
        action: free
        trigger: start of your turn
        cost: {focus-points: 3}
        requires: self.hp <= 0.75 * self.maxHp and not self.bolstered-by-focus
        range: personal
        effect: {apply: bolstered-by-focus, until: [1 minute, you are incapacitated]}

conditions:
  deflecting-a-blow:
    modifiers: [{add: -value, to: damageTaken}]
  bolstered-by-focus: {resist: [{types: [all], unless: [force]}]}
