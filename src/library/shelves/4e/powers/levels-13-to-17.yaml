# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Reference attack powers. Their figures are Orcus's, unless a description says otherwise.

powers:
  slick-feint:
    description: Level 13 encounter attack.
    usage: encounter
    level: 13
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {apply: dazed, until: end of your next turn}]
    effect: {use: slick-feint-second, target: another enemy}

  slick-feint-second:
    description: The secondary attack of slick-feint.
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability

  sadistic-shot:
    description: Level 13 encounter attack. Its user spends a surge if none of it would be wasted.
    usage: encounter
    level: 13
    keywords: [arcane, implement, healing]
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: [2d8 + ability, {use: healing-surge, target: self, if: self.maxHp - self.hp >= surgeValue}]

  arcane-torrent:
    description: Level 13 encounter attack. Its user's element is taken to be lightning.
    usage: encounter
    level: 13
    keywords: [arcane, weapon]
    range: close blast 3
    ability: keyAbility
    attack: ability vs fortitude
    hit: [2W + ability lightning, {push: 3}]

  snap-sweep:
    description: Level 13 encounter attack.
    usage: encounter
    level: 13
    keywords: [martial, weapon]
    action: minor
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [2W + ability, {apply: prone}]
    miss: half

  vicious-hook:
    description: Level 13 encounter attack.
    usage: encounter
    level: 13
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {apply: stunned, until: start of your next turn}]

  restraint:
    description: Level 13 encounter attack.
    usage: encounter
    level: 13
    keywords: [martial, implement]
    range: close burst 10
    target: one enemy
    ability: keyAbility
    attack: ability vs will
    hit: {apply: held-back, until: end of your next turn}

  rime-wave:
    description: Level 13 encounter attack. Written for critlab, to the scale of broken-equilibrium.
    usage: encounter
    level: 13
    keywords: [arcane, implement]
    range: close blast 5
    ability: keyAbility
    attack: ability vs fortitude
    hit: [3d6 + ability cold, {push: 3}, {apply: slowed, until: end of your next turn}]

  sunstroke:
    description: Level 15 daily attack. The ally that heals is the most hurt within 2 squares of a target.
    usage: daily
    level: 15
    keywords: [divine, implement, healing]
    range: burst 2 within 10
    target: each enemy
    ability: keyAbility
    attack: ability vs reflex
    hit: [2d10 + ability radiant and fire, {ongoing: 10 fire}]
    miss: half
    effect: {use: sunstroke-relief, target: most hurt ally within 2 of target}

  sunstroke-relief:
    description: The healing of sunstroke, which a bloodied ally takes.
    usage: 1/turn
    keywords: [healing]
    range: close burst 12
    target: one ally
    requires: target.bloodied
    effect: {use: healing-surge}

  roundhouse-attack:
    description: Level 15 daily attack.
    usage: daily
    level: 15
    keywords: [martial, weapon]
    range: close burst 1
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {push: 1}]
    miss: [half, {push: 1}]
    unmodelled: [Damage against an obstruction]

  blur-of-cloaks:
    description: Level 15 daily attack.
    usage: daily
    level: 15
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability
    effect: {apply: cloak-blind, until: end of your next turn}

  essence-shattering-strike:
    description: Level 15 daily attack.
    usage: daily
    level: 15
    keywords: [weapon]
    ability: keyAbility
    attack: ability vs fortitude
    hit: [3W + ability, {apply: dazed, until: save ends}]
    miss: half

  battle-stride:
    description: Level 15 daily attack. Its shifts between targets are played as a reach of 4 squares.
    usage: daily
    level: 15
    keywords: [martial, weapon]
    range: melee 4
    target: up to 3 enemies
    ability: keyAbility
    attack: ability vs ac
    hit: [2W + ability, {apply: dazed, until: save ends}]
    miss: half

  biting-rain:
    description: Level 15 daily attack. Written for critlab, to the scale of sunstroke.
    usage: daily
    level: 15
    keywords: [arcane, implement]
    range: burst 2 within 20
    ability: keyAbility
    attack: ability vs reflex
    hit: [4d6 + ability acid, {ongoing: 10 acid}]
    miss: half

  rabble-babble:
    description: Level 17 encounter attack.
    usage: encounter
    level: 17
    keywords: [arcane, implement]
    range: burst 1 within 10
    target: each enemy
    ability: keyAbility
    attack: ability vs fortitude
    hit: [1d10 + ability psychic, {apply: dazed, until: end of your next turn}]

  roar-of-battle:
    description: Level 17 encounter attack.
    usage: encounter
    level: 17
    keywords: [martial, weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {apply: laid-open, until: end of your next turn}]

  press-the-advantage:
    description: Level 17 encounter attack.
    usage: encounter
    level: 17
    keywords: [martial, weapon]
    range: melee weapon
    times: 2
    ability: keyAbility
    attack: ability vs ac
    hit: [1W + ability, {push: 1}, {shift: 1, direction: toward}]

  assassins-gambit:
    description: Level 17 encounter attack. If its target drops, it strikes another within 3 squares.
    usage: encounter
    level: 17
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {use: assassins-gambit-second, target: another enemy, if: not event.target.standing}]

  assassins-gambit-second:
    description: The secondary attack of assassins-gambit.
    keywords: [martial, weapon]
    range: melee 3
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability

  dazzling-personality:
    description: Level 17 encounter attack.
    usage: encounter
    level: 17
    keywords: [martial, sight]
    action: move
    range: close burst 10
    target: one enemy
    ability: keyAbility
    attack: ability + 2 vs will
    hit: {apply: dominated, until: start of your next turn}
