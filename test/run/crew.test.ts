import { expect, it } from "vitest";
import { Crew } from "../../src/node/threads/crew.js";
import { repaysPool } from "../../src/node/threads/runners.js";

const job = {};
const tick = () => new Promise(setImmediate);

/** One helper, which answers only when told to. */
function crewOfTwo() {
  const here = [];
  const there = [];
  const crew = new Crew(async (_, first) => {
    if (first === 13) throw new Error("unlucky");
    here.push(first);
    return "here";
  });
  crew.join({ threads: 1, play: (_, first) => new Promise((answer) => there.push({ first, answer })) });
  return { crew, here, there };
}

it("shares one job evenly, and plays one shard in each turn of the event loop", async () => {
  const { crew, here, there } = crewOfTwo();
  const shards = [1, 2, 3, 4].map((first) => crew.play(job, first, 100));
  await tick();
  expect([there.map(({ first }) => first), here]).toEqual([[1, 2], [3]]);
  there[0].answer("there");
  expect([await shards[0], await shards[3]]).toEqual(["there", "here"]);
});

it("plays one of several jobs only while the helper holds three", async () => {
  const { crew, here, there } = crewOfTwo();
  await [1, 2, 3, 4].map((first) => crew.play({}, first, 100))[3];
  expect([there.map(({ first }) => first), here]).toEqual([[1, 2, 3], [4]]);
});

it("plays no more of a job that is over", async () => {
  const { crew, here } = crewOfTwo();
  crew.play(job, 1, 1);
  crew.drop(job);
  await crew.play({}, 2, 1);
  expect(here).toEqual([2]);
});

it("passes on a failure, and plays on", async () => {
  const { crew } = crewOfTwo();
  await expect(crew.play(job, 13, 1)).rejects.toThrow("unlucky");
  expect(await crew.play(job, 14, 1)).toBe("here");
});

it("starts a pool early only for work that stays long once the code is warm", () => {
  const [short, long, used] = [repaysPool(50, 5000, 200), repaysPool(50, 60_000, 200), repaysPool(201, 0, 200)];
  expect([short, long, used]).toEqual([false, true, true]);
});
