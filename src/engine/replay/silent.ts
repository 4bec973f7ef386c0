import { Recorder } from "./recorder.js";

/** A recorder that writes nothing down. Its presence alone keeps the engine on the path where every roll is seen. */
export class SilentRecorder extends Recorder {
  constructor() {
    super([0, 0], 0, null);
  }
}

// Every entry is silenced, also those that the recorder gains later.
for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(Recorder.prototype))) {
  if (name !== "constructor" && typeof value === "function")
    Object.defineProperty(SilentRecorder.prototype, name, { value: () => {}, writable: true });
}
