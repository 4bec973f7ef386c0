# A troll gets up again unless it is burnt, and its hexer counters the spells that would burn it.
#   critlab run scenarios/troll-and-hexer.yaml
#   critlab run scenarios/troll-and-hexer.yaml --set creatures.hexer.resources.slot3=0
# The troll's figures are from the System Reference Document 5.1 by Wizards of the Coast LLC (CC BY 4.0).
name: The troll and the hexer
rules: 5e

powers:
  # A spell above the third level has its level as a keyword, and takes a check to stop.
  counterspell:
    keywords: [spell]
    action: reaction
    trigger: an enemy would use a power
    requires: event.spell
    cost: {slot3: 1}
    range: ranged 60 ft
    effect: [{do: cancel, if: not event.fourth-level}, {use: counter-fourth-level, if: event.fourth-level}]
  counter-fourth-level: {range: ranged 60 ft, check: int vs 14, hit: cancel}

conditions:
  scorched: {description: It will not regenerate on its next turn., until: end of its next turn}

creatures:
  troll:
    size: large
    hp: 84 (8d10+40)
    ac: 15
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    traits:
      # At 0 hit points it only lies there. A side with nobody standing has still lost.
      troll-flesh:
        cannot: [die]
        powers:
          scorch:
            action: none
            trigger: you take damage
            requires: event.fire or event.acid
            range: personal
            effect: {apply: scorched}
          regenerate:
            action: none
            trigger: start of your turn
            range: personal
            effect: [{heal: 10, if: not self.scorched}, {do: die, if: self.hp <= 0}]
    powers:
      multiattack: {effect: [{use: bite}, {use: claw, times: 2}]}
      bite: {attack: +7, hit: 1d6+4 piercing}
      claw: {attack: +7, hit: 2d6+4 slashing}
    tactics:
      - {use: multiattack}

  hexer:
    hp: 90
    ac: 15
    abilities: {dex: 14, int: 17}
    resources: {slot3: 2}
    powers:
      counterspell: counterspell
      frost-ray: {keywords: [cantrip], range: ranged 60 ft, attack: +6, hit: 3d8 cold}
    tactics:
      - {use: counterspell, if: not event.cantrip}
      - {use: frost-ray}

  fighter:
    hero: true
    level: 7
    abilities: {str: 18, con: 16}
    ac: 18
    stats: {hitDie: 10, extraAttacks: 1}
    weapons:
      greatsword: {damage: 2d6 slashing, keywords: [heavy, two-handed]}
    tactics:
      - {use: greatsword}

  wizard:
    hero: true
    level: 7
    abilities: {dex: 14, con: 14, int: 18}
    stats: {hitDie: 6, armour: 3}
    resources: {slot3: 3, slot4: 1}
    powers:
      counterspell: counterspell
      fireball:
        keywords: [spell]
        cost: {slot3: 1}
        range: burst 20 ft within 150 ft
        save: dex vs 8 + proficiency + int
        fail: 8d6 fire
        success: half
      blight:
        keywords: [spell, fourth-level]
        cost: {slot4: 1}
        range: ranged 30 ft
        save: con vs 8 + proficiency + int
        fail: 8d8 necrotic
        success: half
      fire-bolt: {keywords: [cantrip], range: ranged 120 ft, attack: int, hit: 2d10 fire}
    tactics:
      - {use: counterspell, if: not event.cantrip}
      - {use: fire-bolt, target: dying enemy}   # finish a troll that is down
      - {use: fireball, if: targets >= 2}
      - {use: blight}
      - {use: fire-bolt}

sides:
  heroes: {fighter: 2, wizard: 1}
  monsters: {troll: 1, hexer: 1}
