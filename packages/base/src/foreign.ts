import { defineMessages } from './messages.js';

/**
 * What browsers and libraries say, which they do only in English. There their own words are shown,
 * as they tell more, so only translators read this table and no page loads it.
 */
export const foreignMessages = defineMessages('foreign', {
  network: 'The connection failed.',
  code: 'A part of this page did not load. Check your connection, then reload the page.',
  storageFull: 'There is no room left in this browser’s storage.',
  browser: 'The browser could not do this.',
  serverClosed: 'The connection to the server is closed.',
  serverSlow: 'The server did not answer in time.',
  serverStatus: 'The server answered with status {status}.',
  serverOdd: 'The server’s answer was not one that MCP allows.',
  // Our own sentences, in place of a text that was written for a model.
  parts: '{parts:sentences}',
  json: 'It is damaged, or cut short.',
  // Each of these is the reason in “This is not valid YAML: {reason}.”
  yamlMissing: 'a quote, bracket, colon or other sign is missing',
  yamlIndent: 'the indent is wrong',
  yaml: 'something here is out of place',
});
