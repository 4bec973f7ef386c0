# Open Game Content, which may only be Used under the Open Game License 1.0a: see NOTICE.md.

powers:
  armed-attack:
    description: A melee weapon's plain attack, for other powers to extend.
    range: melee weapon
    attack: ability - 5 * swing
    hit: 1W
    times: iteratives
    modifiers:
      strength: {add: str, to: damage, source: strength}
      two-hands: {add: "max(str, 0) / 2", to: damage, source: two hands, if: weapon.hands == 2 and not event.light}
  armed-shot:
    description: One shot of a ranged weapon, for other powers to extend.
    range: ranged weapon
    attack: ability
    hit: 1W
    modifiers:
      strength: {add: str, to: damage, source: strength, if: event.thrown or event.mighty or (event.bow and str < 0)}
  power-attack:
    extends: armed-attack
    description: An attack with the first melee weapon that trades the stat `traded` for damage.
    for: self.has.weapon
    attack: ability - traded - 5 * swing
    hit: 1W + traded * weapon.hands * (not event.light or event.ki)
  cleave:
    for: not self.great-cleave
    action: free
    usage: 1/round
    trigger: you drop an enemy
    requires: event.melee
    target: one enemy
    effect: {use: basic-attack}
  cleave-again:
    target: one enemy
    requires: self.cleaving
    effect: [{remove: cleaving, target: self}, {use: basic-attack}]
  improved-trip:
    description: It makes no touch attack first, and is never tripped in return.
    requires: not target.prone and target.size <= size + 1
    opposed: str + 4 + 4 * size vs max(str, dex) + 4 * size
    hit: [{apply: prone}, {use: basic-attack}]
  further-arrow:
    range: ranged weapon
    target: target
    effect: 1W + min(str, 0) * (not event.mighty) + str * event.mighty
  stunning-blow: {target: target, save: fortitude vs 10 + level / 2 + wis, fail: {apply: stunned, until: 1 round}}

conditions:
  cleaving:
    description: It has dropped an enemy, and has a swing in hand for that.
    until: end of turn
  poised-to-stun:
    until: end of event
    powers:
      land-stunning-fist: {action: none, trigger: you deal damage, effect: {use: stunning-blow}}

