// The parts of scratchblocks that draw. The package has no types.

declare module 'scratchblocks/syntax/model.js' {
  export type Part = Label | Icon | Input | Block | Script;
  export class Label {
    constructor(value: string);
  }
  export class Icon {
    constructor(name: string);
  }
  export class Input {
    constructor(shape: string, value?: string);
  }
  export class Comment {
    constructor(value: string, hasBlock: boolean);
  }
  export class Block {
    constructor(
      info: { shape: string; category: string; line?: number },
      parts: Part[],
      comment?: Comment,
    );
  }
  export class Script {
    constructor(blocks: Block[]);
  }
}

declare module 'scratchblocks/scratch3/index.js' {
  import type { Script } from 'scratchblocks/syntax/model.js';

  export interface View {
    width: number;
    height: number;
    info?: { line?: number };
    blocks?: View[];
    children?: View[];
    measure(): void;
    draw(iconStyle: string, context?: unknown): SVGElement;
  }
  export function init(window: Window): void;
  export function newView(script: Script): View;
}

declare module 'scratchblocks/scratch3/style.js' {
  const Style: { cssContent: string; makeOriginalIcons(): SVGElement[] };
  export default Style;
}
