import type {} from 'blockwright/elements';
import type { LitElement } from 'lit';

export type Tag = keyof HTMLElementTagNameMap & `bw-${string}`;

export type EventName = keyof GlobalEventHandlersEventMap & `bw-${string}`;

/** An element's own properties, without its methods. */
export type Properties<Element> = {
  [
    Key in Exclude<keyof Element, keyof LitElement> as Element[Key] extends (
      ...args: never
    ) => unknown
      ? never
      : Key
  ]?: Element[Key];
};
