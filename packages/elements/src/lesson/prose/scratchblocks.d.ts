// The little that we use of scratchblocks, which has no types.
declare module 'scratchblocks/syntax/index.js' {
  export interface Language {
    code: string;
  }
  /** A script, a block, the outline of added blocks, a comment, or a block's word or input. */
  export interface Piece {
    blocks?: Piece[];
    children?: Piece[];
    child?: Piece;
    info?: { id?: string; language?: Language };
    /** Of an input. One with an arrow is a menu. */
    hasArrow?: boolean;
    value?: string;
    shape?: string;
    translate(language: Language, isShallow: boolean): void;
    stringify(): string;
  }
  export const Label: new (text: string, className: string) => Piece;
  export const allLanguages: Record<string, Language | undefined>;
  export function loadLanguages(tables: Record<string, unknown>): void;
  export function parse(text: string, options: { languages: string[] }): { scripts: Piece[] };
}

declare module 'scratchblocks/scratch3/index.js' {
  import type { Piece } from 'scratchblocks/syntax/index.js';
  export function init(window: Window): void;
  export function newView(script: Piece): {
    width: number;
    height: number;
    measure(): void;
    draw(icons: 'original'): SVGElement;
  };
}

declare module 'scratchblocks/scratch3/style.js' {
  const style: { cssContent: string; makeOriginalIcons(): SVGElement[] };
  export default style;
}
