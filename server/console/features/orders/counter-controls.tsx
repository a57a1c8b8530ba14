import { useStore } from "@nanostores/react";
import { type ReactElement, useState } from "react";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { OptionalTextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useForm } from "../../ui/use-form.ts";
import { $audio, $muted, allowSound, chime } from "./chime.ts";

const PAUSE = "PUT /staff/stores/:store_id/pause";

export function SoundButton(): ReactElement {
  const isMuted = useStore($muted) !== null;
  const isOn = useStore($audio) !== null && !isMuted;
  const toggle = (): void => {
    allowSound();
    $muted.set(isOn ? "yes" : null);
    chime("order");
  };
  return (
    <Button icon={isOn ? "sound" : "muted"} onClick={toggle}>
      {isOn ? "Sound is on" : "Turn sound on"}
    </Button>
  );
}

export function PauseButton(): ReactElement {
  const { store, params } = useShop();
  const { busy, run } = useAction();
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const form = useForm({
    initial: { message: store.ordering_paused_message },
    save: ({ message }) => api(PAUSE, { params, body: { paused: true, message } }),
    onSaved: close,
  });
  const resume = (): Promise<boolean> =>
    run(() => api(PAUSE, { params, body: { paused: false } }), "Taking orders again");

  return (
    <>
      {store.ordering_paused ? (
        <Button look="primary" busy={busy} onClick={resume}>
          Resume orders
        </Button>
      ) : (
        <Button icon="pause" onClick={() => setAsking(true)}>
          Pause orders
        </Button>
      )}
      {isAsking && (
        <Dialog title="Pause new orders?" onClose={close}>
          <p>Shoppers can browse but not check out until you resume. Orders already placed carry on.</p>
          <Form form={form} submit="Pause orders">
            <OptionalTextField
              label="Message for shoppers (optional)"
              placeholder="Back in 20 minutes"
              {...form.field("message")}
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
