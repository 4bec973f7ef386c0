# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Reference attack powers. Their figures are Orcus's, unless a description says otherwise.

powers:
  roundabout-strike:
    description: Level 25 daily attack.
    usage: daily
    level: 25
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability
    miss: half
    effect: {use: roundabout-strike-second}

  roundabout-strike-second:
    description: The secondary attack of roundabout-strike.
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [2W + ability, {apply: prone}, {apply: kept-down, until: save ends}]
    miss: half

  dispersal-strike:
    description: Level 25 daily attack.
    usage: daily
    level: 25
    keywords: [weapon]
    ability: keyAbility
    attack: ability vs ac
    hit: 4W + ability
    miss: half
    effect: {apply: dispersed, until: save ends}

  cascade-of-elemental-wrath:
    description: Level 25 daily attack. Three attacks, which may share a target. Its user's element is taken to be fire.
    usage: daily
    level: 25
    keywords: [arcane, weapon]
    times: 3
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability fire

  path-of-the-sun:
    description: Level 25 daily attack. The wall attacks an enemy that enters it or ends a turn in it.
    usage: daily
    level: 25
    keywords: [divine, implement, zone]
    range: wall 10 within 1
    target: each enemy
    ability: keyAbility
    attack: ability vs fortitude
    hit: 3d8 + ability radiant and fire
    effect: {zone: {onEnter: {use: path-of-the-sun-flare}, endOfTurn: {use: path-of-the-sun-flare}}, until: sustained}
    sustain: minor

  path-of-the-sun-flare:
    description: The later attack of path-of-the-sun.
    keywords: [divine, implement]
    range: close burst 20
    target: one enemy
    ability: keyAbility
    attack: ability vs fortitude
    hit: 3d8 + ability radiant and fire

  touched-a-nerve:
    description: Level 25 daily attack.
    usage: daily
    level: 25
    keywords: [martial, reliable, sight]
    action: move
    range: close burst 10
    target: one enemy
    ability: keyAbility
    attack: ability + 2 vs will
    hit: {apply: helpless, until: [save ends, it is hit]}

  glacier:
    description: Level 25 daily attack. Written for critlab, to the scale of blood-tell.
    usage: daily
    level: 25
    keywords: [arcane, implement]
    range: burst 2 within 20
    ability: keyAbility
    attack: ability vs fortitude
    hit: [5d8 + ability cold, {apply: immobilized, until: save ends}]
    miss: half

  twirling-towards-freedom:
    description: Level 27 encounter attack.
    usage: encounter
    level: 27
    keywords: [martial, weapon]
    range: close burst 2
    target: each enemy
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability
    effect: {shift: 2, direction: away}

  killing-doubt:
    description: Level 27 encounter attack.
    usage: encounter
    level: 27
    keywords: [arcane, implement]
    range: ranged 10
    ability: keyAbility
    attack: ability vs fortitude
    hit: 4d10 + ability psychic
    unmodelled: [Forced basic attack]

  lion-lords-agony:
    description: Level 27 encounter attack.
    usage: encounter
    level: 27
    keywords: [martial, weapon]
    range: close burst 1
    target: each enemy
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {push: 2}]

  harsh-light-of-day:
    description: Level 27 encounter attack.
    usage: encounter
    level: 27
    keywords: [divine, implement]
    range: ranged 10
    modifiers:
      - {add: +5, to: attack, if: target.invisible or target.totally-concealed}
      - {add: +2, to: attack, if: target.concealed and not (target.invisible or target.totally-concealed)}
      - {add: "max(3 * event.cover - 1, 5 * target.superior-cover, 2 * target.cover)", to: attack}
    ability: keyAbility
    attack: ability vs reflex
    hit: [3d10 + ability radiant, {apply: dazed, until: save ends}]

  flow-like-water:
    description: Level 27 encounter attack. Each later turn may repeat it on another enemy.
    usage: encounter
    level: 27
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability
    effect:
      - {apply: flowed-past, until: end of your next turn}
      - {apply: flowing, target: self, until: end of your next turn}

  chain-of-storms:
    description: Level 27 encounter attack. Written for critlab, to the scale of harsh-light-of-day.
    usage: encounter
    level: 27
    keywords: [arcane, implement]
    range: ranged 20
    target: up to 3 enemies
    ability: keyAbility
    attack: ability vs reflex
    hit: 3d10 + ability lightning

  end-of-the-beginning:
    description: Level 29 daily attack.
    usage: daily
    level: 29
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: 7W + ability
    miss: half
    effect: {modifier: {add: 1, to: critRange}, target: self}

  sure-kill:
    description: Level 29 daily attack. The stun is taken to be for the target's allies alone.
    usage: daily
    level: 29
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability - 2 vs ac
    hit: [6W + ability, {apply: stunned, target: each other enemy within 5 of target, until: end of your next turn}]
    miss: half

  judgement-day:
    description: Level 29 daily attack. It reaches 10 squares, and heals the allies within 2 squares of a target.
    usage: daily
    level: 29
    keywords: [divine, implement, healing]
    range: burst 2 within 10
    target: each enemy
    ability: keyAbility
    attack: ability vs fortitude
    hit: [3d8 + ability radiant, {apply: blinded, until: save ends}]
    effect: {use: judgement-day-relief, target: each ally within 2 of target}

  judgement-day-relief:
    description: The healing of judgement-day.
    keywords: [healing]
    range: close burst 12
    target: one ally
    requires: not target.sunlit
    effect: [{heal: target.surgeValue}, {apply: sunlit, until: end of turn}]

  eclipsing-moon:
    description: Level 29 daily attack.
    usage: daily
    level: 29
    keywords: [weapon, teleportation]
    range: close burst 12
    target: each enemy
    ability: keyAbility
    attack: ability vs reflex
    hit: 2W + ability
    effect: {teleport: 12, direction: toward}

  commanding-presence:
    description: Level 29 daily attack.
    usage: daily
    level: 29
    keywords: [martial, reliable, sight]
    action: move
    range: close burst 10
    target: up to 2 enemies
    ability: keyAbility
    attack: ability + 2 vs will
    hit: {apply: dominated, until: save ends}

  starfire:
    description: Level 29 daily attack. Written for critlab, to the scale of end-of-the-beginning.
    usage: daily
    level: 29
    keywords: [arcane, implement]
    range: burst 4 within 20
    ability: keyAbility
    attack: ability vs reflex
    hit: 7d6 + ability fire
    miss: half
