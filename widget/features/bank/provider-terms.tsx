import type { ReactElement, ReactNode } from "react";
import { rich } from "../../copy/rich.ts";
import type { Program } from "./state.ts";

function link(text: ReactNode, page: string): ReactElement {
  return (
    <a href={`https://www.aeropay.com/legal/${page}`} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
}

export function ProviderTerms({ program }: { program: Program }): ReactElement | null {
  if (program.environment === "demo") return null;
  return (
    <p className="account-terms">
      {rich(
        "By continuing, you agree to Aeropay's <terms>Terms of Service</terms> and <privacy>Privacy Policy</privacy>.",
        {
          terms: (text) => link(text, "terms-of-service---end-user"),
          privacy: (text) => link(text, "privacy-policy"),
        },
      )}
    </p>
  );
}
