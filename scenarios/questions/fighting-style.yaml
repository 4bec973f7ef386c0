# Is my homebrew fighting style in line with three standard ones from AC 12 to 20?
# The baseline is a fighter with no style, and each variant is one style.
#   critlab weigh scenarios/questions/fighting-style.yaml --creature duellist --vary params.armour=12,14,16,18,20 -n 30000
name: A homebrew fighting style
rules: 5e
params: {armour: 16}

creatures:
  duellist:
    hero: true
    hp: 44
    ac: 18
    powers:
      weapon: {attack: +7, hit: 1d8+4 slashing, times: 2}
  rival:
    # Better armour comes with fewer hit points, so that the fight stays close at every AC.
    hp: 3.6 * (28 - armour)
    ac: armour
    powers:
      blade: {attack: +6, hit: 1d10+4 slashing, times: 2}

sides:
  heroes: {duellist: 1}
  monsters: {rival: 1}

variants:
  archery: {creatures.duellist.modifiers.style: {add: +2, to: attack}}
  defence: {creatures.duellist.modifiers.style: {add: +1, to: ac}}
  duelling: {creatures.duellist.modifiers.style: {add: +2, to: damage}}
  # The homebrew: even a miss deals 2 damage.
  relentless: {creatures.duellist.powers.weapon.miss: 2 slashing}
