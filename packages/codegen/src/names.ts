import { uniqueName } from '#base';

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with
  yield`.split(/\s+/),
);

/**
 * The names that the first toolbox's code relies on. Others, such as `id` and `date`, are free
 * to use. The `model_` names belong to Pydantic, which holds a tool's arguments.
 */
export const RESERVED = new Set(
  `abs all any bool chr dict enumerate float int isinstance len list max min ord print range repr
  round sorted str sum zip AttributeError Exception IndexError KeyError OverflowError RuntimeError
  TypeError ValueError ZeroDivisionError Annotated Any FastMCP Field Literal OpenAI OpenAIError
  TypedDict httpx json math mcp os quote random sys unquote ask_model get_json http_request is_prime
  model_config model_fields model_computed_fields model_extra model_fields_set
  model_dump_one_level`.split(/\s+/),
);

function clean(name: string): string {
  if (/^[a-zA-Z]\w*$/.test(name)) return name;
  // Python reads identifiers in this normal form, and its SDK refuses a leading underscore.
  const letters = name
    .normalize('NFKC')
    .trim()
    .replace(/[^\p{XID_Continue}]+|\p{Default_Ignorable_Code_Point}+/gu, '_')
    .replace(/^_+/, '');
  return /^\p{XID_Start}/u.test(letters) ? letters : letters ? `n${letters}` : 'value';
}

export const isIdentifier = (name: string) => clean(name) === name && !KEYWORDS.has(name);

/** A field's name as Python can spell it. */
export const fieldName = (name: string) =>
  /^_*/.exec(name)![0] + clean(name) + (KEYWORDS.has(clean(name)) && name[0] !== '_' ? '_' : '');

/** Hands out the Python names of one scope, so that no two meet. */
export class Names {
  readonly #taken = new Set<string>();

  /** `outer` holds names that this scope must not hide. */
  constructor(private readonly outer: ReadonlySet<string> = new Set()) {}

  /** A Python name for each of these. Those that are fine as they stand choose first. */
  claimAll(wanted: readonly string[]): string[] {
    const kept = wanted.map((name) =>
      isIdentifier(name) && !this.#isTaken(name) ? this.claim(name) : undefined,
    );
    return kept.map((name, index) => name ?? this.claim(wanted[index]!));
  }

  claim(wanted: string): string {
    const base = clean(wanted);
    const name = uniqueName(KEYWORDS.has(base) || RESERVED.has(base) ? `${base}_` : base, (each) =>
      this.#isTaken(each),
    );
    this.#taken.add(name);
    return name;
  }

  /** Takes a name as it is. */
  reserve(name: string): void {
    this.#taken.add(name);
  }

  #isTaken(name: string): boolean {
    return RESERVED.has(name) || this.#taken.has(name) || this.outer.has(name);
  }
}
