export { loadMessages, setMessages, translate } from './shared/messages.js';
export type { Message } from '#base';
