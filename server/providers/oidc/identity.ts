import { isEmail, parseBirthDate, parsePhone } from "../../../core/rules/customer.ts";

export const CLOCK_SKEW_SECONDS = 60;

/** Who a verified ID token says the shopper is. */
export interface Identity {
  issuer: string;
  subject: string;
  emailIsVerified: boolean;
  details: Record<"email" | "phone" | "first_name" | "last_name" | "birth_date", string | null>;
}

/** Reads OpenID Connect's standard claims. A detail that a profile could not hold is left out. */
export function identityOf(issuer: string, claims: Record<string, unknown>): Identity {
  const text = (name: string, most = 100): string => {
    const value = claims[name];
    return typeof value === "string" && value.length <= most && !value.includes("\0") ? value : "";
  };
  const subject = text("sub", 255);
  if (!subject) throw new Error('The "sub" claim must be text of at most 255 characters');
  const email = text("email", 300).trim().toLowerCase();
  return {
    issuer,
    subject,
    // Apple sends it as text.
    emailIsVerified: `${claims.email_verified}` === "true",
    details: {
      email: isEmail(email) ? email : null,
      phone: parsePhone(text("phone_number")),
      first_name: text("given_name").trim() || null,
      last_name: text("family_name").trim() || null,
      birth_date: parseBirthDate(text("birthdate")),
    },
  };
}
