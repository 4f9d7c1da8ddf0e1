const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export const isLoopback = ({ hostname }: URL): boolean => LOOPBACK.test(hostname);

/** Whether it is HTTPS, or HTTP that stays on this machine, and holds no password. */
export function isSecure(address: unknown): address is string {
  if (typeof address !== 'string' || !URL.canParse(address) || /\p{Cc}/u.test(address))
    return false;
  const url = new URL(address);
  if (url.username || url.password) return false;
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}
