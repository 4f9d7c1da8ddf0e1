/* The part of the Hub's client that we use, named here so that a bundler can drop the rest. */
export { commit, createRepo, whoAmI } from '@huggingface/hub';
export { EventSourceParserStream } from 'eventsource-parser/stream';
