/** What browsers and password managers need to know about each input. */
export const EMAIL = { label: "Email", type: "email", autoComplete: "username", required: true };

export const NAME = { label: "Your name", autoComplete: "name", required: true };

export const PASSWORD = {
  label: "Password",
  type: "password",
  autoComplete: "current-password",
  required: true,
};

export const NEW_PASSWORD = {
  ...PASSWORD,
  label: "New password",
  autoComplete: "new-password",
  hint: "At least 10 characters.",
};

export const CODE = {
  label: "Code from your authenticator app",
  required: true,
  inputMode: "numeric",
  autoComplete: "one-time-code",
} as const;
