import { type ReactElement, useState } from "react";
import { confirmAge } from "../../state/age-gate.ts";
import { Dialog } from "../../ui/dialog.tsx";

export function AgeGate({ age }: { age: number }): ReactElement {
  const [remember, setRemember] = useState(true);
  return (
    <Dialog title="Before you browse" placement="centre">
      <div className="dialog-body age-gate">
        <span className="emblem" aria-hidden="true">
          {age}+
        </span>
        <p>Please confirm you're over {age} or a valid medical patient.</p>
        <button type="button" className="button primary" onClick={() => confirmAge(age, remember)}>
          Confirm
        </button>
        <label className="check">
          <input type="checkbox" checked={remember} onChange={() => setRemember(!remember)} />
          Remember me for 30 days
        </label>
      </div>
    </Dialog>
  );
}
