/* Apart from the client, since few pages have a server in a frame. */
export { PostMessageTransport } from 'blockwright/mcp/client';
