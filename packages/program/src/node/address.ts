import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/**
 * Whether an IP address is on the public internet: not private, loopback, link-local, shared,
 * multicast or reserved, nor an IPv6 form that wraps one that is.
 */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.range() !== 'unicast') return false;
  return parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6);
}

/** Whether a host is in a list of `name` and `name:port` entries. IPv6 goes in brackets. */
export function isListed(hostname: string, port: string, list: readonly string[]): boolean {
  const name = (hostname.includes(':') ? `[${hostname}]` : hostname).toLowerCase();
  return list.some((entry) => [name, `${name}:${port}`].includes(entry.toLowerCase()));
}
