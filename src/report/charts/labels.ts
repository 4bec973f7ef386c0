// Names beside the marks that they stand for, where a legend would make the eye hunt.

export const LABEL_HEIGHT = 14;

/** Moves places, in pixels from the top, as little as keeps each label clear of the others and inside `height`. */
export function keptApart(places: number[], height: number): number[] {
  const order = [...places.keys()].sort((a, b) => places[a] - places[b]);
  // Labels that would touch form a stack, which is centred on where they want to be.
  const stacks: { count: number; sum: number }[] = [];
  const topOf = ({ count, sum }: (typeof stacks)[0]) => {
    const span = (count - 1) * LABEL_HEIGHT;
    return Math.max(0, Math.min(height - span, sum / count - span / 2));
  };
  for (const index of order) {
    const stack = { count: 1, sum: places[index] };
    for (
      let last = stacks.at(-1);
      last && topOf(last) + last.count * LABEL_HEIGHT > topOf(stack);
      last = stacks.at(-1)
    ) {
      stack.count += last.count;
      stack.sum += last.sum;
      stacks.pop();
    }
    stacks.push(stack);
  }
  const moved = stacks.flatMap((stack) =>
    Array.from({ length: stack.count }, (_, at) => topOf(stack) + at * LABEL_HEIGHT),
  );
  return places.map((_, index) => moved[order.indexOf(index)]);
}

/** A range with a little room at each end, and where a value of it lies in pixels from the top. */
export function uprightRange(values: number[], height: number) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = (most - least) / 25 || 0.5;
  const [low, high] = [least === 0 ? 0 : least - room, most + room];
  return { domain: [low, high], pixelOf: (value: number) => (height * (high - value)) / (high - low) };
}
