import { defineMessages } from '#base';

export const messages = defineMessages('sign-in', {
  signIn: 'Sign in',
  signOut: 'Sign out',
  allow: 'Give permission',
  notNow: 'Not now',
  signedIn: 'You are signed in to {server}.',
  left: 'You were signed out of {server} when you left this page.',
  placeholder: 'Its tools appear here when you have signed in.',
  wantsMore: '{server} needs more permission to do this: {scopes:and}.',
  opening: 'Opening the sign-in page…',
  waiting: 'Carry on in the sign-in window.',
  unfinished: 'The sign-in is not finished. If its window has closed, try again.',
  blocked: 'The browser blocked the sign-in window. Allow pop-ups for this page, and try again.',
  insecurePage: 'You cannot sign in from here. The page needs a secure (https) address of its own.',
  foreignRedirect: 'The “redirect-uri” must be an address at {origin}, like this page.',
});
