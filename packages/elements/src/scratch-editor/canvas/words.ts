// The words on blocks, from the same tables as the text's.
import { directionOf } from '#base';
import { BLOCKS, ENGLISH, loadedGrammar, type BlockSpec, type Grammar } from '#sb3/editing';

/** Blocks run the way that their words do. */
export const directionOfBlocks = (language: string) =>
  directionOf(loadedGrammar(language) ? language : 'en');

export class Words {
  readonly grammar: Grammar;
  readonly spoken: Grammar['spoken'];
  readonly #wordings: Grammar['spoken']['blocks'];

  /** It is English, unless the language is loaded. */
  constructor(language: string) {
    this.grammar = loadedGrammar(language) ?? ENGLISH;
    const { spoken, wordings } = this.grammar;
    this.spoken = spoken;
    this.#wordings = new Map([...spoken.drawn, ...spoken.blocks]);
    // Text spells out the flag and the arrows, and blocks draw them. A language's own come last.
    for (const wording of [...wordings.values()].flat())
      if (wording.text.includes('@')) this.#wordings.set(wording.spec, wording);
  }

  /** `text` has `_` for each slot and `@name` for a picture. `order` says which slot each is. */
  of(spec: BlockSpec): { text: string; order: number[] } {
    const worded = spec.branches === 2 ? BLOCKS.get('control_if')! : spec;
    const own = this.#wordings.get(worded);
    // Hebrew and Persian swap a formula's sides to have it go left to right, as here it does anyway.
    const isSwapped = own?.order[0] === 1 && !/\p{L}/u.test(own.text);
    return own && !isSwapped ? own : { text: spec.text, order: [...spec.slots.keys()] };
  }
}
