// seedrandom's own entry loads seven generators and node:crypto; this one is a few lines and has no types.
declare module "seedrandom/lib/alea.js" {
  export default function alea(seed: string): { int32(): number };
}
