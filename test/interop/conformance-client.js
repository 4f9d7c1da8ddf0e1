// The panels' sign-in as a client for the conformance suite, with a user who agrees to everything.
import { Account } from '#mcp/account';
import { connect } from 'blockwright/mcp/client';

const url = new URL(process.argv.at(-1));
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = '{}' } = process.env;
const clientId =
  scenario === 'auth/basic-cimd'
    ? 'https://conformance-test.local/client-metadata.json'
    : JSON.parse(context).client_id;

const signIn = () =>
  account.signIn({
    clientId,
    redirectUrl: 'http://localhost:3000/callback',
    signal: new AbortController().signal,
    async visit(page) {
      const { headers } = await fetch(page, { redirect: 'manual' });
      return new URL(headers.get('location')).searchParams;
    },
  });
const account = new Account(url, () => account.wanted && signIn());

for (let tries = 1; ; tries++) {
  try {
    const client = await connect(url, { fetch: (...request) => account.fetch(...request) });
    await client.listTools();
    await client.callTool({ name: 'test-tool' });
    process.exit();
  } catch (thrown) {
    if (!account.need || tries === 3) throw thrown;
    await signIn();
  }
}
