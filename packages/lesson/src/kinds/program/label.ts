import { fillIn, type Message } from '#base';
import { specOf } from '#program';
import { blockMessages as say } from './messages.js';

/** A block as the toolbox words it, with brackets for what goes in it. */
export function labelOf(type: string): Message | undefined {
  if (Object.hasOwn(say.english, type)) return say(type as keyof typeof say.english);
  const spec = specOf({ type });
  if (!spec) return undefined;
  const valueOf = (name: string): string | Message => {
    const { options, default: chosen = '' } = spec.fields?.[name] ?? {};
    const message = options?.[chosen];
    return message ? { key: `blocks.${type}.${name}.${chosen}`, values: {}, message } : '( )';
  };
  const names = spec.label.match(/(?<=\{)\w+(?=\})/g) ?? [];
  const values = Object.fromEntries(names.map((name) => [name, valueOf(name)]));
  return { key: `blocks.${type}`, values, message: fillIn(spec.label, values) };
}
