# Do 4e fights drag as levels rise, and what hit point scaling fixes it?
# Four heroes meet four monsters of their own level, which gain 8 hit points a level. The variants gain fewer.
#   critlab sweep scenarios/questions/drag.yaml --vary params.level=1,10,20 --figure rounds -n 200
name: Do fights drag as levels rise?
rules: 4e
params: {level: 1, growth: 8}

creatures:
  # Both have 32 hit points at level 1, whatever the growth.
  soldier: {extends: hobgoblin-guard, level: level, hp: 32 + growth * (level - 1)}
  skirmisher: {extends: wolf, level: level, hp: 32 + growth * (level - 1)}

sides:
  heroes: party
  monsters: {soldier: 2, skirmisher: 2}

variants:
  five-a-level: {params.growth: 5}
  three-a-level: {params.growth: 3}
