import { type ReactElement, useContext, useEffect, useState } from "react";
import { ServerRenderContext } from "../api/server-render.ts";
import { LoadFailure } from "../features/common/load-failure.tsx";
import { Spinner } from "../ui/states.tsx";
import { loadedModule, loadModule, type Module, type ModuleName } from "./lazy-modules.ts";

interface LazyProps<Name extends ModuleName> {
  module: Name;
  children: (module: Module<Name>) => ReactElement;
}

export function Lazy<Name extends ModuleName>({ module: name, children }: LazyProps<Name>): ReactElement {
  useContext(ServerRenderContext)?.modules.add(name);
  const [outcome, setOutcome] = useState<{ name: Name; failed: boolean }>();
  const module = loadedModule(name);
  const hasFailed = outcome?.name === name && outcome.failed;

  useEffect(() => {
    if (module || hasFailed) return;
    loadModule(name).then(
      () => setOutcome({ name, failed: false }),
      () => setOutcome({ name, failed: true }),
    );
  }, [name, module, hasFailed]);

  if (module) return children(module);
  return hasFailed ? <LoadFailure onRetry={() => setOutcome(undefined)} /> : <Spinner />;
}
