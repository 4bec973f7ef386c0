/** The knight goes first and each hits on an 11, for a kill: the knight wins 0.5 / (1 - 0.25) = 2/3 of the time. */
export const DUEL = `name: First blood
rules: 5e
creatures:
  knight: {hp: 1, ac: 11, initiative: +20, powers: {sword: {attack: +0, hit: 1d6 slashing}}}
  ogre: {hp: 1, ac: 11, initiative: +0, powers: {club: {attack: +0, hit: 1d6 bludgeoning}}}
sides:
  heroes: {knight: 1}
  monsters: {ogre: 1}
`;
