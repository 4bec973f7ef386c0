// The yardstick: like the engine, it follows pointers between small objects and branches on dice.
// Any change to this file makes the saved ratios meaningless.

const TOKENS = 512;
const STEPS = 50_000;

const tokens = Array.from({ length: TOKENS }, (_, i) => ({ hp: 0, guard: 8 + (i % 9), friend: null, foes: [] }));
for (const [i, token] of tokens.entries()) {
  token.friend = tokens[(i * 197 + 71) % TOKENS];
  token.foes = [29, 113, 251, 389].map((stride) => tokens[(i * stride + stride) % TOKENS]);
}

export function reference() {
  for (let i = 0; i < TOKENS; i++) tokens[i].hp = 30;
  let token = tokens[0];
  let luck = 1;
  for (let step = 0; step < STEPS; step++) {
    luck = (Math.imul(luck, 1664525) + 1013904223) | 0;
    const foe = token.foes[luck >>> 30];
    if (((luck >>> 24) & 31) < foe.guard) token = foe.friend;
    else {
      foe.hp -= (luck >>> 20) & 15;
      if (foe.hp <= 0) foe.hp = 30;
      token = foe.hp < token.hp ? foe : token.friend;
    }
  }
}
