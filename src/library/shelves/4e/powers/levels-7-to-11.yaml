# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Reference attack powers. Their figures are Orcus's, unless a description says otherwise.

powers:
  false-strike:
    description: Level 7 encounter attack. A miss is tried once more.
    usage: encounter
    level: 7
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability
    miss: {use: false-strike-again}

  false-strike-again:
    description: The second try of false-strike.
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability

  jaw-strike:
    description: Level 7 encounter attack.
    usage: encounter
    level: 7
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {push: 1}, {apply: prone}, {apply: dazed, until: start of your next turn}]

  through-the-foot:
    description: Level 7 encounter attack.
    usage: encounter
    level: 7
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {apply: immobilized, until: end of your next turn}]

  mocking-curse:
    description: Level 7 encounter attack.
    usage: encounter
    level: 7
    keywords: [arcane, implement]
    action: immediate
    trigger: you are missed
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: [1d10 + ability psychic, {apply: dazed, until: end of your next turn}]

  broken-equilibrium:
    description: Level 7 encounter attack. Its user's element is taken to be cold.
    usage: encounter
    level: 7
    keywords: [arcane, implement]
    range: burst 2 within 20
    ability: keyAbility
    attack: ability vs reflex
    hit: [3d6 + ability cold, {apply: slowed, until: end of your next turn}]

  tri-shot:
    description: Level 7 encounter attack. Three shots, which may share a target.
    usage: encounter
    level: 7
    keywords: [martial, weapon]
    range: ranged weapon
    times: 3
    ability: keyAbility
    attack: ability vs ac
    hit: 1W + ability

  identify-weak-point:
    description: Level 9 daily attack.
    usage: daily
    level: 9
    keywords: [martial, implement]
    range: close burst 10
    target: one enemy
    ability: keyAbility
    attack: ability vs will
    hit: {apply: laid-open}
    effect: {apply: dazed, until: save ends}

  bleeding-strike:
    description: Level 9 daily attack.
    usage: daily
    level: 9
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {apply: slowed, ongoing: 5, until: save ends}]
    miss: half

  any-opportunity:
    description: Level 9 daily attack. It is used on its user's own turn.
    usage: daily
    level: 9
    keywords: [martial, weapon, reliable]
    action: free
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability

  knock-out-button:
    description: Level 9 daily attack.
    usage: daily
    level: 9
    keywords: [martial, weapon, reliable]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {apply: prone}, {apply: stunned, until: save ends}]

  kill-the-wounded:
    description: Level 9 daily attack.
    usage: daily
    level: 9
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability
    effect: {apply: laid-open, until: end of your next turn}

  certain-strike:
    description: Level 9 daily attack.
    usage: daily
    level: 9
    keywords: [martial, weapon, reliable]
    range: melee weapon
    critical: 16-20
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability

  one-two-punch:
    description: Level 11 encounter attack. The second hit on one target stuns.
    usage: encounter
    level: 11
    keywords: [martial, weapon]
    times: 2
    ability: keyAbility
    attack: ability vs ac
    hit:
      - 2W + ability
      - {apply: stunned, until: end of your next turn, if: target.affected.one-two-punch}
      - {apply: dazed, until: end of your next turn}

  strafing-attack:
    description: Level 11 encounter attack. Its user shifts after the shot.
    usage: encounter
    level: 11
    keywords: [martial, weapon]
    range: ranged weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [2W + ability, {push: "max(0, wis)"}]
    miss: [half, {push: 1}]
    effect: {shift: speed, direction: away}

  remember-me:
    description: Level 11 encounter attack. It stops a marked enemy's attack on an ally.
    usage: encounter
    level: 11
    keywords: [martial, weapon]
    action: immediate
    trigger: an enemy would hit
    requires: target.marked by you and not self.targeted
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability
    miss: 3W
    effect: cancel

  make-sure-theyre-dead:
    description: Level 11 encounter attack. It follows a blow that bloodies an enemy on its user's turn.
    usage: encounter
    level: 11
    keywords: [martial, weapon, reliable]
    action: free
    trigger: an enemy is bloodied
    requires: self.active and self.using.weapon and target.standing
    range: close burst 5
    target: target
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability

  volume-and-presence:
    description: Level 11 encounter attack.
    usage: encounter
    level: 11
    keywords: [martial, fear, reliable]
    action: move
    range: close burst 5
    target: one enemy
    ability: keyAbility
    attack: ability + 2 vs will
    hit: {apply: [immobilized, dazed], until: start of your next turn}
