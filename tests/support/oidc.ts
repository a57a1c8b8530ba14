import { generateKeyPairSync } from "node:crypto";
import { OAuth2Server } from "oauth2-mock-server";

/**
 * A local OpenID Connect server that stands for Google, Apple and a host site's issuer. Its next tokens carry
 * `claims`. `env` points the server under test at it.
 */
export async function oidcServer() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("RS256");
  await server.start(0, "127.0.0.1");
  const { url } = server.issuer;
  const appleKeys = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const oidc = {
    url,
    claims: {},
    tokenRequests: [],
    service: server.service,
    applePublicKey: appleKeys.publicKey,
    env: {
      GOOGLE_ISSUER: url,
      GOOGLE_CLIENT_ID: "google-client",
      GOOGLE_CLIENT_SECRET: "google-secret",
      APPLE_ISSUER: url,
      APPLE_CLIENT_ID: "apple-client",
      APPLE_TEAM_ID: "TEAM",
      APPLE_KEY_ID: "KEY",
      APPLE_PRIVATE_KEY: appleKeys.privateKey.export({ type: "pkcs8", format: "pem" }),
    },
    /** A store's `host_sign_in`, and a token that it accepts unless `claims` spoil it. */
    hostSignIn: { issuer: url, audience: "the-shop" },
    idToken: (claims) =>
      server.issuer.buildToken({
        scopesOrTransform: (_, payload) => Object.assign(payload, { aud: "the-shop", ...claims }),
      }),
    close: () => server.stop(),
  };
  server.service.on("beforeTokenSigning", (token, request) => {
    oidc.tokenRequests.push(request.body);
    Object.assign(token.payload, oidc.claims);
  });
  return oidc;
}
