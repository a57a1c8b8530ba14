import { type ReactElement, useEffect, useState } from "react";
import { Link } from "wouter";
import { navigate, useLocationProperty } from "wouter/use-browser-location";
import type { AnswerOf } from "../../../../client/calls.ts";
import type { Redemption } from "../../../../core/contract/staff/accounts.ts";
import { api } from "../../api/request.ts";
import { $token } from "../../api/saved.ts";
import { Doorway } from "../../ui/doorway.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Loading, Notice } from "../../ui/states.tsx";
import { useForm } from "../../ui/use-form.ts";
import { CODE, EMAIL, NAME, NEW_PASSWORD, PASSWORD } from "./inputs.ts";

type StaffLink = AnswerOf<"POST /staff/links/inspect">["link"];

const INPUTS = { name: NAME, email: EMAIL, current_password: PASSWORD, password: NEW_PASSWORD, code: CODE };

async function redeem(body: Redemption): Promise<void> {
  $token.set((await api("POST /staff/links/redeem", { body })).token);
  // Replacing the address keeps the link out of the browser's Back list.
  navigate("/console", { replace: true });
}

/** Where every set-up, invitation, reset and demo link lands. Its token is the fragment, which no log sees. */
export function WelcomeScreen(): ReactElement {
  const token = useLocationProperty(() => location.hash.slice(1));
  const [link, setLink] = useState<StaffLink | Error | null>(null);
  useEffect(() => {
    setLink(null);
    if (!token) return setLink(new Error("Part of the link is missing. Copy the whole of it."));
    api("POST /staff/links/inspect", { body: { token } })
      .then(({ link }) => (link.needs.length === 0 ? redeem({ token }) : setLink(link)))
      .catch(setLink);
  }, [token]);

  if (!link) return <Loading />;
  if (!(link instanceof Error)) return <LinkForm token={token} link={link} />;
  return (
    <Doorway title="This link did not work">
      <Notice tone="danger">{link.message}</Notice>
      <Link href="/">Go to sign in</Link>
    </Doorway>
  );
}

function LinkForm({ token, link }: { token: string; link: StaffLink }): ReactElement {
  const form = useForm<Redemption>({ initial: { token }, save: redeem });
  const { submit, ...heading } = wordsFor(link);
  return (
    <Doorway {...heading}>
      <Form form={form} submit={submit}>
        {link.email && <TextField {...EMAIL} readOnly value={link.email} onChange={() => {}} />}
        {(Object.keys(INPUTS) as StaffLink["needs"])
          .filter((key) => link.needs.includes(key))
          .map((key) => (
            <TextField key={key} {...INPUTS[key]} {...form.field(key)} />
          ))}
      </Form>
    </Doorway>
  );
}

function wordsFor(link: StaffLink): { title: string; description?: string; submit: string } {
  if (link.kind === "password") return { title: "Choose a password", submit: "Save and sign in" };
  if (link.kind === "invitation") {
    const description = `You are invited as ${link.role === "staff" ? "a member of staff" : "an owner"}.`;
    return { title: `Join ${link.store_name ?? "this server"}`, description, submit: "Join" };
  }
  return {
    title: "Set up your shop",
    description: "First your own account. The rest takes about ten minutes.",
    submit: "Create account",
  };
}
