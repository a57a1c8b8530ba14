import type { Send } from "./channel.ts";
import { isJson } from "./json.ts";
import type { CommandName, FrameMessages } from "./protocol/to-frame.ts";
import type { HostMessages } from "./protocol/to-host.ts";
import type { Problem } from "./types.ts";

export interface Commands {
  run: <Result = void>(name: CommandName, input?: unknown) => Promise<Result>;
  settle: (answer: HostMessages["commandResult"]) => void;
  /** Each time that a frame becomes ready, it is sent whatever has not been answered. */
  resume: () => void;
}

interface Pending {
  name: CommandName;
  input: unknown;
  resolve: (result: never) => void;
  reject: (error: Error) => void;
}

const DESTROYED: Problem = { code: "destroyed", message: "The embed was destroyed." };

export function createCommands(
  send: Send<FrameMessages>,
  onRefusal: (problem: Problem) => void,
  signal: AbortSignal,
): Commands {
  const pending = new Map<number, Pending>();
  let lastId = 0;
  let isReady = false;

  const settle: Commands["settle"] = ({ id, result, error }) => {
    const command = pending.get(id);
    if (!command) return;
    pending.delete(id);
    if (!error) return command.resolve(result as never);
    command.reject(Object.assign(new Error(error.message), { code: error.code }));
    if (!signal.aborted) onRefusal({ code: error.code, message: `${command.name}: ${error.message}` });
  };
  signal.addEventListener("abort", () => {
    for (const id of pending.keys()) settle({ id, error: DESTROYED });
  });

  return {
    run<Result>(name: CommandName, input?: unknown): Promise<Result> {
      const id = ++lastId;
      const answer = new Promise<Result>((resolve, reject) =>
        pending.set(id, { name, input, resolve, reject }),
      );
      // A refusal is also an `error` event, so a caller may ignore the promise.
      answer.catch(() => {});
      if (signal.aborted) settle({ id, error: DESTROYED });
      else if (!isJson(input))
        settle({ id, error: { code: "invalid_command", message: "Pass plain JSON data." } });
      else if (isReady) send(name, { id, input });
      return answer;
    },
    settle,
    resume(): void {
      isReady = true;
      for (const [id, { name, input }] of pending) send(name, { id, input });
    },
  };
}
