// A replay worked out into steps, so that the page's script needs to know no rule and no wording.
import type { LogEntry, Square } from "../../engine/replay/log.js";
import type { Replay } from "../../stats/course.js";
import { plain } from "../escape.js";
import { isFallen } from "../map.js";
import { level, namer, tell } from "../replay.js";
import { EMPTY_SCENE, nextScene, type Token } from "../scene.js";

/** How a creature is from this step on. `state` is its status and its conditions in words. */
export type Change = [who: number, at: Square | null, hp: number, maxHp: number, pose: Pose, state: string];
type Pose = "up" | "down" | "gone";

export interface ViewerStep {
  is: LogEntry["is"];
  indent: number;
  /** A sentence, then its details. */
  text: string[];
  set?: Change[];
  /** An encounter's terrain. */
  map?: string[];
  /** Whose turn, move or power it is. */
  who?: number;
  path?: Square[];
  targets?: number[];
  /** What a power covers. */
  area?: Replay["areas"][number]["squares"];
  /** All that there are from this step on. */
  zones?: Replay["zones"][number]["zones"];
}

/** One at a time, since a page may have room for only the first few. */
export function* stepsOf({ log, conditions, areas, zones }: Replay): Generator<ViewerStep> {
  const name = namer(log);
  const areaAt = new Map(areas.map(({ entry, squares }) => [entry, squares]));
  const zonesAt = new Map(zones.map(({ entry, zones }) => [entry, zones]));
  const borne = new Map<number, string[]>();
  let scene = EMPTY_SCENE;
  let told = 0;
  for (const [index, entry] of log.entries.entries()) {
    const before = scene.tokens;
    scene = nextScene(scene, entry);
    const touched = new Set<number>();
    for (; conditions[told]?.entry === index; told++) {
      borne.set(conditions[told].who, conditions[told].names);
      touched.add(conditions[told].who);
    }
    const set: Change[] = [];
    scene.tokens.forEach((token, who) => {
      if (touched.has(who) || differs(token, before.get(who))) set.push(changeOf(who, token, borne.get(who) ?? []));
    });
    const isLone = entry.is === "encounter" && entry.name === null;
    yield {
      is: entry.is,
      indent: level(entry),
      text: isLone ? ["The fight begins"] : tell(entry, name, log, scene).map(plain),
      ...(set.length > 0 && { set }),
      ...drawingOf(entry),
      area: areaAt.get(index),
      zones: zonesAt.get(index)?.map((zone) => ({ ...zone, name: plain(zone.name) })),
    };
  }
}

const differs = (token: Token, was?: Token) => token !== was && JSON.stringify(token) !== JSON.stringify(was);

function changeOf(who: number, token: Token, conditions: string[]): Change {
  const { at, hp, maxHp, status } = token;
  const pose = status === "gone" ? status : isFallen(token) ? "down" : "up";
  const words = new Set(status === "standing" ? conditions : [status, ...conditions]);
  return [who, at, status === "dead" ? 0 : hp, maxHp, pose, plain([...words].join(", "))];
}

function drawingOf(entry: LogEntry): Partial<ViewerStep> {
  switch (entry.is) {
    case "encounter":
      return entry.map ? { map: entry.map } : {};
    case "turn":
      return { who: entry.who };
    case "move":
      return { who: entry.who, path: [entry.from, ...entry.path] };
    case "use":
      return { who: entry.who, targets: entry.targets };
    default:
      return {};
  }
}
