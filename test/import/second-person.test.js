import { expect, it } from "vitest";
import { secondPerson } from "../../src/import/prose/second-person.js";

const block = (name, text = "") => ({
  name,
  head: { keywords: ["humanoid", "fiend"] },
  entries: [{ name: "Gaze", text }],
});

it.each([
  ["Adult Fire Drake", "The drake's tail hits the target.", "your tail hits the target"],
  ["Adult Fire Drake", "Douse the fire near the fire drake.", "douse the fire near you"],
  ["Worm That Walks", "It is pulled toward the worm that walks.", "it is pulled toward you"],
  ["Will-o'-Wisp", "The will-o’-wisp regains 5 hit points.", "you regains 5 hit points"],
  ["Androsphinx", "The sphinx roars.", "you roars"],
  ["Grak", "On Grak’s next turn, he attacks.", "on your next turn, it attacks"],
  ["Dire Wolf", "A dire wolf gains +1, as does a wolf near it.", "you gains +1, as does a wolf near it"],
  ["Imp", "The fiend charms the humanoid.", "you charms the humanoid"],
  ["Target Dummy", "The target hits the dummy.", "the target hits you"],
])("%s: %s", (name, sentence, spelled) => {
  expect(secondPerson(block(name))(sentence)).toBe(spelled);
});

it("learns a name that the title lacks from where only the creature can be meant", () => {
  const spell = secondPerson(
    block("Grak", "Stunned until the end of the bugbear's next turn, or the rider's next turn."),
  );
  expect(spell("The bugbear pushes the rider.")).toBe("you pushes the rider");
});
