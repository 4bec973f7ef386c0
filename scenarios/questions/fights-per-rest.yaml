# At how many fights per rest does a steady fighter overtake one with per-rest dice?
# The baseline has five d10 to spend between rests. The variant trades them for +2 damage on every hit.
#   critlab solve scenarios/questions/fights-per-rest.yaml --vary params.fights=1..8 --for steady:sides.heroes.creatures.soldier.damagePerRound=0 -n 10000
name: Steady damage or dice per rest?
rules: 5e
params: {fights: 3}

creatures:
  soldier:
    hero: true
    hp: 44
    ac: 18
    resources: {tricks: 5/short rest}
    powers:
      longsword: {attack: +7, hit: 1d8+4 slashing, times: 2}
      trick: {action: free, trigger: you would hit, cost: {tricks: 1}, effect: 1d10 slashing}
  bandit:
    hp: 32
    ac: 13
    powers:
      scimitar: {attack: +4, hit: 1d6+2 slashing}

sides:
  heroes: {soldier: 2}

# One stretch between two rests.
encounters:
  - {name: skirmish, sides: {bandits: {bandit: 3}}, repeat: fights}

variants:
  steady:
    creatures.soldier.powers.trick: null
    creatures.soldier.resources: null
    creatures.soldier.powers.longsword.hit: 1d8+6 slashing
