import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";

interface ProfilePageProps {
  title: string;
  back?: [label: string, path: string];
  children: ReactNode;
}

export function ProfilePage({
  title,
  back = [t("Back to profile"), "/profile"],
  children,
}: ProfilePageProps): ReactElement {
  useScreen({ title });
  return (
    <div className="narrow profile">
      <div className="page-head">
        <Link className="back-link" href={back[1]}>
          <Icon name="back" />
          {back[0]}
        </Link>
        <h1 tabIndex={-1}>{title}</h1>
      </div>
      {children}
    </div>
  );
}
