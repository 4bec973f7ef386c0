# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

tables:
  barbarianReduction: {1: 0, 7: 1, 10: 2, 13: 3, 16: 4, 19: 5}
  rageBonus: {1: 4, 11: 6, 20: 8}
  courageBonus: {1: 1, 8: 2, 14: 3, 20: 4}

powers:
  sneak-attack:
    description: Without a map, an ally in melee stands in for flanking.
    action: none
    trigger: you would hit
    requires: >-
      event.weapon and nearest <= 30 and not (target.immuneToCrits or target.concealed or target.total-concealment) and
      (target.dex-denied or ((level >= target.level + 4 or not target.improved-uncanny-dodge) and
      (event.flanking or (not map and event.melee and count(each ally within 5 ft of target) > 0))))
    effect: {damage: ((level + 1) / 2)d6, bonusDice: true}
  aimed-turning:
    description: Turning that is aimed at enemies, so that no attempt is spent where there is nothing to turn.
    extends: turn-undead
    range: ranged 60 ft
    target: each nearest enemy
    requires: target.undead and not target.turned and target.level + target.turnResistance <= turningLevel + 4
    effect:
      - modifier: [{add: 1d20 + cha, to: turningCheck}, {add: 2d6 + turningLevel + cha, to: turningDamage}]
        target: self
        until: end of turn
      - {use: turn-one}
  fatal-vibration: {target: target, keywords: [supernatural], save: fortitude vs 10 + level / 2 + wis, fail: die}

conditions:
  raging:
    cannot: [spell]
    modifiers:
      - {add: rageBonus(level), to: [str, con]}
      - {add: rageBonus(level) / 2, to: saves.will, type: morale}
      - {add: -2, to: ac}
      - {add: 4 * (level >= 14), to: saves.will, source: indomitable will, if: event.enchantment}
    onEnd: {apply: fatigued, if: self.level < 17}
  poised-to-slay:
    until: end of event
    powers:
      land-quivering-palm: {action: none, trigger: you deal damage, effect: {use: fatal-vibration}}

