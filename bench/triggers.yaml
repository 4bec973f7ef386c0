# Nearly every attack sets off a rider, an interrupt or a reaction, and some of those set off more.
name: Triggers
rules: 5e
creatures:
  duellist:
    hp: 52
    ac: 16
    initiative: +3
    powers:
      rapier: {attack: +6, hit: 1d8+3 piercing, times: 2}
      precision: {action: free, usage: 1/turn, trigger: you would hit, effect: 2d6}
      riposte: {action: reaction, trigger: you are missed, attack: +6, hit: 1d8+3 piercing}
      second-breath: {action: free, trigger: you drop an enemy, range: personal, effect: {tempHp: 5}}
    tactics:
      - {use: rapier, target: weakest enemy}
  warden:
    hp: 60
    ac: 17
    powers:
      maul: {attack: +6, hit: 2d6+4 bludgeoning}
      parry:
        action: reaction
        trigger: you would be hit
        requires: event.margin < 3 and not event.critical
        range: personal
        effect: {modifier: {add: +3, to: ac}, until: end of event}
      vengeance:
        action: free
        usage: 1/round
        trigger: an ally is hit
        range: personal
        effect: {modifier: {add: +2, to: damage}, until: end of your next turn}
    tactics:
      - {use: maul, target: weakest enemy}
  thornling:
    hp: 26
    ac: 13
    initiative: +1
    powers:
      lash: {attack: +5, hit: 1d10+3 slashing}
      thorns: {action: free, trigger: you are hit, effect: 1d4 piercing}
      bark:
        action: reaction
        trigger: you would take damage
        range: personal
        effect: {modifier: {multiply: 0.5, to: damageTaken}, until: end of event}
    tactics:
      - {use: lash, target: random enemy}
sides:
  heroes: {duellist: 2, warden: 2}
  monsters: {thornling: 7}
