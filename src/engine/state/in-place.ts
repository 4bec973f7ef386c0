// How a list of state is reset. Its fields and their first values are written once, as a class.
import { List } from "../../util/list.js";

class Root {}

/** `new State(old)` makes nothing: it runs that class's initialisers again on `old`, as fast as writing them out. */
export class InPlace extends Root {
  // biome-ignore lint/correctness/noUnreachableSuper: an old object is not constructed again
  constructor(old?: object) {
    // biome-ignore lint/correctness/noConstructorReturn: this is what makes `old` the `this` of the initialisers
    if (old !== undefined) return old as InPlace;
    super();
  }

  /** The fields as they were before the reset, so that a list can keep its storage. Undefined the first time. */
  protected get old(): Partial<this> {
    return this;
  }
}

export const emptied = <T>(list = new List<T>()): List<T> => {
  list.size = 0;
  return list;
};

export const zeroed = (numbers: number[] = []): number[] => {
  for (let i = 0; i < numbers.length; i++) numbers[i] = 0;
  return numbers;
};
