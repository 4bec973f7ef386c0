# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Reference attack powers. Their figures are Orcus's, unless a description says otherwise.

powers:
  burn-it-off:
    description: Level 1 at-will attack.
    level: 1
    keywords: [arcane, implement]
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: (1 + (level >= 21))d8 + ability fire

  stab-in-the-soul:
    description: Level 1 at-will attack. A miss hurts its user.
    level: 1
    keywords: [arcane, implement]
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: (1 + (level >= 21))d12 + ability necrotic
    miss: {lose: 1d6, target: self}

  swift-strike:
    description: Level 1 at-will attack.
    level: 1
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: [ability, {apply: dazed, until: start of your next turn}]

  evasive-strike:
    description: Level 1 at-will attack.
    level: 1
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {shift: 1, direction: away}]

  pack-pounce:
    description: Level 1 at-will attack. Without a map, every ally that fights in melee counts.
    level: 1
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: 1W + ability + 2 * count(each ally within 1 of target)

  in-their-face:
    description: Level 1 encounter attack.
    usage: encounter
    level: 1
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: [2W + ability, {apply: granting-advantage, until: end of your next turn}]

  death-mark:
    description: Level 1 encounter attack.
    usage: encounter
    level: 1
    keywords: [arcane, implement]
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: [1d8 + ability necrotic, {apply: laid-open, until: end of your next turn}]

  full-sweep:
    description: Level 1 encounter attack.
    usage: encounter
    level: 1
    keywords: [martial, weapon, sight]
    range: close burst 1
    target: each enemy
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {apply: prone}, {apply: dazed, until: start of your next turn}]

  sure-thing:
    description: Level 1 encounter attack.
    usage: encounter
    level: 1
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability + 2 vs reflex
    hit: 1W + ability

  the-finisher:
    description: Level 1 daily attack.
    usage: daily
    level: 1
    keywords: [martial, weapon, reliable]
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability

  break-will:
    description: Level 1 daily attack.
    usage: daily
    level: 1
    keywords: [martial, implement]
    range: close burst 3
    target: each enemy
    ability: keyAbility
    attack: ability vs will
    hit: {apply: weakened, until: save ends}

  demoralizing-roar:
    description: Level 1 daily attack.
    usage: daily
    level: 1
    keywords: [martial, implement]
    range: close burst 2
    target: each enemy
    ability: keyAbility
    attack: ability vs will
    hit: {apply: dazed, until: save ends}
    miss: {apply: dazed, until: end of its next turn}

  everburn:
    description: Level 3 encounter attack.
    usage: encounter
    level: 3
    keywords: [arcane, implement]
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: [1d6 + ability fire, {apply: kindled, ongoing: 5 fire, until: save ends}]

  distracting-strike:
    description: Level 3 encounter attack.
    usage: encounter
    level: 3
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {apply: granting-advantage, until: end of your next turn}]

  lunging-draw:
    description: Level 3 encounter attack.
    usage: encounter
    level: 3
    keywords: [martial, weapon]
    range: melee 2
    ability: keyAbility
    attack: ability vs will
    hit: [2W + ability, {pull: 1}]

  out-of-the-fire:
    description: Level 3 encounter attack. It adds to a hit.
    usage: encounter
    level: 3
    keywords: [martial, weapon]
    action: free
    trigger: you would hit
    effect: 1W

  talk-down:
    description: Level 3 encounter attack.
    usage: encounter
    level: 3
    keywords: [martial, reliable, sight]
    action: move
    range: close burst 10
    target: one enemy
    ability: keyAbility
    attack: ability + 2 vs will
    hit: {apply: dazed, until: end of your next turn}

  all-or-nothing:
    description: Level 5 daily attack. It adds to a hit.
    usage: daily
    level: 5
    keywords: [martial, weapon]
    action: free
    trigger: you would hit
    effect: [2W, {use: all-or-nothing-second}]

  all-or-nothing-second:
    description: The knockdown of all-or-nothing.
    range: close burst 40
    target: one enemy
    effect: {apply: prone}

  defending-the-pride:
    description: Level 5 daily attack.
    usage: daily
    level: 5
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability
    effect: {modifier: {add: +2, to: ac, type: power}, target: each ally within 5}

  wade-in:
    description: Level 5 daily attack.
    usage: daily
    level: 5
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {apply: dazed, until: end of your next turn}]
    effect: {apply: wading-in, target: self, until: end of your next turn}

  energy-spark:
    description: Level 5 daily attack. Its user's element is taken to be lightning.
    usage: daily
    level: 5
    keywords: [arcane, implement]
    range: ranged 10
    ability: keyAbility
    attack: ability vs reflex
    hit: 4d10 + ability lightning

  calling-card:
    description: Level 5 daily attack.
    usage: daily
    level: 5
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability
    effect: {modifier: {add: +2, to: attacksAgainst, if: target is not creator}, until: sustained}
    sustain: minor
