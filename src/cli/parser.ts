import { Command, type ParseOptionsResult } from "commander";

/** commander lets `--seed --json` take the second option for the value of the first. */
export class Parser extends Command {
  override createCommand(name?: string): Command {
    return new Parser(name);
  }

  override parseOptions(words: string[]): ParseOptionsResult {
    const optionOf = (word: string) => this.options.find(({ long, short }) => word === long || word === short);
    for (let at = 0; at < words.length - 1 && words[at] !== "--"; at++) {
      const option = optionOf(words[at]);
      if (!option?.required) continue;
      const value = words[++at];
      // A negative number is a value.
      if (/^-[-a-z]/i.test(value))
        this.error(
          `error: option '${option.flags}' has no value: ${value} comes next.\n` +
            `Give it one. If that is its value, write ${option.long}=${value}`,
        );
    }
    return super.parseOptions(words);
  }
}