traits:
  # Melee
  power-attack:
    description: >-
      It may trade the stat `traded` from attack to damage. Without `weapons` it does so for a round, and gets double
      with an attack that has the keyword two-handed.
    powers:
      power-attack: {extends: power-attack}
      power-attack-stance:
        for: not self.has.weapon
        action: free
        range: personal
        requires: self.attacks == 0 and self.standard > 0
        effect:
          modifier:
            - {add: -traded, to: attack, if: event.melee}
            - {add: traded, to: damage, if: event.melee and not event.two-handed}
            - {add: 2 * traded, to: damage, if: event.melee and event.two-handed}
          until: start of your next turn
  cleave:
    description: Once a round, dropping an enemy in melee brings a plain swing at another.
    powers: [cleave]
  great-cleave:
    description: As cleave, for as long as enemies drop.
    powers:
      follow-through:
        action: none
        trigger: you drop an enemy
        requires: event.melee
        range: personal
        effect: {apply: cleaving}
      great-cleave:
        action: free
        trigger: you drop an enemy
        requires: event.melee
        range: personal
        effect: {use: cleave-again, times: count(each enemy)}
  combat-expertise:
    description: It may trade up to 5 of its base attack bonus for AC, and trades all that it can.
    powers:
      combat-expertise:
        action: free
        range: personal
        requires: self.attacks == 0 and self.standard > 0 and nearest <= 10
        effect:
          modifier: [{add: "-min(bab, 5)", to: attack}, {add: "min(bab, 5)", to: ac, type: dodge}]
          until: start of your next turn
  whirlwind-attack:
    powers:
      whirlwind-attack:
        extends: armed-attack
        action: full-round
        range: close burst 5 ft
        target: each enemy
        keywords: [melee]
        times: 1
  weapon-finesse:
    description: For touch attacks and weapons with the keyword light or finessable.
    modifiers:
      weapon-finesse:
        add: max(0, dex - str)
        to: attack
        if: event.melee and (event.light or event.finessable or event.touch) and not event.finesse
  two-weapon-defense:
    modifiers: {two-weapon-defense: {add: +1, to: ac, type: shield}}

  # A chosen weapon
  weapon-focus:
    description: It covers all its melee `weapons`.
    modifiers: {weapon-focus: {add: +1, to: attack, if: event.melee and event.weapon}}
  greater-weapon-focus:
    modifiers: {greater-weapon-focus: {add: +1, to: attack, if: event.melee and event.weapon}}
  weapon-specialization:
    modifiers: {weapon-specialization: {add: +2, to: damage, if: event.melee and event.weapon}}
  greater-weapon-specialization:
    modifiers: {greater-weapon-specialization: {add: +2, to: damage, if: event.melee and event.weapon}}
  improved-critical:
    modifiers:
      improved-critical: {add: event.threat, to: critRange, if: event.melee and event.weapon}
  ranged-weapon-focus:
    description: Weapon Focus for all its ranged `weapons`.
    modifiers: {ranged-weapon-focus: {add: +1, to: attack, if: event.ranged and event.weapon}}
  ranged-weapon-specialization:
    modifiers: {ranged-weapon-specialization: {add: +2, to: damage, if: event.ranged and event.weapon}}
  ranged-improved-critical:
    modifiers:
      ranged-improved-critical: {add: event.threat, to: critRange, if: event.ranged and event.weapon}

  # Manoeuvres
  improved-trip:
    powers: [improved-trip]
  improved-bull-rush:
    powers:
      bull-rush: {extends: bull-rush, provokes: false, opposed: str + 4 + 4 * size vs str + 4 * size + bullRushLead}
  improved-disarm:
    powers:
      disarm:
        extends: disarm
        provokes: false
        modifiers: [{add: +4, to: checks}]
        miss: null
  improved-grapple:
    modifiers: {improved-grapple: {add: +4, to: grappleBonus}}
    powers:
      grapple: {extends: grapple, hit: [{use: take-hold}], effect: null}
  improved-feint:
    description: It has full ranks in Bluff, and its target none in Sense Motive.
    powers:
      improved-feint:
        action: move
        requires: self.standard > 0 and not target.dex-denied
        opposed: level + 3 + cha - 4 * (not target.humanoid) - 4 * (target.int.score <= 2) vs wis + bab
        hit: {apply: dex-denied, until: [end of turn, it is attacked]}
  improved-unarmed-strike:
    powers:
      unarmed-strike: {keywords: [light], attack: str - 5 * swing, hit: 1d3 + str bludgeoning, times: iteratives}
  stunning-fist:
    description: It goes with the first attack of a round that has the keyword ki or the name unarmed-strike.
    stats: {stunsPerDay: level / 4}
    resources: {stunning-blows: stunsPerDay}
    powers:
      stunning-fist:
        action: free
        usage: 1/round
        cost: {stunning-blows: 1}
        trigger: you would attack
        requires: (event.ki or event.unarmed-strike) and not target.immuneToCrits and not target.stunned
        effect: {apply: poised-to-stun, target: self}

  # Shooting
  point-blank-shot:
    description: It counts while an enemy is within 30 feet, and always without a map.
    modifiers:
      point-blank-shot:
        add: +1
        to: [attack, damage]
        if: event.ranged and (event.weapon or event.attack) and nearest <= 30
  rapid-shot:
    powers:
      rapid-shot:
        extends: armed-shot
        action: full-round
        attack: ability - 2 - 5 * max(0, swing - 1)
        times: iteratives + 1
  manyshot:
    description: It looses as many arrows as it can.
    powers:
      manyshot:
        extends: armed-shot
        requires: nearest <= 30
        attack: ability - 2 * max(2, iteratives)
        hit: [1W, {use: further-arrow, times: "max(1, iteratives - 1)"}]
  improved-precise-shot:
    description: It cancels cover and creatures in the way, but not concealment.
    modifiers:
      improved-precise-shot:
        add: max(4 * max(event.cover, event.screened > 0), max(4 * target.cover, 8 * target.improved-cover))
        to: attack
        if: event.ranged

  # Defence
  dodge:
    description: It dodges the first enemy to attack it in each round.
    powers:
      dodge:
        action: none
        usage: 1/round
        trigger: you would be attacked
        requires: not self.dex-denied
        range: personal
        effect: {modifier: {add: +1, to: ac, type: dodge}, until: end of turn}
  mobility:
    description: It counts against every attack of opportunity.
    modifiers: {mobility: {add: +4, to: ac, type: dodge, if: event.opportunity}}
  deflect-arrows:
    powers:
      deflect-arrows:
        action: free
        usage: 1/round
        trigger: you would be hit
        requires: event.ranged and not (event.spell or event.spell-effect or event.supernatural or self.dex-denied)
        range: personal
        effect: cancel
  improved-initiative:
    modifiers: {improved-initiative: {add: +4, to: initiative}}
  toughness:
    modifiers: {toughness: {add: +3, to: hp}}
  great-fortitude:
    modifiers: {great-fortitude: {add: +2, to: saves.fortitude}}
  lightning-reflexes:
    modifiers: {lightning-reflexes: {add: +2, to: saves.reflex}}
  iron-will:
    modifiers: {iron-will: {add: +2, to: saves.will}}

  # Magic
  combat-casting:
    modifiers: {combat-casting: {add: +4, to: checks, if: event.cast-defensively}}
  spell-focus:
    description: For evocation. For another school, change the `if` of its modifier.
    modifiers: {spell-focus: {add: +1, to: castingDc, if: event.evocation}}
  greater-spell-focus:
    description: For evocation. For another school, change the `if` of its modifier.
    modifiers: {greater-spell-focus: {add: +1, to: castingDc, if: event.evocation}}
  spell-penetration:
    modifiers: {spell-penetration: {add: +2, to: spellPenetration}}
  greater-spell-penetration:
    modifiers: {greater-spell-penetration: {add: +2, to: spellPenetration}}
  extra-turning:
    stats: {turnAttempts: 7 + cha}
  improved-turning:
    modifiers: {improved-turning: {add: +1, to: turningLevel}}
