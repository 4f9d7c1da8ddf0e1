/* Types the `bw-*` tags in Vue's templates: `import type {} from 'blockwright/elements/vue'`. */
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { EventName, Properties, Tag } from './shared.js';

type Listeners = {
  [Name in EventName as Name extends `bw-${infer Rest}` ? `onBw${Capitalize<Rest>}` : never]?: (
    event: GlobalEventHandlersEventMap[Name],
  ) => void;
};

type Elements = {
  [Name in Tag]: new () => HTMLElementTagNameMap[Name] & {
    $props: HTMLAttributes & PublicProps & Properties<HTMLElementTagNameMap[Name]> & Listeners;
    $emit: EmitFn<{ [Event in EventName]: (event: GlobalEventHandlersEventMap[Event]) => void }>;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface merges.
  interface GlobalComponents extends Elements {}
}
