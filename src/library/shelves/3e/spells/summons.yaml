# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

spells:
  summon-natures-ally-i:
    description: It brings the wolf.
    unmodelled: [One-round casting time]
    level: 1
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: wolf, until: (casterLevel) rounds}
  summon-natures-ally-ii:
    description: It brings the small-earth-elemental.
    unmodelled: [One-round casting time]
    level: 2
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: small-earth-elemental, until: (casterLevel) rounds}
  summon-natures-ally-iii:
    description: It brings the dire-wolf.
    unmodelled: [One-round casting time]
    level: 3
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: dire-wolf, until: (casterLevel) rounds}
  summon-natures-ally-iv:
    description: It brings the medium-earth-elemental.
    unmodelled: [One-round casting time]
    level: 4
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: medium-earth-elemental, until: (casterLevel) rounds}
  summon-natures-ally-v:
    description: It brings the large-earth-elemental.
    unmodelled: [One-round casting time]
    level: 5
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: large-earth-elemental, until: (casterLevel) rounds}
  summon-natures-ally-vi:
    description: It brings the dire-bear.
    unmodelled: [One-round casting time]
    level: 6
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: dire-bear, until: (casterLevel) rounds}
  summon-natures-ally-vii:
    description: It brings the greater-earth-elemental.
    unmodelled: [One-round casting time]
    level: 7
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: greater-earth-elemental, until: (casterLevel) rounds}
  summon-natures-ally-viii:
    description: It brings 1d3 of the greater-earth-elemental.
    unmodelled: [One-round casting time]
    level: 8
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: greater-earth-elemental, count: 1d3, until: (casterLevel) rounds}
  summon-natures-ally-ix:
    description: It brings the elder-earth-elemental.
    unmodelled: [One-round casting time]
    level: 9
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: elder-earth-elemental, until: (casterLevel) rounds}
  summon-monster-ii:
    description: It brings the lemure.
    unmodelled: [One-round casting time]
    level: 2
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: lemure, until: (casterLevel) rounds}
  summon-monster-iii:
    description: It brings the hell-hound.
    unmodelled: [One-round casting time]
    level: 3
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: hell-hound, until: (casterLevel) rounds}
  summon-monster-iv:
    description: It brings 1d3 of the hell-hound.
    unmodelled: [One-round casting time]
    level: 4
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: hell-hound, count: 1d3, until: (casterLevel) rounds}
  summon-monster-v:
    description: It brings the medium-earth-elemental.
    unmodelled: [One-round casting time]
    level: 5
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: medium-earth-elemental, until: (casterLevel) rounds}
  summon-monster-vi:
    description: It brings the large-earth-elemental.
    unmodelled: [One-round casting time]
    level: 6
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: large-earth-elemental, until: (casterLevel) rounds}
  summon-monster-vii:
    description: It brings the huge-earth-elemental.
    unmodelled: [One-round casting time]
    level: 7
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: huge-earth-elemental, until: (casterLevel) rounds}
  summon-monster-viii:
    description: It brings the greater-earth-elemental.
    unmodelled: [One-round casting time]
    level: 8
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: greater-earth-elemental, until: (casterLevel) rounds}
  summon-monster-ix:
    description: It brings the elder-earth-elemental.
    unmodelled: [One-round casting time]
    level: 9
    keywords: [conjuration, no-resistance]
    action: full-round
    range: personal
    effect: {summon: elder-earth-elemental, until: (casterLevel) rounds}
