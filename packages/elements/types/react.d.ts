/* Types the `bw-*` tags in React 19's JSX: `import type {} from 'blockwright/elements/react'`. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { EventName, Properties, Tag } from './shared.js';

type Listeners = {
  [Name in EventName as `on${Name}`]?: (event: GlobalEventHandlersEventMap[Name]) => void;
};

type Elements = {
  [Name in Tag]: DetailedHTMLProps<
    HTMLAttributes<HTMLElementTagNameMap[Name]>,
    HTMLElementTagNameMap[Name]
  > &
    Properties<HTMLElementTagNameMap[Name]> &
    Listeners;
};

declare module 'react' {
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only an interface merges.
    interface IntrinsicElements extends Elements {}
  }
}
