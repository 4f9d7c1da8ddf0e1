/* Reads values out of a URI by an RFC 6570 template. The SDK's matcher needs every query
 * parameter, in order, and misreads lists of variables, `;`, `#` and prefixes. */

export const MAX_URI_LENGTH = 4096;

type Variables = Record<string, string | string[]>;

interface Variable {
  name: string;
  explode: boolean;
}

/** Literal text in each of its spellings, or an expression. */
type Part = string[] | { operator: string; variables: Variable[] };

const VARIABLE = /^([\p{L}\p{N}_%][\p{L}\p{N}_%.-]*)(\*|:[1-9]\d{0,3})?$/u;
const isNamed = (operator: string) => /^[?&;]$/.test(operator);

function parseExpression(text: string): Part {
  const operator = /^[+#./;?&]?/.exec(text)![0];
  const variables = text
    .slice(operator.length)
    .split(',')
    .map((spec) => {
      const [, name, modifier] = VARIABLE.exec(spec) ?? [];
      if (!name) throw new Error(`"{${text}}" is not a variable. Write one like {id}.`);
      return { name, explode: modifier === '*' };
    });
  return { operator, variables };
}

/** The values in one expression's text, without its leading operator. */
function valuesOf(
  text: string,
  operator: string,
  variables: Variable[],
): [string, string | string[]][] {
  if (isNamed(operator)) {
    const pairs = text.split(operator === ';' ? ';' : '&').map((pair) => pair.split('='));
    return variables.flatMap(({ name, explode }) => {
      const all = pairs.filter(([key]) => key === name).map((pair) => pair.slice(1).join('='));
      return all.length > 0 ? [[name, explode ? all : all[0]!]] : [];
    });
  }
  const separator = operator === '/' || operator === '.' ? operator : ',';
  const pieces = text.split(separator);
  return variables.slice(0, pieces.length).map(({ name, explode }, index) => {
    const own = pieces.slice(index, index === variables.length - 1 ? undefined : index + 1);
    return [name, explode ? own : own.join(separator)];
  });
}

export class UriPattern {
  readonly names: string[];
  readonly #parts: Part[];
  /** The marks that end a path, where the template has a use for what follows them. */
  readonly #stops: string;

  /** Throws if the template is malformed. */
  constructor(template: string) {
    this.#parts = template.split(/\{([^{}]*)\}/).map((text, index) => {
      if (index % 2) return parseExpression(text);
      if (/[{}]/.test(text)) throw new Error('It has a brace that does not pair up.');
      return [...new Set([text, text.replace(/[^!-~]+/g, encodeURIComponent)])];
    });
    this.names = this.#parts.flatMap((part) =>
      Array.isArray(part) ? [] : part.variables.map(({ name }) => name),
    );
    this.#stops = [...'?#;'].filter((mark) => template.includes(`{${mark}`)).join('');
  }

  /** The variables, still percent-encoded, if the URI fits. */
  match(uri: string): Variables | undefined {
    // Remembering dead ends keeps a template of many variables from taking exponential time.
    const deadEnds = new Set<number>();
    const from = (index: number, at: number): Variables | undefined => {
      const part = this.#parts[index];
      if (!part) return at === uri.length ? {} : undefined;
      const state = index * (uri.length + 1) + at;
      if (deadEnds.has(state)) return undefined;
      deadEnds.add(state);
      if (Array.isArray(part)) {
        const spelling = part.find((text) => uri.startsWith(text, at));
        return spelling === undefined ? undefined : from(index + 1, at + spelling.length);
      }
      const { operator, variables } = part;
      const lead = operator === '+' ? '' : operator;
      const start = at + lead.length;
      if (uri.startsWith(lead, at)) {
        const last = this.#reach(uri, start, operator, variables);
        const next = this.#parts[index + 2];
        const follower = next && !Array.isArray(next) ? next : undefined;
        const endingAt = (end: number) => {
          const rest = end > start && from(index + 1, end);
          if (!rest) return undefined;
          // With {?a}{&b}, the first expression has taken the whole query.
          const more = operator === '?' && follower?.operator === '&' ? follower.variables : [];
          const own = valuesOf(uri.slice(start, end), operator, [...variables, ...more]);
          return { ...Object.fromEntries(own), ...rest };
        };
        // With {name}{.type}, the name leaves the extension alone.
        let found = follower?.operator === '.' ? endingAt(uri.lastIndexOf('.', last)) : undefined;
        for (let end = last; !found && end > start; end--) found = endingAt(end);
        if (found) return found;
      }
      // An expression with a leading mark expands to nothing when it has no values.
      return lead ? from(index + 1, at) : undefined;
    };
    return from(0, 0);
  }

  /** How far an expression's text can run. */
  #reach(uri: string, start: number, operator: string, variables: Variable[]): number {
    const stops =
      operator === '#' ? '' : /^[?&]$/.test(operator) ? '#' : this.#stops.replace(operator, '');
    let slashes = /^[+#?&]$/.test(operator) ? Infinity : 0;
    if (operator === '/') slashes = variables.at(-1)!.explode ? Infinity : variables.length - 1;
    let end = start;
    while (end < uri.length && !stops.includes(uri[end]!) && (uri[end] !== '/' || slashes-- > 0)) {
      end++;
    }
    return end;
  }
}