traits:
  # Barbarian
  rage:
    description: It begins with the first melee attack of a fight. Greater, tireless and mighty rage come with level.
    resources: {rages: 1 + level / 4}
    powers:
      rage:
        action: free
        usage: 1/encounter
        cost: {rages: 1}
        trigger: you would attack
        requires: self.active and event.melee
        range: personal
        effect: {apply: raging, until: (3 + con + rageBonus(level) / 2) rounds}
  barbarian-damage-reduction:
    reduction: barbarianReduction(level)
  improved-uncanny-dodge:
    description: Flanking gives no bonus against it, and no sneak attack to a rogue who is not four levels higher.
    modifiers: {improved-uncanny-dodge: {add: -2, to: attacksAgainst, if: event.flanking}}

  # Bard
  bardic-music:
    description: The bard sings for a round and then stops, to be free to cast, so each song lasts six rounds.
    resources: {songs: level}
    powers:
      inspire-courage:
        keywords: [supernatural, mind-affecting]
        cost: {songs: 1}
        range: close burst 100 ft
        target: you and each ally
        effect:
          modifier:
            - {add: courageBonus(level), to: attack, type: morale}
            - {add: courageBonus(level), to: damage, type: morale, if: (event.attack or event.weapon) and not event.spell}
            - {add: courageBonus(level), to: saves, type: morale, if: event.fear}
          until: 6 rounds
      inspire-greatness:
        for: level >= 9
        keywords: [supernatural, mind-affecting]
        cost: {songs: 1}
        range: ranged 30 ft
        target: up to (level / 3 - 2) creatures
        effect:
          - modifier: [{add: +2, to: attack, type: competence}, {add: +1, to: saves.fortitude, type: competence}]
            until: 6 rounds
          - {tempHp: 2d10 + 2 * target.con}
      inspire-heroics:
        for: level >= 15
        keywords: [supernatural, mind-affecting]
        cost: {songs: 1}
        range: ranged 30 ft
        target: up to (level / 3 - 4) creatures
        effect: {modifier: [{add: +4, to: saves, type: morale}, {add: +4, to: ac, type: dodge}], until: 6 rounds}

  # Druid
  venom-immunity: {immune: [poison]}
  greater-shapes: {unmodelled: [Plant and elemental shapes]}

  # Monk
  monk-ac-bonus:
    modifiers: {monk-ac-bonus: {add: "max(wis, 0) + level / 5", to: ac, if: not self.helpless}}
  flurry-of-blows:
    powers:
      flurry-of-blows:
        extends: armed-attack
        action: full-round
        attack: ability - (level < 5) - (level < 9) - 5 * max(0, swing - 1 - (level >= 11))
        times: iteratives + 1 + (level >= 11)
        modifiers: {two-hands: null}
  still-mind:
    modifiers: {still-mind: {add: +2, to: saves, if: event.enchantment}}
  purity-of-body: {immune: [disease]}
  wholeness-of-body:
    description: The day's healing is spent all at once.
    powers:
      wholeness-of-body: {keywords: [supernatural, healing], usage: 1/day, range: personal, effect: {heal: 2 * level}}
  diamond-body: {immune: [poison]}
  diamond-soul:
    stats: {spellResistance: level + 10}
  quivering-palm:
    description: The week's one use is had in each simulated day.
    powers:
      quivering-palm:
        action: free
        usage: 1/day
        trigger: you would attack
        requires: event.ki and not target.immuneToCrits and target.hp > 3 * level
        effect: {apply: poised-to-slay, target: self}
  abundant-step: {unmodelled: [Abundant Step]}
  empty-body: {unmodelled: [Empty Body]}
  perfect-self: {reduction: 10/magic}

  # Paladin
  smite-evil:
    description: Only against creatures with the keyword evil.
    powers:
      smite-evil:
        action: free
        usage: (1 + level / 5)/day
        trigger: you would attack
        requires: event.melee and event.weapon and target.evil
        effect:
          modifier: [{add: "max(cha, 0)", to: attack}, {add: level, to: damage}]
          target: self
          until: end of event
  divine-grace:
    modifiers: {divine-grace: {add: "max(cha, 0)", to: saves}}
  lay-on-hands:
    description: The day's healing is spent all at once, and never on harming undead.
    powers:
      lay-on-hands: {keywords: [supernatural, healing], usage: 1/day, effect: {heal: level * cha}}
  aura-of-courage:
    immune: [fear]
    powers:
      aura-of-courage:
        action: none
        trigger: start of combat
        range: close burst 10 ft
        effect:
          zone: {modifiers: [{add: +4, to: saves, type: morale, if: event.fear}], affects: each ally, follows: self}
          until: you are incapacitated
  divine-health: {immune: [disease]}
  special-mount: {unmodelled: [Special Mount]}

  # Ranger
  favored-enemy:
    description: Undead, against which the bonus grows; then giants, dragons, evil outsiders and animals.
    modifiers:
      favored-enemy:
        add: 2 + 2 * floor(level / 5) * target.undead
        to: damage
        if: >-
          event.weapon and (target.undead or (level >= 5 and target.giant) or (level >= 10 and target.dragon) or
          (level >= 15 and target.outsider and target.evil) or (level >= 20 and target.animal))

  # Rogue
  sneak-attack:
    powers: [sneak-attack]
  crippling-strike:
    powers:
      crippling-strike: {extends: sneak-attack, trigger: you hit, effect: [{apply: str-damage, value: 2}]}
  opportunist:
    powers:
      opportunist:
        action: free
        usage: 1/round
        trigger: an enemy takes damage
        requires: event.melee and event.attack and event.attacker is not self and not self.flat-footed
        effect: {use: basic-attack}
  defensive-roll:
    powers:
      defensive-roll:
        action: free
        usage: 1/day
        trigger: you would take damage
        requires: event.attack and not event.spell and event.damage >= self.hp and not self.dex-denied
        range: personal
        check: saves.reflex vs event.damage
        hit: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}
