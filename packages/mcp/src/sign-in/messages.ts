import { defineMessages } from '#base';

export const say = defineMessages('sign-in', {
  needed: 'Sign in to use {server}.',
  expired: 'Your sign-in to {server} has run out. Sign in again.',
  idle: 'You were signed out of {server}, since it was not used for {count} minutes.',
  refused: '{server} did not accept your sign-in. {reason}',
  notAllowed: 'You have not been given the permission that this needs: {scopes:and}.',
  noService:
    'The sign-in service at {url} did not answer. It may be down, or may not allow this page (CORS).',
  noMetadata: '{server} did not say where to sign in. Try again soon.',
  needsClientId:
    'The sign-in service does not know this page. Whoever made the page must register it there, with the redirect address {redirect}, and set “client-id”.',
  insecureService: 'The sign-in service has no secure (https) address, so it was not opened.',
  declined: 'The sign-in was declined.',
  failed: 'The sign-in failed. {reason}',
});
