import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { rank } from "../../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "critlab-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "house.yaml"), "extends: 4e\n");

const CREATURES = `weapons: {cudgel: {damage: 1d6}}
creatures:
  ogre: {level: 2, hp: 30, ac: 12, weapons: [cudgel]}
`;

// 4e rates a creature by level, and 5e by challenge.
test.each([
  ["rules: 4e", undefined, "level"],
  ["rules: {extends: 4e}", undefined, "level"],
  ["rules: house.yaml\nsides: {a: {ogre: 1}, b: {ogre: 1}}", undefined, "level"],
  ["# Rules: 4e", undefined, "level"],
  ["rules: 4e", "5e", "challenge"],
])("rank plays %j, with --rules %s, by %s", async (head, rules, ratedBy) => {
  const file = join(folder, "bestiary.yaml");
  writeFileSync(file, `${head}\n${CREATURES}`);
  const ranking = await rank(file, { rules, combats: 4, workers: 1 });
  expect(ranking).toMatchObject({ ratedBy, ranked: [{ creature: "ogre" }], skipped: [] });
});

test("rank asks for the rules of a file that names none", async () => {
  await expect(rank({ text: CREATURES }, { workers: 1 })).rejects.toThrow(/which rules/);
});
