import { defineMessages } from '#base';

export const say = defineMessages('mcp.auth', {
  noToken: 'This server needs you to sign in, and send the token as "Authorization: Bearer".',
  expired: 'The token has expired.',
  notYetValid: 'The token is not valid yet.',
  otherIssuer: 'The token is not from the issuer that this server trusts.',
  otherAudience: 'The token was not issued for this server.',
  lacksClaim: 'The token has no usable "{claim}" claim.',
  bound: 'The token is bound to a key, and this server takes only bearer tokens.',
  notSigned: 'The token is not a JWT that the issuer has signed.',
  lacksScopes: 'This needs the scope {scopes:and}.|This needs the scopes {scopes:and}.',
  noSignIn:
    '“{name}” needs scopes, and nobody can sign in to this server. Give it --auth-issuer and --auth-audience, or the auth option.',
  issuerDown: 'The token cannot be checked, since its issuer does not answer. Try again soon.',
  noKeys: 'warning: The keys of the issuer {issuer} cannot be fetched. {reason}',
  noAnswer: '{url} gave no usable answer: {reason}.',
  noMetadata: 'There is no OAuth or OpenID metadata at {urls:or}.',
  namesOther: 'Its metadata says that the issuer is {named}.',
  noKeysUrl: 'Its metadata has no jwks_uri that begins with https://.',
  badAddress:
    'The {role} must be a URL that begins with https://, with no ? or # or password. Only on this machine may it be http://.',
  badScopes: '{place} must be a list of scopes such as notes:read, without spaces or quotes.',
  unknownOption: 'auth.{name} is not one of: {known:or}.',
  nothingNamed:
    'Scopes are set for “{name}”, but no tool, resource or prompt has that name. There are: {known:and}.',
});
