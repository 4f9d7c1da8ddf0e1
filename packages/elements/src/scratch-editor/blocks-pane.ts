import { walk } from '#sb3/editing';
import type { Script } from 'blockwright/sb3';
import type { Lines } from '../shared/code-lines.js';
import { draw } from './drawing.js';

const SCALE = 0.62;
const ROW_HEIGHT = 48 * SCALE;
/** Beyond these, a script is drawn only as it nears the view. */
const EAGER_LINES = 300;

interface Row extends Lines {
  /** All that its picture depends on. */
  key: string;
  element: HTMLElement;
}

function linesOf({ blocks }: Script, text: string[]): Lines {
  let last = 0;
  walk(blocks, ({ line }) => (last = Math.max(last, line)));
  while (/^\s*(end|else)\s*$/.test(text[last] ?? '')) last++;
  return { first: blocks[0]!.line, last };
}

/** The scripts of one sprite as blocks. A script that has not changed is not drawn again. */
export class BlocksPane {
  #rows: Row[] = [];
  #marked?: Element | null;
  readonly #waiting = new WeakMap<Element, () => void>();
  readonly #nearing: IntersectionObserver;

  constructor(
    private readonly pane: HTMLElement,
    onPick: (line: number) => void,
  ) {
    const drawNear = (entries: IntersectionObserverEntry[]) => {
      for (const { isIntersecting, target } of entries)
        if (isIntersecting) this.#waiting.get(target)?.();
    };
    this.#nearing = new IntersectionObserver(drawNear, { root: pane, rootMargin: '800px' });
    pane.onclick = ({ target }) => {
      const block = (target as Element).closest<SVGElement>('[data-line]');
      const row = block && this.#rows.find(({ element }) => element.contains(block));
      if (row) onPick(row.first + Number(block.dataset.line));
    };
  }

  show(scripts: Script[], text: string, lists: string[]): void {
    const lines = text.split('\n');
    const context = [lists, scripts.map(({ blocks }) => blocks[0]!.procedure?.code ?? '').join('')];
    const spare = new Map(this.#rows.map(({ key, element }) => [key, element]));
    const options = {
      scale: SCALE,
      isList: (name: string) => lists.includes(name),
      lineText: (line: number) => lines[line - 1] ?? '',
    };
    let budget = EAGER_LINES;
    this.#rows = scripts.map((script) => {
      const { first, last } = linesOf(script, lines);
      const key = [...context, ...lines.slice(first - 1, last)].join('\n');
      const known = spare.get(key);
      spare.delete(key);
      if (known) return { first, last, key, element: known };

      const element = Object.assign(document.createElement('div'), { className: 'script' });
      const paint = () => {
        this.#nearing.unobserve(element);
        this.#waiting.delete(element);
        element.style.minHeight = '';
        element.append(draw(script.blocks, options));
      };
      if ((budget -= last - first + 1) >= 0) paint();
      else {
        element.style.minHeight = `${(last - first + 1) * ROW_HEIGHT}px`;
        this.#waiting.set(element, paint);
        this.#nearing.observe(element);
      }
      return { first, last, key, element };
    });
    const kept = new Set(this.#rows.map(({ element }) => element));
    for (const element of [...this.pane.children] as HTMLElement[]) {
      if (kept.has(element)) continue;
      this.#nearing.unobserve(element);
      element.remove();
    }
    this.#rows.forEach(({ element }, index) => {
      const there = this.pane.children[index] ?? null;
      if (there !== element) this.pane.insertBefore(element, there);
    });
  }

  /** Lights the scripts that start on these lines, and returns all their lines. */
  light(starts: readonly number[]): Lines[] {
    return this.#rows.filter(({ first, element }) =>
      element.classList.toggle('running', starts.includes(first)),
    );
  }

  /** Outlines the block on a line, and brings it into view. */
  mark(line: number): void {
    this.#marked?.classList.remove('marked');
    const row = this.#rows.find(({ first, last }) => first <= line && line <= last);
    if (row) this.#waiting.get(row.element)?.();
    this.#marked = row?.element.querySelector(`[data-line="${line - row.first}"]`);
    if (!this.#marked) return;
    this.#marked.classList.add('marked');
    const { pane } = this;
    const top = this.#marked.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    if (top < 0 || top + ROW_HEIGHT > pane.clientHeight)
      pane.scrollTop += top - pane.clientHeight / 2;
  }

  destroy(): void {
    this.#nearing.disconnect();
    this.pane.replaceChildren();
  }
}
