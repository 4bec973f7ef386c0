# The library's party and monsters under the built-in player, whose long lists of tactics cost more than the rules do.
name: Party
rules: 5e
params: {level: 3}
map: |
  ..........#.......
  .W.....~~.#...S...
  ...F...~~....O.G..
  ...R.........O....
  .C.....#.....O.G..
  ..........~~.O....
  ..........~~.O....
sides:
  heroes:
    fighter: {at: F}
    rogue: {at: R}
    cleric: {at: C}
    wizard: {at: W}
  monsters:
    orc: {at: O}
    ogre: {at: G}
    scout: {at: S}
