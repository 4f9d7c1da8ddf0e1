import { claim, newKey } from './platform.js';

/** Launches that must be refused, each with the reason that an administrator should read. */
export async function badLaunches({ key, clientId }) {
  const now = Math.floor(Date.now() / 1000);
  const stranger = await newKey();
  const claims = (changes) => ({ claims: changes });
  return [
    [{ key: { ...stranger, kid: key.kid } }, /signature does not match any key at http.*\/jwks/],
    [claims({ iss: 'https://other.invalid' }), /issuer is “https:\/\/other.invalid”/],
    [claims({ aud: 'someone' }), /audience is “someone”/],
    [
      claims({ [claim('deployment_id')]: '9' }),
      /classroom register --issuer \S+ --client-id \S+ --deployment 9/,
    ],
    [claims({ nonce: 'other' }), /nonce is not/],
    [claims({ iat: now - 120, exp: now - 60 }), /expired \d+ seconds ago.*clocks/],
    [claims({ iat: now + 3600, exp: now + 3660 }), /time is 3,\d+ seconds from/],
    // The browser's tests stop here.
    [{ key: stranger }, /signature does not match/],
    [
      { key: { alg: 'HS256', kid: key.kid, privateKey: Buffer.from(key.jwk.n) } },
      /not a JWT signed with RS256/,
    ],
    [claims({ aud: [clientId, 'someone'] }), /audience is/],
    [claims({ azp: 'someone' }), /audience is/],
    [claims({ exp: undefined }), /claim “exp”/],
    [claims({ iat: now - 3600 }), /time is 3,\d+ seconds from/],
    [claims({ [claim('version')]: '1.1' }), /claim “version”/],
    [claims({ [claim('message_type')]: 'Other' }), /claim “message_type”/],
    [claims({ [claim('roles')]: undefined }), /claim “roles”/],
    [claims({ [claim('resource_link')]: {} }), /claim “resource_link.id”/],
    [claims({ [claim('target_link_uri')]: undefined }), /claim “target_link_uri”/],
    [claims({ sub: undefined }), /names no user/],
    [claims({ sub: 'a\0b' }), /claim “sub”/],
    [claims({ [claim('custom')]: undefined }), /names no lesson/],
    [{ lesson: '../lessons/greeter', link: 'x' }, /no lesson or unit “..\/lessons\/greeter”/],
    [{ isPicking: true }, /Only a teacher/],
  ];
}
