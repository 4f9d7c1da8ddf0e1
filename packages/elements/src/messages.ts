export { setMessages } from './shared/messages.js';
