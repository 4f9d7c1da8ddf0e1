import { ENGLISH, translate, type Arguments, type Messages, type Table } from './messages.js';

/** A table that gives each text as a string, in one language. */
export type Texts<English extends Table> = <Key extends keyof English & string>(
  key: Key,
  ...values: Arguments<English[Key]>
) => string;

/**
 * For what is written once, such as a server's page. With no language, it is English.
 *
 * @example
 * const text = textsIn(say, await builtInLanguage('es'));
 * html`<h1>${text('steps', { count: 3 })}</h1>`;
 */
export function textsIn<English extends Table>(
  say: Messages<English>,
  language = ENGLISH,
): Texts<English> {
  return (key, ...values) => translate(say(key, ...values), language);
}
