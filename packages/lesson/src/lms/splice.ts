import { isJsonObject } from '#base';
import type { Attempt, LmsConnection } from './attempt.js';

/** Hosts expect an object, but some give back the text that they stored it as. */
const textOf = (state: unknown) =>
  isJsonObject(state) && Object.keys(state).length > 0
    ? JSON.stringify(state)
    : (typeof state === 'string' && state) || undefined;

/** Talks SPLICE to the parent frame. That may never answer, and is sent each save all the same. */
export function connectSplice(
  attempt: Attempt,
  { window = globalThis.window }: { window?: Window } = {},
): LmsConnection {
  const session = Math.random().toString(36).slice(2);
  let count = 0;
  const post = (subject: string, content?: object) => {
    const id = `${session}-${count++}`;
    window.parent.postMessage({ subject: `SPLICE.${subject}`, message_id: id, ...content }, '*');
    return id;
  };
  let isHeard = false;

  function hear({ source, data }: MessageEvent): void {
    if (source !== window.parent || !isJsonObject(data)) return;
    const { subject, message_id: id, state, error } = data;
    if (!/^SPLICE\..*\.response$/.test(String(subject)) || !String(id).startsWith(session)) return;
    if (error) return attempt.tell('refused');
    if (id === request && !isHeard) attempt.resume(textOf(state));
    isHeard ||= id === request;
    attempt.tell('saved');
  }

  window.addEventListener('message', hear);
  const request = post('getState');
  return {
    save() {
      post('reportScoreAndState', { score: attempt.score ?? 0, state: JSON.parse(attempt.state) });
      if (isHeard) attempt.tell('saved');
    },
    close: () => window.removeEventListener('message', hear),
  };
}

/** Keeps the parent told of an element's height, as Canvas and SPLICE hosts ask. Returns how to stop. */
export function reportHeight(element: Element): () => void {
  const { parent } = element.ownerDocument.defaultView!;
  const observer = new ResizeObserver(() => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  });
  observer.observe(element);
  return () => observer.disconnect();
}
