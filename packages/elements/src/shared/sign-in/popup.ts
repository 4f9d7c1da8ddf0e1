/* The window in which a user signs in. The host's page is never left, so no work is lost. */

/** Carries the query from a redirect page whose window has been cut off from its opener. */
const CHANNEL = 'blockwright-sign-in';
const POLL_MS = 100;

/** Call it within a click. It gives nothing if the browser blocks it. */
export function openPopup(text: string): Window | undefined {
  const popup = window.open('', '_blank', 'popup,width=520,height=680');
  if (!popup) return undefined;
  // Otherwise the issuer's page could send the host's tab elsewhere.
  popup.opener = null;
  popup.document.title = popup.document.body.textContent = text;
  popup.document.body.style.cssText = 'font:1rem system-ui;margin:3em;text-align:center';
  popup.document.documentElement.style.colorScheme = 'light dark';
  return popup;
}

function queryOf(popup: Window): string {
  try {
    return popup.location.search;
  } catch {
    // It is still at the issuer.
    return '';
  }
}

/**
 * Sends the popup to the issuer, and gives the query that it comes back with. A window that an
 * issuer's `Cross-Origin-Opener-Policy` has cut off looks closed, so `onLost` does not end the wait.
 */
export function visit(
  popup: Window,
  page: URL,
  signal: AbortSignal,
  onLost: () => void,
): Promise<URLSearchParams> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const channel = new BroadcastChannel(CHANNEL);
    const end = () => (clearInterval(timer), channel.close(), popup.close());
    const hear = (query: unknown) => {
      const answer = new URLSearchParams(String(query));
      if (answer.get('state') === page.searchParams.get('state')) return (end(), resolve(answer));
    };
    const timer = setInterval(
      () => (popup.closed ? (clearInterval(timer), onLost()) : hear(queryOf(popup))),
      POLL_MS,
    );
    channel.onmessage = ({ data }) => hear(data);
    signal.addEventListener('abort', () => (end(), reject(signal.reason)));
    if (!popup.closed) popup.location.replace(page);
  });
}

/** For a page that finds itself in the popup, at the end of a sign-in. */
export function reportBack(): void {
  new BroadcastChannel(CHANNEL).postMessage(location.search);
  // An opener in a frame of another site cannot hear the channel, and needs time to look.
  setTimeout(() => window.close(), 2000);
}
