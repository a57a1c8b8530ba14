import type { ReactElement } from "react";
import { api } from "../../api/request.ts";
import { $token } from "../../api/saved.ts";
import { Button } from "../../ui/button.tsx";

export function SignOutButton(): ReactElement {
  const signOut = async (): Promise<void> => {
    // A shared tablet must forget its token even with the network down.
    await api("POST /staff/sign_out", {}).catch(() => {});
    $token.set(null);
  };
  return <Button onClick={signOut}>Sign out</Button>;
}
