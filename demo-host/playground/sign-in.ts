import type { Embed } from "../../sdk/index.ts";

/** Plays a site with a login of its own. Call the returned function whenever the form or the embed has changed. */
export function setUpSignIn(form: HTMLFormElement, current: () => Embed): () => void {
  const { hostSignsIn, hostMember } = form.elements as unknown as Record<
    "hostSignsIn" | "hostMember",
    HTMLInputElement
  >;
  let token: string | null = null;

  function signIn(): void {
    hostMember.checked = true;
    void follow();
  }

  async function follow(): Promise<void> {
    const embed = current();
    embed.off("authEvent", signIn);
    if (hostSignsIn.checked) embed.on("authEvent", signIn);
    hostMember.disabled = !hostSignsIn.checked;
    hostMember.checked &&= hostSignsIn.checked;
    if (hostMember.checked) token ??= await (await fetch("/member-token")).text();
    if (!hostMember.checked) token = null;
    current().setOptions({ cognitoToken: token });
  }
  return follow;
}
