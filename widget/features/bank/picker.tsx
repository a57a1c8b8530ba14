import { type AerosyncEnvironment, initAeroSyncWidget } from "aerosync-web-sdk";
import { type CSSProperties, type ReactElement, useEffect, useId, useRef, useState } from "react";
import type { AnswerOf } from "../../../client/calls.ts";
import { DEMO_ACCOUNTS } from "../../../core/model/bank.ts";
import { t, translated } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { Spinner } from "../../ui/states.tsx";
import type { FlowControls } from "./use-flow.ts";

type Connection = AnswerOf<"GET /users/aeropay_accounts/bank_connection">;

interface PickProps extends Pick<FlowControls, "send"> {
  onPick: (connectionId: string) => void;
}

/** Aerosync fixes itself to the viewport, which in a tall frame is mostly off screen. Containment keeps it here. */
const BOX: CSSProperties = {
  width: 342,
  maxWidth: "100%",
  height: 633,
  justifySelf: "center",
  contain: "paint",
};

/** Where the shopper signs in to their bank. We see only the id of the connection that results. */
export function Picker({ send, fail, link }: FlowControls): ReactElement {
  const [connection, setConnection] = useState<Connection>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: one token for each time the picker opens
  useEffect(() => {
    api("GET /users/aeropay_accounts/bank_connection", { query: { aggregator: "aerosync" } }).then(
      setConnection,
      fail,
    );
  }, []);
  if (!connection) return <Spinner />;

  const onPick = (connection_id: string): void =>
    link(api("POST /users/aeropay_accounts/bank_connection", { body: { connection_id } }));
  return (
    <>
      {connection.environment === "demo" ? (
        <DemoAccounts onPick={onPick} />
      ) : (
        <Aerosync {...{ connection, send, onPick }} />
      )}
      <button type="button" className="button quiet" onClick={() => send({ type: "picker-closed" })}>
        {t("Cancel")}
      </button>
    </>
  );
}

function Aerosync({ connection, send, onPick }: PickProps & { connection: Connection }): ReactElement {
  const elementId = useId();
  const box = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: launching again would lose the shopper's place
  useEffect(() => {
    const widget = initAeroSyncWidget({
      elementId,
      targetDocument: box.current?.getRootNode() as ShadowRoot,
      iframeTitle: t("Choose your bank"),
      environment: connection.environment as AerosyncEnvironment,
      token: connection.token,
      aeroPassUserUuid: connection.user_id,
      style: { width: "100%", height: "100%", bgColor: "#ffffff", opacity: 1 },
      onSuccess: ({ connectionId }) => onPick(connectionId),
      onClose: () => send({ type: "picker-closed" }),
      onError: () => send({ type: "failed", cause: undefined }),
      onLoad: () => {},
      onEvent: () => {},
    });
    widget.launch();
    return () => widget.destroy();
  }, []);
  return <div id={elementId} ref={box} style={BOX} />;
}

function DemoAccounts({ onPick }: Pick<PickProps, "onPick">): ReactElement {
  return (
    <>
      <p>{t("Pick a pretend account. The empty one declines every payment.")}</p>
      {DEMO_ACCOUNTS.map(({ id, name, last4 }) => (
        <button key={id} type="button" className="button" onClick={() => onPick(`${id}`)}>
          {translated(name)} ••{last4}
        </button>
      ))}
    </>
  );
}
