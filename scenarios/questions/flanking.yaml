# Should flanking give advantage or +2?
# The baseline has no flanking. The monsters outnumber the party, as they mostly do, and flank too.
#   critlab compare scenarios/questions/flanking.yaml -n 5000
name: Flanking, as advantage or as +2
rules: 5e
params: {level: 3}

sides:
  heroes: party
  monsters: {orc: 10}

# Flanking needs a map. This is an open field.
map: {apart: 30 ft}

variants:
  advantage: {rules.flanking: advantage}
  plus-two: {rules.flanking: +2}
