import '../jitless.js';
import { isSecure, MessageError } from '#base';
import {
  auth,
  validateAuthorizationResponseIssuer,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type StoredOAuthClientInformation,
  type StoredOAuthTokens,
} from '@modelcontextprotocol/client';
import { randomId } from '../random-id.js';
import { say } from './messages.js';

/** Begins each `state`, so that a page can tell that it is the end of one of our sign-ins. */
const STATE_PREFIX = 'bw-sign-in-';

const PASSING_FAULTS = ['temporarily_unavailable', 'too_many_requests'];

export interface GrantRequest {
  serverUrl: URL;
  resourceMetadataUrl?: URL;
  scope?: string;
  redirectUrl: string;
  /** Without one, the client registers itself. */
  clientId?: string;
}

/** One sign-in through the official client's OAuth, and its tokens. All of it is only in memory. */
export class Grant {
  tokens?: StoredOAuthTokens;
  /** Whether the server has ever accepted them. */
  hasServed = false;
  readonly #provider: OAuthClientProvider;
  #client?: StoredOAuthClientInformation;
  #found?: OAuthDiscoveryState;
  #page?: URL;
  #refreshing?: Promise<boolean>;

  constructor(readonly request: GrantRequest) {
    const { redirectUrl, clientId } = request;
    let verifier = '';
    this.#provider = {
      redirectUrl,
      clientMetadata: {
        client_name: `Blockwright on ${new URL(redirectUrl).host}`,
        redirect_uris: [redirectUrl],
        grant_types: ['authorization_code', 'refresh_token'],
        token_endpoint_auth_method: 'none',
      },
      state: () => STATE_PREFIX + randomId(),
      clientInformation: () => this.#client ?? (clientId ? { client_id: clientId } : undefined),
      saveClientInformation: (client) => void (this.#client = client),
      tokens: () => this.tokens,
      saveTokens: (tokens) => void (this.tokens = tokens),
      invalidateCredentials: () => (this.tokens = undefined),
      codeVerifier: () => verifier,
      saveCodeVerifier: (made) => void (verifier = made),
      discoveryState: () => this.#found,
      saveDiscoveryState: (found) => void (this.#found = this.#checked(found)),
      redirectToAuthorization: (page) => void (this.#page = page),
    };
  }

  /** Finds the issuer, and gives the address of its page. */
  async begin(): Promise<URL> {
    await auth(this.#provider, this.request).catch((thrown: unknown) => {
      // Many issuers let programs register, but not pages, whose request then fails on CORS.
      if (!(thrown instanceof TypeError && this.#found && !this.#client)) throw thrown;
      throw new MessageError(say('needsClientId', { redirect: this.request.redirectUrl }));
    });
    return this.#page!;
  }

  /** Takes the query with which the issuer sent the user back. */
  async finish(answer: URLSearchParams): Promise<void> {
    const metadata = this.#found!.authorizationServerMetadata!;
    const [authorizationCode, iss] = ['code', 'iss'].map((name) => answer.get(name) ?? undefined);
    if (authorizationCode) {
      await auth(this.#provider, { ...this.request, authorizationCode, iss }).catch((thrown) => {
        throw thrown instanceof TypeError ? this.#noService() : thrown;
      });
      return;
    }
    const issParameterSupported = metadata.authorization_response_iss_parameter_supported === true;
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: metadata.issuer,
      issParameterSupported,
    });
    const reason = answer.get('error_description') ?? answer.get('error') ?? '';
    const isDeclined = answer.get('error') === 'access_denied';
    throw new MessageError(isDeclined ? say('declined') : say('failed', { reason }));
  }

  /** False if the sign-in is over. It throws if the issuer is down, which ends nothing. */
  refresh(): Promise<boolean> {
    // A refresh token may be good only once, so requests that fail together share one try.
    return (this.#refreshing ??= this.#refresh().finally(() => (this.#refreshing = undefined)));
  }

  /** Forgets the tokens, and tells the issuer to, if it offers that (RFC 7009). */
  revoke(): void {
    const token = this.tokens?.refresh_token ?? this.tokens?.access_token;
    const { revocation_endpoint: url } = Object(this.#found?.authorizationServerMetadata);
    this.tokens = undefined;
    if (!token || !isSecure(url)) return;
    const body = new URLSearchParams({ token, client_id: this.#client!.client_id });
    fetch(url, { method: 'POST', body, keepalive: true }).catch(() => {});
  }

  async #refresh(): Promise<boolean> {
    if (!this.tokens?.refresh_token) return false;
    const outcome = await auth(this.#provider, this.request).catch(({ code }) =>
      PASSING_FAULTS.includes(code) ? 'BUSY' : 'REFUSED',
    );
    if (outcome === 'AUTHORIZED') return true;
    if (outcome === 'REFUSED' || !this.tokens) return false;
    throw this.#noService();
  }

  #noService(found = this.#found!): Error {
    return new MessageError(say('noService', { url: found.authorizationServerUrl }));
  }

  /** Where metadata is missing the official client guesses addresses, and its errors then mislead. */
  #checked(found: OAuthDiscoveryState): OAuthDiscoveryState {
    const metadata = found.authorizationServerMetadata;
    const { serverUrl, clientId, redirectUrl: redirect } = this.request;
    if (!found.resourceMetadata)
      throw new MessageError(say('noMetadata', { server: serverUrl.host }));
    if (!metadata) throw this.#noService(found);
    // A server chooses this address, and a window of the page's own origin is sent to it.
    if (!isSecure(metadata.authorization_endpoint)) throw new MessageError(say('insecureService'));
    if (clientId || metadata.registration_endpoint) return found;
    throw new MessageError(say('needsClientId', { redirect }));
  }
}
