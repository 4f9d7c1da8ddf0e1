/* The imports and helper functions that generated code can ask for. Only those asked for are written. */
import { own } from '#base';
import { RESERVED } from './names.js';
import type { Import } from './python/dialect.js';
import { HELPERS, IMPORTS } from './python/index.js';

const withoutDodges = (code: string) => code.trim().replace(/(?<=[a-zA-Z\d])_+\b/g, '');

/** The helper whose code this is, if nobody has changed it. */
export function helperIn(name: string, text: string): string | undefined {
  const { code, earlier } = own(HELPERS, withoutDodges(name)) ?? {};
  const isSame = [code, earlier].some(
    (each) => each && withoutDodges(each) === withoutDodges(text),
  );
  return isSame ? withoutDodges(name) : undefined;
}

/** Collects what one module uses. */
export class Support {
  /** Each name that is used, with what the code calls it. */
  readonly #used = new Map<string, string>();

  /** The names that have been asked for since this was last cleared. */
  readonly asked = new Set<string>();

  /** `taken` holds the program's own names. A built-in or an import gives way to those. */
  constructor(private readonly taken: ReadonlySet<string>) {}

  /** Notes that the code uses a name, such as `math.pi`, and gives it as it has to be written. */
  use(path: string): string {
    const [name] = path.split('.') as [string];
    this.asked.add(name);
    if (!this.#used.has(name)) {
      let spelt = name;
      while (this.taken.has(spelt) && !RESERVED.has(spelt)) spelt += '_';
      this.#used.set(name, spelt);
      for (const need of own(HELPERS, name)?.needs ?? []) this.use(need);
    }
    return this.#used.get(name) + path.slice(name.length);
  }

  get requirements(): string[] {
    return [...new Set(this.#imports().flatMap(({ requires, data }) => requires ?? data ?? []))];
  }

  /** The standard library's imports, then the others. */
  get importGroups(): string[][] {
    const groups = [false, true].map((installed) => {
      const lines = new Map<string, string>();
      for (const { from, requires, name, spelt } of this.#imports()) {
        if ((requires !== undefined) !== installed) continue;
        const entry = spelt === name ? name : `${name} as ${spelt}`;
        const [key, begun] = from ? [`from ${from} `, lines.get(`from ${from} `)] : [name];
        lines.set(key, begun ? `${begun}, ${entry}` : `${from ? key : ''}import ${entry}`);
      }
      return [...lines.values()];
    });
    return groups.filter((lines) => lines.length > 0);
  }

  get helpers(): string[][] {
    const used = Object.entries(HELPERS).filter(([name]) => this.#used.has(name));
    return used.map(([name, { code, needs }]) => {
      const names = new RegExp(`(?<![.\\w"])(${[name, ...needs].join('|')})\\b(?!=)`, 'g');
      return code
        .trim()
        .replace(names, (each) => this.#used.get(each)!)
        .split('\n');
    });
  }

  /** Whole modules first, and each kind in the order of the alphabet. */
  #imports(): (Import & { name: string; spelt: string })[] {
    const all = [...this.#used].flatMap(([name, spelt]) => {
      const isDodged = spelt !== name && !own(HELPERS, name);
      const known = own(IMPORTS, name) ?? (isDodged ? { from: 'builtins' } : undefined);
      return known ? [{ name, spelt, ...known }] : [];
    });
    const place = ({ from, name }: (typeof all)[number]) => `${from ? `~${from}` : ''} ${name}`;
    return all.sort((a, b) => (place(a) < place(b) ? -1 : 1));
  }
}
