import type { ReactElement } from "react";
import type { Program } from "./state.ts";

export function ProviderTerms({ program }: { program: Program }): ReactElement | null {
  if (program.environment === "demo") return null;
  return (
    <p className="account-terms">
      By continuing, you agree to Aeropay's{" "}
      <a href="https://www.aeropay.com/legal/terms-of-service---end-user" target="_blank" rel="noreferrer">
        Terms of Service
      </a>{" "}
      and{" "}
      <a href="https://www.aeropay.com/legal/privacy-policy" target="_blank" rel="noreferrer">
        Privacy Policy
      </a>
      .
    </p>
  );
}
