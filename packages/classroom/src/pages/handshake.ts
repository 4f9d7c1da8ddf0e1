/* The pages that a browser passes through: a login in a frame, a launch without its cookie, and the way back to an LMS. */
import type { LoginData, Whereabouts } from '../protocol.js';

const PATIENCE_MS = 2000;

const given: { login?: LoginData; where?: Whereabouts; isRegistered?: true } = JSON.parse(
  document.body.dataset.given!,
);

/** A browser that blocks a frame's storage throws at the mention of it. */
function quietly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** LTI's platform storage. Gives the value that the LMS holds, if it answers. */
function askPlatform({ name: key, platform }: Whereabouts, subject: string, value?: string) {
  const host = (parent === window ? opener : parent) as Window | null;
  if (!platform || !host) return undefined;
  const { frame, origin } = platform;
  return new Promise<string | undefined>((resolve) => {
    addEventListener('message', ({ data, origin: from }) => {
      if (from === origin && data?.subject === `${subject}.response` && data.message_id === key)
        resolve(data.error ? undefined : data.value);
    });
    setTimeout(resolve, PATIENCE_MS);
    const target =
      frame === '_parent' ? host : quietly(() => (host as never as Record<string, Window>)[frame]);
    (target ?? host).postMessage({ subject, message_id: key, key, value }, origin);
  });
}

const inCookie = ({ name }: Whereabouts) =>
  quietly(() => new RegExp(`${name}=([\\w-]+)`).exec(document.cookie)?.[1]);

async function logIn({ where, proof, next }: LoginData): Promise<void> {
  const isStored = quietly(() => (sessionStorage.setItem(where.name, proof), true));
  const isLent = await askPlatform(where, 'lti.put_data', proof);
  if (isStored || isLent || inCookie(where)) return location.replace(next);
  // Moodle answers a login only once, so the new window has to come before that.
  document.querySelector<HTMLElement>('.waiting')!.hidden = true;
  document.querySelector<HTMLElement>('.message')!.hidden = false;
}

async function prove(where: Whereabouts): Promise<string> {
  const stored = quietly(() => sessionStorage.getItem(where.name));
  quietly(() => sessionStorage.removeItem(where.name));
  return stored ?? inCookie(where) ?? (await askPlatform(where, 'lti.get_data')) ?? '';
}

if (given.login) await logIn(given.login);
else if (given.isRegistered)
  (opener ?? parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*');
else {
  if (given.where)
    document.querySelector<HTMLInputElement>('[name=proof]')!.value = await prove(given.where);
  document.forms[0]!.submit();
}
