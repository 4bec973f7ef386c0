# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.
# Reference attack powers. Their figures are Orcus's, unless a description says otherwise.

powers:
  off-the-bone:
    description: Level 19 daily attack.
    usage: daily
    level: 19
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [4W + ability, {ongoing: 10}]
    miss: [half, {ongoing: 5}]

  lights-out:
    description: Level 19 daily attack.
    usage: daily
    level: 19
    keywords: [martial, weapon]
    range: melee weapon
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {apply: unconscious, until: [save ends, it takes damage]}]
    miss: 3W + ability

  blitzing-yell:
    description: Level 19 daily attack. Bloodied allies take its healing.
    usage: daily
    level: 19
    keywords: [martial, implement, healing]
    range: close burst 5
    target: each enemy
    ability: keyAbility
    attack: ability vs will
    hit: {apply: stunned, until: save ends}
    effect: {use: blitzing-yell-rally, target: each ally within 5}

  blitzing-yell-rally:
    description: The healing of blitzing-yell.
    keywords: [healing]
    range: close burst 5
    target: one ally
    requires: target.bloodied and target.surges > 0
    effect: [{use: healing-surge}, {heal: "max(0, wis)"}]

  blood-tell:
    description: Level 19 daily attack. Its user's element is taken to be cold.
    usage: daily
    level: 19
    keywords: [arcane, implement]
    range: ranged 5
    requires: not (target.undead or target.construct)
    ability: keyAbility
    attack: ability vs reflex
    hit: [4d10 + ability cold, {apply: [weakened, dazed], until: save ends}]
    miss: half

  ether-wave:
    description: Level 19 daily attack.
    usage: daily
    level: 19
    keywords: [weapon]
    range: close blast 4
    ability: keyAbility
    attack: ability vs reflex
    hit: [3W + ability force, {ongoing: 5 force}]
    miss: half

  perfect-shot-placement:
    description: Level 20 daily attack. It has the range of a longbow.
    usage: daily
    level: 20
    keywords: [martial, weapon]
    range: burst 3 within 20
    ability: keyAbility
    attack: ability vs ac
    hit: 2W + ability
    miss: half

  bolt-waltz:
    description: Level 20 daily attack. Its user shifts once, after the shots.
    usage: daily
    level: 20
    keywords: [martial, weapon]
    range: ranged weapon
    times: 4
    ability: keyAbility
    attack: ability vs ac
    hit: 1W + ability
    effect: {shift: 4, direction: away, if: swing = 3}

  like-a-ghost:
    description: >-
      Level 20 daily attack. Its target must have a condition that grants combat advantage, or an enemy beside it.
    usage: daily
    level: 20
    keywords: [martial, weapon]
    requires: target.granting-advantage or target.prone or self.invisible or count(each ally within 1 of target) > 0
    ability: keyAbility
    attack: ability vs ac
    hit: 4W + ability
    miss: half
    effect: {shift: 10, direction: away}

  pressure-point:
    description: Level 20 daily attack. It follows a hit.
    usage: daily
    level: 20
    keywords: [martial, weapon]
    action: free
    trigger: you hit
    requires: target.standing
    effect: {ongoing: 20}

  everything-you-got:
    description: Level 20 daily attack.
    usage: daily
    level: 20
    keywords: [martial, reliable]
    action: move
    range: close burst 5
    target: one enemy
    ability: keyAbility
    attack: ability + 2 vs will
    hit: [{apply: stunned, until: start of your next turn}, {modifier: {add: -4, to: will}}]

  first-blood:
    description: Level 20 daily attack. The greater damage is for a target that is unhurt.
    usage: daily
    level: 20
    keywords: [martial, weapon]
    range: close burst 1
    target: each enemy
    ability: keyAbility
    attack: ability vs ac
    hit: [3W + ability, {damage: 2W, if: target.hp >= target.maxHp}]
    miss: half

  falling-sky:
    description: Level 20 daily attack. Written for critlab, to the scale of perfect-shot-placement.
    usage: daily
    level: 20
    keywords: [arcane, implement]
    range: burst 3 within 20
    ability: keyAbility
    attack: ability vs fortitude
    hit: [4d6 + ability force, {apply: prone}]
    miss: half

  take-me:
    description: Level 23 encounter attack.
    usage: encounter
    level: 23
    keywords: [martial, implement]
    range: close burst 10
    target: one enemy
    ability: keyAbility
    attack: ability vs will
    hit: {apply: [stunned, marked], until: end of your next turn}
    miss: {apply: marked, until: end of your next turn}

  deaths-twin:
    description: Level 23 encounter attack. It cannot miss, but a 20 is still a crit.
    usage: encounter
    level: 23
    keywords: [martial, weapon]
    range: melee weapon
    modifiers: [{succeed: attack}]
    ability: keyAbility
    attack: ability vs ac
    hit: 3W + ability

  carrion-screech:
    description: Level 23 encounter attack.
    usage: encounter
    level: 23
    keywords: [arcane, implement]
    range: close blast 3
    target: each enemy
    ability: keyAbility
    attack: ability vs fortitude
    hit: [3d8 + ability necrotic, {apply: laid-bare, until: save ends}]

  spherical-discipline:
    description: Level 23 encounter attack.
    usage: encounter
    level: 23
    keywords: [martial, weapon]
    range: close burst 1
    target: each enemy
    ability: keyAbility
    attack: ability vs ac
    hit: [2W + ability, {apply: [dazed, weakened], until: end of your next turn}]
    effect: {modifier: {add: +2, to: ac, type: power}, target: self, until: end of your next turn}

  just-walk-it-off:
    description: Level 23 encounter attack.
    usage: encounter
    level: 23
    keywords: [martial, weapon, healing]
    range: melee weapon
    requires: self.bloodied
    ability: keyAbility
    attack: ability vs ac
    hit: 4W + ability
    miss: half
    effect: [{spend: {surges: 1}, target: self}, {heal: 2 * surgeValue, target: self}]
