# Adapted from the System Reference Document 5.2.1 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.md.

creatures:
  ranger:
    description: Archer. A hunter with longbow and shortsword, in scale mail, and in studded leather from level 8.
    hero: true
    level: level
    keywords: [humanoid]
    abilities: {str: 12, dex: boonScore(level), con: 14, int: 10, wis: laterScore(level), cha: 8}
    ac: 10 + acDex + armour + shieldBonus
    speed: 30 + 10 * (level >= 6)
    saves: {str: str + proficiency, dex: dex + proficiency}
    stats: {hitDie: 10, spellAbility: wis, stealth: dex + proficiency, perception: wis + proficiency}
    armour: {scale-mail: {for: level < 8}, studded-leather: {for: level >= 8}}
    traits:
      half-caster: half-caster
      weapon-mastery: weapon-mastery
      archery: {for: level >= 2}
      colossus-slayer: {for: level >= 3}
      extra-attack: {for: level >= 5}
      multiattack-defense: {for: level >= 7}
      tireless: {for: level >= 10}
      superior-hunters-prey: {for: level >= 11}
      relentless-hunter: {for: level >= 13}
      natures-veil: {for: level >= 14}
      superior-hunters-defense: {for: level >= 15}
      blindsight: {for: level >= 18}
      boon-of-combat-prowess: {for: level >= 19}
    modifiers:
      precise-hunter: {for: level >= 17, advantage: attack, if: target.hunters-quarry by you}
    resources:
      free-marks: proficiency
    weapons:
      longbow: {extends: longbow, enhancement: magicWeapons * magicWeaponBonus(level)}
      shortsword: shortsword
    spells:
      favored-enemy:
        extends: hunters-mark
        keywords: [divination, sight, slotless]
        cost: {free-marks: 1}
        requires: self.free-marks > 0
      hunters-mark: {requires: self.free-marks = 0}
      cure-wounds: {}
      ensnaring-strike: {}
      conjure-animals: {}
    powers:
      hunters-mark-damage:
        description: With Foe Slayer.
        extends: hunters-mark-damage
        effect: 1d(6 + 4 * (level >= 20)) force

traits:
  multiattack-defense:
    powers:
      multiattack-defense:
        action: none
        usage: 1/turn
        trigger: you are hit
        requires: target.active
        range: personal
        effect: {modifier: {disadvantage: attacksAgainst, if: target.active}, until: end of turn}
  tireless:
    description: It takes the temporary hit points before each fight. A short rest does not ease its exhaustion.
    resources: {tireless-uses: "max(1, wis)"}
    powers:
      tireless:
        action: free
        trigger: start of combat
        cost: {tireless-uses: 1}
        requires: self.tempHp = 0
        range: personal
        effect: {tempHp: 1d8 + wis}
  superior-hunters-prey:
    powers:
      superior-hunters-prey:
        action: free
        usage: 1/turn
        trigger: you hit
        requires: event.target.hunters-quarry by you
        range: ranged 600 ft
        target: another enemy within 30 ft of target
        effect: 1d(6 + 4 * (level >= 20)) force
  relentless-hunter:
    description: It keeps its concentration from its mark until it next casts a conjuration.
    modifiers:
      relentless-hunter: {succeed: saves.con, if: self.on-the-hunt and event.dc = 0}
    powers:
      relentless-hunter:
        action: free
        trigger: you use a power
        requires: event.spell and (event.divination or event.conjuration)
        range: personal
        effect: [{apply: on-the-hunt, if: event.divination}, {remove: on-the-hunt, if: event.conjuration}]
  natures-veil:
    resources: {veils: "max(1, wis)"}
    powers:
      natures-veil:
        action: bonus
        cost: {veils: 1}
        requires: not self.invisible
        range: personal
        effect: {apply: invisible, until: end of your next turn}
  superior-hunters-defense:
    description: It halves the whole blow. Only against a weapon's three types does it last the turn.
    powers:
      superior-hunters-defense:
        action: reaction
        trigger: you would take damage
        range: personal
        effect:
          - {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}
          - {modifier: {multiply: 0.5, to: damageTaken, if: event.bludgeoning}, until: end of turn, if: event.bludgeoning}
          - {modifier: {multiply: 0.5, to: damageTaken, if: event.piercing}, until: end of turn, if: event.piercing}
          - {modifier: {multiply: 0.5, to: damageTaken, if: event.slashing}, until: end of turn, if: event.slashing}

conditions:
  on-the-hunt: {description: What it concentrates on is its mark.}
