/* What a program that runs in a page can reach. */
import { isJsonObject, isMessage, MessageError, own } from '#base';
import { secretsOf, ServerVariables, type Host, type ServerStorage } from 'blockwright/program';
import { html, nothing } from 'lit';
import type { Dialogs } from '../shared/dialogs.js';
import { wordsOf } from '../shared/targets.js';
import type { CanvasHost } from './host.js';
import { libraryStorage } from './library-storage.js';
import { messages as say, type Text } from './messages.js';

/** Replies with these statuses cannot be given a body. */
const BODILESS = [204, 205, 304];

async function fetchDirectly(url: string, init: RequestInit): Promise<Response> {
  try {
    // A learner's blocks never act with the cookies of the site around them.
    return await fetch(url, { ...init, credentials: 'omit', referrerPolicy: 'no-referrer' });
  } catch (cause) {
    throw new MessageError(say('blockedRequest', { host: new URL(url).host }), { cause });
  }
}

async function fetchByRelay(relay: string, url: string, init: RequestInit) {
  const { method, headers, redirect, signal } = init;
  const body = init.body ? await new Response(init.body).text() : undefined;
  const reply: unknown = await fetch(relay, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ url, method, headers, body, redirect }),
    signal,
  })
    .then((response) => response.json())
    .catch(() => undefined);
  if (!isJsonObject(reply)) throw new MessageError(say('relayDown', { url: relay }));
  if (typeof reply.body !== 'string')
    throw isMessage(reply.said) ? new MessageError(reply.said) : new Error(String(reply.error));
  const status = Number(reply.status);
  const bytes = Uint8Array.from(atob(reply.body), (character) => character.charCodeAt(0));
  const given = reply.headers ?? { 'content-type': String(reply.contentType ?? '') };
  // The constructor takes no address, and would drop the cookies.
  return Object.defineProperties(
    new Response(BODILESS.includes(status) ? null : bytes, { status }),
    {
      url: { value: reply.url },
      statusText: { value: reply.reason },
      headers: { value: new Headers(given as HeadersInit) },
    },
  );
}

/** The hosts that the user has allowed, for each project that an editor has held. */
const allowed = new WeakMap<object, Set<string>>();

export interface Memory {
  variables: ServerVariables;
  storage: ServerStorage;
}

const memories = new WeakMap<object, Memory>();

/** What the server of the project that the canvas holds now remembers. It lasts through edits. */
export function memoryOf(canvas: CanvasHost): Memory {
  const { origin } = canvas.editor;
  if (!memories.has(origin)) {
    const variables = new ServerVariables();
    memories.set(origin, { variables, storage: libraryStorage(canvas, variables.storage) });
  }
  return memories.get(origin)!;
}

/** A host for the project that the canvas holds now. It follows later changes of settings. */
export function createPageHost(canvas: CanvasHost & Node, dialogs: Dialogs, t: Text): Host {
  const { origin, project } = canvas.editor;
  const hosts = allowed.get(origin) ?? new Set<string>();
  allowed.set(origin, hosts);
  return {
    get model() {
      return canvas.model;
    },
    get ask() {
      return canvas.askModel;
    },
    secret: (name) => own(canvas.secrets, name) || undefined,
    secretAdvice: (name) => say('secretAdvice', { name }),
    get servers() {
      const entries = wordsOf(canvas.servers).map((word) => {
        const [, name = word, source = word] = /^([\w-]+)=(.+)/.exec(word) ?? [];
        return [name, async () => (await import('./page-servers.js')).clientFor(source, canvas)];
      });
      return Object.fromEntries(entries);
    },
    serverAdvice: (name) => say('serverAdvice', { name }),
    fetch: (url, init) =>
      canvas.relay ? fetchByRelay(canvas.relay, url, init) : fetchDirectly(url, init),
    async approve({ host }, signal) {
      if (hosts.has(host) || wordsOf(canvas.allowedHosts).includes(host)) return true;
      const names = secretsOf(project).join(', ');
      const agreed = await dialogs.ask({
        title: say('contactTitle', { host }),
        body: () =>
          html`<p>${t('contactBody', { host })}</p>
            ${names ? html`<p class="warning">${t('contactSecrets', { names })}</p>` : nothing}`,
        confirm: say('allow'),
        cancel: say('refuse'),
        signal,
      });
      if (agreed) hosts.add(host);
      return agreed;
    },
  };
}
