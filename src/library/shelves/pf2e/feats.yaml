# Licensed under the ORC License, after Pathfinder Player Core © 2023 Paizo Inc.: see NOTICE.md.

traits:
  vicious-swing:
    powers:
      vicious-swing:
        description: It counts as two attacks for the multiple attack penalty. Its extra dice are a longsword's.
        action: 2
        keywords: [flourish]
        attack: str
        hit: 1W + (1 + (level >= 10) + (level >= 18))d8 + str
        effect: {modifier: {add: -5, to: attack, if: self.attacks < 2}, target: self, until: end of turn}
  intimidating-strike:
    powers:
      intimidating-strike:
        action: 2
        keywords: [emotion, fear]
        attack: str
        hit: [1W + str, {apply: frightened 1}]
        onCrit: {apply: frightened 2}
  slam-down:
    powers:
      slam-down:
        action: 2
        keywords: [flourish]
        attack: str
        hit: [1W + str, {use: slam-down-trip}]
      slam-down-trip:
        requires: target.size <= self.size + 1
        check: athletics vs target.reflexDc
        hit: {apply: prone}
        onCrit: 1d6 bludgeoning
        effect: {modifier: {add: -5, to: attack, if: self.attacks < 2}, target: self, until: end of turn}
  sneak-attack:
    powers:
      sneak-attack:
        action: none
        trigger: you would hit
        requires: event.weapon and (target.off-guard or event.flanking or event.melee and target.feinted by you)
        effect: (1 + (level >= 5) + (level >= 11) + (level >= 17))d6
  nimble-dodge:
    powers:
      nimble-dodge:
        action: reaction
        trigger: you would be attacked
        range: personal
        effect: {modifier: {add: +2, to: ac, type: circumstance}, until: end of event}
  debilitating-strike:
    powers:
      debilitating-strike:
        action: none
        trigger: you hit
        requires: event.weapon and (target.off-guard or event.flanking)
        effect: {apply: enfeebled 1, until: end of your next turn}
  toughness:
    description: Its easier recovery checks are left out.
    modifiers: [{add: level, to: hp}]
  fleet: {modifiers: [{add: +5, to: speed}]}
  incredible-initiative: {modifiers: [{add: +2, to: initiative, type: circumstance}]}
  diehard: {modifiers: [{add: +1, to: dyingLimit}]}
